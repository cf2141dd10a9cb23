//! The overworld's containers: terrain, sites, routes, fog and names.

use caldoria_core::content::{Kingdom, SiteKind, Terrain, WorldKind, WorldSize};
use caldoria_core::geometry::{Pos, Rect};
use caldoria_core::world::{
    BLANK_ROW, Fog, Generator, MAX_SITES, MAX_WIDE_CHUNKS, Scratch, Site, SiteId, TerrainGauge,
    World, place_name,
};

const EXTREMES: [i16; 9] = [i16::MIN, -3, 0, 1, 199, 247, 250, 599, i16::MAX];

fn extremes() -> impl Iterator<Item = Pos> {
    EXTREMES.into_iter().flat_map(|x| EXTREMES.map(|y| Pos::new(x, y)))
}

fn site(kind: SiteKind, x: i16, y: i16) -> Site {
    Site { pos: Pos::new(x, y), kind, kingdom: Kingdom::Ironhold, ground: Terrain::Plains }
}

/// Rows whose first `wide` chunks of 8x8 tiles hold every terrain, and the others one to four.
fn motley(size: WorldSize, wide: usize) -> Vec<Vec<u8>> {
    let tile = |x: usize, y: usize| {
        let chunk = y / 8 * 75 + x / 8;
        let kinds = if chunk < wide { Terrain::ALL.len() } else { 1 + chunk % 4 };
        ((chunk + (x * 7 + y * 3 + x * y) % kinds) % Terrain::ALL.len()) as u8
    };
    let pairs = || (0..size.width() as usize).step_by(2);
    let row = |y| pairs().map(|x| tile(x, y) | tile(x + 1, y) << 4).collect();
    (0..size.height() as usize).map(row).collect()
}

fn lay(world: &mut World, size: WorldSize, rows: &[Vec<u8>]) {
    world.reset(size, Pos::new(0, 0));
    rows.iter().enumerate().for_each(|(y, row)| world.set_row(y, row));
}

#[test]
fn terrain_reads_as_it_was_laid_and_changed_by_row_and_by_tile() {
    let mut world = World::new();
    for size in [WorldSize::Vast, WorldSize::Standard, WorldSize::Vast] {
        let mut rows = motley(size, 300);
        lay(&mut world, size, &rows);
        for index in 0..700_usize {
            let (x, y) = (index * 89 % size.width() as usize, index * 53 % size.height() as usize);
            let (terrain, shift) = (Terrain::ALL[index % Terrain::ALL.len()], x % 2 * 4);
            world.set_terrain(Pos::new(x as i16, y as i16), terrain);
            rows[y][x / 2] = rows[y][x / 2] & !(15 << shift) | (terrain as u8) << shift;
        }
        assert!(world.packed().eq(rows.concat()));
        for pos in world.bounds().positions() {
            assert_eq!(world.terrain(pos), World::terrain_in(&rows[pos.y as usize], pos.x));
        }
        for from in extremes() {
            let mut room = BLANK_ROW;
            let row = world.row(from.y, from.x..from.x.saturating_add(9), &mut room);
            for pos in (0..9).map(|dx| from.offset(dx, 0)) {
                assert_eq!(World::terrain_in(row, pos.x), world.terrain(pos), "{pos:?}");
            }
        }
    }
}

#[test]
fn the_gauge_passes_exactly_the_terrain_that_fits() {
    let mut world = World::new();
    for (wide, fits) in [(MAX_WIDE_CHUNKS, true), (MAX_WIDE_CHUNKS + 1, false)] {
        let (rows, mut gauge) = (motley(WorldSize::Vast, wide), TerrainGauge::default());
        rows.iter().enumerate().for_each(|(y, row)| gauge.add_row(y, row));
        lay(&mut world, WorldSize::Vast, &rows);
        assert_eq!((gauge.fits(), world.packed().eq(rows.concat())), (fits, fits));
    }
}

