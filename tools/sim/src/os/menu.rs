//! Leaving the add-in and coming back: the main menu, and switching off.

use caldoria_keys::CalcKey::{Ac, Digit, Exe, Menu};

use super::display::WHITE;
use super::{Arguments, Os, Reply, calls};
use crate::State;
use crate::fault::Checked;
use crate::hardware::{HEIGHT, Key, ON_CHIP, WIDTH};

const ICON_BLUE: u16 = 0x4C9F;

calls! {
    0x1839 PowerOff => power_off,
    0x1E6E SetQuitHandler => set_quit_handler,
    0x0029 GlibAddinAplExecutionCheck => |_, _| Ok(Reply::Nothing),
}

/// How the add-in left the panel.
pub struct Absence {
    pixels: Vec<u16>,
    full_colour: bool,
}

impl Os {
    /// Takes a press of `key`, wherever the user is.
    pub fn press(&mut self, key: &'static Key) {
        match (self.state, key.name) {
            (State::Running, _) => {
                self.bus.scanner.set(key, true);
                self.keys.enqueue(key);
                self.keys.hold(key, self.clock.ticks);
            }
            (State::MainMenu, Menu | Exe) | (State::Off, Ac) => self.state = State::Running,
            (State::MainMenu, Digit(_)) => self.state = State::Quit,
            _ => {}
        }
    }

    pub fn release(&mut self, key: &'static Key) {
        self.bus.scanner.set(key, false);
        self.keys.let_go(key);
    }

    /// Shows a picture of a main menu: a grid of blank icons.
    pub(super) fn open_menu(&mut self) -> Reply {
        self.leave(State::MainMenu, WHITE);
        for (x, y) in (0..12).map(|icon| (12 + icon % 4 * 96, 28 + icon / 4 * 64)) {
            self.paint(x..x + 84, y..y + 56, ICON_BLUE);
        }
        Reply::Blocked
    }

    pub(super) fn switch_off(&mut self) -> Reply {
        self.leave(State::Off, 0);
        Reply::Blocked
    }

    fn leave(&mut self, state: State, ground: u16) {
        let lcd = &mut self.bus.lcd;
        self.absence = Some(Absence { pixels: lcd.pixels.clone(), full_colour: lcd.full_colour });
        lcd.full_colour = true;
        self.paint(0..WIDTH, 0..HEIGHT, ground);
        self.state = state;
    }

    /// If the user has just come back, restores as much as the OS would and says so.
    pub(super) fn take_return(&mut self) -> bool {
        let Some(Absence { pixels, full_colour }) = self.absence.take() else { return false };
        (self.bus.lcd.pixels, self.bus.lcd.full_colour) = (pixels, full_colour);
        if self.harsh {
            self.paint_frame(WHITE);
            self.reset_display();
            // The calculator can be switched off from the menu too.
            ON_CHIP.into_iter().for_each(|ram| self.bus.spoil(ram.start, ram.len()));
        }
        true
    }
}

fn power_off(os: &mut Os, _: Arguments) -> Checked<Reply> {
    Ok(if os.take_return() { Reply::Nothing } else { os.switch_off() })
}

fn set_quit_handler(os: &mut Os, arguments: Arguments) -> Checked<Reply> {
    os.quit_handler = Some(arguments.registers[0]).filter(|&handler| handler != 0);
    Ok(Reply::Nothing)
}
