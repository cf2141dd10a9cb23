//! The game's own text as it is written, and the signs of its maps.

use caldoria_core::screens::map_letters;
use caldoria_lang::{Game, Sign, SourceFile};

/// Every file of `lang/`.
pub const FILES: &[SourceFile] = include!(concat!(env!("OUT_DIR"), "/sources.rs"));

/// What a translation is compiled against.
pub fn game() -> Game<'static> {
    let free = map_letters::lettered().count();
    let all: Vec<_> = map_letters::lettered().chain(map_letters::scenery()).collect();
    let signs = all.iter().enumerate().map(|(place, sign)| Sign {
        name: sign.name.index(),
        glyph: sign.glyph,
        is_free: place < free,
        rivals: (0..all.len()).filter(|&other| sign.stage.meets(all[other].stage)).collect(),
    });
    Game { files: FILES, signs: signs.collect() }
}
