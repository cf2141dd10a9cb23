//! The shot before contact: the hero's, and an archer's.

use caldoria_core::content::{Band, Class, Condition, Item, Space, Tile};
use caldoria_core::rules::{Alarm, Command, Event, Fate, Missile, Move, Refusal};

use super::{NORTH, SOUTH, alarms, band, blows_taken};
use crate::play::Play;
use crate::{EAST, WEST, refused};

const ARROW: Command = Command::Shoot(Missile::Arrow);

#[test]
fn an_elf_or_whoever_has_a_bow_opens_the_fight_with_an_unanswered_shot() {
    for (class, pack, shoots) in [
        (Class::Elf, &[][..], true),
        (Class::Warrior, &[(Item::HuntingBow, 1)], true),
        (Class::Warrior, &[], false),
    ] {
        let mut play = Play::on_floor(class, &["@...h"], &[]);
        play.carry(pack);
        assert_eq!(play.game.chief_command(&play.maps) == ARROW, shoots);
        let events = play.run(ARROW);
        assert_eq!(play.game.fight.is_some_and(|fight| fight.foe().wounds > 0), shoots);
        assert_eq!(blows_taken(&events), []);
    }
}

#[test]
fn a_shot_needs_a_foe_in_sight_two_to_five_steps_away_and_none_on_the_hero() {
    for (row, has_mark) in [
        ("@.z", true),
        ("@....w", true),
        ("@z", false),
        ("@.....h", false),
        ("@#h", false),
        ("h@..z", false),
    ] {
        let events = Play::on_floor(Class::Elf, &[row], &[]).run(ARROW);
        assert_eq!(events != refused(Refusal::NoMark), has_mark, "{row}");
    }
}

#[test]
fn a_hunter_is_shot_before_a_nearer_sleeper_and_not_again_after_running_from_it() {
    let mut play = Play::on_floor(Class::Elf, &["z.@...h"], &[]);
    play.run(ARROW);
    assert_eq!(play.fight_now().target().actor, Some(1));
    while play.game.fight.is_some() {
        play.fresh(Move::Run);
    }
    play.game.actors.remove(0);
    assert_eq!(play.run(ARROW), refused(Refusal::NoMark));
}

#[test]
fn a_shot_wakes_a_band_and_draws_it_into_the_doorway() {
    let mut play = Play::on_floor(Class::Elf, &["#...", "@..z", "#..."], &[band(Band::Crawlers)]);
    play.run(ARROW);
    assert_eq!(
        (play.fight_now().scene.space, play.fight_now().scene.off_guard),
        (Space::Narrow, 0)
    );
}

#[test]
fn a_dart_or_a_bomb_is_thrown_by_its_slot_and_used_up() {
    let thrown = |item| {
        let mut play = Play::warrior_on(&["@..h"]);
        play.carry(&[(item, 2), (Item::Potion, 1)]);
        assert_eq!(play.game.use_of(1, &play.maps), Command::Use(1));
        assert_eq!(play.run(Command::Shoot(Missile::Thrown(1))), refused(Refusal::NotNow));
        play.run(play.game.use_of(0, &play.maps));
        assert_eq!(play.game.hero.inventory.count(item), 1);
        play
    };
    assert_eq!(thrown(Item::Caltrops).foe().wounds, 25);
    assert!(thrown(Item::PoisonDart).fight_now().target().is_under(Condition::Poison));
    assert_eq!(blows_taken(&thrown(Item::FlashPowder).run(Command::Fight(Move::Attack))), []);
    let breach = thrown(Item::Acid).fight_now().target().conditions.turns(Condition::Breach);
    assert_eq!(breach, Condition::Breach.info().turns);
}

#[test]
fn a_shot_that_kills_ends_the_fight_and_is_paid_for() {
    let mut foe = super::hound();
    foe.wounds = foe.max_hp(caldoria_core::content::Difficulty::Normal) - 1;
    let mut play = Play::on_floor(Class::Elf, &["@..z"], &[foe]);
    assert!(play.run(ARROW).iter().any(|it| matches!(it, Event::Slew { .. })));
    assert!(play.game.fight.is_none() && play.game.actors.is_empty());
}

fn in_the_sights() -> Play {
    let rows = ["#.#....", ".@....h", "#:....."];
    let mut play = Play::on_floor(Class::Warrior, &rows, &[band(Band::Slingers)]);
    assert_eq!(alarms(&play.run(Command::Wait)), [Alarm::Aims]);
    assert_eq!(play.game.fight, None);
    play
}

#[test]
fn an_archer_aims_for_a_turn_and_then_shoots_unless_the_hero_is_out_of_sight_or_range() {
    for (answer, shots) in [(Command::Wait, 1), (EAST, 1), (NORTH, 0), (WEST, 0), (SOUTH, 0)] {
        let mut play = in_the_sights();
        assert_eq!(blows_taken(&play.run(answer)).len(), shots, "{answer:?}");
        assert_eq!(play.game.fight.is_some(), shots > 0);
    }
}

#[test]
fn rubble_halves_an_archer_s_shot_and_it_never_kills() {
    let [open, covered] = [Tile::Floor, Tile::Rubble].map(|tile| {
        let mut play = in_the_sights();
        play.lay(tile, Tile::Floor);
        blows_taken(&play.run(Command::Wait))[0]
    });
    assert_eq!(covered, open.div_ceil(2));

    let mut play = in_the_sights();
    play.game.hero.hp = 2;
    play.run(Command::Wait);
    assert_eq!((play.game.hero.hp, play.game.fate), (1, Fate::Alive));
}
