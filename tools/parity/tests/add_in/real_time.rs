//! Screens that move by themselves: the maze's games, and journeys.

use anyhow::Result;
use caldoria_bot::maze::play_maze;
use caldoria_core::content::{WorldKind, WorldSize};
use caldoria_core::{CalcKey as Key, Keyboard, Language, Machine};
use caldoria_headless::{Headless, MemoryStorage};
use caldoria_parity::Player;
use caldoria_parity::figures::budget;
use caldoria_script::{Command, LONGEST_WAIT};
use caldoria_sim::{Flash, State};

use crate::parity::assert_the_desktop_agrees_given;
use crate::{launch, on_the_road};

const DODGE: u8 = 1;
const BOMBER: u8 = 2;
const EASY_MODE: u8 = 5;

fn assert_the_desktop_agrees(player: &Player) -> Result<()> {
    assert_the_desktop_agrees_given(player, &Flash::default())
}

fn at_the_gate() -> Result<Player> {
    let mut player = launch(Flash::default())?;
    player.choose_language(Language::default())?;
    player.go_to_the_maze()?;
    Ok(player)
}

fn playing(game: u8) -> Result<Player> {
    let mut player = at_the_gate()?;
    player.play(&format!("key {game}\nkey EXE\nwait 9"))?;
    Ok(player)
}

fn is_asleep(player: &mut Player) -> Result<bool> {
    player.calculator.settle()?;
    Ok(!player.calculator.needs_ticks())
}

#[test]
fn each_game_is_played_to_its_end_with_equal_pixels_and_within_the_budget() -> Result<()> {
    let mut player = at_the_gate()?;
    let mut dice = fastrand::Rng::with_seed(7);
    for game in 1..=4 {
        player.play(&format!("key {game}\nkey EXE"))?;
        let first = player.snapshots.len();
        for frame in 0.. {
            let before = player.calculator.cost();
            // Three frames in four have a key: pressed, released, or both.
            let key = [Key::Left, Key::Right, Key::Up, Key::Down, Key::Exe][dice.usize(..5)];
            if let (Some(verb), ..100) = (["key", "down", "up"].get(dice.usize(..4)), frame) {
                player.play(&format!("{verb} {key}"))?;
                // The simulator would take a second `down` for the OS's repeat.
                if *verb == "down" {
                    player.play(&format!("wait {}\nup {key}", dice.u32(..4)))?;
                }
            }
            let with_keys = player.calculator.cost();
            player.play("wait 4")?;
            for cost in [with_keys - before, player.calculator.cost() - with_keys] {
                assert!(cost.instructions <= budget::FRAME, "game {game}, frame {frame}: {cost:?}");
            }
            if frame % 8 == 0 {
                player.snapshot()?;
            }
            if is_asleep(&mut player)? {
                break;
            }
        }
        assert!(player.snapshots[first] != player.snapshots[first + 2], "game {game} stood still");
        player.snapshot()?;
        while player.screen_name()? != "maze_gate" {
            player.press(Key::Exit)?;
        }
    }
    assert_the_desktop_agrees(&player)
}

#[test]
fn the_whole_maze_is_won_with_equal_pixels_and_within_the_budget() -> Result<()> {
    let mut player = at_the_gate()?;
    player.press(Key::Exe)?;
    let mut twin = Headless::launch(Machine::Calculator, None, MemoryStorage::default());
    for line in caldoria_script::parse(&player.script, Keyboard::Calculator)? {
        if let Command::Key(key, _) = line.command {
            twin.input(key.into());
        }
    }
    for (index, line) in play_maze(&mut twin).lines().enumerate() {
        let ticks = line.strip_prefix("wait ").map_or(Ok(4), str::parse::<u64>)?;
        let is_in_a_game = !is_asleep(&mut player)?;
        let before = player.calculator.cost();
        player.play(line)?;
        let cost = (player.calculator.cost() - before).instructions / (ticks / 4);
        assert!(!is_in_a_game || cost <= budget::FRAME, "{cost} instructions at line {index}");
        if index % 50 == 0 {
            player.snapshot()?;
        }
    }
    assert_eq!(player.screen_text()?.trim_end(), twin.screen().trim_end());
    player.snapshot()?;
    assert_the_desktop_agrees(&player)
}

#[test]
fn only_the_last_key_is_held_and_only_until_its_release() -> Result<()> {
    let mut player = playing(DODGE)?;
    for lines in ["down LEFT", "down RIGHT\nup LEFT", "up RIGHT", "down LEFT\nkey UP", "up LEFT"] {
        player.play(&format!("{lines}\nwait 38"))?;
        player.snapshot()?;
    }
    assert_the_desktop_agrees(&player)
}

#[test]
fn a_game_runs_on_across_midnight() -> Result<()> {
    let mut player = at_the_gate()?;
    player.play(&format!("wait {}\nkey {DODGE}\nkey EXE", LONGEST_WAIT - 41))?;
    for _ in 0..6 {
        player.play("wait 16")?;
        player.snapshot()?;
    }
    assert!(player.snapshots.windows(2).all(|pair| pair[0] != pair[1]));
    assert!(!is_asleep(&mut player)?);
    assert_the_desktop_agrees(&player)
}

