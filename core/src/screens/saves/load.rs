//! The list of saves, hero by hero, to load or delete one.

use super::notice::Notice;
use crate::content::{Colour, key};
use crate::geometry::Rect;
use crate::save::{self, Entry, Listing, SaveError};
use crate::screens::kit::action::{Action, Binding};
use crate::screens::kit::cursor::Cursor;
use crate::screens::kit::keys::{BACK, SELECT, back, confirm};
use crate::screens::kit::naming::ERASE;
use crate::screens::kit::painter::PAGE;
use crate::screens::page::Page;
use crate::screens::widgets::save_entry::{ENTRY_ROWS, LIST, draw_entry, draw_heading};
use crate::screens::{Context, Flow, Painter, TitleScreen, View, describe};
use crate::text::{Message, msg};

/// They fit even if each has a heading.
const ROWS_SHOWN: usize = 6;

#[derive(Default)]
pub struct LoadDialog {
    cursor: Cursor,
    /// The row of the session's first entry, and the length of the whole list.
    first: usize,
    length: usize,
    listing: Listing,
    /// While asking what to delete: this save, or all of its hero's.
    deleting: Option<Cursor>,
    trouble: Option<SaveError>,
}

/// Loads one of the session's entries, and goes on with its game.
pub fn resume(entry: usize, cx: &mut Context) -> Flow {
    let Some(entry) = cx.session.entries.get(entry).cloned() else { return Flow::Stay };
    let was_playing = cx.session.playing;
    match cx.load(&entry) {
        Ok(fell_back) => Flow::Resume(fell_back.then(|| Notice::FellBack.into())),
        Err(error) if was_playing && !cx.session.playing => {
            Flow::restart(TitleScreen::after(cx, error))
        }
        Err(error) => Flow::open(Notice::NotLoaded(error)),
    }
}

impl LoadDialog {
    pub fn new(cx: &mut Context) -> Self {
        let mut dialog = Self::default();
        dialog.read(cx);
        dialog
    }

    /// The cursor keeps its row: at the top, one key too many would delete the latest save.
    fn read(&mut self, cx: &mut Context) {
        self.first = self.cursor.window(self.length, cx.session.entries.capacity()).start;
        let found = cx.find_rows(self.first);
        self.trouble = found.err();
        let (length, listing) = found.unwrap_or_default();
        let has_shrunk = length < self.length;
        (self.length, self.listing) = (length, listing);
        self.cursor.0 = self.cursor.0.min(length.saturating_sub(1));
        if has_shrunk && self.first > 0 {
            self.read(cx);
        }
    }

    fn entry<'a>(&self, row: usize, view: &View<'a>) -> Option<&'a Entry> {
        view.session.entries.get(row.checked_sub(self.first)?)
    }

    fn delete(&mut self, is_whole_hero: bool, cx: &mut Context) -> Flow {
        let (seen, entry) = (self.listing, self.entry(self.cursor.0, &cx.view()).cloned());
        self.deleting = None;
        self.read(cx);
        // If another window has saved since, the player has not seen what would be lost.
        let is_as_seen = |entry: &Entry| {
            seen == self.listing && self.entry(self.cursor.0, &cx.view()) == Some(entry)
        };
        let Some(entry) = entry.filter(is_as_seen) else { return Flow::Stay };
        let removed = if is_whole_hero {
            save::remove_saves_of(cx.storage, entry.game_id)
        } else {
            let backup = entry.backup.filter(|_| entry.owns_backup).map(|backup| backup.name());
            let mut files = backup.iter().chain([&entry.file]);
            files.try_for_each(|file| cx.storage.remove(file)).map_err(Into::into)
        };
        cx.forget_saves_of(&entry);
        self.read(cx);
        removed.map_or_else(|error| Flow::open(Notice::NotDeleted(error)), |()| Flow::Stay)
    }

    fn draw_question(entry: &Entry, cursor: Cursor, painter: &mut Painter) {
        painter.hotspots.clear();
        let room = painter.dialog(46, 5, key::DO_DELETE);
        painter.paragraph(room, Colour::Orange, key::LOAD_DELETE_QUESTION);
        painter.row(room, room.y + 3, 0, cursor.0 == 0).say(key::LOAD_DELETE_SAVE);
        if let Ok(summary) = &entry.summary {
            let hero = &*summary.hero;
            painter.row(room, room.y + 4, 1, cursor.0 == 1).say(msg::LoadDeleteHero { hero });
        }
    }
}

impl Page for LoadDialog {
    fn keys(&self, _: &View) -> &'static [Binding] {
        const DELETE: Binding = Binding { label: key::DO_DELETE, ..ERASE };
        match (self.length, self.deleting) {
            (0, _) => &[BACK],
            (_, Some(_)) => const { &[SELECT, confirm(key::DO_DELETE), back(key::LEAVE_CANCEL)] },
            (_, None) => const { &[SELECT, confirm(key::DO_LOAD), DELETE, BACK] },
        }
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Flow {
        let has_hero = self.entry(self.cursor.0, &cx.view()).is_some_and(|it| it.summary.is_ok());
        match (&mut self.deleting, action) {
            (None, Action::Back) => {
                // The title screen may be beneath, and offers the first entry as Continue.
                cx.find_latest().ok();
                return Flow::Close;
            }
            (Some(_), Action::Back) => self.deleting = None,
            (Some(cursor), _) => {
                if let Some(row) = cursor.steer(action, 1 + usize::from(has_hero)) {
                    return self.delete(row == 1, cx);
                }
            }
            (None, Action::Erase) => self.deleting = (self.length > 0).then(Cursor::default),
            // A click counts from the session's first entry, as a long list's rows would not fit.
            (None, Action::Choose(entry)) => return resume(entry.into(), cx),
            (None, _) => {
                if let Some(row) = self.cursor.steer(action, self.length) {
                    return resume(row - self.first, cx);
                }
                let mut shown = self.cursor.window(self.length, ROWS_SHOWN);
                if shown.any(|row| self.entry(row, &cx.view()).is_none()) {
                    self.read(cx);
                }
            }
        }
        Flow::Stay
    }

    fn draw(&self, view: &View, painter: &mut Painter) {
        painter.page(key::MENU_LOAD);
        let window = self.cursor.window(self.length, ROWS_SHOWN);
        let mut y = LIST.y - 1;
        for row in window.clone() {
            let Some(entry) = self.entry(row, view) else { continue };
            if entry.begins_group || row == window.start {
                draw_heading(painter, y, entry);
                y += 1;
            }
            let cursor = Cursor(self.cursor.0 - self.first);
            draw_entry(painter, y, row - self.first, cursor, entry.slot, Some(entry));
            y += ENTRY_ROWS;
        }
        painter.scroll_marks(LIST, window, self.length);
        let note: Option<Message> = match self.trouble {
            Some(trouble) => Some(describe(trouble)),
            None if self.length == 0 => Some(key::LOAD_NOTHING.into()),
            None => self.listing.overflows.then(|| key::LOAD_OVERFLOW.into()),
        };
        if let Some(note) = note {
            let y = if self.length == 0 { 12 } else { 24 };
            painter.verse(Rect { y, height: 2, ..PAGE }, Colour::Sand, note);
        }
        if let (Some(cursor), Some(entry)) = (self.deleting, self.entry(self.cursor.0, view)) {
            Self::draw_question(entry, cursor, painter);
        }
    }
}
