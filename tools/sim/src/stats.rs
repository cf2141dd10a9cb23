//! What running an add-in has cost.

use std::collections::BTreeMap;
use std::fmt;

use crate::Cost;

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

impl Stats {
    /// The key that `percent` of them take no longer than.
    pub fn key_percentile(&self, percent: usize) -> Cost {
        let rank = (self.keys.len() * percent.min(100)).div_ceil(100).saturating_sub(1);
        let mut keys = self.keys.clone();
        keys.sort_by(|one, other| one.milliseconds().total_cmp(&other.milliseconds()));
        keys.get(rank).copied().unwrap_or_default()
    }
}

impl fmt::Display for Stats {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        writeln!(out, "{:20}  instructions  OS calls   LCD bytes  modelled ms  file calls", "")?;
        for (label, cost @ Cost { instructions, os_calls, lcd_bytes, file_calls, .. }) in [
            ("launch", self.launch),
            ("key, median", self.key_percentile(50)),
            ("key, 99th percentile", self.key_percentile(99)),
            ("key, worst", self.key_percentile(100)),
            (&format!("total, {} keys", self.keys.len()), self.total),
        ] {
            write!(out, "{label:<20}{instructions:>14}{os_calls:>10}{lcd_bytes:>12}")?;
            writeln!(out, "{:>13.1}{file_calls:>12}", cost.milliseconds())?;
        }
        writeln!(out, "CPU stack: {} bytes", self.cpu_stack)?;
        if let Some(depth) = self.rust_stack {
            writeln!(out, "Rust stack: {depth} bytes")?;
        }
        self.calls.iter().try_for_each(|(name, count)| writeln!(out, "{name}: {count}"))
    }
}
