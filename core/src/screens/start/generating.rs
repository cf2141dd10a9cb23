//! The progress bar under which a world is made.

use crate::content::{Colour, art, key};
use crate::gfx::SCREEN;
use crate::random::mix;
use crate::rules::{Game, Setup};
use crate::save::{Lineage, has_fallen};
use crate::screens::kit::action::{Action, Binding};
use crate::screens::page::{Pace, Page};
use crate::screens::story::tale::Tale;
use crate::screens::words::log::Entry;
use crate::screens::{Context, Flow, Painter, View};
use crate::text::msg;
use crate::world::Generator;

pub struct Generating {
    generator: Generator,
    /// Told once the world is ready.
    prologue: Option<Tale>,
}

impl Generating {
    pub fn new(setup: &Setup, prologue: Option<Tale>, cx: &mut Context) -> Self {
        cx.session.playing = false;
        *cx.game = Game::new(setup, cx.session.machine);
        // Scripts have no randomness, and their heroes must still tell their autosaves apart.
        let choices = [setup.class as u8, setup.difficulty as u8, setup.world as u8];
        let traits = setup.name.bytes().chain(choices).chain([setup.size as u8]);
        let mut game_id =
            traits.fold(cx.session.random() ^ setup.seed, |id, byte| mix(id ^ u32::from(byte)));
        while has_fallen(cx.storage, game_id) {
            game_id = mix(game_id).wrapping_add(1);
        }
        cx.session.destination = None;
        (cx.session.lineage, cx.session.last_save) = (Lineage::new(game_id), None);
        Self { generator: Generator::new(setup.seed, setup.world, setup.size), prologue }
    }
}

impl Page for Generating {
    fn keys(&self, _: &View) -> &'static [Binding] {
        &[]
    }

    fn pace(&self) -> Pace {
        Pace::Works
    }

    fn work(&mut self, cx: &mut Context) -> Flow {
        self.generator.step(&mut cx.maps.world, &mut cx.maps.scratch);
        if !self.generator.is_done() {
            return Flow::Stay;
        }
        cx.game.arrive(cx.maps);
        (cx.session.playing, cx.session.unsaved) = (true, true);
        cx.session.log.clear();
        cx.session.log.begin_turn();
        cx.note(Entry::Note(key::LOG_WELCOME));
        Flow::Resume(self.prologue.map(Into::into))
    }

    fn act(&mut self, _: Action, _: &mut Context) -> Flow {
        Flow::Stay
    }

    fn draw(&self, _: &View, painter: &mut Painter) {
        let percent = self.generator.percent();
        painter.picture(SCREEN, 5, art::TITLE_SCENE);
        painter.centre(SCREEN, 15, Colour::Silver, msg::Generating { percent: percent.into() });
        painter.at(13, 17).gauge(40, percent.into(), 100, Colour::Gold);
    }
}
