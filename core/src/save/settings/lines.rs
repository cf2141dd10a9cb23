//! The lines of the settings file, as people type them.

use core::ops::Range;

use crate::save::TextFile;

/// The start of a line, or a value.
pub type Text = heapless::String<40>;

/// A line that is neither blank, a comment nor a `[heading]`.
#[derive(Default)]
pub struct Line {
    pub number: u32,
    /// As it was typed.
    pub text: Text,
    name: Text,
    value: Text,
    is_too_long: bool,
    /// Where the value is in the file, without the spaces and comment round it.
    place: Option<Range<u32>>,
}

impl Line {
    pub fn sets(&self, name: &str) -> bool {
        self.place.is_some() && is_same(&self.name, name)
    }

    /// In lower case, and without quotes.
    pub fn value(&self) -> Option<&str> {
        let is_wrapping = |it: char| matches!(it, ' ' | '"' | '\'' | '«' | '»' | '‘'..='„');
        (!self.is_too_long).then(|| self.value.trim_matches(is_wrapping))
    }

    fn read(file: &mut TextFile) -> Self {
        let (mut line, mut is_comment) = (Self::default(), false);
        loop {
            let start = file.offset;
            let Some(typed) = file.next_in_line() else { return line };
            let plain = match typed {
                '\t' | '\u{2000}'..='\u{200B}' | '\u{202F}' | '\u{3000}' => ' ',
                '\u{2010}'..='\u{2014}' | '\u{2212}' => '-',
                '！'..='～' => char::from((typed as u32 - 0xFEE0) as u8),
                _ => typed,
            };
            is_comment |= matches!(plain, '#' | ';' | '/') || plain == '[' && line.text.is_empty();
            if is_comment || plain == ' ' && line.text.is_empty() {
                continue;
            }
            line.text.push(if plain.is_control() { '?' } else { plain }).ok();
            let part = match &mut line.place {
                None if matches!(plain, '=' | ':') => {
                    line.place = Some(file.offset..file.offset);
                    continue;
                }
                None => &mut line.name,
                Some(_) if plain == ' ' && line.value.is_empty() => continue,
                Some(place) => {
                    if plain != ' ' {
                        *place =
                            if line.value.is_empty() { start } else { place.start }..file.offset;
                    }
                    &mut line.value
                }
            };
            line.is_too_long |= part.push(plain.to_ascii_lowercase()).is_err() && plain != ' ';
        }
    }
}

/// Gives the file's way of spelling an ASCII character.
pub fn each(bytes: &[u8], visit: &mut dyn FnMut(&Line)) -> fn(u8) -> heapless::Vec<u8, 2> {
    let mut fetch =
        |at: u32, part: &mut [u8]| part.copy_from_slice(&bytes[at as usize..][..part.len()]);
    let (mut file, mut number) = (TextFile::new(&mut fetch, bytes.len() as u32), 0);
    while !file.is_at_end() {
        number += 1;
        let line = Line { number, ..Line::read(&mut file) };
        if !line.text.is_empty() {
            visit(&line);
        }
    }
    file.speller()
}

/// Changes the last line that sets `name`, or adds one, in the first `length` bytes of `room`.
/// Gives their new length.
pub fn set(room: &mut [u8], mut length: usize, name: &str, value: &str) -> usize {
    let mut place = None;
    let spell = each(&room[..length], &mut |line| {
        if line.sets(name) {
            place.clone_from(&line.place);
        }
    });
    let line_end = if room[..length].contains(&b'\r') { "\r\n" } else { "\n" };
    let (place, parts) = match place {
        Some(place) => {
            (place.start as usize..(place.end as usize).min(length), ["", "", "", value, ""])
        }
        None => {
            // Half a character of UTF-16 would put all that follows out of step.
            length -= length % spell(0).len();
            let ends_with = |last| room[..length].ends_with(&spell(last));
            let is_ended = length == 0 || ends_with(b'\n') || ends_with(b'\r');
            (length..length, [if is_ended { "" } else { line_end }, name, "=", value, line_end])
        }
    };
    let mut new = heapless::Vec::<u8, 128>::new();
    for part in parts {
        for byte in part.bytes() {
            new.extend_from_slice(&spell(byte)).ok();
        }
    }
    room.copy_within(place.end..length, place.start + new.len());
    room[place.start..][..new.len()].copy_from_slice(&new);
    length - place.len() + new.len()
}

/// Whether the words are the same, however they are joined or quoted.
pub fn is_same(typed: &str, known: &str) -> bool {
    let is_kept = |byte: &u8| !matches!(byte, b' ' | b'-' | b'_' | b'"' | b'\'');
    typed.bytes().filter(is_kept).eq(known.bytes().filter(is_kept))
}

pub fn switch(value: &str) -> Option<bool> {
    let is_among = |words: &str| words.split(' ').any(|word| word == value);
    let is_on = is_among("yes y on true 1 enabled oui o vrai");
    (is_on || is_among("no n off false 0 disabled non faux")).then_some(is_on)
}

/// A whole number, whose thousands may be set apart.
pub fn number(value: &str) -> Option<u32> {
    let (mut sum, mut digits, mut is_grouped) = (0_u32, 0, false);
    for character in value.chars() {
        if let Some(digit) = character.to_digit(10) {
            (sum, digits) = (sum.checked_mul(10)?.checked_add(digit)?, digits + 1);
        } else if matches!(character, ',' | '.' | ' ' | '_' | '\'' | '’')
            && (digits == 3 || !is_grouped && matches!(digits, 1 | 2))
        {
            (digits, is_grouped) = (0, true);
        } else {
            return None;
        }
    }
    (!is_grouped || digits == 3).then_some(sum)
}

/// A language's code, or a locale such as `fr_FR.UTF-8`.
pub fn language(value: &str) -> Option<heapless::String<16>> {
    let mut code = heapless::String::new();
    for character in value.chars().take_while(|it| !matches!(it, '.' | '@')) {
        match character {
            '-' | '_' => code.push('-').ok()?,
            'a'..='z' | '0'..='9' => code.push(character).ok()?,
            _ => return None,
        }
    }
    Some(code)
}
