//! `caldoria.html` as it ships, opened from disk in headless Chromium.

mod controls;
mod installing;
mod parity;
mod saves;
mod touch;
mod translating;

use std::collections::BTreeMap;

use anyhow::Result;
use caldoria_browser::Browser;
use caldoria_core::Machine;
use caldoria_core::rules::Setup;
use caldoria_headless::Headless;

/// From the title screen of a new browser to the map, with a hero who has moved.
fn start_game(browser: &Browser, name: &str) -> Result<()> {
    browser.pick("#import-saves", &[("hero.sav", &save_of(name, 7))])?;
    browser.wait_for("#screen", name)?;
    browser.press("Enter ArrowLeft ArrowUp")
}

/// A new hero's save, as the desktop makes it.
fn save_of(name: &str, seed: u32) -> Vec<u8> {
    let mut desktop = Headless::new(Machine::Desktop);
    desktop.begin(Setup { name: name.try_into().unwrap(), ..Setup::new(seed) });
    desktop.export()
}

/// The hero and the steps of each save among these files, in order.
fn games_in(files: &BTreeMap<String, Vec<u8>>) -> Vec<(String, u32)> {
    let saves = files.iter().filter(|(name, _)| name.ends_with(".SAV"));
    let mut games = Vec::from_iter(saves.map(|(_, bytes)| {
        let mut desktop = Headless::new(Machine::Desktop);
        desktop.import(bytes).unwrap();
        let (game, _) = desktop.game();
        (game.hero.name.to_string(), game.tally.steps)
    }));
    games.sort();
    games
}

/// The most steps that a hero has in any stored save.
fn steps_stored(browser: &Browser, hero: &str) -> Result<Option<u32>> {
    let games = games_in(&browser.stored()?).into_iter();
    Ok(games.filter(|(name, _)| name == hero).map(|(_, steps)| steps).max())
}
