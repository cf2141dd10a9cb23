//! `keys.toml`, and keys that are held.

use crate::harness::{Home, Run};
use crate::recordings::replay;

const FILE: &str = "mine/keys.toml";
const TO_THE_KEYS: &str = "key Escape\nkey Down 3\nkey Enter\nkey Up\nkey Enter\n";

fn with_file(text: impl AsRef<[u8]>) -> Home {
    let home = Home::new();
    std::fs::create_dir(home.path("mine")).unwrap();
    home.write(FILE, text);
    home
}

fn screen_after(home: &Home, keys: &str) -> String {
    let status = home.script("--new --saves mine", &format!("{keys}\nstatus")).json();
    status["screen"].as_str().unwrap().to_owned()
}

fn text(home: &Home) -> String {
    String::from_utf8(home.read(FILE)).unwrap()
}

#[test]
fn the_first_run_writes_every_default_under_a_name_that_must_never_change() {
    let home = Home::new();
    assert_eq!(screen_after(&home, "key i"), "inventory");
    let written = text(&home);
    let names = "north south west east pack craft quests hero save help world-map travel \
                 all-actions explore run rest wait fish way-out quick-save interact attack magic \
                 skill item";
    for name in names.split(' ') {
        assert!(written.contains(&format!("\n{name} = \"")), "{name} in {written}");
    }
    assert_eq!(screen_after(&home, "key i"), "inventory");
    assert_eq!(text(&home), written);
}

#[test]
fn a_file_from_windows_sets_keys_and_the_vi_layout_spares_them() {
    let home = with_file(
        "\u{FEFF}layout = 'vi'\r\n[map]\r\npack = \"SPACE\"\r\nhelp = \"h\"\r\nsouth = \"F1\"",
    );
    for (key, screen) in [("Space", "inventory"), ("i", "map"), ("?", "help")] {
        assert_eq!(screen_after(&home, &format!("key {key}")), screen);
    }
    let steps = |key| {
        home.script("--new --saves mine", &format!("key {key}\nstatus")).json()["steps"].clone()
    };
    assert_eq!(["h", "j", "F1"].map(steps), [1, 0, 1]);
}

#[test]
fn a_change_in_the_game_is_stored_among_the_comments() {
    let home = with_file("# mine\nlayout = \"vi\"\n[map]\n# why\nnorth = \"w\" # near\n");
    screen_after(&home, &format!("{TO_THE_KEYS}key Down 2\nkey Enter\nkey i"));
    let written = text(&home);
    for kept in ["# mine\nlayout = \"vi\"", "# why\nnorth = \"i\" # near", "pack = \"w\""] {
        assert!(written.contains(kept), "{kept} in {written}");
    }
    assert_eq!(screen_after(&home, "key w"), "inventory");

    screen_after(&home, &format!("{TO_THE_KEYS}key Enter 2"));
    assert_eq!(screen_after(&home, "key h"), "help");
    assert!(text(&home).contains("north = \"Up\" # near"));
}

#[test]
fn what_an_editor_or_an_input_method_has_changed_is_read_as_meant() {
    for line in [
        "pack = \"z\"\u{A0}",
        "\u{A0}pack\u{202F}=\u{3000}\"z\"\u{200B} # l’été",
        "pack = \"z\u{A0}\"",
        "pack = “z”",
        "pack = \"ｚ\"",
        "ｐａｃｋ ＝ ＂ｚ＂",
    ] {
        let file = format!("[map]\u{A0}\n{line}\n");
        let home = with_file(&file);
        assert_eq!(screen_after(&home, "key z"), "inventory", "{line}");
        assert_eq!(text(&home), file);
    }
}

#[test]
fn a_file_that_cannot_be_used_is_told_of_on_screen_and_outlives_a_change_of_keys() {
    for (file, language, words) in [
        ("\0".repeat(600), "en", "This is not readable text."),
        ("[map]\nsave = 'z'\npack = i".into(), "en", "Line 3: Check quotes"),
        ("[map]\n\n\nsac = 'z'".into(), "fr", "Ligne 4 : Le jeu ne connaît pas ce nom."),
    ] {
        let (home, flags) = (with_file(&file), format!("--new --saves mine --lang {language}"));
        let screen = home.script(&flags, "screen").succeeds();
        assert!(screen.contains(words) && screen.contains("mine/keys.toml"), "{screen}");
        assert_eq!(screen_after(&home, "key Enter\nkey i"), "inventory");

        let rebind = format!("key Enter\n{TO_THE_KEYS}key Down 2\nkey Enter\nkey i");
        let screen = home.script("--new --saves mine", &format!("{rebind}\nscreen")).succeeds();
        assert!(screen.contains("They work until you quit"), "{screen}");
        assert_eq!(text(&home), file);
    }
}

#[test]
fn a_recording_made_past_the_notice_replays_without_it() {
    let home = with_file("?");
    let played =
        home.script("--saves mine --record r.txt", "key Enter\nkey Down\nscreen").succeeds();
    assert_eq!(replay(&home.read("r.txt"), "", "screen").0, played);
}

#[test]
fn a_mistake_is_named_with_its_line_and_the_file_is_left_alone() {
    for (file, cause) in [
        ("\n[map]\npack = i", "keys.toml:3: "),
        ("[map\n", "keys.toml:1: "),
        ("[map]\npack = 'i'\npack = 'p'", "keys.toml:3: duplicate key"),
        ("# keys\n[maps]", "keys.toml:2: expected layout, [map] or [combat], not `maps`"),
        ("layout = 'emacs'", "keys.toml:1: the layout is"),
        ("[combat]\n\ndance = 'd'", "keys.toml:3: unknown action `dance`; [combat] has attack,"),
        ("[map]\npack = 1", "keys.toml:2: write one key in quotes"),
        ("[map]\npack = 'Ctrl+I'", "keys.toml:2: unknown key \"Ctrl+I\""),
        ("[map]\npack = 'ш'", "keys.toml:2: \"ш\" cannot be a key"),
        ("[map]\npack = 'Escape'", "keys.toml:2: Escape keeps its meaning"),
        (
            "[map]\npack = 'c'\ncraft = 'C'",
            ":3: \"c\" is the key of both `craft` and `pack` (line 2)",
        ),
        (
            "layout = 'vi'\n[map]\nfish = 'j'",
            ":1: \"j\" is the key of both `south` and `fish` (line 3)",
        ),
        (&"#".repeat(70_000), "larger than the limit of 64 KiB"),
    ] {
        let home = with_file(file);
        home.script("--saves mine", "").fails(0, cause);
        assert_eq!(text(&home), file);
    }
}

#[test]
fn a_held_key_repeats_until_its_release_but_not_into_another_screen() {
    let home = Home::new();
    let play = |script: &str| {
        home.script("--new --seed 7", &format!("{script}\nscreen\nstatus")).succeeds()
    };
    assert_eq!(play("down Right\nwait 63\nup Right\nwait 500"), play("key Right"));
    assert_eq!(play("down Right\nwait 60\nwait 8\nup Right\nwait 500"), play("key Right 3"));
    for key in ["Escape", "i", "o"] {
        assert_eq!(play(&format!("down {key}\nwait 64")), play(&format!("key {key}")));
    }
}
