//! Where the language comes from: the flag, else the setting, else the save, else the locale.

use caldoria_core::content::key;
use caldoria_core::{Language, Launch, Machine};
use caldoria_headless::keys::*;
use caldoria_headless::{Headless, MACHINES, MemoryStorage};

use crate::player::Player;

const SETTINGS: &str = "CALDORIA.CFG";

fn with_settings(bytes: &[u8]) -> MemoryStorage {
    let mut storage = MemoryStorage::default();
    storage.files.insert(SETTINGS.into(), bytes.to_vec());
    storage
}

#[test]
fn the_flag_comes_before_the_setting_and_that_before_the_save() {
    let save = include_bytes!("../../../saves/v1-fighting.sav");
    let cases = [
        (None, "", "fr"),
        (None, "language=xx", "fr"),
        (None, "language=en", "en"),
        (Some("en"), "language=fr", "en"),
        (Some("fr"), "language=en", "fr"),
    ];
    for machine in MACHINES {
        for (flag, setting, expected) in cases {
            let flag = flag.and_then(Language::from_code);
            let mut player = Headless::launch(machine, flag, with_settings(setting.as_bytes()));
            player.import(save).unwrap();
            assert_eq!(player.app.language().code(), expected, "{flag:?} {setting}");
            assert_eq!(player.storage.files[SETTINGS], setting.as_bytes());
        }
    }
}

#[test]
fn the_locale_counts_only_until_a_save_names_a_language() {
    let mut player = Headless::new(Machine::Desktop);
    let launch = Launch::new(Machine::Desktop, 0).with_locale(Language::from_code("fr").unwrap());
    player.with_host(|app, host| app.start(host, launch));
    assert_eq!(player.app.language().code(), "fr");
    player.import(include_bytes!("../../../saves/v1-walking.sav")).unwrap();
    assert_eq!(player.app.language().code(), "en");
}

#[test]
fn the_calculator_asks_once() {
    let mut player = Headless::launch(Machine::Calculator, None, MemoryStorage::default());
    assert_eq!(player.screen_name(), "language");
    player.press(DOWN);
    player.press(CONFIRM);
    let player = Headless::launch(Machine::Calculator, None, player.storage);
    assert_eq!((player.screen_name(), player.app.language().code()), ("title", "fr"));
}

#[test]
fn a_language_chosen_in_the_options_is_kept_or_the_player_is_told() {
    for (machine, read_only) in MACHINES.into_iter().flat_map(|it| [(it, false), (it, true)]) {
        let mut player = Headless::launch(machine, None, with_settings(b"language=en"));
        player.storage.read_only = read_only;
        player.choose(key::MENU_OPTIONS);
        player.press(RIGHT);
        assert_eq!(player.app.language().code(), "fr");
        assert_eq!(player.says(key::SETTINGS_NOT_KEPT), read_only);
        let later = Headless::launch(machine, None, player.storage);
        assert_eq!(later.app.language().code(), if read_only { "en" } else { "fr" });
    }
}

#[test]
fn the_settings_are_read_as_editors_save_them() {
    let texts = [
        "language=fr",
        "\u{FEFF}language=fr\r\n",
        "# Réglages\rlanguage=fr\r",
        "\n  Language\t=  FR  \n\n",
        "language\u{A0}=\u{A0}fr",
        "language = \"fr\"  # rather than English",
        "language = “fr”",
        "language=fr_FR.UTF-8",
        "[game]\nvolume=11\nlanguage=fr\n#language=en\n; language=en",
    ];
    for text in texts {
        let utf16 = |order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect();
        let latin1 = text.chars().filter_map(|it| u8::try_from(it).ok()).collect();
        for bytes in [text.into(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes), latin1] {
            let bytes: Vec<u8> = bytes;
            let player = Headless::launch(Machine::Calculator, None, with_settings(&bytes));
            assert_eq!(player.app.language().code(), "fr", "{bytes:X?}");
        }
    }
}

#[test]
fn settings_that_make_no_sense_leave_the_defaults() {
    let long = format!("language={}", "fr".repeat(100_000));
    for bytes in [&b""[..], b"language=", b"=\n==", &[0xFF; 12], long.as_bytes()] {
        let player = Headless::launch(Machine::Calculator, None, with_settings(bytes));
        assert_eq!(player.screen_name(), "language");
    }
}
