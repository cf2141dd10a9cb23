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
    let home = home_with_spanish("# The font has no Cyrillic.\nlanguage-name = Жук");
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
