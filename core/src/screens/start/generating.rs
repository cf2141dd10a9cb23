//! The progress bar under which a world is made.

use crate::content::{Colour, art};
use crate::gfx::SCREEN;
use crate::rules::Setup;
use crate::screens::kit::action::{Action, Binding};
use crate::screens::page::{Pace, Page};
use crate::screens::widgets::tale::Tale;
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
        cx.new_game(setup);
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
        // The Descent has no overworld.
        if cx.game().descent.is_none() {
            cx.generate(&mut self.generator);
            if !self.generator.is_done() {
                return Flow::Stay;
            }
        }
        cx.arrive();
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
