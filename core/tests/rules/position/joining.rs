//! Who joins a fight, and how many of them a place admits.

use caldoria_core::content::{Band, Class, Enemy, EnemyMove, Role, Space};
use caldoria_core::geometry::Pos;
use caldoria_core::rules::{Command, Event, Foe, Move};

use super::{LEVEL, band, blows_taken, hound};
use crate::EAST;
use crate::play::Play;

/// The indices of the actors in the fight that a step east begins, which must be as foretold.
fn joined(play: &mut Play) -> Vec<u8> {
    let index = play.game.actor_at(play.game.here().offset(1, 0)).unwrap();
    let foretold = play.game.fight_with(index, &play.maps);
    play.run(EAST);
    assert_eq!(play.game.fight, foretold);
    play.fight_now().combatants.iter().filter_map(|it| it.actor).collect()
}

#[test]
fn the_nearest_awake_foes_within_four_steps_walk_join_up_to_three() {
    for (rows, expected) in [
        (&["@h...w.", "......."][..], vec![0, 1]),
        (&["@h....h", "......."], vec![0]),
        (&["@hz....", "......."], vec![0]),
        (&["@h#h...", "..#....", "......."], vec![0]),
        (&["@h..h..", ".hh...."], vec![0, 2, 3]),
    ] {
        assert_eq!(joined(&mut Play::warrior_on(rows)), expected, "{rows:?}");
    }
}

#[test]
fn nobody_joins_a_newcomer_s_first_fights() {
    let mut play = Play::warrior_on(&["@hh", "..."]);
    play.game.tally.fights = 0;
    assert_eq!(joined(&mut play), [0]);
}

#[test]
fn a_band_joins_whole_or_waits_on_the_map() {
    for (other, expected, foes) in [(Band::Roost, vec![0, 1], 3), (Band::Crawlers, vec![0], 1)] {
        let mut play = Play::on_floor(Class::Warrior, &["@hh", "..."], &[hound(), band(other)]);
        assert_eq!((joined(&mut play), play.fight_now().foes().count()), (expected, foes));
    }
}

#[test]
fn a_band_that_has_joined_keeps_its_own_roles_and_its_own_dead() {
    let mut play = Play::on_floor(Class::Warrior, &["@hh", "..."], &[hound(), band(Band::Ooze)]);
    play.run(EAST);
    play.fresh(Move::Guard);
    let roles: Vec<_> = play.fight_now().foes().map(|(_, foe)| foe.role()).collect();
    assert_eq!(roles, [Role::Fighter, Role::Summoner, Role::Summoned]);
    play.aim(2).foe().wounds = 999;
    play.fresh(Move::Attack);
    assert_eq!(play.fight_now().foes().map(|it| it.0).collect::<Vec<_>>(), [1]);

    let mut play =
        Play::on_floor(Class::Warrior, &["@hh", "..."], &[hound(), band(Band::Slingers)]);
    play.game.hero.temperings = 50;
    play.run(EAST);
    play.aim(2).foe().wounds = 999;
    play.fresh(Move::Attack);
    while play.game.fight.is_some() {
        play.fresh(Move::Run);
    }
    let left: Vec<_> = play.game.actors.iter().filter_map(|it| Some(it.foe()?.kind)).collect();
    assert_eq!(left, [Enemy::WildDog, Enemy::Kobold]);
}

#[test]
fn all_who_joined_are_paid_for_and_gone_from_the_map() {
    let mut play = Play::warrior_on(&["@hhh", "...."]);
    play.game.hero.temperings = 50;
    play.run(EAST);
    let slain = play.win_fight().into_iter().filter(|it| matches!(it, Event::Slew { .. })).count();
    assert_eq!((slain, play.game.actors.len()), (3, 0));
}

#[test]
fn corridors_bends_doorways_and_nooks_are_narrow_and_no_part_of_a_room_is() {
    let rows = ["###...###", "..'...'.#", "###...#.#", "####.##.#"];
    let play = Play::warrior_on(&rows);
    let map: Vec<String> = (0..4)
        .map(|y| {
            (0..9)
                .map(|x| if play.game.is_narrow(Pos::new(x, y), &play.maps) { '=' } else { ' ' })
                .collect()
        })
        .collect();
    assert_eq!(map, ["         ", "===   == ", "       = ", "    =  = "]);
}

#[test]
fn in_a_room_all_strike_and_harder_but_in_a_doorway_one_at_a_time() {
    let blow = |rows: &[&str]| {
        let mut play = Play::warrior_on(rows);
        play.await_fight();
        (play.fight_now().threat(&play.game), play)
    };
    let (alone, _) = blow(&["....", "@h..", "...."]);
    let (in_room, mut room) = blow(&["..h.", "@h..", "..h."]);
    let (in_door, mut door) = blow(&["#.h.", "@h..", "#.h."]);
    assert!(in_room > alone && in_door == alone);
    assert_eq!(blows_taken(&room.run(Command::Fight(Move::Guard))).len(), 3);
    assert_eq!(blows_taken(&door.run(Command::Fight(Move::Guard))).len(), 1);

    let waits = |play: &Play| {
        [2, 3].map(|slot| play.fight_now().intent_of(slot, &play.game).0 == EnemyMove::Wait)
    };
    let reach = |slot| door.fight_now().aimed_at(slot).damage_of(Move::Attack, &door.game);
    assert!(waits(&door) == [true, true] && reach(2) * 2 < reach(1));
    door.foe().wounds = 999;
    assert_eq!(blows_taken(&door.run(Command::Fight(Move::Attack))), []);
    assert_eq!(waits(&door), [false, true]);
}

#[test]
fn behind_the_front_an_archer_still_shoots_and_a_healer_still_heals() {
    let mut play = Play::on_floor(Class::Warrior, &["@h"], &[band(Band::Furnace)]);
    play.run(EAST);
    let intents = |play: &Play| [2, 3].map(|slot| play.fight_now().intent_of(slot, &play.game));
    assert!(matches!(intents(&play), [(_, 1..), (EnemyMove::Wait, 0)]));
    play.foe().wounds = play.fight_now().foe().max_hp(play.game.difficulty) / 2;
    assert_eq!(intents(&play)[1].0, EnemyMove::Tend);
}

#[test]
fn no_doorway_holds_a_boss_back_nor_does_it_ever_sleep_through_a_blow() {
    let mut play = Play::on_floor(Class::Warrior, &["@zh"], &[Foe::new(Enemy::DarkLord, LEVEL)]);
    assert_eq!(joined(&mut play), [0, 1]);
    assert_eq!((play.fight_now().scene.space, play.fight_now().scene.off_guard), (Space::Wide, 0));
}
