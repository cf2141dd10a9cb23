//! The game's own text, in `lang/`.

use std::collections::HashSet;

use crate::{compile, read_all, repository};

#[test]
fn every_language_is_sound_and_french_is_complete() {
    let problems = caldoria_lang::check(&repository("lang")).problems;
    assert!(problems.is_empty(), "\n{problems}");
}

#[test]
fn every_english_message_is_used() {
    let rust = ["core/src", "desktop/src", "web/src"].map(|it| read_all(&repository(it), "rs"));
    let (rust, page) = (rust.concat(), read_all(&repository("web/page"), "html").concat());
    let fluent = read_all(&repository("lang/en"), "ftl");
    let globbing = rust.iter().filter(|file| file.contains("key::*"));
    let bare =
        globbing.flat_map(|file| file.split(|c: char| !c.is_ascii_alphanumeric() && c != '_'));
    let bare: HashSet<String> = bare.map(|name| format!("key::{name}")).collect();
    let (rust, fluent) = (rust.concat(), fluent.concat());
    let after = |mark| rust.match_indices(mark).map(|(at, _)| word(&rust[at..], "_:"));
    let paths: HashSet<&str> = after("key::").chain(after("msg::")).collect();
    let references: HashSet<&str> =
        fluent.split('{').map(|it| word(it.trim_start(), "_-")).collect();

    let mut unused = compile(repository("lang")).messages;
    unused.retain(|it| !paths.contains(&*it.rust_path()) && !references.contains(&*it.name));
    unused.retain(|it| !bare.contains(&it.rust_path()));
    unused.retain(|it| !page.contains(&format!("=\"{}\"", it.name)));
    // The page's build reads this one.
    unused.retain(|it| it.name != "page-unable");
    let mut names: Vec<String> = unused.into_iter().map(|it| it.name).collect();
    names.sort();
    assert!(names.is_empty(), "no Rust source uses {}", names.join(", "));
}

fn word<'a>(text: &'a str, joiners: &str) -> &'a str {
    text.split(|c: char| !c.is_ascii_alphanumeric() && !joiners.contains(c)).next().unwrap()
}
