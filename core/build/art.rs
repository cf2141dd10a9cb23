//! Compiles the font into tables, and appends the pictures to the blob.

#[path = "../src/content/look/colour.rs"]
#[allow(dead_code, reason = "the build needs only the colours' names")]
mod colour;

use std::fs;
use std::path::Path;

use caldoria_art::{Font, Gallery};

pub fn build(source: &Path, out_dir: &Path, blob: &mut Vec<u8>) -> crate::Outcome {
    let font = Font::read(&source.join("fonts/caldoria-5x7.txt"))?;
    fs::write(out_dir.join("font.rs"), font.to_rust())?;

    let palette = colour::Colour::ALL.map(|colour| format!("{colour:?}"));
    let mut gallery = Gallery::new(&font, &palette);
    gallery.read(&source.join("art"))?;
    Ok(fs::write(out_dir.join("art.rs"), gallery.pack(blob))?)
}
