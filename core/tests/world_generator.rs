//! What every generated world promises, checked tile by tile without the generator's own grid.
//!
//! `CALDORIA_WORLDS` sets how many standard worlds of each kind are checked.

use std::collections::{HashSet, VecDeque};

use caldoria_core::content::{Kingdom, SiteKind, Terrain, WorldKind, WorldSize};
use caldoria_core::geometry::Pos;
use caldoria_core::world::{Generator, Scratch, Site, SiteId, World, place_name};

fn generate(seed: u32, kind: WorldKind, size: WorldSize) -> Box<World> {
    let mut world = Box::new(World::new());
    regenerate(&mut world, &mut Scratch::new(), Generator::new(seed, kind, size));
    world
}

/// Returns the percentage after each step.
fn regenerate(world: &mut World, scratch: &mut Scratch, mut generator: Generator) -> Vec<u8> {
    let mut progress = Vec::new();
    while !generator.is_done() {
        generator.step(world, scratch);
        progress.push(generator.percent());
    }
    progress
}

fn sweep(kind: WorldKind) {
    let count: u32 = std::env::var("CALDORIA_WORLDS")
        .map_or(12, |count| count.parse().expect("CALDORIA_WORLDS should be a number"));
    for (size, count) in [(WorldSize::Standard, count), (WorldSize::Vast, count.div_ceil(20))] {
        for seed in (0..count).map(|index| index.wrapping_mul(0x0101_0101)) {
            let world = generate(seed, kind, size);
            let name = &format!("{kind:?} {size:?} world {seed}");
            check_travel(&world, name);
            check_sites(&world, name);
            check_counts(&world, kind, name);
            check_story(&world, name);
            check_landscape(&world, name);
            check_names(&world, seed, name);
        }
    }
}

#[test]
fn continents_keep_their_promises() {
    sweep(WorldKind::Continental);
}

#[test]
fn archipelagos_keep_their_promises() {
    sweep(WorldKind::Archipelago);
}

/// The fewest moves to each tile.
struct Flood {
    width: usize,
    moves: Vec<Option<u32>>,
}

impl Flood {
    fn new(world: &World, sources: &[Pos], exits: impl Fn(Pos, &mut Vec<Pos>)) -> Self {
        let bounds = world.bounds();
        let width = bounds.width as usize;
        let mut moves = vec![None; width * bounds.height as usize];
        let mut queue: VecDeque<_> = sources.iter().map(|&pos| (pos, 0)).collect();
        let mut next = Vec::new();
        while let Some((pos, count)) = queue.pop_front() {
            let tile = &mut moves[pos.y as usize * width + pos.x as usize];
            if tile.is_none() {
                *tile = Some(count);
                exits(pos, &mut next);
                let inside = next.drain(..).filter(|&pos| bounds.contains(pos));
                queue.extend(inside.map(|pos| (pos, count + 1)));
            }
        }
        Self { width, moves }
    }

    /// A walker may set out from a site, and end on one, but never crosses one.
    fn on_foot(world: &World, sources: &[Pos]) -> Self {
        Self::new(world, sources, |pos, exits| {
            if world.terrain(pos) != Terrain::Site || sources.contains(&pos) {
                exits.extend(land_beside(world, pos));
            }
        })
    }

    fn to(&self, pos: Pos) -> Option<u32> {
        self.moves[pos.y as usize * self.width + pos.x as usize]
    }
}

fn land_beside(world: &World, pos: Pos) -> impl Iterator<Item = Pos> {
    pos.neighbours().into_iter().filter(|&pos| world.terrain(pos) != Terrain::Ocean)
}

fn of_kind(world: &World, kind: SiteKind) -> Vec<Site> {
    world.sites().iter().filter(|site| site.kind == kind).copied().collect()
}

fn places(world: &World, kinds: &[SiteKind]) -> Vec<Pos> {
    kinds.iter().flat_map(|&kind| of_kind(world, kind)).map(|site| site.pos).collect()
}

fn is_harbour(world: &World, pos: Pos) -> bool {
    let site = world.site_on(pos);
    site.is_some_and(|site| site.kind == SiteKind::Harbour)
}

