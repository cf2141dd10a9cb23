//! The translators' commands.

use std::fs;

use caldoria_core::BUILT_IN_ASSETS;
use caldoria_core::content::key;
use caldoria_core::text::OutsidePack;

use crate::harness::{Home, Run};

/// A home with two languages of one message each.
fn home_with_spanish(spanish: &str) -> Home {
    let home = Home::new();
    for (code, text) in [("en", "language-name = English\n"), ("es", spanish)] {
        fs::create_dir_all(home.path("lang").join(code)).unwrap();
        home.write(&format!("lang/{code}/main.ftl"), text);
    }
    home
}

#[test]
fn a_check_names_the_file_and_line() {
    home_with_spanish("language-name = Español").caldoria("lang check lang").succeeds();
    let home = home_with_spanish("# The font has no Georgian.\nlanguage-name = ქართული");
    home.caldoria("lang check lang").fails(1, "\nlang/es/main.ftl:2: ");
    home.caldoria("lang check nowhere").fails(1, "nowhere");
}

#[test]
fn the_engine_reads_what_is_packed() {
    let home = home_with_spanish("language-name = Español");
    home.caldoria("lang pack lang/es --out es.lng").succeeds();
    let bytes = home.read("es.lng");
    let file = bytes.as_slice();
    let pack = OutsidePack::validate(&file, file.len() as u32).unwrap();
    let name = pack.lend(&BUILT_IN_ASSETS, &file, |text| text.format::<16>(key::LANGUAGE_NAME));
    assert_eq!(name, "Español");
}

#[test]
fn a_broken_language_is_not_packed() {
    let home = home_with_spanish("language-name = {");
    home.caldoria("lang pack lang/es --out es.lng").fails(1, "lang/es/main.ftl:");
    assert_eq!(home.list("."), ["lang"]);
}

fn edit(home: &Home, name: &str, from: &str, to: &str) {
    let text = String::from_utf8(home.read(name)).unwrap();
    assert!(text.contains(from), "{name} has no {from}");
    home.write(name, text.replacen(from, to, 1));
}

fn home_with(code: &str, text: &str) -> Home {
    let home = Home::new();
    fs::create_dir(home.path(code)).unwrap();
    home.write(&format!("{code}/a.ftl"), text);
    home
}

#[test]
fn a_check_gives_errors_then_a_percentage_a_file_or_json() {
    let home = home_with("es", "language-name = Español\ngold = { $oro }");
    let output = home.caldoria("lang check es").output().unwrap();
    let [errors, table] = [output.stderr, output.stdout].map(|it| String::from_utf8(it).unwrap());
    assert!(
        errors.contains("es/a.ftl:2: `gold` has no variable `$oro`") && errors.lines().count() == 3,
        "{errors}"
    );
    let rows: Vec<Vec<_>> = table.lines().map(|it| it.split_whitespace().collect()).collect();
    assert!(
        rows.contains(&vec!["language.ftl", "100%", "2", "of", "2"]) && rows.len() < 80,
        "{table}"
    );

    let output = home.caldoria("lang check es --json").output().unwrap();
    let json: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!((output.status.code(), json["problems"][0]["line"].as_u64()), (Some(1), Some(2)));
    let files = json["languages"][0]["files"].as_array().unwrap();
    assert!(files.iter().any(|it| it["missing"].as_array().unwrap().contains(&"gold".into())));
}

