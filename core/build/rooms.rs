//! Appends the set pieces' drawings to the blob.

use std::fs;
use std::path::Path;

use caldoria_art::Rooms;

pub fn build(source: &Path, out_dir: &Path, blob: &mut Vec<u8>) -> crate::Outcome {
    Ok(fs::write(out_dir.join("set_pieces.rs"), Rooms::read(source)?.pack(blob))?)
}
