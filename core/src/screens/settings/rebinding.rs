//! The screen on which a desktop player chooses keys.

use crate::content::{Colour, TextKey, key};
use crate::geometry::Rect;
use crate::gfx::font::Glyph;
use crate::input::Key;
use crate::screens::kit::action::{Action, Binding, Typing};
use crate::screens::kit::cursor::Cursor;
use crate::screens::kit::keymap::{Control, Keymap, Scope};
use crate::screens::kit::keys::{BACK, SELECT, back, confirm};
use crate::screens::page::Page;
use crate::screens::{Context, Flow, Painter, View};
use crate::text::msg;

const LIST: Rect = Rect::new(2, 2, 62, 19);
const ADVICE: Rect = Rect::new(3, 22, 60, 2);
/// The rows above the actions. Each replaces every key.
const LAYOUTS: [TextKey; 2] = [key::KEYS_STANDARD, key::KEYS_VI];

#[derive(Default)]
pub struct Rebinding {
    cursor: Cursor,
    state: State,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum State {
    #[default]
    Browsing,
    Listening,
    Refused,
    /// The action with this label gave up its key.
    Exchanged(TextKey),
    /// Asking before every key is replaced.
    Confirming,
    Replaced,
}

impl Rebinding {
    fn control(&self) -> Option<Control> {
        Control::all().nth(self.cursor.0.checked_sub(LAYOUTS.len())?)
    }

    fn is_listening(&self) -> bool {
        matches!(self.state, State::Listening | State::Refused)
    }
}

fn length() -> usize {
    LAYOUTS.len() + Control::all().count()
}

impl Page for Rebinding {
    fn keys(&self, _: &View) -> &'static [Binding] {
        match self.state {
            State::Listening | State::Refused => const { &[back(key::KEYS_CANCEL)] },
            State::Confirming => const { &[confirm(key::DO_CONFIRM), back(key::KEYS_CANCEL)] },
            _ => const { &[SELECT, confirm(key::DO_CHANGE), BACK] },
        }
    }

    fn typing(&self) -> Typing {
        if self.is_listening() { Typing::AnyKey } else { Typing::Nothing }
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Flow {
        let keymap = &mut cx.session.keymap;
        self.state = match (action, self.control()) {
            (Action::Back, _) if self.is_listening() || self.state == State::Confirming => {
                State::Browsing
            }
            (Action::Back, _) => return Flow::Close,
            (Action::Press(Key::Char(character)), _) if !Glyph::has(character) => State::Refused,
            (Action::Press(key), Some(control)) if control.scope.allows(key) => keymap
                .bind(control, key)
                .map_or(State::Browsing, |rival| State::Exchanged(rival.binding.label)),
            (Action::Press(_), _) => State::Refused,
            (Action::Confirm, _) if self.state == State::Confirming => {
                *keymap = if self.cursor.0 == 0 { Keymap::STANDARD } else { Keymap::vi() };
                State::Replaced
            }
            _ => match self.cursor.steer(action, length()) {
                Some(row) if row < LAYOUTS.len() => State::Confirming,
                Some(_) => State::Listening,
                None => State::Browsing,
            },
        };
        Flow::Stay
    }

    fn draw(&self, _: &View, painter: &mut Painter) {
        painter.page(key::OPTION_KEYS);
        let window = self.cursor.window(length(), LIST.height as usize);
        painter.scroll_marks(LIST, window.clone(), length());
        for (y, index) in (LIST.y..).zip(window) {
            let selected = index == self.cursor.0;
            let control = index.checked_sub(LAYOUTS.len()).and_then(|it| Control::all().nth(it));
            let Some(Control { scope, binding, .. }) = control else {
                painter.row(LIST, y, index, selected).say(LAYOUTS[index]);
                continue;
            };
            let (binding, machine) = (painter.bound(binding), painter.machine);
            let mut pen = painter.row(LIST, y, index, selected);
            pen.to(LIST.x + 13).say(binding.label);
            pen.to(LIST.x + 2).ink(Colour::Grey).say(scope_name(scope)).to(LIST.right() - 6);
            match selected && self.is_listening() {
                true => _ = pen.ink(Colour::White).write("…"),
                false => binding.write_key(machine, &mut pen),
            }
        }
        let advice = match self.state {
            State::Browsing => key::KEYS_ADVICE.into(),
            State::Listening => key::KEYS_LISTENING.into(),
            State::Refused => key::KEYS_REFUSED.into(),
            State::Exchanged(action) => msg::KeysExchanged { action }.into(),
            State::Confirming => key::KEYS_CONFIRMING.into(),
            State::Replaced => crate::text::Message::from(key::KEYS_REPLACED),
        };
        painter.verse(ADVICE, Colour::Sand, advice);
    }
}

fn scope_name(scope: Scope) -> TextKey {
    if scope == Scope::Map { key::KEYS_MAP } else { key::KEYS_COMBAT }
}
