//! Packs from outside: of other releases, and damaged.

use std::cell::Cell;

use caldoria_langpack::Argument::{Name, Number, Text};
use caldoria_langpack::layout::{INDEX_AT, VERSION_AT};
use caldoria_langpack::{Formatter, Header, Pack, PackError, Source};

use crate::{compile, features, folder, index, pack, write};

/// `fixtures/features/pl` as format 1 packed it. Never rebuild it: later releases must read it.
const FIRST_FORMAT: &[u8] = include_bytes!("../fixtures/pl-format-1.pack");

fn validate(bytes: &[u8]) -> Result<Header, PackError> {
    Header::validate(bytes, bytes.len() as u32)
}

#[test]
fn a_pack_of_the_first_format_still_reads() {
    assert_eq!(validate(FIRST_FORMAT).unwrap().code(), "pl");
    let game = compile(features());
    let outside = Pack::new(FIRST_FORMAT, 0);
    let formatter = Formatter::by_id(pack(&game, "en"), &outside);
    let say = |name, arguments: &[_]| write(formatter, index(&game, name), arguments);
    let gold = [0, 1, 22, 25].map(|count| say("gold", &[Number(count)]));
    assert_eq!(gold, ["Brak monet", "1 moneta", "22 monety", "25 monet"]);
    assert_eq!(say("hit", &[Number(3), Name(index(&game, "enemy-wolf"))]), "Ten wilk zadaje 3.");
    assert_eq!(say("hit", &[Number(3), Name(index(&game, "enemy-ogre"))]), "The ogre zadaje 3.");
    assert_eq!(say("tale", &[Text("Ola")]), "Oto Ola");
}

#[test]
fn an_older_pack_falls_back_where_the_game_has_moved_on() {
    let old = folder(&[
        ("en", "kept = k\ngone = g\n# $n (number)\nrenamed = {$n}\n# $n (number)\nretyped = {$n}"),
        ("fr", "kept = gardé\ngone = parti\nrenamed = fr {$n}\nretyped = fr {$n}"),
    ]);
    let french = compile(old).languages.remove(1).pack;
    let game = compile(folder(&[(
        "en",
        "added = new\nkept = k\n# $m (number)\nrenamed = en {$m}\n# $n (text)\nretyped = en {$n}",
    )]));
    let outside = Pack::new(&french[..], 0);
    let formatter = Formatter::by_id(pack(&game, "en"), &outside);
    assert_eq!(write(formatter, index(&game, "kept"), &[]), "gardé");
    assert_eq!(write(formatter, index(&game, "added"), &[]), "new");
    assert_eq!(write(formatter, index(&game, "renamed"), &[Number(1)]), "en 1");
    assert_eq!(write(formatter, index(&game, "retyped"), &[Text("x")]), "en x");
}

#[test]
fn a_refused_pack_says_why() {
    let mut newer = FIRST_FORMAT.to_vec();
    newer[VERSION_AT as usize] = 9;
    assert_eq!(validate(&newer), Err(PackError::UnknownVersion(9)));
    assert_eq!(validate(b""), Err(PackError::NotAPack));
    assert_eq!(validate(b"title = Caldoria\n"), Err(PackError::NotAPack));
    assert_eq!(validate(&FIRST_FORMAT[..400]), Err(PackError::Damaged));
    assert!(validate(&[FIRST_FORMAT, b"left over from a longer file"].concat()).is_ok());
}

#[test]
fn every_truncation_and_flipped_bit_is_refused() {
    for at in 0..FIRST_FORMAT.len() {
        assert!(validate(&FIRST_FORMAT[..at]).is_err(), "cut at {at}");
        for bit in 0..8 {
            let mut bytes = FIRST_FORMAT.to_vec();
            bytes[at] ^= 1 << bit;
            assert!(validate(&bytes).is_err(), "bit {bit} of byte {at}");
        }
    }
}

/// Counts the reads of a pack, which stand for the time taken.
#[derive(Clone, Copy)]
struct Counted<'a>(&'a [u8], &'a Cell<u32>);

impl Source for Counted<'_> {
    fn fill(self, offset: u32, buffer: &mut [u8]) {
        self.1.set(self.1.get() + 1);
        self.0.fill(offset, buffer);
    }
}

#[test]
fn a_label_takes_two_reads() {
    let (game, reads) = (compile(features()), Cell::new(0));
    let [english, french] =
        [0, 1].map(|it| Pack::new(Counted(&game.languages[it].pack, &reads), 0));
    let mut text = String::new();
    Formatter::by_position(english, french)
        .write(index(&game, "enemy-wolf"), &[], &mut text)
        .unwrap();
    assert_eq!((text.as_str(), reads.get()), ("loup", 2));
}

/// A right checksum can cover nonsense, so the formatter trusts nothing.
#[test]
fn damage_that_was_not_caught_ends_quickly() {
    let (game, reads) = (compile(features()), Cell::new(0));
    let sound = &game.languages[0].pack;
    let arguments = [Name(index(&game, "enemy-wolf")), Number(i32::MIN), Text("é"), Name(u16::MAX)];
    for at in 0..sound.len() {
        let one_byte = |byte| [&sound[..at], &[byte], &sound[at + 1..]].concat();
        let all_after = |byte| [&sound[..at], &vec![byte; 1 << 13]].concat();
        let bytes = [0, 1, 0x40, 0x80, 0x81, 0x83, 0x85, 0x86, 0x87, 0xFF];
        let flooded = (at > INDEX_AT as usize && at % 64 == 0).then(|| bytes.map(all_after));
        for damaged in bytes.map(one_byte).into_iter().chain(flooded.into_iter().flatten()) {
            let [english, chosen] = [sound, &damaged].map(|it| Pack::new(Counted(it, &reads), 0));
            for index in 0..game.messages.len() as u16 {
                reads.set(0);
                Formatter::by_id(english, &chosen)
                    .write(index, &arguments, &mut String::new())
                    .unwrap();
                assert!(reads.get() < 10_000, "{} reads with byte {at} damaged", reads.get());
            }
        }
    }
}

#[test]
fn a_message_of_the_greatest_length_reads_in_every_form() {
    let long: String = (0..4095_u32).map(|n| char::from(b'a' + (n * n / 7 % 26) as u8)).collect();
    let game =
        compile(folder(&[("en", format!("a = {long}\n .x = y\n# $a (name)\nb = {{$a-x}}{{$a}}"))]));
    let english = &game.languages[0];
    let (compact, file) =
        (english.compact_pack(&game.messages), english.file(&game.messages).unwrap());
    let (compact, file) = (Pack::compact(&compact[..], 0), Pack::paged(&file[..]));
    for pack in [pack(&game, "en"), compact, file] {
        let formatter = Formatter::by_position(pack, pack);
        assert_eq!(write(formatter, index(&game, "a"), &[]), long);
        assert_eq!(
            write(formatter, index(&game, "b"), &[Name(index(&game, "a"))]),
            format!("y{long}")
        );
    }
    assert!(caldoria_lang::compile(folder(&[("en", format!("a = {long}x"))]).path()).is_err());
}
