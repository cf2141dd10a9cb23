//! The options.

use super::rebinding::Rebinding;
use crate::content::{Colour, Scheme, TextKey, key};
use crate::geometry::{Direction, Rect};
use crate::screens::kit::action::{Action, Binding};
use crate::screens::kit::cursor::{Cursor, neighbour};
use crate::screens::kit::keymap::Keymap;
use crate::screens::kit::keys::{BACK, MENU_KEYS, SELECT, left_right};
use crate::screens::page::{Layout, Page};
use crate::screens::saves::notice::Notice;
use crate::screens::self_test::SelfTest;
use crate::screens::{Context, Flow, Painter, Session, View};

struct Row {
    label: TextKey,
    about: TextKey,
    value: fn(&Session) -> TextKey,
    /// Moves to the value before (west) or after.
    change: fn(&mut Context, Direction),
}

const ROWS: &[Row] = &[
    Row {
        label: key::OPTION_LANGUAGE,
        about: key::OPTION_LANGUAGE_ABOUT,
        value: |_| key::LANGUAGE_NAME,
        change: change_language,
    },
    Row {
        label: key::OPTION_PALETTE,
        about: key::OPTION_PALETTE_ABOUT,
        value: |session| session.settings.palette.info().name,
        change: |cx, towards| {
            let palette = &mut cx.session.settings.palette;
            *palette = neighbour(*palette, Scheme::ALL, towards);
        },
    },
    Row {
        label: key::OPTION_HINTS,
        about: key::OPTION_HINTS_ABOUT,
        value: |session| yes_or_no(session.settings.hints),
        change: |cx, _| {
            let settings = &mut cx.session.settings;
            (settings.hints, settings.hints_seen) = (!settings.hints, 0);
        },
    },
    Row {
        label: key::OPTION_QUICK_FIGHTS,
        about: key::OPTION_QUICK_FIGHTS_ABOUT,
        value: |session| yes_or_no(session.settings.quick_fights),
        change: |cx, _| cx.session.settings.quick_fights ^= true,
    },
    Row {
        label: key::OPTION_BATTLE_CLOCK,
        about: key::OPTION_BATTLE_CLOCK_ABOUT,
        value: |session| yes_or_no(session.settings.battle_clock),
        change: |cx, _| cx.session.settings.battle_clock ^= true,
    },
    Row {
        label: key::OPTION_SOUND,
        about: key::OPTION_SOUND_ABOUT,
        value: |session| yes_or_no(session.settings.sound),
        change: |cx, _| cx.session.settings.sound ^= true,
    },
    Row {
        label: key::OPTION_KEYS,
        about: key::OPTION_KEYS_ABOUT,
        value: |session| match &session.keymap {
            keymap if *keymap == Keymap::STANDARD => key::OPTION_KEYS_STANDARD,
            keymap if *keymap == Keymap::vi() => key::OPTION_KEYS_VI,
            _ => key::OPTION_KEYS_OWN,
        },
        change: |_, _| {},
    },
    Row {
        label: key::OPTION_SELF_TEST,
        about: key::OPTION_SELF_TEST_ABOUT,
        value: |session| match session.playing {
            true => key::OPTION_SELF_TEST_BARRED,
            false => key::OPTION_SELF_TEST_RUN,
        },
        change: |_, _| {},
    },
];

fn rows(session: &Session) -> heapless::Vec<&'static Row, { ROWS.len() }> {
    let is_offered = |row: &&Row| match row.label {
        key::OPTION_SOUND => session.machine.abilities.sound,
        key::OPTION_KEYS => session.machine.abilities.rebinding,
        key::OPTION_SELF_TEST => session.machine.abilities.self_test,
        _ => true,
    };
    ROWS.iter().filter(is_offered).collect()
}

fn yes_or_no(yes: bool) -> TextKey {
    if yes { key::OPTION_YES } else { key::OPTION_NO }
}

fn change_language(cx: &mut Context, towards: Direction) {
    cx.choose_language(neighbour(cx.session.language, &cx.session.languages.languages(), towards));
}

#[derive(Default)]
pub struct Options {
    cursor: Cursor,
    /// Saying once that the settings cannot be stored is enough.
    has_warned: bool,
}

impl Page for Options {
    fn keys(&self, view: &View) -> &'static [Binding] {
        match rows(view.session)[self.cursor.0].label {
            key::OPTION_SELF_TEST if view.session.playing => &[SELECT, BACK],
            key::OPTION_SELF_TEST | key::OPTION_KEYS => MENU_KEYS,
            _ => const { &[SELECT, left_right(key::DO_CHANGE), BACK] },
        }
    }

    fn layout(&self) -> Layout {
        Layout::Dialog
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Flow {
        let towards = match action {
            Action::Back => return Flow::Close,
            Action::Go(towards @ (Direction::West | Direction::East)) => towards,
            _ if self.cursor.steer(action, rows(cx.session).len()).is_some() => Direction::East,
            _ => return Flow::Stay,
        };
        let row = rows(cx.session)[self.cursor.0];
        match row.label {
            key::OPTION_KEYS => return Flow::open(Rebinding::default()),
            // There is no room for its world beside the game's.
            key::OPTION_SELF_TEST if cx.session.playing => return Flow::Stay,
            key::OPTION_SELF_TEST => return Flow::open(SelfTest::new()),
            _ => (row.change)(cx, towards),
        }
        match cx.keep_settings() {
            Err(error) if !core::mem::replace(&mut self.has_warned, true) => {
                Flow::open(Notice::SettingsNotKept(error))
            }
            _ => Flow::Stay,
        }
    }

    fn draw(&self, view: &View, painter: &mut Painter) {
        let rows = rows(view.session);
        let room = painter.dialog(48, 2 * rows.len() as i16 + 3, key::MENU_OPTIONS);
        for (index, row) in rows.iter().enumerate() {
            let selected = index == self.cursor.0;
            let opens_a_screen = matches!(row.label, key::OPTION_SELF_TEST | key::OPTION_KEYS);
            let [before, after] =
                if selected && !opens_a_screen { ["◄ ", " ►"] } else { ["  ", ""] };
            let mut pen = painter.row(room, room.y + 2 * index as i16, index, selected);
            pen.say(row.label).to(room.x + 25).ink(Colour::Gold).write(before);
            pen.ink(Colour::White).say((row.value)(view.session)).ink(Colour::Gold).write(after);
        }
        let about = match rows[self.cursor.0].about {
            key::OPTION_SELF_TEST_ABOUT if view.session.playing => {
                key::OPTION_SELF_TEST_BARRED_ABOUT
            }
            about => about,
        };
        painter.paragraph(Rect { y: room.bottom() - 2, height: 3, ..room }, Colour::Sand, about);
    }
}
