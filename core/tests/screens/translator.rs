//! Makes packs as `lang pack` does.

use std::fs;

use caldoria_lang::{Game, Severity, SourceFile};

/// The name and the text of each English file.
pub fn english() -> Vec<(String, String)> {
    let files = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../lang/en")).unwrap();
    let files =
        files.map(|it| it.unwrap().path()).filter(|it| it.extension() == Some("ftl".as_ref()));
    let name = |path: &std::path::Path| path.file_name().unwrap().to_str().unwrap().to_owned();
    files.map(|path| (name(&path), fs::read_to_string(path).unwrap())).collect()
}

/// The pack of a folder with these files, and its flaws.
pub fn pack(code: &str, files: &[(&str, &str)]) -> (Vec<u8>, String) {
    let root = tempfile::tempdir().unwrap();
    let folder = root.path().join(code);
    fs::create_dir(&folder).unwrap();
    files.iter().for_each(|(name, text)| fs::write(folder.join(name), text).unwrap());
    let source = |(name, text): (String, String)| SourceFile {
        language: "en",
        name: name.leak(),
        bytes: text.leak().as_bytes(),
    };
    let files: Vec<_> = english().into_iter().map(source).collect();
    let made =
        Game { files: &files, signs: Vec::new() }.pack(&folder, &|_| true, Severity::Undrawable);
    let (mut packs, flaws) = made.unwrap_or_else(|problems| panic!("{problems}"));
    (packs.remove(0).bytes, flaws.to_string())
}