#[test]
fn menu_and_switching_off_pause_the_game_and_earlier_keys_do_not_act_again() -> Result<()> {
    let mut player = playing(BOMBER)?;
    for (leave, state, come_back) in [
        ("key MENU", State::MainMenu, "key MENU\nkey ALPHA"),
        ("key SHIFT\nkey AC", State::Off, "key AC"),
        ("key EXIT", State::Running, ""),
    ] {
        // Were this EXE given again, it would end the pause.
        player.play(&format!("key EXE\n{leave}\nwait 500"))?;
        assert_eq!(player.calculator.state(), state);
        player.play(come_back)?;
        player.expect("paused")?;
        assert!(is_asleep(&mut player)?);
        player.snapshot()?;
        player.play("key EXE\nwait 30")?;
        player.expect("arcade")?;
        player.snapshot()?;
    }
    assert_the_desktop_agrees(&player)
}

#[test]
fn a_game_left_alone_goes_to_sleep_in_the_os_even_with_a_key_stuck() -> Result<()> {
    for (last_touch, seconds) in [("key UP", 30), ("down ALPHA", 41)] {
        // No other game lasts so long by itself.
        let mut player = at_the_gate()?;
        player.play(&format!("key {EASY_MODE}\nkey {BOMBER}\nkey EXE"))?;
        player.play(&format!("{last_touch}\nwait {}", 29 * 128))?;
        assert!(!is_asleep(&mut player)?);
        player.play(&format!("wait {}", (seconds - 29) * 128))?;
        player.expect("paused")?;
        assert!(is_asleep(&mut player)?);
    }
    Ok(())
}

fn steps(player: &mut Player) -> Result<u64> {
    Ok(player.status()?["steps"].as_u64().unwrap())
}

#[test]
fn a_new_key_stops_a_journey_and_does_nothing_more() -> Result<()> {
    let mut unhindered = on_the_road(Flash::default(), WorldSize::Standard)?;
    let start = steps(&mut unhindered)?;
    // The key that began the journey stays down.
    let before = unhindered.calculator.cost();
    unhindered.play("down SQUARE")?;
    let cost = unhindered.calculator.cost() - before;
    let whole = steps(&mut unhindered)? - start;

    let mut player = on_the_road(Flash::default(), WorldSize::Standard)?;
    player.calculator.set_key(Key::Square, true)?;
    player.calculator.run_for(cost.instructions * 2 / 3)?;
    player.calculator.set_key(Key::Exit, true)?;
    player.calculator.play("up SQUARE\nup EXIT")?;
    player.expect("map")?;
    let taken = steps(&mut player)? - start;
    assert!((1..whole).contains(&taken), "{taken} steps of {whole}");
    player.script += &format!("key SQUARE\nslices {taken}\nkey EXIT\n");
    player.snapshot()?;
    assert_the_desktop_agrees(&player)
}

#[test]
fn a_held_arrow_repeats_after_three_tenths_of_a_second_and_then_eleven_times_in_each() -> Result<()>
{
    let mut player = crate::launch(Flash::default())?;
    player.choose_language(Language::default())?;
    player.start_game(WorldKind::Continental, WorldSize::Standard, 7)?;
    // Nothing interrupts the cursor of Look.
    player.play("key XOT\ndown LEFT")?;
    let (mut picture, mut moves) = (player.calculator.panel(), Vec::new());
    for tick in 1..=38 + 128 {
        player.play("wait 1")?;
        let last = std::mem::replace(&mut picture, player.calculator.panel());
        moves.extend((last != picture).then_some(tick));
    }
    assert_eq!((moves[0], moves.len(), moves[11]), (38, 12, 38 + 128), "{moves:?}");
    // The OS has been queueing its own repeats since 0.6 s.
    player.play("up LEFT\nwait 100")?;
    assert!(player.calculator.panel() == picture && is_asleep(&mut player)?);
    player.snapshot()?;
    assert_the_desktop_agrees(&player)
}

#[test]
fn a_held_arrow_walks_but_does_not_carry_on_into_another_screen() -> Result<()> {
    let mut player = on_the_road(Flash::default(), WorldSize::Standard)?;
    let start = steps(&mut player)?;
    player.play("down LEFT\nwait 40\nup LEFT")?;
    assert_eq!(steps(&mut player)?, start + 2);

    // It sets the way of a run, which ends on the map again.
    player.play("key TIMES\ndown RIGHT")?;
    player.expect("map")?;
    let after_the_run = steps(&mut player)?;
    // However long it is held.
    player.play("wait 3000\nup RIGHT")?;
    assert_eq!(steps(&mut player)?, after_the_run);
    player.press(Key::Left)?;
    assert_eq!(steps(&mut player)?, after_the_run + 1);
    player.snapshot()?;
    assert_the_desktop_agrees(&player)
}
