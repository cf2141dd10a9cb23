//! The hero's turn in a fight: each move on each foe is played out, and the best is made.

use caldoria_core::content::modifier::Deed;
use caldoria_core::content::{Effect, Usage};
use caldoria_core::rules::{End, Fight, Game, Move};

use super::belongings::{relief, stacks};
use super::foresight::{Foresight, Outlook, spells, targets};

/// Past this many turns the search may be putting the end off, and habit takes over.
const LONGEST_SEARCH: u32 = 60;
/// A fight that has lasted this long is going nowhere, and is left if it can be.
const STALEMATE: u32 = 24;
/// A chance of dying.
const DESPERATE: f64 = 0.5;
/// What running gives up, in times the hero's full hit points.
const SPOILS: f64 = 1.0;

/// A move, and the place of the foe to aim it at.
pub type Blow = (u8, Move);

/// `target` is the only foe to be considered, if there is one.
pub fn choose(fight: &Fight, game: &Game, turn: u32, target: Option<u8>) -> Blow {
    let aims = targets(fight).filter(|aimed| target.is_none_or(|it| it == aimed.target));
    let ends_it = |aimed: &Fight| {
        let after = aimed.forecast(game).of(Move::Attack);
        after.end == Some(End::Won) && after.worst_hp >= game.hero.hp
    };
    if let Some(aimed) = aims.clone().find(ends_it) {
        return (aimed.target, Move::Attack);
    }
    let can_run = !is_cornered(fight, game);
    if turn > STALEMATE && can_run && fight.allows(Move::Run, game).is_ok() {
        return (fight.target, Move::Run);
    }
    let mut foresight = Foresight::new(fight, game);
    if turn > LONGEST_SEARCH {
        return (fight.target, foresight.habitual_move(fight));
    }

    let by_habit = aims.clone().map(|aimed| (aimed, foresight.outlook(&aimed, &[], f64::MIN)));
    let Some((focus, mut best)) = by_habit.reduce(better) else {
        return (fight.target, Move::Attack);
    };
    let habit = foresight.habitual_move(&focus);
    let mut blow = (focus.target, habit);
    let max_hp = f64::from(game.hero.stats().hp);
    let is_serious = best.worth < -max_hp / 3.0;
    let items = stacks(&game.hero).filter(|(_, stack)| {
        let relief = game.hero.benefit_of(relief(stack.item));
        is_serious
            && (matches!(stack.item.info().usage, Usage::InFight(_)) || relief.hp + relief.mp > 0)
    });
    let blows = || [Move::Attack, Move::Skill].into_iter().chain(spells(game));
    // A third guard in a row would only push the fight's end out of the search's sight.
    let guard = (fight.trail.deeds[1..] != [Some(Deed::Guard); 2]).then_some(Move::Guard);
    let others = blows().chain(guard).chain(items.map(|(slot, _)| Move::Use(slot)));
    let on_focus = others.filter(|&choice| choice != habit).map(|choice| (focus, choice));
    // Another foe is worth a turn if that spares the hero something at once.
    let unspared = focus.forecast(game).of(Move::Attack).hp;
    let asides = aims.filter(|aimed| aimed.target != focus.target).flat_map(|aimed| {
        let forecast = aimed.forecast(game);
        let spares =
            move |&it: &Move| aimed.allows(it, game).is_ok() && forecast.of(it).hp > unspared;
        blows().filter(spares).map(move |choice| (aimed, choice))
    });
    for (aimed, choice) in on_focus.chain(asides) {
        if aimed.allows(choice, game).is_err() || is_escape(choice, game) && !can_run {
            continue;
        }
        let mut outlook = foresight.outlook(&aimed, &[choice], best.worth);
        outlook.worth -= if is_escape(choice, game) { SPOILS * max_hp } else { 0.0 };
        if outlook.worth > best.worth {
            (blow, best) = ((aimed.target, choice), outlook);
        }
    }
    // With no way out and death likely, a draught and the move after it are weighed together.
    if best.doom > DESPERATE && fight.has_boss() {
        let draughts = stacks(&game.hero).filter(|(_, stack)| relief(stack.item).hp > 0);
        let draughts = draughts.map(|(slot, _)| Move::Use(slot));
        for first in draughts.clone().filter(|&it| focus.allows(it, game).is_ok()) {
            for second in draughts.clone().chain([Move::Guard]) {
                let outlook = foresight.outlook(&focus, &[first, second], best.worth);
                if outlook.worth > best.worth {
                    (blow, best) = ((focus.target, first), outlook);
                }
            }
        }
    }
    let should_run = best.doom > 0.0
        && can_run
        && fight.allows(Move::Run, game).is_ok()
        && foresight.flight(fight).worth - SPOILS * max_hp > best.worth;
    if should_run { (fight.target, Move::Run) } else { blow }
}

fn better(one: (Fight, Outlook), other: (Fight, Outlook)) -> (Fight, Outlook) {
    if other.1.worth > one.1.worth { other } else { one }
}

fn is_escape(choice: Move, game: &Game) -> bool {
    let Move::Use(slot) = choice else { return false };
    let usage = game.hero.inventory.slot(slot).map(|stack| stack.item.info().usage);
    usage == Some(Usage::InFight(Effect::Escape))
}

/// The hero has just run from these foes, and found no way round them.
fn is_cornered(fight: &Fight, game: &Game) -> bool {
    let mut actors =
        fight.combatants.iter().filter_map(|it| game.actors.get(usize::from(it.actor?)));
    actors.any(|actor| actor.dazed > 0)
}
