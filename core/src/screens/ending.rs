//! The summary of a finished game.

use super::action::{Action, Binding};
use super::keys::confirm;
use super::painter::{PAGE, width_of};
use super::stack::Page;
use super::wording::duration;
use super::{Context, Flow, Painter, TitleScreen, View};
use crate::content::{Colour, art, key};
use crate::geometry::Rect;
use crate::gfx::digits;
use crate::rules::{Fate, Game};
use crate::text::{Message, msg};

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
        let (hero, gender) = (&*game.hero.name, game.hero.gender);
        painter.page(key::DEATH_TITLE);
        painter.picture(PAGE, 2, art::GRAVE);
        let epitaph: Message = match game.fate {
            Fate::SlainBy(enemy) => {
                msg::DeathSlain { hero, gender, enemy: enemy.info().name }.into()
            }
            _ => msg::DeathStarved { hero, gender }.into(),
        };
        painter.verse(Rect { y: 11, height: 2, ..PAGE }, Colour::White, epitaph);
        draw_record(game, 14, painter);
        painter.centre(PAGE, 23, Colour::Grey, key::DEATH_SAVES_KEPT);
    }
}

pub struct Victory;

impl Page for Victory {
    fn keys(&self, _: &View) -> &'static [Binding] {
        const { &[confirm(key::VICTORY_PLAY_ON)] }
    }

    fn act(&mut self, action: Action, _: &mut Context) -> Flow {
        if matches!(action, Action::Confirm | Action::Back) { Flow::Close } else { Flow::Stay }
    }

    fn draw(&self, view: &View, painter: &mut Painter) {
        let (game, story) = (view.game, view.game.story);
        painter.page(msg::VictoryTitle { hero: &game.hero.name, gender: game.hero.gender });
        painter.picture(PAGE, 1, art::CROWN);
        let shards = story.count(|realm| realm.shard);
        let epilogue = if shards == 3 { key::EPILOGUE_MENDED } else { key::EPILOGUE };
        painter.verse(Rect { y: 10, height: 5, ..PAGE }, Colour::Sand, epilogue);
        let kingdoms = story.count(|realm| realm.pledged).into();
        painter.centre(
            PAGE,
            16,
            Colour::Violet,
            msg::VictoryDeeds { kingdoms, shards: shards.into() },
        );
        draw_record(game, 18, painter);
    }
}

/// The hero's figures, in seven rows from `top`.
fn draw_record(game: &Game, top: i16, painter: &mut Painter) {
    const LEFT: i16 = 18;
    const END: i16 = 48;
    let rows = [
        (key::RECORD_LEVEL, game.hero.level.into()),
        (key::RECORD_KILLS, game.tally.kills),
        (key::RECORD_GOLD, game.hero.gold),
        (key::RECORD_STEPS, game.tally.steps),
        (key::RECORD_DAYS, game.day()),
        (key::FIELD_NUMBER, game.seed),
    ];
    for (y, (label, value)) in (top..).zip(rows) {
        painter.at(LEFT, y).say(label).to(END - digits(value)).ink(Colour::Gold).number(value);
    }
    let time = painter.line(duration(game.tally.ticks / 128));
    let mut pen = painter.at(LEFT, top + rows.len() as i16);
    pen.say(key::RECORD_TIME).to(END - width_of(&time)).ink(Colour::Gold).write(&time);
}
