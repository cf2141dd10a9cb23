//! `vault check`, and `.slc` packs in the data folder.

use std::fs;

use serde_json::{Value, json};

use crate::harness::{Home, Run};
use crate::recordings::{replay, whole_files};

const COLLECTION: &[u8] = b"<?xml version=\"1.0\" encoding=\"ISO-8859-1\"?>
<SokobanLevels><Title>Mine</Title><LevelCollection>
<Level Id=\"Caf\xE9 &amp; co\"><L> ####</L><L>##  #</L><L>#@$.#</L><L>#####</L></Level>
</LevelCollection></SokobanLevels>";

#[test]
fn a_faulty_pack_is_reported_in_full_and_fails() {
    let home = Home::new();
    home.write("a.xsb", "; Good\n5#|#@$.#|5#\n\n; Bad\n6#|#@$..|6#");
    let output = home.caldoria("vault check a.xsb --json").ends_with(1);
    let problems = ["boxes unequal to goals (1 and 2)", "open wall"];
    assert_eq!(
        serde_json::from_slice::<Value>(&output.stdout).unwrap(),
        json!({"levels": [
            {"title": "Good", "width": 5, "height": 3, "problems": []},
            {"title": "Bad", "width": 6, "height": 3, "problems": problems},
        ]})
    );
    home.caldoria("vault check a.xsb").fails(1, "a.xsb: problems in 1 of 2 levels");
}

#[test]
fn the_solver_gives_each_of_its_verdicts() {
    let home = Home::new();
    // In the last, the same corridor opens on a hall where many more boxes can wander.
    let hall = "15#|#@$-$..8#|#-13#|#13-#|#-$-$-$-$-$-$-#|#13-#|#-6.6-#|#13-#|15#";
    home.write("a.xsb", format!("6#|#@-$.#|6#\n\n8#|#@$-$..#|8#\n\n{hall}"));
    let output = home.caldoria("vault check a.xsb --solve --json").ends_with(1);
    let levels = &serde_json::from_slice::<Value>(&output.stdout).unwrap()["levels"];
    assert_eq!([0, 1, 2].map(|it| &levels[it]["solver"]), ["solved", "impossible", "unknown"]);
    assert_eq!(levels[0]["solution"], "rR");
}

#[test]
fn what_is_no_pack_is_refused_with_its_cause() {
    let home = Home::new();
    home.write("notes.txt", "Nothing here.");
    home.write("huge.xsb", vec![b'#'; 1024 * 1024 + 1]);
    home.write("torn.slc", "<SokobanLevels>\n<Level></L>");
    home.write("deep.slc", "<a>".repeat(100_000));
    home.write("bad.xsb", b"; \xC3\xA9\n; \xE9\n5#|#@$.#|5#");
    home.caldoria("vault check bad.xsb").fails(1, "bad.xsb: line 2 is not valid UTF-8");
    home.caldoria("vault check notes.txt").fails(1, "notes.txt: no level found");
    home.caldoria("vault check huge.xsb").fails(1, "limit of 1024 KiB");
    home.caldoria("vault check torn.slc").fails(1, "at 2:");
    home.caldoria("vault check deep.slc").fails(1, "elements deep");
    home.caldoria("vault check .").fails(1, "a folder");
}

/// From the title screen into a level of a pack in the folder `data`.
fn keys_to(home: &Home, pack: &str, level: &str) -> String {
    let mut keys = String::new();
    for label in ["► Trials", "► The rune vaults", pack, level] {
        let is_there = |keys: &str| {
            home.script("--saves data", &format!("{keys}screen")).succeeds().contains(label)
        };
        let steps = (0..12).map(|count| format!("{keys}{}", "key Down\n".repeat(count)));
        keys = steps.into_iter().find(|keys| is_there(keys)).expect(label) + "key Enter\n";
    }
    keys
}

#[test]
fn a_level_that_starts_solved_is_won_by_pushing_out_and_back() {
    let home = Home::new();
    fs::create_dir(home.path("data")).unwrap();
    home.write("data/a.xsb", "; Part one: back\n7#|#5-#|#2-*@-#|#5-#|7#");
    let level = &home.caldoria("vault check data/a.xsb --solve --json").json()["levels"][0];
    assert_eq!([&level["title"], &level["solver"]], ["Part one: back", "solved"]);
    assert_eq!(level["solution"].as_str().unwrap().matches(char::is_uppercase).count(), 2);

    let keys = keys_to(&home, "► a.xsb", "► Part one: back");
    let after =
        |moves: &str| home.script("--saves data", &format!("{keys}{moves}\nscreen")).succeeds();
    // A level that is left half done adds a row to the title, so that one comes last.
    assert!(after("key Left\nkey Up\nkey Left 2\nkey Down\nkey Right").contains("Solved!"));
    let unsolved = after("key Right\nkey Left");
    assert!(unsolved.contains("Part one: back") && !unsolved.contains("Solved!"), "{unsolved}");
}

#[test]
fn an_xml_collection_is_checked_and_played() {
    let home = Home::new();
    fs::create_dir(home.path("data")).unwrap();
    home.write("data/mine.slc", COLLECTION);
    let level = json!({"title": "Café & co", "width": 5, "height": 4, "problems": []});
    assert_eq!(home.caldoria("vault check data/mine.slc --json").json()["levels"], json!([level]));

    let keys = keys_to(&home, "► mine.slc", "► Café & co");
    let screen = home.script("--saves data", &format!("{keys}key Right\nscreen")).succeeds();
    assert!(screen.contains("Solved!"), "{screen}");
}

#[test]
fn a_recording_carries_the_pack_that_was_played_and_only_lists_the_others() {
    let home = Home::new();
    fs::create_dir(home.path("data")).unwrap();
    home.write("data/a.slc", COLLECTION);
    home.write("data/diary.txt", "private");
    home.write("data/huge.txt", "private ".repeat(150_000));
    home.write("data/banner.txt", "#####\n#   #\n#####\nprivate private private");
    home.write("data/bad.xsb", b"; \xC3\xA9t\xE9\n5#|#@$.#|5#");
    home.write("data/bad.slc", "private private");
    home.write("data/empty.sok", "private private");
    home.write("data/mine.txt", "; Corridor\n6#|#@-$.#|6#");
    let keys = keys_to(&home, "► mine.txt", "► Corridor");
    home.script("--saves data", &format!("{keys}key Right 2")).succeeds();

    let lists = keys.replace("key Enter", "screen\nkey Enter") + "screen";
    let played = home.script("--saves data --record r.txt", &lists).succeeds();
    let recording = String::from_utf8(home.read("r.txt")).unwrap();
    let shown_again = recording.replace("key Enter", "screen\nkey Enter");
    assert_eq!(replay(shown_again.as_bytes(), "", "screen").0, played);
    assert!(played.contains("a.slc") && played.contains("huge.txt"), "{played}");
    assert!(played.contains("banner.txt") && played.contains("Not UTF-8"), "{played}");
    assert_eq!(whole_files(recording.as_bytes()), ["VAULTS1.DAT", "VAULTS2.DAT", "mine.txt"]);
    // The second is "private " in base64.
    assert!(!recording.contains("diary") && !recording.contains("cHJpdmF0ZSB"));
}
