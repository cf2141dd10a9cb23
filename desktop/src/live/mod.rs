//! Play in real time, as the window and the terminal share it: the clock, and the pace of work.

mod clock;
mod shared;

use std::convert::Infallible;
use std::sync::MutexGuard;
use std::time::{Duration, Instant};

use anyhow::Result;
use caldoria_core::{Activity, Button, Display, Input, Key, KeyName, Keyboard, Machine};

use crate::calculator;
use crate::engine::{Engine, RELOAD_KEY};
use clock::Clock;
pub use clock::TICKS_PER_SECOND;
use shared::SharedEngine;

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

pub struct Live<D> {
    engine: SharedEngine,
    /// Always up to date with the engine, so that a click means what it would in a script.
    pub display: D,
    machine: Machine,
    clock: Clock,
    next_slice: Instant,
    /// The key or button that went down last, while it stays down.
    pressed: Option<Input>,
}

impl<D: Display<Error = Infallible>> Live<D> {
    /// `tidy` is run if a signal ends the program, once the game has been kept.
    pub fn new(engine: Engine, display: D, machine: Machine, tidy: fn()) -> Result<Self> {
        let engine = SharedEngine::new(engine, tidy)?;
        let (clock, next_slice) = (Clock::start(), Instant::now());
        let mut live = Self { engine, display, machine, clock, next_slice, pressed: None };
        live.draw();
        Ok(live)
    }

    /// Never wait for the window or the terminal while holding this.
    pub fn engine(&self) -> MutexGuard<'_, Engine> {
        self.engine.lock()
    }

    pub fn is_finished(&self) -> bool {
        self.engine().app().activity() == Activity::Finished
    }

    /// How long the shell may wait for input before it calls [`Self::work`]. `None` is for ever.
    pub fn patience(&self) -> Option<Duration> {
        let engine = self.engine();
        let next_frame = engine.app().ticks_to_frame().map(|ticks| self.clock.after(ticks));
        let due = next_frame.or(engine.is_working().then_some(self.next_slice))?;
        Some(due.saturating_duration_since(Instant::now()))
    }

    /// Does the work that is due: a real-time screen's frames, one step of a journey, or a frame's
    /// worth of anything else.
    pub fn work(&mut self) {
        let start = Instant::now();
        if self.patience() != Some(Duration::ZERO) {
            return;
        }
        self.catch_up();
        let mut engine = self.engine();
        let is_watched = engine.app().is_animating();
        while engine.is_working() && start.elapsed() < FRAME {
            engine.input(Input::Work);
            if is_watched || engine.app().is_animating() {
                break;
            }
        }
        drop(engine);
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

    fn input_for(&self, key: Key) -> Option<Input> {
        Some(Input::from(match self.machine.keyboard {
            Keyboard::Desktop => KeyName::Desktop(key),
            _ if key == Key::Function(RELOAD_KEY) => KeyName::Desktop(key),
            Keyboard::Calculator => KeyName::Calculator(calculator::key_for(key)?),
        }))
    }

    pub fn repeat(&mut self) {
        if !self.engine().is_ticking() {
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
        if self.engine().is_ticking() {
            self.catch_up();
            self.engine().input(input);
            self.draw();
        }
    }

    /// A click or a button, which the calculator does not have.
    pub fn point(&mut self, input: Input) {
        if self.machine.keyboard == Keyboard::Desktop {
            self.send(input);
        }
    }

    /// A notch of the mouse wheel, which moves through lists but never moves the hero.
    pub fn scroll(&mut self, is_upwards: bool) {
        let is_on_map = matches!(self.engine().app().screen_name(), Some("map" | "travel"));
        if !is_on_map && !self.engine().is_ticking() {
            self.point(Input::Pad(if is_upwards { Button::Up } else { Button::Down }));
        }
    }

    pub fn send(&mut self, input: Input) {
        if matches!(input, Input::Key(_) | Input::Calc(_) | Input::Pad(_)) {
            self.pressed = Some(input);
        }
        // A key pressed during a stall was meant for the game, not for the pause that follows.
        if self.catch_up() {
            self.pass_time();
            self.engine().input(input);
        }
        // Short work ends before the next key, so that typing ahead loses nothing.
        self.work();
        self.draw();
    }

    /// Whatever ended the play, even a failure to draw, the game is kept.
    pub fn finish(&mut self, played: Result<()>) -> Result<()> {
        self.catch_up();
        self.pass_time();
        self.engine().suspend().and(played)
    }

    fn draw(&mut self) {
        self.engine.lock().draw(&mut self.display);
    }

    /// Brings a real-time screen up to the present. After a stall it pauses it instead, and says no.
    fn catch_up(&mut self) -> bool {
        let (mut engine, ticks) = (self.engine.lock(), self.clock.unspent());
        let has_stalled = engine.is_ticking() && ticks > LONGEST_STALL;
        if has_stalled {
            engine.input(Input::Pause);
        }
        self.clock.spend(engine.play_for(ticks));
        !has_stalled
    }

    /// Reports the time spent on any other screen.
    fn pass_time(&mut self) {
        let (mut engine, ticks) = (self.engine.lock(), self.clock.unspent());
        if !engine.is_ticking() {
            engine.input(Input::Elapsed(ticks));
            self.clock.spend(ticks);
        }
    }
}
