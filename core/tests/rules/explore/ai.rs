//! How enemies, animals and wanderers behave on the overworld.

use std::collections::HashSet;

use caldoria_core::content::{Difficulty, Enemy, Home, Person, SiteKind, Terrain};
use caldoria_core::geometry::Direction;
use caldoria_core::random::{Purpose, Rng};
use caldoria_core::rules::{Being, Command, Event, Foe, Move};

use crate::play::Play;

/// A hero on an enemy's own ground, where no other fight can begin.
fn stalked_by(foe: Foe, steps: i16) -> Play {
    let mut play = Play::new(30, Difficulty::Peaceful);
    let Home::Land(terrain) = foe.kind.info().home else { panic!("{foe:?} lives indoors") };
    play.pave(terrain);
    play.summon(Being::Foe(foe), steps);
    play
}

/// Waits, and gives the distance to the first actor.
fn distance_after(play: &mut Play, turns: u32) -> u32 {
    (0..turns).for_each(|_| _ = play.run(Command::Interact));
    play.game.actors[0].pos.steps_to(play.game.pos)
}

/// Everything seen in a long walk.
fn sightings(difficulty: Difficulty) -> Vec<(Being, Terrain)> {
    let (mut play, mut rng) = (Play::new(31, difficulty), Rng::new(31, Purpose::Combat));
    let mut seen = Vec::new();
    for village in play.sites(SiteKind::Village) {
        play.teleport(village.pos);
        for _ in 0..600 {
            play.refresh();
            play.run(Command::Walk(*rng.pick(&Direction::ALL).unwrap()));
            assert!(difficulty != Difficulty::Peaceful || play.game.fight.is_none());
            play.game.fight = None;
            if play.game.visit.is_some() {
                break;
            }
            let actors = play.game.actors.iter();
            seen.extend(actors.map(|actor| (actor.being, play.maps.world.terrain(actor.pos))));
        }
    }
    seen
}

#[test]
fn creatures_keep_to_their_biome_and_all_five_wanderers_turn_up() {
    let (mut foes, mut animals, mut people) = (0, 0, HashSet::new());
    for (being, terrain) in sightings(Difficulty::Normal) {
        match being {
            Being::Foe(foe) => {
                assert_eq!(foe.kind.info().home, Home::Land(terrain));
                foes += 1;
            }
            Being::Animal(animal) => {
                assert!(animal.info().homes.contains(&terrain));
                animals += 1;
            }
            Being::Person(person) => _ = people.insert(person as u8),
            _ => {}
        }
    }
    use Person::*;
    assert!(foes > 1_000 && animals > 1_000);
    assert_eq!(people, [Hermit, Trader, Scout, Bard, Refugee].map(|person| person as u8).into());
}

#[test]
fn a_peaceful_land_has_game_but_no_enemies() {
    let seen = sightings(Difficulty::Peaceful);
    assert!(seen.iter().any(|(being, _)| matches!(being, Being::Animal(_))));
    assert!(!seen.iter().any(|(being, _)| matches!(being, Being::Foe(_))));
}

#[test]
fn enemies_close_in_on_as_many_turns_in_three_as_their_speed_then_attack() {
    for speed in 1..=3 {
        let kind = Enemy::of(Home::Land(Terrain::Plains)).find(|kind| kind.info().speed == speed);
        let mut play = stalked_by(Foe::new(kind.unwrap(), 1), 6);
        assert_eq!(distance_after(&mut play, 3), 6 - u32::from(speed));
        distance_after(&mut play, 18 / u32::from(speed) - 3);
        assert_eq!(play.game.fight.and_then(|fight| fight.target().actor), Some(0));
    }
}

#[test]
fn a_chase_ends_at_the_edge_of_the_biome() {
    let mut play = stalked_by(Foe::new(Enemy::Wolf, 1), 5);
    for dy in -15..=15 {
        play.maps.world.set_terrain(play.game.pos.offset(2, dy), Terrain::Plains);
    }
    assert_eq!(distance_after(&mut play, 10), 3);
}

#[test]
fn an_enemy_flees_under_a_quarter_of_its_hit_points() {
    let mut wolves = (2..).map(|level| Foe::new(Enemy::Wolf, level));
    let wolf = wolves.find(|wolf| wolf.max_hp(Difficulty::Peaceful).is_multiple_of(4)).unwrap();
    let most = wolf.max_hp(Difficulty::Peaceful);
    for (hp, distance) in [(most / 4, 2), (most / 4 - 1, 6)] {
        let mut play = stalked_by(Foe { wounds: most - hp, ..wolf }, 4);
        assert_eq!(distance_after(&mut play, 2), distance);
    }
}

#[test]
fn an_enemy_keeps_its_wounds_and_gives_a_runner_a_head_start() {
    let mut play = stalked_by(Foe::new(Enemy::Wolf, 9), 1);
    play.run(crate::EAST);
    play.refresh();
    play.game.hero.temperings = 50;
    play.run(Command::Fight(Move::Magic));
    let wounded = play.game.fight.unwrap().foe();
    while play.run(Command::Fight(Move::Run)) != [Event::Escaped] {}
    assert_eq!((distance_after(&mut play, 2), play.game.fight), (1, None));
    play.run(crate::EAST);
    assert!(wounded.wounds > 0 && play.game.fight.unwrap().foe() == wounded);
}
