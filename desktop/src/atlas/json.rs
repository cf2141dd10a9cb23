//! A world as JSON, for programs that check or draw it.

use caldoria_core::BUILT_IN_ASSETS;
use caldoria_core::content::{Kingdom, SiteKind, Tile};
use caldoria_core::geometry::Pos;
use caldoria_core::world::interior::{Floor, SpawnKind, floor_count};
use caldoria_core::world::{Scratch, Site, SiteId, World, place_name};
use serde::Serialize;

#[derive(Serialize)]
struct Map {
    seed: u32,
    width: i16,
    height: i16,
    start: [i16; 2],
    rows: Vec<String>,
    sites: Vec<Place>,
}

#[derive(Serialize)]
struct Place {
    kind: &'static str,
    x: i16,
    y: i16,
    name: String,
    kingdom: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    routes: Option<Vec<u16>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    floors: Vec<Vec<String>>,
}

pub fn describe(world: &World, seed: u32, scratch: &mut Scratch) -> serde_json::Result<String> {
    let place = |(index, site): (u16, &Site)| Place {
        kind: site.kind.id(),
        x: site.pos.x,
        y: site.pos.y,
        name: place_name(seed, site).to_string(),
        kingdom: kingdom_name(site.kingdom),
        routes: (site.kind == SiteKind::Harbour)
            .then(|| world.routes(SiteId(index)).into_iter().flatten().map(|to| to.0).collect()),
        floors: floors(seed, site, scratch),
    };
    serde_json::to_string(&Map {
        seed,
        width: world.bounds().width,
        height: world.bounds().height,
        start: [world.start().x, world.start().y],
        rows: super::rows(world),
        sites: (0..).zip(world.sites()).map(place).collect(),
    })
}

fn floors(seed: u32, site: &Site, scratch: &mut Scratch) -> Vec<Vec<String>> {
    let mut floor = Floor::new();
    let plan = |level| {
        floor.generate(seed, site, level, &BUILT_IN_ASSETS, scratch);
        let bounds = floor.bounds();
        let row = |y| (0..bounds.width).map(|x| symbol(&floor, Pos::new(x, y))).collect();
        (0..bounds.height).map(row).collect()
    };
    (0..floor_count(site.kind)).map(plan).collect()
}

/// Only what matters to finding a way: furniture that blocks is wall, and the rest is floor.
fn symbol(floor: &Floor, pos: Pos) -> char {
    let mut here = floor.spawns().iter().filter(|spawn| spawn.pos == pos);
    let thing = here.find_map(|spawn| match spawn.kind {
        SpawnKind::Key => Some('k'),
        SpawnKind::Chest { .. } => Some('$'),
        _ => None,
    });
    thing.unwrap_or(match floor.tile(pos) {
        Tile::Exit | Tile::StairsUp => '<',
        Tile::StairsDown => '>',
        Tile::LockedDoor => '+',
        Tile::SecretDoor => '=',
        Tile::Door => '\'',
        tile if tile.info().walkable => '.',
        // A gate, a boulder or a lever, which is no wall to one who solves the room.
        tile if floor.set_piece_at(pos).is_some() && tile != Tile::Wall => '\'',
        _ => '#',
    })
}

fn kingdom_name(kingdom: Kingdom) -> &'static str {
    match kingdom {
        Kingdom::Ironhold => "ironhold",
        Kingdom::Verdania => "verdania",
        Kingdom::Sandhaven => "sandhaven",
    }
}
