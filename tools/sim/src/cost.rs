//! What a stretch of a run has used, and the time that a calculator would take for it.
//!
//! The time is a model. `docs/performance.md` gives the standing of each of its figures.

use std::ops::Sub;

const CYCLES_PER_MILLISECOND: f64 = 118_000.0;
const FLASH_FILL_MILLISECONDS: f64 = 0.0024;
const RAM_FILL_MILLISECONDS: f64 = 0.0004;
const UNCACHED_CYCLES: f64 = 13.5;
/// The whole panel takes 11 ms.
const LCD_BYTES_PER_MILLISECOND: f64 = 396.0 * 224.0 * 2.0 / 11.0;

/// Instructions and accesses are the add-in's own: the OS's are not simulated.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cost {
    pub instructions: u64,
    /// Cache lines, of code or data.
    pub flash_fills: u64,
    pub ram_fills: u64,
    /// Accesses to VRAM and to registers.
    pub uncached: u64,
    pub os_calls: u64,
    /// Sent by the add-in, and by the OS on its behalf.
    pub lcd_bytes: u64,
    pub file_calls: u64,
    /// Those of the file calls that read.
    pub file_reads: u64,
    /// Files that were made with more than one page of 4 KiB.
    pub large_files_created: u64,
    pub bytes_read: u64,
    pub bytes_written: u64,
}

impl Cost {
    /// At one cycle an instruction. File calls are left out, as no one has timed them.
    pub fn milliseconds(&self) -> f64 {
        (self.instructions as f64 + self.uncached as f64 * UNCACHED_CYCLES) / CYCLES_PER_MILLISECOND
            + self.ram_fills as f64 * RAM_FILL_MILLISECONDS
            + self.flash_milliseconds()
            + self.lcd_milliseconds()
    }

    /// The part spent waiting for flash.
    pub fn flash_milliseconds(&self) -> f64 {
        self.flash_fills as f64 * FLASH_FILL_MILLISECONDS
    }

    /// The part spent sending pixels.
    pub fn lcd_milliseconds(&self) -> f64 {
        self.lcd_bytes as f64 / LCD_BYTES_PER_MILLISECOND
    }
}

impl Sub for Cost {
    type Output = Self;

    fn sub(self, earlier: Self) -> Self {
        Self {
            instructions: self.instructions - earlier.instructions,
            flash_fills: self.flash_fills - earlier.flash_fills,
            ram_fills: self.ram_fills - earlier.ram_fills,
            uncached: self.uncached - earlier.uncached,
            os_calls: self.os_calls - earlier.os_calls,
            lcd_bytes: self.lcd_bytes - earlier.lcd_bytes,
            file_calls: self.file_calls - earlier.file_calls,
            file_reads: self.file_reads - earlier.file_reads,
            large_files_created: self.large_files_created - earlier.large_files_created,
            bytes_read: self.bytes_read - earlier.bytes_read,
            bytes_written: self.bytes_written - earlier.bytes_written,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_count_has_its_price() {
        let costs = [
            (Cost { lcd_bytes: 177_408, ..Cost::default() }, 11.0),
            (Cost { flash_fills: 2500, ..Cost::default() }, 6.0),
            (Cost { ram_fills: 2500, ..Cost::default() }, 1.0),
            (Cost { instructions: 236_000, ..Cost::default() }, 2.0),
            (Cost { uncached: 236_000, ..Cost::default() }, 27.0),
        ];
        for (cost, expected) in costs {
            assert!((cost.milliseconds() - expected).abs() < 1e-9, "{cost:?}");
        }
    }
}
