//! Keeps the tables of docs/reference.md equal to the content. `cargo xtask manual` rewrites them.

macro_rules! row {
    ($($cell:expr),* $(,)?) => { vec![$($cell.to_string()),*] };
}

mod builds;
mod descent;
mod dilemmas;
mod foes;
mod heroes;
mod items;
mod land;
mod traps;

use std::fmt::Display;

use caldoria_core::content::{Item, TextKey};
use caldoria_core::text::Text;
use caldoria_core::{BUILT_IN_ASSETS, Language};

const MANUAL: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../docs/reference.md");

/// A name, and what makes the text between `<!-- name -->` and `<!-- /name -->`.
type Table = (&'static str, fn() -> String);

const TABLES: &[Table] = &[
    ("classes", heroes::classes),
    ("powers", heroes::powers),
    ("spells", heroes::spells),
    ("bands", foes::bands),
    ("affixes", foes::affixes),
    ("twists", dilemmas::twists),
    ("dilemmas", dilemmas::dilemmas),
    ("talents", builds::talents),
    ("relics", builds::relics),
    ("brands", builds::brands),
    ("conduct", foes::behaviour),
    ("difficulties", heroes::difficulties),
    ("terrain", land::terrain),
    ("grounds", land::grounds),
    ("traps", traps::traps),
    ("set-pieces", traps::set_pieces),
    ("sites", land::sites),
    ("levels", foes::levels),
    ("enemies", foes::enemies),
    ("items", items::items),
    ("recipes", items::recipes),
    ("services", items::services),
    ("animals", land::animals),
];

fn table(headings: &str, rows: impl IntoIterator<Item = Vec<String>>) -> String {
    let rule = "|---".repeat(headings.split('|').count());
    let rows: String = rows.into_iter().map(|row| format!("| {} |\n", row.join(" | "))).collect();
    format!("| {headings} |\n{rule}|\n{rows}")
}

fn say(key: TextKey) -> String {
    Text::new(&BUILT_IN_ASSETS, Language::ENGLISH).format::<200>(key).to_string()
}

fn list(words: impl IntoIterator<Item = impl Display>) -> String {
    words.into_iter().map(|word| word.to_string()).collect::<Vec<_>>().join(", ")
}

fn name(item: &Item) -> String {
    say(item.info().name)
}

fn amounts(items: &[(Item, u8)]) -> String {
    list(items.iter().map(|(item, count)| format!("{} ×{count}", name(item))))
}

fn percent(figure: impl Display) -> String {
    format!("{figure}%")
}

fn glyph(glyph: char) -> String {
    format!("`{glyph}`")
}

#[test]
fn the_manual_s_tables_follow_the_content() {
    keep_up_to_date(MANUAL, TABLES);
}

fn keep_up_to_date(page: &str, tables: &[Table]) {
    let mut manual = std::fs::read_to_string(page).unwrap().replace("\r\n", "\n");
    let mut stale = Vec::new();
    for (name, make) in tables.iter().copied() {
        let find = |changes: &str| {
            manual.find(changes).unwrap_or_else(|| panic!("no {changes} in {page}"))
        };
        let (opening, closing) = (format!("<!-- {name} -->"), format!("<!-- /{name} -->"));
        let (place, table) =
            (find(&opening) + opening.len()..find(&closing), format!("\n\n{}\n", make()));
        if manual[place.clone()] != table {
            manual.replace_range(place, &table);
            stale.push(name);
        }
    }
    if std::env::var_os("CALDORIA_REWRITE_MANUAL").is_some() {
        std::fs::write(page, manual).unwrap();
    } else {
        assert!(stale.is_empty(), "{page} has stale {stale:?}: run `cargo xtask manual`");
    }
}
