//! The 396x224 panel, and the two controllers that fx-CG50s have behind their one port.

use std::ops::RangeInclusive;

use crate::fault::{Cause, Checked, require};

/// The panel's width in pixels.
pub const WIDTH: usize = 396;
/// The panel's height in pixels.
pub const HEIGHT: usize = 224;

const LAST_X: u16 = WIDTH as u16 - 1;
const LAST_Y: u16 = HEIGHT as u16 - 1;
const ID_REGISTER: u16 = 0xDA;
/// In the port that holds it, the line that is low while a register is being chosen.
const RS: u8 = 0x10;

/// Which LCD controller the calculator has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Controller {
    /// The Renesas R61524, in most calculators.
    #[default]
    R61524,
    /// The one fitted from 2025.
    #[value(name = "2025")]
    Of2025,
}

pub struct Lcd {
    pub pixels: Vec<u16>,
    /// Otherwise the panel shows only the top bit of each channel.
    pub full_colour: bool,
    pub bytes_sent: u64,
    /// Set when a pixel is sent that differs from the one that it replaces.
    pub has_changed: bool,
    /// Whether setting a window through the OS also moves the cursor to its corner.
    pub homes_cursor: bool,
    /// Whether the OS set the window. Published add-ins fill such a window only by DMA.
    pub window_from_os: bool,
    controller: Controller,
    harsh: bool,
    id: u16,
    control_lines: u8,
    /// Whether the last step in choosing a register still needs its `synco`.
    unsynchronised: bool,
    register: u16,
    /// Reads and writes since the register was chosen.
    accesses: usize,
    /// The window's first and last column, then its first and last row.
    window: [u16; 4],
    /// Relative to the window.
    cursor: (u16, u16),
}

impl Lcd {
    pub fn new(controller: Controller, harsh: bool) -> Self {
        Self {
            pixels: vec![0xFFFF; WIDTH * HEIGHT],
            full_colour: false,
            bytes_sent: 0,
            has_changed: false,
            homes_cursor: true,
            window_from_os: false,
            controller,
            harsh,
            id: match controller {
                Controller::R61524 => 0,
                Controller::Of2025 if harsh => 0x52,
                Controller::Of2025 => 0x32,
            },
            control_lines: RS,
            unsynchronised: false,
            register: 0,
            accesses: 0,
            window: [0, LAST_X, 0, LAST_Y],
            cursor: (0, 0),
        }
    }

    /// What an eye would see.
    pub fn visible(&self) -> Vec<u16> {
        let reduce = |pixel: u16| {
            let lit = |channel: &u16| pixel & channel > channel / 2;
            [0xF800, 0x07E0, 0x001F].into_iter().filter(lit).sum()
        };
        let show = |&pixel: &u16| if self.full_colour { pixel } else { reduce(pixel) };
        self.pixels.iter().map(show).collect()
    }

    pub fn control_lines(&self) -> u8 {
        self.control_lines
    }

    pub fn set_control_lines(&mut self, lines: u8) -> Checked<()> {
        self.require_synchronised()?;
        (self.control_lines, self.unsynchronised) = (lines, true);
        Ok(())
    }

    pub fn synchronise(&mut self) {
        self.unsynchronised = false;
    }

    fn require_synchronised(&self) -> Checked<()> {
        require(!self.unsynchronised, Cause::Lcd("no synco after a step in choosing a register"))
    }

    pub fn select(&mut self, register: u16) {
        (self.register, self.accesses) = (register, 0);
        self.control_lines |= RS;
        if (self.controller, register) == (Controller::Of2025, 0x2C) {
            self.cursor = (0, 0);
        }
    }

    pub fn set_window(&mut self, columns: RangeInclusive<u16>, rows: RangeInclusive<u16>) {
        self.window = [*columns.start(), *columns.end(), *rows.start(), *rows.end()];
        self.window_from_os = true;
        if self.homes_cursor {
            self.cursor = (0, 0);
        }
    }

