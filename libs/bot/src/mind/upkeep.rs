//! What is done on the spot between fights: eating, healing, dressing, gathering and crafting.

use caldoria_core::content::{Effect, Item, RECIPES, Recipe, Relief, SiteKind, Spell};
use caldoria_core::rules::{Actor, Being, Carry, Command, Game, Hero, Interaction, Maps, Stack};
use caldoria_core::world::World;

use super::belongings::{improvement, is_valued, promised, relief, reserve, stacks};

/// Energy or hydration at which the hero eats or drinks.
const PECKISH: u16 = 30;
/// The healing of a strong draught.
const STRONG: u16 = 50;
const LAST_RATIONS: u32 = 70;
/// Water and potions go into recipes only beyond this many.
const SPARES_KEPT: u16 = 3;

pub fn chore(game: &Game, world: &World) -> Option<Command> {
    let worn = wear(&game.hero).map(Command::Use).or_else(|| carry(game, world));
    let used = worn.or_else(|| cast(game)).or_else(|| consume(game, world).map(Command::Use));
    let found = used.or_else(|| gather(game, world)).or_else(|| craft(game));
    found.or_else(|| fish(game, world)).or_else(|| rest(game))
}

fn faces_boss(game: &Game) -> bool {
    game.actors.iter().any(|actor| {
        matches!(actor.being, Being::Foe(foe) if foe.kind.is_boss())
            && actor.pos.steps_to(game.here()) == 1
    })
}

/// A boss waits, so it is faced whole.
fn rest(game: &Game) -> Option<Command> {
    (faces_boss(game) && !game.hero.is_whole() && !is_short_of_rations(game))
        .then_some(Command::Wait)
}

/// Among foes, a hero who is hurt or out of magic waits before seeking the next fight.
pub fn recover(game: &Game, maps: &Maps) -> Option<Command> {
    let (hero, most) = (&game.hero, game.hero.stats());
    let is_drained = most.mp * 3 > most.hp && hero.mp * 5 < most.mp * 2;
    let is_due = (health_percent(hero) < 60 || is_drained)
        && game.visit.is_some()
        && game.descent.is_none()
        && game.actors.iter().any(|actor| actor.foe().is_some())
        && !is_short_of_rations(game)
        && hero.energy.min(hero.hydration) > 5;
    let is_quiet = || {
        let is_near = |actor: &Actor| actor.foe().is_some() && actor.pos.steps_to(game.here()) <= 3;
        !game.actors.iter().any(|actor| game.is_hunting(actor) || is_near(actor))
            && !game.is_in_infested_room(maps)
            && maps.floor.set_piece_at(game.here()).is_none()
    };
    (is_due && is_quiet()).then_some(Command::Wait)
}

pub fn health_percent(hero: &Hero) -> u32 {
    u32::from(hero.hp) * 100 / u32::from(hero.stats().hp)
}

/// Hurt, with nothing to heal with.
pub fn is_spent(hero: &Hero) -> bool {
    health_percent(hero) < 50 && reserve(hero, |relief| relief.hp) == 0
}

/// There is only enough food or water left to walk to more.
pub fn is_short_of_rations(game: &Game) -> bool {
    let hero = &game.hero;
    let energy = u32::from(hero.energy) + reserve(hero, |relief| relief.energy);
    let hydration = u32::from(hero.hydration) + reserve(hero, |relief| relief.hydration);
    game.difficulty.info().starves && energy.min(hydration) < LAST_RATIONS
}

pub fn is_hungry(hero: &Hero) -> bool {
    hero.energy <= PECKISH && reserve(hero, |relief| relief.energy) == 0
}

pub fn is_thirsty(hero: &Hero) -> bool {
    hero.hydration <= PECKISH && reserve(hero, |relief| relief.hydration) == 0
}

fn wear(hero: &Hero) -> Option<u8> {
    // What is taken off needs the slot of what is put on, or another.
    let free = hero.inventory.slots.iter().filter(|slot| slot.is_none()).count();
    let can_swap = |stack: Stack| {
        let drops_shield = stack.item.is_two_handed() && hero.shield.is_some();
        free >= usize::from(stack.count > 1) + usize::from(drops_shield)
    };
    let better =
        stacks(hero).find(|&(_, stack)| improvement(stack.item, hero) > 0 && can_swap(stack));
    better.map(|(slot, _)| slot)
}

/// Draws in caves and castles, where steps are few and foes many, and gives no village offence.
fn carry(game: &Game, world: &World) -> Option<Command> {
    let is_wrong = match (game.visit.is_some(), game.is_at(SiteKind::Village, world)) {
        (true, true) => game.offence(world).is_some(),
        (true, false) => !game.hero.is_drawn(),
        (false, true) => game.hero.is_drawn(),
        (false, false) => game.hero.carry != Carry::Sheathed,
    };
    (is_wrong && game.hero.weapon.is_some()).then_some(Command::Draw)
}

