//! Embeds the files of `lang/`, so that a translator needs only the program or the page.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=../../lang");
    let mut rows = String::new();
    for folder in entries(&Path::new("../../lang").canonicalize()?)?.iter().filter(|it| it.is_dir())
    {
        for file in entries(folder)?
            .iter()
            .filter(|it| it.extension().is_some_and(|it| it == "ftl" || it == "txt"))
        {
            let (language, name) = (name_of(folder), name_of(file));
            rows += &format!(
                "SourceFile {{ language: {language:?}, name: {name:?}, bytes: include_bytes!({file:?}) }},"
            );
        }
    }
    let out_dir = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR"));
    fs::write(out_dir.join("sources.rs"), format!("&[{rows}]"))
}

/// Leaves out the hidden files that editors make.
fn entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let entries = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
    let mut paths = entries.collect::<io::Result<Vec<_>>>()?;
    paths.retain(|path| !name_of(path).starts_with('.'));
    paths.sort();
    Ok(paths)
}

fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}
