//! Vault scores and the records of finished games outlast failures and a second window.

use caldoria_core::Machine;
use caldoria_core::rules::{Fate, Game, Setup};
use caldoria_core::save::Record;
use caldoria_core::trials::vault::{Best, Scores};
use caldoria_core::world::Scratch;
use caldoria_headless::MemoryStorage;

const SCORE: Best = Best { moves: 9, pushes: 2 };

fn has(storage: &MemoryStorage, level: u32) -> bool {
    let scratch = &mut Scratch::new();
    Scores::read(&mut storage.rebooted(), scratch).best(scratch, level) == Some(SCORE)
}

#[test]
fn two_windows_keep_each_others_vault_scores() {
    let (storage, mut scratches) =
        (&mut MemoryStorage::default(), [Scratch::new(), Scratch::new()]);
    let windows = scratches.each_mut().map(|scratch| (Scores::read(storage, scratch), scratch));
    for (level, (scores, scratch)) in (1..).zip(windows) {
        scores.record(storage, scratch, level, SCORE).unwrap();
    }
    assert!(has(storage, 1) && has(storage, 2));
}

#[test]
fn vault_scores_survive_two_failures_in_one_sitting() {
    let scratch = &mut Scratch::new();
    for calls in (0..14).flat_map(|first| (0..14).map(move |second| [first, second])) {
        let mut storage = MemoryStorage::default();
        let scores = Scores::read(&mut storage, scratch);
        scores.record(&mut storage, scratch, 9, SCORE).unwrap();
        for (level, calls) in (1..).zip(calls) {
            storage = storage.rebooted();
            storage.calls_left = Some(calls);
            let is_kept = scores.record(&mut storage, scratch, level, SCORE).is_ok();
            assert!(has(&storage, 9) && (has(&storage, level) || !is_kept));
        }
    }
}

#[test]
fn a_record_replaces_no_other_and_is_read_as_an_editor_saved_it() {
    let (storage, mut game) =
        (&mut MemoryStorage::default(), Game::new(&Setup::new(1), Machine::Desktop.sight));
    let first = Record::write(storage, &game, 7, "story").unwrap();
    let text = format!("\u{FEFF}{}", String::from_utf8_lossy(&storage.files[&*first]))
        .replace('\n', "\r\n");
    storage
        .files
        .insert(first.to_string(), text.encode_utf16().flat_map(u16::to_le_bytes).collect());
    assert_eq!(Record::write(storage, &game, 7, "story"), Ok(first));
    game.hero.level = 2;
    game.fate = Fate::Starved;
    Record::write(storage, &game, 7, "story").unwrap();
    let mut levels = Vec::new();
    Record::each(storage, &mut |record| levels.push(record.level)).unwrap();
    levels.sort();
    assert_eq!(levels, [1, 2]);
}