#[test]
fn vast_worlds_leave_a_fifth_of_the_pool_unused() {
    let count = std::env::var("CALDORIA_WORLDS").map_or(3, |count| count.parse().unwrap());
    let (mut world, mut scratch) = (World::new(), Scratch::new());
    for kind in WorldKind::ALL {
        let wide_chunks = |seed| {
            let mut generator = Generator::new(seed, kind, WorldSize::Vast);
            while !generator.is_done() {
                generator.step(&mut world, &mut scratch);
            }
            world.wide_chunks() as f64
        };
        let taken: Vec<_> = (0..count).map(wide_chunks).collect();
        let mean = taken.iter().sum::<f64>() / f64::from(count);
        let variance = taken.iter().map(|it| (it - mean).powi(2)).sum::<f64>() / f64::from(count);
        let most = taken.into_iter().fold(0.0, f64::max);
        println!("{kind:?}: mean {mean:.0}, deviation {:.0}, most {most}", variance.sqrt());
        assert!(most > 0.0 && most as usize <= MAX_WIDE_CHUNKS * 4 / 5);
    }
}

#[test]
fn a_tile_is_half_a_byte() {
    let mut world = World::new();
    world.set_terrain(Pos::new(2, 1), Terrain::Plains);
    world.set_terrain(Pos::new(3, 1), Terrain::Road);
    world.set_terrain(Pos::new(250, 0), Terrain::Hills);
    assert_eq!(Vec::from_iter(world.packed())[125..128], [0, 0x92, 0]);
    assert_eq!(world.terrain(Pos::new(3, 1)), Terrain::Road);
}

#[test]
fn sites_are_found_in_whatever_order_they_came_and_bad_ones_are_refused() {
    let mut world = World::new();
    assert!(!world.push_site(site(SiteKind::Cave, 250, 0)), "off the map");
    let places: Vec<_> = Rect::new(5, 5, 40, 25).positions().collect();
    assert_eq!(places.len(), MAX_SITES);
    for pos in places.iter().rev() {
        assert!(world.push_site(site(SiteKind::Cave, pos.x, pos.y)));
        assert!(!world.push_site(site(SiteKind::Camp, pos.x, pos.y)), "taken");
    }
    assert!(!world.push_site(site(SiteKind::Cave, 0, 0)), "full");
    assert!((0..).zip(places).all(|(id, pos)| world.site_at(pos) == Some(SiteId(id))));
    assert_eq!(world.site_at(Pos::new(0, 0)), None);
    assert_eq!(world.site(SiteId(u16::MAX)), None);
}

#[test]
fn ships_sail_to_the_nearest_harbour_each_way() {
    let mut world = World::new();
    for (x, y) in [(50, 10), (52, 30), (50, 50), (20, 80)] {
        world.push_site(site(SiteKind::Harbour, x, y));
    }
    world.push_site(site(SiteKind::Village, 60, 50));
    let id = |x, y| world.site_at(Pos::new(x, y));
    let routes = world.routes(id(50, 50).unwrap());
    assert_eq!(routes, [id(52, 30), None, None, None, None, id(20, 80), None, None]);
    assert_eq!(world.routes(id(60, 50).unwrap()), [None; 8]);
}

#[test]
fn fog_clears_in_a_circle_that_stops_at_the_edges() {
    let mut fog = Fog::new();
    for (centre, radius) in extremes().zip([7, 10, 0, 15].into_iter().cycle()) {
        fog.reset(WorldSize::Standard);
        fog.reveal(centre, radius);
        let is_lit = |pos: Pos| {
            Rect::new(0, 0, 250, 200).contains(pos)
                && pos.distance_squared(centre) <= (radius * radius) as u32
        };
        let mut lit = 0;
        for dy in -20..=20 {
            for pos in (-20..=20).map(|dx| centre.offset(dx, dy)) {
                assert_eq!(fog.is_seen(pos), is_lit(pos), "{pos:?}");
                lit += u32::from(is_lit(pos));
            }
        }
        assert_eq!(fog.packed().iter().map(|byte| byte.count_ones()).sum::<u32>(), lit);
    }
}

#[test]
fn every_name_is_a_short_capitalised_word() {
    for kingdom in Kingdom::ALL {
        let plots = Rect::new(0, 0, 50, 40).positions().map(|pos| Pos::new(5 * pos.x, 5 * pos.y));
        for pos in plots.chain(extremes()) {
            let name = place_name(7, &Site { kingdom, ..site(SiteKind::Village, pos.x, pos.y) });
            let (first, rest) = name.as_bytes().split_first().unwrap();
            assert!(
                first.is_ascii_uppercase() && rest.iter().all(u8::is_ascii_lowercase),
                "{name}"
            );
            assert!((4..=12).contains(&name.len()), "{name}");
        }
    }
}
