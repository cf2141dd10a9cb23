//! The names of places, which follow from the world number and where they stand.

use heapless::String;

use super::Site;
use crate::random::{Purpose, Rng};

/// A capitalised ASCII name of at most 12 letters, the same in every language.
pub fn place_name(seed: u32, site: &Site) -> String<16> {
    let syllables = site.kingdom.syllables();
    let mut rng = Rng::at(seed, Purpose::Names, site.pos, 0);
    let links = if rng.percent(60) { syllables.links } else { "" };
    let mut name = String::new();
    for list in [syllables.heads, links, syllables.tails] {
        let syllable = rng.choose(list.as_bytes().split(|&letter| letter == b' '));
        for &letter in syllable.unwrap_or_default() {
            // Three syllables always fit.
            let _ = name.push(char::from(letter));
        }
    }
    name
}
