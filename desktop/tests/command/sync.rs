//! `save sync`, between two folders.

use std::collections::BTreeMap;
use std::fs;

use caldoria_core::content::Difficulty;
use caldoria_core::rules::Setup;
use caldoria_core::{App, CalcKey, Key, Machine};
use caldoria_headless::keys::{CONFIRM, QUICKSAVE, WAIT};
use caldoria_headless::{Headless, MemoryStorage};

use crate::harness::{Home, Run};

type Files = BTreeMap<String, Vec<u8>>;

const OLD: &[u8] = include_bytes!("../../../saves/v1-walking.sav");
const OTHER_HERO: &[u8] = include_bytes!("../../../saves/v1-fighting.sav");

fn files(home: &Home, side: &str) -> Files {
    let read = |name: String| (name.clone(), home.read(&format!("{side}/{name}")));
    home.list(side).into_iter().filter(|name| name != "@MainMem").map(read).collect()
}

fn put(home: &Home, side: &str, name: &str, bytes: &[u8]) {
    fs::create_dir_all(home.path(side)).unwrap();
    home.write(&format!("{side}/{name}"), bytes);
}

/// Continues the latest game there, or starts one, takes a step and quits. Gives the status.
fn play(home: &Home, side: &str, step: Key) -> String {
    sit(home, side, |player| player.press((step, CalcKey::Exe)))
}

fn sit(home: &Home, side: &str, act: impl FnOnce(&mut Headless)) -> String {
    let mut storage = MemoryStorage::default();
    storage.files = files(home, side);
    storage.files.keys().for_each(|name| fs::remove_file(home.path(side).join(name)).unwrap());
    let mut player = Headless::launch(Machine::Desktop, None, storage);
    if player.storage.files.is_empty() {
        player.begin(Setup { difficulty: Difficulty::Peaceful, ..Setup::new(7) });
    }
    while player.screen_name() != "map" {
        player.press((Key::Enter, CalcKey::Exe));
    }
    act(&mut player);
    player.with_host(App::suspend).unwrap();
    player.storage.files.iter().for_each(|(name, bytes)| put(home, side, name, bytes));
    player.status()
}

/// Also checks that a second sync finds nothing to do.
fn sync(home: &Home) -> String {
    fs::create_dir_all(home.path("drive/@MainMem")).unwrap();
    let report = home.caldoria("save sync drive --saves desk").succeeds();
    let after = (files(home, "desk"), files(home, "drive"));
    home.caldoria("save sync drive --saves desk").succeeds();
    assert!(after == (files(home, "desk"), files(home, "drive")));
    report
}

fn holds(home: &Home, side: &str, bytes: &[u8]) -> bool {
    files(home, side).values().any(|file| file == bytes)
}

#[test]
fn a_game_goes_back_and_forth_without_piling_up() {
    let home = Home::new();
    for (steps, side) in (1..).zip(["desk", "drive", "drive", "desk", "drive"]) {
        let status = play(&home, side, if steps % 2 == 0 { Key::Left } else { Key::Right });
        assert!(status.contains(&format!(r#""steps":{steps},"#)), "{status}");
        // The first sitting also leaves the moment before its step.
        assert!(sync(&home).ends_with(if steps == 1 { "verified: 2\n" } else { "verified: 1\n" }));
    }
    let saves = |side| home.list(side).iter().filter(|name| name.ends_with(".SAV")).count();
    assert_eq!((saves("desk"), saves("drive")), (2, 2));
}

#[test]
fn games_that_diverged_are_both_kept_on_both_sides() {
    let home = Home::new();
    play(&home, "desk", Key::Right);
    sync(&home);
    play(&home, "desk", Key::Left);
    play(&home, "drive", Key::Right);
    let before = [("desk", files(&home, "desk")), ("drive", files(&home, "drive"))];
    assert!(sync(&home).contains("both are kept"));
    for (side, held) in before {
        for (name, bytes) in held.iter().filter(|(name, _)| name.ends_with(".SAV")) {
            assert!(files(&home, side)[name] == *bytes, "{side}/{name} changed");
            assert!(holds(&home, "desk", bytes) && holds(&home, "drive", bytes), "{side}/{name}");
        }
    }
}

#[test]
fn another_hero_or_a_damaged_file_is_never_replaced() {
    let home = Home::new();
    put(&home, "desk", "CALD1A.SAV", OTHER_HERO);
    put(&home, "drive", "CALD1A.SAV", OLD);
    put(&home, "desk", "CALD2A.SAV", &OLD[..2000]);
    put(&home, "drive", "CALD2A.SAV", OLD);
    put(&home, "drive", "zoe-1.sav", b"not a save");
    let before = [("desk", files(&home, "desk")), ("drive", files(&home, "drive"))];
    sync(&home);
    for (side, held) in before {
        assert!(held.iter().all(|(name, bytes)| files(&home, side)[name] == *bytes));
        assert_eq!(files(&home, side).len(), held.len() + 1);
    }
    assert!(home.read("drive/ZOE-2.SAV") == OTHER_HERO && holds(&home, "desk", OLD));
}

/// Waits a turn and saves in the first slot.
fn quicksave(player: &mut Headless) {
    player.press(WAIT);
    player.press(QUICKSAVE);
    while player.screen_name() == "save" {
        player.press(CONFIRM);
    }
}

#[test]
fn the_newer_save_wins_however_many_saves_or_sittings_lie_between() {
    for (sittings, saves) in [(1, 33), (1, 600), (40, 1)] {
        let home = Home::new();
        sit(&home, "desk", quicksave);
        sync(&home);
        let mut status = String::new();
        for _ in 0..sittings {
            status = sit(&home, "desk", |player| (0..saves).for_each(|_| quicksave(player)));
        }
        let report = sync(&home);
        assert!(report.contains("(newer)") && !report.contains("both sides"), "{report}");
        assert_eq!(sit(&home, "drive", |_| {}), status);
    }
}

#[test]
fn a_slot_played_on_both_sides_is_copied_once_however_often_it_is_synced() {
    let home = Home::new();
    let mut players = [Key::Left, Key::Right].map(|step| {
        let mut player = Headless::new(Machine::Desktop);
        player.begin(Setup { difficulty: Difficulty::Peaceful, ..Setup::new(7) });
        player.press((step, CalcKey::Exe));
        player
    });
    for _ in 0..4 {
        for (side, player) in ["desk", "drive"].into_iter().zip(&mut players) {
            quicksave(player);
            let slots = player.storage.files.iter().filter(|(name, _)| name.starts_with("CALD1"));
            slots.for_each(|(name, bytes)| put(&home, side, name, bytes));
        }
        assert!(sync(&home).contains("both are kept"));
        assert_eq!(home.list("desk").iter().filter(|name| name.contains('-')).count(), 1);
    }
}

#[test]
fn a_folder_that_is_no_calculator_is_refused_unless_asked_for() {
    let home = Home::new();
    play(&home, "desk", Key::Right);
    put(&home, "drive", "notes.txt", b"Not mounted");
    put(&home, "drive", "other-game.sav", b"Not ours");
    home.caldoria("save sync drive --saves desk").fails(1, "this is no calculator");
    assert_eq!(home.list("drive").len(), 2);
    home.caldoria("save sync drive --folder --saves desk").succeeds();
    // It now holds saves, which no empty mount point does.
    home.caldoria("save sync drive --saves desk").succeeds();
}

#[test]
fn a_missing_drive_is_refused() {
    Home::new().caldoria("save sync nowhere").fails(1, "nowhere: not a folder");
}
