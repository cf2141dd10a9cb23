//! Each layer of the engine uses only those above it in the table of docs/architecture.md, and
//! the screens keep to boundaries of their own.

use std::fs;
use std::path::{Path, PathBuf};

const ARCHITECTURE: &str = include_str!("../../docs/architecture.md");
const ROOT: &str = include_str!("../src/lib.rs");
const SCREENS: &str = include_str!("../src/screens/mod.rs");

/// The modules in the first column of the table, from the top.
fn layers() -> Vec<&'static str> {
    let section = ARCHITECTURE.split("\n## ").find(|it| it.starts_with("The layers of the core"));
    let cells = section.unwrap().lines().filter_map(|row| row.strip_prefix('|')?.split('|').next());
    cells.flat_map(|cell| cell.split('`').skip(1).step_by(2)).collect()
}

fn words(code: &str) -> impl Iterator<Item = &str> {
    code.split(|it: char| !it.is_alphanumeric() && it != '_').filter(|word| !word.is_empty())
}

/// The module that a name in the file `parent` is, or is re-exported from.
fn home_of<'a>(name: &'a str, parent: &'a str) -> &'a str {
    let mut exports = parent.split(" use ").skip(1).filter_map(|rest| rest.split(';').next());
    let export = exports.find(|export| words(export).any(|word| word == name));
    export.and_then(|export| words(export).next()).unwrap_or(name)
}

/// The first name of each path in `a::b` or `{a::b, c::{d, e}}`, whatever follows.
fn first_names(paths: &str) -> Vec<&str> {
    let (mut starts, mut depth) = (Vec::new(), 0);
    for (at, character) in paths.char_indices() {
        depth += i32::from(character == '{') - i32::from(character == '}');
        match (depth, character) {
            (0, _) => break,
            (1, '{' | ',') if !paths[at + 1..].trim_start().starts_with('}') => starts.push(at),
            _ => {}
        }
    }
    if starts.is_empty() {
        starts.push(0);
    }
    starts.into_iter().filter_map(|at| words(&paths[at..]).next()).collect()
}

/// The layers named by a file that is `depth` modules below the root.
fn layers_used(code: &str, depth: usize) -> Vec<String> {
    let (code, way_up) = (without_comments(code), "super::".repeat(depth));
    // In a file's own tests, `super` is the file.
    let outside_tests = code.split("mod tests {").next().unwrap_or_default();
    let paths = code.split("crate::").skip(1).chain(outside_tests.split(&way_up).skip(1));
    paths.flat_map(first_names).map(|name| home_of(name, ROOT).to_owned()).collect()
}

/// The files of a module that is `depth` below the root, each with its own depth.
fn files_of(module: &Path, depth: usize) -> Vec<(PathBuf, usize)> {
    let Ok(entries) = fs::read_dir(module) else {
        return vec![(module.with_extension("rs"), depth)];
    };
    let paths = entries.map(|entry| entry.unwrap().path());
    paths.flat_map(|path| files_of(&path, depth + usize::from(!path.ends_with("mod.rs")))).collect()
}

#[test]
fn the_table_lists_every_module_in_the_order_of_the_crate_root() {
    let declared = ROOT
        .lines()
        .filter_map(|line| line.trim_start_matches("pub ").strip_prefix("mod ")?.strip_suffix(';'));
    assert_eq!(layers(), declared.collect::<Vec<_>>());
}

