//! How a journey picks its next steps.

use crate::content::{Terrain, Tile};
use crate::geometry::{Direction, Pos};
use crate::rules::{Command, Destination, Game, Maps, Route, plan_route};
use crate::screens::Context;

/// The first step towards the nearest thing not yet seen, taken or opened.
pub fn explore_on(cx: &mut Context) -> Option<Command> {
    plan_route(cx.game, cx.maps, Destination::Unexplored)?.pop_front()
}

/// Plans as if the whole floor had been seen. The hero still sees only what they pass.
pub fn ask_the_way(target: Pos, cx: &mut Context) -> Option<Route> {
    let own_sight = core::mem::take(&mut cx.maps.sight);
    cx.maps.sight.reveal_all();
    let route = plan_route(cx.game, cx.maps, Destination::Tile(target));
    cx.maps.sight = own_sight;
    route
}

/// A run ends before anything worth a look: an obstacle, a site, a thing, a door or a fork.
pub fn may_run_on(way: Direction, game: &Game, maps: &Maps) -> bool {
    let (here, (dx, dy)) = (game.here(), way.delta());
    let ahead = here.step(way);
    let is_plain = match game.visit {
        None => {
            let is_site = |pos: Pos| maps.world.terrain(pos) == Terrain::Site;
            maps.world.terrain(ahead) != Terrain::Ocean
                && !here.neighbours().into_iter().any(is_site)
        }
        Some(_) => {
            let is_clear = |pos: Pos| !maps.floor.tile(pos).info().opaque;
            let mut sides = [here.offset(dy, dx), here.offset(-dy, -dx)].into_iter();
            let has_opened = sides.any(|side| is_clear(side) && !is_clear(side.offset(-dx, -dy)));
            let tile = maps.floor.tile(ahead);
            let leads_on = matches!(tile, Tile::Exit | Tile::StairsUp | Tile::StairsDown);
            tile.info().walkable && !leads_on && !has_opened
        }
    };
    is_plain && game.actor_at(ahead).is_none() && game.items_underfoot().next().is_none()
}
