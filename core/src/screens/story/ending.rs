//! The summary of a finished game.

use crate::content::{Colour, Ending, art, key};
use crate::geometry::Rect;
use crate::gfx::digits;
use crate::screens::kit::action::{Action, Binding};
use crate::screens::kit::keys::confirm;
use crate::screens::kit::painter::{PAGE, width_of};
use crate::screens::page::Page;
use crate::screens::words::epitaph::{epitaph, record_rows};
use crate::screens::words::wording::{describe, duration};
use crate::screens::{Context, Flow, Painter, TitleScreen, View};
use crate::text::msg;

pub struct Death;

impl Page for Death {
    fn keys(&self, _: &View) -> &'static [Binding] {
        const { &[confirm(key::MENU_TITLE_SCREEN)] }
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Flow {
        match action {
            Action::Confirm | Action::Back => Flow::restart(TitleScreen::new(cx)),
            _ => Flow::Stay,
        }
    }

    fn draw(&self, view: &View, painter: &mut Painter) {
        let game = view.game;
        painter.page(key::DEATH_TITLE);
        painter.picture(PAGE, 1, art::GRAVE);
        painter.verse(Rect { y: 10, height: 2, ..PAGE }, Colour::White, epitaph(game));
        draw_record(view, 13, painter);
        let saves = if game.one_life { key::DEATH_SAVES_GONE } else { key::DEATH_SAVES_KEPT };
        painter.centre(PAGE, 20, Colour::Grey, saves);
    }
}

pub struct Victory;

impl Page for Victory {
    fn keys(&self, _: &View) -> &'static [Binding] {
        const { &[confirm(key::VICTORY_PLAY_ON)] }
    }

    fn act(&mut self, action: Action, _: &mut Context) -> Flow {
        Flow::close_if_dismissed(action)
    }

    fn draw(&self, view: &View, painter: &mut Painter) {
        let (game, story) = (view.game, view.game.story);
        painter.page(epitaph(game));
        painter.picture(PAGE, 1, art::CROWN);
        let shards = story.count(|realm| realm.shard);
        if let Some(ending) = game.ending.map(Ending::info) {
            painter.centre(PAGE, 10, Colour::Gold, ending.title);
            painter.verse(Rect { y: 12, height: 3, ..PAGE }, Colour::Sand, ending.legacy);
        }
        let kingdoms = story.count(|realm| realm.pledged).into();
        painter.centre(
            PAGE,
            16,
            Colour::Violet,
            msg::VictoryDeeds { kingdoms, shards: shards.into() },
        );
        draw_record(view, 18, painter);
    }
}

/// The hero's figures in two columns of four from `top`, and where the summary was written.
fn draw_record(view: &View, top: i16, painter: &mut Painter) {
    const WIDTH: i16 = 27;
    let place = |index: i16| (4 + index / 4 * (WIDTH + 4), top + index % 4);
    for ((x, y), (label, value)) in (0..).map(place).zip(record_rows(view.game)) {
        painter.at(x, y).say(label).to(x + WIDTH - digits(value)).ink(Colour::Gold).number(value);
    }
    let ((x, y), time) = (place(7), painter.line(duration(view.game.tally.ticks / 128)));
    let mut pen = painter.at(x, y);
    pen.say(key::RECORD_TIME).to(x + WIDTH - width_of(&time)).ink(Colour::Gold).write(&time);
    let foot = Rect { y: 23, height: 2, ..PAGE };
    match &view.session.record {
        Ok(file) => painter.verse(foot, Colour::Grey, msg::RecordWritten { file }),
        Err(error) => painter.verse(foot, Colour::Orange, describe(*error)),
    };
}
