//! Castles have the rooms, chances, locks and keys that the rules give them.

use std::collections::HashSet;

use caldoria_core::content::{Kingdom, Person, RoomKind, SiteKind, Tile};
use caldoria_core::geometry::Rect;
use caldoria_core::world::Site;
use caldoria_core::world::interior::SpawnKind;

use crate::case::{Case, floors, site, worlds};

const CASTLES: [SiteKind; 2] = [SiteKind::Castle, SiteKind::Ashenfell];

#[test]
fn no_order_of_using_keys_locks_the_hero_out() {
    for case in (0..3).flat_map(|level| floors(&CASTLES, level)) {
        let (locks, keys) = (case.tiles(Tile::LockedDoor), case.spawns(SpawnKind::Key));
        assert_eq!((locks.len(), keys.len()), if case.level == 2 { (2, 2) } else { (1, 1) });
        // From every set of opened doors that can come about, some lock must still open.
        let mut pending = vec![Vec::new()];
        while let Some(open) = pending.pop() {
            let steps = case.walk_with_doors(&open);
            let found = keys.iter().filter(|&&key| steps.to(key).is_some()).count();
            let used = open.iter().filter(|door| locks.contains(door)).count();
            let mut can_unlock = false;
            for &gate in case.floor.gates().iter().filter(|gate| !open.contains(gate)) {
                if steps.beside(gate).is_some() && (found > used || !locks.contains(&gate)) {
                    can_unlock |= locks.contains(&gate);
                    pending.push([&open[..], &[gate]].concat());
                }
            }
            assert!(can_unlock || used == locks.len(), "stuck after opening {open:?}");
        }
    }
}

#[test]
fn the_entry_level_has_its_rooms() {
    use RoomKind::*;
    for case in floors(&CASTLES, 0) {
        assert_eq!(case.floor.bounds(), Rect::new(0, 0, 80, 48));
        for kind in
            [Gatehouse, Courtyard, EntryHall, Barracks, Armory, Chapel, StoreRoom, GreatHall]
        {
            assert_eq!(case.rooms(kind).len(), 1, "{kind:?}");
        }
        assert!(case.rooms(Tower).len() >= 4 && !case.rooms(Labyrinth).is_empty());
        assert_eq!(case.count_in(Chapel, &case.tiles(Tile::Shrine)), 1);
        assert_eq!(case.count_in(GreatHall, &case.tiles(Tile::StairsDown)), 1);
        assert_eq!(case.count_in(Armory, &case.chests()), 2);
        assert_sealed(&case, Armory);
    }
}

#[test]
fn the_throne_level_has_its_rooms() {
    use RoomKind::*;
    for case in floors(&CASTLES, 1) {
        let hostile = case.site.kind == SiteKind::Ashenfell;
        let guard = if hostile { SpawnKind::Elite } else { SpawnKind::Person(Person::EliteGuard) };
        let ruler = case.spawns(SpawnKind::Person(case.site.kingdom.ruler()));
        assert_eq!(case.count_in(ThroneRoom, &ruler), usize::from(!hostile));
        assert_eq!(case.count_in(ThroneRoom, &case.spawns(guard)), 4);
        assert_eq!(case.count_in(ThroneRoom, &case.chests()), 2);
        assert_eq!(case.count_in(TreasureVault, &case.spawns(SpawnKind::Elite)), 1);
        assert_eq!(case.count_in(PrisonWing, &case.tiles(Tile::StairsDown)), 1);
        assert!((2..=4).contains(&case.rooms(Cell).len()));
        assert_eq!(case.rooms(Library).is_empty(), case.tiles(Tile::Bookshelf).is_empty());
        assert_sealed(&case, TreasureVault);
    }
}

/// Without a key the hero cannot enter this room, even by a secret door.
fn assert_sealed(case: &Case, kind: RoomKind) {
    let steps = case.walk_with_doors(&case.tiles(Tile::SecretDoor));
    assert!(case.rooms(kind)[0].positions().all(|pos| steps.to(pos).is_none()), "{kind:?}");
}

