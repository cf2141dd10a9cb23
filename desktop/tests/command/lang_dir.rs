//! `--lang-dir`, and a translator who has only the program.

use std::fs;
use std::io::{BufRead, BufReader, Read};
use std::process::{Command, Stdio};

use crate::harness::{Home, Run};

fn home_with(files: &[(&str, &str)]) -> Home {
    let home = Home::new();
    for (name, text) in files {
        fs::create_dir_all(home.path(name).parent().unwrap()).unwrap();
        home.write(name, text);
    }
    home
}

#[test]
fn a_new_folder_is_a_new_language_with_no_english_beside_it() {
    let home = home_with(&[("mine/de/a.ftl", "purse = { $gold } Taler"), ("mine/it/a.ftl", "")]);
    for flags in ["--lang-dir mine --lang de", "--lang-dir mine/de"] {
        let screen = home.script(&format!("--new {flags}"), "screen\nstatus").succeeds();
        assert!(screen.contains("20 Taler") && screen.contains(r#""lang":"de""#), "{screen}");
    }
    home.script("--lang-dir mine --lang es", "").fails(2, "en, fr, de, it");
    let left = home.caldoria("lang check mine/de --missing").succeeds();
    assert!(left.contains("`menu-quit` is missing from de"), "{left}");
    home.caldoria("lang pack mine --out X.LNG").fails(1, "de, it with --lang");

    fs::create_dir(home.path("saves")).unwrap();
    home.caldoria("lang pack mine --lang de --out saves/DE.LNG").succeeds();
    assert!(home.script("--new --saves saves --lang de", "screen").succeeds().contains("20 Taler"));
}

#[test]
fn the_exported_files_are_sound_and_an_edit_shows() {
    let home = Home::new();
    home.caldoria("lang export text").succeeds();
    home.caldoria("lang check text").succeeds();
    let menus = String::from_utf8(home.read("text/en/menus.ftl")).unwrap();
    home.write("text/en/menus.ftl", menus.replace("= New game", "= Set out"));
    assert!(home.script("--lang-dir text", "screen").succeeds().contains("Set out"));
    home.caldoria("lang export text").fails(1, "text/en/menus.ftl: this file would be replaced");
}

#[test]
fn an_error_stops_the_start_and_a_flaw_only_warns() {
    let home = home_with(&[("es/a.ftl", "menu-quit = Salir\nmenu-help = }")]);
    home.script("--lang-dir es", "").fails(1, "es/a.ftl:2: ");
    home.write("es/a.ftl", "\ngold = { $oro } de oro");
    home.script("--lang-dir es", "").fails(0, "es/a.ftl:2: ");
    home.script("--lang-dir nowhere", "").fails(1, "nowhere");
}

#[test]
fn f12_shows_an_edit_or_keeps_the_old_text_after_an_error() {
    let home = home_with(&[("es/a.ftl", "menu-quit = Salir")]);
    Command::new("mkfifo").arg(home.path("pause")).succeeds();
    // Each picture written to the pipe holds the script up until the file has been edited.
    let script = "status\nshot pause\nkey F12\nscreen\nstatus\nshot pause\n\
                  key F12\nscreen\nkey Enter\nscreen\nstatus";
    let mut command = home.script("--lang-dir es", script);
    let mut game = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let mut lines = BufReader::new(game.stdout.take().unwrap()).lines().map(Result::unwrap);
    let mut screens = || lines.by_ref().take_while(|it| !it.starts_with('{')).collect::<String>();
    screens();
    let mut after_edit = |text| {
        home.write("es/a.ftl", text);
        home.read("pause");
        screens()
    };
    assert!(after_edit("menu-quit = Adiós").contains("Adiós"));
    let shown = after_edit("\nmenu-quit = }");
    assert!(shown.contains("files have an error") && shown.contains("Adiós"), "{shown}");
    let mut said = String::new();
    game.stderr.take().unwrap().read_to_string(&mut said).unwrap();
    assert!(game.wait().unwrap().success() && said.contains("es/a.ftl:2: "), "{said}");
}

#[test]
fn any_message_knows_the_hero_being_made_or_played() {
    let agreeing = "{ $hero }, { $gender ->\n [female] ella\n *[male] él\n}";
    let text = format!("creation-title = {agreeing}\nlog-welcome = {agreeing}");
    let home = home_with(&[("es/a.ftl", &text)]);
    let form = home.script("--lang-dir es", "key Enter\nscreen\nkey Right\nscreen").succeeds();
    assert!(form.contains("Aldric, él") && form.contains("Ysolde, ella"), "{form}");
    let map = home.script("--lang-dir es --new --name Inés", "screen").succeeds();
    assert!(map.contains("Inés, él"), "{map}");
}
