//! Costs by function. What a compiler has inlined counts for the function it went into.

use std::collections::BTreeMap;

use caldoria_sim::{Simulator, Tally};

/// The tally of the instruction at each address.
pub struct Counts(BTreeMap<u32, Tally>);

#[derive(Debug, Default, PartialEq)]
pub struct Function {
    pub name: String,
    pub instructions: u64,
    pub flash_fills: u64,
}

impl Counts {
    pub fn of(calculator: &Simulator) -> Self {
        Self(calculator.profile().collect())
    }

    pub fn since(mut self, earlier: &Self) -> Self {
        for (address, tally) in &mut self.0 {
            let before = earlier.0.get(address).copied().unwrap_or_default();
            tally.runs -= before.runs;
            tally.flash_fills -= before.flash_fills;
        }
        self
    }

    /// The totals for each function of `nm`'s list that ran.
    pub fn by_function(&self, symbols: &str) -> Vec<Function> {
        let starts: BTreeMap<u32, &str> = symbols.lines().filter_map(symbol).collect();
        let mut functions = BTreeMap::<u32, Function>::new();
        for (address, tally) in self.0.iter().filter(|&(_, tally)| tally.runs > 0) {
            let Some((&start, &symbol)) = starts.range(..=address).next_back() else { continue };
            let function = functions
                .entry(start)
                .or_insert_with(|| Function { name: rust_name(symbol), ..Function::default() });
            function.instructions += tally.runs;
            function.flash_fills += tally.flash_fills;
        }
        functions.into_values().collect()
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
        let tally = |runs, flash_fills| Tally { runs, flash_fills };
        let earlier = Counts([(0x30_0000, tally(5, 1))].into());
        let later = [(0x30_0000, tally(7, 2)), (0x30_00FE, tally(1, 1)), (0x30_0100, tally(9, 0))];
        let functions = Counts(later.into()).since(&earlier).by_function(symbols);
        let totals = functions.iter().map(|it| (&*it.name, it.instructions, it.flash_fills));
        assert_eq!(Vec::from_iter(totals), [("memmove", 3, 2), ("gfx::show", 9, 0)]);
    }
}
