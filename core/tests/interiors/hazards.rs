//! Grounds, doorways, traps and set pieces are where they should be, and take nothing away.

use std::collections::HashSet;

use caldoria_core::content::{Nature, SiteKind, Tile};
use caldoria_core::world::interior::{SetPiece, SpawnKind};

use crate::case::{Case, every_floor, floors, worlds};

const CAVES: [SiteKind; 2] = [SiteKind::Cave, SiteKind::BossCave];

fn underground() -> impl Iterator<Item = Case> {
    let catacombs = floors(&[SiteKind::Castle, SiteKind::Ashenfell], 2);
    floors(&CAVES, 0).chain(floors(&CAVES, 1)).chain(catacombs)
}

fn tiles_outside(case: &Case) -> impl Iterator<Item = Tile> {
    let places = case.floor.bounds().positions().filter(|&pos| !case.is_in_set_piece(pos));
    places.map(|pos| case.floor.tile(pos))
}

/// A save remembers chests, keys, locks and enemies by their order, and piles by their tiles.
#[test]
fn a_floor_keeps_all_that_it_had_without_them() {
    for case in every_floor() {
        let (plain, full) = (case.plain(), &case.floor);
        assert_eq!((plain.entrance(), plain.stairs_down()), (full.entrance(), full.stairs_down()));
        assert!(full.rooms().starts_with(plain.rooms()));
        assert!(full.spawns().starts_with(plain.spawns()));
        assert!(full.gates().starts_with(plain.gates()));
        for pos in plain.bounds().positions() {
            let (was, is) = (plain.tile(pos), full.tile(pos));
            match was {
                Tile::Floor | Tile::Grass => assert!(is.info().walkable, "{pos:?}"),
                Tile::Void | Tile::Rock | Tile::Wall => {}
                _ => assert_eq!(was, is, "{pos:?}"),
            }
        }
        // Beyond these, a floor has no bit to remember a chest or an enemy by.
        let count =
            |is: fn(SpawnKind) -> bool| full.spawns().iter().filter(|it| is(it.kind)).count();
        assert!(count(|kind| matches!(kind, SpawnKind::Chest { .. })) <= 16);
        assert!(count(|kind| !kind.blocks()) <= 24);
    }
}

#[test]
fn every_floor_below_ground_has_a_set_piece_or_an_elite() {
    let (mut kinds, mut tried, mut missed) = (HashSet::new(), 0, 0);
    for case in underground() {
        tried += 1;
        let Some(room) = case.floor.set_piece() else {
            assert_eq!(case.spawns(SpawnKind::Sleeper { elite: true }).len(), 1);
            missed += 1;
            continue;
        };
        kinds.insert(room.kind as u8);
        let piece = SetPiece::ALL.iter().find(|piece| piece.kind == room.kind).unwrap();
        assert!(case.level > 0 || !piece.is_deep);
        let walls = room.rect.inset(-1, -1).positions().filter(|&pos| !room.rect.contains(pos));
        let gaps = Vec::from_iter(walls.filter(|&pos| case.floor.tile(pos) != Tile::Wall));
        assert_eq!(gaps, [case.floor.set_piece_door().unwrap()]);
        // It is not behind the boss.
        let (bosses, locks) = (case.spawns(SpawnKind::Boss), case.tiles(Tile::LockedDoor));
        let steps = case.walk(|pos| {
            (case.floor.tile(pos).info().walkable || locks.contains(&pos)) && !bosses.contains(&pos)
        });
        assert!(steps.to(gaps[0]).is_some());
    }
    println!("{missed} of {tried} floors had no rock for a set piece");
    assert!(missed * 50 <= tried, "{missed} of {tried}");
    assert!(kinds.len() >= 16 && kinds.len() == SetPiece::ALL.len() || worlds() < 60, "{kinds:?}");
}

#[test]
fn hostile_floors_have_traps_and_grounds_and_no_others_do() {
    let (mut traps, mut grounds) = (HashSet::new(), HashSet::new());
    for case in every_floor() {
        let is_friendly = case.site.kind == SiteKind::Village
            || case.site.kind == SiteKind::Castle && case.level < 2;
        if is_friendly {
            let plain = case.plain();
            assert!(plain.bounds().positions().all(|pos| plain.tile(pos) == case.floor.tile(pos)));
            continue;
        }
        let laid = Vec::from_iter(tiles_outside(&case).filter(|tile| tile.is_hazard()));
        assert!(laid.iter().all(|tile| tile.is(Nature::Trap)));
        traps.extend(laid.iter().map(|&tile| tile as u8));
        let here = tiles_outside(&case).filter_map(|tile| tile.info().ground.map(|it| it as u8));
        let here = HashSet::<u8>::from_iter(here);
        assert!(here.len() >= 2, "{here:?}");
        grounds.extend(here);
    }
    assert_eq!(traps.len(), Tile::ALL.iter().filter(|tile| tile.is(Nature::Trap)).count());
    assert!(traps.len() >= 8 && grounds.len() == 4);
}

#[test]
fn a_cave_has_a_few_traps_and_doorways() {
    let (mut count, mut traps, mut doorways, mut bare) = (0, 0, 0, 0);
    for case in floors(&CAVES, 0).chain(floors(&CAVES, 1)) {
        let doors = tiles_outside(&case).filter(|&tile| tile == Tile::Door).count();
        traps += tiles_outside(&case).filter(|tile| tile.is_hazard()).count();
        (count, doorways, bare) = (count + 1, doorways + doors, bare + usize::from(doors < 2));
    }
    println!("{count} floors: {traps} traps, {doorways} doorways, {bare} with under two");
    assert!(traps >= 3 * count && doorways >= 3 * count && bare * 10 <= count);
}

#[test]
fn a_world_s_order_of_set_pieces_repeats_none() {
    for seed in 0..worlds() {
        let kinds =
            (0..SetPiece::ALL.len() as u8).map(|place| SetPiece::nth(seed, place).kind as u8);
        assert_eq!(HashSet::<u8>::from_iter(kinds).len(), SetPiece::ALL.len());
        assert!(!SetPiece::nth(seed, 0).is_deep);
    }
}
