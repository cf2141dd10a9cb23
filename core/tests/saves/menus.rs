//! The ways to save, load and delete: slots, Continue, quicksave, quitting and suspending.

use caldoria_core::content::key;
use caldoria_core::rules::Setup;
use caldoria_core::save::SLOT_COUNT;
use caldoria_core::text::msg;
use caldoria_core::{Activity, CalcKey, Input, Key};
use caldoria_headless::MACHINES;
use caldoria_headless::keys::*;

use crate::player::{Player, hero, words};

#[test]
fn each_slot_keeps_its_own_game_and_continue_takes_the_latest() {
    for machine in MACHINES {
        let mut player = hero(machine, "Ann");
        assert!(!player.relaunch().says(key::MENU_CONTINUE));
        let mut games = Vec::new();
        for slot in (1..=SLOT_COUNT).rev() {
            player.advance();
            player.save_in(slot);
            games.insert(0, Some(player.state()));
            assert_eq!(player.continued().state(), player.state());
        }
        assert_eq!(player.loadable(), games);
    }
}

#[test]
fn the_list_shows_the_hero_the_place_the_time_and_the_name_given() {
    for machine in MACHINES {
        let mut player = hero(machine, "Zoé");
        (0..67).for_each(|_| player.input(Input::Elapsed(60 * 128)));
        player.pick_slot(3);
        for keys in [('C', CalcKey::Ln), ('a', CalcKey::Xot), ('b', CalcKey::Log)] {
            player.press((Key::Char(keys.0), keys.1));
        }
        player.press(CONFIRM);
        let mut player = player.continued();
        player.press(QUICKSAVE);
        let place = player.app.summary().unwrap().place;

        let mut player = player.relaunch();
        player.browse(0);
        player.expect(msg::FighterName { name: "Zoé", level: 1 });
        let (screen, place) = (player.screen(), words(&player, place.message()));
        for part in ["► 3", "Cab", &place, "0/12", "07"] {
            assert!(screen.contains(part), "no {part} in\n{screen}");
        }
    }
}

#[test]
fn a_first_quicksave_asks_where_and_offers_a_slot_that_is_free() {
    for machine in MACHINES {
        let (mut ann, mut bob) = (hero(machine, "Ann"), hero(machine, "Bob"));
        ann.save_in(1);
        bob.storage = ann.storage.rebooted();
        bob.press(QUICKSAVE);
        bob.press(CONFIRM);
        bob.expect(msg::SaveSlot { slot: 2 });
        bob.press(CONFIRM);
        for _ in 0..3 {
            bob.advance();
            bob.press(QUICKSAVE);
            assert_eq!(bob.screen_name(), "map");
            assert_eq!(bob.loadable(), [Some(bob.state()), Some(ann.state())]);
        }
    }
}

#[test]
fn a_new_hero_does_not_quicksave_over_the_last_one() {
    for machine in MACHINES {
        let mut player = hero(machine, "Ann");
        player.save_in(1);
        let files = player.storage.files.clone();
        player.begin(Setup::new(7));
        player.settle();
        player.press(QUICKSAVE);
        assert_eq!((player.screen_name(), &player.storage.files), ("save", &files));
    }
}

#[test]
fn leaving_asks_first_if_the_game_has_moved_on() {
    for machine in MACHINES {
        for way_out in [key::MENU_QUIT, key::MENU_TITLE_SCREEN] {
            for answer in [key::LEAVE_SAVE, key::LEAVE_DISCARD, key::LEAVE_CANCEL] {
                let mut player = hero(machine, "Ann");
                player.save_in(1);
                let old = player.state();
                player.advance();
                let new = player.state();
                player.menu(way_out);
                player.expect(key::LEAVE_QUESTION);
                player.choose(answer);
                assert_eq!(player.app.game().is_some(), answer == key::LEAVE_CANCEL);
                player.suspend();
                let kept = if answer == key::LEAVE_DISCARD { old } else { new };
                assert_eq!(player.continued().state(), kept);
            }
        }
    }
}

#[test]
fn a_game_with_no_slot_is_saved_on_leaving_and_then_leaves_unasked() {
    for machine in MACHINES {
        let mut player = hero(machine, "Ann");
        let state = player.state();
        player.menu(key::MENU_QUIT);
        player.choose(key::LEAVE_SAVE);
        let mut player = player.continued();
        assert_eq!(player.state(), state);
        player.menu(key::MENU_QUIT);
        assert!(player.app.game().is_none());
    }
}

#[test]
fn deleting_asks_first_and_takes_both_files_of_that_slot_alone() {
    for machine in MACHINES {
        let mut player = hero(machine, "Ann");
        for slot in [1, 2, 2, 3] {
            player.advance();
            player.save_in(slot);
        }
        let mut player = player.relaunch();
        player.browse(1);
        player.press(ERASE);
        player.expect(key::LOAD_DELETE_QUESTION);
        player.press(BACK);
        assert_eq!(player.storage.files.len(), 4);
        for left in [&["CALD1A.SAV", "CALD3A.SAV"][..], &["CALD3A.SAV"], &[]] {
            player.press(ERASE);
            player.press(CONFIRM);
            assert_eq!(player.storage.files.keys().collect::<Vec<_>>(), left);
        }
        player.press(BACK);
        assert!(!player.says(key::MENU_CONTINUE));
    }
}

#[test]
fn a_running_game_whose_save_is_deleted_counts_as_unsaved() {
    for machine in MACHINES {
        let mut player = hero(machine, "Ann");
        player.save_in(1);
        player.menu(key::MENU_LOAD);
        player.press(ERASE);
        player.press(CONFIRM);
        player.suspend();
        assert_eq!(player.loadable(), [Some(player.state())]);
    }
}

#[test]
fn suspending_never_stores_half_a_world() {
    for machine in MACHINES {
        let mut player = hero(machine, "Ann");
        player.with_host(|app, host| app.new_game(host, Setup::new(8)));
        assert_eq!(player.app.activity(), Activity::Working);
        while player.app.activity() == Activity::Working {
            player.suspend();
            assert!(player.saves().is_empty());
            player.with_host(|app, host| app.input(host, Input::Work));
        }
        player.suspend();
        assert_eq!(player.loadable(), [Some(player.state())]);
    }
}

#[test]
fn suspending_again_writes_nothing() {
    for machine in MACHINES {
        let mut player = hero(machine, "Ann");
        player.suspend();
        player.storage.read_only = true;
        player.suspend();
        assert_eq!(player.saves().len(), 1);
    }
}
