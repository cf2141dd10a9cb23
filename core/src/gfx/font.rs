//! The main font of `assets/fonts/`: characters as one-byte glyphs, and their pixels.

// BITMAPS and CHARACTERS are indexed by code, and begin with printable ASCII in its order.
// BEYOND_ASCII is sorted, and BEYOND_ASCII_CODES runs beside it.
include!(concat!(env!("OUT_DIR"), "/font.rs"));

/// Rows of pixels from the top. Bit 5 of a row is its leftmost pixel, and a set bit is ink.
pub type Bitmap = [u8; 8];

/// A drawing of 6x8 pixels, from the main font.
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

    #[inline(always)]
    pub(super) const fn of_ascii(byte: u8) -> Option<Self> {
        if matches!(byte, b' '..=b'~') { Some(Self(byte - b' ')) } else { None }
    }

    /// The last digit of `number`.
    pub(super) const fn of_digit(number: u32) -> Self {
        Self(b'0' - b' ' + (number % 10) as u8)
    }

    /// Whether the font shows `character`, with its own glyph or a plainer one.
    pub const fn has(character: char) -> bool {
        Self::find(character).is_some()
    }

    /// The character that it is the drawing of.
    pub fn to_char(self) -> char {
        let code_point = CHARACTERS.get(usize::from(self.0));
        code_point.and_then(|&code_point| char::from_u32(code_point.into())).unwrap_or(' ')
    }

    /// The pixels.
    #[inline]
    pub fn rows(self) -> &'static Bitmap {
        &BITMAPS[usize::from(self.0)]
    }

    pub(super) const fn code(self) -> u8 {
        self.0
    }

    pub(super) const fn from_code(code: u8) -> Self {
        Self(code)
    }

    #[inline(always)]
    pub(super) const fn find(character: char) -> Option<Self> {
        match character {
            ' '..='~' => Some(Self(character as u8 - b' ')),
            _ => Self::find_beyond_ascii(character as u32),
        }
    }

    /// A binary search, spelled out because the slice's own is not `const`.
    const fn find_beyond_ascii(code_point: u32) -> Option<Self> {
        // The table begins with the whole of Latin-1, and has nothing from Cyrillic to punctuation.
        if code_point < 0x2000 {
            match code_point {
                0xA0..=0xFF => return Some(Self(BEYOND_ASCII_CODES[code_point as usize - 0xA0])),
                0x3AA.. => return None,
                _ => {}
            }
        }
        let (mut low, mut high) = (0x100 - 0xA0, BEYOND_ASCII.len());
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

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use super::*;

    #[test]
    fn latin_1_french_and_the_symbols_read_back_as_themselves() {
        let latin_1 = (' '..='~').chain('¡'..='ÿ').filter(|&character| character != '\u{AD}');
        let others = "œŒ─│┌┐└┘├┤┬┴┼═║╔╗╚╝█▀▄▌▐░▒▓▬■←↑→↓↖↗↘↙▲▼◄►♥♦♣♠☼☾•…—★†Ω≈∩✓";
        for character in latin_1.chain(others.chars()) {
            assert_eq!(Glyph::of(character).to_char(), character);
        }
    }

    #[test]
    fn the_short_cuts_of_the_search_miss_nothing() {
        for (&code_point, &code) in BEYOND_ASCII.iter().zip(&BEYOND_ASCII_CODES) {
            assert_eq!(Glyph::find_beyond_ascii(code_point.into()), Some(Glyph(code)));
        }
    }

    #[test]
    fn typography_becomes_plain_and_the_unknown_a_question_mark() {
        let shown = |text: &str| text.chars().map(|c| Glyph::of(c).to_char()).collect::<String>();
        assert_eq!(shown("“l’or”\u{A0}–\u{202F}!"), "\"l'or\" - !");
        assert!(Glyph::has('’'));
        // The last would be taken for é if it were cut to 16 bits.
        let unknown = "\n\u{7F}Ж\u{FFFF}\u{100E9}";
        assert_eq!(shown(unknown), "?????");
        assert!(!unknown.chars().any(Glyph::has));
    }

    #[test]
    fn no_two_glyphs_look_the_same() {
        assert_eq!(Glyph::SPACE.rows(), &[0; 8]);
        let mut seen = HashMap::new();
        for glyph in (0..=u8::MAX).take(CHARACTERS.len()).map(Glyph) {
            assert_eq!(seen.insert(glyph.rows(), glyph.to_char()), None, "{}", glyph.to_char());
        }
    }

    /// The pixels along the top, right, bottom and left edges.
    fn edges(character: char) -> [u8; 4] {
        let rows = Glyph::of(character).rows();
        let column = |bit: u8| rows.iter().fold(0, |pixels, row| pixels << 1 | row >> bit & 1);
        [rows[0], column(0), rows[7], column(5)]
    }

    #[test]
    fn letters_and_digits_leave_a_gap_on_their_right() {
        for character in ('0'..='Ÿ').filter(|character| character.is_alphanumeric()) {
            assert_eq!(edges(character)[1], 0, "{character}");
        }
    }

    #[test]
    fn box_glyphs_join() {
        // Those with an arm that goes up, right, down and left. The first of each is straight.
        let single = ["│└┘├┤┴┼", "─┌└├┬┴┼", "│┌┐├┤┬┼", "─┐┘┤┬┴┼"];
        let double = ["║╚╝", "═╔╚", "║╔╗", "═╗╝"];
        for family in [single, double] {
            for (side, armed) in family.into_iter().enumerate() {
                let facing = edges(armed.chars().next().unwrap())[(side + 2) % 4];
                assert_ne!(facing, 0);
                for character in family.concat().chars() {
                    let expected = if armed.contains(character) { facing } else { 0 };
                    assert_eq!(edges(character)[side], expected, "side {side} of {character}");
                }
            }
        }
    }

    #[test]
    fn bars_span_their_cell() {
        assert_eq!(Glyph::of('█').rows(), &[0x3F; 8]);
        assert_eq!(Glyph::of('▬').rows(), &[0, 0, 0x3F, 0x3F, 0x3F, 0, 0, 0]);
    }
}
