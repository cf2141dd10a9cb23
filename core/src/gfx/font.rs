//! The font of `assets/fonts/`: characters as one-byte glyphs, and their pixels.

// BITMAPS and CHARACTERS are indexed by code, and begin with printable ASCII in its order.
// BEYOND_ASCII is sorted, and BEYOND_ASCII_CODES runs beside it.
include!(concat!(env!("OUT_DIR"), "/font.rs"));

/// A drawing of 6x8 pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Glyph(u8);

impl Glyph {
    /// Code 0, so that zeroed memory is blank.
    pub const SPACE: Self = Self(0);

    /// The glyph that shows `character`, or `?` if the font has none.
    #[inline]
    pub const fn of(character: char) -> Self {
        match Self::find(character) {
            Some(glyph) => glyph,
            None => Self(b'?' - b' '),
        }
    }

    /// Whether the font shows `character`, with its own glyph or a plainer one.
    pub const fn has(character: char) -> bool {
        Self::find(character).is_some()
    }

    pub fn to_char(self) -> char {
        let code_point = CHARACTERS.get(usize::from(self.0));
        code_point.and_then(|&code_point| char::from_u32(code_point.into())).unwrap_or(' ')
    }

    /// The pixels, as [`Display::draw_cell`](crate::Display::draw_cell) takes them.
    #[inline]
    pub fn rows(self) -> &'static [u8; 8] {
        &BITMAPS[usize::from(self.0)]
    }

    pub(super) const fn from_code(code: u8) -> Self {
        Self(code)
    }

    #[inline]
    const fn find(character: char) -> Option<Self> {
        match character {
            ' '..='~' => Some(Self(character as u8 - b' ')),
            _ => Self::find_beyond_ascii(character as u32),
        }
    }

    /// A binary search, spelled out because the slice's own is not `const`.
    const fn find_beyond_ascii(code_point: u32) -> Option<Self> {
        let (mut low, mut high) = (0, BEYOND_ASCII.len());
        while low < high {
            let middle = (low + high) / 2;
            let found = BEYOND_ASCII[middle] as u32;
            if found == code_point {
                return Some(Self(BEYOND_ASCII_CODES[middle]));
            } else if found < code_point {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        None
    }
}
