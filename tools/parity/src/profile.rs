//! Instructions by function. What a compiler has inlined counts for the function it went into.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use caldoria_sim::Simulator;

/// How often the instruction at each address ran.
pub struct Counts(BTreeMap<u32, u64>);

impl Counts {
    pub fn of(calculator: &Simulator) -> Self {
        Self(calculator.profile().collect())
    }

    pub fn since(mut self, earlier: &Self) -> Self {
        for (address, count) in &mut self.0 {
            *count -= earlier.0.get(address).unwrap_or(&0);
        }
        self
    }

    /// The total for each function of `nm`'s list, dearest first.
    pub fn by_function(&self, symbols: &str) -> Vec<(String, u64)> {
        let starts: BTreeMap<u32, &str> = symbols.lines().filter_map(symbol).collect();
        let mut totals = BTreeMap::<u32, u64>::new();
        for (address, count) in self.0.iter().filter(|&(_, &count)| count > 0) {
            if let Some((&start, _)) = starts.range(..=address).next_back() {
                *totals.entry(start).or_default() += count;
            }
        }
        let mut totals: Vec<_> =
            totals.into_iter().map(|(start, total)| (rust_name(starts[&start]), total)).collect();
        totals.sort_by_key(|&(_, total)| Reverse(total));
        totals
    }
}

fn symbol(line: &str) -> Option<(u32, &str)> {
    let [address, _kind, name] = line.split(' ').collect::<Vec<_>>().try_into().ok()?;
    Some((u32::from_str_radix(address, 16).ok()?, name))
}

/// Undoes what GCC, wasm2c and rustc each did to a function's name.
fn rust_name(symbol: &str) -> String {
    let name = symbol.strip_prefix('_').unwrap_or(symbol).split('.').next().unwrap_or_default();
    let mut pieces = name.strip_prefix("w2c_rust_").unwrap_or(name).split("0x");
    let mut mangled = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        match piece.get(..2).and_then(|hex| u8::from_str_radix(hex, 16).ok()) {
            Some(byte) => mangled += &format!("{}{}", char::from(byte), &piece[2..]),
            None => mangled += &format!("0x{piece}"),
        }
    }
    format!("{:#}", rustc_demangle::demangle(&mangled)).replace("caldoria_core::", "")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn instructions_go_to_the_function_that_starts_before_them() {
        let symbols = "00300000 T _memmove\n\
            00300100 t _w2c_rust_0x5FZN13caldoria_core3gfx4show17hf2ece22fabe10678E.isra.0\n";
        let earlier = Counts([(0x30_0000, 5)].into());
        let later = Counts([(0x30_0000, 7), (0x30_00FE, 1), (0x30_0100, 9)].into());
        let totals = later.since(&earlier).by_function(symbols);
        assert_eq!(totals, [("gfx::show".to_owned(), 9), ("memmove".to_owned(), 3)]);
    }
}
