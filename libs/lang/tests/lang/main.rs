//! Tests of the compiler and the formatter together, from files to text.

mod check;
mod editing;
mod game;
mod keys;
mod oracle;
mod packs;
mod plurals;
mod refusals;
mod saving;

use std::fs;
use std::path::{Path, PathBuf};

use caldoria_lang::Compiled;
use caldoria_langpack::{Argument, Formatter, Pack};
use tempfile::TempDir;

fn repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).unwrap().join(path)
}

fn features() -> PathBuf {
    repository("libs/lang/tests/fixtures/features")
}

/// A folder of languages, each with one file, `a.ftl`.
fn folder(languages: &[(&str, impl AsRef<[u8]>)]) -> TempDir {
    let root = TempDir::new().unwrap();
    for (code, bytes) in languages {
        fs::create_dir(root.path().join(code)).unwrap();
        fs::write(root.path().join(code).join("a.ftl"), bytes).unwrap();
    }
    root
}

fn compile(root: impl AsRef<Path>) -> Compiled {
    caldoria_lang::compile(root.as_ref()).unwrap_or_else(|problems| panic!("{problems}"))
}

/// A report without the temporary folder's path.
fn relative(report: impl ToString, root: &TempDir) -> String {
    report.to_string().replace(&format!("{}/", root.path().display()), "")
}

fn index(compiled: &Compiled, name: &str) -> u16 {
    compiled.messages.iter().position(|message| message.name == name).unwrap() as u16
}

fn pack<'a>(compiled: &'a Compiled, code: &str) -> Pack<&'a [u8]> {
    Pack::new(&compiled.languages.iter().find(|it| it.code == code).unwrap().pack, 0)
}

fn write(formatter: Formatter<&[u8]>, index: u16, arguments: &[Argument]) -> String {
    let mut text = String::new();
    formatter.write(index, arguments, &mut text).unwrap();
    text
}

/// A message in one of the languages that were compiled together.
fn say(compiled: &Compiled, code: &str, name: &str, arguments: &[Argument]) -> String {
    let formatter = Formatter::by_position(pack(compiled, "en"), pack(compiled, code));
    write(formatter, index(compiled, name), arguments)
}

/// The text of every file under `folder` with that extension.
fn read_all(folder: &Path, extension: &str) -> Vec<String> {
    let paths = fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().path());
    let read = |path: PathBuf| match path.extension() {
        Some(end) if end == extension => vec![caldoria_textfile::read(&path, 1 << 20).unwrap()],
        _ => read_all(&path, extension),
    };
    paths.flat_map(read).collect()
}
