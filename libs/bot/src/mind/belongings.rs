//! What the things in the pack are worth to the hero.

use caldoria_core::content::{Class, Item, NO_RELIEF, Relief, Usage};
use caldoria_core::rules::{Game, Hero, INVENTORY_SLOTS, Stack, Task};

/// Always worth a slot.
const STAPLES: [Item; 5] =
    [Item::Bread, Item::Water, Item::Potion, Item::GreatPotion, Item::Elixir];
/// Worth a slot while one is left free, the best first.
const EXTRAS: [Item; 4] = [Item::Ether, Item::StoneDraught, Item::MightDraught, Item::FireBomb];

pub fn stacks(hero: &Hero) -> impl Iterator<Item = (u8, Stack)> + Clone {
    (0..INVENTORY_SLOTS).filter_map(|slot| Some((slot, hero.inventory.slot(slot)?)))
}

pub fn relief(item: Item) -> Relief {
    if let Usage::Restore(relief) = item.info().usage { relief } else { NO_RELIEF }
}

/// How much of one kind of relief the whole pack holds.
pub fn reserve(hero: &Hero, kind: fn(Relief) -> u16) -> u32 {
    stacks(hero)
        .map(|(_, stack)| u32::from(kind(relief(stack.item))) * u32::from(stack.count))
        .sum()
}

/// What an arm's family and brand are worth, in points of attack.
fn knacks(item: Item) -> u16 {
    item.arm().map_or(0, |arm| if arm.brand.is_some() { 3 } else { 1 })
}

/// How much better a piece of gear is than the one worn in its place.
pub fn improvement(item: Item, hero: &Hero) -> u16 {
    let magic_weight = if hero.class == Class::Mage { 2 } else { 0 };
    let merit = |item: Item| match item.info().usage {
        Usage::Weapon { attack, magic } => 3 * (attack + knacks(item)) + magic_weight * magic,
        Usage::Shield { block } => block / 2 + 3 * knacks(item).saturating_sub(1),
        Usage::Armour { defence, magic, .. } => 6 * defence + magic_weight * magic,
        _ => 0,
    };
    let worn = match item.info().usage {
        Usage::Weapon { .. } => [hero.weapon, hero.shield.filter(|_| item.is_two_handed())],
        Usage::Shield { .. } if hero.weapon.is_some_and(Item::is_two_handed) => return 0,
        Usage::Shield { .. } => [hero.shield, None],
        _ => [hero.armour, None],
    };
    merit(item).saturating_sub(worn.into_iter().flatten().map(merit).sum())
}

/// How many of an item the errands ask for.
pub fn promised(item: Item, game: &Game) -> u16 {
    let side_quests =
        game.side_quests.active.iter().filter(|quest| quest.task == Task::Fetch(item));
    side_quests.map(|quest| u16::from(quest.needed)).sum()
}

pub fn is_valued(item: Item, game: &Game) -> bool {
    STAPLES.contains(&item)
        || EXTRAS.contains(&item)
        || improvement(item, &game.hero) > 0
        || promised(item, game) > 0
}

/// A slot to sell: junk, or else what is least missed from a pack with no room for new things.
pub fn surplus(game: &Game) -> Option<u8> {
    let mut held = stacks(&game.hero);
    let junk = held.clone().find(|(_, stack)| !is_valued(stack.item, game));
    let is_full = held.clone().count() == usize::from(INVENTORY_SLOTS);
    let rank = |item: Item| EXTRAS.iter().position(|&extra| extra == item).unwrap_or(EXTRAS.len());
    let least_missed = held
        .by_ref()
        .filter(|(_, stack)| is_full && !STAPLES.contains(&stack.item))
        .max_by_key(|(_, stack)| rank(stack.item));
    junk.or(least_missed).map(|(slot, _)| slot)
}

/// Buying one would not make anything surplus, which could go on for ever.
pub fn has_place_for(item: Item, hero: &Hero) -> bool {
    let free = usize::from(INVENTORY_SLOTS) - stacks(hero).count();
    hero.inventory.count(item) > 0 || free > usize::from(EXTRAS.contains(&item))
}
