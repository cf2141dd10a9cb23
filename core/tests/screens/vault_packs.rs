//! The reader of puzzle packs, and what it finds wrong with a level.

use caldoria_core::geometry::Direction;
use caldoria_core::random::{Purpose, Rng};
use caldoria_core::trials::vault::{Attempt, Level, Problem, Reader};

const ROOM: &str = "######\n#@$ .#\n#  * #\n######\n";

fn read_from(file: &[u8], offset: u32) -> Vec<Level> {
    let mut fetch = |at: u32, part: &mut [u8]| {
        part.copy_from_slice(&file[at as usize..][..part.len()]);
    };
    Reader::new(&mut fetch, file.len() as u32, offset).collect()
}

fn read(file: impl AsRef<[u8]>) -> Vec<Level> {
    read_from(file.as_ref(), 0)
}

#[test]
fn a_level_reads_the_same_however_it_was_saved() {
    let text = format!("; Cœur d'été\n{ROOM}");
    let utf16 =
        |text: &str, order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect();
    let with = |rows: &str| format!("; Cœur d'été\n{rows}").into_bytes();
    let saved: [Vec<u8>; 12] = [
        format!("\u{FEFF}{}", text.replace('\n', "\r\n")).into(),
        text.replace('\n', "\r").into(),
        text.replace('\n', " \t\r\r\n").into(),
        text.trim_end().into(),
        [b"; C\x9Cur d'\xE9t\xE9\n", ROOM.as_bytes(), b"\x1A"].concat(),
        utf16(&text, u16::to_be_bytes),
        utf16(&format!("\u{FEFF}{text}"), u16::to_le_bytes),
        with("######\n#@$-.#\n#__*_#\n######"),
        with("6#|#@$-.#|#2-*-#|3(2#)"),
        with("6#\n#pb .#\n#2 B #\n6#"),
        with("  ###### ; top\n  #@$ .#\n  #  * #\n  ######\n-------------------------"),
        format!("{}\n\n{text}", "A long preface. ".repeat(200)).into(),
    ];
    let plain = &read(ROOM)[0];
    assert_eq!((plain.board.width, plain.board.height, plain.census.boxes), (6, 4, 2));
    for file in saved {
        let [level] = &read(&file)[..] else { panic!("{}", file.escape_ascii()) };
        assert_eq!((&*level.title, &level.board), ("Cœur d'été", &plain.board));
    }
}

#[test]
fn titles_are_found_above_or_below_their_levels() {
    let layouts = [
        "; My pack\n; Author: me\n\n; One\n\n%\n; Two\n\n%",
        "Title: My pack\n\n1\n%Title: One\nAuthor: me\n\n2\n%Author: me\nTitle: Two",
        "Title: One\nAuthor: me\n%\nTitle: Two\n%",
        "Title: One\n%Title: Two\n%",
        "%\nTitle: One\n\n%\nTitle: Two\n",
        "%; One\n\n%; Two\n",
        "One\n%Two\n%",
        "###########\n# My pack #\n###########\n\n'One'\n%\n##########\n\nTwo\n%",
        "One\n%Comment:\nHalfway:\n%\nComment-End:\n\nComment:\nTwo\n%",
    ];
    for layout in layouts {
        let titles: Vec<_> =
            read(layout.replace('%', ROOM)).into_iter().map(|it| it.title).collect();
        assert_eq!(titles, ["One", "Two"], "{layout}");
    }
}

#[test]
fn a_title_may_hold_a_colon() {
    for title in ["Part one: the well", "Vault 12: mine", "Set sail: east", "Why:", "a:b:c"] {
        for layout in ["; @\n%", "; My pack\n\n@\nAuthor: me\n%", "%; @\n", "%Title: @\nDate: 1"] {
            assert_eq!(read(layout.replace('@', title).replace('%', ROOM))[0].title, title);
        }
    }
}

#[test]
fn notes_and_the_games_own_records_hold_no_level() {
    assert_eq!(read("# Shopping\n* bread\n#1\n...\n#####\n"), []);
    assert_eq!(read(format!("#caldoria-record 1 0 1 0 0 0 Io\n{ROOM}")), []);
}

#[test]
fn each_problem_is_told_from_the_others() {
    use Problem::*;
    let tall = |rows: usize| format!("5#|#@$.#|{}5#", "#3-#|".repeat(rows - 3));
    let cases: [(&str, &[Problem]); 19] = [
        ("20#|#@$.15-#|20#", &[]),
        (&tall(17), &[]),
        ("7#|#@$.#*#|7#", &[]),
        ("21#|#@$.16-#|21#", &[TooLarge]),
        (&tall(18), &[TooLarge]),
        ("99999999999#@$.", &[TooLarge]),
        ("######\n#@$.x#\n######", &[UnknownSymbol]),
        ("5#|#@$.|5#", &[OpenWall]),
        ("5#|#-$.#|5#", &[NotOnePlayer]),
        ("6#|#@@$.#|6#", &[NotOnePlayer]),
        ("6#|#@$..#|6#", &[BoxesUnequalToGoals]),
        ("7#|#@.#$-#|7#", &[UnreachableBox]),
        ("7#|#@$-#.#|7#", &[UnreachableGoal]),
        ("5#|#$@.#|5#", &[StuckBox]),
        ("5#|#-$-#|#@-.#|5#", &[StuckBox]),
        ("6#|#4-#|#-$*-#|#-**-#|#@--.#|6#", &[StuckBox]),
        ("5#|#@*-#|5#", &[NothingToPush]),
        ("4#|#@-#|4#", &[NothingToPush]),
        ("7#|#5-#|#2-*@-#|7#", &[]),
    ];
    for (rows, problems) in cases {
        assert_eq!(read(rows)[0].problems(), problems, "{rows}");
    }
}

#[test]
fn only_as_many_moves_are_undone_as_are_remembered() {
    let mut attempt = Attempt::new(read("9#|#@$4-.#|9#").remove(0).board);
    let mut ring = [0; 3];
    (0..5).for_each(|_| attempt.step(Direction::East, &mut ring));
    (0..5).for_each(|_| attempt.undo(&ring));
    assert_eq!((attempt.moves, attempt.pushes), (2, 2));
    assert_eq!(attempt.board, read("9#|#2-@$2-.#|9#")[0].board);
}

#[test]
fn mutated_packs_are_read_and_played_without_harm() {
    let pack = format!("; é\n{ROOM}Title: A\nComment:\nx\nComment-End:\n\n7#|#@$2-.#|2(#5-#|)7#\n");
    let (mut rng, mut played) = (Rng::new(1, Purpose::Loot), 0);
    for _ in 0..5_000 {
        let mut file = pack.clone().into_bytes();
        for _ in 0..=rng.below(6) {
            let at = rng.below(file.len() as u32) as usize;
            match rng.below(4) {
                0 => file[at] = rng.bits() as u8,
                1 => _ = file.remove(at),
                _ => file.insert(at, *rng.pick(b"#@+$*. -|()99\n\r\t;\0").unwrap()),
            }
        }
        for level in read(&file).into_iter().filter(|level| level.problems().is_empty()) {
            assert_eq!(read_from(&file, level.offset)[0].board, level.board);
            let (mut attempt, mut ring) = (Attempt::new(level.board.clone()), [0; 30]);
            (0..30).for_each(|_| attempt.step(*rng.pick(&Direction::ALL).unwrap(), &mut ring));
            assert_eq!(attempt.board.boxes.count(), level.census.boxes);
            (0..30).for_each(|_| attempt.undo(&ring));
            assert_eq!(attempt.board, level.board);
            played += 1;
        }
    }
    assert!(played > 1_000);
}
