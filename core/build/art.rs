//! Compiles the font into tables, and appends the other alphabets and the pictures to the blob.

#[path = "../src/content/look/colour.rs"]
#[allow(dead_code, reason = "the build needs only the colours' names")]
mod colour;

use std::fs;
use std::path::Path;

use caldoria_art::{Gallery, Typeface};

pub fn build(source: &Path, out_dir: &Path, blob: &mut Vec<u8>) -> crate::Outcome {
    let Typeface { font, letters } = Typeface::built_in()?;
    fs::write(out_dir.join("font.rs"), font.to_rust())?;
    let start = blob.len();
    for (&letter, bitmap) in letters {
        blob.extend((letter as u16).to_le_bytes().iter().chain(bitmap));
    }
    fs::write(out_dir.join("letters.rs"), format!("({start}, {})", letters.len()))?;

    let palette = colour::Colour::ALL.map(|colour| format!("{colour:?}"));
    let mut gallery = Gallery::new(font, &palette);
    gallery.read(&source.join("art"))?;
    Ok(fs::write(out_dir.join("art.rs"), gallery.pack(blob))?)
}