#[test]
fn a_change_of_the_english_is_reported_until_the_translation_follows_or_is_accepted() {
    let home = home_with_spanish("language-name = Español");
    home.write("lang/en/more.ftl", "menu-quit = Quit\nmenu-help = Help");
    home.write("lang/es/more.ftl", "menu-quit = Salir\nmenu-help = Ayuda");
    home.caldoria("lang accept lang").succeeds();
    edit(&home, "lang/en/more.ftl", "menu-quit = Quit", "# A comment.\nmenu-quit =\n    Quit");
    home.caldoria("lang check lang").succeeds();
    edit(&home, "lang/en/more.ftl", "Quit\nmenu-help = Help", "Stay\nmenu-help = Hinder");
    home.caldoria("lang check lang").fails(1, "lang/es/more.ftl:1: `menu-quit` is stale");
    edit(&home, "lang/es/more.ftl", "Salir", "Quedarse");
    home.caldoria("lang accept lang").succeeds();
    home.caldoria("lang check lang")
        .fails(1, "1 problem in lang\nlang/es/more.ftl:2: `menu-help` is stale");
    home.caldoria("lang accept lang menu-hepl").fails(1, "no message `menu-hepl`");
    home.caldoria("lang accept lang menu-help").succeeds();
    home.caldoria("lang check lang").succeeds();
    // With no record, the translation is taken to be of the program's own English.
    fs::remove_file(home.path("lang/es/translated-from.txt")).unwrap();
    home.caldoria("lang check lang").fails(1, "2 problems");
}

#[test]
fn a_message_that_the_game_lacks_is_reported_even_in_both_languages() {
    let home = home_with_spanish("spare = De más");
    home.write("lang/en/more.ftl", "spare = Spare");
    home.caldoria("lang check lang").fails(1, "lang/en/more.ftl:1: `spare` is unused");
}

#[test]
fn a_letter_that_cannot_be_drawn_is_refused_by_name_until_it_is() {
    let home = home_with("ka", "menu-quit = ა");
    home.caldoria("lang pack ka --out KA.LNG").fails(1, "a.ftl:1: the font has no `ა` (U+10D0)");
    assert_eq!(home.list("."), ["ka"]);
    home.write("ka/glyphs.txt", "ა\n#####\n##");
    home.caldoria("lang pack ka --out KA.LNG").fails(1, "glyphs.txt:3: a row of `ა` is 5 or 6");
    home.write("ka/glyphs.txt", format!("\u{FEFF}ა \r\n{}", "#...# \r\n".repeat(8)));
    home.caldoria("lang pack ka --out KA.LNG").succeeds();
    assert!(home.script("--saves . --lang ka", "screen").succeeds().contains(" ა "));
}

#[test]
fn map_letters_that_clash_are_refused() {
    let cases = [
        // This М is Cyrillic.
        ("person-elder = x\n .letter = М", "clashes with the `M` of `person-merchant`"),
        ("person-elder = x\n .letter = Ж\nperson-bard = x\n .letter = Ж", "`Ж` of `person-bard`"),
        ("person-elder = x\n .letter = @", "must be one letter"),
        ("menu-quit = x\n .letter = Q", "`menu-quit` has no letter on the map"),
    ];
    for (text, cause) in cases {
        let home = home_with("ru", text);
        home.caldoria("lang check ru").fails(1, cause);
        home.caldoria("lang pack ru --out RU.LNG").fails(1, cause);
    }
    let swapped = "person-elder = x\n .letter = M\nperson-merchant = x\n .letter = E";
    home_with("ru", swapped).caldoria("lang check ru").succeeds();
}

#[test]
fn the_environment_chooses_a_language_as_it_does_for_gettext() {
    let home = home_with("pt-BR", "menu-quit = Sair");
    home.caldoria("lang pack pt-BR --out PT.LNG").succeeds();
    let cases = [
        ("en_US.UTF-8", "fr:en", "fr"),
        ("fr_FR.UTF-8", "xx::en_GB:fr", "en"),
        ("fr_FR.UTF-8", "xx", "fr"),
        ("C", "fr", "en"),
        ("pt_PT.UTF-8", "", "pt-BR"),
    ];
    for (locale, list, code) in cases {
        let mut game = home.script("--saves .", "status");
        let status = game.env("LC_ALL", locale).env("LANGUAGE", list).succeeds();
        assert!(status.contains(&format!(r#""lang":"{code}""#)), "{locale} {list}: {status}");
    }
}
