//! Refuses a game that the rules could not have reached, so that they need not guard against one.

use super::SaveError;
use crate::content::{Item, Usage};
use crate::geometry::Rect;
use crate::rules::{FULL, Fight, Game, Hero, MAX_LEVEL, NAME_LENGTH, Stack};

/// Far above any real bonus or number of hit points, and far below what could overflow a sum.
const LARGEST_STAT: u16 = 2_000;

pub fn ensure(condition: bool) -> Result<(), SaveError> {
    if condition { Ok(()) } else { Err(SaveError::Impossible) }
}

pub fn check(game: &Game, world: Rect) -> Result<(), SaveError> {
    ensure(world.contains(game.pos) && world.contains(game.haven))?;
    ensure([game.sight.0, game.sight.1].iter().all(|radius| (1..=12).contains(radius)))?;
    ensure(is_hero(&game.hero) && game.fight.as_ref().is_none_or(is_fight))
}

fn is_hero(hero: &Hero) -> bool {
    let usage = |item: Item| item.info().usage;
    (1..=NAME_LENGTH).contains(&hero.name.chars().count())
        && (1..=MAX_LEVEL).contains(&hero.level)
        && (1..=LARGEST_STAT).contains(&hero.hp)
        && hero.mp <= LARGEST_STAT
        && hero.energy.max(hero.hydration) <= FULL
        && hero.weapon.is_none_or(|item| matches!(usage(item), Usage::Weapon { .. }))
        && hero.armour.is_none_or(|item| matches!(usage(item), Usage::Armour { .. }))
        && hero.pack.slots.iter().flatten().all(|stack| (1..=Stack::MOST).contains(&stack.count))
}

fn is_fight(fight: &Fight) -> bool {
    (1..=MAX_LEVEL).contains(&fight.foe.level) && fight.might.max(fight.ward) <= LARGEST_STAT
}
