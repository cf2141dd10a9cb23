//! Short names for files whose own are too long, or that a storage cannot spell.

use super::FileName;
use crate::random::mix;

/// The name under which a storage lists a file, given its own in UTF-16: the start of it, `~`,
/// eight digits that depend on all of it, and its extension.
pub fn stand_in(name: &[u16]) -> FileName {
    let dot = name.iter().rposition(|&unit| unit == b'.'.into()).unwrap_or(name.len());
    let (stem, extension) = name.split_at(dot);
    let sum = name.iter().fold(0, |sum, &unit| mix(sum ^ u32::from(unit)));
    let mut short = FileName::new();
    let mut push = |unit: u16| {
        short.push(if matches!(unit, 0x20..0x7F) { char::from(unit as u8) } else { '_' }).ok();
    };
    stem.iter().take(18).for_each(|&unit| push(unit));
    push(b'~'.into());
    (0..8).for_each(|digit| push(b"0123456789ABCDEF"[(sum >> (4 * digit) & 15) as usize].into()));
    extension.iter().for_each(|&unit| push(unit));
    short
}
