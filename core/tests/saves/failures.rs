//! Storage that fails. Each failure ends in the old game, the new game or a clear message.

use caldoria_core::content::key;
use caldoria_core::{App, Machine, SaveError, StorageError};
use caldoria_headless::keys::*;
use caldoria_headless::{Headless, MACHINES};

use crate::player::{Player, State, hero};

#[derive(Clone, Copy)]
enum Target {
    Slot,
    Autosave,
}

impl Target {
    /// Saves, with a storage call failing after `calls_left`. Says whether the game claims success.
    fn save(self, player: &mut Headless, calls_left: Option<usize>) -> bool {
        if let Self::Autosave = self {
            player.storage.calls_left = calls_left;
            return player.with_host(App::suspend).is_ok();
        }
        player.pick_slot(1);
        player.storage.calls_left = calls_left;
        player.press(CONFIRM);
        let is_saved = player.screen_name() == "map";
        player.expect(if is_saved { key::LOG_SAVED } else { key::NOT_SAVED });
        is_saved
    }
}

/// The game in `file`, one step on, in a program that has just started on the folder of `before`.
fn resume(before: &Headless, file: &[u8]) -> Headless {
    let mut player = before.relaunch();
    player.import(file).unwrap();
    player.advance();
    player.storage = before.storage.rebooted();
    player
}

/// Fails each storage call of a save in turn, for good and then just once.
fn fail_every_call(before: &Headless, old: Option<&State>, file: &[u8], target: Target) {
    for recovers in [false, true] {
        for calls in 0.. {
            let mut player = resume(before, file);
            let new = player.state();
            player.storage.recovers = recovers;
            let claims_success = target.save(&mut player, Some(calls));
            assert_eq!(player.state(), new, "the running game goes on");

            let games: Vec<State> = player.loadable().into_iter().flatten().collect();
            assert!(games.iter().all(|game| *game == new || Some(game) == old), "call {calls}");
            assert!(games.contains(&new) || !claims_success, "call {calls}");
            assert!(!games.is_empty() || old.is_none(), "call {calls}");
            if !player.storage.lost_power() {
                assert!(claims_success && calls > 10);
                break;
            }

            let mut again = resume(&player, file);
            assert!(target.save(&mut again, None));
            // The save that was cut short may have been whole, and is then kept as a branch.
            let mut games = again.loadable();
            games.dedup();
            assert_eq!(games, [Some(new)], "the next save clears up after call {calls}");
            assert_eq!(again.continued().screen_name(), "map");
        }
    }
}

fn fail_three_saves(target: Target) {
    for machine in MACHINES {
        let (mut player, mut old) = (hero(machine, "Ann"), None);
        for _ in 0..3 {
            player.advance();
            let file = player.export();
            fail_every_call(&player, old.as_ref(), &file, target);
            target.save(&mut player, None);
            old = Some(player.state());
        }
    }
}

#[test]
fn a_power_cut_during_a_first_second_or_third_save_loses_no_game() {
    fail_three_saves(Target::Slot);
}

#[test]
fn a_power_cut_during_an_autosave_loses_no_game() {
    fail_three_saves(Target::Autosave);
}

#[test]
fn a_power_cut_while_a_slot_changes_hands_leaves_one_hero_or_both() {
    for machine in MACHINES {
        let (mut ann, bob) = (hero(machine, "Ann"), hero(machine, "Bob").export());
        for _ in 0..3 {
            ann.advance();
            ann.save_in(1);
            let old = ann.state();
            fail_every_call(&ann, Some(&old), &bob, Target::Slot);
        }
    }
}

#[test]
fn a_power_cut_after_a_fall_back_spares_the_one_good_file() {
    for machine in MACHINES {
        let mut player = hero(machine, "Ann");
        player.save_in(1);
        let old = player.state();
        player.advance();
        player.save_in(1);
        *player.storage.files.get_mut("CALD1B.SAV").unwrap().last_mut().unwrap() ^= 1;
        let file = player.export();
        fail_every_call(&player, Some(&old), &file, Target::Slot);
    }
}

