//! Files that are cut short, altered, huge, foreign or from a later release.

use caldoria_core::content::key;
use caldoria_core::save::{MAX_FILE_BYTES, VERSION};
use caldoria_core::text::msg;
use caldoria_core::{Machine, SaveError};
use caldoria_headless::keys::*;
use caldoria_headless::{Headless, MACHINES};

use crate::parts::Parts;
use crate::player::{Player, hero};

/// Gives Bob each of the files, which must all be refused and leave his game alone.
fn refuse_all(files: impl Iterator<Item = (Vec<u8>, SaveError)>) {
    let mut player = hero(Machine::Calculator, "Bob");
    let before = player.state();
    for (index, (file, error)) in files.enumerate() {
        assert_eq!(player.import(&file), Err(error), "file {index}");
    }
    assert_eq!(player.state(), before);
}

#[test]
fn every_truncation_is_refused() {
    let file = hero(Machine::Desktop, "Ann").export();
    refuse_all((0..file.len()).map(|length| (file[..length].to_vec(), SaveError::Damaged)));
}

#[test]
fn every_flipped_byte_is_refused() {
    let file = hero(Machine::Desktop, "Ann").export();
    refuse_all((0..file.len()).map(|at| {
        let mut file = file.clone();
        file[at] ^= 1 << (at % 8);
        (file, if at < "CALDORIA".len() { SaveError::NotASave } else { SaveError::Damaged })
    }));
}

#[test]
fn bytes_after_the_end_are_ignored_up_to_the_limit() {
    let mut ann = hero(Machine::Desktop, "Ann");
    let (mut file, mut player) = (ann.export(), Headless::new(Machine::Calculator));
    file.resize(MAX_FILE_BYTES as usize, 0xFF);
    player.import(&file).unwrap();
    assert_eq!(player.state(), ann.state());
    file.push(0xFF);
    assert_eq!(player.import(&file), Err(SaveError::TooLarge));
}

#[test]
fn a_damaged_latest_save_falls_back_and_says_so() {
    let damages: [fn(&mut Vec<u8>); 5] = [
        Vec::clear,
        |file| file.fill(0xFF),
        |file| file[20] ^= 1,
        |file| file[5000] ^= 1,
        |file| file.truncate(5000),
    ];
    for machine in MACHINES {
        for (damage, latest) in damages.into_iter().flat_map(|it| [(it, 'A'), (it, 'B')]) {
            let mut player = hero(machine, "Ann");
            (0..if latest == 'A' { 2 } else { 1 }).for_each(|_| player.save_in(1));
            let old = player.state();
            player.advance();
            player.press(QUICKSAVE);
            damage(player.storage.files.get_mut(&format!("CALD1{latest}.SAV")).unwrap());

            let mut player = player.continued();
            player.expect(key::FELL_BACK_CAUSE);
            assert_eq!(player.state(), old);
            player.advance();
            player.press(QUICKSAVE);
            let mut mended = player.continued();
            assert_eq!((mended.screen_name(), mended.state()), ("map", player.state()));
        }
    }
}

#[test]
fn a_file_that_cannot_be_loaded_says_why_and_keeps_the_running_game() {
    for machine in MACHINES {
        let file = hero(machine, "Ann").export();
        let cases = [
            (b"Dear diary".to_vec(), key::ERROR_NOT_A_SAVE),
            (file[..file.len() - 1].to_vec(), key::ERROR_DAMAGED),
            (Parts { body: vec![0; 9], ..Parts::of(&file) }.seal(), key::ERROR_IMPOSSIBLE),
            // The system lends these zeros without storing them, as long as nothing reads them.
            (vec![0; 1 << 30], key::ERROR_TOO_LARGE),
        ];
        for (file, message) in cases {
            let mut player = hero(machine, "Bob");
            let before = player.state();
            player.storage.files.insert("CALD2A.SAV".into(), file);
            player.menu(key::MENU_LOAD);
            player.choose(key::LEAVE_DISCARD);
            player.press(CONFIRM);
            player.expect(key::NOT_LOADED);
            player.expect(message);
            player.settle();
            assert_eq!(player.state(), before);
            player.storage.files.clear();
            player.suspend();
            assert_eq!(player.continued().state(), before, "it still counts as unsaved");
        }
    }
}

/// What a later release might write: nothing can be assumed past the lengths and checksums.
fn newer_file() -> Vec<u8> {
    Parts { version: VERSION + 1, head: vec![0xFF; 300], body: vec![0xFF; 99] }.seal()
}

#[test]
fn a_newer_version_is_refused_by_name_and_left_untouched() {
    let message = msg::ErrorNewer { version: i32::from(VERSION) + 1, known: VERSION.into() };
    for (machine, name) in MACHINES.into_iter().zip(["CALD1A.SAV", "CALD1B.SAV"]) {
        let mut player = hero(machine, "Ann");
        player.save_in(1);
        player.save_in(1);
        player.storage.files.insert(name.into(), newer_file());
        let files = player.storage.files.clone();
        assert_eq!(player.loadable(), [Some(player.state()), None]);

        let mut reader = player.relaunch();
        reader.browse(1);
        reader.expect(message);
        player.save_in(1);
        player.expect(key::NOT_SAVED);
        player.expect(message);
        assert_eq!(player.storage.files, files);
    }
}

#[test]
fn an_autosave_steps_round_a_newer_one() {
    for machine in MACHINES {
        let mut player = hero(machine, "Ann");
        player.suspend();
        let (name, _) = player.storage.files.pop_first().unwrap();
        player.storage.files.insert(name.clone(), newer_file());
        for _ in 0..3 {
            player.advance();
            player.suspend();
            assert_eq!(player.loadable(), [Some(player.state()), None]);
        }
        assert_eq!(player.storage.files[&name], newer_file());
    }
}
