//! All that the game can draw: the main font, and the other alphabets.

use std::path::Path;
use std::sync::LazyLock;

use crate::strips::{self, Bitmap, Drawings, Entry, Shape};
use crate::{Error, Font};

/// The files of `assets/fonts/`, the main font first. Each may borrow from those before it.
pub const FILES: [(&str, &[u8]); 4] = [
    ("caldoria-5x7.txt", include_bytes!("../../../assets/fonts/caldoria-5x7.txt")),
    ("latin.txt", include_bytes!("../../../assets/fonts/latin.txt")),
    ("cyrillic.txt", include_bytes!("../../../assets/fonts/cyrillic.txt")),
    ("greek.txt", include_bytes!("../../../assets/fonts/greek.txt")),
];

pub struct Typeface {
    pub font: Font,
    /// Those that the main font lacks.
    pub letters: Drawings,
}

impl Typeface {
    /// The game's own. The engine's build reports an error in it, so no later caller meets one.
    pub fn built_in() -> Result<&'static Self, &'static Error> {
        static TYPEFACE: LazyLock<Result<Typeface, Error>> = LazyLock::new(Typeface::of_files);
        TYPEFACE.as_ref()
    }

    fn of_files() -> Result<Self, Error> {
        let [main, others @ ..] = FILES.map(|(name, bytes)| {
            let path = Path::new("assets/fonts").join(name);
            let text = caldoria_textfile::decode(bytes).map_err(|it| Error::in_file(&path, it))?;
            Ok((path, text))
        });
        let (path, text) = main?;
        let mut typeface = Self { font: Font::parse(&path, &text)?, letters: Drawings::new() };
        for file in others {
            let (path, text) = file?;
            let letters = typeface.parse(&path, &text, Drawings::new())?;
            if let Some(twice) = letters.keys().find(|&&it| typeface.bitmap(it).is_some()) {
                return Err(Error::in_file(&path, format!("`{twice}` is drawn in another file")));
            }
            typeface.letters.extend(letters);
        }
        Ok(typeface)
    }

    pub fn bitmap(&self, character: char) -> Option<Bitmap> {
        let in_font = self.font.code(character).map(|code| self.font.bitmap(code));
        in_font.or(self.letters.get(&character).copied())
    }

    /// Adds the glyphs of a file to `drawings`. They may be new, or stand in for ours.
    pub fn parse(
        &self,
        path: &Path,
        text: &str,
        mut drawings: Drawings,
    ) -> Result<Drawings, Error> {
        for Entry { character, shape, line } in strips::parse(path, text)? {
            let bitmap = match (self.font.shown_as(character), shape) {
                (Some(' '), _) => Err("a space cannot be redrawn".to_owned()),
                (Some(plain), _) if plain != character => {
                    Err(format!("`{character}` is always shown as `{plain}`: redraw that"))
                }
                (_, Shape::Drawn(bitmap)) => Ok(bitmap),
                (_, Shape::Like(model)) => (drawings.get(&model).copied().or(self.bitmap(model)))
                    .ok_or(format!("`{model}` is not drawn")),
            };
            drawings.insert(character, bitmap.map_err(|cause| line.error(cause))?);
        }
        Ok(drawings)
    }
}
