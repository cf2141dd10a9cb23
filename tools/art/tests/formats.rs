//! What the two formats accept, and what they say when they refuse.

use std::path::Path;

use caldoria_art::{Font, Gallery};

/// Printable ASCII as blank glyphs, in nine lines.
fn ascii() -> String {
    let labels: String = ('!'..='~').flat_map(|label| [' ', label]).collect();
    format!("space{labels}\n{}", format!("{}\n", "..... ".repeat(95)).repeat(8))
}

/// ASCII, then `rest` from line 10.
fn font(rest: &str) -> Result<Font, String> {
    Font::parse(Path::new("font"), &(ascii() + rest)).map_err(|error| error.to_string())
}

/// The constants and the bytes of `text`, packed after one byte of something else.
fn pack(text: &str) -> Result<(String, Vec<u8>), String> {
    let (font, palette) = (font("")?, ["Black", "Red", "Sky"].map(String::from));
    let mut gallery = Gallery::new(&font, &palette);
    gallery.parse(Path::new("art"), text).map_err(|error| error.to_string())?;
    let mut blob = vec![99];
    Ok((gallery.pack(&mut blob), blob))
}

#[test]
fn glyphs_are_numbered_in_order_and_aliases_share_a_code() {
    let rows = "#.... .....#\n".repeat(7);
    let font = font(&format!("alias é U+00A0\n// é comes first\n█ é\n{rows}##### ......")).unwrap();
    let codes = [' ', '~', 'é', '\u{A0}', '█', 'è'].map(|character| font.code(character));
    assert_eq!(codes, [Some(0), Some(94), Some(95), Some(95), Some(96), None]);
    assert_eq!(font.bitmap(95), [1, 1, 1, 1, 1, 1, 1, 0]);
    assert_eq!(font.bitmap(96), [32, 32, 32, 32, 32, 32, 32, 62]);
}

#[test]
fn a_faulty_font_is_refused_with_its_line() {
    let blank = ".....\n".repeat(8);
    let faults = [
        ("é\n.....", "font:10: expected 8 rows, found 1"),
        ("é è\n.....", "font:11: expected row 1 of 2 glyphs, found 1"),
        ("é\n..x..", "font:11: a row of `é` is 5 or 6 of `#` and `.`, not `..x..`"),
        ("é\n#######", "font:11: a row of `é` is 5 or 6"),
        (".....", "font:10: expected a printable character"),
        ("U+1F600", "font:10: expected a printable character"),
        (&format!("A\n{blank}"), "font:10: `A` is drawn twice"),
        ("alias", "font:10: expected `alias`, a glyph"),
        ("alias é è", "font:10: `é` is not drawn"),
        ("alias a b", "font:10: `b` already has a glyph"),
    ];
    for (text, expected) in faults {
        let error = font(text).unwrap_err();
        assert!(error.starts_with(expected), "{error}");
    }
    let error = Font::parse(Path::new("font"), &ascii().replace('Q', "é")).unwrap_err();
    assert_eq!(error.to_string(), "font: `Q` is missing: ASCII is needed");
}

#[test]
fn a_font_holds_255_glyphs() {
    let more = |count| -> String {
        let strip = |label| format!("{label}\n{}", ".....\n".repeat(8));
        ('À'..).take(count).map(strip).collect()
    };
    assert_eq!(font(&more(160)).unwrap().code('\u{15F}'), Some(254));
    assert!(font(&more(161)).unwrap_err().ends_with("a font holds at most 255 glyphs"));
}

#[test]
fn pictures_are_packed_one_after_another() {
    let (constants, blob) = pack("[A] r=red s=Sky\n|!||rs|\n| \"|sr|\n[B] x=sky\n|#|x|").unwrap();
    assert_eq!(blob, [99, 8, 1, 16, 92, 0xF0, 0xF1, 8, 2, 0xF0, 16, 3, 0xF0]);
    assert!(constants.contains("A: ArtId = ArtId { offset: 1, width: 2, height: 2 }"));
    assert!(constants.contains("B: ArtId = ArtId { offset: 10, width: 1, height: 1 }"));
}

#[test]
fn comments_and_spaces_around_lines_change_nothing() {
    let loose = "// a note\n  [A]  r=red \n\n\t|! |r |  \n// another\n|  |  |\n";
    assert_eq!(pack(loose).unwrap(), pack("[A] r=red\n|! |r |\n|  |  |").unwrap());
}

#[test]
fn a_faulty_picture_is_refused_with_its_line() {
    let faults = [
        ("|!|r|", "art:1: expected a heading"),
        ("[wolf]", "art:1: `wolf` is not a name"),
        ("[A] red", "art:1: expected a letter and a colour"),
        ("[A] r=rouge", "art:1: `rouge` is not one of: Black, Red, Sky"),
        ("[A] r=red r=sky", "art:1: `r` is given two colours"),
        ("[A]", "art:1: A has 0 rows"),
        (&format!("[A]{}", "\n| | |".repeat(29)), "art:1: A has 29 rows; it needs 1 to 28"),
        (&format!("[A]\n|{0}|{0}|", " ".repeat(67)), "art:2: this row is 67 wide"),
        ("[A] r=red\n|!!|r|", "art:2: expected `|picture|colours|`"),
        ("[A] r=red\n|\t!|\tr|", "art:2: a tab has no fixed width"),
        ("[A] r=red\n|!|r|\n|!!|rr|", "art:3: this row is 2 wide, the first 1"),
        ("[A] r=red\n|!é|rr|", "art:2: cell 2: the font has no `é`"),
        ("[A] r=red\n|! | r|", "art:2: cell 1: `!` has no colour"),
        ("[A] r=red\n|!|s|", "art:2: cell 1: the heading gives no colour for `s`"),
        ("[A]\n| | |\n[A]\n| | |", "art:3: A is already drawn at art:1"),
    ];
    for (text, expected) in faults {
        let error = pack(text).unwrap_err();
        assert!(error.starts_with(expected), "{error}");
    }
}
