//! The rune vaults, with a player's pack in the calculator's storage memory.

use anyhow::Result;
use caldoria_core::{CalcKey as Key, Language};
use caldoria_sim::{Flash, State};

use crate::launch;
use crate::parity::assert_the_desktop_agrees_given;

/// A broken level, then one of the largest size, in Latin-1.
const PACK: &[u8] = b"; Leaky\r\n5#|#@$.|5#\r\n\r\n; Entr\xE9e\r\n20#|#@$-.14-#|14(#18-#|)20#\r\n";

#[test]
fn the_games_levels_and_a_pack_play_as_on_the_desktop() -> Result<()> {
    let flash = Flash::default().with_file("mine.sok", PACK).with_file("NOTES.TXT", b"No level.");
    let mut player = launch(flash.clone())?;
    player.choose_language(Language::default())?;
    for label in ["Trials", "The rune vaults"] {
        player.seek(Key::Down, label)?;
        player.press(Key::Exe)?;
    }
    let own = [Key::Exe, Key::Exe, Key::Right, Key::Right, Key::Right];
    let guest = [Key::Exit, Key::Exit, Key::Down, Key::Exe, Key::Up, Key::Down, Key::Exe];
    let moves = [Key::Right, Key::Del, Key::Right, Key::Right];
    for keys in [&own[..], &[&guest[..], &moves].concat()] {
        for &key in keys {
            let cost = player.press(key)?;
            println!("{key:?}: {cost:?}");
            player.snapshot()?;
        }
        assert!(player.screen_text()?.contains("Solved!"));
    }
    assert!(player.screen_text()?.contains("Entrée"));
    assert_the_desktop_agrees_given(&player, &flash)
}

#[test]
fn a_half_done_vault_outlives_another_app_and_a_flat_battery() -> Result<()> {
    let mut player = launch(Flash::default())?;
    player.choose_language(Language::default())?;
    for label in ["Trials", "The rune vaults"] {
        player.seek(Key::Down, label)?;
        player.press(Key::Exe)?;
    }
    player.play("key EXE\nkey EXE\nkey RIGHT")?;
    let (first_move, flat_battery) = (player.screen_text()?, player.calculator.flash().clone());
    player.press(Key::Right)?;
    let second_move = player.screen_text()?;
    player.play("key MENU\nkey 1")?;
    assert_eq!(player.calculator.state(), State::Quit);

    let another_app = player.calculator.flash().clone();
    for (flash, picture) in [(flat_battery, first_move), (another_app, second_move)] {
        let mut later = launch(flash.clone())?;
        assert!(later.screen_text()?.contains("► Resume the vault"));
        later.press(Key::Exe)?;
        assert_eq!(later.screen_text()?, picture);
        later.snapshot()?;
        later.play("key DEL 2\nkey RIGHT 3")?;
        assert!(later.screen_text()?.contains("Solved!"));
        later.snapshot()?;
        assert_the_desktop_agrees_given(&later, &flash)?;
    }
    Ok(())
}
