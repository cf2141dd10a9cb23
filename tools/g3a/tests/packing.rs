//! The packed file, against figures from a published add-in and the format's own sums.

use caldoria_g3a::{AddIn, Icons};

const COLOURS: &str = "; comment\n'.' FFFFFF 0000FF\n'r' FF0000 00FF00\n";

fn icons() -> Icons {
    Icons::parse(&format!("{COLOURS}.r{}\n", ".".repeat(44))).unwrap()
}

fn pack(code: &[u8]) -> Vec<u8> {
    let icons = &icons();
    AddIn { name: "Caldoria", version: [1, 2, 3], date: "2026.0101.0000", icons, code }.pack()
}

#[test]
fn the_size_fields_match_a_published_add_in_of_the_same_size() {
    let file = pack(&vec![1; 311_496 - 0x7004]);
    assert_eq!(file.len(), 311_496);
    assert_eq!(file[..14], *b"\xAA\xAC\xBD\xAF\x90\x88\x9A\x8D\xD3\xFF\xFE\xFF\xFE\xFF");
    assert_eq!(file[0x0E..0x15], [0xF6, 0xFE, 0xFF, 0xFB, 0x3F, 0x37, 0x7F]);
    assert_eq!(file[0x16..0x18], (!(8 * 0x0101u16)).to_be_bytes());
    assert_eq!(file[0x2E..0x32], (311_496u32 - 0x7004).to_be_bytes());
    assert_eq!(file[0x5C..0x60], 311_496u32.to_be_bytes());
}

#[test]
fn the_checksum_covers_all_but_its_two_copies() {
    let file = pack(b"odd");
    let (body, trailer) = file.split_at(file.len() - 4);
    let sum: u32 = body[..0x20].iter().chain(&body[0x24..]).map(|&byte| u32::from(byte)).sum();
    assert_eq!(trailer, sum.to_be_bytes());
    assert_eq!(&body[0x20..0x24], trailer);
    assert!(body[0x7000..].starts_with(b"odd\0"));
}

#[test]
fn names_and_icons_lie_where_the_os_looks() {
    let file = pack(&[]);
    assert!(file[0x60..].starts_with(b"@CALDORI\0"));
    assert!((0..8).all(|language| file[0x6B + language * 24..].starts_with(b"Caldoria\0")));
    assert!(file[0x130..].starts_with(b"01.02.0003\0\x002026.0101.0000\0"));
    let pixel = |icon: usize, x: usize, y: usize| &file[icon + (y * 92 + x) * 2..][..2];
    assert_eq!([pixel(0x1000, 3, 1), pixel(0x1000, 3, 2)], [[0xF8, 0x00], [0xFF, 0xFF]]);
    assert_eq!([pixel(0x4000, 2, 0), pixel(0x4000, 91, 63)], [[0x07, 0xE0], [0x00, 0x1F]]);
}

#[test]
fn a_bad_icon_is_refused_by_line() {
    let row = format!("{}\n", ".".repeat(46));
    for (text, message) in [
        (String::new(), "1: there is no picture"),
        ("'x' FFFFFF\n".into(), "1: expected a mark and two colours"),
        (format!("{COLOURS}...\n"), "4: the row has 3 marks instead of 46"),
        (format!("{COLOURS}{}", "é".repeat(46)), "4: 'é' has no colours"),
        (format!("{COLOURS}{}", row.repeat(33)), "36: more than 32 rows"),
    ] {
        let error = Icons::parse(&text).err().unwrap().to_string();
        assert!(error.starts_with(message), "{error}");
    }
}
