//! The file calls, their rules, and storage that fills up or loses power.

use std::collections::BTreeSet;
use std::fs;

use caldoria_sim::{Flash, Options, PowerCut, Simulator, State, WIDTH};

use crate::assembler::*;

const PATHS: &str = r#"
    old: .string16 "\\\\fls0\\OLD.SAV"
    new: .string16 "\\\\fls0\\NEW.SAV"
    saves: .string16 "\\\\fls0\\*.sav"
    long: .string16 "\\\\fls0\\TOOLONGNAME.SAV"
    outside: .string16 "\\\\fls0\\../A.SAV"
    bare: .string16 "OLD.SAV"
"#;
/// Creates NEW.SAV with two bytes, and writes four. The first handle is 1.
const SAVE: &str = "poke l, RAM, 2; os 0x1DAE, new, 1, RAM; report
    os 0x1DA3, new, 2, 0; poke l, RAM, 0x61626364; os 0x1DAF, 1, RAM, 4; report; os 0x1DA4, 1";

fn with_old_file() -> Flash {
    Flash::default().with_file("old.sav", b"12345")
}

fn on(flash: Flash, code: &str) -> Simulator {
    start_with(code, PATHS, flash, &Options::default())
}

#[test]
fn a_file_is_read_and_overwritten_in_place() {
    let code = "os 0x1DA3, new, 1, 0; report; os 0x1DA3, old, 3, 0; os 0x1DA6, 1; report
        os 0x1DAC, 1, RAM, 4, 1; report; peek l, RAM; report; os 0x1DAB, 1; report
        os 0x1DA9, 1, 99; os 0x1DAB, 1; report; os 0x1DA9, 1, 1; os 0x1DAF, 1, RAM + 3, 1";
    let mut simulator = on(with_old_file(), code);
    assert_eq!(reports(&mut simulator, ""), [-1, 5, 4, i32::from_be_bytes(*b"2345"), 5, 5]);
    assert_eq!(simulator.flash().file("OLD.SAV").unwrap(), b"15345");
}

#[test]
fn files_are_created_renamed_and_deleted_in_the_folder() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("old.sav"), "12345").unwrap();
    fs::write(folder.path().join("not for the calculator.txt"), "").unwrap();
    let code = format!(
        "{SAVE}; os 0x1DAE, old, 1, RAM; report; os 0x1DB3, new, old; report
        os 0x1DB4, old; report; os 0x1DB4, old; report; os 0x1DB3, new, old; report"
    );
    let mut simulator = on(Flash::in_folder(folder.path()).unwrap(), &code);
    assert_eq!(reports(&mut simulator, ""), [0, 4, -13, -13, 0, -1, 0]);
    assert_eq!(fs::read(folder.path().join("OLD.SAV")).unwrap(), b"abcd");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2);
}

#[test]
fn in_harsh_mode_a_missing_file_and_the_end_of_a_search_have_no_one_number() {
    let results = |code: &str| {
        let mut simulator = start_with(code, PATHS, with_old_file(), &harsh());
        BTreeSet::from_iter(reports(&mut simulator, ""))
    };
    let deletions = results(&"os 0x1DB4, new; report\n".repeat(16));
    assert!(deletions.contains(&0) && deletions.first() < Some(&-1), "{deletions:?}");
    let next = "os 0x1DB8, 0, RAM + 32, RAM + 4; report\n".repeat(8);
    let ends = results(&format!("os 0x1DB6, saves, RAM, RAM + 32, RAM + 4\n{next}"));
    assert!(ends.len() > 1 && ends.last() < Some(&0), "{ends:?}");
}

#[test]
fn a_search_lists_the_files_that_match() {
    let code = "os 0x1DB6, saves, RAM, RAM + 32, RAM + 4; report; peek l, RAM + 8; report
        peek w, RAM + 32; report; os 0x1DB8, 0, RAM + 32, RAM + 4; report; os 0x1DBA, 0";
    let mut simulator = on(with_old_file().with_file("Z.TXT", b""), code);
    assert_eq!(reports(&mut simulator, ""), [0, 5, b'o'.into(), -16]);
    simulator.play("key MENU\nkey 1").unwrap();
}

