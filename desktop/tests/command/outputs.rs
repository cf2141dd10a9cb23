//! No command that writes a file destroys one of another kind.

use std::fs;
use std::os::unix::fs::symlink;

use crate::harness::{Home, Run};

const OLD_SAVE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../saves/v1-walking.sav");

fn home_with_a_save() -> (Home, Vec<u8>) {
    let (home, save) = (Home::new(), fs::read(OLD_SAVE).unwrap());
    home.write("A.SAV", &save);
    (home, save)
}

#[test]
fn a_save_and_a_note_outlive_every_command_that_is_aimed_at_them() {
    let (home, save) = home_with_a_save();
    home.write("note.txt", "CALDORIA is a game\n");
    symlink("A.SAV", home.path("link")).unwrap();
    home.caldoria("lang export words").succeeds();
    for name in ["A.SAV", "link", "note.txt"] {
        let mut commands = [
            (home.script(&format!("--record {name}"), &format!("shot {name}")), "a recording"),
            (home.caldoria("--script script.txt"), "a PNG picture"),
            (home.caldoria(&format!("autoplay --seed 1 --record {name}")), "a recording"),
            (home.caldoria(&format!("atlas --seed 1 --png {name}")), "a PNG picture"),
            (home.caldoria(&format!("lang pack words --lang fr --out {name}")), "a language pack"),
        ];
        for (command, kind) in &mut commands {
            command.fails(1, &format!("{name}: this file is not {kind}"));
        }
    }
    home.script("--new", "save note.txt").fails(1, "note.txt: this file is not a save");
    assert!(home.read("A.SAV") == save && home.read("note.txt") == b"CALDORIA is a game\n");
}

#[test]
fn a_plain_script_replaces_its_own_files_wherever_they_are() {
    let (home, elsewhere) = (Home::new(), Home::new());
    elsewhere.write("a.png", "");
    let (save, picture) = (elsewhere.path("a.sav"), elsewhere.path("a.png"));
    let script = format!("save {}\nshot {}", save.display(), picture.display());
    let [first, second] = ["--new --seed 1", "--new --seed 2"].map(|flags| {
        home.script(flags, &script).succeeds();
        (elsewhere.read("a.sav"), elsewhere.read("a.png"))
    });
    assert!(first.0 != second.0 && first.1 != second.1);
}

#[test]
fn earlier_recordings_are_kept() {
    let home = Home::new();
    home.write("bug.txt", "# Caldoria 0.1.0, played by its bot\nkey a\n");
    home.script("--record bug.txt", "key b").succeeds();
    home.script("--record bug.txt", "key c").fails(0, "the earlier recording is now bug.2.txt");
    home.script("--record bug.txt --load missing.sav", "key d").fails(1, "missing.sav");
    for (name, key) in [("bug.1.txt", "a"), ("bug.2.txt", "b"), ("bug.txt", "c")] {
        assert!(home.read(name).ends_with(format!("key {key}\n").as_bytes()), "{name}");
    }
}

#[test]
fn a_recording_writes_only_below_the_working_folder_and_replaces_only_pictures() {
    let ((home, save), (elsewhere, _)) = (home_with_a_save(), home_with_a_save());
    elsewhere.script("", "shot a.png").succeeds();
    let (picture, outside) = (elsewhere.read("a.png"), elsewhere.path("").display().to_string());
    symlink(&outside, home.path("door")).unwrap();
    symlink(elsewhere.path("a.png"), home.path("link.png")).unwrap();
    symlink(elsewhere.path("new.png"), home.path("dangling.png")).unwrap();
    fs::create_dir(home.path("out")).unwrap();
    home.script("--new --seed 3 --record r.txt", "").succeeds();
    let replay = |lines: &str| {
        home.script("", &format!("{}{lines}", String::from_utf8(home.read("r.txt")).unwrap()))
    };
    let up = elsewhere.path("").file_name().unwrap().display().to_string();
    for name in [&format!("{outside}new"), &format!("out/../../{up}/new"), "door/new", "link.png"] {
        for verb in ["shot", "save"] {
            replay(&format!("{verb} {name}")).fails(1, "only below the working folder");
        }
    }
    replay("shot dangling.png").fails(1, "dangling.png");
    replay("save A.SAV").fails(1, "replaces nothing but a picture");
    replay("shot A.SAV").fails(1, "not a PNG picture");
    assert!(home.read("A.SAV") == save && elsewhere.read("a.png") == picture);
    assert_eq!(elsewhere.list(""), ["A.SAV", "a.png", "script.txt"]);

    replay("shot out/a.png\nsave b.sav\nkey Left\nsave b.sav").succeeds();
    replay("shot out/../out/a.png").succeeds();
}
