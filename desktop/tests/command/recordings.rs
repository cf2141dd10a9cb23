//! `--record`, and replaying what it wrote.

use crate::harness::{Home, Run};

const ENDING: &str = "screen\nstatus\nsave end.sav\n";

/// What a recording ends on in a home that has nothing else, with this added to it.
pub fn replay(recording: &[u8], flags: &str, ending: &str) -> (String, Home) {
    let home = Home::new();
    let script = format!("{}{ending}", String::from_utf8_lossy(recording));
    (home.script(flags, &script).succeeds(), home)
}

#[test]
fn a_recording_carries_the_saves_settings_keys_and_language() {
    let home = Home::new();
    home.script("--new --seed 9 --saves mine", "key Left 2\nkey s\nkey Enter 2").succeeds();
    home.write("mine/keys.toml", "[map]\npack = '#'\neast = 'Space'");
    home.write("mine/CALDORIA.CFG", "hints=no");
    home.write("mine/EMPTY 1.SAV", "");
    home.write("mine/diary.txt", "private");
    let keys = "wait 77\nkey Enter\nkey Space 2\nwait 500\nkey U+00A0\npad Up\nrepeat\ninspect 1 1\nkey Escape\nkey #";
    let mut command = home.script("--saves mine --record r.txt", &format!("{keys}\n{ENDING}"));
    let played = command.env("LANG", "fr_FR.UTF-8").succeeds();
    assert!(played.contains(r#""seed":9"#), "{played}");

    let recording = home.read("r.txt");
    assert!(!String::from_utf8_lossy(&recording).contains("diary"));
    let (replayed, elsewhere) = replay(&recording, "", ENDING);
    assert_eq!(replayed, played);
    assert!(elsewhere.read("end.sav") == home.read("end.sav"));
}

#[test]
fn a_recording_carries_the_game_that_the_flags_began() {
    let home = Home::new();
    home.script("--new --seed 5", "save five.sav").succeeds();
    for (flags, again, keys) in [
        ("--load five.sav --lang fr", "", "key Up"),
        (
            "--new --name Zoé --class mage --world archipelago --calculator",
            "--calculator",
            "key UP",
        ),
    ] {
        let played = home
            .script(&format!("{flags} --record r.txt"), &format!("{keys}\n{ENDING}"))
            .succeeds();
        assert_eq!(replay(&home.read("r.txt"), again, ENDING).0, played);
    }
    home.caldoria("--script r.txt").fails(1, "r.txt:3: this was recorded with --calculator");
}

/// The files that a recording holds in full.
pub fn whole_files(recording: &[u8]) -> Vec<String> {
    let text = String::from_utf8_lossy(recording);
    let name = |line: &str| Some(line.strip_prefix("file ")?.split_once(' ')?.1.to_owned());
    let mut names: Vec<_> = text.lines().filter_map(name).collect();
    names.sort();
    names.dedup();
    names
}

#[test]
fn only_the_save_that_was_loaded_is_carried_whole_and_the_program_says_so() {
    let home = Home::new();
    std::fs::create_dir(home.path("mine")).unwrap();
    for (seed, name) in [(1, "a"), (2, "b"), (3, "c, under a name that is far too long")] {
        home.script(&format!("--new --seed {seed}"), &format!("save mine/{name}.sav")).succeeds();
    }
    home.write("mine/old.sav", include_bytes!("../../../saves/v1-walking.sav"));
    home.write("mine/diary.sav", "private");
    home.write("mine/diary.txt", "#####\n# @ #\n#####\nprivate");
    let list = "screen\nkey Down 3\nkey Enter\nscreen\nkey Escape\nkey Up 3\n";
    let keys = format!("{list}key Enter\nkey Left 2\nkey s\nkey Enter 2\nscreen\nstatus");
    let output = home.script("--saves mine --record r.txt", &keys).ends_with(0);
    let recording = String::from_utf8(home.read("r.txt")).unwrap();
    let saves: Vec<_> = whole_files(recording.as_bytes());
    assert!(saves.len() == 1 && saves[0].ends_with(".sav"), "{saves:?}");
    assert!(!recording.contains("diary.txt") && !recording.contains("cHJpdmF0"));
    let said = String::from_utf8(output.stderr).unwrap();
    assert!(
        said.contains(&format!("all of {};", saves[0])) && said.contains("diary.sav"),
        "{said}"
    );

    let files = recording.lines().filter(|line| !line.starts_with("key "));
    let top: String = files.map(|line| format!("{line}\n")).collect();
    assert_eq!(replay(top.as_bytes(), "", &keys).0.as_bytes(), output.stdout);
}

#[test]
fn a_journey_can_be_cut_short_and_is_recorded_so() {
    let home = Home::new();
    let script = "key t\nslices 2\nwait 9\nkey z\nstatus";
    let status = home.script("--new --seed 7 --record r.txt", script).json();
    assert_eq!((status["screen"].as_str(), status["steps"].as_u64()), (Some("map"), Some(2)));
    assert!(home.read("r.txt").ends_with(b"key t\nslices 2\nwait 9\nkey z\n"));
}

#[test]
fn a_recording_that_cannot_be_replayed_says_why() {
    let home = Home::new();
    for (flags, script, cause) in [
        ("", "release 0.0.1\nfly away", ":1: this was recorded with release `0.0.1`"),
        ("", "key Up\nrandom 1", ":2: this line belongs at the top"),
        ("", "status\nslices 1", ":2: `slices` must follow"),
        ("", "random many", ":1: the random number"),
        ("", "file !!!! A.SAV", ":1: the data is damaged"),
        ("", "file QQ== ../A.SAV", ":1: \"../A.SAV\" is not the name"),
        ("", "bind map.dance d", ":1: unknown action"),
        ("--saves mine", "random 1", "a recording has its own saves"),
        ("--record nowhere/r.txt", "", "cannot record to nowhere/r.txt: No such file"),
    ] {
        home.script(flags, script).fails(1, cause);
    }
}
