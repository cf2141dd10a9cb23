//! Plays in a terminal, and leaves it as it was however the program ends.

mod keyboard;
mod screen;

use std::io::{self, IsTerminal, Write};
use std::panic;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use caldoria_core::{Input, Machine};
use crossterm::event::{
    self, DisableFocusChange, DisableMouseCapture, EnableFocusChange, EnableMouseCapture, Event,
    KeyCode, KeyEvent, KeyModifiers, KeyboardEnhancementFlags, MouseButton, MouseEvent,
    MouseEventKind, PopKeyboardEnhancementFlags, PushKeyboardEnhancementFlags,
};
use crossterm::style::ResetColor;
use crossterm::terminal::{
    self, DisableLineWrap, EnableLineWrap, EnterAlternateScreen, LeaveAlternateScreen,
};
use crossterm::{cursor, execute};

use crate::engine::Engine;
use crate::live::{Live, Stroke};
use keyboard::Keyboard;
use screen::Screen;

/// The terminal is set up for the game. Changed and read only under standard output's lock.
static IS_TAKEN: AtomicBool = AtomicBool::new(false);

pub fn run(engine: Engine, machine: Machine) -> Result<()> {
    ensure!(
        io::stdin().is_terminal() && io::stdout().is_terminal(),
        "--terminal needs a terminal as its input and output (--script needs none)"
    );
    let live = Live::new(engine, Screen::new(), machine, restore)?;
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        restore();
        report(panic);
    }));
    let mut terminal = Terminal { live, keyboard: Keyboard::default() };
    let played = take().and_then(|()| terminal.play()).context("cannot use the terminal");
    restore();
    terminal.live.finish(played)
}

fn take() -> io::Result<()> {
    let mut out = io::stdout().lock();
    IS_TAKEN.store(true, Ordering::Relaxed);
    terminal::enable_raw_mode()?;
    execute!(out, EnterAlternateScreen, DisableLineWrap, EnableMouseCapture, EnableFocusChange)?;
    // A terminal that cannot report releases ignores this.
    let releases = KeyboardEnhancementFlags::DISAMBIGUATE_ESCAPE_CODES
        | KeyboardEnhancementFlags::REPORT_EVENT_TYPES;
    execute!(out, PushKeyboardEnhancementFlags(releases))
}

fn restore() {
    let mut out = io::stdout().lock();
    if IS_TAKEN.swap(false, Ordering::Relaxed) {
        // These fail only if the terminal has gone.
        execute!(out, PopKeyboardEnhancementFlags, DisableFocusChange).ok();
        execute!(out, DisableMouseCapture, ResetColor, EnableLineWrap).ok();
        execute!(out, LeaveAlternateScreen, cursor::Show).ok();
        terminal::disable_raw_mode().ok();
    }
}

struct Terminal {
    live: Live<Screen>,
    keyboard: Keyboard,
}

impl Terminal {
    fn play(&mut self) -> io::Result<()> {
        self.live.display.resize(terminal::size()?);
        let mut batch = None;
        while !self.live.is_finished() {
            if !self.live.display.fits() {
                self.live.pause();
            }
            self.show()?;
            if self.live.patience().map_or(Ok(true), event::poll)? {
                let event = event::read()?;
                // Keys that came together share a time, however long each takes to play.
                let arrived = batch.unwrap_or_else(Instant::now);
                batch = event::poll(Duration::ZERO)?.then_some(arrived);
                match event {
                    Event::Key(key) if is_control(key, 'c') => break,
                    event => self.handle(event, arrived)?,
                }
            }
            self.live.work();
        }
        Ok(())
    }

    fn show(&mut self) -> io::Result<()> {
        let frame = screen::Frame::of(&self.live.engine());
        let changes = self.live.display.changes(&frame)?;
        let mut out = io::stdout().lock();
        if IS_TAKEN.load(Ordering::Relaxed) {
            out.write_all(&changes)?;
        }
        out.flush()
    }

    fn handle(&mut self, event: Event, arrived: Instant) -> io::Result<()> {
        match event {
            Event::Resize(columns, rows) => self.live.display.resize((columns, rows)),
            Event::Key(key) if is_control(key, 'l') => self.live.display.resize(terminal::size()?),
            Event::FocusLost => self.live.pause(),
            // Nobody should play blind.
            _ if !self.live.display.fits() => {}
            Event::Key(key) => self.strike(key, arrived),
            Event::Mouse(mouse) => self.point(mouse),
            _ => {}
        }
        Ok(())
    }

    fn strike(&mut self, event: KeyEvent, arrived: Instant) {
        let Some(stroke) = self.keyboard.read(event, arrived) else { return };
        self.live.strike(stroke);
        if let Stroke::Press(key) = stroke
            && !self.keyboard.will_release(key)
        {
            self.live.strike(Stroke::Release(key));
        }
    }

    fn point(&mut self, mouse: MouseEvent) {
        let Some((column, row)) = screen::cell_at(mouse.column, mouse.row) else { return };
        match mouse.kind {
            MouseEventKind::Down(MouseButton::Left) => {
                self.live.point(Input::Click { column, row })
            }
            MouseEventKind::Down(MouseButton::Right) => {
                self.live.point(Input::Inspect { column, row })
            }
            MouseEventKind::ScrollUp => self.live.scroll(true),
            MouseEventKind::ScrollDown => self.live.scroll(false),
            _ => {}
        }
    }
}

fn is_control(key: KeyEvent, letter: char) -> bool {
    (key.code, key.modifiers) == (KeyCode::Char(letter), KeyModifiers::CONTROL)
}
