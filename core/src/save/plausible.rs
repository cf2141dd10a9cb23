//! Refuses a game that the rules could not have reached, so that they need not guard against one.

use super::SaveError;
use crate::content::descent::FLOORS_PER_ACT;
use crate::content::vaults::SEALS;
use crate::content::warband::Bout;
use crate::content::{Condition, FORGE_LEVELS, Item, MOST_DOSES, RAIDERS, Relic, Usage, Wear};
use crate::geometry::Rect;
use crate::rules::{
    Being, Carry, Combatant, Company, Descent, FULL, Fate, Fight, FloorId, Foe, Game, HERO, Hero,
    MAX_GOLD, MAX_LEVEL, MOST_REPUTATION, NAME_LENGTH, Presence, RealmState, Stack, Who,
};

/// Far above any real bonus or number of hit points, and far below what could overflow a sum.
const LARGEST_STAT: u16 = 2_000;

pub fn ensure(condition: bool) -> Result<(), SaveError> {
    if condition { Ok(()) } else { Err(SaveError::Impossible) }
}

/// Checks a game against the bounds of its world, and the number of sites there.
pub fn check(game: &Game, world: Rect, sites: u16) -> Result<(), SaveError> {
    ensure(game.fate == Fate::Alive && world.contains(game.pos) && world.contains(game.haven))?;
    ensure([game.sight.0, game.sight.1].iter().all(|radius| (1..=12).contains(radius)))?;
    ensure(is_hero(&game.hero) && game.floor().is_none_or(|floor| floor.site.0 < sites))?;
    ensure(game.seals.iter().all(|&broken| broken <= SEALS))?;
    ensure(is_build(game))?;
    ensure(game.descent.as_ref().is_none_or(|descent| is_descent(descent, game)))?;
    ensure(!game.is_at_an_impasse())?;
    ensure(game.ending.is_none() || game.story.won)?;
    ensure(game.fight.is_none_or(|fight| is_fight(&fight, game)))?;
    ensure(game.piles.iter().all(|pile| world.contains(pile.pos) && is_stack(pile.stack)))?;
    ensure(game.actors.iter().all(|actor| {
        world.contains(actor.pos) && !matches!(actor.being, Being::Foe(foe) if !is_foe(foe))
    }))?;
    ensure(game.warband.won >> Bout::ALL.len() == 0 && !game.warband.has_won(Bout::Raid))?;
    let RealmState { reputation, invasions, .. } = &game.realm;
    ensure(reputation.iter().all(|points| (-MOST_REPUTATION..=MOST_REPUTATION).contains(points)))?;
    ensure(invasions.iter().all(|invasion| {
        world.contains(invasion.village) && (1..=RAIDERS.len()).contains(&invasion.raiders.into())
    }))?;
    ensure(game.side_quests.active.iter().chain(&game.side_quests.finished).all(|errand| {
        let site = errand.destination().unwrap_or(errand.giver);
        site.0.max(errand.giver.0) < sites
            && errand.done <= errand.needed
            && errand.timed().is_none_or(|it| it.kind.info().stages.len() == errand.needed.into())
            && errand.xp.max(errand.gold) <= MAX_GOLD
    }))
}

/// A finished run is never saved.
fn is_descent(descent: &Descent, game: &Game) -> bool {
    let (depth, act) = (descent.depth(), descent.act() as u8);
    let is_there = |floor: FloorId| {
        floor.site.0 == act.into() && floor.level + 1 == depth - act * FLOORS_PER_ACT
    };
    game.floor().is_some_and(|floor| floor.level < FLOORS_PER_ACT && is_there(floor))
        && (act..=depth / FLOORS_PER_ACT).contains(&descent.bosses_slain)
        && game.one_life
        && !game.difficulty.info().forgiving
        && !game.is_over()
}

fn is_stack(stack: Stack) -> bool {
    (1..=Stack::MOST).contains(&stack.count)
}

fn is_hero(hero: &Hero) -> bool {
    let usage = |item: Item| item.info().usage;
    (1..=NAME_LENGTH).contains(&hero.name.chars().count())
        && !hero.name.contains(|letter| matches!(letter, ..' ' | '\u{7F}'..'\u{A0}'))
        && (1..=MAX_LEVEL).contains(&hero.level)
        && (1..=LARGEST_STAT).contains(&hero.hp)
        && hero.sharpenings.max(hero.temperings) <= hero.level
        && hero.forged.iter().map(|&visits| usize::from(visits)).sum::<usize>()
            <= FORGE_LEVELS.len()
        && hero.xp.max(hero.gold) <= MAX_GOLD
        && hero.mp <= LARGEST_STAT
        && hero.energy.max(hero.hydration) <= FULL
        && hero.weapon.is_none_or(|item| matches!(usage(item), Usage::Weapon { .. }))
        && hero.armour.is_none_or(|item| matches!(usage(item), Usage::Armour { .. }))
        && hero.shield.is_none_or(|item| matches!(usage(item), Usage::Shield { .. }))
        && hero.weapon.map_or(hero.carry == Carry::Sheathed, |item| {
            !item.is_two_handed() || hero.shield.is_none()
        })
        && hero.inventory.slots.iter().flatten().copied().all(is_stack)
}

fn is_build(game: &Game) -> bool {
    let (build, hero) = (&game.build, &game.hero);
    build.talents.len() <= usize::from(hero.level / 2)
        && build.talents.iter().all(|talent| talent.info().path.is_open_to(hero.class))
        && game.perks().all(|perk| game.perks().filter(|&other| other == perk).count() == 1)
        && build.claimed[0] <= build.found
        && usize::from(build.next_relic) < Relic::ALL.len()
}

/// A talent makes Poison stack.
fn most_turns(condition: Condition) -> u8 {
    let stacks = condition.info().wear != Wear::Fades || condition == Condition::Poison;
    condition.info().turns * if stacks { MOST_DOSES } else { 1 }
}

fn is_foe(foe: Foe) -> bool {
    let has_place = match foe.company {
        Company::Band { band, place, gone } => {
            let member = band.members().get(usize::from(place));
            member.is_some_and(|member| member.0 == foe.kind) && gone >> place & 1 == 0
        }
        Company::Apart | Company::Lone => true,
    };
    has_place
        && (1..=MAX_LEVEL).contains(&foe.level)
        && (foe.is_elite() || foe.affixes[1].is_none())
}

fn is_fight(fight: &Fight, game: &Game) -> bool {
    let target = fight.combatants.get(usize::from(fight.target));
    target.is_some_and(|target| target.standing_foe().is_some())
        && fight.combatants.iter().enumerate().all(|(slot, combatant)| {
            (slot == HERO) == (combatant.who == Who::Hero) && is_combatant(combatant, game)
        })
}

fn is_combatant(combatant: &Combatant, game: &Game) -> bool {
    let Combatant { who, presence, actor, conditions, might, toughness, stage, .. } = *combatant;
    let being = |index: u8| game.actors.get(usize::from(index)).map(|actor| actor.being);
    let is_itself = match who {
        Who::Foe(foe) => {
            is_foe(foe)
                && (stage == 0 || foe.kind.stage(stage).is_some())
                && actor.is_none_or(|index| matches!(being(index), Some(Being::Foe(_))))
        }
        Who::Hero | Who::Nobody => presence == Presence::Standing && actor.is_none(),
    };
    is_itself
        && conditions.active().all(|(condition, turns)| turns <= most_turns(condition))
        && might.max(toughness) <= LARGEST_STAT
}
