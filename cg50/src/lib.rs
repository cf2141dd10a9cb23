//! The fx-CG50 add-in: drivers, and the loop that runs the game on them.
//!
//! This crate is compiled to WebAssembly, translated to C and compiled again for the SH-4 (see
//! docs/building.md). `native/` starts it, and calls the four functions exported here.

#![no_std]
#![allow(unsafe_code, reason = "drivers use raw addresses and call the OS")]
#![warn(clippy::undocumented_unsafe_blocks)]

mod assets;
mod clock;
mod crash;
mod keyboard;
mod lcd;
mod native;
mod os;
mod probe;
mod screen;
mod storage;

use core::cell::RefCell;

use caldoria_core::{Activity, App, Host, Input, Launch, Machine};

use crate::assets::FlashAssets;
use crate::clock::Clock;
use crate::keyboard::Keyboard;
use crate::screen::Screen;
use crate::storage::FlashStorage;

struct Game(RefCell<App>);

// SAFETY: there is one thread, and the OS calls back only from inside calls that we make to it.
unsafe impl Sync for Game {}

static GAME: Game = Game(RefCell::new(App::new()));

/// Lends the game if it is idle. It is not while it runs, nor ever again after a panic, so the
/// OS's callbacks never see it half-way through a change.
#[inline(never)]
fn with_idle_game(action: impl FnOnce(&mut App, &mut Host)) {
    if let Ok(mut app) = GAME.0.try_borrow_mut() {
        action(&mut app, &mut Host { storage: &mut FlashStorage::default(), assets: &FlashAssets });
    }
}

/// Plays for ever: an add-in that returns cannot be reopened until another app has run.
#[unsafe(no_mangle)]
extern "C" fn play() -> ! {
    let mut screen = Screen::new();
    let mut keyboard = Keyboard::default();
    let mut clock = Clock::start();
    with_idle_game(|app, host| {
        app.start(host, Launch::new(Machine::Calculator, clock.last_reading()));
        work_and_draw(app, host, &mut screen);
    });
    os::install_quit_handler();

    loop {
        let (key, picture_kept) = screen.show_during(|| keyboard.wait());
        if cfg!(feature = "crash-test") {
            with_idle_game(|_, _| panic!("crash test"));
            continue;
        }
        with_idle_game(|app, host| {
            if !picture_kept {
                app.invalidate();
            }
            if let Some(key) = key {
                app.input(host, Input::Elapsed(clock.elapsed()));
                app.input(host, Input::Calc(key));
            }
            work_and_draw(app, host, &mut screen);
        });
    }
}

/// Draws the game, after running any long work to its end with its progress on the panel.
fn work_and_draw(app: &mut App, host: &mut Host, screen: &mut Screen) {
    loop {
        let Ok(()) = app.draw(host, screen);
        if app.activity() != Activity::Working {
            return;
        }
        screen.show_changes();
        app.input(host, Input::Work);
    }
}

/// The player has chosen another app in the main menu, and this one is about to be ended.
#[unsafe(no_mangle)]
extern "C" fn quit() {
    // There is no screen left on which to report a failure.
    with_idle_game(|app, host| _ = app.suspend(host));
}
