//! The `.g3a` that ships, in the simulator.

mod budgets;
mod descent;
mod files;
mod packs;
mod parity;
mod real_time;
mod saving;
mod self_test;
mod system;
mod vaults;
mod victory;
mod warband;

use anyhow::Result;
use caldoria_core::Language;
use caldoria_core::content::{WorldKind, WorldSize};
use caldoria_parity::Player;
use caldoria_sim::{Flash, Options};

/// Launches the add-in, under the worse reading of every doubt about the calculator.
fn launch(flash: Flash) -> Result<Player> {
    Player::new(flash, &Options { harsh: true, ..Options::default() })
}

/// A hero who has walked a little, and not saved.
fn on_the_road(flash: Flash, size: WorldSize) -> Result<Player> {
    let mut player = launch(flash)?;
    player.choose_language(Language::default())?;
    player.start_game(WorldKind::Continental, size, 7)?;
    player.walk(10)?;
    Ok(player)
}
