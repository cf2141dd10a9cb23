//! Makes packs as `lang pack` does.

use std::fs;

use caldoria_core::screens::map_letters;
use caldoria_lang::{Game, Severity, Sign, SourceFile};

pub fn english() -> Vec<SourceFile> {
    let files = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../lang/en")).unwrap().flatten();
    let source = |file: fs::DirEntry| SourceFile {
        language: "en",
        name: file.file_name().into_string().unwrap().leak(),
        bytes: fs::read(file.path()).unwrap().leak(),
    };
    files.map(source).collect()
}

/// The pack of a folder with these files, and its flaws.
pub fn pack(code: &str, files: &[(&str, &str)]) -> (Vec<u8>, String) {
    let root = tempfile::tempdir().unwrap();
    let folder = root.path().join(code);
    fs::create_dir(&folder).unwrap();
    files.iter().for_each(|(name, text)| fs::write(folder.join(name), text).unwrap());
    let files = english();
    let sign = |it: map_letters::Sign| Sign {
        name: it.name.index(),
        glyph: it.glyph,
        is_free: true,
        rivals: Vec::new(),
    };
    let signs = map_letters::lettered().map(sign);
    let made = Game { files: &files, signs: signs.collect() }.pack(
        &folder,
        &|_| true,
        Severity::Undrawable,
    );
    let (mut packs, flaws) = made.unwrap_or_else(|problems| panic!("{problems}"));
    (packs.remove(0).bytes, flaws.to_string())
}
