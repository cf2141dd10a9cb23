//! Walking, fog, the day, random encounters and sailing.

use caldoria_core::Machine;
use caldoria_core::content::balance::{EARLY_FIGHTS, ROLLS_PER_ATTACK};
use caldoria_core::content::{Difficulty, Enemy, Home, Person, SiteKind, Terrain, WorldKind};
use caldoria_core::geometry::{Compass, Direction, Pos};
use caldoria_core::rules::{Being, Command, Event, Phase, Refusal, Setup};

use crate::play::Play;
use crate::{EAST, assert_rate, refused};

const ROLLS: u32 = 4_000;
/// A count of steps after which the next one rolls for an encounter.
const NOON: u32 = 99;
const MIDNIGHT: u32 = 299;

/// Puts the hero on a tile of this terrain, with another tile to the east of it.
fn stand_on(play: &mut Play, here: Terrain, east: Terrain) -> Pos {
    let world = &play.maps.world;
    let suits = |pos: &Pos| (world.terrain(*pos), world.terrain(pos.offset(1, 0))) == (here, east);
    let pos = world.bounds().positions().find(suits).expect("such a place");
    play.teleport(pos);
    pos
}

/// Who is met on the same step, taken many times, when the signs have all been seen.
fn encounters(play: &mut Play, terrain: Terrain, steps: u32) -> Vec<Enemy> {
    let pos = stand_on(play, terrain, terrain);
    let roll = |_| {
        play.teleport(pos);
        play.refresh();
        play.game.tally.steps = steps;
        play.game.signs = ROLLS_PER_ATTACK - 1;
        play.run(EAST).into_iter().find_map(|event| match event {
            Event::FightBegan(enemy) | Event::Scattered(enemy) => Some(enemy),
            _ => None,
        })
    };
    (0..ROLLS).filter_map(roll).collect()
}

#[test]
fn only_the_ocean_bars_the_way() {
    let mut play = Play::new(1, Difficulty::Peaceful);
    stand_on(&mut play, Terrain::Coast, Terrain::Ocean);
    assert_eq!(play.run(EAST), refused(Refusal::DeepWater));
    for terrain in Terrain::ALL.into_iter().filter(|t| !matches!(t, Terrain::Ocean | Terrain::Site))
    {
        let pos = stand_on(&mut play, terrain, terrain);
        play.run(EAST);
        assert_eq!(play.game.pos, pos.offset(1, 0), "{terrain:?}");
    }
}

#[test]
fn each_terrain_has_its_own_odds_and_enemies() {
    use {Enemy::*, Terrain::*};
    let mut play = Play::new(2, Difficulty::Normal);
    play.game.hero.level = Kraken.least_level();
    for (terrain, percent, natives) in [
        (Coast, 8.0, &[Crab, Pirate][..]),
        (Plains, 12.0, &[]),
        (Forest, 18.0, &[Wolf, Spider, Bandit]),
        (DenseForest, 25.0, &[Bear, Troll]),
        (Hills, 15.0, &[Skeleton, Ogre]),
        (Mountain, 10.0, &[Wyvern, Giant]),
        (Desert, 12.0, &[Scorpion, Mummy]),
    ] {
        let met = encounters(&mut play, terrain, NOON);
        assert_rate(met.len() as u32, ROLLS, percent, &format!("{terrain:?}"));
        assert!(met.iter().all(|enemy| enemy.info().home == Home::Land(terrain)));
        assert!(natives.iter().all(|native| met.contains(native)), "{terrain:?}");
    }
}

#[test]
fn tracks_and_a_warning_come_before_each_attack() {
    let mut play = Play::new(2, Difficulty::Normal);
    play.pave(Terrain::DenseForest);
    let mut signs = String::new();
    for _ in 0..1_000 {
        play.refresh();
        signs.extend(play.pace().iter().filter_map(|event| match event {
            Event::SawTracks => Some('t'),
            Event::Stalked => Some('s'),
            Event::FightBegan(_) => Some('!'),
            _ => None,
        }));
    }
    let cycle = "t".repeat(usize::from(ROLLS_PER_ATTACK) - 2) + "s!";
    // The first attacks come a roll sooner, but never with no warning.
    let early = cycle[1..].repeat(EARLY_FIGHTS as usize);
    assert!(signs.starts_with(&(early + &cycle.repeat(3))), "{signs}");
}

#[test]
fn only_every_fourth_step_rolls() {
    let mut play = Play::new(2, Difficulty::Hard);
    for steps in NOON + 1..NOON + 4 {
        assert_eq!(encounters(&mut play, Terrain::DenseForest, steps), []);
    }
}

#[test]
fn night_and_difficulty_scale_the_odds() {
    use Difficulty::*;
    for (difficulty, factor) in
        [(Kids, 0.5), (Easy, 0.75), (Normal, 1.0), (Hard, 1.5), (Peaceful, 0.0)]
    {
        let mut play = Play::new(3, difficulty);
        for (steps, light) in [(NOON, 1.0), (MIDNIGHT, 1.5)] {
            let met = encounters(&mut play, Terrain::DenseForest, steps).len() as u32;
            assert_rate(met, ROLLS, 25.0 * factor * light, &format!("{difficulty:?} at {steps}"));
        }
    }
}

