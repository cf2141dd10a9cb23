//! What the player sees of a save, and what is left of one that the power cuts short.

use anyhow::Result;
use caldoria_core::content::{WorldSize, key};
use caldoria_core::save::SPARES;
use caldoria_core::{CalcKey as Key, Language};
use caldoria_parity::Player;
use caldoria_sim::{Flash, Options, PowerCut, State, WIDTH};

use crate::{launch, on_the_road};

/// Steps aside, then saves by switching off and on.
fn autosave(player: &mut Player) -> Result<()> {
    player.walk(3)?;
    player.play("key SHIFT\nkey AC 2")
}

/// A hero who has saved often enough for the next save of either kind to replace an old file.
fn seasoned() -> Result<Player> {
    let mut player = on_the_road(Flash::default(), WorldSize::Standard)?;
    for _ in 0..4 {
        player.save()?;
        autosave(&mut player)?;
    }
    assert!(player.calculator.flash().file(SPARES[0]).is_some());
    Ok(player)
}

fn resumed(flash: &Flash) -> Result<Player> {
    let mut player = launch(flash.clone())?;
    player.resume()?;
    Ok(player)
}

#[test]
fn a_save_is_announced_before_it_writes_and_keys_pressed_meanwhile_do_nothing() -> Result<()> {
    // The harsh OS paints a busy mark of its own.
    let mut player = Player::new(seasoned()?.calculator.flash().clone(), &Options::default())?;
    player.resume()?;
    player.walk(1)?;
    player.open_menu(key::MENU_SAVE)?;
    player.press(Key::Exe)?;
    let (status, calculator) = (player.status()?, &mut player.calculator);
    let (before, written) = (calculator.panel(), calculator.cost().bytes_written);
    calculator.set_key(Key::Exe, true)?;
    while calculator.cost().bytes_written == written {
        assert!(!calculator.is_idle(), "nothing was written");
        calculator.run_for(1000)?;
    }
    let (during, last_row) = (calculator.panel(), 208 * WIDTH..216 * WIDTH);
    assert!(during[..last_row.start] == before[..last_row.start]);
    assert!(during[last_row.clone()] != before[last_row]);

    for key in [Key::Left, Key::Exit, Key::Left] {
        calculator.set_key(key, true)?;
        calculator.set_key(key, false)?;
    }
    calculator.play("up EXE")?;
    player.expect("map")?;
    assert_eq!(player.status()?["steps"], status["steps"]);
    // A whole repaint finds nothing of the notice left to mend.
    let picture = player.calculator.panel();
    player.play("key SHIFT\nkey AC 2")?;
    assert!(player.calculator.panel() == picture);
    Ok(())
}

#[test]
fn no_step_writes_the_settings_and_switching_off_keeps_the_hints_seen() -> Result<()> {
    let mut chosen = launch(Flash::default())?;
    chosen.choose_language(Language::default())?;
    let settings = |player: &Player| player.calculator.flash().file("CALDORIA.CFG").map(Vec::from);
    let mut player = on_the_road(Flash::default(), WorldSize::Standard)?;
    player.walk(130)?;
    assert_eq!(settings(&player), settings(&chosen));
    player.play("key SHIFT\nkey AC")?;
    assert_ne!(settings(&player), settings(&chosen));
    Ok(())
}

#[test]
fn a_power_cut_at_any_call_or_inside_any_write_leaves_the_last_save_or_this_one() -> Result<()> {
    let flash = seasoned()?.calculator.flash().clone();
    let old = resumed(&flash)?.status()?["steps"].clone();
    let by_hand: fn(&mut Player) -> Result<()> = |player| {
        player.open_menu(key::MENU_SAVE)?;
        player.play("key 1\nkey EXE")
    };
    for save in [by_hand, |player| player.play("key SHIFT\nkey AC")] {
        let ready = || resumed(&flash).and_then(|mut player| player.walk(2).map(|_| player));
        let mut whole = ready()?;
        let (new, start) = (whole.status()?["steps"].clone(), whole.calculator.cost());
        save(&mut whole)?;
        let cost = whole.calculator.cost() - start;
        assert_eq!(cost.large_files_created, 0, "it should have been written in place");
        // Before the last forty calls, saving by hand only lists the slots.
        for after_calls in cost.file_calls.saturating_sub(40)..cost.file_calls {
            let mut last_written = None;
            for bytes_written in [0, 11, 600, 4095] {
                let mut player = ready()?;
                player.calculator.cut_power(PowerCut { after_calls, bytes_written });
                // The routine cannot read a screen that has gone dark.
                _ = save(&mut player);
                assert_eq!(player.calculator.state(), State::PowerCut);
                let written = player.calculator.cost().bytes_written;
                if last_written.replace(written) == Some(written) {
                    break;
                }
                let mut next = launch(player.calculator.flash().clone())?;
                next.select(key::MENU_CONTINUE)?;
                next.press(Key::Exe)?;
                let steps = next.status()?["steps"].clone();
                assert!(steps == old || steps == new, "{after_calls}, {bytes_written}: {steps}");
            }
        }
    }
    Ok(())
}
