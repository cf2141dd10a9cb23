//! What running an add-in has cost.

use std::collections::BTreeMap;
use std::fmt;
use std::ops::Sub;

/// The cost of a stretch of a run. Instructions are the add-in's own: the OS's are not simulated.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cost {
    pub instructions: u64,
    pub os_calls: u64,
    /// Sent by the add-in, and by the OS on its behalf.
    pub lcd_bytes: u64,
}

/// The figures of a whole run. Displays as a table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stats {
    /// Up to the first key.
    pub launch: Cost,
    /// From each press to the next.
    pub keys: Vec<Cost>,
    pub total: Cost,
    /// The greatest depth of the CPU's stack, in bytes from the top of RAM.
    pub cpu_stack: u32,
    /// The greatest depth of Rust's stack, if the add-in has a probe table.
    pub rust_stack: Option<u32>,
    /// How often each OS call was made.
    pub calls: BTreeMap<&'static str, u64>,
}

impl Sub for Cost {
    type Output = Self;

    fn sub(self, earlier: Self) -> Self {
        Self {
            instructions: self.instructions - earlier.instructions,
            os_calls: self.os_calls - earlier.os_calls,
            lcd_bytes: self.lcd_bytes - earlier.lcd_bytes,
        }
    }
}

impl Stats {
    /// For each figure, the least value that `percent` of the keys stay within.
    pub fn key_percentile(&self, percent: usize) -> Cost {
        let rank = (self.keys.len() * percent.min(100)).div_ceil(100).saturating_sub(1);
        let of = |figure: fn(&Cost) -> u64| {
            let mut values: Vec<_> = self.keys.iter().map(figure).collect();
            values.sort_unstable();
            values.get(rank).copied().unwrap_or(0)
        };
        Cost {
            instructions: of(|cost| cost.instructions),
            os_calls: of(|cost| cost.os_calls),
            lcd_bytes: of(|cost| cost.lcd_bytes),
        }
    }
}

impl fmt::Display for Stats {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        writeln!(out, "{:<20}{:>14}{:>10}{:>12}", "", "instructions", "OS calls", "LCD bytes")?;
        for (label, Cost { instructions, os_calls, lcd_bytes }) in [
            ("launch", self.launch),
            ("key, median", self.key_percentile(50)),
            ("key, 99th percentile", self.key_percentile(99)),
            ("key, worst", self.key_percentile(100)),
            (&format!("total, {} keys", self.keys.len()), self.total),
        ] {
            writeln!(out, "{label:<20}{instructions:>14}{os_calls:>10}{lcd_bytes:>12}")?;
        }
        writeln!(out, "CPU stack: {} bytes", self.cpu_stack)?;
        if let Some(depth) = self.rust_stack {
            writeln!(out, "Rust stack: {depth} bytes")?;
        }
        self.calls.iter().try_for_each(|(name, count)| writeln!(out, "{name}: {count}"))
    }
}
