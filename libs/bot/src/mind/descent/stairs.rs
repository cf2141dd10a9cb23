//! Which of a floor's labelled stairs to take.

use caldoria_core::content::descent::{FLOORS_PER_ACT, Way};
use caldoria_core::rules::Game;

use super::range;
use crate::mind::upkeep::health_percent;

pub fn choose(game: &Game) -> u8 {
    let stairs = (0..).zip(game.stairs());
    stairs.max_by_key(|&(_, way)| worth(way, game)).map_or(0, |(index, _)| index)
}

/// Roughly in gold.
fn worth(way: Way, game: &Game) -> u32 {
    let (hero, depth) = (&game.hero, u32::from(game.progress()) + 1);
    let is_before_boss = depth % u32::from(FLOORS_PER_ACT) == 0;
    let (wounds, hunger) =
        (100 - health_percent(hero).min(100), 200_u32.saturating_sub(range(game)));
    match way {
        Way::Shop => hero.gold.min(400) * if is_before_boss { 3 } else { 2 } / 4 + hunger / 4,
        Way::Shrine => 30 + wounds + hunger / 8 + if game.next_lesson().is_some() { 40 } else { 0 },
        Way::Vault => 120,
        Way::Elite if depth < 3 || is_before_boss => 20,
        Way::Elite => {
            (if game.build.relics.is_full() { 70_u32 } else { 100 }).saturating_sub(wounds)
        }
        _ => 60,
    }
}
