//! Shares the engine with whatever may end the program, so that each can keep the game first.

use std::cell::OnceCell;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};
use std::{io, process, thread};

use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
use signal_hook::iterator::Signals;

use crate::engine::Engine;
use crate::output;

thread_local! {
    /// When the display dies, as at a logout, Xlib calls `exit` from inside SDL. That unwinds
    /// nothing, but it does drop the thread's locals.
    static AT_EXIT: OnceCell<Keeper> = const { OnceCell::new() };
}

pub struct SharedEngine(Arc<Mutex<Engine>>);

impl SharedEngine {
    /// While this value lives, a signal or a lost display suspends the game.
    pub fn new(engine: Engine, tidy: fn()) -> io::Result<Self> {
        let shared = Arc::new(Mutex::new(engine));
        AT_EXIT.with(|keeper| keeper.set(Keeper { engine: Arc::downgrade(&shared), tidy }).ok());
        let mut signals = Signals::new([SIGINT, SIGTERM, SIGHUP, SIGQUIT])?;
        let keeper = Keeper { engine: Arc::downgrade(&shared), tidy };
        thread::spawn(move || {
            signals.forever().next();
            keeper.keep_then(|status| process::exit(status));
        });
        Ok(Self(shared))
    }

    /// Never call SDL while holding the lock: it may be in that call that the display dies.
    pub fn lock(&self) -> MutexGuard<'_, Engine> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

struct Keeper {
    engine: Weak<Mutex<Engine>>,
    tidy: fn(),
}

impl Keeper {
    /// Suspends the game, and lets nothing change it until `finish` has had the exit status.
    fn keep_then(&self, finish: impl FnOnce(i32)) {
        let Some(engine) = self.engine.upgrade() else { return };
        // An engine that has panicked may hold half a move.
        let Ok(mut engine) = engine.lock() else { return };
        let kept = engine.suspend();
        (self.tidy)();
        finish(kept.inspect_err(output::complain).is_err().into());
    }
}

impl Drop for Keeper {
    fn drop(&mut self) {
        self.keep_then(drop);
    }
}
