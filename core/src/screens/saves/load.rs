//! The list of saves, to load or delete one.

use super::notice::Notice;
use crate::content::{Colour, key};
use crate::geometry::Rect;
use crate::save::{Entry, SaveError, Slot};
use crate::screens::kit::action::{Action, Binding};
use crate::screens::kit::cursor::Cursor;
use crate::screens::kit::keys::{BACK, SELECT, back, confirm};
use crate::screens::kit::naming::ERASE;
use crate::screens::kit::painter::{PAGE, width_of};
use crate::screens::page::Page;
use crate::screens::words::wording::duration;
use crate::screens::{Context, Flow, Painter, View, describe};
use crate::text::{Message, msg};

pub const ENTRY_ROWS: i16 = 3;
const LIST: Rect = Rect::new(2, 2, 62, 21);

pub struct LoadDialog {
    cursor: Cursor,
    deleting: bool,
    trouble: Option<SaveError>,
}

impl LoadDialog {
    pub fn new(cx: &mut Context) -> Self {
        let trouble = cx.session.shelf.scan(cx.storage).err();
        Self { cursor: Cursor::default(), deleting: false, trouble }
    }

    /// The cursor keeps its row: at the top, one key too many would delete the latest save.
    fn refresh(&mut self, cx: &mut Context) {
        *self = Self { cursor: self.cursor, ..Self::new(cx) };
        self.cursor.0 = self.cursor.0.min(cx.session.shelf.entries().len().saturating_sub(1));
    }

    fn delete(&mut self, entry: &Entry, cx: &mut Context) -> Flow {
        // If another window has saved there since, the player has not seen what would be lost.
        self.refresh(cx);
        if !cx.session.shelf.entries().contains(entry) {
            return Flow::Stay;
        }
        let mut files = entry.spare.iter().chain([&entry.file]);
        let removed = files.try_for_each(|file| cx.storage.remove(file));
        cx.session.unsaved |= entry.is_of_game(cx.session.lineage.game_id);
        self.refresh(cx);
        removed.map_or_else(|error| Flow::open(Notice::NotDeleted(error.into())), |()| Flow::Stay)
    }
}

impl Page for LoadDialog {
    fn keys(&self, view: &View) -> &'static [Binding] {
        const DELETE: Binding = Binding { label: key::DO_DELETE, ..ERASE };
        match (view.session.shelf.entries(), self.deleting) {
            ([], _) => &[BACK],
            (_, true) => const { &[confirm(key::DO_DELETE), back(key::LEAVE_CANCEL)] },
            (_, false) => const { &[SELECT, confirm(key::DO_LOAD), DELETE, BACK] },
        }
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Flow {
        let entries = cx.session.shelf.entries();
        let chosen = !self.deleting && self.cursor.steer(action, entries.len()).is_some();
        match (entries.get(self.cursor.0).cloned(), action) {
            (_, Action::Back) if !core::mem::take(&mut self.deleting) => return Flow::Close,
            (Some(entry), Action::Confirm) if self.deleting => return self.delete(&entry, cx),
            (Some(entry), _) if chosen => return cx.load(&entry),
            (Some(_), Action::Erase) => self.deleting = true,
            _ => {}
        }
        Flow::Stay
    }

    fn draw(&self, view: &View, painter: &mut Painter) {
        let shelf = &view.session.shelf;
        let entries = shelf.entries();
        painter.page(key::MENU_LOAD);
        let window = self.cursor.window(entries.len(), (LIST.height / ENTRY_ROWS) as usize);
        for (y, row) in (LIST.y..).step_by(ENTRY_ROWS as usize).zip(window.clone()) {
            draw_entry(painter, y, row, self.cursor, entries[row].slot, Some(&entries[row]));
        }
        painter.scroll_marks(LIST, window, entries.len());
        let note: Option<Message> = match self.trouble {
            Some(trouble) => Some(describe(trouble)),
            None if entries.is_empty() => Some(key::LOAD_NOTHING.into()),
            None => shelf.overflows.then(|| key::LOAD_OVERFLOW.into()),
        };
        if let Some(note) = note {
            let y = if entries.is_empty() { 12 } else { 23 };
            painter.verse(Rect { y, height: 2, ..PAGE }, Colour::Sand, note);
        }
        if self.deleting {
            painter.hotspots.clear();
            let room = painter.dialog(40, 2, key::DO_DELETE);
            painter.paragraph(room, Colour::Orange, key::LOAD_DELETE_QUESTION);
        }
    }
}

/// A slot or a file, in two rows from `y`.
pub(super) fn draw_entry(
    painter: &mut Painter,
    y: i16,
    row: usize,
    cursor: Cursor,
    slot: Option<Slot>,
    entry: Option<&Entry>,
) {
    const TEXT: i16 = LIST.x + 7;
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
    pen.ink(summary.class.info().colour).say(msg::FighterName { name: hero, level });
    let label = if slot.is_some() { &*summary.title } else { &*entry.file };
    if label != hero {
        pen.to(LIST.right() - width_of(label)).ink(Colour::White).write(label);
    }
    let place = &painter.line(summary.place.message());
    let time = painter.line(duration(summary.seconds));
    let mut pen = painter.at(TEXT, y + 1);
    pen.ink(Colour::Grey).say(msg::SaveProgress { place, step: summary.quest_step.into() });
    pen.to(LIST.right() - width_of(&time)).write(&time);
}
