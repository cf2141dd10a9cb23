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
mod edges;
mod keyboard;
mod lcd;
mod native;
mod notice;
mod os;
mod probe;
mod scanner;
mod screen;
mod storage;

use core::cell::RefCell;

use caldoria_core::{Activity, App, Host, Input, Launch, Machine};

use crate::assets::FlashAssets;
use crate::clock::Clock;
use crate::keyboard::{Event, Keyboard};
use crate::screen::Screen;
use crate::storage::FlashStorage;

struct Game(RefCell<App>);

// SAFETY: there is one thread, and the OS calls back only from inside calls that we make to it.
unsafe impl Sync for Game {}

static GAME: Game = Game(RefCell::new(App::new()));

/// Lends the game if it is idle. It is not while it runs, nor ever again after a panic, so the
/// OS's callbacks never see it half-way through a change.
#[inline(never)]
fn with_idle_game(has_screen: bool, action: impl FnOnce(&mut App, &mut Host)) {
    if let Ok(mut app) = GAME.0.try_borrow_mut() {
        action(&mut app, &mut Host::new(&mut FlashStorage::new(has_screen), &FlashAssets));
    }
}

/// Plays for ever: an add-in that returns cannot be reopened until another app has run.
#[unsafe(no_mangle)]
extern "C" fn play() -> ! {
    let mut screen = Screen::new();
    let mut keyboard = Keyboard::default();
    let mut clock = Clock::start();
    with_idle_game(true, |app, host| {
        app.start(host, Launch::new(Machine::Calculator, clock.last_reading()));
        work_and_draw(app, host, &mut screen, &mut keyboard, &mut clock);
    });
    os::install_quit_handler();

    // If the game moves by itself, the ticks until it next does.
    let mut due = None;
    loop {
        let (event, picture_kept) = match keyboard.watch(&clock, due) {
            Some(event) => (event, true),
            None => screen.show_during(|| keyboard.wait(|| keep_game(true))),
        };
        if cfg!(feature = "crash-test") {
            with_idle_game(true, |_, _| panic!("crash test"));
            continue;
        }
        with_idle_game(true, |app, host| {
            if !picture_kept {
                app.invalidate();
            }
            report(event, app, host, &mut clock);
            work_and_draw(app, host, &mut screen, &mut keyboard, &mut clock);
            due = if app.is_animating() { Some(0) } else { app.ticks_to_frame() };
            if let Event::Press(key) = event {
                keyboard.begin_watch(key, due.is_some());
            }
        });
        if keyboard.is_watching() {
            screen.show_changes();
        }
    }
}

fn report(event: Event, app: &mut App, host: &mut Host, clock: &mut Clock) {
    let input = match event {
        Event::Press(key) => {
            app.input(host, Input::Elapsed(clock.elapsed()));
            Input::Calc(key)
        }
        Event::Repeat => {
            app.input(host, Input::Elapsed(clock.elapsed()));
            Input::Repeat
        }
        Event::Release => Input::Release,
        Event::Due if app.is_animating() => Input::Work,
        Event::Due => Input::Elapsed(clock.elapsed()),
        Event::Nothing => return,
    };
    app.input(host, input);
}

/// Draws the game, after running to its end any long work that no key can stop, with its progress
/// on the panel.
fn work_and_draw(
    app: &mut App,
    host: &mut Host,
    screen: &mut Screen,
    keyboard: &mut Keyboard,
    clock: &mut Clock,
) {
    loop {
        if notice::was_shown() {
            app.invalidate();
            keyboard.forget_presses();
        }
        let Ok(()) = app.draw(host, screen);
        if app.activity() != Activity::Working || app.is_animating() {
            return;
        }
        screen.show_changes();
        app.input(host, Input::Elapsed(clock.elapsed()));
        app.input(host, Input::Work);
    }
}

/// The player has chosen another app in the main menu, and this one is about to be ended.
#[unsafe(no_mangle)]
extern "C" fn quit() {
    keep_game(false);
}

/// Switching off keeps RAM, but a change of batteries does not.
fn keep_game(has_screen: bool) {
    // There is no screen left on which to report a failure.
    with_idle_game(has_screen, |app, host| _ = app.suspend(host));
}
