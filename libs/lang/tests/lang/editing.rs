//! Changing the entries of a file, as the page does.

use std::collections::BTreeMap;

use caldoria_lang::{Room, entries, refusals};

use crate::{read_all, repository};

const FILE: &str = "\
## Menus.
## max: 20

# Mine.
b = Bee
    .the = the bee

# max: 9x2
d =
    { $n ->
       *[other] Dee
    }
";

fn edited(texts: &[(&str, &str)]) -> String {
    let english = entries::read("a = A\nb = B\nc = C\nd = D\n");
    entries::edit(FILE, &texts.iter().copied().collect(), &english)
}

#[test]
fn an_entry_has_its_text_comment_and_room() {
    let [b, d] = &entries::read(FILE)[..] else { panic!("not two entries") };
    assert_eq!((&*b.text, &*b.comment), ("Bee\n.the = the bee", "Menus.\nMine."));
    assert_eq!(
        [b.room, d.room],
        [(20, 1), (9, 2)].map(|(width, lines)| Some(Room { width, lines }))
    );
    assert_eq!((&*d.text, d.lines.clone()), ("{ $n ->\n   *[other] Dee\n}", 8..12));
}

#[test]
fn an_edit_changes_its_own_lines_only() {
    assert_eq!(edited(&[("b", "Wasp\n.the = the bee ")]), FILE.replace("Bee", "Wasp"));
    assert_eq!(edited(&[("b", " ")]), FILE.replace("b = Bee\n    .the = the bee\n", ""));
    let with_new = FILE.replace("# Mine", "a = Ay\n# Mine").replace("bee\n", "bee\nc = Sea\n");
    assert_eq!(edited(&[("z", "Zed"), ("c", "Sea"), ("a", "Ay")]), with_new + "z = Zed\n");
}

#[test]
fn no_text_can_start_another_entry() {
    let file = edited(&[("b", "one\nd = two\n# three"), ("d", "[1] go")]);
    assert!(refusals("a.ftl", &file).is_empty(), "{file}");
    let texts: Vec<String> = entries::read(&file).into_iter().map(|it| it.text).collect();
    assert_eq!(texts, ["one\nd = two\n# three", "[1] go"]);
}

#[test]
fn every_entry_of_the_game_is_written_back_as_it_was() {
    let files = read_all(&repository("lang"), "ftl");
    assert!(files.len() > 100);
    for file in files {
        // The space makes each count as changed.
        let all: Vec<_> =
            entries::read(&file).into_iter().map(|it| (it.name, it.text + " ")).collect();
        let texts: BTreeMap<&str, &str> =
            all.iter().map(|(name, text)| (&**name, &**text)).collect();
        assert_eq!(entries::edit(&file, &texts, &[]), file);
    }
}
