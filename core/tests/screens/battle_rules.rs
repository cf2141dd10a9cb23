//! The order, the combos and the formulas of warband battles.

use caldoria_core::content::warband::{Bout, Rune, Troop};
use caldoria_core::geometry::Direction::{self, North, West};
use caldoria_core::rules::BoutEnd;
use caldoria_core::trials::warband::*;

const BUTTONS: [Button; 6] = {
    let [north, east, south, west] = Direction::ALL;
    use Button::{A, Arrow, B};
    [Arrow(north), Arrow(east), Arrow(south), Arrow(west), A, B]
};

/// Slot 1 opens: an arcane master, with 78 energy.
fn against(foes: &[Troop]) -> Battle {
    let mut battle = Battle::new(practice_party(), Bout::Iron1, 1, true, 7);
    for (slot, &troop) in battle.slots[4..].iter_mut().zip(foes) {
        *slot = Some(Fighter::troop(troop));
    }
    battle
}

fn slot(battle: &mut Battle, slot: usize) -> &mut Fighter {
    battle.slots[slot].as_mut().unwrap()
}

/// The battle after an order, for each roll.
fn outcomes(battle: &Battle, order: Order) -> Vec<Battle> {
    let after = |roll| {
        let mut battle = battle.clone();
        battle.carry_out(order, roll).unwrap();
        battle
    };
    (0..=255).map(after).collect()
}

/// How many rolls hurt a foe, and the least and the most that they take.
fn harm(battle: &Battle, order: Order, foe: u8) -> (usize, u8, u8) {
    let energy = |battle: &Battle| battle.fighter(4 + foe).unwrap().energy;
    let after = outcomes(battle, order);
    let losses = after.iter().map(|after| energy(battle) - energy(after)).filter(|&loss| loss > 0);
    (losses.clone().count(), losses.clone().min().unwrap_or(0), losses.max().unwrap_or(0))
}

fn escapes(battle: &Battle, order: Order) -> usize {
    outcomes(battle, order).iter().filter(|after| after.end == Some(BoutEnd::Fled)).count()
}

fn turns(mut battle: Battle, count: usize) -> Vec<u8> {
    let mut turns = vec![battle.active];
    while turns.len() < count {
        battle.tick();
        turns.push(battle.active);
        turns.dedup();
    }
    turns
}

#[test]
fn turns_go_five_slots_on_and_skip_the_empty_and_the_fallen() {
    let mut battle = against(&[Troop::Goblin; 8]);
    battle.active = 0;
    assert_eq!(turns(battle.clone(), 13), [0, 5, 10, 3, 8, 1, 6, 11, 4, 9, 2, 7, 0]);
    (battle.slots[10], slot(&mut battle, 3).energy) = (None, 0);
    assert_eq!(turns(battle, 4), [0, 5, 8, 1]);
}

#[test]
fn the_party_always_opens() {
    let opener = |last| Battle::new(practice_party(), Bout::Raid, last, true, 0).active;
    assert_eq!([0, 3, 4, 11].map(opener), [0, 3, 0, 0]);
}

#[test]
fn eighteen_of_the_36_pairs_are_combos() {
    let pairs = BUTTONS.iter().flat_map(|&first| BUTTONS.map(|second| [first, second]));
    assert_eq!(pairs.filter_map(Order::of).count(), 18);
    assert_eq!(Order::of([Button::A; 2]), Some(Order::Recover));
    assert_eq!(Order::of([Button::B; 2]), Some(Order::Escape));
    assert_eq!(Order::of([Button::Arrow(West); 2]), Some(Order::Cast(Rune::Fire)));
    assert_eq!(Order::of([Button::Arrow(North), Button::B]), Some(Order::Strike(4)));
}

#[test]
fn power_sets_both_the_chance_and_the_weight_of_a_blow() {
    let mut battle = against(&[Troop::Knight]);
    for (power, most) in [(128, 38), (172, 49), (243, 67)] {
        slot(&mut battle, 1).power = power;
        assert_eq!(harm(&battle, Order::Strike(0), 0), (power.into(), 7, most));
    }
}

#[test]
fn recovery_makes_up_half_the_loss_and_escape_works_one_time_in_four() {
    let mut battle = against(&[]);
    assert_eq!(escapes(&battle, Order::Escape), 64);
    for energy in 1..78 {
        slot(&mut battle, 1).energy = energy;
        battle.carry_out(Order::Recover, 0).unwrap();
        assert_eq!(slot(&mut battle, 1).energy, (energy + 1 + 78) >> 1);
    }
}

#[test]
fn runes_fall_on_all_but_the_immune() {
    let mut battle = against(&[Troop::Orc, Troop::Golem, Troop::Mummy, Troop::Wolf]);
    let cast = |rune, foe| harm(&battle, Order::Cast(rune), foe);
    for rune in [Rune::Fire, Rune::Ice, Rune::Bolt, Rune::Water, Rune::Wind] {
        assert_eq!(cast(rune, 0), (256, 7, 38));
    }
    assert_eq!([cast(Rune::Fire, 1).0, cast(Rune::Fire, 2).0], [0, 256]);
    assert_eq!([cast(Rune::Doom, 0), cast(Rune::Doom, 2)], [(0, 0, 0), (256, 90, 90)]);
    assert_eq!([cast(Rune::Death, 0), cast(Rune::Death, 1)], [(32, 95, 95), (0, 0, 0)]);
    slot(&mut battle, 7).energy = 0;
    assert_eq!(escapes(&battle, Order::Cast(Rune::Invisibility)), 0, "a fallen wolf smells them");
    battle.slots[7] = None;
    assert_eq!(escapes(&battle, Order::Cast(Rune::Invisibility)), 224);
}

#[test]
fn a_turn_is_lost_in_six_ways() {
    let lost = |combo: Combo, change: fn(&mut Fighter)| {
        let mut battle = against(&[]);
        change(slot(&mut battle, 1));
        combo.into_iter().for_each(|button| battle.press(button));
        assert_ne!(battle.active, 1);
        assert_eq!(slot(&mut battle, 1).icon, Some(Icon::Failed));
        let [(1, Deed::Fumbled(fumble))] = battle.log[..] else { panic!("{:?}", battle.log) };
        fumble
    };
    let fire = Order::Cast(Rune::Fire).combo();
    assert_eq!(lost([Button::A, Button::B], |_| {}), Fumble::NoSuchCombo);
    assert_eq!(lost(Order::Strike(1).combo(), |_| {}), Fumble::NoTarget);
    assert_eq!(lost(Order::Recover.combo(), |_| {}), Fumble::NotHurt);
    assert_eq!(lost(fire, |hero| hero.runes = 0), Fumble::UnknownRune);
    assert_eq!(lost(fire, |hero| hero.energy = RUNE_COST), Fumble::TooWeak);

    let mut battle = against(&[]);
    (0..136).for_each(|_| battle.tick());
    assert_eq!(battle.active, 1, "4.25 seconds are not too long");
    battle.tick();
    assert_eq!(battle.log, [(1, Deed::Fumbled(Fumble::TooSlow))]);
}

#[test]
fn every_bout_has_one_to_eight_foes() {
    for bout in Bout::ALL {
        let count: u8 = bout.info().foes.iter().map(|foes| foes.1).sum();
        assert!((1..=8).contains(&count), "{bout:?}");
    }
}
