//! The CPU's two caches, as far as they decide how often it waits for flash or for RAM.

use super::memory::STATIC_RAM;

/// Each holds 32 KiB: 4 ways of 256 lines of 32 bytes.
const SETS: usize = 256;
const WAYS: usize = 4;
pub const LINE_BITS: u32 = 5;
/// From here up nothing is cached.
const UNCACHED: u32 = 0xA000_0000;
/// The top byte of on-chip RAM, which answers at once.
const ON_CHIP: u32 = 0xE5;

/// The numbers of the lines in each set, the one used last first.
#[derive(Clone)]
struct Cache([[u32; WAYS]; SETS]);

impl Cache {
    /// Makes a line the one used last, and says whether it had to be filled.
    #[inline(always)]
    fn misses(&mut self, address: u32) -> bool {
        let line = address >> LINE_BITS;
        let ways = &mut self.0[line as usize % SETS];
        let [a, b, c, d] = *ways;
        if a == line {
            return false;
        }
        *ways = match line {
            _ if line == b => [line, a, c, d],
            _ if line == c => [line, a, b, d],
            _ => [line, a, b, c],
        };
        line != b && line != c && line != d
    }
}

#[derive(Clone)]
pub struct Caches {
    code: Cache,
    data: Cache,
    pub flash_fills: u64,
    pub ram_fills: u64,
    pub uncached: u64,
}

impl Caches {
    pub fn new() -> Self {
        let empty = Cache([[u32::MAX; WAYS]; SETS]);
        Self { code: empty.clone(), data: empty, flash_fills: 0, ram_fills: 0, uncached: 0 }
    }

    #[inline(always)]
    pub fn fetch(&mut self, address: u32) {
        if self.code.misses(address) {
            self.fill(address);
        }
    }

    /// A load or a store. A store fills its line too.
    #[inline(always)]
    pub fn access(&mut self, address: u32) {
        if address >= UNCACHED {
            self.uncached += u64::from(address >> 24 != ON_CHIP);
        } else if self.data.misses(address) {
            self.fill(address);
        }
    }

    #[inline(always)]
    fn fill(&mut self, address: u32) {
        *(if address < STATIC_RAM { &mut self.flash_fills } else { &mut self.ram_fills }) += 1;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::hardware::{ON_CHIP, ROM, VRAM};

    /// The lines that a second pass through this much code must fetch again.
    fn refetched(bytes: u32) -> u64 {
        let mut caches = Caches::new();
        let mut pass = || {
            (ROM..ROM + bytes).step_by(2).for_each(|address| caches.fetch(address));
            caches.flash_fills
        };
        let first = pass();
        assert_eq!(first, u64::from(bytes / 32));
        pass() - first
    }

    #[test]
    fn a_loop_of_32_kib_stays_and_each_line_more_spoils_a_whole_set() {
        assert_eq!([32 << 10, (32 << 10) + 32, 40 << 10].map(refetched), [0, 5, 1280]);
    }

    #[test]
    fn data_has_its_own_cache_and_each_memory_its_own_price() {
        let mut caches = Caches::new();
        caches.fetch(ROM);
        for address in [ROM, ROM + 31, STATIC_RAM, VRAM.start, VRAM.start, ON_CHIP[1].start] {
            caches.access(address);
        }
        assert_eq!((caches.flash_fills, caches.ram_fills, caches.uncached), (2, 1, 2));
    }
}
