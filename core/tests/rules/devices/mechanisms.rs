//! The idea of each set piece works as its description says.

use caldoria_core::content::RoomKind::{self, *};
use caldoria_core::content::{Condition, Difficulty, Tile};
use caldoria_core::geometry::{Direction, Pos};
use caldoria_core::rules::{Actor, Command, DeviceEvent, Event, Refusal};

use crate::play::Play;
use crate::refused;

fn empty(kind: RoomKind) -> Play {
    Play::at_door_of(kind, Difficulty::Peaceful, 0)
}

fn guarded(kind: RoomKind) -> Play {
    Play::at_door_of(kind, Difficulty::Normal, 0)
}

fn foes(play: &Play) -> impl Iterator<Item = &Actor> {
    play.game.actors.iter().filter(|actor| actor.foe().is_some())
}

fn is_hurt(events: &[Event]) -> bool {
    events.iter().any(|event| matches!(event, Event::Device(DeviceEvent::Wounded(_))))
}

fn walk(play: &mut Play, steps: usize) -> Vec<Event> {
    play.authors_walk().into_iter().take(steps).flat_map(|step| play.run(step)).collect()
}

/// Goes straight in from the door.
fn barge(play: &mut Play, steps: usize) -> Vec<Event> {
    let inwards = play.authors_walk()[0];
    (0..steps).flat_map(|_| play.run(inwards)).collect()
}

fn first(play: &Play, tile: Tile) -> Pos {
    let mut places = play.maps.floor.set_piece().unwrap().rect.positions();
    places.find(|&pos| play.maps.floor.tile(pos) == tile).unwrap()
}

#[test]
fn a_puzzle_costs_nothing_when_solved_and_is_not_solved_by_barging_in() {
    for kind in [WinchRoom, IceHall, BrokenBridge, Furnace, Quarry, WeighingRoom, SigilHall] {
        let mut play = empty(kind);
        assert!(!is_hurt(&walk(&mut play, usize::MAX)) && play.rewards().is_empty(), "{kind:?}");
        let mut play = empty(kind);
        let rewards = play.rewards();
        assert!(is_hurt(&barge(&mut play, 10)) || play.rewards() == rewards, "{kind:?}");
    }
}

#[test]
fn the_careful_way_wakes_nobody_and_the_straight_way_does() {
    for kind in [Dormitory, ShadowHall, TollGate] {
        let mut play = guarded(kind);
        let rewards = play.rewards().len();
        walk(&mut play, usize::MAX);
        assert!(foes(&play).count() > 0 && foes(&play).all(Actor::is_asleep), "{kind:?}");
        assert!(play.rewards().len() < rewards);
    }
    let mut play = guarded(Dormitory);
    assert!(barge(&mut play, 3).contains(&Event::NoiseHeard));
}

#[test]
fn the_idol_gives_a_relic_and_frees_its_keepers() {
    let mut play = guarded(IdolShrine);
    walk(&mut play, 7);
    assert!(foes(&play).all(Actor::is_asleep) && play.game.relics_due() == 0);
    play.run(play.authors_walk()[7]);
    assert_eq!((play.game.relics_due(), play.tiles(Tile::Portcullis).len()), (1, 0));
    assert_eq!(foes(&play).filter(|actor| play.game.is_hunting(actor)).count(), 2);
}

#[test]
fn of_three_gifts_only_one_can_be_had() {
    for gift in [Tile::Reliquary, Tile::Chalice, Tile::Coffer] {
        let mut play = empty(ThreeGifts);
        barge(&mut play, 2);
        (play.game.hero.hp, play.game.hero.gold) = (1, 0);
        play.bump(first(&play, gift));
        let game = &play.game;
        assert_eq!(game.relics_due() == 1, gift == Tile::Reliquary);
        assert_eq!(game.hero.is_whole() && game.ailments.is_empty(), gift == Tile::Chalice);
        assert_eq!(game.hero.gold > 15, gift == Tile::Coffer);
        assert!(play.rewards().is_empty());
    }
}

#[test]
fn the_altar_takes_half_and_never_a_life() {
    let mut play = guarded(BloodChapel);
    let (altar, most) = (first(&play, Tile::BloodAltar), play.game.hero.hp);
    play.game.hero.hp = most / 2;
    assert_eq!(play.bump(altar), refused(Refusal::TooWeak));
    play.refresh();
    assert!(play.bump(altar).contains(&Event::Device(DeviceEvent::Wounded(most / 2))));
    assert_eq!(play.game.relics_due(), 1);
}

