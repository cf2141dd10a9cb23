//! What each trap does to the hero and to a foe, and how journeys treat one.

use caldoria_core::BUILT_IN_ASSETS;
use caldoria_core::content::{Band, Condition, Difficulty, Enemy, Nature, SiteKind, Tile};
use caldoria_core::geometry::{Direction, Pos, Rect};
use caldoria_core::rules::{
    Actor, AutoTravel, Being, Command, DeviceEvent, Event, Foe, Halt, Move, Refusal, apply,
};

use crate::play::Play;
use crate::{EAST, WEST, refused};

const START: Pos = Pos::new(6, 5);
const TRAP: Pos = Pos::new(7, 5);

fn traps() -> impl Iterator<Item = Tile> {
    Tile::ALL.iter().copied().filter(|tile| tile.is(Nature::Trap))
}

/// In a bare hall, with a trap to the east and the entrance in the north-west.
fn before(trap: Tile, difficulty: Difficulty) -> Play {
    let mut play = Play::new(1, difficulty);
    play.enter(play.sites(SiteKind::Cave)[0], 0);
    play.game.actors.clear();
    let floor = &mut play.maps.floor;
    floor.reset(24, 11, Pos::new(1, 1), None);
    Rect::new(1, 1, 22, 9).positions().for_each(|pos| floor.set_tile(pos, Tile::Floor));
    floor.set_tile(floor.entrance(), Tile::Exit);
    floor.set_tile(TRAP, trap);
    play.game.visit.as_mut().unwrap().pos = START;
    play.maps.sight.reveal_all();
    play.game.look_around(&mut play.maps);
    // No step of a short test is one that heals.
    play.game.tally.steps = 0;
    play
}

fn bat() -> Foe {
    Foe::lone(Enemy::Bat, 3)
}

/// Lets a hunter walk onto the trap, from beyond it. The hero stands three steps back.
fn lure(trap: Tile, foe: Foe) -> (Play, Vec<Event>) {
    let mut play = before(trap, Difficulty::Normal);
    play.game.visit.as_mut().unwrap().pos = TRAP.offset(-3, 0);
    play.game.look_around(&mut play.maps);
    play.game.actors.push(Actor::hunting(TRAP.offset(1, 0), Being::Foe(foe))).unwrap();
    let mut events = Vec::new();
    while play.maps.floor.tile(TRAP) == trap {
        events.extend(play.run(Command::Wait));
        assert!(play.game.tally.steps < 6, "{trap:?} lets {foe:?} by");
    }
    (play, events)
}

#[test]
fn each_springs_once_and_leaves_a_healthy_hero_well_over_half() {
    assert!(traps().count() >= 8);
    for trap in traps() {
        let mut play = before(trap, Difficulty::Hard);
        let most = play.game.hero.hp;
        assert!(play.run(EAST).contains(&Event::Device(DeviceEvent::Sprung(trap))));
        assert!(play.game.hero.hp * 3 >= most * 2, "{trap:?}");
        assert!(!play.maps.floor.tile(TRAP).is_hazard());
    }
}

#[test]
fn the_hero_will_not_step_on_one_that_would_kill() {
    let mut play = before(Tile::Spikes, Difficulty::Normal);
    play.game.hero.hp = 8;
    assert_eq!(play.run(EAST), refused(Refusal::TooWeak));
    play.game.hero.hp = 9;
    play.run(EAST);
    assert_eq!((play.game.hero.hp, play.game.here()), (1, TRAP));
}

#[test]
fn one_that_a_foe_springs_beside_the_hero_leaves_them_their_last_point() {
    let mut play = before(Tile::Rockfall, Difficulty::Normal);
    play.game.hero.hp = 2;
    play.game.actors.push(Actor::hunting(TRAP.offset(1, 0), Being::Foe(bat()))).unwrap();
    play.run(Command::Wait);
    assert_eq!((play.game.hero.hp, play.maps.floor.tile(TRAP)), (1, Tile::Rubble));
}

#[test]
fn an_ailment_waits_for_the_next_fight_or_for_the_open_air() {
    let poisoned = || {
        let mut play = before(Tile::Darts, Difficulty::Normal);
        play.run(EAST);
        play
    };
    let mut play = poisoned();
    play.summon(Being::Foe(bat()), 1);
    let foreseen = play.game.fight_with(0, &play.maps).unwrap();
    play.run(EAST);
    assert_eq!(play.game.fight, Some(foreseen));
    assert!(foreseen.hero().is_under(Condition::Poison) && play.game.ailments.is_empty());
    let preview = foreseen.preview(Move::Guard, &play.game);
    play.run(Command::Fight(Move::Guard));
    assert!([preview.hp, preview.worst_hp].contains(&play.game.hero.hp));

    let mut play = poisoned();
    play.bump(play.maps.floor.entrance());
    assert!(play.game.visit.is_none() && play.game.ailments.is_empty());
}

#[test]
fn some_take_time_magic_or_the_hero_s_place() {
    let after = |trap| {
        let mut play = before(trap, Difficulty::Normal);
        play.run(EAST);
        (play.game.tally.steps, play.game.hero.mp, play.game.here())
    };
    assert_eq!(after(Tile::Jaws), (5, 5, TRAP));
    assert_eq!(after(Tile::Spores), (13, 5, TRAP));
    assert_eq!(after(Tile::FrostRune), (3, 0, TRAP));
    assert_eq!(after(Tile::ReturnRune).2.steps_to(Pos::new(1, 1)), 1);
}

