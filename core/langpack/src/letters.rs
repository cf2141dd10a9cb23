//! Capitals and vowels of the common alphabets. Unicode's own tables would take the calculator's RAM.

/// Whether the language with this code keeps the dot on a capital `i`.
pub fn is_turkic(code: &str) -> bool {
    matches!(
        code.as_bytes(),
        [b't', b'r'] | [b'a', b'z'] | [b't', b'r', b'-', ..] | [b'a', b'z', b'-', ..]
    )
}

/// The first and last small letters of a run, the step between them, and the first one's capital.
#[rustfmt::skip]
const RUNS: [(u16, u16, u16, u16); 29] = [
    (0x61, 0x7A, 1, 0x41), (0xE0, 0xF6, 1, 0xC0), (0xF8, 0xFE, 1, 0xD8), (0xFF, 0xFF, 1, 0x178),
    (0x101, 0x12F, 2, 0x100), (0x133, 0x137, 2, 0x132), (0x13A, 0x148, 2, 0x139),
    (0x14B, 0x177, 2, 0x14A), (0x17A, 0x17E, 2, 0x179), (0x1A1, 0x1A1, 1, 0x1A0),
    (0x1B0, 0x1B0, 1, 0x1AF), (0x1DF, 0x1EF, 2, 0x1DE), (0x1F9, 0x21F, 2, 0x1F8),
    (0x259, 0x259, 1, 0x18F), (0x292, 0x292, 1, 0x1B7), (0x3AC, 0x3AC, 1, 0x386),
    (0x3AD, 0x3AF, 1, 0x388), (0x3B1, 0x3C1, 1, 0x391), (0x3C3, 0x3CB, 1, 0x3A3),
    (0x3C2, 0x3C2, 1, 0x3A3), (0x3CC, 0x3CC, 1, 0x38C), (0x3CD, 0x3CE, 1, 0x38E),
    (0x430, 0x44F, 1, 0x410), (0x450, 0x45F, 1, 0x400), (0x48B, 0x4BF, 2, 0x48A),
    (0x4D1, 0x52F, 2, 0x4D0), (0x561, 0x586, 1, 0x531), (0x1E01, 0x1E95, 2, 0x1E00),
    (0x1EA1, 0x1EFF, 2, 0x1EA0),
];

/// The letter in upper case, by the rules of a language that `is_turkic` or not.
pub fn capital(letter: char, is_turkic: bool) -> char {
    match letter {
        'i' if is_turkic => 'İ',
        _ if letter.is_ascii() => letter.to_ascii_uppercase(),
        'ı' => 'I',
        _ => shift(letter, true),
    }
}

/// The same, in lower case.
pub fn small(letter: char, is_turkic: bool) -> char {
    match letter {
        'I' if is_turkic => 'ı',
        'İ' => 'i',
        _ => shift(letter, false),
    }
}

#[inline(never)]
fn shift(letter: char, is_upwards: bool) -> char {
    let shifted = RUNS.iter().find_map(|&(first, last, step, capital)| {
        let (from, to) = if is_upwards { (first, capital) } else { (capital, first) };
        let place = u32::from(letter).wrapping_sub(from.into());
        let is_in_run = place <= u32::from(last - first) && place & u32::from(step - 1) == 0;
        is_in_run.then(|| u32::from(to) + place)
    });
    shifted.and_then(char::from_u32).unwrap_or(letter)
}

/// A `y` counts unless a vowel follows it: d'Yves, but de Yann.
pub fn starts_with_vowel(text: &str) -> bool {
    let mut letters = text.chars().map(|letter| capital(letter, false));
    match letters.next() {
        Some('Y' | 'Ý' | 'Ÿ') => !letters.next().is_some_and(is_vowel),
        first => first.is_some_and(is_vowel),
    }
}

fn is_vowel(capital: char) -> bool {
    matches!(capital, 'A' | 'E' | 'I' | 'O' | 'U' | 'À'..='Æ' | 'È'..='Ï' | 'Ò'..='Ö' | 'Ø'..='Ü')
        || matches!(capital, 'Ā'..='ą' | 'Ē'..='ě' | 'Ĩ'..='İ' | 'Ō'..='Œ' | 'Ũ'..='ų' | 'Ə')
        || capital >= 'Ά' && "ΑΕΗΙΟΥΩΆΈΉΊΌΎΏАЕЁИОУЫЭЮЯЄІЇ".chars().any(|it| it == capital)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cases_agree_with_unicode() {
        for letter in ' '..='\u{2000}' {
            let (upper, lower) = (capital(letter, false), small(letter, false));
            assert!(upper == letter || letter.to_uppercase().eq([upper]), "{letter}");
            assert!(lower == letter || letter.to_lowercase().next() == Some(lower), "{letter}");
        }
        // The capitals of these are two letters, or of another alphabet.
        let alphabets = (' '..='ž').chain('ά'..='ώ').chain('а'..='џ').chain("șțəґẁǯơạա".chars());
        for letter in alphabets.filter(|it| it.is_lowercase() && !"ªµºßĸŉΰ".contains(*it)) {
            assert!(letter.to_uppercase().eq([capital(letter, false)]), "{letter}");
            assert!("ıς".contains(letter) || small(capital(letter, false), false) == letter);
        }
    }

    #[test]
    fn turkish_keeps_its_dots() {
        assert_eq!(['i', 'ı', 'ş'].map(|it| capital(it, is_turkic("tr"))), ['İ', 'I', 'Ş']);
        assert_eq!(['İ', 'I'].map(|it| small(it, is_turkic("az-AZ"))), ['i', 'ı']);
        assert_eq!(capital('i', is_turkic("trv")), 'I');
    }

    #[test]
    fn vowels_are_those_that_elide() {
        for name in ["Aldric", "élise", "Œdipe", "Yves", "Ïo", "Ēriks", "ольга", "Έλλη"]
        {
            assert!(starts_with_vowel(name), "{name}");
        }
        for name in ["", "Zoé", "Yann", "Çelik", "Hugo", "8", "Łucja", "Борис"] {
            assert!(!starts_with_vowel(name), "{name}");
        }
    }
}
