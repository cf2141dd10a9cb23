//! The names of places, which follow from the world number and where they stand.

use heapless::String;

use super::Site;
use crate::random::{Purpose, Rng};

/// Names are dealt to squares of this many tiles, which is closer than sites stand.
const PLOT: u32 = 5;
const PLOTS_PER_ROW: u32 = 50;

/// A prime, so that stepping by it visits every name once, and neighbours sound unlike.
const SHUFFLE: u32 = 577;

/// A capitalised ASCII name of at most 12 letters, the same in every language. On the standard
/// map each plot of a kingdom has a name of its own.
pub fn place_name(seed: u32, site: &Site) -> String<16> {
    let plot = |tile: i16| u32::from(tile.unsigned_abs()) / PLOT;
    let first = Rng::new(seed, Purpose::Names).below(1 << 16);
    let mut number = first + (plot(site.pos.y) * PLOTS_PER_ROW + plot(site.pos.x)) * SHUFFLE;

    let syllables = site.kingdom.syllables();
    let mut name = String::new();
    for list in [syllables.heads, syllables.links, syllables.tails] {
        let mut choices = list.as_bytes().split(|&letter| letter == b' ');
        let count = choices.clone().count() as u32;
        for &letter in choices.nth((number % count) as usize).unwrap_or_default() {
            // Three syllables always fit.
            let _ = name.push(char::from(letter));
        }
        number /= count;
    }
    name
}