fn check_travel(world: &World, name: &str) {
    let harbours = places(world, &[SiteKind::Harbour]);
    let ships: Vec<(Pos, Pos)> = (0..)
        .zip(world.sites())
        .flat_map(|(id, from)| world.routes(SiteId(id)).map(|to| Some((from.pos, to?))))
        .flatten()
        .map(|(from, to)| (from, world.site(to).unwrap().pos))
        .collect();
    // Walking is the same both ways, so the way home is the way out with the ships reversed.
    let reversed = ships.iter().map(|&(from, to)| (to, from)).collect();
    for (ships, journey) in [(ships, "from the start to"), (reversed, "home from")] {
        let reached = Flood::new(world, &[world.start()], |pos, exits| {
            if world.terrain(pos) != Terrain::Site || is_harbour(world, pos) {
                exits.extend(land_beside(world, pos));
            }
            if world.terrain(pos) == Terrain::Site {
                exits.extend(ships.iter().filter(|ship| ship.0 == pos).map(|ship| ship.1));
            }
        });
        for site in world.sites() {
            assert!(reached.to(site.pos).is_some(), "{name}: no way {journey} {site:?}");
        }
    }

    let ashore = Flood::on_foot(world, &harbours);
    for site in world.sites() {
        assert!(ashore.to(site.pos).is_some(), "{name}: no harbour on the land of {site:?}");
    }
    // A full flask lasts 400 steps.
    let provisions = Flood::on_foot(world, &places(world, &[SiteKind::Village, SiteKind::Camp]));
    let furthest = provisions.moves.iter().flatten().max().unwrap();
    assert!(*furthest <= 200, "{name}: {furthest} steps to the nearest water");
}

fn check_sites(world: &World, name: &str) {
    let marked = world.bounds().positions().filter(|&pos| world.terrain(pos) == Terrain::Site);
    assert!(marked.eq(world.sites().iter().map(|site| site.pos)), "{name}: list and map differ");
    for site in world.sites() {
        let ring = [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)]
            .map(|(dx, dy)| world.terrain(site.pos.offset(dx, dy)));
        assert!(!ring.contains(&Terrain::Site), "{name}: {site:?} touches another");
        let never_in_the_way = match site.kind {
            SiteKind::Harbour => land_beside(world, site.pos).count() == 1,
            _ => !ring.contains(&Terrain::Ocean),
        };
        assert!(never_in_the_way, "{name}: {site:?} may block a path");
        let suits = match site.kind {
            SiteKind::Cave | SiteKind::BossCave => &[Terrain::Hills, Terrain::Mountain][..],
            SiteKind::Camp => &[Terrain::Forest, Terrain::DenseForest, Terrain::Hills],
            _ => &Terrain::ALL[Terrain::Coast as usize..=Terrain::Desert as usize],
        };
        assert!(suits.contains(&site.ground), "{name}: {site:?} is on the wrong ground");
        assert_eq!(site.kingdom, world.kingdom_at(site.pos), "{name}");
    }
}

fn check_counts(world: &World, kind: WorldKind, name: &str) {
    let scale = if world.size() == WorldSize::Vast { 6 } else { 1 };
    let harbours = if kind == WorldKind::Continental { 36..=44 } else { 68..=82 };
    for (kind, expected) in [
        (SiteKind::Harbour, harbours),
        (SiteKind::Village, 27..=33),
        (SiteKind::Cave, 27..=33),
        (SiteKind::Camp, 14..=16),
    ] {
        let count = of_kind(world, kind).len();
        assert!(expected.contains(&(count / scale)), "{name}: {count} of {kind:?}");
    }
    let villages = of_kind(world, SiteKind::Village);
    for theme in [&[Terrain::Forest][..], &[Terrain::Hills, Terrain::Mountain], &[Terrain::Plains]]
    {
        assert!(villages.iter().any(|site| theme.contains(&site.ground)), "{name}: {theme:?}");
    }
}

