//! Each layer of the engine uses only those above it in the table of docs/architecture.md.

use std::fs;
use std::path::{Path, PathBuf};

const ARCHITECTURE: &str = include_str!("../../docs/architecture.md");
const ROOT: &str = include_str!("../src/lib.rs");

/// The modules in the first column of the table, from the top.
fn layers() -> Vec<&'static str> {
    let section = ARCHITECTURE.split("\n## ").find(|it| it.starts_with("The layers of the core"));
    let cells = section.unwrap().lines().filter_map(|row| row.strip_prefix('|')?.split('|').next());
    cells.flat_map(|cell| cell.split('`').skip(1).step_by(2)).collect()
}

fn words(code: &str) -> impl Iterator<Item = &str> {
    code.split(|it: char| !it.is_alphanumeric() && it != '_').filter(|word| !word.is_empty())
}

/// The layer that a name at the crate's root is, or is re-exported from.
fn layer_of(name: &str) -> &str {
    let mut exports = ROOT.split("pub use ").skip(1).filter_map(|rest| rest.split(';').next());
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
    let code: Vec<_> = code.lines().filter_map(|line| line.split("//").next()).collect();
    let (code, way_up) = (code.join("\n"), "super::".repeat(depth));
    // In a file's own tests, `super` is the file.
    let outside_tests = code.split("mod tests {").next().unwrap_or_default();
    let paths = code.split("crate::").skip(1).chain(outside_tests.split(&way_up).skip(1));
    paths.flat_map(first_names).map(|name| layer_of(name).to_owned()).collect()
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
