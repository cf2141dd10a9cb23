//! Sending a rectangle of pixels straight to the LCD, on either controller.
//!
//! The OS sets the window and DMA sends the pixels, as in published add-ins.

use crate::native::{self, Address, peek16, peek32, poke16, poke32};
use crate::os;

const LCD_PORT: Address = 0xB400_0000;
const LCD_PORT_PHYSICAL: Address = 0x1400_0000;
const IDENTITY_REGISTER: u32 = 0xDA;

/// On-chip RAM. DMA cannot use the add-in's own addresses, which are cached and remapped.
pub const STAGING: Address = 0xE500_7000;
const STAGING_SIZE: u32 = 8192;

const MODULE_STOP: Address = 0xA415_0030;
const DMA_STOPPED: u32 = 1 << 21;
const DMA_SOURCE: Address = 0xFE00_8020;
const DMA_DESTINATION: Address = 0xFE00_8024;
const DMA_BLOCK_COUNT: Address = 0xFE00_8028;
const DMA_CHANNEL: Address = 0xFE00_802C;
const DMA_OPERATION: Address = 0xFE00_8060;
const BLOCK_SIZE: u32 = 32;
/// Blocks of 32 bytes, from a rising address to a fixed one.
const CHANNEL_MODE: u32 = 0x0010_1400;
const ENABLE: u32 = 1;
const CHANNEL_DONE: u32 = 2;
const ADDRESS_ERROR: u32 = 4;
/// Far longer than a transfer takes. Where DMA is missing, the game goes on without its edges.
const MOST_POLLS: u32 = 100_000;

/// A rectangle of the panel, in pixels.
#[derive(Clone, Copy)]
pub struct Area {
    pub left: u32,
    pub top: u32,
    pub width: u32,
    pub height: u32,
}

impl Area {
    const fn bytes(self) -> u32 {
        self.width * self.height * 2
    }

    /// Makes this the part of the panel that the next pixels fill.
    pub fn select(self) {
        let (right, bottom) = (self.left + self.width - 1, self.top + self.height - 1);
        os::set_lcd_window(self.left, right, self.top, bottom);
    }
}

/// Whether [`Lcd::send`] can fill that area.
pub const fn can_send(area: Area) -> bool {
    area.bytes() <= STAGING_SIZE && area.bytes().is_multiple_of(BLOCK_SIZE)
}

pub struct Lcd {
    pixel_register: u32,
}

impl Lcd {
    /// Asks the controller which it is: calculators made since 2025 have another than the R61524.
    pub fn detect() -> Self {
        os::select_lcd_register(IDENTITY_REGISTER);
        // SAFETY: reading the port changes nothing.
        let answers = unsafe { [peek16(LCD_PORT), peek16(LCD_PORT)] };
        // The first answer should be a dummy, but a published add-in looks for 0x32 in it.
        let is_of_2025 = matches!(answers, [0x32, _] | [_, 0x32 | 0x52]);
        Self { pixel_register: if is_of_2025 { 0x2C } else { 0x202 } }
    }

    /// Sends the pixels at [`STAGING`], in reading order, and waits for the end: the OS must not
    /// find DMA running.
    ///
    /// # Safety
    /// [`can_send`] holds.
    pub unsafe fn send(&self, area: Area) {
        area.select();
        os::select_lcd_register(self.pixel_register);
        // SAFETY: the pixels fit the staging area, and the channel is free between OS calls.
        unsafe {
            poke32(MODULE_STOP, peek32(MODULE_STOP) & !DMA_STOPPED);
            stop_dma();
            poke32(DMA_SOURCE, STAGING);
            poke32(DMA_DESTINATION, LCD_PORT_PHYSICAL);
            poke32(DMA_BLOCK_COUNT, area.bytes() / BLOCK_SIZE);
            poke32(DMA_CHANNEL, CHANNEL_MODE);
            poke16(DMA_OPERATION, ENABLE);
            poke32(DMA_CHANNEL, CHANNEL_MODE | ENABLE);
            for _ in 0..MOST_POLLS {
                let done = peek32(DMA_CHANNEL) & CHANNEL_DONE != 0;
                if done || peek16(DMA_OPERATION) & ADDRESS_ERROR != 0 {
                    break;
                }
            }
            stop_dma();
        }
    }
}

fn stop_dma() {
    native::synchronise();
    // SAFETY: no transfer but ours can be running, since the OS waits for its own.
    unsafe {
        poke32(DMA_CHANNEL, peek32(DMA_CHANNEL) & !ENABLE);
        // An error flag is cleared only by writing 0 after it has been read.
        peek16(DMA_OPERATION);
        poke16(DMA_OPERATION, 0);
    }
}
