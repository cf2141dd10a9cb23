//! Villages, caves and castles, walked step by step.

use caldoria_core::Machine;
use caldoria_core::content::balance::OUTMATCHED_FROM;
use caldoria_core::content::{Difficulty, Enemy, Home, SiteKind, Tile, WorldKind, WorldSize, key};
use caldoria_core::geometry::Pos;
use caldoria_core::rules::{
    Alarm, Being, Command, Event, Fight, FloorId, Foe, MAX_CHANGED_FLOORS, MAX_LEVEL,
    MAX_SEEN_FLOORS, Refusal, Setup,
};
use caldoria_core::world::Site;
use caldoria_core::world::interior::floor_count;

use crate::play::{Play, route};
use crate::{assert_rate, refused};

fn is_loot(being: Being) -> bool {
    matches!(being, Being::Foe(_) | Being::Key | Being::Shard | Being::Chest { open: false, .. })
}

/// All but what is in a set piece, which `devices` solves.
fn loot(play: &Play) -> Vec<Pos> {
    let mut found = play.find(is_loot);
    found.retain(|&pos| play.maps.floor.set_piece_at(pos).is_none());
    found
}

/// Walks to everything on the floor that can be slain, taken or unlocked.
fn plunder(play: &mut Play) {
    loop {
        let mut targets = loot(play);
        if play.maps.visited.of(play.game.floor().unwrap()).keys_held > 0 {
            targets.extend(play.tiles(Tile::LockedDoor));
        }
        let Some(path) = route(&play.game, &play.maps, |pos| targets.contains(&pos)) else { break };
        play.walk_into(path.iter().fold(play.game.here(), |pos, &way| pos.step(way)));
    }
    assert_eq!((loot(play), play.tiles(Tile::LockedDoor)), (vec![], vec![]));
}

/// Walks to stairs, and takes them.
fn take(play: &mut Play, stairs: Tile) {
    let floor = play.game.floor();
    while play.game.floor() == floor {
        let tiles = play.tiles(stairs);
        let mut path = route(&play.game, &play.maps, |pos| tiles.contains(&pos)).expect("a way");
        play.refresh();
        play.run(Command::Walk(path.pop().unwrap()));
        play.win_fight();
    }
}

fn explore(play: &mut Play, site: Site) {
    let floors = floor_count(site.kind);
    play.enter(site, 0);
    for level in 0..floors {
        assert_eq!(play.game.floor().unwrap().level, level);
        plunder(play);
        if level + 1 < floors {
            take(play, Tile::StairsDown);
        }
    }
    for _ in 1..floors {
        take(play, Tile::StairsUp);
        assert_eq!(Some(play.game.here()), play.maps.floor.stairs_down());
        assert_eq!((loot(play), play.tiles(Tile::LockedDoor)), (vec![], vec![]));
    }
    take(play, Tile::Exit);
    assert_eq!((play.game.pos, play.game.visit), (site.pos, None));
}

#[test]
fn every_floor_of_a_world_can_be_emptied_and_left_and_stays_empty() {
    for (seed, world) in (80..).zip(WorldKind::ALL) {
        let mut play = Play::with(&Setup { world, ..Setup::new(seed) }, Machine::Calculator);
        play.set_level(MAX_LEVEL);
        let mut sites = play.maps.world.sites().to_vec();
        sites.retain(|site| floor_count(site.kind) > 0);
        sites.iter().for_each(|&site| explore(&mut play, site));
        for site in sites {
            for level in 0..floor_count(site.kind) {
                play.enter(site, level);
                assert_eq!((loot(&play), play.tiles(Tile::LockedDoor)), (vec![], vec![]));
            }
        }
    }
}

#[test]
fn the_largest_worlds_have_no_more_floors_than_are_remembered() {
    for (seed, world) in (0..6).zip(WorldKind::ALL.into_iter().cycle()) {
        let play = Play::with(
            &Setup { world, size: WorldSize::Vast, ..Setup::new(seed) },
            Machine::Desktop,
        );
        let dungeons = play.maps.world.sites().iter().filter(|site| site.kind != SiteKind::Village);
        let floors: usize = dungeons.map(|site| usize::from(floor_count(site.kind))).sum();
        assert!(floors <= MAX_CHANGED_FLOORS, "{floors} floors");
    }
}

