//! Files that a player brings to the Saves tab.

use caldoria_core::content::key;
use caldoria_core::save;
use caldoria_web::archive::{self, MAX_BYTES};
use caldoria_web::folder::Folder;
use caldoria_web::imports::{exports, import};
use caldoria_web::news::News;

use crate::picked;

const OLD_SAVE: &[u8] = include_bytes!("../../../saves/v3-boss.sav");
const DESCENT: &[u8] = include_bytes!("../../../saves/v4-descent.sav");
const LEVEL: &[u8] = b"#####\n#@$.#\n#####\n";

fn news(home: &mut Folder, files: &[(&str, &[u8])]) -> Vec<News> {
    import(home, picked(files)).into_iter().map(|report| report.news).collect()
}

fn heroes(home: &mut Folder) -> Vec<String> {
    let names = Vec::from_iter(home.files.keys().filter(|it| it.ends_with(".SAV")).cloned());
    let hero = |name: &String| save::read_head(home, name).unwrap().summary.hero.to_string();
    let mut heroes = Vec::from_iter(names.iter().map(hero));
    heroes.sort();
    heroes
}

#[test]
fn saves_of_any_release_come_in_once_whatever_their_names_and_replace_no_other_hero() {
    let mut home = Folder::default();
    assert_eq!(news(&mut home, &[("CALD1A.SAV", OLD_SAVE)]), [News::IMPORTED]);
    assert_eq!(news(&mut home, &[("CALD1A.SAV", DESCENT)]), [News::IMPORTED]);
    let again = [("cald1a (1).sav", OLD_SAVE), ("download", DESCENT)];
    assert_eq!(news(&mut home, &again), vec![News::Good(key::PAGE_ALREADY_HERE); 2]);
    assert_eq!(heroes(&mut home), ["Tancred", "Wren"]);
}

#[test]
fn an_export_brings_everything_to_another_browser() {
    let mut old = Folder::default();
    news(&mut old, &[("CALD2A.SAV", OLD_SAVE), ("mine.xsb", LEVEL)]);
    old.put("CALDORIA.CFG", b"hints=no\n");
    let zip = archive::pack(exports(&old).map(|(name, bytes)| (format!("caldoria/{name}"), bytes)));
    let mut new = Folder::default();
    assert_eq!(news(&mut new, &[("saves.zip", &zip)]), vec![News::IMPORTED; 3]);
    assert!(new.files == old.files);
}

#[test]
fn a_wrong_file_is_refused_with_its_cause_and_changes_nothing() {
    let mut home = Folder::default();
    news(&mut home, &[("mine.xsb", LEVEL)]);
    let before = home.files.clone();
    let zeros = vec![0; MAX_BYTES as usize + 1];
    let (bomb, empty) = (archive::pack([("big.sav".into(), &*zeros)]), archive::pack([]));
    for (name, bytes, cause) in [
        ("bomb.zip", &*bomb, News::TooLarge(MAX_BYTES / 1024)),
        ("cut.zip", &bomb[..99], News::Bad(key::PAGE_BAD_ZIP)),
        ("empty.zip", &empty, News::Bad(key::PAGE_EMPTY_ZIP)),
        ("blank.xsb", b"", News::Bad(key::PAGE_NO_LEVELS)),
        ("fr.lng", b"text", News::Bad(key::PAGE_BAD_PACK)),
        ("mine.xsb", b"#####\n#.$@#\n#####\n", News::Bad(key::PAGE_NAME_TAKEN)),
        (&format!("{}.xsb", "a".repeat(40)), LEVEL, News::Bad(key::PAGE_LONG_NAME)),
    ] {
        assert_eq!(news(&mut home, &[(name, bytes)]), [cause], "{name}");
    }
    assert!(matches!(news(&mut home, &[("cut.sav", &DESCENT[..900])])[..], [News::BadSave(_)]));
    assert!(home.files == before);
}
