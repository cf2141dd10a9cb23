//! `save sync`, between two folders.

use std::collections::BTreeMap;
use std::fs;

use caldoria_core::rules::Setup;
use caldoria_core::{App, CalcKey, Key, Machine};
use caldoria_headless::{Headless, MemoryStorage};

use crate::harness::{Home, Run};

type Files = BTreeMap<String, Vec<u8>>;

const OLD: &[u8] = include_bytes!("../../../saves/v1-walking.sav");
const OTHER_HERO: &[u8] = include_bytes!("../../../saves/v1-fighting.sav");

fn files(home: &Home, side: &str) -> Files {
    let read = |name: String| (name.clone(), home.read(&format!("{side}/{name}")));
    home.list(side).into_iter().map(read).collect()
}

fn put(home: &Home, side: &str, name: &str, bytes: &[u8]) {
    fs::create_dir_all(home.path(side)).unwrap();
    home.write(&format!("{side}/{name}"), bytes);
}

/// Continues the latest game there, or starts one, takes a step and quits. Gives the status.
fn play(home: &Home, side: &str, step: Key) -> String {
    let mut storage = MemoryStorage::default();
    storage.files = files(home, side);
    let mut player = Headless::launch(Machine::Desktop, None, storage);
    if player.storage.files.is_empty() {
        player.begin(Setup::new(7));
    }
    while player.screen_name() != "map" {
        player.press((Key::Enter, CalcKey::Exe));
    }
    player.press((step, CalcKey::Exe));
    player.with_host(App::suspend).unwrap();
    player.storage.files.iter().for_each(|(name, bytes)| put(home, side, name, bytes));
    player.status()
}

/// Also checks that a second sync finds nothing to do.
fn sync(home: &Home) -> String {
    fs::create_dir_all(home.path("drive")).unwrap();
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
fn a_game_goes_back_and_forth_in_its_slot() {
    let home = Home::new();
    for (steps, side) in (1..).zip(["desk", "drive", "drive", "desk", "drive"]) {
        let status = play(&home, side, if steps % 2 == 0 { Key::Left } else { Key::Right });
        assert!(status.contains(&format!(r#""steps":{steps},"#)), "{status}");
        assert!(sync(&home).ends_with("verified: 1\n"));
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

#[test]
fn a_backup_that_is_no_ancestor_is_set_aside() {
    let home = Home::new();
    play(&home, "desk", Key::Right);
    sync(&home);
    let is_save = |name: &String| name.ends_with(".SAV");
    let first = home.list("drive").into_iter().find(is_save).unwrap();
    // The drive's two generations are now two branches, and the desktop follows the later.
    play(&home, "desk", Key::Left);
    play(&home, "desk", Key::Left);
    play(&home, "drive", Key::Right);
    let branch = home.read(&format!("drive/{}", first.replace("A.SAV", "B.SAV")));
    put(&home, "drive", &first, &home.read(&format!("desk/{first}")));
    play(&home, "desk", Key::Right);
    assert!(sync(&home).contains("kept as"));
    assert!(holds(&home, "drive", &branch));
}

#[test]
fn a_missing_drive_is_refused() {
    Home::new().caldoria("save sync nowhere").fails(1, "nowhere: not a folder");
}
