//! What can be seen indoors, and that floors and sight take any position without panicking.

use caldoria_core::content::Tile;
use caldoria_core::geometry::Pos;
use caldoria_core::gfx::font::Glyph;
use caldoria_core::random::{Purpose, Rng};
use caldoria_core::world::interior::{Floor, Sight};

fn floor_of(width: i16, height: i16, mut is_wall: impl FnMut(Pos) -> bool) -> Floor {
    let mut floor = Floor::new();
    floor.reset(width, height, Pos::new(0, 0), None);
    for pos in floor.bounds().positions() {
        floor.set_tile(pos, if is_wall(pos) { Tile::Wall } else { Tile::Floor });
    }
    floor
}

fn view(floor: &Floor, from: Pos, radius: i16) -> Sight {
    let mut sight = Sight::new();
    sight.look(floor, from, radius);
    sight
}

#[test]
fn walls_cast_shadows() {
    // `#` and `.` are walls and ground in sight; `%` and `-` are the same out of sight.
    let picture = [
        "%%%%%#####%%%",
        "%---%.....%-%",
        "%---##...##-%",
        "%---#.....#-%",
        "%.--#.....%-%",
        "#......@#----",
        "%.--#.....%-%",
        "%%%%#######%%",
    ];
    let at = |pos: Pos| picture[pos.y as usize].as_bytes()[pos.x as usize];
    let floor = floor_of(13, 8, |pos| b"#%".contains(&at(pos)));
    let sight = view(&floor, Pos::new(7, 5), 7);
    let draw = |pos| match (floor.tile(pos), sight.is_visible(pos)) {
        _ if at(pos) == b'@' => '@',
        (Tile::Wall, true) => '#',
        (Tile::Wall, false) => '%',
        (_, true) => '.',
        (_, false) => '-',
    };
    let row = |y| (0..13).map(|x| draw(Pos::new(x, y))).collect::<String>();
    assert_eq!(Vec::from_iter((0..8).map(row)), picture);
}

#[test]
fn in_the_open_sight_is_a_circle() {
    let (floor, eye) = (floor_of(80, 48, |_| false), Pos::new(40, 24));
    for radius in [0, 1, 5, 7, 15] {
        let sight = view(&floor, eye, radius);
        for pos in floor.bounds().positions() {
            let within = pos.distance_squared(eye) <= (radius * radius) as u32;
            assert_eq!(sight.is_visible(pos), within, "{pos:?} at radius {radius}");
        }
    }
}

#[test]
fn whoever_is_seen_can_see() {
    for seed in 0..20 {
        let mut rng = Rng::new(seed, Purpose::Interiors);
        let floor = floor_of(15, 15, |_| rng.percent(2 * seed));
        let open = floor.bounds().positions().filter(|&pos| floor.tile(pos) == Tile::Floor);
        let views: Vec<_> = open.map(|pos| (pos, view(&floor, pos, 7))).collect();
        for (here, from_here) in &views {
            for (there, from_there) in &views {
                let (forth, back) = (from_here.is_visible(*there), from_there.is_visible(*here));
                assert_eq!(forth, back, "{here:?} and {there:?} on floor {seed}");
            }
        }
    }
}

#[test]
fn what_was_seen_is_remembered_and_can_be_saved() {
    let (floor, first, never) = (floor_of(80, 48, |_| false), Pos::new(3, 3), Pos::new(79, 47));
    let mut sight = view(&floor, first, 5);
    sight.look(&floor, Pos::new(40, 20), 5);
    assert!(sight.is_seen(first) && !sight.is_visible(first) && !sight.is_seen(never));

    let mut loaded = Sight::new();
    loaded.packed_mut().copy_from_slice(sight.packed());
    assert!(floor.bounds().positions().all(|pos| loaded.is_seen(pos) == sight.is_seen(pos)));
    loaded.reveal_all();
    assert!(loaded.is_seen(never) && !loaded.is_visible(never));
    loaded.forget();
    assert!(!loaded.is_seen(first));
}

#[test]
fn positions_and_sizes_from_a_damaged_save_are_harmless() {
    let extremes = [i16::MIN, -1, 0, 47, 48, 79, 80, i16::MAX];
    let mut floor = Floor::new();
    for (a, b) in extremes.into_iter().flat_map(|a| extremes.map(|b| (a, b))) {
        floor.reset(b, a, Pos::new(a, b), None);
        for pos in [Pos::new(a, b), Pos::new(0, 0)] {
            let inside = floor.bounds().contains(pos);
            floor.set_tile(pos, Tile::Floor);
            assert_eq!(floor.tile(pos) == Tile::Floor, inside);
            assert!(floor.row(pos.y).len() <= 80);
            assert!(view(&floor, pos, a).is_visible(pos) || !inside);
        }
    }
}

#[test]
fn the_font_draws_every_tile_and_none_passes_for_a_creature() {
    for &tile in Tile::ALL {
        let glyph = tile.info().glyph;
        assert!(Glyph::has(glyph), "{tile:?}");
        assert_eq!(glyph.is_ascii_alphabetic(), tile == Tile::NoticeBoard, "{tile:?}");
        assert_eq!(Tile::from_byte(tile as u8), Some(tile));
    }
    assert_eq!(Tile::from_byte(Tile::ALL.len() as u8), None);
}
