//! Scripts: what they print, what they touch, and how they fail.

use crate::harness::{Home, Picture, Run};

#[test]
fn the_screen_is_28_rows_of_66_and_the_shot_matches_it() {
    let home = Home::new();
    let screen = home.script("--new", "screen\nshot map.png").succeeds();
    let rows: Vec<Vec<char>> = screen.lines().map(|row| row.chars().collect()).collect();
    assert_eq!(rows.iter().map(Vec::len).collect::<Vec<_>>(), [66; 28]);

    let shot = Picture::read(&home.path("map.png"));
    assert_eq!((shot.width, shot.height), (396, 224));
    for (y, row) in rows.iter().enumerate() {
        for (x, &character) in row.iter().enumerate() {
            let pixel = |index: usize| shot.pixels[(y * 8 + index / 6) * 396 + x * 6 + index % 6];
            let is_blank = (0..48).all(|index| pixel(index) == pixel(0));
            assert_eq!(is_blank, matches!(character, ' ' | '█'), "{character:?} at {x},{y}");
        }
    }
}

#[test]
fn each_machine_walks_with_its_own_keys() {
    let home = Home::new();
    let start = home.script("--new", "status").json();
    for (flags, script) in [
        ("", "key Right 2\ndown Up\nup Up\nstatus"),
        ("--calculator", "key RIGHT 2\ndown UP\nup UP\nstatus"),
    ] {
        let end = home.script(&format!("--new {flags}"), script).json();
        let moved = |axis| end[axis].as_i64().unwrap() - start[axis].as_i64().unwrap();
        assert_eq!(["x", "y", "steps"].map(moved), [2, -1, 3]);
    }
}

#[test]
fn a_script_gives_the_same_bytes_every_time() {
    let home = Home::new();
    let play = || {
        let script = "key Left 9\nwait 300\nkey Enter 9\nshot end.png\nsave end.sav\nstatus";
        (home.script("--new", script).succeeds(), home.read("end.png"), home.read("end.sav"))
    };
    assert!(play() == play());
}

#[test]
fn an_error_names_the_file_and_line() {
    let home = Home::new();
    for (flags, script, cause) in [
        ("", "status\n\njump", "script.txt:3: unknown command `jump`"),
        ("", "key EXE", "script.txt:1: unknown key"),
        ("--calculator", "key Enter", "script.txt:1: unknown key"),
        ("--calculator", "click 1 1", "script.txt:1: the calculator has no mouse"),
        ("", "# at the title\nsave a.sav", "script.txt:2: a.sav: "),
        ("--new", "save nowhere/a.sav", "script.txt:1: nowhere/a.sav: No such file"),
        ("--new", "save .", "script.txt:1: .: this is a folder"),
        ("--new", "shot nowhere/a.png", "script.txt:1: nowhere/a.png: No such file"),
    ] {
        home.script(flags, script).fails(1, cause);
    }
    home.caldoria("--script missing.txt").fails(1, "missing.txt: No such file");
    assert_eq!(home.list("."), ["script.txt"]);
}

#[test]
fn a_script_saves_in_a_folder_only_when_given_one() {
    let home = Home::new();
    let script = "key s\nkey Enter 2";
    home.script("--new", script).env("TMPDIR", home.path("")).succeeds();
    assert_eq!(home.list("."), ["script.txt"]);
    home.script("--new --saves mine/saves", script).succeeds();
    assert!(home.list("mine/saves").contains(&"CALD1A.SAV".to_owned()));
    home.script("--saves script.txt", "").fails(1, "script.txt: not a folder");
}
