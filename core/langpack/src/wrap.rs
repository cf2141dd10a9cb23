//! Breaks text into lines.

/// The lines of `text`, each of at most `width` characters (at least 1). It breaks at spaces and
/// at `\n`, never at a no-break space, and cuts a word that is longer than a line.
pub fn wrap(text: &str, width: usize) -> impl Iterator<Item = &str> + Clone {
    let mut rest = text;
    core::iter::from_fn(move || {
        if rest.is_empty() {
            return None;
        }
        let line;
        (line, rest) = first_line(rest, width.max(1));
        Some(line.trim_end_matches(' '))
    })
}

/// The first line, and what is left for the next.
fn first_line(text: &str, width: usize) -> (&str, &str) {
    // The panic of a plain slice quotes the text, and so puts Unicode's tables in the add-in's RAM.
    let cut = |at| text.split_at_checked(at).unwrap_or((text, ""));
    let bytes = text.as_bytes();
    let mut room = width;
    // By bytes, since decoding them would cost the calculator more than all the rest.
    for (at, &byte) in bytes.iter().enumerate() {
        if byte == b'\n' {
            return (cut(at).0, cut(at + 1).1);
        }
        let starts_character = byte.cast_signed() >= -0x40;
        if starts_character && room == 0 {
            let word_end = (1..=at).rev().find(|&end| bytes[end] == b' ' && bytes[end - 1] != b' ');
            let (line, rest) = cut(word_end.unwrap_or(at));
            let rest = rest.trim_start_matches(' ');
            return (line, rest.strip_prefix('\n').unwrap_or(rest));
        }
        room -= usize::from(starts_character);
    }
    (text, "")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_break_where_a_reader_expects() {
        let cases: [(&str, usize, &[&str]); 9] = [
            ("", 5, &[]),
            ("one two three", 7, &["one two", "three"]),
            ("été  à   Noël", 4, &["été", "à", "Noël"]),
            ("a\n\n  b\n", 5, &["a", "", "  b"]),
            ("full  \nnext", 4, &["full", "next"]),
            ("Le loup\u{A0}!", 8, &["Le", "loup\u{A0}!"]),
            ("a Vorethal", 3, &["a", "Vor", "eth", "al"]),
            ("  indented", 6, &["  inde", "nted"]),
            ("ab", 0, &["a", "b"]),
        ];
        for (text, width, lines) in cases {
            assert_eq!(wrap(text, width).collect::<Vec<_>>(), lines, "{text:?}");
        }
    }

    #[test]
    fn no_short_text_overflows_or_loses_a_letter() {
        let letters = |text: &str| text.replace([' ', '\n'], "");
        for digits in 0..4_usize.pow(7) {
            let text: String =
                (0..7).map(|place| ['a', 'é', ' ', '\n'][digits >> (2 * place) & 3]).collect();
            for width in 1..5 {
                assert!(wrap(&text, width).all(|line| line.chars().count() <= width), "{text:?}");
                assert_eq!(letters(&wrap(&text, width).collect::<String>()), letters(&text));
            }
        }
    }
}
