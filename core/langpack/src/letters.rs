//! Capitals and vowels of the font's letters. Unicode's own tables would take the calculator's RAM.

pub fn capital(letter: char) -> char {
    match letter {
        'a'..='z' | 'à'..='ö' | 'ø'..='þ' => char::from(letter as u8 - 0x20),
        'œ' => 'Œ',
        'ÿ' => 'Ÿ',
        _ => letter,
    }
}

/// A `y` counts unless a vowel follows it: d'Yves, but de Yann.
pub fn starts_with_vowel(text: &str) -> bool {
    let mut letters = text.chars().map(capital);
    match letters.next() {
        Some('Y' | 'Ý' | 'Ÿ') => !letters.next().is_some_and(is_vowel),
        first => first.is_some_and(is_vowel),
    }
}

fn is_vowel(capital: char) -> bool {
    matches!(capital, 'A' | 'E' | 'I' | 'O' | 'U' | 'À'..='Æ' | 'È'..='Ï' | 'Ò'..='Ö' | 'Ø'..='Ü' | 'Œ')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn capitals_agree_with_unicode() {
        // The capitals of µ and ß are not in Latin-1.
        for letter in (' '..='ÿ').chain(['œ']).filter(|letter| !"µß".contains(*letter)) {
            assert_eq!(capital(letter).to_string(), letter.to_uppercase().to_string());
        }
    }

    #[test]
    fn vowels_are_those_that_elide() {
        for name in ["Aldric", "élise", "Œdipe", "Yves", "Ïo"] {
            assert!(starts_with_vowel(name), "{name}");
        }
        for name in ["", "Zoé", "Yann", "Çelik", "Hugo", "8"] {
            assert!(!starts_with_vowel(name), "{name}");
        }
    }
}
