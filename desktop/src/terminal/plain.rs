//! Stand-ins for what a plain terminal cannot show: ASCII for symbols, and marks for colours.

use embedded_graphics::pixelcolor::Rgb888;
use embedded_graphics::prelude::*;

use super::style::{Colours, Style, strength};

/// Each ASCII character, and what it stands for. Any other letter gives way to the first of its
/// spelling in ASCII.
#[rustfmt::skip]
const ASCII: &[(char, &str)] = &[
    ('-', "─—¯¬"), ('=', "═▬"), ('|', "│║¦†"), ('+', "┌┐└┘├┤┬┴┼±÷"), ('#', "╔╗╚╝█▓"), ('%', "▒"),
    (':', "░"), ('"', "▀¨"), ('_', "▄"), ('[', "▐"), (']', "▌"), ('/', "╱◢◤↗↙"), ('\\', "╲◣◥↖↘"),
    ('<', "←◄«"), ('>', "→►»"), ('^', "↑▲"), ('v', "↓▼✓"), ('.', "…·"), ('$', "■£¢"), ('*', "★☼¤"),
    ('&', "♣§"), ('~', "≈♪"), ('0', "Ω●◘◛"), ('o', "♦•°œø"), ('(', "☾"), ('n', "∩"), ('x', "×"),
    ('V', "♥"), ('Y', "¥"), ('!', "¡"), ('\'', "´"), (',', "¸"), ('A', "Æ"), ('a', "æ"), ('O', "ŒØ"),
    ('s', "ß"), ('D', "Ð"), ('d', "ð"), ('P', "Þ¶"), ('p', "þ"), ('u', "µ"), ('c', "©"), ('r', "®"),
    ('T', "♠"),
];

/// The mark for each brightness up to a limit. The maze's legend needs its four colours apart.
#[rustfmt::skip]
const MARKS: [(u32, char); 10] = [
    (6, ' '), (26, '.'), (44, ':'), (DIM, '#'), (100, '+'), (140, 'x'), (180, '%'), (196, '&'),
    (240, '@'), (255, 'O'),
];
const DIM: u32 = 60;
/// A gauge's empty part is weaker than this.
const EMPTY: u8 = 100;

#[derive(Clone, Copy)]
pub struct Cell {
    pub character: char,
    pub ink: Rgb888,
    pub paper: Rgb888,
}

impl Cell {
    /// On a screen that `is_painted`, such as the maze, blocks differ by their colours alone.
    pub fn in_style(mut self, style: Style, is_painted: bool) -> Self {
        let has_colours = style.colours != Colours::None;
        if has_colours && !style.is_ascii {
            return self;
        }
        match self.character {
            '▀' if is_painted || self.paper != Rgb888::BLACK => self = self.two_halves(),
            '█' if is_painted => self.character = mark(self.ink),
            '▬' if strength(self.ink) < EMPTY => self.character = '·',
            other if style.is_ascii => self.character = ascii(other),
            _ => return self,
        }
        if style.is_ascii {
            self.character = ascii(self.character);
        }
        self
    }

    /// The brighter half wins, but a dim wall beside black keeps its half of the cell.
    fn two_halves(self) -> Self {
        let is_upper = brightness(self.ink) >= brightness(self.paper);
        let (ink, paper) = if is_upper { (self.ink, self.paper) } else { (self.paper, self.ink) };
        let character = match (mark(ink), mark(paper), is_upper) {
            ('#', ' ', true) => '▀',
            ('#', ' ', false) => '▄',
            (mark, ..) => mark,
        };
        // Dark paper, so that the mark is neither hidden nor reversed.
        Self { character, ink, paper: Rgb888::BLACK }
    }
}

pub fn ascii(character: char) -> char {
    if character.is_ascii() {
        return character;
    }
    let listed = ASCII.iter().find(|row| row.1.contains(character)).map(|row| row.0);
    listed.or_else(|| deunicode::deunicode_char(character)?.chars().next()).unwrap_or('?')
}

fn mark(colour: Rgb888) -> char {
    MARKS.iter().find(|row| brightness(colour) <= row.0).map_or('O', |row| row.1)
}

fn brightness(colour: Rgb888) -> u32 {
    (u32::from(colour.r()) * 213 + u32::from(colour.g()) * 715 + u32::from(colour.b()) * 72) / 1000
}

#[cfg(test)]
mod tests {
    use caldoria_core::Glyph;
    use caldoria_core::content::{Colour, Scheme};
    use caldoria_core::gfx::Shade;

    use super::*;

    #[test]
    fn every_glyph_of_the_font_has_a_stand_in() {
        let glyphs = ('\u{80}'..='\u{FFFF}').filter(|&it| Glyph::of(it).to_char() == it);
        let glyphs =
            glyphs.chain(caldoria_font::Typeface::built_in().unwrap().letters.keys().copied());
        let lacking: String =
            glyphs.filter(|&it| !matches!(ascii(it), '!'..='>' | '@'..='~')).collect();
        assert_eq!(lacking, "¿");
    }

    #[test]
    fn what_the_map_of_the_maze_shows_has_a_mark_of_its_own() {
        use Colour::*;
        let marks = [Black, Maroon, Cyan, White, Navy, Violet]
            .map(|colour| mark(Shade::of(colour).rgb(Scheme::Default).into()));
        assert_eq!(marks, [' ', '#', '@', 'O', ':', '%']);
    }
}
