//! The form of the built-in packs, which spares the calculator's flash. Any release may change
//! its tables, but [files](crate::paged) share its coding of text.
//!
//! | Offset | Holds, where it differs from a [file](crate::layout) |
//! |---|---|
//! | 0 | where the messages with attributes begin, as a `u32`. The others have no closing view |
//! | 4 | where the IDs are, as a `u32`. Only English has them, to search outside packs with |
//! | 8 | in English, the edition. Each message's rank follows the IDs, as a `u16` |
//! | 12 | the number of letters, as a `u16`. They follow the spans, as a [file](crate::paged) has them |
//! | 342 | the [`Pairs`] |
//! | 854 | each message's [`Span`](crate::layout::Span) |

use crate::layout;

pub const ATTRIBUTES_FROM_AT: u32 = 0;
pub const IDS_FROM_AT: u32 = 4;
pub const EDITION_AT: u32 = 8;
pub const LETTER_COUNT_AT: u32 = 12;
pub const PAIRS_AT: u32 = layout::INDEX_AT;
pub const SPANS_AT: u32 = PAIRS_AT + size_of::<Pairs>() as u32;

/// Added to an argument's position, an opcode that writes its value.
pub const SHOW_VALUE: u8 = 0x90;
/// Added to a number of codes, an opcode that is followed by them.
pub const CODED_TEXT: u8 = 0xC0;
pub const MAX_CODES: usize = (u8::MAX - CODED_TEXT) as usize;
/// The most bytes that one code, and one instruction's codes, stand for.
pub const LONGEST_PHRASE: usize = 16;
pub const LONGEST_RUN: usize = 128;

/// For each byte, the two codes that it stands for, or zeros if it stands for itself.
pub type Pairs = [[u8; 2]; 256];

/// Writes what `codes` stand for at the start of `text`, as far as it fits, and gives its length.
pub fn expand(codes: &[u8], pairs: &Pairs, text: &mut [u8; LONGEST_RUN]) -> usize {
    let mut waiting = [0; LONGEST_PHRASE];
    let mut length = 0;
    for &first in codes {
        let (mut code, mut depth) = (first, 0);
        loop {
            let [left, right] = pairs[usize::from(code)];
            if right != 0 && depth < LONGEST_PHRASE {
                (waiting[depth], code) = (right, left);
                depth += 1;
                continue;
            }
            let Some(byte) = text.get_mut(length) else { return length };
            *byte = code;
            length += 1;
            let Some(&next) = waiting.get(depth.wrapping_sub(1)) else { break };
            (code, depth) = (next, depth - 1);
        }
    }
    length
}