fn check_story(world: &World, name: &str) {
    let (centre, start) = (world.bounds().centre(), world.start());
    assert_eq!(places(world, &[SiteKind::Ashenfell]), [centre], "{name}");
    let (castles, caves) = (of_kind(world, SiteKind::Castle), of_kind(world, SiteKind::BossCave));
    assert_eq!((castles.len(), caves.len()), (3, 3), "{name}");
    for kingdom in Kingdom::ALL {
        let find = |sites: &[Site]| sites.iter().find(|site| site.kingdom == kingdom).copied();
        let (castle, cave) = find(&castles).zip(find(&caves)).expect(name);
        assert!((18..=40).contains(&castle.pos.steps_to(cave.pos)), "{name}: {cave:?}");
        assert!((50..=140).contains(&castle.pos.steps_to(centre)), "{name}: {castle:?}");
    }
    assert_eq!(world.terrain(start), Terrain::Plains, "{name}");
    assert!(start.distance_squared(centre) >= 50 * 50, "{name}: starts near Ashenfell");
    let walk = Flood::on_foot(world, &[start]);
    let village = places(world, &[SiteKind::Village]).iter().filter_map(|&pos| walk.to(pos)).min();
    assert!(matches!(village, Some(3..=6)), "{name}: first village at {village:?} steps");
}

fn check_landscape(world: &World, name: &str) {
    let bounds = world.bounds();
    let sea = Flood::new(world, &[Pos::new(0, 0)], |pos, exits| {
        exits.extend(pos.neighbours().into_iter().filter(|&pos| match world.terrain(pos) {
            Terrain::Site => is_harbour(world, pos),
            terrain => matches!(terrain, Terrain::Ocean | Terrain::River),
        }));
    });
    let mut tiles = [[0; Terrain::ALL.len()]; 3];
    for pos in bounds.positions() {
        let terrain = world.terrain(pos);
        tiles[world.kingdom_at(pos) as usize][terrain as usize] += 1;
        assert!(terrain != Terrain::River || sea.to(pos).is_some(), "{name}: river at {pos:?}");
        assert!(terrain == Terrain::Ocean || bounds.inset(2, 2).contains(pos), "{name}: {pos:?}");
    }
    let [ironhold, verdania, sandhaven] = tiles.map(|row| move |kind: Terrain| row[kind as usize]);
    for kind in Terrain::ALL {
        assert!(ironhold(kind) + verdania(kind) + sandhaven(kind) > 0, "{name}: no {kind:?}");
    }
    assert!(ironhold(Terrain::Mountain) > 50, "{name}: Ironhold is flat");
    assert!(verdania(Terrain::Forest) + verdania(Terrain::DenseForest) > 1000, "{name}: no woods");
    let northern_sand = ironhold(Terrain::Desert) + verdania(Terrain::Desert);
    assert!(sandhaven(Terrain::Desert) > 500 + northern_sand, "{name}: no southern desert");
}

fn check_names(world: &World, seed: u32, name: &str) {
    let villages = of_kind(world, SiteKind::Village);
    let names: HashSet<_> = villages.iter().map(|site| place_name(seed, site)).collect();
    if world.size() == WorldSize::Standard {
        assert_eq!(names.len(), villages.len(), "{name}: two villages share a name");
    }
}

fn checksum(world: &World) -> u32 {
    let crc = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC);
    let mut digest = crc.digest();
    digest.update(&Vec::from_iter(world.packed()));
    digest.update(format!("{:?}{:?}", world.start(), world.sites()).as_bytes());
    digest.finalize()
}

/// Players share world numbers, so these change only on purpose.
#[test]
fn a_world_number_always_gives_the_same_world() {
    let checksums =
        WorldSize::ALL.map(|size| WorldKind::ALL.map(|kind| checksum(&generate(850, kind, size))));
    assert_eq!(checksums, [[669265428, 4266337181], [1548735367, 3314912861]]);
}

#[test]
fn what_was_in_memory_before_makes_no_difference() {
    let mut world = generate(1, WorldKind::Continental, WorldSize::Vast);
    let mut scratch = Scratch::new();
    for kind in WorldKind::ALL {
        scratch.bytes().fill(0xA7);
        regenerate(&mut world, &mut scratch, Generator::new(2, kind, WorldSize::Standard));
        assert_eq!(checksum(&world), checksum(&generate(2, kind, WorldSize::Standard)));
    }
}

#[test]
fn progress_rises_in_small_steps_to_a_hundred() {
    let generator = Generator::new(u32::MAX, WorldKind::Continental, WorldSize::Standard);
    assert_eq!(generator.percent(), 0);
    let progress = regenerate(&mut World::new(), &mut Scratch::new(), generator);
    assert!((30..=60).contains(&progress.len()));
    assert!(progress.windows(2).all(|pair| (1..=10).contains(&(pair[1] - pair[0]))));
    assert_eq!(progress.last(), Some(&100));
}