/// Heals or feeds by magic when that leaves enough for a fight.
fn cast(game: &Game) -> Option<Command> {
    let hero = &game.hero;
    let is_wanted = |spell: &Spell| {
        let is_needed = match spell.chief_effect() {
            Some(Effect::Heal(_)) => health_percent(hero) < 60,
            Some(Effect::Restore(_)) => hero.energy.min(hero.hydration) <= PECKISH,
            _ => false,
        };
        is_needed && game.can_cast(*spell).is_ok() && hero.mp * 3 >= hero.stats().mp * 2
    };
    hero.class.info().spells.iter().map(|row| row.0).find(is_wanted).map(Command::Cast)
}

fn consume(game: &Game, world: &World) -> Option<u8> {
    let hero = &game.hero;
    let cheapest = |kind: fn(Relief) -> u16, is_needed: bool| {
        let useful = stacks(hero).filter(|(_, stack)| is_needed && kind(relief(stack.item)) > 0);
        useful.min_by_key(|(_, stack)| (is_valued(stack.item, game), stack.item.info().price))
    };
    let cannot_rest = faces_boss(game) && is_short_of_rations(game);
    let has_inn = game.is_at(SiteKind::Village, world) && game.invasion_at(game.pos).is_none();
    let health = health_percent(hero);
    let has_plenty = hero.inventory.count(Item::Potion) > SPARES_KEPT;
    let is_hurt = health < if cannot_rest || has_plenty { 85 } else { 70 };
    let medicine = cheapest(|relief| relief.hp, !has_inn && is_hurt)
        // The strongest are kept for fights, where only so many can be drunk.
        .filter(|(_, stack)| relief(stack.item).hp < STRONG || health < 35);
    let is_drained = game.visit.is_some()
        && !has_inn
        && hero.mp * 2 < hero.stats().mp
        && hero.inventory.count(Item::Ether) > 1;
    let ether = cheapest(|relief| relief.mp, cannot_rest || is_drained)
        .filter(|(_, stack)| hero.mp + relief(stack.item).mp <= hero.stats().mp);
    let food = cheapest(|relief| relief.energy, hero.energy <= PECKISH);
    let drink = cheapest(|relief| relief.hydration, hero.hydration <= PECKISH);
    food.or(drink).or(medicine).or(ether).map(|(slot, _)| slot)
}

/// Picks up what lies here, and drops cheaper junk to make room for something valued.
fn gather(game: &Game, world: &World) -> Option<Command> {
    if let Interaction::PickUp(item) = game.interaction(world)
        && game.hero.inventory.has_room_for(item)
    {
        return Some(Command::Interact);
    }
    let worth = |stack: Stack| u32::from(stack.item.resale_price()) * u32::from(stack.count);
    let underfoot =
        game.piles.iter().filter(|pile| (pile.floor, pile.pos) == (game.floor(), game.here()));
    let prize = underfoot
        .filter(|pile| is_valued(pile.stack.item, game))
        .map(|pile| worth(pile.stack))
        .max()?;
    let junk = stacks(&game.hero)
        .filter(|&(_, stack)| !is_valued(stack.item, game) && worth(stack) < prize);
    junk.min_by_key(|&(_, stack)| worth(stack)).map(|(slot, _)| Command::Drop(slot))
}

fn craft(game: &Game) -> Option<Command> {
    let hero = &game.hero;
    let can_spare = |&(item, count): &(Item, u8)| {
        let kept = match item {
            Item::Water | Item::Potion => SPARES_KEPT,
            _ if is_valued(item, game) => return false,
            _ => 0,
        };
        hero.inventory.count(item) >= u16::from(count) + kept + promised(item, game)
    };
    let is_worth_making = |recipe: &Recipe| {
        recipe.needs.iter().all(can_spare)
            && is_valued(recipe.makes, game)
            && hero.inventory.has_room_for(recipe.makes)
    };
    let recipe =
        RECIPES.iter().position(|recipe| game.visit.is_none() && is_worth_making(recipe))?;
    Some(Command::Craft(recipe as u8))
}

fn fish(game: &Game, world: &World) -> Option<Command> {
    let hero = &game.hero;
    let is_worthwhile =
        is_hungry(hero) && !is_thirsty(hero) && hero.inventory.has_room_for(Item::Fish);
    (is_worthwhile && game.can_fish(world)).then_some(Command::Fish)
}