#[test]
fn cleared_caves_lose_their_maps_first_and_castles_and_lairs_never_do() {
    let mut play = Play::champion(40, Difficulty::Peaceful);
    let is_mapped = |play: &Play, site: &Site, level| {
        let floor = FloorId { site: play.maps.world.site_at(site.pos).unwrap(), level };
        play.maps.visited.seen_floors.iter().any(|tiles| tiles.floor == floor)
    };
    let kinds = [SiteKind::Castle, SiteKind::BossCave, SiteKind::Ashenfell];
    let (keeps, caves) = (kinds.map(|kind| play.sites(kind)).concat(), play.sites(SiteKind::Cave));
    let mut visit = |site: Site, level, is_cleared: bool| {
        play.enter(site, level);
        play.game.actors.retain(|_| !is_cleared);
        while play.game.visit.is_some() {
            play.bump(play.maps.floor.entrance());
        }
    };
    keeps.iter().for_each(|&site| visit(site, floor_count(site.kind) - 1, true));
    let spare = MAX_SEEN_FLOORS - 18;
    (0..=spare).for_each(|index| visit(caves[index], 0, index == 3));
    for (index, cave) in caves[..=spare].iter().enumerate() {
        assert_eq!(is_mapped(&play, cave, 0), index != 3, "cave {index}");
    }
    caves.iter().for_each(|&cave| play.enter(cave, 1));
    for site in &keeps {
        assert!((0..floor_count(site.kind)).all(|level| is_mapped(&play, site, level)));
    }
}

#[test]
fn people_who_wander_never_cut_the_hero_off() {
    let mut play = Play::new(82, Difficulty::Peaceful);
    let villages = play.sites(SiteKind::Village).into_iter().take(12).map(|site| (site, 0));
    let castles = play.sites(SiteKind::Castle).into_iter().flat_map(|site| [(site, 0), (site, 1)]);
    let mut moves = 0;
    for (site, level) in villages.chain(castles) {
        play.enter(site, level);
        let is_reachable =
            |play: &Play, to: Pos| route(&play.game, &play.maps, |pos| pos == to).is_some();
        let mut places =
            [Tile::Exit, Tile::StairsUp, Tile::StairsDown, Tile::Door, Tile::NoticeBoard]
                .map(|tile| play.tiles(tile))
                .concat();
        places.extend(play.find(|being| !matches!(being, Being::Person(who) if who.info().roams)));
        places.retain(|&place| is_reachable(&play, place));
        let people = play.find(|being| matches!(being, Being::Person(_)));
        for &person in people.iter().cycle().take(20) {
            let before = play.game.actors.clone();
            play.walk_into(person);
            (0..10).for_each(|_| _ = play.run(Command::Interact));
            moves += u32::from(before != play.game.actors);
            assert!(places.iter().all(|&place| is_reachable(&play, place)), "{site:?}");
        }
    }
    assert!(moves > 100);
}

#[test]
fn a_lock_takes_a_key_from_its_own_floor() {
    let mut play = Play::new(83, Difficulty::Peaceful);
    let castle = play.sites(SiteKind::Castle)[0];
    let inventory = play.game.hero.inventory.clone();
    let take_key = |play: &mut Play| {
        assert!(play.bump(play.find(|being| being == Being::Key)[0]).contains(&Event::FoundKey));
    };
    play.enter(castle, 0);
    take_key(&mut play);
    play.enter(castle, 2);
    let locks = play.tiles(Tile::LockedDoor);
    assert_eq!(play.bump(locks[0]), refused(Refusal::Locked));
    take_key(&mut play);
    assert_eq!(play.bump(locks[0]), [Event::Unlocked]);
    assert_eq!(play.bump(locks[1]), refused(Refusal::Locked));
    play.enter(castle, 0);
    assert_eq!(play.bump(play.tiles(Tile::LockedDoor)[0]), [Event::Unlocked]);
    assert_eq!(play.game.hero.inventory, inventory);
}

