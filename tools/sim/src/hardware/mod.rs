//! The calculator's hardware as the CPU sees it: memory and devices on one bus.

mod caches;
mod dma;
mod keyboard;
mod lcd;
mod memory;
mod stacks;

use std::fmt;

pub use caches::LINE_BITS;
pub use keyboard::{KEYS, Key};
pub use lcd::{Controller, HEIGHT, WIDTH};
#[cfg(test)]
pub use memory::STATIC_RAM;
pub use memory::{ON_CHIP, PROBE_BUFFER, RAM_SIZE, ROM, STACK_RAM, VRAM};

use crate::fault::{Cause, Checked, require};
use crate::{AddIn, Options};

const LCD_PORT: u32 = 0xB400_0000;
const LCD_CONTROL_LINES: u32 = 0xA405_013C;
const KEYSC: u32 = 0xA44B_0000;
const KEYSC_END: u32 = KEYSC + 12;

pub struct Bus {
    pub memory: memory::Memory,
    pub caches: caches::Caches,
    pub stacks: stacks::Stacks,
    pub lcd: lcd::Lcd,
    pub dma: dma::Dma,
    pub scanner: keyboard::Scanner,
    /// Set when the add-in looks at the keys or the clock without waiting.
    pub polled: bool,
    /// The same for every run, so that a failure can be repeated.
    pub garbage: fastrand::Rng,
}

impl Bus {
    pub fn new(add_in: &AddIn, options: &Options) -> Self {
        let mut garbage = fastrand::Rng::with_seed(options.harsh.into());
        let memory = memory::Memory::new(&add_in.image, &mut garbage);
        Self {
            stacks: stacks::Stacks::new(add_in.probe_table(), &memory),
            memory,
            caches: caches::Caches::new(),
            lcd: lcd::Lcd::new(options.controller, options.harsh),
            dma: dma::Dma::new(),
            scanner: keyboard::Scanner::default(),
            polled: false,
            garbage,
        }
    }

    /// Reads `SIZE` bytes and extends their sign.
    #[inline(always)]
    pub fn load<const SIZE: usize>(&mut self, address: u32) -> Checked<u32> {
        self.caches.access(address);
        let value = match self.memory.read::<SIZE>(address) {
            Some(bytes) => {
                let mut word = [0; 4];
                word[4 - SIZE..].copy_from_slice(&bytes);
                u32::from_be_bytes(word)
            }
            None => self.load_device(address, SIZE)?,
        };
        let spare_bits = 32 - 8 * SIZE;
        Ok(((value << spare_bits) as i32 >> spare_bits) as u32)
    }

    /// Writes the low `SIZE` bytes of `value`.
    #[inline(always)]
    pub fn store<const SIZE: usize>(&mut self, address: u32, value: u32) -> Checked<()> {
        self.caches.access(address);
        let location = self.memory.locate(address);
        match self.memory.place::<SIZE>(address) {
            Some(place) => place.copy_from_slice(&value.to_be_bytes()[4 - SIZE..]),
            None => return self.store_device(address, SIZE, value),
        }
        if SIZE == 4 && location == self.stacks.rust_location {
            self.stacks.watch_rust(value)?;
        }
        Ok(())
    }

    #[cold]
    fn load_device(&mut self, address: u32, size: usize) -> Checked<u32> {
        require_aligned(address, size)?;
        Ok(match (address, size) {
            (LCD_PORT, 2) => self.idle_lcd()?.read()?.into(),
            (LCD_CONTROL_LINES, 1) => self.lcd.control_lines().into(),
            (KEYSC..KEYSC_END, 2) => {
                self.polled = true;
                self.scanner.words[(address - KEYSC) as usize / 2].into()
            }
            _ => {
                self.dma.poll(address, &mut self.memory, &mut self.lcd)?;
                *self.dma.register(address, size).ok_or(Cause::UnmappedRead { address, size })?
            }
        })
    }

    #[cold]
    fn store_device(&mut self, address: u32, size: usize, value: u32) -> Checked<()> {
        require_aligned(address, size)?;
        match (address, size) {
            (LCD_PORT, 2) => self.idle_lcd()?.store(value as u16),
            (LCD_CONTROL_LINES, 1) => self.idle_lcd()?.set_control_lines(value as u8),
            _ => {
                let was_idle = self.dma.require_idle();
                *self
                    .dma
                    .register(address, size)
                    .ok_or(Cause::UnmappedWrite { address, size })? = value;
                was_idle
            }
        }
    }

    fn idle_lcd(&mut self) -> Checked<&mut lcd::Lcd> {
        self.dma.require_idle()?;
        Ok(&mut self.lcd)
    }

    /// Fills some RAM with garbage, if that is RAM.
    pub fn spoil(&mut self, address: u32, length: usize) {
        self.garbage.fill(self.memory.ram(address, length).unwrap_or_default());
    }
}

fn require_aligned(address: u32, size: usize) -> Checked<()> {
    require((address as usize).is_multiple_of(size), Cause::Misaligned { address, size })
}

/// Displays an address as a link map does.
pub struct Address(pub u32);

impl fmt::Display for Address {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{:#010x}", self.0)
    }
}
