//! A saved game, as lists show it.

use crate::content::{Colour, key};
use crate::geometry::Rect;
use crate::rules::Footing;
use crate::save::{Entry, Role, Slot};
use crate::screens::kit::cursor::Cursor;
use crate::screens::kit::painter::{Painter, width_of};
use crate::screens::words::wording::{describe, duration};
use crate::text::{Message, msg};

pub const ENTRY_ROWS: i16 = 3;
pub const LIST: Rect = Rect::new(1, 2, 63, 21);
const TEXT: i16 = LIST.x + 8;

/// The moment that a save holds, in words, if there is anything to say of it.
fn moment(entry: &Entry) -> Option<Message<'static>> {
    let words = match (entry.situation.boss_ahead, entry.situation.footing, entry.role) {
        (Some(boss), ..) => return Some(msg::SaveBeforeBoss { enemy: boss.info().name }.into()),
        (_, Footing::Fighting, _) => key::SAVE_IN_FIGHT,
        (_, Footing::Starving, _) => key::SAVE_STARVING,
        (.., Role::Checkpoint) => key::SAVE_CHECKPOINT,
        _ => return None,
    };
    Some(words.into())
}

/// A rule on row `y`, with the name of the hero whose saves follow.
pub fn draw_heading(painter: &mut Painter, y: i16, entry: &Entry) {
    let mut pen = painter.at(LIST.x + 1, y);
    match &entry.summary {
        Ok(summary) => pen.ink(Colour::White).write(&summary.hero),
        Err(_) => pen.ink(Colour::Orange).say(key::LOAD_UNREADABLE),
    };
    pen.skip(1).ink(Colour::Slate);
    while pen.column() <= LIST.right() {
        pen.symbol('─');
    }
}

/// A slot or a file, in two rows from `y`.
pub fn draw_entry(
    painter: &mut Painter,
    y: i16,
    row: usize,
    cursor: Cursor,
    slot: Option<Slot>,
    entry: Option<&Entry>,
) {
    let mut pen = painter.row(LIST, y, row, row == cursor.0);
    pen.ink(Colour::Gold);
    match slot {
        Some(Slot::Numbered(number)) => pen.number(number),
        Some(Slot::Auto(_)) => pen.say(key::SAVE_AUTO),
        None => pen.write("•"),
    };
    let Some(entry) = entry else {
        pen.to(TEXT).ink(Colour::Grey).say(key::SAVE_EMPTY);
        return;
    };
    pen.to(TEXT).ink(Colour::White);
    let summary = match &entry.summary {
        Ok(summary) => summary,
        Err(error) => {
            pen.write(&entry.file);
            painter.paragraph(Rect::new(TEXT, y + 1, 55, 2), Colour::Orange, describe(*error));
            return;
        }
    };
    let (hero, level) = (&*summary.hero, summary.level.into());
    match entry.role {
        Role::Branch => pen.ink(Colour::Sky).say(msg::SaveBranch { level }),
        _ => pen.ink(summary.class.info().colour).say(msg::FighterName { name: hero, level }),
    };
    let place = &painter.line(summary.place.message());
    let progress = match summary.place {
        crate::save::Whereabouts::Descent(..) => place.clone(),
        _ => painter.line(msg::SaveProgress { place, step: summary.quest_step.into() }),
    };
    painter.at(TEXT, y + 1).ink(Colour::Grey).write(&progress);

    let name = if slot.is_some() { &*summary.title } else { &*entry.file };
    let is_named = entry.role == Role::Chosen && !name.is_empty() && name != hero;
    match moment(entry).map(|moment| painter.line(moment)) {
        Some(moment) if !is_named => {
            let ink =
                if entry.situation.footing.can_go_on() { Colour::Lime } else { Colour::Orange };
            write_right(painter, y, ink, &moment);
        }
        _ if is_named => write_right(painter, y, Colour::White, name),
        _ => {}
    }
    write_right(painter, y + 1, Colour::Grey, &painter.line(duration(summary.seconds)));
}

fn write_right(painter: &mut Painter, y: i16, ink: Colour, text: &str) {
    painter.at(LIST.right() + 1 - width_of(text), y).ink(ink).write(text);
}
