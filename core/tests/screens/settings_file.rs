//! `CALDORIA.CFG`: read as it is meant, rewritten a line at a time, and never lost.

use caldoria_core::content::Scheme;
use caldoria_core::save::Settings;
use caldoria_core::world::Scratch;
use caldoria_core::{CalcKey, Key, Language, Machine, SaveError};
use caldoria_headless::{Headless, MemoryStorage};

const FILE: &str = "CALDORIA.CFG";

fn storage(bytes: impl Into<Vec<u8>>) -> MemoryStorage {
    let mut storage = MemoryStorage::default();
    storage.files.insert(FILE.into(), bytes.into());
    storage
}

fn read(storage: &mut MemoryStorage) -> Settings {
    Settings::read(storage, &mut Scratch::new())
}

fn write(settings: &mut Settings, storage: &mut MemoryStorage) -> Result<(), SaveError> {
    settings.write(storage, &mut Scratch::new())
}

#[test]
fn values_are_read_as_people_type_them() {
    let meant =
        read(&mut storage("palette=high-contrast\nhints=no\nbattle-clock=no\nmaze-best=9000"));
    assert_eq!((meant.palette, meant.hints, meant.maze_best), (Scheme::HighContrast, false, 9000));
    for text in [
        "# mine\n#language=fr\npalette=high contrast\nhints=non\nbattle_clock=n\nmaze-best=9,000",
        "[game]\rPalette: 'High_Contrast' ; dark\rHINTS = Off\rBattle clock=0\rmaze best = 9\u{202F}000",
        "ｐａｌｅｔｔｅ＝ｈｉｇｈ－ｃｏｎｔｒａｓｔ\nhints=ＮＯ\nbattle–clock=faux\nmaze-best=９０００\nsound=",
    ] {
        let long = format!("{}{text}", "# A remark.\n".repeat(5000));
        assert_eq!(read(&mut storage(text)), meant, "{text}");
        assert_eq!(read(&mut storage(long)), meant, "{text}");
    }
}

#[test]
fn a_line_that_makes_no_sense_is_named_on_the_screen() {
    let bad =
        ["hints=maybe", "hint=no", "sound off", "maze-best=9,5", "maze-best=70000", "palette=red"];
    for (line, language) in bad.into_iter().zip(Language::built_in().cycle()) {
        for machine in [Machine::Desktop, Machine::Calculator] {
            let text = format!("# mine\r\n\r\n{line}\r\nquick-fights=no\r\n=\r\n=");
            let mut player = Headless::launch(machine, Some(language), storage(text));
            let screen = player.screen();
            assert!(
                screen.contains(line) && screen.contains("ine 3 ") != screen.contains("igne 3 "),
                "{screen}"
            );
            assert!(!read(&mut player.storage).quick_fights);
            player.press((Key::Enter, CalcKey::Exe));
            assert_eq!(player.screen_name(), "title");
        }
    }
}

#[test]
fn a_file_past_the_limit_is_reported_and_left() {
    let text = "#".repeat(64 * 1024 + 1);
    let mut player = Headless::launch(Machine::Desktop, None, storage(&*text));
    assert!(player.screen().contains("over 64 KiB"));
    assert!(write(&mut read(&mut player.storage), &mut player.storage).is_err());
    assert!(player.storage.files[FILE] == text.as_bytes());
}

#[test]
fn a_rewrite_changes_only_its_own_values() {
    let before = "# Réglages\r\nSound = oui  # la nuit\r\nvolume=11\r\nhints=\r\nmaze-best=9,000";
    let after = "# Réglages\r\nSound = no  # la nuit\r\nvolume=11\r\nhints=no\r\nmaze-best=9,000\r\nhints-seen=5\r\n";
    let encodings: [fn(&str) -> Vec<u8>; 4] = [
        |text| text.into(),
        |text| text.chars().map(|latin| latin as u8).collect(),
        |text| format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        |text| text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
    ];
    for encode in encodings {
        let storage = &mut storage(encode(before));
        let mut settings = read(storage);
        (settings.sound, settings.hints, settings.hints_seen) = (false, false, 5);
        write(&mut settings, storage).unwrap();
        assert_eq!(Vec::from_iter(storage.files.clone()), [(FILE.to_owned(), encode(after))]);
    }
}

#[test]
fn two_windows_keep_each_others_changes() {
    let storage = &mut MemoryStorage::default();
    let (mut one, mut other) = (read(storage), read(storage));
    (one.sound, one.hints_seen, one.maze_best) = (false, 1, 900);
    (other.palette, other.hints_seen, other.maze_best) = (Scheme::Green, 4, 500);
    write(&mut one, storage).and(write(&mut other, storage)).unwrap();
    let both = read(storage);
    assert_eq!(
        (both.sound, both.palette, both.hints_seen, both.maze_best),
        (false, Scheme::Green, 5, 900)
    );
}

#[test]
fn settings_survive_two_failures_at_any_calls() {
    let attempt = |storage: &MemoryStorage, calls, recovers| {
        let mut storage = storage.rebooted();
        let mut settings = read(&mut storage);
        (storage.calls_left, storage.recovers) = (Some(calls), recovers);
        settings.maze_best += 1;
        let is_kept = write(&mut settings, &mut storage).is_ok();
        let now = read(&mut storage.rebooted());
        assert!(!now.sound && now.trouble.is_none(), "after {calls} calls");
        assert!(
            now.maze_best == settings.maze_best
                || !is_kept && now.maze_best + 1 == settings.maze_best
        );
        storage
    };
    for recovers in [false, true] {
        for first in 0..16 {
            let once = attempt(&storage("sound=no\nmaze-best=7"), first, recovers);
            assert!(first < 15 || !once.lost_power());
            (0..16).for_each(|second| _ = attempt(&once, second, recovers));
        }
    }
}
