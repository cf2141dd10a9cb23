//! The floors that a hero visited before there were traps and set pieces gain those, and keep all
//! that the hero did on them.

use std::collections::HashSet;

use caldoria_core::BUILT_IN_ASSETS;
use caldoria_core::content::{Nature, Tile};
use caldoria_core::geometry::{Direction, Pos};
use caldoria_core::rules::{Being, Command, FloorChanges, FloorId, Game, Maps, apply};
use caldoria_core::save;
use caldoria_core::world::interior::{Floor, SpawnKind};
use caldoria_headless::MemoryStorage;

use crate::archive::files;

fn load(file: &[u8]) -> (Game, Box<Maps>) {
    let (mut folder, mut maps) = (MemoryStorage::default(), Box::<Maps>::default());
    folder.files.insert("X.SAV".to_owned(), file.to_vec());
    (save::load(&mut folder, "X.SAV", &mut maps).unwrap().game, maps)
}

/// Goes in by the door and down the stairs.
fn revisit(id: FloorId, game: &mut Game, maps: &mut Maps) {
    (game.pos, game.visit, game.fight) = (maps.world.site(id.site).unwrap().pos, None, None);
    // Enter would pick up whatever lies at the door.
    game.piles.retain(|pile| pile.floor.is_some());
    let mut command = Command::Interact;
    game.dilemmas.quiet_until = u32::MAX;
    for level in 0.. {
        (game.hero.energy, game.hero.hydration) = (100, 100);
        game.actors.clear();
        apply(game, maps, command, &BUILT_IN_ASSETS);
        assert_eq!(game.floor(), Some(FloorId { level, ..id }));
        if level == id.level {
            return;
        }
        let stairs = maps.floor.stairs_down().unwrap();
        let is_open = |way: &Direction| maps.floor.tile(stairs.step(*way)).info().walkable;
        let way = Direction::ALL.into_iter().find(is_open).unwrap();
        (game.visit.as_mut().unwrap().pos, game.fight) = (stairs.step(way), None);
        command = Command::Walk(way.opposite());
    }
}

/// As 0.1.0 made it, which the checksum in `interiors` holds.
fn as_it_was(id: FloorId, game: &Game, maps: &mut Maps) -> Floor {
    let (mut floor, site) = (Floor::new(), *maps.world.site(id.site).unwrap());
    floor.generate_plain(game.seed, &site, id.level, &BUILT_IN_ASSETS, &mut maps.scratch);
    floor
}

fn has(set: &[u8], index: usize) -> bool {
    set[index / 8] >> (index % 8) & 1 == 1
}

/// The chests and keys outside any set piece.
fn things(game: &Game, maps: &Maps) -> Vec<(Pos, Being)> {
    let things =
        game.actors.iter().filter(|it| matches!(it.being, Being::Chest { .. } | Being::Key));
    let things = things.filter(|it| maps.floor.set_piece_at(it.pos).is_none());
    things.map(|it| (it.pos, it.being)).collect()
}

fn things_left(floor: &Floor, marks: &FloorChanges) -> Vec<(Pos, Being)> {
    let (mut chests, mut keys) = (0.., 0..);
    let being = |kind| match kind {
        SpawnKind::Chest { rich } => {
            Some(Being::Chest { rich, open: has(&marks.looted, chests.next()?) })
        }
        SpawnKind::Key => (!has(&marks.keys_found, keys.next()?)).then_some(Being::Key),
        _ => None,
    };
    let beings = floor.spawns().iter().map(|spawn| spawn.kind).map(being);
    floor.spawns().iter().zip(beings).filter_map(|(it, being)| Some((it.pos, being?))).collect()
}

