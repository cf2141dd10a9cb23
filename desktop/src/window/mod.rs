//! Plays in a window, which sleeps until something happens.

mod devices;
mod gamepad;
mod icon;
mod keyboard;
mod speaker;
mod view;

use std::path::Path;

use anyhow::{Context, Error, Result};
use caldoria_core::{Input, Key, Keyboard as Keys, Machine, ShellFile};
use caldoria_shell::{Canvas, Engine as _, stand_ins};
use sdl2::event::{Event, EventType, WindowEvent};
use sdl2::keyboard::{Keycode, Mod};
use sdl2::mouse::MouseButton;
use sdl2::{EventPump, Sdl, VideoSubsystem, hint};

use crate::config::window::WindowFile;
use crate::engine::Engine;
use crate::live::{self, Live};
use crate::output;
use gamepad::Gamepads;
use keyboard::Keyboard;
use speaker::Speaker;
use view::View;

/// `config` is the folder in which the window's size is remembered.
pub fn run(mut engine: Engine, machine: Machine, config: Option<&Path>) -> Result<()> {
    // The shared engine handles signals, even when SDL is stuck or its display is gone.
    hint::set("SDL_NO_SIGNAL_HANDLERS", "1");
    let sdl = sdl2::init().map_err(Error::msg)?;
    let video = connect(&sdl).context("cannot open a window (--terminal needs none)")?;
    let mut events = sdl.event_pump().map_err(Error::msg)?;
    for unused in [EventType::MouseMotion, EventType::DropFile, EventType::DropText] {
        events.disable_event(unused);
    }
    let file = WindowFile::in_folder(config);
    let placement = file.read().inspect_err(|it| engine.report(ShellFile::Window, it));
    let live = live::start(engine, Canvas::panel(), machine, || {})?;
    let view =
        View::open(&video, placement.unwrap_or_default(), file).context("cannot open a window")?;
    if machine.keyboard == Keys::Calculator {
        output::print(stand_ins::CALCULATOR_HELP)?;
    }

    let keyboard = Keyboard::default();
    let gamepads =
        if machine.keyboard == Keys::Desktop { Gamepads::find(&sdl) } else { Gamepads::default() };
    let speaker = Speaker::new(sdl.clone());
    let mut window = Window { live, machine, video, events, view, keyboard, gamepads, speaker };
    let played = window.play();
    live::finish(&mut window.live, played)
}

fn connect(sdl: &Sdl) -> Result<VideoSubsystem> {
    let video = sdl.video().map_err(Error::msg).context("there is no display")?;
    // With no display, SDL falls back on drivers that show nothing, and we would wait for ever.
    let is_blind = ["offscreen", "dummy", "evdev"].contains(&video.current_video_driver());
    let was_chosen = hint::get("SDL_VIDEODRIVER").is_some_and(|driver| !driver.is_empty());
    anyhow::ensure!(was_chosen || !is_blind, "there is no display");
    video.enable_screen_saver();
    Ok(video)
}

struct Window {
    live: Live<Canvas>,
    machine: Machine,
    video: VideoSubsystem,
    events: EventPump,
    view: View,
    keyboard: Keyboard,
    gamepads: Gamepads,
    speaker: Speaker,
}

impl Window {
    fn play(&mut self) -> Result<()> {
        while !self.live.is_finished() {
            self.follow_typing();
            self.view.show(&mut self.live.display, &self.events)?;
            let tune = self.live.engine.lock().take_tune();
            self.speaker.attend(tune);
            for event in keyboard::without_stale_repeats(&self.gather()) {
                match event {
                    Event::Quit { .. } => return Ok(()),
                    event => self.handle(event),
                }
            }
            if self.gamepads.held.repeats(self.live.now()) {
                self.live.repeat();
            }
            self.live.work();
        }
        Ok(())
    }

    /// Sleeps until there are events, or work, a frame or a gamepad is due, or a timer ends.
    fn gather(&mut self) -> Vec<Event> {
        let limits = [
            self.live.patience(),
            self.gamepads.patience(self.live.now()),
            self.speaker.patience(),
            self.view.patience(),
        ];
        let first = match limits.into_iter().flatten().min() {
            Some(limit) => self.events.wait_event_timeout(limit.as_micros().div_ceil(1000) as u32),
            None => Some(self.events.wait_event()),
        };
        self.gamepads.poll();
        first.into_iter().chain(self.events.poll_iter()).collect()
    }

    fn handle(&mut self, event: &Event) {
        match *event {
            Event::Window { win_event: WindowEvent::Exposed, .. } => self.view.invalidate(),
            Event::Window { win_event: WindowEvent::SizeChanged(..), .. } => self.view.resized(),
            Event::Window {
                win_event: WindowEvent::FocusLost | WindowEvent::Minimized | WindowEvent::Hidden,
                ..
            } => self.live.pause(),
            Event::KeyDown { keycode: Some(key), keymod, repeat, .. }
                if self.is_for_full_screen(key, keymod) =>
            {
                if !repeat {
                    self.view.toggle_full_screen();
                }
            }
            Event::MouseButtonDown { mouse_btn, x, y, .. } => {
                match (mouse_btn, self.view.cell_at(x, y)) {
                    (MouseButton::Left, Some((column, row))) => {
                        self.live.point(Input::Click { column, row });
                    }
                    (MouseButton::Right, Some((column, row))) => {
                        self.live.point(Input::Inspect { column, row });
                    }
                    _ => {}
                }
            }
            Event::MouseWheel { y, .. } if y != 0 => self.live.scroll(y > 0),
            _ if keyboard::is_paste(event) => self.paste(),
            _ => {
                let pressed = self.gamepads.read(event, self.live.now());
                if let Some(button) = self.gamepads.held.take_released() {
                    self.live.release(Input::Pad(button));
                }
                if let Some(button) = pressed {
                    self.live.point(Input::Pad(button));
                }
                let is_typing = self.live.engine.app().is_typing();
                for stroke in self.keyboard.read(event, is_typing) {
                    self.live.strike(stroke);
                }
            }
        }
    }

    /// The clipboard is read only for a field: its owner may be slow to answer.
    fn paste(&mut self) {
        if self.live.engine.app().is_typing() {
            self.live.paste(&self.video.clipboard().clipboard_text().unwrap_or_default());
        }
    }

    /// F11 gives way to any use that the game has for it.
    fn is_for_full_screen(&self, key: Keycode, modifiers: Mod) -> bool {
        match key {
            Keycode::F11 => {
                self.machine.keyboard == Keys::Desktop
                    && !self.live.engine.app().claims(Key::Function(11))
            }
            Keycode::RETURN | Keycode::KP_ENTER => {
                modifiers.intersects(Mod::LALTMOD | Mod::RALTMOD)
            }
            _ => false,
        }
    }

    /// Text input is on only while the game asks for text: an input method would eat commands.
    fn follow_typing(&mut self) {
        self.keyboard.gets_text = self.live.engine.app().is_typing();
        let text_input = self.video.text_input();
        match (self.keyboard.gets_text, text_input.is_active()) {
            (true, false) => text_input.start(),
            (false, true) => text_input.stop(),
            _ => {}
        }
    }
}

#[cfg(test)]
mod tests;
