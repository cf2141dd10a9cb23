//! A folder that is shared with another window, or that the player has put files in.

use caldoria_core::content::key;
use caldoria_headless::keys::*;
use caldoria_headless::{Headless, MACHINES};

use crate::player::{Player, hero, meanwhile};

#[test]
fn two_heroes_keep_their_own_autosaves() {
    for machine in MACHINES {
        let (mut ann, mut bob) = (hero(machine, "Ann"), hero(machine, "Bob"));
        for _ in 0..3 {
            ann.advance();
            bob.advance();
            ann.suspend();
            meanwhile(&mut ann, &mut bob, Headless::suspend);
            assert_eq!(ann.loadable(), [Some(bob.state()), Some(ann.state())]);
        }
    }
}

#[test]
fn a_slot_that_another_window_has_taken_is_not_replaced_unasked() {
    let ways: [fn(&mut Headless); 2] = [
        |ann| [QUICKSAVE, CONFIRM, CONFIRM].into_iter().for_each(|keys| ann.press(keys)),
        |ann| {
            ann.menu(key::MENU_QUIT);
            ann.choose(key::LEAVE_SAVE);
        },
    ];
    for (machine, save) in MACHINES.into_iter().flat_map(|it| ways.map(|way| (it, way))) {
        let (mut ann, mut bob) = (hero(machine, "Ann"), hero(machine, "Bob"));
        ann.save_in(1);
        meanwhile(&mut ann, &mut bob, |bob| bob.save_in(1));
        ann.advance();
        let both = [Some(ann.state()), Some(bob.state())];
        save(&mut ann);
        assert_eq!(ann.loadable(), both);
    }
}

#[test]
fn a_slot_taken_while_its_name_is_typed_gives_a_warning_first() {
    for machine in MACHINES {
        let (mut ann, mut bob) = (hero(machine, "Ann"), hero(machine, "Bob"));
        ann.pick_slot(1);
        meanwhile(&mut ann, &mut bob, |bob| bob.save_in(1));
        ann.press(CONFIRM);
        ann.expect(key::SAVE_REPLACES_OTHER);
        assert_eq!(ann.loadable(), [Some(bob.state())]);
        ann.press(CONFIRM);
        assert_eq!(ann.loadable(), [Some(ann.state())]);
    }
}

#[test]
fn a_save_made_since_the_list_was_drawn_is_not_deleted() {
    for machine in MACHINES {
        let (mut ann, mut bob) = (hero(machine, "Ann"), hero(machine, "Bob"));
        ann.save_in(1);
        ann.save_in(1);
        let mut player = ann.relaunch();
        player.browse(0);
        player.press(ERASE);
        meanwhile(&mut player, &mut bob, |bob| bob.save_in(1));
        player.press(CONFIRM);
        assert!(player.screen().contains("Bob"));
        assert_eq!(player.loadable(), [Some(bob.state())]);
    }
}

#[test]
fn a_file_copied_in_under_any_name_is_listed_loaded_and_never_written() {
    let names = ["Zoé's game.sav", "CALD7A.SAV", "cald1a.sav", "A+12345A.SAV", "Aééé.SAV", ".SAV"];
    for machine in MACHINES {
        let mut ann = hero(machine, "Ann");
        for name in names {
            let mut player = Headless::new(machine);
            player.storage.files.insert(name.into(), ann.export());
            player.storage.files.insert("NOTES.TXT".into(), b"Buy bread".to_vec());
            let mut player = player.relaunch();
            player.browse(0);
            assert!(player.screen().contains(name), "{name}");
            player.press(CONFIRM);
            assert_eq!(player.state(), ann.state());
            player.advance();
            player.press(QUICKSAVE);
            assert_eq!(player.screen_name(), "save");
            player.suspend();
            assert_eq!(player.loadable(), [Some(player.state()), Some(ann.state())]);
        }
    }
}

#[test]
fn another_hero_copied_into_a_slot_is_listed_beside_its_own() {
    for machine in MACHINES {
        let (mut ann, mut bob) = (hero(machine, "Ann"), hero(machine, "Bob"));
        ann.save_in(1);
        ann.storage.files.insert("CALD1B.SAV".into(), bob.export());
        assert_eq!(ann.loadable(), [Some(ann.state()), Some(bob.state())]);
        let mut player = ann.continued();
        player.press(QUICKSAVE);
        assert_eq!(player.screen_name(), "save");
        player.press(BACK);
        player.pick_slot(1);
        player.expect(key::SAVE_REPLACES_OTHER);
    }
}
