//! Saving, loading, and the `save` commands.

use std::process::Command;

use crate::harness::{Home, Run};

#[test]
fn a_loaded_game_plays_on_as_the_saved_one_did() {
    let home = Home::new();
    let rest = "status\nkey Down 12\nkey a 20\nkey Enter\nkey Left 12\nstatus";
    for size in ["250x200", "600x600"] {
        let flags = format!("--new --seed 7 --size {size}");
        let straight = home.script(&flags, &format!("key Up 3\nsave a.sav\n{rest}")).succeeds();
        assert_eq!(home.script("--load a.sav", rest).succeeds(), straight);
    }
}

#[test]
fn a_check_describes_the_save() {
    let home = Home::new();
    let flags = "--new --seed 7 --name Zoé --class rogue --difficulty hard --world archipelago";
    home.script(flags, "wait 7680\nkey Up\nwait 640\nkey Down\nsave a.sav").succeeds();
    let report = home.caldoria("save check a.sav").succeeds();
    for fact in [
        "(current)",
        "hero: Zoé, Rogue",
        "level: 1",
        "time: 0:01:05",
        "7, Archipelago, 250x200",
        "Hard",
    ] {
        assert!(report.contains(fact), "expected {fact:?} in:\n{report}");
    }
}

#[test]
fn a_check_describes_a_damaged_or_newer_save_before_refusing_it() {
    let home = Home::new();
    let mut save = include_bytes!("../../../saves/v1-fighting.sav").to_vec();
    home.write("cut.sav", &save[..2000]);
    let head_end = 16 + usize::from(u16::from_le_bytes([save[14], save[15]]));
    save[8] = 200;
    let checksum = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC).checksum(&save[..head_end]);
    save[head_end..][..4].copy_from_slice(&checksum.to_le_bytes());
    home.write("newer.sav", &save);
    for (file, cause) in [("cut.sav", "damaged"), ("newer.sav", "format 200")] {
        let mut check = home.caldoria(&format!("save check {file}"));
        check.fails(1, cause);
        assert!(String::from_utf8_lossy(&check.ends_with(1).stdout).contains("hero: Zoé, Elf"));
    }
}

#[test]
fn a_migration_keeps_the_game_and_the_original() {
    let home = Home::new();
    let old = include_bytes!("../../../saves/v1-fighting.sav");
    home.write("a.sav", old);
    let before = home.script("--load a.sav", "screen\nstatus").succeeds();
    assert!(home.caldoria("save check a.sav").succeeds().contains("version: 1 (old"));
    home.caldoria("save migrate a.sav").succeeds();
    assert!(home.caldoria("save check a.sav").succeeds().contains("(current)"));
    assert_eq!(home.script("--load a.sav", "screen\nstatus").succeeds(), before);
    assert!(home.read("a.sav.v1") == old);
}

#[test]
fn a_current_save_is_not_migrated() {
    let home = Home::new();
    home.script("--new", "save a.sav").succeeds();
    let before = home.read("a.sav");
    assert!(home.caldoria("save migrate a.sav").succeeds().contains("already"));
    assert_eq!(home.read("a.sav"), before);
    assert_eq!(home.list("."), ["a.sav", "script.txt"]);
}

#[test]
fn what_is_not_a_good_save_is_refused_with_its_cause() {
    let home = Home::new();
    home.script("--new", "save a.sav").succeeds();
    let mut bytes = home.read("a.sav");
    home.write("cut.sav", &bytes[..bytes.len() / 2]);
    bytes[1000] ^= 1;
    home.write("flipped.sav", bytes);
    std::fs::File::create(home.path("huge.sav")).unwrap().set_len(5 << 30).unwrap();
    Command::new("mkfifo").arg(home.path("pipe.sav")).succeeds();

    for (file, cause) in [
        ("cut.sav", "damaged"),
        ("flipped.sav", "damaged"),
        ("huge.sav", "too large"),
        ("script.txt", "not a"),
        ("missing.sav", "missing.sav: No such file"),
        ("pipe.sav", "not an ordinary file"),
    ] {
        for command in ["save check", "save migrate", "--script script.txt --load"] {
            home.caldoria(command).arg(file).fails(1, cause);
        }
    }
}

#[test]
fn running_out_of_room_keeps_the_old_save_and_leaves_no_litter() {
    let home = Home::new();
    home.script("--new", "save a.sav").succeeds();
    let before = home.read("a.sav");
    let cramped = "trap '' XFSZ; ulimit -f 1; exec \"$0\" --new --seed 1 --script script.txt";
    let mut shell = Command::new("sh");
    shell.current_dir(home.path("")).args(["-c", cramped, env!("CARGO_BIN_EXE_caldoria")]);
    shell.fails(1, "a.sav: File too large");
    assert_eq!(home.read("a.sav"), before);
    assert_eq!(home.list("."), ["a.sav", "script.txt"]);
}
