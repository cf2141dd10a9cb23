//! The tiles that a search has yet to look at, cheapest first.

use caldoria_core::geometry::Pos;

/// A pile for each rank. Ranks are small and seldom fall, which makes this faster than a heap.
#[derive(Default)]
pub struct Frontier {
    /// The top entry of each pile, counted from 1.
    tops: Vec<u32>,
    /// A tile, its cost, and the entry beneath it.
    entries: Vec<(Pos, u32, u32)>,
    lowest: usize,
}

impl Frontier {
    pub fn push(&mut self, rank: u32, pos: Pos, cost: u32) {
        let rank = rank as usize;
        if rank >= self.tops.len() {
            self.tops.resize(2 * rank + 1, 0);
        }
        self.entries.push((pos, cost, self.tops[rank]));
        self.tops[rank] = self.entries.len() as u32;
        self.lowest = self.lowest.min(rank);
    }

    pub fn pop(&mut self) -> Option<(Pos, u32)> {
        self.lowest += self.tops[self.lowest..].iter().position(|&top| top > 0)?;
        let (pos, cost, beneath) = self.entries[self.tops[self.lowest] as usize - 1];
        self.tops[self.lowest] = beneath;
        Some((pos, cost))
    }
}