    /// Leaves the controller in a state that no add-in should count on.
    pub fn scramble(&mut self) {
        (self.window, self.cursor, self.homes_cursor) = ([97, 211, 53, 149], (1, 1), false);
        self.select(0);
    }

    pub fn read(&mut self) -> Checked<u16> {
        self.require_synchronised()?;
        self.accesses += 1;
        let [left, right, top, bottom] = self.window;
        Ok(match (self.controller, self.register) {
            (_, ID_REGISTER) if self.accesses == 2 => self.id,
            (_, ID_REGISTER) => 0,
            (Controller::R61524, 0x210) => LAST_X.wrapping_sub(right),
            (Controller::R61524, 0x211) => LAST_X.wrapping_sub(left),
            (Controller::R61524, 0x212) => top,
            (Controller::R61524, 0x213) => bottom,
            (_, register) => return Err(Cause::LcdRegister(register).into()),
        })
    }

    /// A write by the CPU, rather than by DMA.
    pub fn store(&mut self, value: u16) -> Checked<()> {
        match self.register {
            _ if self.control_lines & RS == 0 => {}
            0x210..=0x213 | 0x2A | 0x2B => self.window_from_os = false,
            _ if self.takes_pixels() && self.harsh && self.window_from_os => {
                Err(Cause::Lcd("only DMA is known to fill a window that the OS has set"))?;
            }
            _ => {}
        }
        self.write(value)
    }

    pub fn write(&mut self, value: u16) -> Checked<()> {
        self.require_synchronised()?;
        self.bytes_sent += 2;
        if self.control_lines & RS == 0 {
            self.select(value);
            self.control_lines &= !RS;
            self.unsynchronised = true;
            return Ok(());
        }
        match (self.controller, self.register) {
            _ if self.takes_pixels() => self.write_pixel(value)?,
            (Controller::R61524, 0x200) => self.cursor.0 = value,
            (Controller::R61524, 0x201) => self.cursor.1 = value,
            // This controller counts columns from the right.
            (Controller::R61524, 0x210) => self.window[1] = LAST_X.wrapping_sub(value),
            (Controller::R61524, 0x211) => self.window[0] = LAST_X.wrapping_sub(value),
            (Controller::R61524, 0x212) => self.window[2] = value,
            (Controller::R61524, 0x213) => self.window[3] = value,
            // Two bounds, each as a high byte and then a low one.
            (Controller::Of2025, axis @ (0x2A | 0x2B)) if self.accesses < 4 => {
                let bound = &mut self.window[usize::from(axis - 0x2A) * 2 + self.accesses / 2];
                *bound = *bound << 8 | value & 0xFF;
            }
            (_, register) => return Err(Cause::LcdRegister(register).into()),
        }
        self.accesses += 1;
        Ok(())
    }

    fn takes_pixels(&self) -> bool {
        matches!(
            (self.controller, self.register),
            (Controller::R61524, 0x202) | (Controller::Of2025, 0x2C)
        )
    }

    fn write_pixel(&mut self, colour: u16) -> Checked<()> {
        let [left, right, top, bottom] = self.window;
        let (x, y) = (left.saturating_add(self.cursor.0), top.saturating_add(self.cursor.1));
        let fits = x <= right && right <= LAST_X && y <= bottom && bottom <= LAST_Y;
        require(fits, Cause::Lcd("a pixel outside the window, or a window outside the panel"))?;
        let pixel = &mut self.pixels[usize::from(y) * WIDTH + usize::from(x)];
        self.has_changed |= std::mem::replace(pixel, colour) != colour;
        self.cursor = match (x < right, y < bottom) {
            (true, _) => (self.cursor.0 + 1, self.cursor.1),
            (false, true) => (0, self.cursor.1 + 1),
            (false, false) => (0, 0),
        };
        Ok(())
    }
}
