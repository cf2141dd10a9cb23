//! A picture of the calculator's keyboard, on which each key lights once it has been pressed.

use super::Outcome;
use crate::content::{Colour, key};
use crate::geometry::Rect;
use crate::gfx::Cell;
use crate::input::CalcKey::{self, *};
use crate::screens::Painter;
use crate::screens::kit::action::{Action, Binding};
use crate::screens::kit::keys::{CONTINUE, back, confirm};
use crate::text::msg;
use crate::trials::TICKS_PER_FRAME;

/// Five rows of six keys, then four rows of five.
#[rustfmt::skip]
const KEYS: [CalcKey; 50] = [
    Function(1), Function(2), Function(3), Function(4), Function(5), Function(6),
    Shift, Optn, Vars, Menu, Left, Up,
    Alpha, Square, Power, Exit, Down, Right,
    Xot, Log, Ln, Sin, Cos, Tan,
    Frac, Sd, LParen, RParen, Comma, Sto,
    Digit(7), Digit(8), Digit(9), Del, Ac,
    Digit(4), Digit(5), Digit(6), Times, Divide,
    Digit(1), Digit(2), Digit(3), Plus, Minus,
    Digit(0), Dot, Exp, Neg, Exe,
];
/// What is printed on them. One string takes less RAM than fifty.
const LEGENDS: &str = "F1|F2|F3|F4|F5|F6|SHIFT|OPTN|VARS|MENU|◄|▲|ALPHA|x²|^|EXIT|▼|►|\
    X,θ,T|log|ln|sin|cos|tan|a b/c|S-D|(|)|,|→|7|8|9|DEL|AC/ON|4|5|6|×|÷|1|2|3|+|-|0|.|×10x|(-)|EXE";

const FRAMES_PER_SECOND: u16 = (128 / TICKS_PER_FRAME) as u16;
/// If the key scanner does not work, only time can end its page.
const PATIENCE: u16 = 25 * FRAMES_PER_SECOND;

pub struct KeyTest {
    /// The add-in then reads the key scanner, where it otherwise asks the OS.
    is_real_time: bool,
    /// In the order of [`KEYS`].
    is_lit: [bool; KEYS.len()],
    last: Option<CalcKey>,
    /// In real time a key lights only when it is let go, so that both halves are tested.
    held: Option<CalcKey>,
    /// More than the owner made means that keys bounce.
    pub presses: u8,
    frames_left: u16,
}

impl KeyTest {
    pub fn new(is_real_time: bool) -> Self {
        let (is_lit, frames_left) = ([false; KEYS.len()], PATIENCE);
        Self { is_real_time, is_lit, last: None, held: None, presses: 0, frames_left }
    }

    /// The OS keeps MENU for itself, and the real-time games use only six keys.
    fn wants(&self, key: CalcKey) -> bool {
        match self.is_real_time {
            true => matches!(key, Up | Down | Left | Right | Exe | Exit),
            false => key != Menu,
        }
    }

    /// Each key under test: its legend, and whether it is lit.
    fn wanted(&self) -> impl Iterator<Item = (&'static str, bool)> {
        let keys = LEGENDS.split('|').zip(&self.is_lit).zip(&KEYS);
        keys.filter(|(_, key)| self.wants(**key)).map(|((legend, &is_lit), _)| (legend, is_lit))
    }

    pub fn missing(&self) -> impl Iterator<Item = &'static str> {
        self.wanted().filter(|(_, is_lit)| !is_lit).map(|(legend, _)| legend)
    }

    pub fn count(&self) -> msg::SelfTestKeyCount {
        let count = self.wanted().count() as i32;
        msg::SelfTestKeyCount { lit: count - self.missing().count() as i32, count }
    }

    /// Whether every key is lit, or `None` if the owner pressed only the EXE that skips the page.
    pub fn verdict(&self) -> Option<bool> {
        let msg::SelfTestKeyCount { lit, count } = self.count();
        (lit != 1 || self.last != Some(Exe)).then_some(lit == count)
    }

    pub fn bindings(&self) -> &'static [Binding] {
        const LEAVE: Binding = back(key::SELF_TEST_LEAVE_TWICE);
        match self.verdict() {
            Some(true) => &[CONTINUE, LEAVE],
            _ => const { &[confirm(key::SELF_TEST_SKIP_TWICE), LEAVE] },
        }
    }

    pub fn act(&mut self, action: Action) -> Outcome {
        match action {
            Action::PressCalc(key) => {
                let is_second = self.last.replace(key) == Some(key);
                match key {
                    Exe if is_second || self.verdict() == Some(true) => return Outcome::GoOn,
                    Exit if is_second => return Outcome::Leave,
                    _ if self.is_real_time => self.held = Some(key),
                    _ => self.light(key),
                }
                (self.presses, self.frames_left) = (self.presses.saturating_add(1), PATIENCE);
            }
            Action::Release => self.held.take().into_iter().for_each(|key| self.light(key)),
            _ => {}
        }
        Outcome::Stay
    }

    fn light(&mut self, key: CalcKey) {
        if let Some(index) = KEYS.iter().position(|&other| other == key) {
            self.is_lit[index] = true;
        }
    }

    pub fn tick(&mut self) -> Outcome {
        self.frames_left = self.frames_left.saturating_sub(1);
        if self.frames_left == 0 { Outcome::GoOn } else { Outcome::Stay }
    }

    pub(super) fn draw(&self, painter: &mut Painter) {
        let newest = if self.is_real_time { self.held } else { self.last };
        for (index, (legend, &key)) in LEGENDS.split('|').zip(&KEYS).enumerate() {
            let (ink, paper) = match self.wants(key) {
                false => (Colour::Slate, Colour::Black),
                true if newest == Some(key) => (Colour::Black, Colour::White),
                true if self.is_lit[index] => (Colour::Black, Colour::Green),
                true => (Colour::White, Colour::Navy),
            };
            let cap = cap_of(key, index as i16);
            painter.grid.fill(cap, Cell::on(paper));
            painter.centre_text(cap, cap.y, ink, legend);
        }
        let (foot, side) = (Rect::new(2, 21, 35, 3), Rect::new(40, 2, 24, 23));
        painter.centre(foot, foot.y, Colour::White, self.count());
        if self.is_real_time {
            let presses = msg::SelfTestPresses { presses: self.presses.into() };
            painter.centre(foot, foot.y + 1, Colour::Silver, presses);
            let seconds = self.frames_left.div_ceil(FRAMES_PER_SECOND).into();
            painter.centre(foot, foot.y + 2, Colour::Sand, msg::SelfTestCountdown { seconds });
        }
        let advice = if self.is_real_time { key::SELF_TEST_REAL_TIME } else { key::SELF_TEST_KEYS };
        painter.paragraph(side, Colour::Silver, advice);
    }
}

/// Where the key at this index of [`KEYS`] is drawn.
fn cap_of(key: CalcKey, index: i16) -> Rect {
    let (x, y, width) = match key {
        Up => (30, 5, 3),
        Left => (26, 6, 3),
        Right => (34, 6, 3),
        Down => (30, 7, 3),
        _ if index < 30 => (2 + index % 6 * 6, 3 + index / 6 * 2, 5),
        _ => (3 + index % 5 * 7, 1 + index / 5 * 2, 5),
    };
    Rect::new(x, y, width, 1)
}
