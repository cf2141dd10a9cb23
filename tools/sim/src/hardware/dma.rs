//! DMA channel 0, as far as it serves to feed the LCD.
//!
//! A transfer reads its source only when it is seen to end, so an add-in that reuses the buffer
//! without waiting gets a wrong picture every time, rather than now and then.

use super::lcd::Lcd;
use super::memory::{Memory, ON_CHIP};
use crate::fault::{Cause, Checked, require};

const MODULE_STOP: u32 = 0xA415_0030;
const SOURCE: u32 = 0xFE00_8020;
const DESTINATION: u32 = 0xFE00_8024;
const COUNT: u32 = 0xFE00_8028;
const CONTROL: u32 = 0xFE00_802C;
const OPERATION: u32 = 0xFE00_8060;

const CLOCK_STOPPED: u32 = 1 << 21;
const ENABLED: u32 = 1;
const ENDED: u32 = 2;
/// 32-byte blocks, from a rising source to a fixed destination, without waiting for requests.
const TO_LCD_MODE: u32 = 0x0010_1400;
const BLOCK: u32 = 32;
const LCD_PHYSICAL: u32 = 0x1400_0000;
const RAM_PHYSICAL: std::ops::Range<u32> = 0x0C00_0000..0x0C80_0000;

#[derive(Default)]
pub struct Dma {
    module_stop: u32,
    source: u32,
    destination: u32,
    count: u32,
    control: u32,
    operation: u32,
    /// Whether the add-in has already seen the current transfer unfinished.
    polled: bool,
}

impl Dma {
    /// As the OS leaves it after sending a picture.
    pub fn new() -> Self {
        Self { module_stop: CLOCK_STOPPED, control: TO_LCD_MODE | ENDED, ..Self::default() }
    }

    pub fn register(&mut self, address: u32, size: usize) -> Option<&mut u32> {
        Some(match (address, size) {
            (MODULE_STOP, 4) => &mut self.module_stop,
            (SOURCE, 4) => &mut self.source,
            (DESTINATION, 4) => &mut self.destination,
            (COUNT, 4) => &mut self.count,
            (CONTROL, 4) => &mut self.control,
            (OPERATION, 2) => &mut self.operation,
            _ => return None,
        })
    }

    fn is_busy(&self) -> bool {
        self.control & (ENABLED | ENDED) == ENABLED && self.operation & ENABLED != 0
    }

    pub fn require_idle(&self) -> Checked<()> {
        require(!self.is_busy(), Cause::Dma("the transfer has not been seen to finish"))
    }

    /// Lets the transfer progress, as the register at `address` is about to be read.
    pub fn poll(&mut self, address: u32, memory: &mut Memory, lcd: &mut Lcd) -> Checked<()> {
        if address != CONTROL || !self.is_busy() {
            return Ok(());
        }
        self.polled = !self.polled;
        if self.polled { Ok(()) } else { self.transfer(memory, lcd) }
    }

    fn transfer(&mut self, memory: &mut Memory, lcd: &mut Lcd) -> Checked<()> {
        let rules = [
            (self.module_stop & CLOCK_STOPPED == 0, "its clock is stopped"),
            (self.control == TO_LCD_MODE | ENABLED, "the mode is not that for the LCD"),
            (self.destination == LCD_PHYSICAL, "the destination is not the LCD"),
            (self.source.is_multiple_of(BLOCK), "the source is not aligned to 32 bytes"),
            (self.count != 0, "a count of 0 means 16 million blocks"),
        ];
        rules.into_iter().try_for_each(|(holds, rule)| require(holds, Cause::Dma(rule)))?;

        // The controller knows nothing of the MMU, so static RAM's usual address means nothing.
        let address = match self.source {
            source if RAM_PHYSICAL.contains(&source) => Some(source | 0xA000_0000),
            source => ON_CHIP[1..].iter().any(|ram| ram.contains(&source)).then_some(source),
        };
        let bytes = address
            .and_then(|address| memory.ram(address, self.count as usize * BLOCK as usize))
            .ok_or(Cause::Dma("the source is not within X RAM, Y RAM or physical RAM"))?;
        bytes.as_chunks().0.iter().try_for_each(|&pixel| lcd.write(u16::from_be_bytes(pixel)))?;
        self.source += self.count * BLOCK;
        self.count = 0;
        self.control |= ENDED;
        Ok(())
    }
}
