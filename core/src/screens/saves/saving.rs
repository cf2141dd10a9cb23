//! The save dialog: pick a slot, then name the save.

use super::notice::Notice;
use crate::content::{Colour, key};
use crate::geometry::Rect;
use crate::input::Keyboard;
use crate::save::{Entry, SLOT_COUNT, Slot, Title};
use crate::screens::kit::action::{Action, Binding, Typing};
use crate::screens::kit::cursor::Cursor;
use crate::screens::kit::keys::{BACK, SELECT, confirm};
use crate::screens::kit::naming::{self, ACCENT, ERASE, SWAP_CASE};
use crate::screens::page::Page;
use crate::screens::widgets::save_entry::{ENTRY_ROWS, draw_entry};
use crate::screens::words::log::Entry::Note;
use crate::screens::{Context, Flow, Painter, Session, View};
use crate::text::msg;

pub struct SaveDialog {
    cursor: Cursor,
    /// The name being given, once a slot is picked.
    title: Option<Title>,
    /// Typing adds to the name, instead of replacing the one offered.
    editing: bool,
    /// The slot picked holds another game, and the player has been told.
    warns: bool,
}

fn slot_at(row: usize) -> Slot {
    Slot::Numbered(row as u8 + 1)
}

fn in_slot(session: &Session, slot: Slot) -> impl Iterator<Item = &Entry> {
    session.entries.iter().filter(move |entry| entry.slot == Some(slot))
}

impl SaveDialog {
    /// A hero with one life has only the autosave.
    pub fn open(cx: &mut Context) -> Flow {
        if !cx.game().one_life {
            return Flow::open(Self::new(cx));
        }
        cx.session.log.begin_turn();
        match cx.autosave() {
            Ok(()) => cx.note(Note(key::LOG_SAVED)),
            Err(error) => return Flow::open(Notice::NotSaved(error)),
        }
        Flow::Stay
    }

    /// The cursor starts where Enter destroys nothing, if there is such a slot.
    fn new(cx: &mut Context) -> Self {
        cx.find_slots();
        let session = &cx.session;
        let game_id = session.lineage.game_id;
        let harm = |&row: &usize| {
            let mut entries = in_slot(session, slot_at(row)).peekable();
            let is_last = session.last_save.as_ref().is_some_and(|last| last.0 == slot_at(row));
            let is_empty = entries.peek().is_none();
            (entries.any(|entry| !entry.is_of_game(game_id)), !is_last, !is_empty)
        };
        let row = (0..SLOT_COUNT.into()).min_by_key(harm).unwrap_or(0);
        Self { cursor: Cursor(row), title: None, editing: false, warns: false }
    }

    /// Saves where the game was last saved or loaded, or else asks where.
    pub fn quicksave(cx: &mut Context) -> Flow {
        let last = cx.session.last_save.clone().filter(|&(slot, _)| !cx.is_taken(slot));
        match last.map(|(slot, title)| cx.save_over(slot, title)) {
            Some(Ok(())) => Flow::Stay,
            Some(Err(error)) => Flow::open(Notice::NotSaved(error)),
            None => Self::open(cx),
        }
    }

    fn pick(&mut self, cx: &mut Context) {
        let slot = slot_at(self.cursor.0);
        let is_taken = cx.is_taken(slot);
        let is_own = |entry: &&Entry| entry.is_of_game(cx.session.lineage.game_id);
        self.warns = is_taken || in_slot(cx.session, slot).any(|entry| !is_own(&entry));
        let own = in_slot(cx.session, slot).find(is_own);
        let title = own.and_then(|entry| entry.summary.as_ref().ok()).map(|summary| &summary.title);
        (self.title, self.editing) = (Some(title.unwrap_or(&cx.game().hero.name).clone()), false);
    }
}

impl Page for SaveDialog {
    fn keys(&self, view: &View) -> &'static [Binding] {
        const SAVE: Binding = confirm(key::DO_SAVE);
        match (&self.title, view.session.machine.keyboard) {
            (None, _) => &[SELECT, SAVE, BACK],
            (Some(_), Keyboard::Desktop) => &[SAVE, BACK],
            (Some(_), Keyboard::Calculator) => &[SWAP_CASE, ACCENT, ERASE, SAVE, BACK],
        }
    }

    fn typing(&self) -> Typing {
        if self.title.is_some() { Typing::Letters } else { Typing::Nothing }
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Flow {
        match (&mut self.title, action) {
            (None, Action::Back) => return Flow::Close,
            (None, Action::Digit(digit @ 1..=SLOT_COUNT)) => {
                self.cursor.0 = usize::from(digit - 1);
                self.pick(cx);
            }
            (None, _) if self.cursor.steer(action, SLOT_COUNT.into()).is_some() => self.pick(cx),
            (None, _) => {}
            (Some(_), Action::Back) => self.title = None,
            (Some(_), Action::Confirm) if !self.warns && cx.is_taken(slot_at(self.cursor.0)) => {
                // Another window has saved here while the name was being typed.
                cx.find_slots();
                self.warns = true;
            }
            (Some(title), Action::Confirm) => {
                naming::tidy(title);
                return match cx.save_over(slot_at(self.cursor.0), title.clone()) {
                    Ok(()) => Flow::Close,
                    Err(error) => Flow::open(Notice::NotSaved(error)),
                };
            }
            (Some(title), _) => {
                if matches!(action, Action::Type(_)) && !self.editing {
                    title.clear();
                }
                cx.edit_name(title, action);
                self.editing = true;
            }
        }
        Flow::Stay
    }

    fn draw(&self, view: &View, painter: &mut Painter) {
        painter.page(key::MENU_SAVE);
        for row in 0..SLOT_COUNT.into() {
            let (slot, y) = (slot_at(row), 4 + ENTRY_ROWS * row as i16);
            draw_entry(
                painter,
                y,
                row,
                self.cursor,
                Some(slot),
                in_slot(view.session, slot).next(),
            );
        }
        let Some(title) = &self.title else { return };
        painter.hotspots.clear();
        let room = painter.dialog(46, 4, msg::SaveSlot { slot: self.cursor.0 as i32 + 1 });
        let mut pen = painter.at(room.x, room.y);
        pen.say(key::SAVE_NAME)
            .skip(1)
            .ink(Colour::White)
            .write(title)
            .ink(Colour::Gold)
            .write("_");
        let (ink, note) = match in_slot(view.session, slot_at(self.cursor.0)).next() {
            _ if self.warns => (Colour::Orange, key::SAVE_REPLACES_OTHER),
            Some(old) if !view.session.annex.ancestry.contains(old.stamp) => {
                (Colour::Sand, key::SAVE_KEEPS_BRANCH)
            }
            Some(_) => (Colour::Sand, key::SAVE_REPLACES_OWN),
            None => (Colour::Grey, key::SAVE_NAME_ABOUT),
        };
        painter.paragraph(Rect { y: room.y + 2, height: 2, ..room }, ink, note);
    }
}
