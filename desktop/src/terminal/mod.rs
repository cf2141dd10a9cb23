//! Plays in a terminal, and leaves it as it was however the program ends or stops.

mod decoder;
mod keyboard;
mod listener;
mod plain;
mod screen;
mod style;
mod tty;

use std::io::{self, IsTerminal};
use std::ops::ControlFlow::{self, Break, Continue};
use std::panic;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use caldoria_core::{Input, Key, Machine};
use caldoria_shell::{Engine as _, Stroke};
use rustix::io::Errno;
use rustix::process::{Signal, kill_current_process_group};
use terminput::{Event, KeyEvent, MouseButton, MouseEvent, MouseEventKind, ScrollDirection};

use crate::engine::Engine;
use crate::live::{self, Live};
use decoder::{Decoder, Report};
use keyboard::Keyboard;
use listener::News;
use screen::{Frame, Screen};
use style::Style;

pub fn run(engine: Engine, machine: Machine) -> Result<()> {
    ensure!(
        io::stdin().is_terminal() && io::stdout().is_terminal(),
        "--terminal needs a terminal as its input and output (--script needs none)"
    );
    let screen = Screen::new(Style::from_environment()?);
    let live = live::start(engine, screen, machine, tty::give_back)?;
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        tty::give_back();
        report(panic);
    }));
    let (decoder, keyboard) = Default::default();
    let mut terminal = Terminal { live, decoder, keyboard, was_typing: None, screen_at_key: None };
    let played = match terminal.play() {
        // The terminal was closed as we wrote to it.
        Err(error) if Errno::from_io_error(&error) == Some(Errno::IO) => Ok(()),
        played => played.context("cannot use the terminal"),
    };
    // First, since a terminal that has stopped reading could hold us for ever.
    terminal.keep();
    tty::give_back();
    live::finish(&mut terminal.live, played)
}

struct Terminal {
    live: Live<Screen>,
    decoder: Decoder,
    keyboard: Keyboard,
    /// Whether the terminal was last asked for text rather than keys, if it has been asked.
    was_typing: Option<bool>,
    /// The screen that had the last key.
    screen_at_key: Option<&'static str>,
}

impl Terminal {
    fn play(&mut self) -> io::Result<()> {
        self.take()?;
        let news = listener::listen()?;
        // A resize may have come before anything listened for it.
        self.live.display.resize(tty::size());
        if !self.live.display.style.is_ascii {
            tty::write(style::PROBE)?;
        }
        while !self.live.is_finished() {
            if !self.live.display.fits() {
                self.live.pause();
            }
            self.show()?;
            let doubt = self.keyboard.deadline();
            let limits = [self.live.patience(), doubt.map(|it| it - Instant::now())];
            match news.recv_timeout(limits.into_iter().flatten().min().unwrap_or(Duration::MAX)) {
                Ok(News::Closed) => break,
                Ok(News::Resized) => self.live.display.resize(tty::size()),
                Ok(News::Resumed) => {
                    self.live.pause();
                    self.take()?;
                }
                Ok(News::Burst(bytes, arrived)) => {
                    let mut reports = self.decoder.read(&bytes, arrived).into_iter();
                    if reports.try_for_each(|report| self.handle(report, arrived)).is_break() {
                        break;
                    }
                }
                Err(_) if doubt.is_some_and(|end| end <= Instant::now()) => self.settle(),
                Err(_) => {}
            }
            self.live.work();
        }
        Ok(())
    }

    fn take(&mut self) -> io::Result<()> {
        tty::take()?;
        self.was_typing = None;
        self.live.display.resize(tty::size());
        Ok(())
    }

    fn show(&mut self) -> io::Result<()> {
        let is_typing = self.live.engine.app().is_typing();
        let is_news = self.was_typing.replace(is_typing) != Some(is_typing);
        if is_news {
            tty::ask_for_keys(is_typing)?;
        }
        let frame = Frame::of(&self.live.engine.app());
        // Some terminals take that request for an order to move the cursor.
        tty::write(&self.live.display.changes(&frame, is_news))
    }

    fn handle(&mut self, report: Report, arrived: Instant) -> ControlFlow<()> {
        let event = match report {
            Report::Event(event) => event,
            Report::Column(..=style::COLUMN_AFTER_PROBE) => return Continue(()),
            Report::Column(_) => {
                self.live.display.style.is_ascii = true;
                self.live.display.resize(tty::size());
                return Continue(());
            }
        };
        let key = if let Event::Key(key) = event { Some(key) } else { None };
        let letter = key.and_then(keyboard::control_letter);
        if key.is_none() || letter.is_some_and(|it| "czl".contains(it)) {
            self.settle();
        }
        match (event, letter) {
            (_, Some('c')) => return Break(()),
            (_, Some('z')) => self.stop(),
            (_, Some('l')) => self.live.display.resize(tty::size()),
            (Event::FocusLost, _) => self.live.pause(),
            // Nobody should play blind.
            _ if !self.live.display.fits() => {}
            (Event::Key(key), _) => self.read_key(key, arrived),
            (Event::Mouse(mouse), _) => self.point(mouse),
            (Event::Paste(text), _) => self.live.paste(&text),
            _ => {}
        }
        Continue(())
    }

    /// A failure is reported by the next try, which is made with the terminal given back.
    fn keep(&mut self) {
        self.live.report_time();
        self.live.engine.lock().keep().ok();
    }

    /// Does what the terminal would for Ctrl+Z: it stops the whole job, such as `cargo run` and us.
    fn stop(&mut self) {
        self.live.pause();
        self.keep();
        if live::can_be_resumed() {
            tty::give_back();
            kill_current_process_group(Signal::TSTP).ok();
        }
    }

    fn read_key(&mut self, event: KeyEvent, arrived: Instant) {
        let is_typing = self.live.engine.app().is_typing();
        let Some(key) = keyboard::key_of(event, is_typing) else { return };
        let screen = self.live.engine.app().screen_name();
        let is_same_screen = std::mem::replace(&mut self.screen_at_key, screen) == screen;
        // A step is the same whether pressed or repeated, and a real-time screen cannot wait.
        let is_step = is_same_screen && matches!(key, Key::Up | Key::Down | Key::Left | Key::Right);
        let can_wait = !is_step && !self.live.engine.is_ticking();
        let strokes = self.keyboard.read(key, event.kind, arrived, can_wait);
        self.strike(strokes);
    }

    fn settle(&mut self) {
        let strokes = self.keyboard.settle();
        self.strike(strokes);
    }

    fn strike(&mut self, strokes: Vec<Stroke>) {
        strokes.into_iter().for_each(|stroke| self.live.strike(stroke));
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
            MouseEventKind::Scroll(ScrollDirection::Up) => self.live.scroll(true),
            MouseEventKind::Scroll(ScrollDirection::Down) => self.live.scroll(false),
            _ => {}
        }
    }
}
