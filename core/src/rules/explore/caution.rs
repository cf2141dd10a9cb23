//! What a journey watches for, and the steps that it leaves to the player.

use crate::geometry::Pos;
use crate::rules::{Actor, Awareness, Game, Maps};

/// A journey goes no nearer than this to a hunter, so that there is still time to give ground.
const BERTH: u32 = 3;

/// The dangerous foes in sight that are awake.
pub(super) fn threats<'a>(game: &'a Game, maps: &'a Maps) -> impl Iterator<Item = &'a Actor> {
    let in_sight = game.actors.iter().filter(|it| !it.is_asleep() && game.sees(it.pos, maps));
    in_sight.filter(|actor| is_threat(actor, game))
}

fn is_threat(actor: &Actor, game: &Game) -> bool {
    actor.foe().is_some_and(|foe| game.is_threatened_by(foe))
}

/// A step onto this tile would begin a hard fight, rob a ruler or spring a trap.
pub(super) fn is_a_choice(pos: Pos, game: &Game, maps: &Maps) -> bool {
    match game.actor_at(pos).map(|index| &game.actors[index]) {
        Some(actor) if actor.foe().is_some() => is_threat(actor, game),
        None if game.visit.is_some() => maps.floor.tile(pos).is_hazard(),
        _ => game.theft_price(pos, &maps.world).is_some(),
    }
}

/// Where the foe is that a step onto this tile would disturb, walk into, or give a shot.
pub(super) fn provoked_by(step: Pos, game: &Game, maps: &Maps) -> Option<Pos> {
    // What is only bumped takes no step.
    let is_stepped_on = game.being_at(step).is_none_or(|being| !being.blocks());
    let is_provoked = |actor: &&Actor| {
        let steps = actor.pos.steps_to(step);
        let is_nearer = steps < actor.pos.steps_to(game.here());
        match actor.awareness {
            _ if !game.sees(actor.pos, maps) => false,
            Awareness::Asleep | Awareness::Stirring => game.would_hear(actor.pos, step, maps),
            Awareness::Aiming => is_nearer,
            _ => game.visit.is_some() && is_nearer && steps < BERTH && game.is_hunting(actor),
        }
    };
    let mut provoked = game.actors.iter().filter(|_| is_stepped_on).filter(is_provoked);
    provoked.find(|actor| is_threat(actor, game)).map(|actor| actor.pos)
}
