//! Sleeping, waking, noticing, hunting and noise.

use caldoria_core::content::{Class, Difficulty, EnemyMove, SiteKind, Tile};
use caldoria_core::rules::{Alarm, Awareness, Command, Event, Move};

use super::{SOUTH, alarms, blows_taken};
use crate::play::Play;
use crate::{EAST, WEST};

#[test]
fn a_floor_has_sleepers_and_wanderers_and_the_same_at_every_visit() {
    let (mut play, mut counts) = (Play::new(5, Difficulty::Normal), [0, 0]);
    for cave in play.sites(SiteKind::Cave) {
        let [first, second] = [(); 2].map(|()| {
            play.enter(cave, 0);
            play.game.actors.clone()
        });
        assert_eq!(first, second);
        first
            .iter()
            .filter(|it| it.foe().is_some())
            .for_each(|it| counts[usize::from(it.is_asleep())] += 1);
    }
    assert!(counts.iter().all(|&count| count >= 10), "{counts:?}");
}

#[test]
fn a_sleeper_is_passed_a_tile_away_but_not_over_loud_ground() {
    for (path, expected) in [
        ("@........", vec![]),
        ("@..~~~...", vec![Alarm::Stirs, Alarm::Wakes]),
        ("@..:::...", vec![Alarm::Stirs, Alarm::Wakes]),
        ("@...:....", vec![Alarm::Stirs]),
    ] {
        let mut play = Play::warrior_on(&["....z....", ".........", path]);
        let events: Vec<_> = (0..6).flat_map(|_| play.run(EAST)).collect();
        assert_eq!(alarms(&events), expected, "{path}");
        assert_eq!(play.awareness(0) == Awareness::Asleep, expected.len() < 2);
    }
}

#[test]
fn a_sleeper_stirs_at_one_turn_beside_it_and_wakes_at_the_second_without_striking() {
    let mut play = Play::warrior_on(&["@.z"]);
    assert_eq!(alarms(&play.run(EAST)), [Alarm::Stirs]);
    play.run(WEST);
    assert_eq!(play.awareness(0), Awareness::Asleep);
    play.run(EAST);
    assert_eq!(alarms(&play.run(Command::Wait)), [Alarm::Wakes]);
    assert_eq!(play.game.fight, None);
    play.run(Command::Wait);
    assert_eq!(play.fight_now().scene.off_guard, 0);
}

#[test]
fn soft_step_and_darkness_are_not_heard() {
    let mut veiled = Play::warrior_on(&[".z..", "@~~~"]);
    veiled.game.magic.veil = 9;
    for mut play in [veiled, Play::warrior_on(&[".z..", "@ddd"])] {
        assert_eq!(alarms(&[play.run(EAST), play.run(EAST), play.run(EAST)].concat()), []);
    }
}

#[test]
fn a_sleeper_that_is_struck_loses_one_turn_and_takes_a_triple_backstab() {
    let [(asleep, triple), (awake, double)] = ["@z", "@h"].map(|row| {
        let mut play = Play::on_floor(Class::Rogue, &[row], &[]);
        play.run(EAST);
        let damage =
            [Move::Attack, Move::Skill].map(|it| play.fight_now().damage_of(it, &play.game));
        let first = blows_taken(&play.run(Command::Fight(Move::Guard))).len();
        assert_ne!(play.fight_now().intent(&play.game).0, EnemyMove::Startle);
        (first, f64::from(damage[1]) / f64::from(damage[0]))
    });
    assert_eq!([(asleep, triple), (awake, double)], [(0, 3.0), (1, 2.0)]);
}

#[test]
fn a_wanderer_moves_about_until_it_sees_the_hero_four_steps_away() {
    let mut play = Play::warrior_on(&["@#.....", "##..w..", "##....."]);
    let mut places = std::collections::HashSet::new();
    for _ in 0..60 {
        assert_eq!(alarms(&play.run(Command::Wait)), []);
        places.insert(play.game.actors[0].pos);
    }
    assert!(places.len() > 2);

    let mut play = Play::warrior_on(&["@....w"]);
    assert_eq!(alarms(&play.run(EAST)), [Alarm::Notices]);
    assert_eq!(play.game.actors[0].pos.steps_to(play.game.here()), 4);
    play.await_fight();
}

#[test]
fn one_that_notices_the_hero_wakes_its_neighbour() {
    let mut play = Play::warrior_on(&["@....w..z.....z"]);
    assert!(play.run(EAST).contains(&Event::NoiseHeard));
    assert_eq!([play.awareness(1), play.awareness(2)], [Awareness::Alert, Awareness::Asleep]);
}

#[test]
fn a_hero_in_the_dark_is_not_seen_and_can_surprise_one_that_is_awake() {
    let mut play = Play::warrior_on(&["@#", "dw"]);
    assert_eq!(alarms(&play.run(SOUTH)), []);
    play.run(EAST);
    assert_eq!(play.fight_now().intent(&play.game).0, EnemyMove::Startle);
}

#[test]
fn a_hunter_comes_round_walls_and_gives_up_a_cold_trail() {
    let mut play = Play::warrior_on(&["@#h", ".#.", ".#.", "..."]);
    play.await_fight();

    let mut play = Play::warrior_on(&["@#h"]);
    (0..15).for_each(|_| _ = play.run(Command::Wait));
    assert_eq!(play.awareness(0), Awareness::Unaware);
}

#[test]
fn a_fight_is_heard_the_farther_the_longer_it_lasts_and_not_through_rock() {
    for (guards, woken) in [(0, [true, false, false]), (5, [true, true, false])] {
        let mut play = Play::warrior_on(&["@h.z....z", "#########", "z........"]);
        play.run(EAST);
        for _ in 0..guards {
            play.refresh();
            play.run(Command::Fight(Move::Guard));
        }
        play.foe().wounds = 999;
        assert!(play.run(Command::Fight(Move::Attack)).contains(&Event::NoiseHeard));
        assert_eq!([0, 1, 2].map(|index| !play.game.actors[index].is_asleep()), woken);
    }
}

#[test]
fn a_band_that_comes_out_of_its_nest_leaves_the_hero_a_turn() {
    let mut play = Play::new(89, Difficulty::Normal);
    for cave in play.sites(SiteKind::Cave) {
        play.refresh();
        play.enter(cave, 0);
        play.game.actors.clear();
        let nest = play.tiles(Tile::Infested);
        play.game.visit.as_mut().unwrap().pos = nest[nest.len() / 2];
        play.game.look_around(&mut play.maps);
        (0..200).find(|_| !alarms(&play.run(Command::Wait)).is_empty()).expect("a band");
        assert!(play.game.fight.is_none() && play.game.is_hunting(&play.game.actors[0]));
    }
}