#[test]
fn a_hunter_reaches_a_hero_who_is_held() {
    let mut play = before(Tile::Jaws, Difficulty::Normal);
    play.game.actors.push(Actor::hunting(TRAP.offset(3, 0), Being::Foe(bat()))).unwrap();
    assert!(play.run(EAST).contains(&Event::FightBegan(Enemy::Bat)));
}

#[test]
fn the_bell_wakes_those_within_ten_steps() {
    let mut play = before(Tile::Bell, Difficulty::Normal);
    play.game
        .actors
        .extend([10, 11].map(|dx| Actor::asleep(TRAP.offset(dx, 0), Being::Foe(bat()))));
    play.run(EAST);
    assert_eq!([0, 1].map(|index| play.game.actors[index].is_asleep()), [false, true]);
}

#[test]
fn fire_and_lightning_run_along_their_ground_and_no_farther() {
    for (trap, ground, left) in [
        (Tile::FireJet, Tile::DryGrass, Tile::Floor),
        (Tile::StormRune, Tile::Shallows, Tile::Shallows),
    ] {
        let mut play = before(trap, Difficulty::Normal);
        let places = [1, 2, 3, 4, 6].map(|dx| TRAP.offset(dx, 0));
        places.into_iter().for_each(|pos| play.maps.floor.set_tile(pos, ground));
        play.game.actors.extend([3, 4].map(|at| Actor::asleep(places[at], Being::Foe(bat()))));
        play.run(EAST);
        assert_eq!([0, 1].map(|it| play.game.actors[it].foe().unwrap().wounds > 0), [true, false]);
        assert_eq!([3, 4].map(|at| play.maps.floor.tile(places[at])), [left, ground]);
    }
}

#[test]
fn each_catches_a_hunter() {
    for trap in traps() {
        let (play, events) = lure(trap, bat());
        assert!(events.contains(&Event::Device(DeviceEvent::Caught(Enemy::Bat, trap))), "{trap:?}");
        assert!(play.game.hero.is_whole() && play.game.ailments.is_empty());
    }
    let caught = |trap| lure(trap, bat()).0.game.actors[0];
    let half = bat().max_hp(Difficulty::Normal).div_ceil(2);
    assert_eq!(caught(Tile::Spikes).foe().unwrap().wounds, half);
    assert_eq!(caught(Tile::Jaws).dazed, 12);
    assert!(caught(Tile::Spores).is_asleep());
    assert_eq!(caught(Tile::ReturnRune).pos.steps_to(Pos::new(1, 1)), 1);

    let (mut play, _) = lure(Tile::HexRune, bat());
    play.bump(TRAP);
    assert!(play.game.fight.unwrap().target().is_under(Condition::Breach));
    assert_eq!(play.game.actors[0].ailment, None);
}

#[test]
fn a_foe_that_dies_in_one_is_paid_for_and_its_band_goes_on() {
    let dying = |foe: Foe| Foe { wounds: foe.max_hp(Difficulty::Normal) * 2 / 3, ..foe };
    let (play, events) = lure(Tile::Spikes, dying(bat()));
    assert!(events.iter().any(|it| matches!(it, Event::Slew { enemy: Enemy::Bat, xp: 1.., .. })));
    assert!(play.game.actors.is_empty());

    let is_plain =
        |band: &&Band| !Foe::heading(**band, 3).has_archer() && band.head().info().speed > 1;
    let head = Foe::heading(*Band::ALL.iter().find(is_plain).unwrap(), 3);
    let (play, _) = lure(Tile::Spikes, dying(head));
    let rest = play.game.fight_with(0, &play.maps).unwrap();
    assert_eq!(rest.foes().count(), head.places() - 1);
    assert!(rest.foes().all(|(_, foe)| foe.wounds == 0));
}

#[test]
fn a_wanderer_keeps_off_them() {
    let mut play = before(Tile::Spikes, Difficulty::Normal);
    let den = Pos::new(18, 5);
    den.neighbours().into_iter().for_each(|pos| play.maps.floor.set_tile(pos, Tile::Spikes));
    play.game.actors.push(Actor::new(den, Being::Foe(bat()))).unwrap();
    (0..60).for_each(|_| _ = play.run(Command::Wait));
    assert_eq!(play.game.actors[0].pos, den);
}

fn follow(mut travel: AutoTravel, play: &mut Play) -> Halt {
    loop {
        match travel.next_step(&play.game, &mut play.maps) {
            Ok(step) => {
                let game = &mut play.game;
                let mut events = apply(game, &mut play.maps, step.command, &BUILT_IN_ASSETS);
                travel.review(&step, &mut events, &play.game, &play.maps);
            }
            Err(halt) => return halt,
        }
        if let Some(halt) = travel.halt(&play.game, &play.maps) {
            return halt;
        }
    }
}

#[test]
fn a_journey_goes_round_one_or_else_asks() {
    let (mut play, goal) = (before(Tile::Spikes, Difficulty::Normal), TRAP.offset(4, 0));
    follow(AutoTravel::to(goal, &play.game, &play.maps), &mut play);
    assert_eq!((play.game.here(), play.maps.floor.tile(TRAP)), (goal, Tile::Spikes));

    play.run(WEST);
    follow(AutoTravel::run(Direction::West, &play.game, &play.maps), &mut play);
    assert_eq!(play.game.here(), TRAP.offset(1, 0));

    let wall = Rect::new(TRAP.x, 1, 1, 9).positions().filter(|&pos| pos != TRAP);
    wall.for_each(|pos| play.maps.floor.set_tile(pos, Tile::Wall));
    let halt = follow(AutoTravel::to(START, &play.game, &play.maps), &mut play);
    assert_eq!((halt, play.maps.floor.tile(TRAP)), (Halt::Asks(TRAP), Tile::Spikes));
}
