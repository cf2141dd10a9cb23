//! Play in real time, as the window and the terminal share it: the clock, and the pace of work.

mod shared;

use std::convert::Infallible;
use std::sync::MutexGuard;
use std::time::{Duration, Instant};

use anyhow::Result;
use caldoria_core::{Activity, Button, Display, Input, Machine};
use caldoria_script::{DesktopKey, KeyName};

use crate::engine::{Engine, RELOAD_KEY};
use crate::{calculator, keys};
use shared::SharedEngine;

const TICKS_PER_SECOND: u128 = 128;
/// How long work may run before its progress is shown.
const FRAME: Duration = Duration::from_millis(16);
/// How long each step of a journey is shown.
const SLICE: Duration = Duration::from_millis(12);

/// What a keyboard reports.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stroke {
    Press(DesktopKey),
    /// The last key is still held.
    Repeat,
}

pub struct Live<D> {
    engine: SharedEngine,
    /// Always up to date with the engine, so that a click means what it would in a script.
    pub display: D,
    machine: Machine,
    clock: Clock,
    next_slice: Instant,
}

impl<D: Display<Error = Infallible>> Live<D> {
    /// `tidy` is run if a signal ends the program, once the game has been kept.
    pub fn new(engine: Engine, display: D, machine: Machine, tidy: fn()) -> Result<Self> {
        let engine = SharedEngine::new(engine, tidy)?;
        let (clock, next_slice) = (Clock::start(), Instant::now());
        let mut live = Self { engine, display, machine, clock, next_slice };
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
        let is_working = self.engine().is_working();
        is_working.then(|| self.next_slice.saturating_duration_since(Instant::now()))
    }

    /// Does the work that is due: one step of a journey, or a frame's worth of anything else.
    pub fn work(&mut self) {
        let start = Instant::now();
        if self.patience() != Some(Duration::ZERO) {
            return;
        }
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

    pub fn press(&mut self, key: DesktopKey) {
        let key = match self.machine {
            Machine::Desktop => Some(KeyName::Desktop(key)),
            _ if key == DesktopKey::Function(RELOAD_KEY) => Some(KeyName::Desktop(key)),
            Machine::Calculator => calculator::key_for(key).map(KeyName::Calculator),
        };
        if let Some(key) = key {
            self.send(keys::input(key));
        }
    }

    /// A click or a button, which the calculator does not have.
    pub fn point(&mut self, input: Input) {
        if self.machine == Machine::Desktop {
            self.send(input);
        }
    }

    /// A notch of the mouse wheel, which moves through lists but never moves the hero.
    pub fn scroll(&mut self, is_upwards: bool) {
        if !matches!(self.engine().app().screen_name(), Some("map" | "travel")) {
            self.point(Input::Pad(if is_upwards { Button::Up } else { Button::Down }));
        }
    }

    pub fn send(&mut self, input: Input) {
        self.pass_time();
        self.engine().input(input);
        // Short work ends before the next key, so that typing ahead loses nothing.
        self.work();
        self.draw();
    }

    /// Whatever ended the play, even a failure to draw, the game is kept.
    pub fn finish(&mut self, played: Result<()>) -> Result<()> {
        self.pass_time();
        self.engine().suspend().and(played)
    }

    fn draw(&mut self) {
        self.engine.lock().draw(&mut self.display);
    }

    fn pass_time(&mut self) {
        let ticks = self.clock.take_ticks();
        self.engine().input(Input::Elapsed(ticks));
    }
}

/// Counts from one origin, so that no fraction of a tick is lost between keys.
struct Clock {
    origin: Instant,
    reported: u128,
}

impl Clock {
    fn start() -> Self {
        Self { origin: Instant::now(), reported: 0 }
    }

    fn take_ticks(&mut self) -> u32 {
        let now = self.origin.elapsed().as_millis() * TICKS_PER_SECOND / 1000;
        let ticks = now - std::mem::replace(&mut self.reported, now);
        u32::try_from(ticks).unwrap_or(u32::MAX)
    }
}