#[test]
fn a_secret_door_yields_to_a_bump_or_a_search_and_stays_open() {
    let mut found = 0;
    for seed in 100..112 {
        let mut play = Play::new(seed, Difficulty::Peaceful);
        for castle in play.sites(SiteKind::Castle) {
            play.enter(castle, 2);
            for door in play.tiles(Tile::SecretDoor) {
                if play.maps.floor.tile(door) != Tile::SecretDoor {
                    continue;
                }
                let way = play.stand_by(door).unwrap();
                let command = if found % 2 == 0 { Command::Walk(way) } else { Command::Interact };
                while play.maps.floor.tile(door) == Tile::SecretDoor {
                    assert_eq!(play.run(command)[0], Event::FoundPassage);
                }
                found += 1;
            }
            play.enter(castle, 2);
            assert_eq!(play.tiles(Tile::SecretDoor), []);
            assert_eq!(play.run(Command::Interact)[0], Event::FoundNothing);
        }
    }
    assert!(found >= 4);
}

#[test]
fn a_chest_pays_once_a_shrine_heals_and_a_shelf_holds_a_book() {
    let mut play = Play::new(88, Difficulty::Peaceful);
    play.enter(play.sites(SiteKind::Castle)[0], 0);
    let chest = play.find(|being| matches!(being, Being::Chest { .. }))[0];
    let [.., Event::OpenedChest { gold }, Event::Got(item, 1)] = play.bump(chest)[..] else {
        panic!()
    };
    assert!(play.game.hero.gold == 20 + gold && play.game.hero.inventory.count(item) > 0);
    assert_eq!(play.bump(chest), refused(Refusal::ChestEmpty));

    (play.game.hero.hp, play.game.hero.mp) = (1, 0);
    assert_eq!(play.bump(play.tiles(Tile::Shrine)[0]), [Event::Felt(key::LOG_PRAYED)]);
    assert_eq!((play.game.hero.hp, play.game.hero.mp), (30, 5));

    let book = (0..).find_map(|seed| {
        let mut play = Play::new(seed, Difficulty::Peaceful);
        play.enter(play.sites(SiteKind::Castle)[0], 1);
        let shelf =
            play.tiles(Tile::Bookshelf).into_iter().find(|&pos| play.stand_by(pos).is_some())?;
        Some(play.bump(shelf))
    });
    assert!(matches!(book.unwrap()[..], [Event::Read(_), Event::Learnt(_)]));
}

#[test]
fn a_fifth_of_steps_in_an_infested_room_bring_out_its_band_and_none_elsewhere() {
    use {Difficulty::*, SiteKind::*};
    for (kind, level, difficulty, percent) in [
        (Cave, 0, Normal, 20.0),
        (Cave, 1, Hard, 30.0),
        (BossCave, 0, Kids, 10.0),
        (Cave, 0, Peaceful, 0.0),
        (Village, 0, Hard, 0.0),
        (Castle, 2, Hard, 0.0),
        (Ashenfell, 0, Hard, 0.0),
    ] {
        let (mut play, mut fights) = (Play::new(89, difficulty), 0);
        play.enter(play.sites(kind)[0], level);
        // Of a level that nothing here flees from.
        play.set_level(1);
        let (entrance, nest) = (play.game.here(), infested(&play));
        for (pos, percent) in [(entrance, 0.0), (nest.unwrap_or(entrance), percent)] {
            for _ in 0..2_000 {
                play.refresh();
                play.game.actors.clear();
                play.game.visit.as_mut().unwrap().pos = pos;
                let events = play.run(Command::Wait);
                let emerges = |it: &Event| matches!(it, Event::Alarm(_, Alarm::Emerges));
                fights += u32::from(events.iter().any(emerges));
            }
            assert_rate(fights, 2_000, percent, &format!("{kind:?} on {difficulty:?}"));
        }
    }
}

/// A tile in the thick of an infested room.
fn infested(play: &Play) -> Option<Pos> {
    let tiles = play.tiles(Tile::Infested);
    let is_clear = |pos: &Pos| tiles.contains(pos) && play.game.actor_at(*pos).is_none();
    let clear = tiles.iter().copied().filter(is_clear);
    clear.max_by_key(|pos| pos.neighbours().into_iter().filter(is_clear).count())
}

