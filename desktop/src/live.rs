//! Live play as the window and the terminal both have it: on the system's clock, with an engine
//! that whatever ends or stops the program can keep first.

use std::cell::OnceCell;
use std::convert::Infallible;
use std::ops::Deref;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};
use std::time::Instant;
use std::{io, process, thread};

use anyhow::Result;
use caldoria_core::{App, Display, Input, Machine};
use rustix::process::{getpgrp, getsid};
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGSTOP, SIGTERM, SIGTSTP};
use signal_hook::iterator::Signals;
use signal_hook::low_level::raise;

use crate::engine::Engine;
use crate::output;

pub type Live<D> = caldoria_shell::Live<SharedEngine, D>;

thread_local! {
    /// When the display dies, as at a logout, Xlib calls `exit` from inside SDL. That unwinds
    /// nothing, but it does drop the thread's locals.
    static AT_EXIT: OnceCell<Keeper> = const { OnceCell::new() };
}

/// `tidy` is run when a signal ends or stops the program, once the game has been kept.
pub fn start<D: Display<Error = Infallible>>(
    engine: Engine,
    display: D,
    machine: Machine,
    tidy: fn(),
) -> io::Result<Live<D>> {
    let (engine, start) = (SharedEngine::new(engine, tidy)?, Instant::now());
    Ok(Live::new(engine, display, machine.keyboard, move || start.elapsed()))
}

/// Whatever ended the play, even a failure to draw, the game is kept.
pub fn finish<D: Display<Error = Infallible>>(
    live: &mut Live<D>,
    played: Result<()>,
) -> Result<()> {
    live.report_time();
    live.engine.lock().suspend().and(played)
}

/// Whether a shell is there to bring the program back from a stop. Under `xterm -e`, none is.
pub fn can_be_resumed() -> bool {
    getsid(None).is_ok_and(|session| session != getpgrp())
}

pub struct SharedEngine(Arc<Mutex<Engine>>);

impl SharedEngine {
    /// While this value lives, a signal or a lost display keeps the game.
    fn new(engine: Engine, tidy: fn()) -> io::Result<Self> {
        let shared = Arc::new(Mutex::new(engine));
        AT_EXIT.with(|keeper| keeper.set(Keeper { engine: Arc::downgrade(&shared), tidy }).ok());
        let mut signals = Signals::new([SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGTSTP])?;
        let keeper = Keeper { engine: Arc::downgrade(&shared), tidy };
        thread::spawn(move || {
            for signal in signals.forever() {
                match signal {
                    SIGTSTP => keeper.keep_and_stop(),
                    _ => keeper.keep_then(|status| process::exit(status)),
                }
            }
        });
        Ok(Self(shared))
    }

    /// Never wait for SDL or the terminal while holding the lock: the display may die in that call.
    pub fn lock(&self) -> MutexGuard<'_, Engine> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl caldoria_shell::Engine for SharedEngine {
    fn app(&self) -> impl Deref<Target = App> {
        LockedApp(self.lock())
    }

    fn input(&mut self, input: Input) {
        self.lock().input(input);
    }

    fn draw(&mut self, display: &mut impl Display<Error = Infallible>) {
        self.lock().draw(display);
    }
}

struct LockedApp<'a>(MutexGuard<'a, Engine>);

impl Deref for LockedApp<'_> {
    type Target = App;

    fn deref(&self) -> &App {
        self.0.app()
    }
}

struct Keeper {
    engine: Weak<Mutex<Engine>>,
    tidy: fn(),
}

impl Keeper {
    /// Lets nothing else change the game until `call` is done.
    fn with_engine(&self, call: impl FnOnce(&mut Engine)) {
        // An engine that has panicked may hold half a move.
        if let Some(engine) = self.engine.upgrade()
            && let Ok(mut engine) = engine.lock()
        {
            call(&mut engine);
        }
    }

    /// Suspends the game, and gives `finish` the exit status.
    fn keep_then(&self, finish: impl FnOnce(i32)) {
        self.with_engine(|engine| {
            let kept = engine.suspend();
            (self.tidy)();
            finish(kept.inspect_err(output::complain).is_err().into());
        });
    }

    /// A stopped program may never be resumed, so the game is kept first.
    fn keep_and_stop(&self) {
        self.with_engine(|engine| {
            let kept = engine.keep();
            if can_be_resumed() {
                (self.tidy)();
                kept.inspect_err(output::complain).ok();
                raise(SIGSTOP).ok();
            }
        });
    }
}

impl Drop for Keeper {
    fn drop(&mut self) {
        self.keep_then(drop);
    }
}
