//! The tiles within a few steps indoors: which can be reached, and which is best to fight on.

use caldoria_core::content::{Ground, Tile};
use caldoria_core::geometry::{Direction, Pos, Rect};
use caldoria_core::rules::{Game, Maps};

/// The hero goes this far for a better place.
const FARTHEST: u8 = 9;
/// What places are worth, in steps.
const DOORWAY: i32 = 40;
const QUIET: i32 = 3;
/// A fight is likely to wake a sleeper who is this near.
const DIN: u32 = 6;

/// A tile, and the way there.
#[derive(Clone, Copy)]
pub struct Spot {
    pub pos: Pos,
    pub steps: u8,
    pub first_step: Option<Direction>,
}

/// Where the hero can get to, nearest first. A way may end where `may_pass` fails, but not go on.
pub fn spots(game: &Game, maps: &Maps, mut may_pass: impl FnMut(Spot) -> bool) -> Vec<Spot> {
    let mut spots = vec![Spot { pos: game.here(), steps: 0, first_step: None }];
    let mut done = 0;
    while let Some(&from) = spots.get(done) {
        done += 1;
        if from.steps == FARTHEST || from.steps > 0 && !may_pass(from) {
            continue;
        }
        for way in Direction::ALL {
            let (pos, steps) = (from.pos.step(way), from.steps + 1);
            let tile = maps.floor.tile(pos).info();
            let is_plain = tile.walkable && tile.action.is_none();
            if is_plain && spots.iter().all(|it| it.pos != pos) && game.actor_at(pos).is_none() {
                spots.push(Spot { pos, steps, first_step: from.first_step.or(Some(way)) });
            }
        }
    }
    spots
}

/// What it is worth to fight there, less the walk. `is_crowd` is for several foes.
pub fn worth(spot: Spot, is_crowd: bool, game: &Game, maps: &Maps) -> i32 {
    let ground = match game.ground_at(spot.pos, maps) {
        Some(Ground::Rubble) => 12,
        Some(Ground::Dark) => 6,
        Some(Ground::DryGrass) => -2,
        Some(Ground::Water) => -12,
        None if maps.floor.tile(spot.pos) == Tile::Infested => -2,
        None => 0,
    };
    let doorway = if is_crowd && game.is_narrow(spot.pos, maps) { DOORWAY } else { 0 };
    let sleepers =
        game.actors.iter().filter(|it| it.is_asleep() && it.pos.steps_to(spot.pos) <= DIN);
    ground + doorway - QUIET * sleepers.count() as i32 - i32::from(spot.steps)
}

pub fn is_heard(pos: Pos, game: &Game, maps: &Maps) -> bool {
    game.actors.iter().any(|actor| actor.is_asleep() && game.would_hear(actor.pos, pos, maps))
}

/// The tiles on which some sleeper would hear the hero.
pub fn within_earshot(game: &Game, maps: &Maps) -> Vec<Pos> {
    let round = |sleeper: Pos| {
        let near = Rect::new(sleeper.x, sleeper.y, 1, 1).inset(-3, -3).positions();
        near.filter(move |&pos| game.would_hear(sleeper, pos, maps))
    };
    game.actors
        .iter()
        .filter(|actor| actor.is_asleep())
        .flat_map(|actor| round(actor.pos))
        .collect()
}
