//! Links to a Descent.

use caldoria_core::content::Class;
use caldoria_core::rules::Mode;
use caldoria_web::link::{BadPart, read};

fn parts(link: &str) -> Option<(u32, Class, u8)> {
    let setup = read(link, 77).unwrap()?;
    let Mode::Descent(rank) = setup.mode else { panic!("{link} is no Descent") };
    Some((setup.seed, setup.class, rank as u8))
}

#[test]
fn a_link_is_read_as_people_and_chat_programs_write_it() {
    for link in [
        "#seed=4294967295&class=rogue&rank=10",
        "#Rank=10&CLASS=Rogue&seed=4294967295&",
        "?utm_source=chat&seed=4294967295#class=rogue&rank=10",
    ] {
        assert_eq!(parts(link), Some((u32::MAX, Class::Rogue, 10)), "{link}");
    }
    assert_eq!(parts("#class=elf"), Some((77, Class::Elf, 0)));
    assert_eq!([parts(""), parts("#install"), parts("?from=chat")], [None; 3]);
}

#[test]
fn the_part_that_makes_no_sense_is_named() {
    for part in ["seed=4294967296", "seed=-1", "seed=", "class=bard", "rank=11", "rank"] {
        assert_eq!(read(&format!("#seed=1&{part}"), 0).err(), Some(BadPart(part.into())));
    }
}
