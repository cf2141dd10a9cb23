//! The characters of a text file, however it was saved, read through a small window.

const WINDOW: usize = 1024;

/// Fills a buffer from an offset of the file.
pub type Fetch<'a> = &'a mut dyn FnMut(u32, &mut [u8]);

#[derive(Clone, Copy)]
enum Encoding {
    /// UTF-8 wherever it is valid, and Latin-1 elsewhere.
    Bytes,
    Utf16Little,
    Utf16Big,
}

pub struct TextFile<'a> {
    fetch: Fetch<'a>,
    size: u32,
    encoding: Encoding,
    window: [u8; WINDOW],
    window_start: u32,
    /// Characters beyond ASCII that were read as UTF-8, and as Latin-1.
    utf8_count: u32,
    latin1_count: u32,
    /// Where the next character is. Put back an earlier value to read again from there.
    pub offset: u32,
}

impl<'a> TextFile<'a> {
    pub fn new(fetch: Fetch<'a>, size: u32) -> Self {
        let mut this = Self {
            fetch,
            size,
            encoding: Encoding::Bytes,
            window: [0; WINDOW],
            window_start: size,
            utf8_count: 0,
            latin1_count: 0,
            offset: 0,
        };
        this.encoding = match [this.byte(0), this.byte(1)] {
            [0xFF, 0xFE] | [1..=0xFF, 0] => Encoding::Utf16Little,
            [0xFE, 0xFF] | [0, 1..=0xFF] => Encoding::Utf16Big,
            _ => Encoding::Bytes,
        };
        this
    }

    /// Whether what was read so far is UTF-8 with bad bytes in it, rather than Latin-1.
    pub fn is_damaged(&self) -> bool {
        (1..=self.utf8_count.saturating_mul(2)).contains(&self.latin1_count)
    }

    /// How this file spells an ASCII character.
    pub fn speller(&self) -> fn(u8) -> heapless::Vec<u8, 2> {
        match self.encoding {
            Encoding::Bytes => |byte| heapless::Vec::from_array([byte]),
            Encoding::Utf16Little => |byte| heapless::Vec::from_array([byte, 0]),
            Encoding::Utf16Big => |byte| heapless::Vec::from_array([0, byte]),
        }
    }

    pub fn is_at_end(&self) -> bool {
        self.offset >= self.size
    }

    /// The next character of this line. At its end, moves on to the next line and gives none.
    pub fn next_in_line(&mut self) -> Option<char> {
        loop {
            match self.character()? {
                '\n' => return None,
                '\r' => {
                    self.finish_line_end();
                    return None;
                }
                // Byte-order marks, padding, and the end-of-file mark of DOS.
                '\u{FEFF}' | '\0' | '\u{1A}' => {}
                '\u{A0}' => return Some(' '),
                character => return Some(character),
            }
        }
    }

    /// CR LF is one line end. So is CR CR LF, which converting twice leaves.
    fn finish_line_end(&mut self) {
        let start = self.offset;
        let next = self.character();
        if next != Some('\n') && (next != Some('\r') || self.character() != Some('\n')) {
            self.offset = start;
        }
    }

    fn character(&mut self) -> Option<char> {
        if self.is_at_end() {
            return None;
        }
        let (at, first) = (self.offset, self.byte(self.offset));
        let (character, length) = match self.encoding {
            Encoding::Utf16Little => (from_unit([first, self.byte(at + 1)]), 2),
            Encoding::Utf16Big => (from_unit([self.byte(at + 1), first]), 2),
            Encoding::Bytes if first.is_ascii() => (first.into(), 1),
            Encoding::Bytes => {
                let bytes = [first, self.byte(at + 1), self.byte(at + 2), self.byte(at + 3)];
                let length = first.leading_ones().min(4);
                let text = str::from_utf8(&bytes[..length as usize]).unwrap_or_default();
                let character = text.chars().next();
                match character {
                    // A byte-order mark settles it.
                    Some('\u{FEFF}') => self.utf8_count = u32::MAX,
                    Some(_) => self.utf8_count = self.utf8_count.saturating_add(1),
                    None => self.latin1_count = self.latin1_count.saturating_add(1),
                }
                character.map_or((from_windows(first), 1), |it| (it, length))
            }
        };
        self.offset += length;
        Some(character)
    }

    /// Zero past the end.
    fn byte(&mut self, offset: u32) -> u8 {
        if offset >= self.size {
            return 0;
        }
        if offset.wrapping_sub(self.window_start) >= WINDOW as u32 {
            // The reader often steps back a little.
            self.window_start = offset.saturating_sub(WINDOW as u32 / 4);
            let length = (self.size - self.window_start).min(WINDOW as u32);
            (self.fetch)(self.window_start, &mut self.window[..length as usize]);
        }
        self.window[(offset - self.window_start) as usize]
    }
}

fn from_unit(bytes: [u8; 2]) -> char {
    char::from_u32(u16::from_le_bytes(bytes).into()).unwrap_or('?')
}

/// Latin-1, with those additions of Windows-1252 that the font has.
fn from_windows(byte: u8) -> char {
    match byte {
        0x85 => '…',
        0x8C => 'Œ',
        0x91 => '‘',
        0x92 => '’',
        0x93 => '“',
        0x94 => '”',
        0x96 => '–',
        0x97 => '—',
        0x9C => 'œ',
        _ => byte.into(),
    }
}
