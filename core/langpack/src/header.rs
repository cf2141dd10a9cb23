//! Checks a pack that came from outside, before it is used.

use crate::layout::{self, CODE_BYTES};
use crate::{Pack, Source, paged};

/// Why a file cannot be used as a language pack.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PackError {
    NotAPack,
    /// It has this format version, which this release does not know.
    UnknownVersion(u16),
    /// It was cut short or altered.
    Damaged,
}

/// What a sound pack says of itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Header {
    code: [u8; CODE_BYTES],
    pub is_paged: bool,
    /// Tells this pack from any other.
    pub checksum: u32,
}

impl Header {
    /// Reads the whole of a file of `file_size` bytes to check it. Bytes after the pack are
    /// ignored, because a file on the calculator cannot shrink.
    pub fn validate(source: impl Source, file_size: u32) -> Result<Header, PackError> {
        let pack = Pack::new(source, 0);
        if file_size < layout::CHECKSUM_AT || pack.bytes(0) != layout::MAGIC {
            return Err(PackError::NotAPack);
        }
        let is_paged = match pack.u16(layout::VERSION_AT) {
            layout::VERSION => false,
            paged::VERSION => true,
            other => return Err(PackError::UnknownVersion(other)),
        };
        if file_size < layout::INDEX_AT {
            return Err(PackError::Damaged);
        }
        let size = pack.u32(layout::SIZE_AT);
        let header = Header {
            code: pack.bytes(layout::CODE_AT),
            is_paged,
            checksum: pack.u32(layout::CHECKSUM_AT),
        };
        let index_bytes = u32::from(pack.u16(layout::COUNT_AT)) * layout::INDEX_ENTRY_BYTES;
        let least = if is_paged { pack.parts().first_page } else { layout::INDEX_AT + index_bytes };
        let possible = least..=file_size.min(layout::MAX_PACK_BYTES);
        let is_sound = possible.contains(&size)
            && !header.code().is_empty()
            && checksum(pack, size) == header.checksum;
        if is_sound { Ok(header) } else { Err(PackError::Damaged) }
    }

    /// The pack, given a source of the bytes that were checked.
    pub fn pack<S: Source>(&self, source: S) -> Pack<S> {
        if self.is_paged { Pack::paged(source) } else { Pack::new(source, 0) }
    }

    /// The language's code, such as `pt-BR`.
    pub fn code(&self) -> &str {
        let mut parts = self.code.split(|&byte| !byte.is_ascii_alphanumeric() && byte != b'-');
        parts.next().and_then(|code| str::from_utf8(code).ok()).unwrap_or_default()
    }
}

fn checksum(pack: Pack<impl Source>, size: u32) -> u32 {
    const PIECE: usize = 2048;
    let mut digest = layout::CHECKSUM.digest();
    let mut buffer = [0; PIECE];
    for offset in (layout::SIZE_AT..size).step_by(PIECE) {
        let piece = &mut buffer[..PIECE.min((size - offset) as usize)];
        pack.fill(offset, piece);
        digest.update(piece);
    }
    digest.finalize()
}
