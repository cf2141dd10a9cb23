//! Each rank adds its rule, and the one below it does not have it.

use caldoria_core::content::descent::{Act, Rank, Way};
use caldoria_core::content::{Enemy, Item, Service};
use caldoria_core::rules::{Fight, Foe};

use crate::play::Play;

/// The sum of a figure over some runs: at the rank below, at this rank, and at the top.
fn figures(rank: Rank, figure: impl Fn(&mut Play) -> usize) -> [usize; 3] {
    let ranks = [Rank::ALL[rank as usize - 1], rank, *Rank::ALL.last().unwrap()];
    ranks.map(|rank| (0..30).map(|seed| figure(&mut Play::descent(seed, rank))).sum())
}

/// The figure is `before` in each run until this rank, and `after` from it on.
#[track_caller]
fn assert_change(rank: Rank, (before, after): (usize, usize), figure: impl Fn(&mut Play) -> usize) {
    assert_eq!(figures(rank, figure), [before, after, after].map(|it| it * 30));
}

/// The first that the run has.
fn an_elite(play: &mut Play) -> Foe {
    loop {
        if let Some(elite) =
            play.game.actors.iter().filter_map(|it| it.foe()).find(|it| it.is_elite())
        {
            return elite;
        }
        play.take(Way::Elite);
    }
}

#[test]
fn there_are_ten_ranks_above_the_first_each_with_a_rule_of_its_own() {
    let knobs: Vec<_> = Rank::ALL.iter().filter_map(|rank| Some(rank.info().sets?.0)).collect();
    assert_eq!((Rank::ALL.len(), knobs.len()), (11, 10));
    assert!(knobs.iter().all(|knob| knobs.iter().filter(|it| *it == knob).count() == 1));
}

#[test]
fn champions_have_two_affixes() {
    let [before, after, top] = figures(Rank::Champions, |play| an_elite(play).affixes().count());
    assert!(before < 40 && after == 60 && top == 60);
}

#[test]
fn veterans_are_a_level_above_their_floor() {
    assert_change(Rank::Veterans, (0, 1), |play| {
        (an_elite(play).level - play.below().danger()).into()
    });
}

#[test]
fn tolls_fall_on_food_and_medicine_but_not_on_arms() {
    let markup = |item: Item| {
        move |play: &mut Play| {
            (play.game.price_of(Service::Buy(item), &play.maps.world)
                - u32::from(item.info().price)) as usize
        }
    };
    assert_change(Rank::Tolls, (10, 20), markup(Item::Bread));
    assert_change(Rank::Tolls, (10, 20), markup(Item::Potion));
    assert_change(Rank::Tolls, (0, 0), markup(Item::ChainMail));
}

#[test]
fn the_watchful_sleep_less() {
    let [before, after, top] =
        figures(Rank::Watchful, |play| play.game.actors.iter().filter(|it| it.is_asleep()).count());
    assert!(after * 4 < before * 3 && top == after, "{before}, {after}, {top}");
}

#[test]
fn a_narrow_way_has_two_stairs() {
    let [before, after, top] = figures(Rank::Narrow, |play| play.game.stairs().len());
    assert!(before > 70 && after == 60 && top == 60);
}

#[test]
fn a_lean_ration_is_a_quarter_smaller() {
    assert_change(Rank::Lean, (60, 45), |play| {
        play.game.hero.energy = 0;
        play.take(Way::Shop);
        play.game.hero.energy.into()
    });
}

#[test]
fn scars_are_half_healed_by_a_level() {
    assert_change(Rank::Scars, (0, 15), |play| {
        (play.game.hero.hp, play.game.hero.xp) = (5, 49);
        play.take(Way::Shop);
        (play.game.hero.stats().hp - play.game.hero.hp).into()
    });
}

#[test]
fn the_disowned_set_out_with_no_relic() {
    assert_change(Rank::Disowned, (1, 0), |play| play.game.relics_due());
}

#[test]
fn dregs_leave_two_draughts() {
    let fight = Fight::against(Foe::new(Enemy::Rat, 1), None);
    assert_change(Rank::Dregs, (3, 2), |play| fight.draughts_left(&play.game).into());
}

#[test]
fn the_abyss_raises_only_the_last_boss() {
    let [before, after, _] = figures(Rank::Abyss, |play| {
        Act::ALL.iter().map(|&act| usize::from(play.game.boss_below(act).level) << act as u8).sum()
    });
    assert_eq!(after - before, 60 << Act::Halls as u8);
}

#[test]
fn each_rank_adds_two_percent_to_the_blows_of_foes() {
    let fight = Fight::against(Foe::new(Enemy::Goblin, 30), None);
    let threats = Rank::ALL.iter().map(|&rank| fight.threat(&Play::descent(1, rank).game));
    let threats = Vec::from_iter(threats.map(u32::from));
    for (rank, threat) in (0..).zip(&threats) {
        assert!(threat.abs_diff(threats[0] * (100 + 2 * rank) / 100) <= 1, "{threats:?}");
    }
}
