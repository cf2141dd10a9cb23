//! How much of the calculator's flash and RAM the add-in takes, and may take.

use std::fmt;

use anyhow::{Result, ensure};

use super::RUST_STACK_SIZE;

const KIB: usize = 1024;
/// Well within the 2 MiB that the calculator loads.
const FLASH: usize = 1200 * KIB;
const RAM: usize = 512 * KIB;
/// 8 KiB for our calls, which tools/parity measures, and 16 for the OS's file calls.
const CPU_STACK: usize = 24 * KIB;
const LEAST_FREE_RAM: usize = 56 * KIB;

/// Sizes in bytes.
pub struct Budget {
    pub file: usize,
    /// The part of `file` that is text and art.
    pub assets: usize,
    pub static_ram: usize,
    /// The part of `static_ram` that is Rust's, its stack included.
    pub rust_memory: usize,
}

impl Budget {
    pub fn check(&self) -> Result<()> {
        let excess = self.file.saturating_sub(FLASH);
        ensure!(excess == 0, "the add-in is {excess} bytes over its {} KiB of flash", FLASH / KIB);
        let excess = (self.static_ram + CPU_STACK + LEAST_FREE_RAM).saturating_sub(RAM);
        ensure!(excess == 0, "the add-in needs {excess} bytes less RAM, to leave 56 KiB free");
        Ok(())
    }
}

impl fmt::Display for Budget {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let kib = |bytes: usize| bytes.div_ceil(KIB);
        let ram = self.static_ram + CPU_STACK;
        let (file, assets) = (kib(self.file), kib(self.assets));
        writeln!(out, "Flash {file:4} of {} KiB: text and art {assets}", kib(FLASH))?;
        write!(
            out,
            "RAM   {:4} of {:4} KiB: Rust's data {}, Rust's stack {}, drivers {}, CPU stack {}",
            kib(ram),
            kib(RAM),
            kib(self.rust_memory - RUST_STACK_SIZE),
            kib(RUST_STACK_SIZE),
            kib(self.static_ram - self.rust_memory),
            kib(CPU_STACK),
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_byte_past_either_limit_fails() {
        let check = |file, static_ram| {
            let budget = Budget { file, assets: 0, static_ram, rust_memory: 0 };
            budget.check().map_err(|error| error.to_string())
        };
        assert_eq!(check(1200 * KIB, 432 * KIB), Ok(()));
        assert!(check(1200 * KIB + 1, 432 * KIB).unwrap_err().contains("1 bytes over"));
        assert!(check(1200 * KIB, 432 * KIB + 1).unwrap_err().contains("1 bytes less RAM"));
    }
}