#[test]
fn no_layer_uses_one_below_it() {
    let (layers, source) = (layers(), Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
    let mut faults = Vec::new();
    for (rank, layer) in layers.iter().enumerate() {
        for (file, depth) in files_of(&source.join(layer), 1) {
            for used in layers_used(&fs::read_to_string(&file).unwrap(), depth) {
                if !layers[..=rank].contains(&used.as_str()) {
                    faults.push(format!("{} uses {used}", file.display()));
                }
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn a_use_is_seen_however_it_is_written() {
    let code = "use crate::{\n  gfx::{Cell, Grid},\n  Language,\n}; // crate::app\n\
                use super::super::save; use super::sibling; fn f(_: crate::rules::Game) {}";
    assert_eq!(layers_used(code, 2), ["gfx", "text", "rules", "save"]);
}

/// What the screens stand on, from the bottom. Each folder uses only itself and those before it.
const BELOW_THE_SCREENS: [&str; 4] = ["kit", "words", "session", "widgets"];

fn without_comments(code: &str) -> String {
    code.lines().filter_map(|line| line.split("//").next()).collect::<Vec<_>>().join("\n")
}

/// The modules of `screens` named by a file that is `depth` modules below it.
fn screen_modules_used(code: &str, depth: usize) -> Vec<String> {
    let (code, way_up) = (without_comments(code), "super::".repeat(depth));
    let outside_tests = code.split("mod tests {").next().unwrap_or_default();
    let paths = code.split("screens::").skip(1).chain(outside_tests.split(&way_up).skip(1));
    paths.flat_map(first_names).map(|name| home_of(name, SCREENS).to_owned()).collect()
}

/// The heads of the functions that code outside the file's own folder could call.
fn shared_functions(code: &str, is_mod_rs: bool) -> Vec<String> {
    let code = without_comments(code);
    let heads = code.split("pub").skip(1).filter_map(|rest| rest.split(['{', ';']).next());
    let is_shared = |head: &&str| is_mod_rs || !head.starts_with("(super)");
    heads.filter(is_shared).filter(|head| head.contains(" fn ")).map(str::to_owned).collect()
}

/// What is wrong with the file of `screens` at `path`, such as `kit/keys.rs`.
fn breaches(path: &str, code: &str) -> Vec<String> {
    let (folder, is_mod_rs) = (path.split('/').next().unwrap(), path.ends_with("mod.rs"));
    let depth = path.split('/').count() - usize::from(is_mod_rs);
    let mut faults = Vec::new();
    let rank = BELOW_THE_SCREENS.iter().position(|&it| it == folder);
    if let Some(rank) = rank {
        let mut used = screen_modules_used(code, depth);
        used.retain(|module| !BELOW_THE_SCREENS[..=rank].contains(&module.as_str()));
        faults.extend(used.iter().map(|module| format!("uses {module}, which stands on it")));
    } else if path.contains('/') {
        let mut heads = shared_functions(code, is_mod_rs);
        heads.retain(|head| words(head).any(|word| ["Painter", "Pen", "Grid"].contains(&word)));
        let advice = "lends its drawing: make it pub(super), or move it to widgets/";
        faults.extend(heads.iter().map(|head| format!("{advice}:{head}")));
    }
    let code = without_comments(code);
    let names: Vec<_> = words(&code).collect();
    let is_mutable = |pair: &[&str]| matches!(pair, ["mut", "Game" | "Maps"]);
    if folder != "session" {
        let extends_context = names.windows(3).any(|it| matches!(it, ["impl", _, "Context"]))
            || names.windows(2).any(|it| it == ["impl", "Context"]);
        if names.windows(2).any(is_mutable) || extends_context {
            faults.push("changes the game, which only session/ may".to_owned());
        }
    } else {
        // The compiler does the rest, as long as the session lends nothing to write to.
        let heads = shared_functions(&code, is_mod_rs);
        let results = heads.iter().filter_map(|head| head.split("->").nth(1));
        let fields = code.lines().map(str::trim).filter(|line| {
            line.starts_with("pub") && !line.starts_with("pub(super)") && !line.contains("fn ")
        });
        if results.chain(fields).any(|it| words(it).collect::<Vec<_>>().windows(2).any(is_mutable))
        {
            faults.push("lends the game to be changed".to_owned());
        }
    }
    if names.contains(&"plan_route") {
        faults.push("finds its own way, which is for rules/explore/auto_travel.rs".to_owned());
    }
    if code.contains("Flow::Press(") && !["help/actions.rs", "stack.rs"].contains(&path) {
        faults.push("sends its result as a key, where a Reply should go".to_owned());
    }
    faults
}

#[test]
fn the_screens_keep_their_boundaries() {
    let screens = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/screens");
    let mut faults = Vec::new();
    for (file, _) in files_of(&screens, 0) {
        let path = file.strip_prefix(&screens).unwrap().to_string_lossy().replace('\\', "/");
        let found = breaches(&path, &fs::read_to_string(&file).unwrap());
        faults.extend(found.iter().map(|fault| format!("{path} {fault}")));
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn each_breach_of_those_boundaries_is_seen() {
    for (path, code, fault) in [
        ("kit/keymap.rs", "use crate::screens::combat;", "uses combat"),
        ("kit/keys.rs", "use crate::screens::{Painter, View};", "uses session"),
        ("words/log.rs", "use super::super::widgets::arms;", "uses widgets"),
        ("session/storage.rs", "use crate::screens::TitleScreen;", "uses start"),
        ("widgets/scroll.rs", "fn f() -> crate::screens::Flow {}", "uses page"),
        ("hero/sheet.rs", "pub fn meter(\n    pen: &mut Pen,\n) {}", "lends its drawing"),
        ("combat/mod.rs", "pub(super) fn draw(it: &mut Painter) {}", "lends its drawing"),
        ("hero/sheet.rs", "fn heal(game: &mut Game) {}", "changes the game"),
        ("story/ending.rs", "impl Context<'_> {}", "changes the game"),
        ("session/context.rs", "    pub game: &'a mut Game,", "lends the game"),
        ("session/access.rs", "pub fn maps(&mut self) -> &mut Maps {}", "lends the game"),
        ("explore/journey.rs", "use crate::rules::plan_route;", "finds its own way"),
        ("vault/puzzle.rs", "Flow::Press(Action::Next)", "sends its result as a key"),
    ] {
        let found = breaches(path, code);
        assert!(found.len() == 1 && found[0].starts_with(fault), "{path}: {found:?}");
    }
}
