//! The command line: what it accepts, and how it refuses the rest.

use std::ffi::OsStr;
use std::fs::File;
use std::io;
use std::os::unix::ffi::OsStrExt;

use crate::harness::{Home, Run};

#[test]
fn wrong_usage_is_status_2_and_names_the_flag() {
    let home = Home::new();
    for (arguments, cause) in [
        ("--fly", "--fly"),
        ("--seed 1", "--new"),
        ("--class elf --load a.sav", "--class"),
        ("--new --load a.sav", "--load"),
        ("--new --seed 4294967296", "0..=4294967295"),
        ("--new --seed -1", "0..=4294967295"),
        ("--new --class bard", "warrior, mage, elf, rogue"),
        ("--new --size 10x10", "250x200, 600x600"),
        ("--lang xx", "en, fr"),
        ("--calculator atlas", "only --lang"),
        ("save check", "<FILE>"),
    ] {
        home.caldoria(arguments).fails(2, cause);
    }
}

#[test]
fn the_flags_make_the_game() {
    let home = Home::new();
    let status = home.script("--new --seed 4294967295 --class mage", "status").json();
    assert_eq!(status["seed"], u32::MAX);
    assert_eq!([&status["max_hp"], &status["mp"], &status["steps"]], [15, 20, 0]);
    assert_eq!(home.script("--new", "status").json()["seed"], 0);
}

#[test]
fn a_name_is_composed_and_shown_as_typed() {
    let home = Home::new();
    let twelve_accents = "e\u{301}".repeat(12);
    for (typed, shown) in
        [("Zoe\u{301}", "Zoé"), ("{ $x }", "{ $x }"), (&twelve_accents, &"é".repeat(12))]
    {
        let screen = home.script("--new --name", "screen").arg(typed).succeeds();
        assert!(screen.contains(shown), "{screen}");
    }
}

#[test]
fn a_bad_name_is_refused_with_its_cause() {
    let home = Home::new();
    for (name, cause) in
        [(" ", "has 0"), ("Bartholomew13", "has 13"), ("ჟუკ", "'ჟ'"), ("a\tb", "U+0009")]
    {
        home.script("--new --name", "").arg(name).fails(1, cause);
    }
}

#[test]
fn the_language_is_the_flags_else_the_saves_else_the_locales() {
    let home = Home::new();
    let language = |arguments, locale: &[(&str, &str)]| {
        home.script(arguments, "status").envs(locale.iter().copied()).json()["lang"].clone()
    };
    assert_eq!(language("", &[]), "en");
    assert_eq!(language("", &[("LANG", "fr_CA.UTF-8"), ("LC_ALL", "")]), "fr");
    assert_eq!(language("", &[("LANG", "fr_FR"), ("LC_MESSAGES", "C")]), "en");
    assert_eq!(language("", &[("LC_MESSAGES", "en_GB"), ("LC_ALL", "fr")]), "fr");
    assert_eq!(language("--lang en", &[("LANG", "fr_FR")]), "en");

    home.script("--new --lang fr", "save french.sav").succeeds();
    assert_eq!(language("--load french.sav", &[("LANG", "en_US")]), "fr");
    assert_eq!(language("--load french.sav --lang en", &[]), "en");
}

#[test]
fn no_display_is_said_plainly() {
    Home::new().caldoria("").fails(1, "there is no display");
}

#[test]
fn a_closed_pipe_is_no_failure_but_a_full_disk_is() {
    let home = Home::new();
    let (_, nobody_reads) = io::pipe().unwrap();
    assert_eq!(home.caldoria("atlas --seed 1").stdout(nobody_reads).ends_with(0).stderr, b"");
    let full = File::options().write(true).open("/dev/full").unwrap();
    home.caldoria("atlas --seed 1").stdout(full).fails(1, "cannot write to standard output");
}

#[test]
fn paths_need_not_be_utf_8() {
    let home = Home::new();
    let latin_1 = OsStr::from_bytes(b"Zo\xE9.sav");
    home.script("--new --seed 5", "save plain.sav").succeeds();
    std::fs::rename(home.path("plain.sav"), home.path(latin_1)).unwrap();
    assert_eq!(home.script("--load", "status").arg(latin_1).json()["seed"], 5);
    home.caldoria("save check").arg(latin_1).succeeds();
}
