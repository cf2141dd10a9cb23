//! The overworld's containers: terrain, sites, routes, fog and names.

use caldoria_core::content::{Kingdom, SiteKind, Terrain, WorldSize};
use caldoria_core::geometry::{Pos, Rect};
use caldoria_core::world::{Fog, MAX_SITES, Site, SiteId, World, place_name};

const EXTREMES: [i16; 9] = [i16::MIN, -3, 0, 1, 199, 247, 250, 599, i16::MAX];

fn extremes() -> impl Iterator<Item = Pos> {
    EXTREMES.into_iter().flat_map(|x| EXTREMES.map(|y| Pos::new(x, y)))
}

fn site(kind: SiteKind, x: i16, y: i16) -> Site {
    Site { pos: Pos::new(x, y), kind, kingdom: Kingdom::Ironhold, ground: Terrain::Plains }
}

#[test]
fn a_row_reads_like_its_tiles_whatever_the_bytes_and_the_place() {
    let mut world = World::new();
    for size in WorldSize::ALL {
        world.reset(size, Pos::new(0, 0));
        for (index, byte) in world.packed_mut().iter_mut().enumerate() {
            *byte = (index * 37) as u8;
        }
        for from in extremes() {
            for pos in (0..9).map(|dx| from.offset(dx, 0)) {
                assert_eq!(
                    World::terrain_in(world.row(pos.y), pos.x),
                    world.terrain(pos),
                    "{pos:?}"
                );
            }
        }
    }
}

#[test]
fn a_tile_is_half_a_byte() {
    let mut world = World::new();
    world.set_terrain(Pos::new(2, 1), Terrain::Plains);
    world.set_terrain(Pos::new(3, 1), Terrain::Road);
    world.set_terrain(Pos::new(250, 0), Terrain::Hills);
    assert_eq!(world.packed()[125..128], [0, 0x92, 0]);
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