#[test]
fn every_rule_of_the_file_system_is_enforced() {
    let open = "os 0x1DA3, old, 3, 0";
    for (code, cause) in [
        ("os 0x1DA3, long, 1, 0", r"the path `\\fls0\TOOLONGNAME.SAV` is not"),
        ("os 0x1DA3, outside, 1, 0", "ASCII 8.3 name"),
        ("os 0x1DA3, bare, 1, 0", "ASCII 8.3 name"),
        ("os 0x1DA3, saves, 1, 0", "ASCII 8.3 name"),
        ("os 0x1DA3, old + 1, 1, 0", "misaligned 2-byte access"),
        ("os 0x1DA3, old, 9, 0", "unknown mode"),
        ("os 0x1DAE, new, 5, 0", "only files can be created"),
        (&format!("{open}; os 0x1DAF, 1, start, 2"), "the buffer at 0x00300000 is not in RAM"),
        (&format!("{open}; os 0x1DAC, 1, RAM + 0x7FFFE, 4, 0"), "is not in RAM"),
        (&format!("{open}; os 0x1DAC, 1, RAM, 6, -1"), "read past the end of OLD.SAV"),
        (&format!("{open}; os 0x1DA4, 1; os 0x1DA4, 1"), "1 is not an open handle"),
        ("os 0x1DA6, -1", "-1 is not an open handle"),
        (".rept 17; os 0x1DA3, old, 1, 0; .endr", "more than 16 open handles"),
        ("os 0x1DA3, old, 1, 0; os 0x1DAF, 1, RAM, 1", "OLD.SAV was not opened for this"),
        ("os 0x1DA3, old, 2, 0; os 0x1DAC, 1, RAM, 1, 0", "OLD.SAV was not opened for this"),
        (&format!("{open}; {open}"), "OLD.SAV is still open"),
        (&format!("{open}; os 0x1DB4, old"), "OLD.SAV is still open"),
        (&format!("{open}; os 0x1DB3, old, new"), "OLD.SAV is still open"),
        (open, "OLD.SAV is still open"),
        ("os 0x1DB6, saves, RAM, RAM + 32, RAM + 4", "a search is still open"),
        (&format!("os 0x08D9, 0, idle, 25; {open}"), "while a timer is installed"),
        (&format!("li RAM_AS_STACK + 16380, r15; {open}"), "only 16380 bytes of stack are free"),
    ] {
        assert_stopped(on(with_old_file(), code), "key MENU\nkey 1", cause);
    }
}

#[test]
fn full_storage_refuses_to_create_or_to_grow() {
    assert_eq!(reports(&mut on(with_old_file().with_capacity(9), SAVE), ""), [0, 4]);
    assert_eq!(reports(&mut on(with_old_file().with_capacity(8), SAVE), ""), [0, -4]);
    let create = SAVE.lines().next().unwrap();
    assert_eq!(reports(&mut on(with_old_file().with_capacity(6), create), ""), [-4]);
}

#[test]
fn the_power_can_fail_at_any_call_and_any_byte() {
    for (after_calls, bytes_written, expected) in
        [(0, 9, None), (2, 0, Some(&b"\xFF\xFF"[..])), (2, 3, Some(b"abc")), (3, 0, Some(b"abcd"))]
    {
        let mut simulator = on(Flash::default(), SAVE);
        simulator.cut_power(PowerCut { after_calls, bytes_written });
        simulator.play("key AC\nwait 1").unwrap();
        assert_eq!((simulator.state(), simulator.file_calls()), (State::PowerCut, after_calls));
        assert_eq!(simulator.flash().file("NEW.SAV"), expected);
    }
}

#[test]
fn a_harsh_os_leaves_its_busy_mark_and_gives_a_handle_of_zero() {
    for (options, corner, handle) in [(Options::default(), 0xFFFF, 1), (harsh(), 0x001F, 0)] {
        let mut simulator =
            start_with("os 0x1DA3, old, 1, 0; report", PATHS, with_old_file(), &options);
        assert_eq!(reports(&mut simulator, ""), [handle]);
        assert_eq!(simulator.panel()[WIDTH - 1], corner);
    }
}

#[test]
fn a_folder_that_no_calculator_could_hold_is_refused() {
    for (size, cause) in [(1, "but for case"), (17 << 20, "exceed the calculator's 16 MiB")] {
        let folder = tempfile::tempdir().unwrap();
        for name in ["a.sav", "A.SAV"] {
            fs::File::create(folder.path().join(name)).unwrap().set_len(size).unwrap();
        }
        let error = Flash::in_folder(folder.path()).err().unwrap().to_string();
        assert!(error.contains(cause), "{error}");
    }
}
