//! Turns the flags of a new game into the engine's choices.

use std::hash::{BuildHasher, RandomState};

use anyhow::{Result, anyhow, bail, ensure};
use caldoria_core::BUILT_IN_ASSETS;
use caldoria_core::content::descent::Rank;
use caldoria_core::gfx::Letters;
use caldoria_core::rules::{Mode, NAME_LENGTH, Name, Setup};
use unicode_normalization::UnicodeNormalization;

use crate::cli::{self, NewGame};

/// A number that differs from run to run: the standard library keys its hashes from the system.
pub fn random_number() -> u32 {
    RandomState::new().hash_one(()) as u32
}

/// The choices that `flags` make. `random` is the world number if they give none.
pub fn from_flags(flags: &NewGame, random: u32, can_draw: &dyn Fn(char) -> bool) -> Result<Setup> {
    let usual = Setup::new(flags.seed.unwrap_or(random));
    Ok(Setup {
        mode: match flags.mode {
            Some(cli::Mode::Descent) => Mode::Descent(flags.rank.unwrap_or(Rank::Open)),
            _ => Mode::Campaign,
        },
        name: flags.name.as_deref().map_or(Ok(usual.name), |it| hero_name(it, can_draw))?,
        class: flags.class.unwrap_or(usual.class),
        difficulty: flags.difficulty.unwrap_or(usual.difficulty),
        world: flags.world.unwrap_or(usual.world),
        size: flags.size.unwrap_or(usual.size),
        ..usual
    })
}

/// Whether the game draws a character with no help from a language.
pub fn is_in_an_alphabet(character: char) -> bool {
    Letters::new().drawing(character, &BUILT_IN_ASSETS).is_some()
}

fn hero_name(typed: &str, can_draw: &dyn Fn(char) -> bool) -> Result<Name> {
    let name: String = typed.trim().nfc().collect();
    let length = name.chars().count();
    ensure!(
        (1..=NAME_LENGTH).contains(&length),
        "--name: a name has 1 to {NAME_LENGTH} characters, and this one has {length}"
    );
    if let Some(missing) = name.chars().find(|&character| !can_draw(character)) {
        bail!("--name: the font has no {missing:?} (U+{:04X})", u32::from(missing));
    }
    name.parse().map_err(|_| anyhow!("--name: the name is too long to be saved"))
}
