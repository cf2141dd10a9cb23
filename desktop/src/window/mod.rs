//! Plays in a window, which sleeps until something happens.

mod calculator;
mod icon;
mod keyboard;
mod shared;
mod view;

use std::time::{Duration, Instant};

use anyhow::{Context, Error, Result};
use caldoria_core::{Activity, Input, Machine};
use caldoria_script::{DesktopKey, KeyName};
use sdl2::event::{Event, EventType, WindowEvent};
use sdl2::mouse::MouseButton;
use sdl2::{EventPump, Sdl, VideoSubsystem, hint};

use crate::canvas::Canvas;
use crate::engine::{Engine, RELOAD_KEY};
use crate::{keys, output};
use keyboard::Keyboard;
use shared::SharedEngine;
use view::View;

const TICKS_PER_SECOND: u128 = 128;
/// How long work may run before its progress is shown.
const FRAME: Duration = Duration::from_millis(16);

pub fn run(engine: Engine, machine: Machine) -> Result<()> {
    // The shared engine handles signals, even when SDL is stuck or its display is gone.
    hint::set("SDL_NO_SIGNAL_HANDLERS", "1");
    let sdl = sdl2::init().map_err(Error::msg)?;
    let video = connect(&sdl).context("cannot open a window (--script and atlas need none)")?;
    let mut events = sdl.event_pump().map_err(Error::msg)?;
    for unused in [EventType::MouseMotion, EventType::DropFile, EventType::DropText] {
        events.disable_event(unused);
    }
    let engine = SharedEngine::new(engine)?;
    let view = View::open(&video).context("cannot open a window")?;
    if machine == Machine::Calculator {
        output::print(calculator::HELP)?;
    }

    let (panel, keyboard, clock) = (Canvas::panel(), Keyboard::default(), Clock::start());
    let mut window = Window { engine, panel, machine, video, events, view, keyboard, clock };
    let played = window.play();
    // Whatever closed the window, even a failure to draw, the game is kept.
    window.pass_time();
    window.engine.lock().suspend().and(played)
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
    engine: SharedEngine,
    panel: Canvas,
    machine: Machine,
    video: VideoSubsystem,
    events: EventPump,
    view: View,
    keyboard: Keyboard,
    clock: Clock,
}

impl Window {
    fn play(&mut self) -> Result<()> {
        loop {
            self.follow_typing();
            self.engine.lock().draw(&mut self.panel);
            self.view.show(&mut self.panel, &self.events)?;
            let mut batch = Vec::new();
            let activity = self.engine.lock().app().activity();
            match activity {
                Activity::Finished => return Ok(()),
                Activity::Working => self.work_for_a_frame(),
                Activity::Waiting => batch.push(self.events.wait_event()),
            }
            batch.extend(self.events.poll_iter());
            for event in keyboard::without_stale_repeats(&batch) {
                match event {
                    Event::Quit { .. } => return Ok(()),
                    event => self.handle(event),
                }
            }
        }
    }

    fn work_for_a_frame(&mut self) {
        let (mut engine, start) = (self.engine.lock(), Instant::now());
        while engine.app().activity() == Activity::Working && start.elapsed() < FRAME {
            engine.input(Input::Work);
        }
    }

    fn handle(&mut self, event: &Event) {
        match *event {
            Event::Window {
                win_event: WindowEvent::Exposed | WindowEvent::SizeChanged(..),
                ..
            } => {
                self.view.invalidate();
            }
            Event::MouseButtonDown { mouse_btn: MouseButton::Left, x, y, .. } => {
                if let (Some((column, row)), Machine::Desktop) =
                    (self.view.cell_at(x, y), self.machine)
                {
                    self.send(Input::Click { column, row });
                }
            }
            _ => {
                let keys = self.keyboard.read(event, self.engine.lock().app().is_typing());
                keys.into_iter().for_each(|key| self.press(key));
            }
        }
    }

    fn press(&mut self, key: DesktopKey) {
        let key = match self.machine {
            Machine::Desktop => Some(KeyName::Desktop(key)),
            _ if key == DesktopKey::Function(RELOAD_KEY) => Some(KeyName::Desktop(key)),
            Machine::Calculator => calculator::key_for(key).map(KeyName::Calculator),
        };
        if let Some(key) = key {
            self.send(keys::input(key));
        }
    }

    fn send(&mut self, input: Input) {
        self.pass_time();
        self.engine.lock().input(input);
        // Short work ends before the next key, so that typing ahead loses nothing.
        self.work_for_a_frame();
    }

    fn pass_time(&mut self) {
        self.engine.lock().input(Input::Elapsed(self.clock.take_ticks()));
    }

    /// Text input is on only while the game asks for text: an input method would eat commands.
    fn follow_typing(&mut self) {
        self.keyboard.gets_text = self.engine.lock().app().is_typing();
        let text_input = self.video.text_input();
        match (self.keyboard.gets_text, text_input.is_active()) {
            (true, false) => text_input.start(),
            (false, true) => text_input.stop(),
            _ => {}
        }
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
