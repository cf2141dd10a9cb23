//! `window.toml`: the window's size, and whether it fills the screen, from one run to the next.

use std::path::{Path, PathBuf};

use caldoria_core::FileFault;
use serde::Deserialize;
use toml_edit::de::Deserializer;

use super::source::{Source, Trouble, set};

const FILE: &str = "window.toml";

#[derive(Clone, Copy, Debug, Default, Deserialize, PartialEq)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct Placement {
    pub full_screen: bool,
    /// When it does not fill the screen. Nothing until the player has changed it.
    pub width: Option<u32>,
    pub height: Option<u32>,
}

/// With no folder, nothing is remembered.
pub struct WindowFile(Option<PathBuf>);

impl WindowFile {
    pub fn in_folder(folder: Option<&Path>) -> Self {
        Self(folder.map(|folder| folder.join(FILE)))
    }

    pub fn read(&self) -> Result<Placement, Trouble> {
        let source = self.0.as_deref().map(Source::read).transpose()?.flatten();
        source.map_or(Ok(Placement::default()), |source| parse(&source))
    }

    /// Keeps the file's comments, and leaves alone a file that cannot be used.
    pub fn write(&self, placement: Placement) -> Result<(), Trouble> {
        let Some(path) = &self.0 else { return Ok(()) };
        let source = Source::read(path)?.unwrap_or(Source { path, text: String::new() });
        if parse(&source)? == placement {
            return Ok(());
        }
        let mut document = source.parse()?.into_mut();
        set(&mut document["full-screen"], placement.full_screen);
        for (name, side) in [("width", placement.width), ("height", placement.height)] {
            side.into_iter().for_each(|side| set(&mut document[name], i64::from(side)));
        }
        Source { path, text: document.to_string() }.write()
    }
}

fn parse(source: &Source) -> Result<Placement, Trouble> {
    Placement::deserialize(Deserializer::from(source.parse()?)).map_err(|error| {
        let is_unknown = error.message().starts_with("unknown field");
        let fault = if is_unknown { FileFault::UnknownName } else { FileFault::BadValue };
        source.trouble(error.span(), fault, error.message())
    })
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    const WIDE: Placement = Placement { full_screen: false, width: Some(900), height: Some(500) };

    #[test]
    fn it_is_read_as_meant_and_a_rewrite_keeps_its_comments() {
        let folder = tempfile::tempdir().unwrap();
        let (path, file) = (folder.path().join(FILE), WindowFile::in_folder(Some(folder.path())));
        fs::write(&path, "\u{FEFF}width\u{A0}= ９００ # l’écran\r\nheight = 500\u{A0}").unwrap();
        assert_eq!(file.read().unwrap(), WIDE);
        file.write(Placement { width: Some(800), ..WIDE }).unwrap();
        assert!(fs::read_to_string(&path).unwrap().starts_with("width = 800 # l’écran\n"));
    }

    #[test]
    fn one_that_cannot_be_used_is_named_and_never_written() {
        let folder = tempfile::tempdir().unwrap();
        let (path, file) = (folder.path().join(FILE), WindowFile::in_folder(Some(folder.path())));
        for (text, place) in [
            ("\0\0\0\0", "window.toml:"),
            ("width = 900\nheight = -1", "window.toml:2: "),
            ("\n\nwidht = 900", "window.toml:3: unknown field"),
            ("full-screen = oui", "window.toml:1: "),
        ] {
            fs::write(&path, text).unwrap();
            let said = file.read().unwrap_err().to_string();
            assert!(said.contains(place), "{said}");
            assert!(file.write(WIDE).is_err());
            assert_eq!(fs::read_to_string(&path).unwrap(), text);
        }
    }
}