#[test]
fn an_infested_room_hides_one_band_and_stays_quiet_once_that_is_slain() {
    let mut play = Play::new(89, Difficulty::Normal);
    for cave in play.sites(SiteKind::Cave).into_iter().take(8) {
        play.set_level(3);
        play.enter(cave, 0);
        let (nest, fights) = (infested(&play).expect("an infested room"), play.game.tally.fights);
        let room = play.maps.floor.room_at(nest).unwrap().rect;
        assert!(
            play.find(|it| matches!(it, Being::Chest { .. })).iter().any(|&it| room.contains(it))
        );
        assert!(!room.contains(play.game.here()));
        play.game.actors.clear();
        play.game.visit.as_mut().unwrap().pos = nest;
        let mut events = Vec::new();
        for _ in 0..100 {
            play.set_level(3);
            events.extend(play.run(Command::Wait));
            events.extend(play.win_fight());
        }
        let fled = events.iter().filter(|it| matches!(it, Event::Scattered(_))).count() as u32;
        assert_eq!(play.game.tally.fights - fights + fled, 1);
        assert!(events.contains(&Event::NestCleared) && play.tiles(Tile::Infested).is_empty());
        play.enter(cave, 0);
        assert_eq!(play.tiles(Tile::Infested), []);
    }
}

#[test]
fn the_lower_level_of_caves_has_stronger_enemies_and_more_chests() {
    let mut play = Play::new(90, Difficulty::Normal);
    // No cave is above a newer hero.
    play.set_level(OUTMATCHED_FROM);
    let mut chests = [0, 0];
    for cave in play.sites(SiteKind::Cave) {
        let [upper, lower] = [0, 1].map(|level| {
            play.refresh();
            play.enter(cave, level);
            chests[usize::from(level)] +=
                play.find(|being| matches!(being, Being::Chest { .. })).len();
            play.game.danger_here(&play.maps.world)
        });
        assert!(lower > upper);
    }
    assert!(chests[1] > chests[0]);
}

#[test]
fn a_fight_in_a_cave_pays_more_gold_than_its_enemy_would_elsewhere() {
    let mut play = Play::champion(91, Difficulty::Normal);
    play.enter(play.sites(SiteKind::Cave)[0], 0);
    let (mut usual, before) = (0, play.game.hero.gold);
    for _ in 0..100 {
        play.game.fight = Some(Fight::against(Foe::new(Enemy::Golem, 5), None));
        usual += play.foe().gold();
        play.win_fight();
    }
    assert!(play.game.hero.gold - before > usual * 5 / 4);
}

#[test]
fn peaceful_floors_hold_no_enemy_but_those_of_the_story() {
    let mut play = Play::new(92, Difficulty::Peaceful);
    let mut bosses = 0;
    for site in play.maps.world.sites().to_vec() {
        for level in 0..floor_count(site.kind) {
            play.enter(site, level);
            assert_eq!(
                play.find(
                    |being| matches!(being, Being::Foe(foe) if foe.kind.info().home != Home::Lair)
                ),
                []
            );
            bosses += u32::from(play.boss().is_some());
        }
    }
    assert_eq!(bosses, 7);
}

#[test]
fn villages_lie_open_and_other_floors_are_seen_by_the_machine_s_radius_and_remembered() {
    for (machine, radius) in [(Machine::Desktop, 7), (Machine::Calculator, 5)] {
        let setup = Setup { difficulty: Difficulty::Peaceful, ..Setup::new(93) };
        let mut play = Play::with(&setup, machine);
        let seen = |play: &Play| -> Vec<Pos> {
            play.maps
                .floor
                .bounds()
                .positions()
                .filter(|&pos| play.maps.sight.is_seen(pos))
                .collect()
        };
        play.enter(play.sites(SiteKind::Village)[0], 0);
        assert_eq!(seen(&play).len(), play.maps.floor.bounds().positions().count());

        let castle = play.sites(SiteKind::Castle)[0];
        play.enter(castle, 0);
        let farthest =
            seen(&play).into_iter().map(|pos| pos.distance_squared(play.game.here())).max();
        assert_eq!(farthest, Some(radius * radius));
        play.walk_into(play.tiles(Tile::Shrine)[0]);
        let explored = seen(&play);
        take(&mut play, Tile::Exit);
        play.enter(castle, 0);
        assert!(explored.iter().all(|&pos| play.maps.sight.is_seen(pos)));
    }
}
