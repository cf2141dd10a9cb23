//! The window on SDL's dummy display, with a virtual gamepad. SDL can be started only once.

use caldoria_core::rules::Setup;
use caldoria_core::{Activity, Key, Launch};
use caldoria_disk::Disk;
use caldoria_shell::Stroke;
use sdl2::controller::{Axis, Button};
use sdl2::sys;

use super::*;

struct VirtualPad {
    index: i32,
    joystick: *mut sys::SDL_Joystick,
}

#[allow(unsafe_code, reason = "the sdl2 crate does not wrap virtual joysticks")]
impl VirtualPad {
    fn plug_in() -> Self {
        let kind = sys::SDL_JoystickType::SDL_JOYSTICK_TYPE_GAMECONTROLLER;
        // SAFETY: SDL is running, and checks the index.
        unsafe {
            let index = sys::SDL_JoystickAttachVirtual(kind, 6, 15, 0);
            Self { index, joystick: sys::SDL_JoystickOpen(index) }
        }
    }

    fn set(&self, button: Button, is_down: bool) {
        // SAFETY: the joystick is open.
        unsafe { sys::SDL_JoystickSetVirtualButton(self.joystick, button as i32, is_down.into()) };
    }

    fn tilt(&self, axis: Axis, value: i16) {
        // SAFETY: the joystick is open.
        unsafe { sys::SDL_JoystickSetVirtualAxis(self.joystick, axis as i32, value) };
    }

    fn unplug(self) {
        // SAFETY: SDL checks the index.
        unsafe { sys::SDL_JoystickDetachVirtual(self.index) };
    }
}

impl Window {
    fn catch_up(&mut self) {
        self.gamepads.poll();
        let events: Vec<_> = self.events.poll_iter().collect();
        events.iter().for_each(|event| self.handle(event));
        self.follow_typing();
    }

    fn tap(&mut self, pad: &VirtualPad, button: Button) {
        for is_down in [true, false] {
            pad.set(button, is_down);
            self.catch_up();
        }
    }

    fn screen(&self) -> &'static str {
        self.live.engine.app().screen_name().unwrap()
    }

    fn steps(&self) -> u32 {
        self.live.engine.lock().app().game().unwrap().0.tally.steps
    }
}

fn open(sdl: &Sdl) -> Window {
    let mut engine =
        Engine::start(Disk::temporary().unwrap(), None, None, Launch::new(Machine::Desktop, 0));
    engine.new_game(Setup::new(7));
    engine.finish_work();
    assert_eq!(engine.app().activity(), Activity::Waiting);
    let video = sdl.video().unwrap();
    Window {
        live: live::start(engine, Canvas::panel(), Machine::Desktop, || {}).unwrap(),
        machine: Machine::Desktop,
        events: sdl.event_pump().unwrap(),
        view: View::open(&video, Default::default(), WindowFile::in_folder(None)).unwrap(),
        video,
        keyboard: Keyboard::default(),
        gamepads: Gamepads::find(sdl),
        speaker: Speaker::new(sdl.clone()),
    }
}

#[test]
fn input_methods_are_kept_from_commands_and_a_gamepad_can_come_and_go() {
    hint::set_with_priority("SDL_VIDEODRIVER", "dummy", &hint::Hint::Override);
    hint::set_with_priority("SDL_AUDIODRIVER", "dummy", &hint::Hint::Override);
    hint::set("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1");
    let sdl = sdl2::init().unwrap();
    let mut window = open(&sdl);

    // SDL hands keys to an input method only while text input is on.
    let mut has_text_input = |key| {
        window.live.strike(Stroke::Press(key));
        window.catch_up();
        window.video.text_input().is_active()
    };
    let keys = [Key::Tab, Key::Escape, Key::Char('s'), Key::Enter];
    assert_eq!(keys.map(&mut has_text_input), [false, false, false, true]);
    assert_eq!([Key::Escape; 2].map(has_text_input), [false; 2]);

    for round in 0..2 {
        let pad = VirtualPad::plug_in();
        window.catch_up();
        window.tap(&pad, Button::Y);
        assert_eq!(window.screen(), "actions");
        window.tap(&pad, Button::A);
        assert_eq!(window.screen(), "inventory");
        window.tap(&pad, Button::B);
        if round == 0 {
            window.tap(&pad, Button::DPadRight);
        }
        pad.tilt(Axis::LeftY, i16::MIN);
        window.catch_up();
        assert_eq!(window.steps(), 2 + round);
        assert!(window.gamepads.patience(window.live.now()).is_some());
        pad.unplug();
        window.catch_up();
        assert_eq!(window.gamepads.patience(window.live.now()), None);
    }

    window.speaker.attend(None);
    assert_eq!(window.speaker.patience(), None);
    window.speaker.attend(Some(caldoria_core::content::tunes::START));
    assert!(window.speaker.patience().is_some(), "the tune should have opened the device");
}
