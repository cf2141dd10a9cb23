//! Play in real time: the clock, the pace of work, and keys that stay down.

use core::convert::Infallible;
use core::time::Duration;

use caldoria_core::{Activity, Button, Display, Input, Key, Keyboard};

use crate::clock::{Clock, TICKS_PER_SECOND};
use crate::{Engine, paste, stand_ins};

/// A real-time screen that has had no time for longer than this pauses, rather than race ahead.
const LONGEST_STALL: u32 = TICKS_PER_SECOND;
/// How long work may run before its progress is shown.
const FRAME: Duration = Duration::from_millis(16);
/// How long each step of a journey is shown.
const SLICE: Duration = Duration::from_millis(12);

/// What a keyboard reports.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stroke {
    Press(Key),
    /// The last key is still held.
    Repeat,
    Release(Key),
}

pub struct Live<E, D> {
    pub engine: E,
    /// Always up to date with the engine, so that a click means what it would in a script.
    pub display: D,
    keyboard: Keyboard,
    clock: Clock,
    next_slice: Duration,
    /// The key or button that went down last, while it stays down.
    pressed: Option<Input>,
}

impl<E: Engine, D: Display<Error = Infallible>> Live<E, D> {
    /// `keyboard` is the one that the engine was launched with; the player's keys
    /// [stand in](stand_ins) for a calculator's. `now` counts from any start, and never goes back.
    pub fn new(
        engine: E,
        display: D,
        keyboard: Keyboard,
        now: impl Fn() -> Duration + 'static,
    ) -> Self {
        let (clock, next_slice) = (Clock::start(now), Duration::ZERO);
        let mut live = Self { engine, display, keyboard, clock, next_slice, pressed: None };
        live.draw();
        live
    }

    /// The time, by the shell's clock.
    pub fn now(&self) -> Duration {
        self.clock.now()
    }

    pub fn is_finished(&self) -> bool {
        self.engine.app().activity() == Activity::Finished
    }

    /// How long the shell may wait for input before it calls [`Self::work`]. `None` is for ever.
    pub fn patience(&self) -> Option<Duration> {
        let next_frame = self.engine.app().ticks_to_frame().map(|ticks| self.clock.after(ticks));
        let due = next_frame.or(self.engine.is_working().then_some(self.next_slice))?;
        Some(due.saturating_sub(self.now()))
    }

    /// Does the work that is due: a real-time screen's frames, one step of a journey, or a frame's
    /// worth of anything else.
    pub fn work(&mut self) {
        let start = self.now();
        if self.patience() != Some(Duration::ZERO) {
            return;
        }
        self.catch_up();
        let is_watched = self.engine.app().is_animating();
        while self.engine.is_working() && self.now() < start + FRAME {
            self.engine.input(Input::Work);
            if is_watched || self.engine.app().is_animating() {
                break;
            }
        }
        self.next_slice = if is_watched { start + SLICE } else { start };
        self.draw();
    }

    pub fn strike(&mut self, stroke: Stroke) {
        match stroke {
            Stroke::Press(key) => self.input_for(key).into_iter().for_each(|key| self.send(key)),
            Stroke::Repeat => self.repeat(),
            Stroke::Release(key) => {
                self.input_for(key).into_iter().for_each(|key| self.release(key))
            }
        }
    }

    /// Types what the screen's name or number can take of `text`. Anywhere else it does nothing.
    pub fn paste(&mut self, text: &str) {
        let Some(field) = self.engine.app().text_field() else { return };
        for character in paste::for_field(text, field, self.keyboard) {
            self.strike(Stroke::Press(Key::Char(character)));
        }
    }

    fn input_for(&self, key: Key) -> Option<Input> {
        match self.keyboard {
            Keyboard::Desktop => Some(Input::Key(key)),
            Keyboard::Calculator => stand_ins::input_for(key),
        }
    }

    /// The last key or button is still held.
    pub fn repeat(&mut self) {
        if !self.engine.is_ticking() {
            self.send(Input::Repeat);
        }
    }

    /// The key or button that gave `input` has come up.
    pub fn release(&mut self, input: Input) {
        if self.pressed.take_if(|pressed| *pressed == input).is_some() {
            self.interrupt(Input::Release);
        }
    }

    /// The player can no longer see or steer a real-time screen.
    pub fn pause(&mut self) {
        self.interrupt(Input::Pause);
    }

    /// Sends what only a real-time screen cares about.
    fn interrupt(&mut self, input: Input) {
        if self.engine.is_ticking() {
            self.catch_up();
            self.engine.input(input);
            self.draw();
        }
    }

    /// A click or a button, which the calculator does not have.
    pub fn point(&mut self, input: Input) {
        if self.keyboard == Keyboard::Desktop {
            self.send(input);
        }
    }

    /// A notch of the mouse wheel, which moves through lists but never moves the hero.
    pub fn scroll(&mut self, is_upwards: bool) {
        let is_on_map = matches!(self.engine.app().screen_name(), Some("map" | "travel"));
        if !is_on_map && !self.engine.is_ticking() {
            self.point(Input::Pad(if is_upwards { Button::Up } else { Button::Down }));
        }
    }

    fn send(&mut self, input: Input) {
        if matches!(input, Input::Key(_) | Input::Calc(_) | Input::Pad(_)) {
            self.pressed = Some(input);
        }
        // A key pressed during a stall was meant for the game, not for the pause that follows.
        if self.catch_up() {
            self.pass_time();
            self.engine.input(input);
        }
        // Short work ends before the next key, so that typing ahead loses nothing.
        self.work();
        self.draw();
    }

    /// Tells the game of all the time that has passed, as it must be told before it is suspended.
    pub fn report_time(&mut self) {
        self.catch_up();
        self.pass_time();
    }

    /// Brings the display up to date, after the shell has changed the engine itself.
    pub fn draw(&mut self) {
        self.engine.draw(&mut self.display);
    }

    /// Brings a real-time screen up to the present. After a stall it pauses it instead, and says no.
    fn catch_up(&mut self) -> bool {
        let ticks = self.clock.unspent();
        let has_stalled = self.engine.is_ticking() && ticks > LONGEST_STALL;
        if has_stalled {
            self.engine.input(Input::Pause);
        }
        self.clock.spend(self.engine.play_for(ticks));
        !has_stalled
    }

    /// Reports the time spent on any other screen.
    fn pass_time(&mut self) {
        if !self.engine.is_ticking() {
            let ticks = self.clock.unspent();
            self.engine.input(Input::Elapsed(ticks));
            self.clock.spend(ticks);
        }
    }
}
