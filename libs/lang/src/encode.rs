//! Lays compiled messages out as a pack.

use caldoria_langpack::layout::{self, Span, view};

use crate::plural::Plurals;
use crate::program::encode_text;

/// One message's instructions.
#[derive(Debug)]
pub struct Body {
    pub value: Vec<u8>,
    /// Each with its view.
    pub attributes: Vec<(u16, Vec<u8>)>,
}

impl Body {
    pub fn plain(text: &str) -> Self {
        let mut value = Vec::new();
        encode_text(text, &mut value);
        Self { value, attributes: Vec::new() }
    }
}

/// The pack for `messages`, which are sorted by ID.
pub fn pack(plurals: &Plurals, messages: &[(u32, Option<Body>)]) -> Result<Vec<u8>, String> {
    let bodies_at = layout::INDEX_AT + messages.len() as u32 * layout::INDEX_ENTRY_BYTES;
    let (mut index, mut bodies) = (Vec::new(), Vec::new());
    for (id, body) in messages {
        let mut bits = Span::MISSING;
        if let Some(Body { value, attributes }) = body {
            let start = bodies_at + bodies.len() as u32;
            bits = Span { start, length: value.len() as u32 }.to_bits();
            bodies.extend(value);
            for (view, code) in attributes {
                bodies.extend(view.to_le_bytes());
                bodies.extend((code.len() as u16).to_le_bytes());
                bodies.extend(code);
            }
            bodies.extend(view::VALUE.to_le_bytes());
        }
        index.extend(id.to_le_bytes());
        index.extend(bits.to_le_bytes());
    }
    let size = check_size(bodies_at as usize + bodies.len())?;
    let mut code = plurals.code.clone().into_bytes();
    code.resize(layout::CODE_BYTES, 0);
    let count = (messages.len() as u16).to_le_bytes();
    let checked =
        [&size.to_le_bytes()[..], &count, &code, &plurals.table, &index, &bodies].concat();
    let checksum = layout::CHECKSUM.checksum(&checked).to_le_bytes();
    Ok([&layout::MAGIC[..], &layout::VERSION.to_le_bytes(), &checksum, &checked].concat())
}

/// A pack's size, if it is allowed.
pub fn check_size(size: usize) -> Result<u32, String> {
    let allowed = u32::try_from(size).ok().filter(|&size| size <= layout::MAX_PACK_BYTES);
    allowed.ok_or(format!("the pack exceeds the limit of {} KiB", layout::MAX_PACK_BYTES / 1024))
}
