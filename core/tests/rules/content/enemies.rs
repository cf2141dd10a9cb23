//! The breadth of the content, and when each enemy is met.

use std::collections::HashSet;

use caldoria_core::content::{Difficulty, Enemy, Home, Item, RECIPES, Terrain, Usage};
use caldoria_core::rules::{Being, Event};

use crate::play::Play;

#[test]
fn there_are_at_least_72_enemies_102_items_and_34_recipes() {
    assert!(Enemy::ALL.len() >= 72 && Item::ALL.len() >= 102 && RECIPES.len() >= 34);
}

#[test]
fn no_two_enemies_share_a_name_a_portrait_or_a_sign_in_one_home() {
    for (index, enemy) in Enemy::ALL.iter().enumerate() {
        for other in &Enemy::ALL[..index] {
            let (one, two) = (enemy.info(), other.info());
            assert!(one.name != two.name && one.art != two.art, "{enemy:?}, {other:?}");
            // A boss is alone in its lair.
            let are_neighbours = one.home == two.home && !enemy.is_boss();
            assert!(!are_neighbours || one.glyph != two.glyph, "{enemy:?}, {other:?}");
        }
    }
}

#[test]
fn neighbours_fight_differently() {
    let mut seen = HashSet::new();
    for enemy in Enemy::ALL {
        let info = enemy.info();
        assert!(seen.insert(format!("{:?} {:?}", info.home, info.behaviour)), "{enemy:?}");
    }
}

#[test]
fn no_two_items_have_the_same_effect() {
    // The club and the dagger are the same first weapon, for the woods and for the town.
    let has_effect = |item: &&Item| item.info().usage != Usage::Material && **item != Item::Club;
    let mut seen = HashSet::new();
    for item in Item::ALL.iter().filter(has_effect) {
        assert!(seen.insert(format!("{:?}", item.info().usage)), "{item:?}");
    }
}

/// The enemies that attack, or come into view, in a long walk on one terrain.
fn met_on(terrain: Terrain, level: u8) -> HashSet<u8> {
    let (mut play, mut met) = (Play::new(32, Difficulty::Normal), HashSet::new());
    play.pave(terrain);
    for _ in 0..4_000 {
        play.game.hero.level = level;
        play.refresh();
        (play.game.signs, play.game.tally.fights) = (u8::MAX, 0);
        for event in play.pace() {
            if let Event::FightBegan(enemy) | Event::Scattered(enemy) = event {
                met.insert(enemy.into());
            }
        }
        for actor in &play.game.actors {
            if let Being::Foe(foe) = actor.being {
                met.insert(foe.kind.into());
            }
        }
    }
    met
}

#[test]
fn a_new_hero_meets_only_the_lowest_rank_and_a_seasoned_one_meets_all() {
    use Terrain::*;
    for terrain in [Plains, Coast, Forest, DenseForest, Hills, Mountain, Desert] {
        let locals = Enemy::of(Home::Land(terrain));
        let lowest = locals.clone().filter(|enemy| enemy.info().rank == 0);
        assert_eq!(met_on(terrain, 1), lowest.map(u8::from).collect(), "{terrain:?}");
        assert_eq!(met_on(terrain, 6), locals.map(u8::from).collect(), "{terrain:?}");
    }
}

#[test]
fn no_home_is_empty_at_the_first_level() {
    for home in Enemy::ALL.iter().map(|enemy| enemy.info().home) {
        // Posts are manned only deep in castles.
        let level = if home == Home::Post { 2 } else { 1 };
        assert!(Enemy::met_in(home, level).next().is_some(), "{home:?}");
    }
}
