//! Shows the calculator in a window, with the PC's keyboard standing in for its keys.

use std::time::{Duration, Instant};

use caldoria_keys::CalcKey::{self, *};
use caldoria_sim::{HEIGHT, Simulator, State, TICKS_PER_SECOND, WIDTH};
use sdl2::EventPump;
use sdl2::event::Event;
use sdl2::keyboard::{Keycode, Scancode};
use sdl2::pixels::{Color, PixelFormatEnum};
use sdl2::rect::Rect;
use sdl2::surface::Surface;
use sdl2::video::Window;

use crate::Outcome;

const TICK: Duration = Duration::from_nanos(1_000_000_000 / TICKS_PER_SECOND);
/// Long work is shown after every so many instructions.
const SLICE: u64 = 3_000_000;
/// An add-in that cannot keep up loses time, rather than falling ever further behind.
const MAX_BUSY_TICKS: u32 = 8;

/// Besides these, a digit is that digit and a letter is the key that bears it.
const KEY_MAP: &[(Keycode, CalcKey)] = &[
    (Keycode::Up, Up),
    (Keycode::Down, Down),
    (Keycode::Left, Left),
    (Keycode::Right, Right),
    (Keycode::Return, Exe),
    (Keycode::KpEnter, Exe),
    (Keycode::Escape, Exit),
    (Keycode::Backspace, Del),
    (Keycode::Tab, Optn),
    (Keycode::Home, Menu),
    (Keycode::End, Ac),
    (Keycode::F1, Function(1)),
    (Keycode::F2, Function(2)),
    (Keycode::F3, Function(3)),
    (Keycode::F4, Function(4)),
    (Keycode::F5, Function(5)),
    (Keycode::F6, Function(6)),
    (Keycode::F7, Shift),
    (Keycode::F8, Alpha),
    (Keycode::F9, Vars),
    (Keycode::F10, Square),
    (Keycode::F11, Power),
    (Keycode::Space, Dot),
    (Keycode::Quote, Exp),
    (Keycode::Minus, Neg),
    (Keycode::KpPlus, Plus),
    (Keycode::KpMinus, Minus),
    (Keycode::KpMultiply, Times),
    (Keycode::KpDivide, Divide),
];

/// Runs the add-in until the window is closed or another app is started.
pub fn show(simulator: &mut Simulator) -> Outcome {
    let sdl = sdl2::init()?;
    let video = sdl.video().map_err(|error| format!("cannot open a window: {error}"))?;
    if video.current_video_driver() == "offscreen" {
        return Err("there is no display to open a window on; pass --script".into());
    }
    let (width, height) = (WIDTH as u32, HEIGHT as u32);
    let mut window = video.window("", 3 * width, 3 * height).resizable().build()?;
    window.set_minimum_size(width, height)?;
    let mut events = sdl.event_pump()?;
    video.text_input().stop();
    print_key_map();

    let mut last_tick = Instant::now();
    let mut shown = Vec::new();
    while simulator.state() != State::Quit {
        simulator.run_for(SLICE)?;
        let panel = simulator.panel();
        if panel != shown {
            window.set_title(title(simulator.state()))?;
            draw(&panel, &window, &events)?;
            shown = panel;
        }
        let event = match (simulator.is_idle(), simulator.needs_ticks()) {
            (false, _) => events.poll_event(),
            (true, true) => events.wait_event_timeout(TICK.as_millis() as u32),
            (true, false) => Some(events.wait_event()),
        };
        catch_up(simulator, &mut last_tick)?;
        match event {
            Some(Event::Quit { .. }) => break,
            Some(Event::Window { .. }) => shown.clear(),
            Some(event) => forward(&event, simulator)?,
            None => {}
        }
    }
    Ok(())
}

/// Draws the panel in the middle of the window, at the largest whole scale that fits.
///
/// The `sdl2` crate's renderer would need SDL 2.28, which Debian 12 lacks.
fn draw(panel: &[u16], window: &Window, events: &EventPump) -> Outcome {
    let (width, height) = (WIDTH as u32, HEIGHT as u32);
    let mut bytes: Vec<_> = panel.iter().flat_map(|pixel| pixel.to_ne_bytes()).collect();
    let picture =
        Surface::from_data(&mut bytes, width, height, 2 * width, PixelFormatEnum::RGB565)?;
    let mut surface = window.surface(events)?;
    let scale = (surface.width() / width).min(surface.height() / height).max(1);
    let place = Rect::from_center(surface.rect().center(), scale * width, scale * height);
    surface.fill_rect(None, Color::BLACK)?;
    picture.convert(&surface.pixel_format())?.blit_scaled(None, &mut surface, place)?;
    Ok(surface.finish()?)
}

/// Brings the calculator's clock level with the PC's.
fn catch_up(simulator: &mut Simulator, last_tick: &mut Instant) -> Outcome {
    let ticks = last_tick.elapsed().div_duration_f64(TICK) as u32;
    *last_tick += TICK * ticks;
    for _ in 0..if simulator.needs_ticks() { ticks.min(MAX_BUSY_TICKS) } else { ticks } {
        simulator.tick()?;
        simulator.run_for(SLICE / u64::from(MAX_BUSY_TICKS))?;
    }
    Ok(())
}

fn forward(event: &Event, simulator: &mut Simulator) -> Outcome {
    let (keycode, scancode, down) = match *event {
        // The simulated OS makes its own repeats.
        Event::KeyDown { keycode, scancode, repeat: false, .. } => (keycode, scancode, true),
        Event::KeyUp { keycode, scancode, .. } => (keycode, scancode, false),
        _ => return Ok(()),
    };
    match calculator_key(keycode, scancode) {
        Some(key) => Ok(simulator.set_key(key, down)?),
        None => Ok(()),
    }
}

fn calculator_key(keycode: Option<Keycode>, scancode: Option<Scancode>) -> Option<CalcKey> {
    // Digits go by position, as a French keyboard has them on shifted keys.
    let position = scancode.map_or("", Scancode::name);
    if let Ok(digit @ 0..=9) = position.trim_start_matches("Keypad ").parse() {
        return Some(Digit(digit));
    }
    let keycode = keycode?;
    let mapped = KEY_MAP.iter().find(|(known, _)| *known == keycode).map(|&(_, key)| key);
    mapped.or_else(|| CalcKey::bearing(keycode.name().parse().ok()?))
}

fn print_key_map() {
    println!("PC key = calculator key. Digits are digits; a letter is the key that bears it.");
    for row in KEY_MAP.chunks(4) {
        let cell =
            |(pc, key): &(Keycode, _)| format!("{:>14} = {:<7}", pc.name(), format!("{key}"));
        println!("{}", row.iter().map(cell).collect::<String>().trim_end());
    }
}

fn title(state: State) -> &'static str {
    match state {
        State::MainMenu => "Main menu: Home or Enter goes back, a digit starts another app",
        State::Off => "Switched off: End switches on",
        _ => "fx-CG50 simulator",
    }
}