#[test]
fn storage_that_is_full_read_only_or_worn_is_named_and_keeps_the_last_save() {
    type Fault = fn(&mut Headless);
    let full: Fault = |it| it.storage.capacity = Some(it.export().len() * 3 / 2);
    let faults = [
        (full, key::ERROR_FULL),
        (|it| it.storage.read_only = true, key::ERROR_READ_ONLY),
        (|it| it.storage.is_worn = true, key::ERROR_STORAGE),
    ];
    for (machine, saves) in MACHINES.into_iter().flat_map(|it| [(it, 1), (it, 2), (it, 3)]) {
        for (fault, message) in faults {
            let mut player = hero(machine, "Ann");
            for _ in 0..saves {
                player.advance();
                player.save_in(1);
            }
            let old = player.state();
            player.advance();
            fault(&mut player);
            for _ in 0..3 {
                player.press(QUICKSAVE);
                player.expect(key::NOT_SAVED);
                player.expect(message);
                player.settle();
            }
            assert!(player.with_host(App::suspend).is_err());
            assert_eq!(player.loadable(), [Some(old)]);
            assert_eq!(player.continued().screen_name(), "map");

            player.storage = player.storage.rebooted();
            player.press(QUICKSAVE);
            assert_eq!(player.continued().state(), player.state());
        }
    }
}

#[test]
fn a_save_that_fails_on_quitting_keeps_the_game_open() {
    for machine in MACHINES {
        let mut player = hero(machine, "Ann");
        player.storage.capacity = Some(0);
        player.menu(key::MENU_QUIT);
        player.choose(key::LEAVE_SAVE);
        player.expect(key::ERROR_FULL);
        player.settle();
        assert_eq!(player.with_host(App::suspend), Err(SaveError::Storage(StorageError::Full)));
    }
}

#[test]
fn a_read_only_folder_can_be_loaded_from_but_not_deleted_from() {
    for machine in MACHINES {
        let mut ann = hero(machine, "Ann");
        ann.save_in(1);
        let mut player = ann.relaunch();
        player.storage.read_only = true;
        player.browse(0);
        player.press(ERASE);
        player.press(CONFIRM);
        player.expect(key::NOT_DELETED);
        player.expect(key::ERROR_READ_ONLY);
        player.press(CONFIRM);
        player.press(CONFIRM);
        assert_eq!(player.state(), ann.state());
    }
}

/// Bob is playing, and loads Ann's save while a storage call fails.
fn load_failing(machine: Machine, ann: &Headless, calls: usize, recovers: bool) -> Headless {
    let mut player = hero(machine, "Bob");
    player.storage = ann.storage.rebooted();
    player.menu(key::MENU_LOAD);
    player.choose(key::LEAVE_DISCARD);
    (player.storage.calls_left, player.storage.recovers) = (Some(calls), recovers);
    player.press(CONFIRM);
    player
}

#[test]
fn a_load_that_fails_at_any_call_never_leaves_half_a_world() {
    for (machine, recovers) in MACHINES.into_iter().zip([false, true]) {
        let mut ann = hero(machine, "Ann");
        ann.advance();
        ann.save_in(1);
        let (old, new) = (hero(machine, "Bob").state(), ann.state());
        let (mut kept, mut lost) = (0, 0);
        for calls in 0.. {
            let mut player = load_failing(machine, &ann, calls, recovers);
            match player.screen_name() {
                "map" => assert_eq!(player.state(), new),
                "title" => {
                    player.expect(key::ERROR_INTERRUPTED);
                    player.suspend();
                    lost += 1;
                }
                _ => {
                    player.expect(key::ERROR_STORAGE);
                    assert_eq!(player.state(), old);
                    kept += 1;
                }
            }
            assert!(player.saves() == ann.saves());
            if !player.storage.lost_power() {
                break;
            }
        }
        assert!(0 < lost && lost < kept, "only the last pass may cost the running game");
    }
}
