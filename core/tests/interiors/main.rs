//! Generated floors keep their promises. `CALDORIA_WORLDS` sets how many worlds are tried.

mod case;
mod castles;
mod hazards;

use std::collections::HashSet;

use caldoria_core::BUILT_IN_ASSETS;
use caldoria_core::content::{Person, RoomKind, SiteKind, Terrain, Tile};
use caldoria_core::geometry::{Pos, Rect};
use caldoria_core::world::Scratch;
use caldoria_core::world::interior::{GENERATOR_VERSION, SpawnKind, floor_count};

use case::{Case, every_floor, floors, site};

#[test]
fn everything_can_be_reached_without_a_secret_door_a_trap_or_a_set_piece() {
    for case in every_floor() {
        let steps = case.walk_with_doors(&case.tiles(Tile::LockedDoor));
        let blockers = case.floor.spawns().iter().filter(|it| it.kind.blocks()).map(|it| it.pos);
        let blockers: Vec<Pos> = blockers.collect();
        for pos in case.floor.bounds().positions().filter(|&pos| !case.is_in_set_piece(pos)) {
            let info = case.floor.tile(pos).info();
            if info.usable || case.floor.tile(pos).is_hazard() || blockers.contains(&pos) {
                assert!(steps.beside(pos).is_some(), "nothing can bump {pos:?}");
            } else if info.walkable {
                assert!(steps.to(pos).is_some(), "{pos:?} is cut off");
                let edge = !case.floor.bounds().inset(1, 1).contains(pos);
                assert!(!edge || case.floor.tile(pos) == Tile::Exit, "{pos:?} is on the edge");
            }
        }
    }
}

#[test]
fn stairs_gates_and_spawns_are_where_the_floor_says() {
    for case in every_floor() {
        let floor = &case.floor;
        let way_in = if case.level == 0 { Tile::Exit } else { Tile::StairsUp };
        assert_eq!(floor.tile(floor.entrance()), way_in);
        assert_eq!(case.tiles(Tile::StairsDown), Vec::from_iter(floor.stairs_down()));
        assert_eq!(floor.stairs_down().is_some(), case.level + 1 < floor_count(case.site.kind));

        let gates = [Tile::LockedDoor, Tile::SecretDoor].map(|tile| case.tiles(tile)).concat();
        assert_eq!(gates.len(), case.gates().len());
        assert!(gates.iter().all(|gate| floor.gates().contains(gate)));

        let mut taken = HashSet::new();
        for spawn in floor.spawns() {
            let tile = floor.tile(spawn.pos);
            assert!(
                tile.info().walkable && tile != Tile::Door && tile.info().action.is_none(),
                "{spawn:?}"
            );
            assert!(taken.insert(spawn.pos), "{spawn:?} shares its tile");
            assert!(spawn.pos.steps_to(floor.entrance()) > 3, "{spawn:?} crowds the entrance");
        }
        // A full list might have dropped something.
        assert!(floor.rooms().len() < 32 && floor.spawns().len() < 40 && floor.gates().len() < 16);
    }
}

#[test]
fn every_village_has_every_service_close_at_hand() {
    use Person::*;
    for case in floors(&[SiteKind::Village], 0) {
        assert!(case.floor.bounds().width <= 41 && case.floor.bounds().height <= 24);
        let steps = case.walk_with_doors(&[]);
        for (keeper, house) in [
            (Merchant, RoomKind::Shop),
            (Innkeeper, RoomKind::Inn),
            (Forgemaster, RoomKind::Forge),
            (Elder, RoomKind::EldersHouse),
            (Herbalist, RoomKind::HerbalistsHut),
            (Priest, RoomKind::Temple),
            (Bard, RoomKind::Square),
        ] {
            let found = case.spawns(SpawnKind::Person(keeper));
            assert_eq!((found.len(), case.count_in(house, &found)), (1, 1), "{keeper:?}");
            assert!(steps.beside(found[0]).is_some_and(|steps| steps <= 50), "{keeper:?}");
        }
        assert_eq!(case.rooms(RoomKind::Cottage).len(), 1);
        assert_eq!(case.spawns(SpawnKind::Person(Villager)).len(), 2);
        assert_eq!([Tile::NoticeBoard, Tile::Well].map(|tile| case.tiles(tile).len()), [1, 1]);
        let themes =
            [Tile::Flowers, Tile::Rock, Tile::Palisade].map(|it| !case.tiles(it).is_empty());
        assert_eq!(themes[1], case.site.ground == Terrain::Hills);
        assert_eq!(themes[2], case.site.ground == Terrain::Plains);
        assert!(themes[0] || case.site.ground != Terrain::Forest);
    }
}

#[test]
fn caves_are_richer_below_and_only_boss_caves_have_a_lair() {
    for case in (0..2).flat_map(|level| floors(&[SiteKind::Cave, SiteKind::BossCave], level)) {
        let lair = usize::from(case.site.kind == SiteKind::BossCave && case.level == 1);
        let bosses = case.spawns(SpawnKind::Boss);
        assert_eq!((bosses.len(), case.count_in(RoomKind::Lair, &bosses)), (lair, lair));
        assert!(case.rooms(RoomKind::Cavern).len() >= 4);
        assert_eq!(case.chests().len(), [2, 4][usize::from(case.level)] + 2 * lair);
        assert_eq!(case.spawns(SpawnKind::Enemy).len(), [4, 6][usize::from(case.level)]);
    }
}

#[test]
fn a_floor_that_does_not_exist_is_empty() {
    for kind in SiteKind::ON_LAND {
        let mut case = Case::new(1, site(1, SiteKind::Castle), 0);
        case.floor.generate(
            1,
            &site(1, kind),
            floor_count(kind),
            &BUILT_IN_ASSETS,
            &mut Scratch::new(),
        );
        assert_eq!(case.floor.bounds(), Rect::default());
        assert!(case.floor.spawns().is_empty() && case.floor.row(0).is_empty());
    }
}

#[test]
fn floors_change_only_with_the_generator_version() {
    let crc = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC);
    let mut digest = crc.digest();
    for (seed, kind) in (0..30).flat_map(|seed| SiteKind::ON_LAND.map(|kind| (seed, kind))) {
        for level in 0..floor_count(kind) {
            let floor = &Case::new(seed, site(seed, kind), level).plain();
            digest
                .update(&Vec::from_iter(floor.bounds().positions().map(|it| floor.tile(it) as u8)));
            digest
                .update(format!("{:?}", (floor.rooms(), floor.spawns(), floor.gates())).as_bytes());
        }
    }
    assert_eq!(
        (GENERATOR_VERSION, digest.finalize()),
        (1, 3904356681),
        "saves rely on floors coming out the same: raise GENERATOR_VERSION, then update both here"
    );
}