#[test]
fn the_sanctum_lies_behind_both_locks_and_the_shard_behind_its_boss() {
    for case in floors(&CASTLES, 2) {
        assert_eq!(case.rooms(RoomKind::Crypt).len(), 7);
        assert_eq!(case.count_in(RoomKind::Crypt, &case.spawns(SpawnKind::Key)), 2);
        let locks = case.tiles(Tile::LockedDoor);
        assert_eq!(case.count_in(RoomKind::Spine, &locks), 2);
        let [boss] = case.spawns(SpawnKind::Boss)[..] else { panic!("not one boss") };
        assert_eq!(case.count_in(RoomKind::Sanctum, &[boss]), 1);
        for lock in &locks {
            assert_eq!(case.walk_with_doors(&[*lock]).to(boss), None);
        }
        let shards = case.spawns(SpawnKind::Shard);
        assert_eq!(shards.len(), usize::from(case.site.kind == SiteKind::Castle));
        let open = |pos| case.floor.tile(pos).info().walkable || case.floor.gates().contains(&pos);
        let sneaking = case.walk(|pos| pos != boss && open(pos));
        assert!(shards.iter().all(|&shard| sneaking.to(shard).is_none()));
    }
}

#[test]
fn only_ashenfell_is_hostile_throughout() {
    for case in (0..3).flat_map(|level| floors(&CASTLES, level)) {
        let foes = [SpawnKind::Enemy, SpawnKind::Elite, SpawnKind::Boss];
        let foes = foes.map(|kind| case.spawns(kind)).concat().len();
        if case.site.kind == SiteKind::Ashenfell || case.level == 2 {
            assert!((6..=12).contains(&foes), "{foes} enemies");
            assert!(!case.floor.spawns().iter().any(|it| matches!(it.kind, SpawnKind::Person(_))));
        } else {
            assert_eq!(foes, usize::from(case.level), "only the vault is defended");
        }
    }
}

#[test]
fn a_ruler_is_a_short_walk_from_the_gate() {
    for (below, above) in floors(&[SiteKind::Castle], 0).zip(floors(&[SiteKind::Castle], 1)) {
        let ruler = above.spawns(SpawnKind::Person(above.site.kingdom.ruler()))[0];
        let steps = below.walk_with_doors(&[]).to(below.floor.stairs_down().unwrap()).unwrap()
            + above.walk_with_doors(&[]).beside(ruler).unwrap();
        assert!(steps <= 130, "{steps} steps");
    }
}

#[test]
fn the_castles_of_a_world_differ_in_plan() {
    for seed in 0..worlds() {
        let at = site(seed, SiteKind::Castle);
        let mut sites = Kingdom::ALL.map(|kingdom| Site { kingdom, ..at }).to_vec();
        sites.push(Site { kind: SiteKind::Ashenfell, ..at });
        // At one position they are stretched alike, so only the plan can move their rooms.
        let plans =
            sites.iter().map(|&site| format!("{:?}", Case::new(seed, site, 0).floor.rooms()));
        assert_eq!(plans.collect::<HashSet<_>>().len(), 4, "world {seed}");
    }
}

#[test]
fn chances_are_near_their_figures() {
    let tries = worlds().max(1000);
    let check = |what: &str, level: u8, percent: f64, happened: &dyn Fn(&Case) -> bool| {
        let cases = (0..tries).map(|seed| Case::new(seed, site(seed, SiteKind::Castle), level));
        let found = 100.0 * cases.filter(happened).count() as f64 / f64::from(tries);
        let deviation = (percent * (100.0 - percent) / f64::from(tries)).sqrt();
        assert!((found - percent).abs() < 3.5 * deviation, "{what}: {found}%, not {percent}%");
    };
    let secrets = |case: &Case| case.tiles(Tile::SecretDoor);
    let bypass_in =
        |case: &Case, last_tier| secrets(case).iter().any(|it| (it.y > 28) == last_tier);
    check("second labyrinth", 0, 50.0, &|case| case.rooms(RoomKind::Labyrinth).len() == 2);
    check("secret passage", 0, 20.0, &|case| !secrets(case).is_empty());
    check("library", 1, 33.0, &|case| !case.rooms(RoomKind::Library).is_empty());
    check("first bypass", 2, 25.0, &|case| bypass_in(case, false));
    check("second bypass", 2, 25.0, &|case| bypass_in(case, true));
}
