//! A translator's work.

use caldoria_web::draft::{Draft, pack_name};
use caldoria_web::folder::Folder;
use caldoria_web::news::News;

use crate::picked;

const MENUS: &str = include_str!("../../../lang/fr/menus.ftl");

fn blank(code: &str) -> Draft {
    Draft::read(&Folder::default(), code)
}

fn text_of(draft: &Draft, name: &str) -> String {
    draft.rows().into_iter().find(|row| row.name == name).unwrap().text
}

#[test]
fn writing_every_message_again_as_it_is_changes_no_file() {
    let mut draft = blank("fr");
    for row in draft.rows().iter().filter(|row| row.file == "menus.ftl") {
        draft.edit(&row.name, &row.text);
    }
    assert!(!draft.has_work());
    assert_eq!(draft.texts()["menus.ftl"], MENUS);
}

#[test]
fn a_file_as_any_editor_saves_it_gives_the_same_draft() {
    let clean = "# A note.\nmenu-new-game = Épopée\n";
    let wide = [0xFEFF].into_iter().chain(clean.encode_utf16()).flat_map(u16::to_le_bytes);
    for bytes in [
        clean.into(),
        format!("\u{FEFF}{}", clean.replace('\n', "\r\n")).into_bytes(),
        clean.trim_end().replace('é', "e\u{301}").into_bytes(),
        wide.collect(),
        b"# A note.\nmenu-new-game = \xC9pop\xE9e\n".to_vec(),
    ] {
        let import = blank("fr").import(picked(&[("Menus (2).FTL", &bytes)]));
        assert_eq!(import.reports[0].news, News::IMPORTED);
        assert_eq!(text_of(&import.draft, "menu-new-game"), "Épopée");
        assert_eq!(import.draft.texts()["menus.ftl"].lines().count(), MENUS.lines().count());
    }
}

#[test]
fn an_imported_file_keeps_its_comments_and_order_under_later_edits() {
    let file = "### Mine.\n\n# Last first.\nmenu-quit = Salir\n\nmenu-new-game = Nueva\n";
    let mut draft = blank("es").import(picked(&[("es/menus.ftl", file.as_bytes())])).draft;
    draft.edit("menu-quit", "Adiós");
    assert_eq!(draft.texts()["menus.ftl"], file.replace("Salir", "Adiós"));

    let other = blank("de").import(picked(&[("es/menus.ftl", file.as_bytes())]));
    assert_eq!(other.reports[0].news, News::OtherLanguage("es".into()));
    assert!(!other.draft.has_work());
}

#[test]
fn an_error_is_placed_on_its_message_and_leaves_the_last_good_pack() {
    let (mut folder, mut draft) = (Folder::default(), blank("fr"));
    draft.edit("menu-quit", "Partir");
    assert!(draft.publish(&mut folder).problems.is_empty());
    let good = folder.files[&pack_name("fr")].clone();
    for broken in ["Partir { $", "Partir }"] {
        draft.edit("menu-quit", broken);
        let checked = draft.publish(&mut folder);
        assert_eq!(checked.problems[0].0.as_deref(), Some("menu-quit"), "{broken}");
        assert!(folder.files[&pack_name("fr")] == good, "{}", checked.problems[0].1);
    }
}

#[test]
fn two_tabs_keep_each_others_edits() {
    let (mut folder, old) = (Folder::default(), blank("fr"));
    for (name, text) in [("menu-quit", "Partir"), ("menu-new-game", "En route")] {
        let mut draft = old.clone();
        draft.edit(name, text);
        draft.store(&old, &mut folder);
    }
    let both = Draft::read(&folder, "fr");
    assert_eq!(["menu-quit", "menu-new-game"].map(|it| text_of(&both, it)), ["Partir", "En route"]);
}