#[test]
fn a_day_is_400_steps_and_the_game_begins_a_quarter_into_it() {
    let mut play = Play::new(4, Difficulty::Peaceful);
    play.pave(Terrain::Plains);
    assert_eq!((play.game.day(), play.game.time(), play.game.phase()), (1, 100, Phase::Day));
    let mut changes = Vec::new();
    for _ in 0..400 {
        if let [Event::PhaseBegan(phase)] = play.pace()[..] {
            changes.push((phase, play.game.time()));
        }
    }
    assert_eq!(
        changes,
        [(Phase::Dusk, 300), (Phase::Night, 340), (Phase::Dawn, 60), (Phase::Day, 100)]
    );
    assert_eq!(play.game.day(), 2);
}

#[track_caller]
fn assert_seen_only(play: &Play, circles: &[(Pos, u32)]) {
    for pos in play.maps.world.bounds().positions() {
        let is_near = circles.iter().any(|&(centre, r)| centre.distance_squared(pos) <= r * r);
        assert_eq!(play.maps.fog.is_seen(pos), is_near, "{pos:?}");
    }
}

#[test]
fn fog_clears_round_the_hero_the_camps_and_a_scout() {
    for (machine, radius) in [(Machine::Desktop, 10), (Machine::Calculator, 7)] {
        let setup = Setup { difficulty: Difficulty::Peaceful, ..Setup::new(5) };
        let mut play = Play::with(&setup, machine);
        let mut circles: Vec<_> =
            play.sites(SiteKind::Camp).iter().map(|camp| (camp.pos, 7)).collect();
        circles.push((play.game.pos, radius));
        assert_seen_only(&play, &circles);

        play.pave(Terrain::Plains);
        play.run(EAST);
        circles.push((play.game.pos, radius));
        assert_seen_only(&play, &circles);

        play.summon(Being::Person(Person::Scout), 1);
        assert_eq!(play.run(EAST), [Event::Met(Person::Scout), Event::LandRevealed]);
        circles.push((play.game.pos.offset(1, 0), 15));
        assert_seen_only(&play, &circles);
    }
}

#[test]
fn caves_open_underfoot_but_villages_and_castles_wait_for_a_key() {
    use SiteKind::*;
    let mut play = Play::new(6, Difficulty::Peaceful);
    for kind in SiteKind::ON_LAND {
        play.step_onto(play.sites(kind)[0]);
        assert_eq!(play.game.visit.is_some(), matches!(kind, Cave | BossCave), "{kind:?}");
        play.run(Command::Interact);
        assert_eq!(play.game.visit.is_some(), !matches!(kind, Harbour | Camp), "{kind:?}");
    }
}

#[test]
fn ships_go_at_once_to_the_nearest_port_each_way_for_a_gold_per_four_tiles() {
    for world in WorldKind::ALL {
        let mut play = Play::with(&Setup { world, ..Setup::new(7) }, Machine::Desktop);
        let harbours = play.sites(SiteKind::Harbour);
        for (from, bearing) in
            harbours.iter().flat_map(|from| Compass::ALL.map(|way| (from.pos, way)))
        {
            let that_way = harbours.iter().filter(|to| from.bearing_to(to.pos) == Some(bearing));
            let nearest = that_way.map(|to| to.pos).min_by_key(|&to| from.distance_squared(to));
            play.teleport(from);
            play.game.hero.gold = 1_000;
            let events = play.run(Command::Sail(bearing));
            let Some(to) = nearest else {
                assert_eq!(events, refused(Refusal::NoRoute));
                continue;
            };
            let fare = (f64::from(from.distance_squared(to)).sqrt() / 4.0).max(1.0) as u32;
            assert_eq!((play.game.pos, play.game.hero.gold), (to, 1_000 - fare));
            assert!(play.maps.fog.is_seen(to.step(Direction::North)));
        }
        assert_eq!(play.game.tally.steps, 0);
        play.teleport(play.sites(SiteKind::Village)[0].pos);
        assert!(
            Compass::ALL
                .iter()
                .all(|&way| play.run(Command::Sail(way)) == refused(Refusal::NoRoute))
        );
    }
}

#[test]
fn a_penniless_hero_works_any_number_of_passages_without_starving() {
    let setup = Setup { world: WorldKind::Archipelago, ..Setup::new(8) };
    let mut play = Play::with(&setup, Machine::Desktop);
    play.teleport(play.sites(SiteKind::Harbour)[0].pos);
    play.game.hero.gold = 0;
    let mut voyages = 0;
    for &bearing in Compass::ALL.iter().cycle().take(80) {
        if let [Event::Sailed { paid, worked, .. }] = play.run(Command::Sail(bearing))[..] {
            assert_eq!((paid, worked), (0, true));
            voyages += 1;
        }
    }
    assert!(voyages > 20 && (1..100).contains(&play.game.hero.energy));
}
