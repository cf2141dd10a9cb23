//! `LICENSES.txt`: the game's licences, and those of every crate that is compiled into it.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use serde_json::Value;

use super::tree;
use crate::setup::wasm_rust::WASM_TARGET;
use crate::shell::{Run, cargo, command, read, root};

const OPENING: &str = "\
Caldoria is under the MIT licence or the Apache License 2.0, as you choose. So is Rust's standard
library, which it contains (copyright The Rust Project Developers). It also contains these crates,
each under the terms named. The texts follow, with the names of the crates that ship them.

";

pub fn gather() -> Result<String> {
    let mut list = OPENING.to_owned();
    let mut texts = Texts::default();
    for name in ["LICENSE-MIT", "LICENSE-APACHE"] {
        texts.add("Caldoria", &root().join(name))?;
    }
    for package in linked_crates()? {
        let field = |key: &str| {
            package[key].as_str().with_context(|| format!("{} gives no {key}", package["id"]))
        };
        let name = field("name")?;
        list += &format!("{name} {}: {}\n", field("version")?, field("license")?);
        // For a crate that ships no text, these are the only credit.
        let authors = package["authors"].as_array().into_iter().flatten();
        for line in authors.chain([&package["repository"]]).filter_map(Value::as_str) {
            list += &format!("    {line}\n");
        }
        let folder = PathBuf::from(field("manifest_path")?).with_file_name("");
        for file in tree::files(&folder)?.iter().filter(|file| is_licence(file)) {
            texts.add(name, &folder.join(file))?;
        }
    }
    for (text, names) in texts.0 {
        list += &format!("\n{}\n{}\n\n{text}\n", "=".repeat(80), names.join("\n"));
    }
    Ok(list)
}

/// Cargo's records of other people's crates in the program, the add-in or the page.
fn linked_crates() -> Result<Vec<Value>> {
    let host = command("rustc --print host-tuple").text()?;
    let mut linked = String::new();
    let mut metadata = cargo("metadata --locked --format-version 1");
    for (target, packages) in
        [(host.trim(), "-p caldoria"), (WASM_TARGET, "-p caldoria-cg50 -p caldoria-web")]
    {
        linked += &cargo(&format!("tree --locked {packages} --target {target}"))
            .args(["--edges", "normal,no-proc-macro", "--prefix", "none"])
            .text()?;
        metadata.args(["--filter-platform", target]);
    }
    let metadata = metadata.text()?;
    let mut metadata: Value = serde_json::from_str(&metadata)?;
    let mut packages: Vec<Value> = serde_json::from_value(metadata["packages"].take())?;
    packages.retain(|package| {
        let [name, version] = ["name", "version"].map(|key| package[key].as_str().unwrap_or(""));
        let wanted = format!("{name} v{version}");
        !package["source"].is_null()
            && linked.lines().any(|line| line.trim_end_matches(" (*)") == wanted)
    });
    Ok(packages)
}

/// Whether a file of a crate is a licence, or is in a folder of them.
fn is_licence(file: &Path) -> bool {
    let path = file.to_string_lossy().to_uppercase();
    ["LICEN", "UNLICEN", "COPYING", "COPYRIGHT", "NOTICE"].iter().any(|it| path.starts_with(it))
}

/// Each different text, and who ships it.
#[derive(Default)]
struct Texts(Vec<(String, Vec<String>)>);

impl Texts {
    fn add(&mut self, name: &str, file: &Path) -> Result<()> {
        let text = String::from_utf8_lossy(&read(file)?).trim_end().replace('\r', "");
        match self.0.iter_mut().find(|(it, _)| it.split_whitespace().eq(text.split_whitespace())) {
            Some((_, names)) => names.push(name.to_owned()),
            None => self.0.push((text, vec![name.to_owned()])),
        }
        Ok(())
    }
}
