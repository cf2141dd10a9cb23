//! What the format of set pieces accepts, and what it says when it refuses.

use std::path::Path;

use caldoria_art::Rooms;

/// Four lines.
const LEGEND: &str = "sign # Wall\nsign + Door\nsign . Floor\nsign $ Floor Chest\n";
const CLOSET: &str = "[Closet]\n####\n+.$#\n####\nwalk rr l\n";

fn parse(rest: &str) -> Result<Rooms, String> {
    Rooms::parse(Path::new("rooms"), &format!("{LEGEND}{rest}")).map_err(|it| it.to_string())
}

#[test]
fn a_room_is_packed_as_its_signs_and_then_its_walk() {
    let mut blob = vec![99];
    let rust = parse(CLOSET).unwrap().pack(&mut blob);
    assert_eq!(blob, [99, 0, 0, 0, 0, 1, 2, 3, 0, 0, 0, 0, 0, 0, 0, 2, 255]);
    assert!(rust.contains("(Tile::Floor, Some(SpawnKind::Chest { rich: false })), // rooms:4"));
    assert!(rust.contains("drawn(RoomKind::Closet, (4, 3), false, 1), // rooms:5"));
}

#[test]
fn spacing_comments_and_line_ends_change_nothing() {
    let untidy = "\t[ Closet ] \r\n// Small.\r\n  ####  \r\n\r\n  +.$#\r\n  ####\r\nwalk\tr r l";
    assert_eq!(parse(untidy).unwrap().listing(), parse(CLOSET).unwrap().listing());
}

#[test]
fn a_bad_drawing_is_refused_with_its_line_and_cause() {
    let with = |from: &str, to: &str| CLOSET.replacen(from, to, 1);
    let crowd = "[Crowd]\n#########\n+$$$$$$$#\n#########\nwalk r";
    let wide = format!("[Wide]\n{0}\n+{1}#\n{0}\nwalk r", "#".repeat(14), ".".repeat(12));
    let faults = [
        (with("+.$#", "+.?#"), "rooms:7: column 3: no `sign` line above gives '?'"),
        (with("+.$#", "+ $#"), "rooms:7: column 2: no `sign` line above gives ' '"),
        (with("+.$#", "+..$#"), "rooms:7: this row has 5 signs, and the first has 4"),
        (with("+.$#", "#.$#"), "rooms:7: column 1 must be a Door"),
        (with("+.$#", "+.$+"), "rooms:7: column 4 must be a Wall"),
        (with("####", "#.##"), "rooms:6: column 2 must be a Wall"),
        (with("+.$#", "+.$#\n#..#"), "rooms:5: Closet is 4x4: a room has"),
        (wide, "rooms:5: Wide is 14x3"),
        (crowd.into(), "rooms:5: Crowd has over 6 occupants"),
        (with("walk rr l\n", ""), "rooms:5: Closet needs a `walk` line"),
        (with("rr l", "north"), "rooms:9: 'n' is not a step"),
        ("[Closet]\nwalk r".into(), "rooms:5: Closet is 0x0"),
        (with("]", "] low"), "rooms:5: expected `[Room]`, or `[Room] deep`"),
        (with("Closet", "broom closet"), "rooms:5: `broom closet` is not a name"),
        (with("]", "] deep"), "rooms: there must be a room that is not `deep`"),
        (CLOSET.repeat(2), "rooms:10: Closet is already drawn, at rooms:5"),
        ("####".into(), "rooms:5: expected `sign CHARACTER Tile`, or a `[Room]` heading"),
        ("sign . Ice".into(), "rooms:5: `.` is already a sign, at rooms:3"),
        ("sign é Ice".into(), "rooms:5: a sign is one ASCII character"),
        ("sign x Floor Dragon".into(), "rooms:5: `Dragon` is none of Chest, RichChest"),
        ("sign x".into(), "rooms:5: expected `sign CHARACTER Tile`"),
    ];
    for (text, wanted) in faults {
        let error = parse(&text).err().unwrap_or_default();
        assert!(error.starts_with(wanted), "{text:?} gave {error:?}");
    }
}
