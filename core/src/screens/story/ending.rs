//! The summary of a finished game.

use super::run_summary;
use crate::content::{Colour, Ending, art, key};
use crate::geometry::Rect;
use crate::gfx::digits;
use crate::rules::Fate;
use crate::screens::kit::action::{Action, Binding};
use crate::screens::kit::cursor::Cursor;
use crate::screens::kit::keys::{SELECT, back, confirm};
use crate::screens::kit::painter::{PAGE, width_of};
use crate::screens::page::Page;
use crate::screens::saves::load::resume;
use crate::screens::widgets::perks::draw_summary;
use crate::screens::widgets::save_entry::LIST;
use crate::screens::words::epitaph::{epitaph, record_rows};
use crate::screens::words::wording::{describe, duration};
use crate::screens::{Context, Flow, Painter, TitleScreen, View};
use crate::text::{Message, msg};

/// It offers the session's entries as ways back.
pub struct Death(Cursor);

impl Death {
    pub fn new(cx: &mut Context) -> Self {
        cx.find_ways_back();
        Self(Cursor::default())
    }
}

impl Page for Death {
    fn keys(&self, view: &View) -> &'static [Binding] {
        if view.game.descent.is_some() {
            return run_summary::KEYS;
        }
        if view.session.entries.is_empty() {
            return const { &[confirm(key::MENU_TITLE_SCREEN)] };
        }
        const { &[SELECT, confirm(key::DO_LOAD), back(key::MENU_TITLE_SCREEN)] }
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Flow {
        if cx.game().descent.is_some() {
            return run_summary::act(action, cx);
        }
        match (self.0.steer(action, cx.session.entries.len()), action) {
            (Some(row), _) => resume(row, cx),
            (None, Action::Confirm | Action::Back) => Flow::restart(TitleScreen::new(cx)),
            (None, _) => Flow::Stay,
        }
    }

    fn draw(&self, view: &View, painter: &mut Painter) {
        let (game, ways_back) = (view.game, &view.session.entries);
        if let Some(descent) = &game.descent {
            return run_summary::draw(descent, view, painter);
        }
        painter.page(key::DEATH_TITLE);
        painter.picture(PAGE, 1, art::GRAVE);
        painter.verse(Rect { y: 10, height: 2, ..PAGE }, Colour::White, epitaph(game));
        draw_record(view, 13, painter);
        if ways_back.is_empty() {
            let saves = if game.one_life { key::DEATH_SAVES_GONE } else { key::DEATH_SAVES_KEPT };
            return painter.centre(PAGE, 20, Colour::Grey, saves);
        }
        painter.at(PAGE.x, 18).ink(Colour::Sand).say(key::DEATH_GO_BACK);
        for (row, entry) in ways_back.iter().enumerate() {
            let (y, situation) = (19 + row as i16, entry.situation);
            let words = match situation.boss_ahead {
                Some(boss) => msg::SaveBeforeBoss { enemy: boss.info().name }.into(),
                None => Message::from(key::SAVE_CHECKPOINT),
            };
            painter.row(LIST, y, row, row == self.0.0).say(words);
            let level = entry.summary.as_ref().map_or(1, |summary| summary.level.into());
            let steps = game.tally.steps.abs_diff(situation.steps).min(99_999) as i32;
            let when = painter.line(msg::DeathWayBack { level, steps });
            painter.at(LIST.right() + 1 - width_of(&when), y).ink(Colour::Grey).write(&when);
        }
    }
}

/// The last screen of a game that is over.
pub fn summary(cx: &mut Context) -> Flow {
    match cx.game().fate {
        Fate::Alive => Flow::restart(Victory),
        _ => Flow::restart(Death::new(cx)),
    }
}

pub struct Victory;

impl Page for Victory {
    fn keys(&self, view: &View) -> &'static [Binding] {
        if view.game.descent.is_some() {
            return run_summary::KEYS;
        }
        const { &[confirm(key::VICTORY_PLAY_ON)] }
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Flow {
        if cx.game().descent.is_some() {
            return run_summary::act(action, cx);
        }
        Flow::close_if_dismissed(action)
    }

    fn draw(&self, view: &View, painter: &mut Painter) {
        let (game, story) = (view.game, view.game.story);
        if let Some(descent) = &game.descent {
            return run_summary::draw(descent, view, painter);
        }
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
pub(super) fn draw_record(view: &View, top: i16, painter: &mut Painter) {
    const WIDTH: i16 = 27;
    draw_summary(view.game, painter);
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