#[test]
fn the_toll_is_paid_once_and_only_by_one_who_can() {
    let mut play = empty(TollGate);
    let toll = first(&play, Tile::TollBox);
    play.game.hero.gold = 19;
    assert_eq!(play.bump(toll), refused(Refusal::NotEnoughGold));
    play.game.hero.gold = 45;
    play.bump(toll);
    assert_eq!(play.bump(toll), refused(Refusal::Blocked));
    assert_eq!((play.game.hero.gold, play.tiles(Tile::Portcullis).len()), (25, 0));
}

#[test]
fn a_portcullis_drops_on_nobody() {
    let mut play = empty(WinchRoom);
    let (walk, gate) = (play.authors_walk(), first(&play, Tile::RaisedPortcullis));
    walk[..4].iter().for_each(|&step| _ = play.run(step));
    play.game.actors[0].pos = gate;
    let (first, count) = (play.game.actors[0], play.game.actors.len());
    for pos in gate.neighbours() {
        if play.maps.floor.tile(pos).info().walkable && pos != play.game.here() {
            play.game.actors.push(Actor { pos, ..first }).unwrap();
        }
    }
    assert_eq!(play.run(walk[4]), refused(Refusal::Jammed));

    // One that has room leaps clear.
    play.game.actors.truncate(count);
    play.run(walk[4]);
    assert_eq!(play.maps.floor.tile(gate), Tile::Portcullis);
    assert_eq!(play.game.actors[0].pos.steps_to(gate), 1);
}

#[test]
fn a_boulder_that_cannot_roll_shatters_and_a_pit_leads_to_the_door() {
    let mut play = empty(Quarry);
    let boulder = first(&play, Tile::Boulder);
    let way = play.stand_by(boulder).unwrap();
    (0..6).for_each(|_| _ = play.run(Command::Walk(way)));
    assert!(
        play.maps
            .floor
            .set_piece()
            .unwrap()
            .rect
            .positions()
            .any(|pos| play.maps.floor.tile(pos) == Tile::Rubble)
    );

    let mut play = empty(BrokenBridge);
    barge(&mut play, 2);
    assert_eq!(play.tile_here(), Tile::Pit);
    let Command::Walk(inwards) = play.authors_walk()[0] else { unreachable!() };
    assert!(!is_hurt(&play.run(Command::Walk(inwards))));
    assert!(is_hurt(&play.run(Command::Walk(Direction::opposite(inwards)))));
    assert_eq!(play.game.here(), play.door());
}

#[test]
fn a_vent_burns_whoever_lingers() {
    let mut play = empty(Furnace);
    assert!(!is_hurt(&walk(&mut play, 4)));
    assert!(is_hurt(&play.run(Command::Wait)));
}

#[test]
fn the_lamp_and_the_rune_catch_every_keeper() {
    let mut play = guarded(Hayloft);
    assert!(!is_hurt(&walk(&mut play, 4)));
    assert!(foes(&play).all(|it| it.ailment == Some(Condition::Burn)) && foes(&play).count() == 2);
    let mut play = guarded(Hayloft);
    let lamp = first(&play, Tile::OilLamp);
    let side = Direction::ALL
        .into_iter()
        .find(|&way| play.maps.floor.tile(lamp.step(way)) == Tile::DryGrass);
    play.game.visit.as_mut().unwrap().pos = lamp.step(side.unwrap());
    assert!(is_hurt(&play.run(Command::Walk(side.unwrap().opposite()))));

    let mut play = guarded(Cistern);
    assert!(is_hurt(&walk(&mut play, 5)));
    assert!(foes(&play).all(|it| it.foe().unwrap().wounds > 0) && foes(&play).count() == 2);
}

#[test]
fn the_bell_brings_the_trapper_over_his_own_traps() {
    let mut play = guarded(TrappersDen);
    let mut events = walk(&mut play, 2);
    while play.game.fight.is_none() && play.game.tally.steps < 60 {
        events.extend(play.run(Command::Wait));
    }
    let caught = events.iter().filter(|it| matches!(it, Event::Device(DeviceEvent::Caught(..))));
    assert!(caught.count() >= 2, "{events:?}");
}

#[test]
fn greed_wakes_the_hoard_s_keeper_about_one_heap_in_three() {
    let mut play = guarded(HoardRoom);
    let (heap, keeper, mut woken) = (first(&play, Tile::Hoard), play.game.actors[0], 0);
    let way = play.stand_by(heap).unwrap();
    for _ in 0..200 {
        play.refresh();
        play.maps.floor.set_tile(heap, Tile::Hoard);
        play.game.actors[0] = keeper;
        let gold = play.game.hero.gold;
        woken += u32::from(play.run(Command::Walk(way)).contains(&Event::NoiseHeard));
        assert_eq!(play.game.hero.gold, gold + 9);
    }
    crate::assert_rate(woken, 200, 30.0, "heaps that fall");
}
