//! Shows the calculator in a window, with the PC's keyboard standing in for its keys.

use std::time::{Duration, Instant};

use caldoria_script::CalculatorKey::{self, *};
use caldoria_sim::{HEIGHT, Simulator, State, TICKS_PER_SECOND, WIDTH};
use sdl2::event::Event;
use sdl2::keyboard::{Keycode, Scancode};
use sdl2::pixels::PixelFormatEnum;

use crate::Outcome;

const TICK: Duration = Duration::from_nanos(1_000_000_000 / TICKS_PER_SECOND);
/// Long work is shown after every so many instructions.
const SLICE: u64 = 3_000_000;
/// An add-in that cannot keep up loses time, rather than falling ever further behind.
const MAX_BUSY_TICKS: u32 = 8;

/// Besides these, a digit is that digit and a letter is the key that bears it.
const KEY_MAP: &[(Keycode, CalculatorKey)] = &[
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
    let window = video.window(title(State::Running), 3 * width, 3 * height).resizable().build()?;
    let mut canvas = window.into_canvas().build()?;
    canvas.window_mut().set_minimum_size(width, height)?;
    canvas.set_logical_size(width, height)?;
    canvas.set_integer_scale(true)?;
    let textures = canvas.texture_creator();
    let mut texture = textures.create_texture_streaming(PixelFormatEnum::RGB565, width, height)?;
    let mut events = sdl.event_pump()?;
    video.text_input().stop();
    print_key_map();

    let mut last_tick = Instant::now();
    let mut shown = Vec::new();
    while simulator.state() != State::Quit {
        simulator.run_for(SLICE)?;
        let panel = simulator.panel();
        if panel != shown {
            let bytes: Vec<_> = panel.iter().flat_map(|pixel| pixel.to_ne_bytes()).collect();
            texture.update(None, &bytes, 2 * WIDTH)?;
            canvas.window_mut().set_title(title(simulator.state()))?;
            canvas.clear();
            canvas.copy(&texture, None, None)?;
            canvas.present();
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
    let (keycode, scancode, down, repeat) = match *event {
        Event::KeyDown { keycode, scancode, repeat, .. } => (keycode, scancode, true, repeat),
        Event::KeyUp { keycode, scancode, .. } => (keycode, scancode, false, false),
        _ => return Ok(()),
    };
    match calculator_key(keycode, scancode) {
        // A calculator repeats only its arrows.
        Some(key) if !repeat || matches!(key, Up | Down | Left | Right) => {
            Ok(simulator.set_key(key, down)?)
        }
        _ => Ok(()),
    }
}

fn calculator_key(keycode: Option<Keycode>, scancode: Option<Scancode>) -> Option<CalculatorKey> {
    // Digits go by position, as a French keyboard has them on shifted keys.
    let position = scancode.map_or("", Scancode::name);
    if let Ok(digit @ 0..=9) = position.trim_start_matches("Keypad ").parse() {
        return Some(Digit(digit));
    }
    let keycode = keycode?;
    let mapped = KEY_MAP.iter().find(|(known, _)| *known == keycode).map(|&(_, key)| key);
    mapped.or_else(|| CalculatorKey::bearing(keycode.name().parse().ok()?))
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
