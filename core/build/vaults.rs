//! Appends the rune vaults' levels to the blob, less their comments and solutions.

use std::fs;
use std::path::Path;

pub fn build(source: &Path, out_dir: &Path, blob: &mut Vec<u8>) -> crate::Outcome {
    let text = caldoria_textfile::read(source, 1024 * 1024)?;
    let (start, mut count) = (blob.len(), 0);
    let lines: Vec<_> = text.lines().map(str::trim_end).collect();
    for rows in lines.split(|line| line.is_empty() || line.trim_start().starts_with(';')) {
        if !rows.is_empty() {
            blob.extend(rows.join("\n").bytes().chain(*b"\n\n"));
            count += 1;
        }
    }
    let end = blob.len();
    let rust = format!(
        "pub const BUILT_IN_LEVELS: u32 = {count};\n\
         const BUILT_IN_TEXT: core::ops::Range<u32> = {start}..{end};\n"
    );
    Ok(fs::write(out_dir.join("vaults.rs"), rust)?)
}
