//! What the list of packs shows of a file, and a made-up file that shows the same. A recording
//! carries no more than this of a pack that was never opened.

use std::path::Path;

use anyhow::{Result, ensure};
use caldoria_core::trials::vault::MAX_PACK_BYTES;

use super::collection::{is_collection, shown};
use super::levels_in;

pub enum Summary {
    Unlisted,
    Levels(usize),
    /// With a file that is refused for the same reason.
    Refused(&'static [u8]),
}

pub fn summarise(name: &Path, bytes: &[u8]) -> Summary {
    let Some(text) = shown(name, bytes) else { return Summary::Refused(b"<") };
    let (levels, is_damaged) = levels_in(&text);
    let is_note = name.extension().is_some_and(|it| it.eq_ignore_ascii_case("TXT"));
    match levels.len() {
        0 if is_note => Summary::Unlisted,
        1.. if is_damaged => Summary::Refused(b"#@\n\xC3\xA9\xFF"),
        count => Summary::Levels(count),
    }
}

/// A pack of this many levels, in the format that its name asks for.
pub fn pack_of(name: &Path, count: usize) -> Result<String> {
    ensure!(count <= MAX_PACK_BYTES as usize / 3, "no pack has so many levels");
    Ok(match is_collection(name) {
        true => {
            format!("<SokobanLevels>{}</SokobanLevels>", "<Level><L>#@</L></Level>".repeat(count))
        }
        false => "#@\n\n".repeat(count),
    })
}
