//! After the Dark Lord: the last choice, and the epilogue that follows from it and from the hero's
//! deeds.

use super::ending::Victory;
use crate::content::{Colour, Ending, Faction, Standing, art, key};
use crate::geometry::{Direction, Rect};
use crate::rules::{Command, Game};
use crate::screens::kit::action::{Action, Binding};
use crate::screens::kit::cursor::Cursor;
use crate::screens::kit::keys::{CONTINUE, SELECT, confirm};
use crate::screens::kit::painter::{PAGE, width_of};
use crate::screens::page::Page;
use crate::screens::{Context, Flow, Painter, View};
use crate::text::{Message, msg, wrap};

/// Nothing is selected at first, so that the key that won the fight cannot also choose.
#[derive(Default)]
pub struct LastChoice(Option<Cursor>);

impl Page for LastChoice {
    fn keys(&self, _: &View) -> &'static [Binding] {
        if self.0.is_some() { const { &[SELECT, confirm(key::DO_CONFIRM)] } } else { &[SELECT] }
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Flow {
        let Some(cursor) = &mut self.0 else {
            self.0 = match action {
                Action::Go(Direction::North) => Some(Cursor(Ending::ALL.len() - 1)),
                Action::Go(_) => Some(Cursor(0)),
                Action::Choose(row) => Some(Cursor(row.into())),
                _ => None,
            };
            return Flow::Stay;
        };
        match cursor.steer(action, Ending::ALL.len()).map(|row| Ending::ALL[row]) {
            Some(ending) if cx.game().can_choose(ending).is_ok() => {
                cx.play(Command::Conclude(ending));
                Flow::replace(Epilogue)
            }
            _ => Flow::Stay,
        }
    }

    fn draw(&self, view: &View, painter: &mut Painter) {
        painter.page(key::CHOICE_TITLE);
        painter.picture(PAGE, 2, art::ENEMY_DARK_LORD);
        painter.verse(Rect { y: 8, height: 4, ..PAGE }, Colour::Sand, key::CHOICE_SCENE);
        let widths = Ending::ALL.iter().map(|ending| width_of(&painter.line(ending.info().choice)));
        let menu = PAGE.inset((PAGE.width - 4 - widths.max().unwrap_or(0)).max(0) / 2, 0);
        for (index, &ending) in Ending::ALL.iter().enumerate() {
            let (info, verdict) = (ending.info(), view.game.can_choose(ending));
            let is_selected = self.0.is_some_and(|cursor| cursor.0 == index);
            let mut pen = painter.row(menu, 13 + 2 * index as i16, index, is_selected);
            if verdict.is_err() {
                pen.ink(Colour::Slate);
            }
            pen.say(info.choice);
            if is_selected {
                let about = if verdict.is_ok() { info.about } else { key::REFUSED_SHARDS };
                painter.verse(Rect { y: 21, height: 3, ..PAGE }, Colour::Violet, about);
            }
        }
    }
}

pub struct Epilogue;

/// What is told of the hero, a sentence for each thing that they did or left undone.
fn deeds(game: &Game) -> impl Iterator<Item = Message<'static>> {
    let common = game.knowledge.bestiary.iter().filter(|row| row.1 > 1);
    let quarry = common.max_by_key(|row| row.1).map(|&(enemy, count)| {
        let (kills, enemy) = (game.tally.kills.min(99_999) as i32, enemy.info().name);
        msg::DeedKills { kills, enemy, count: count.into() }.into()
    });
    let factions = Faction::ALL.iter().copied();
    let friend = factions
        .clone()
        .max_by_key(|&it| game.reputation(it))
        .filter(|&it| game.standing(it) > Standing::Neutral);
    let enemy = factions
        .min_by_key(|&it| game.reputation(it))
        .filter(|&it| game.standing(it) < Standing::Neutral);
    let freed = game.realm.villages_freed;
    let kingdoms = if game.story.is_united() { key::DEED_UNITED } else { key::DEED_DIVIDED };
    [
        Some(kingdoms.into()),
        Some(msg::DeedShards { count: game.story.count(|realm| realm.shard).into() }.into()),
        Some(msg::DeedErrands { count: game.side_quests.finished_count.into() }.into()),
        (freed > 0).then(|| msg::DeedFreed { count: freed.into() }.into()),
        friend.map(|faction| msg::DeedFriend { faction: faction.info().name }.into()),
        enemy.map(|faction| msg::DeedEnemy { faction: faction.info().name }.into()),
        quarry.or(Some(key::DEED_FEW_KILLS.into())),
    ]
    .into_iter()
    .flatten()
}

impl Page for Epilogue {
    fn keys(&self, _: &View) -> &'static [Binding] {
        &[CONTINUE]
    }

    fn act(&mut self, action: Action, _: &mut Context) -> Flow {
        match action {
            Action::Confirm | Action::Back => Flow::replace(Victory),
            _ => Flow::Stay,
        }
    }

    fn draw(&self, view: &View, painter: &mut Painter) {
        let Some(ending) = view.game.ending.map(Ending::info) else { return };
        painter.page(ending.title);
        let mut y = painter.paragraph(PAGE, Colour::Sand, ending.epilogue) + 1;
        let rows = |deed| wrap(&painter.text.format::<1024>(deed), PAGE.width as usize - 2).count();
        let spaced_rows: usize = deeds(view.game).map(|deed| rows(deed) + 1).sum();
        let gap = i16::from(y + spaced_rows as i16 <= PAGE.bottom() + 2);
        for deed in deeds(view.game) {
            painter.at(PAGE.x, y).ink(Colour::Gold).symbol('•');
            let room = Rect::new(PAGE.x + 2, y, PAGE.width - 2, PAGE.bottom() + 1 - y);
            y = painter.paragraph(room, Colour::Silver, deed) + gap;
        }
    }
}
