//! The font, for C and assembly.

use anyhow::Result;
use caldoria_art::Font;

use crate::shell::root;

/// A call of the macro `GLYPH` with the eight rows of each code but the last, in order.
pub fn list() -> Result<String> {
    let font = Font::read(&root().join("assets/fonts/caldoria-5x7.txt"))?;
    let rows = |code| font.bitmap(code).map(|bits| bits.to_string()).join(", ");
    Ok((0..u8::MAX).map(|code| format!("GLYPH({})\n", rows(code))).collect())
}
