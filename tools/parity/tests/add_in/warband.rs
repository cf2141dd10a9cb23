//! A warband battle, with its clock and without.

use anyhow::Result;
use caldoria_core::content::key;
use caldoria_core::{CalcKey as Key, Language};
use caldoria_parity::Player;
use caldoria_sim::Flash;

use crate::launch;
use crate::parity::assert_the_desktop_agrees_given;

/// Some suit a weapon master and some an arcane one, so turns are both played and lost.
const COMBOS: [[Key; 2]; 5] = [
    [Key::Up, Key::Exe],
    [Key::Up, Key::Up],
    [Key::Down, Key::Del],
    [Key::Exe, Key::Exe],
    [Key::Left, Key::Left],
];

/// Fights the last and largest bout, to its end.
fn check_battle(has_clock: bool) -> Result<()> {
    let mut player = launch(Flash::default())?;
    player.choose_language(Language::default())?;
    for label in [key::MENU_TRIALS, key::WAR_TITLE] {
        player.select(label)?;
        player.press(Key::Exe)?;
    }
    player.press(Key::Left)?;
    if !has_clock {
        player.press(Key::Del)?;
    }
    player.snapshot()?;
    player.press(Key::Exe)?;
    for combo in COMBOS.iter().cycle().take(60) {
        for &key in combo {
            if is_over(&mut player)? {
                return assert_the_desktop_agrees_given(&player, &Flash::default());
            }
            player.play("wait 44")?;
            player.press(key)?;
        }
        player.play("wait 120")?;
        player.snapshot()?;
    }
    panic!("the battle never ends:\n{}", player.screen_text()?)
}

fn is_over(player: &mut Player) -> Result<bool> {
    let is_over = player.screen_text()?.contains("Your band");
    if is_over {
        player.snapshot()?;
    }
    Ok(is_over)
}

#[test]
fn a_battle_against_the_clock_plays_as_on_the_desktop() -> Result<()> {
    check_battle(true)
}

#[test]
fn a_battle_with_no_clock_plays_as_on_the_desktop() -> Result<()> {
    check_battle(false)
}