/// With the keys held and those that can be reached, and treading on no trap.
fn opens_every_lock(game: &Game, maps: &Maps, mut keys: u8) -> bool {
    let floor = &maps.floor;
    let (mut reached, mut pending, mut locks) = (HashSet::new(), vec![game.here()], Vec::new());
    let mut opened = 0;
    loop {
        while let Some(pos) = pending.pop() {
            for next in pos.neighbours().into_iter().filter(|&next| reached.insert(next)) {
                let (tile, being) = (floor.tile(next), game.being_at(next));
                keys += u8::from(being == Some(Being::Key));
                let is_blocked = matches!(being, Some(Being::Chest { .. }));
                if tile == Tile::LockedDoor {
                    locks.push(next);
                } else if tile.info().walkable && tile.info().action.is_none() && !is_blocked {
                    pending.push(next);
                }
            }
        }
        let Some(lock) = locks.pop().filter(|_| keys > 0) else { break };
        (keys, opened) = (keys - 1, opened + 1);
        pending.push(lock);
    }
    keys == 0
        && opened == floor.gates().iter().filter(|&&it| floor.tile(it) == Tile::LockedDoor).count()
}

#[test]
fn the_floor_that_a_save_was_made_on_has_the_same_loot_and_keys_at_the_next_visit() {
    let mut indoors = 0;
    for (name, file) in files().into_iter().filter(|(name, _)| name.as_str() < "v4") {
        let (mut game, mut maps) = load(&file);
        let Some(id) = game.floor() else { continue };
        indoors += 1;
        let tiles =
            Vec::from_iter(maps.floor.bounds().positions().map(|it| (it, maps.floor.tile(it))));
        assert!(tiles.iter().all(|(_, tile)| tile.device().is_none()), "{name}");
        let (held, keys) = (things(&game, &maps), maps.visited.of(id).keys_held);
        revisit(id, &mut game, &mut maps);
        assert_eq!((things(&game, &maps), maps.visited.of(id).keys_held), (held, keys), "{name}");
        for (pos, was) in tiles {
            let is = maps.floor.tile(pos);
            assert!(is.info().walkable || !was.info().walkable, "{name}: {pos:?}");
            assert_eq!(was == Tile::LockedDoor, is == Tile::LockedDoor, "{name}: {pos:?}");
        }
    }
    assert_eq!(indoors, 5);
}

#[test]
fn no_visited_floor_loses_or_repeats_loot_or_keys_or_locks_the_hero_out() {
    let (mut floors, mut emptied, mut set_pieces) = (0, 0, 0);
    for (name, file) in files().into_iter().filter(|(name, _)| name.as_str() < "v4") {
        let (mut game, mut maps) = load(&file);
        for marks in maps.visited.floors.clone() {
            let (id, old) = (marks.floor, as_it_was(marks.floor, &game, &mut maps));
            revisit(id, &mut game, &mut maps);
            let (floor, left) = (&maps.floor, things(&game, &maps));
            assert_eq!(maps.visited.of(id), marks, "{name}");
            assert_eq!(left, things_left(&old, &marks), "{name}: {id:?}");
            for (index, &gate) in old.gates().iter().enumerate() {
                assert_eq!(floor.tile(gate) == Tile::Door, has(&marks.gates_opened, index));
            }
            assert!(opens_every_lock(&game, &maps, marks.keys_held), "{name}: {id:?}");
            let mut piles = game.piles.iter().filter(|pile| pile.floor == Some(id));
            assert!(piles.all(|pile| floor.tile(pile.pos).info().walkable), "{name}: {id:?}");

            // What is new is untouched.
            let mut new = game.actors.iter().filter(|it| floor.set_piece_at(it.pos).is_some());
            assert!(new.all(|it| !matches!(it.being, Being::Chest { open: true, .. })));
            let mut prizes = floor.gates()[old.gates().len()..].iter().map(|&pos| floor.tile(pos));
            assert!(prizes.all(|tile| tile.is(Nature::Prize) || tile == Tile::SecretDoor));
            floors += 1;
            set_pieces += usize::from(floor.set_piece().is_some());
            emptied +=
                left.iter().filter(|it| matches!(it.1, Being::Chest { open: true, .. })).count();
        }
    }
    println!("{floors} floors, {emptied} empty chests, {set_pieces} new set pieces");
    assert!(floors >= 30 && emptied >= 50 && set_pieces >= 10);
}
