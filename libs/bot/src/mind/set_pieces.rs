//! Set pieces: whether to try one, the author's walk through it, and how to get out if that fails.

use caldoria_core::BUILT_IN_ASSETS;
use caldoria_core::content::{Nature, Tile};
use caldoria_core::geometry::{Direction, Pos, Rect};
use caldoria_core::random::mix;
use caldoria_core::rules::{Command, FloorId, Game, Maps};
use caldoria_core::world::interior::Floor;

use super::route::{Ground, Route, STEP};
use super::upkeep::health_percent;

/// The percentage of their hit points that the hero wants before going in.
const FIT: u32 = 75;
const HAZARD: u32 = 20 * STEP;

#[derive(Default)]
pub struct Dare {
    tried: Vec<FloorId>,
    /// What is left of the walk, last step first.
    steps: Vec<Direction>,
}

impl Dare {
    /// The door of a set piece that is worth going to now.
    pub fn door(&self, game: &Game, maps: &Maps) -> Option<Pos> {
        let is_fit = health_percent(&game.hero) >= FIT;
        maps.floor.set_piece_door().filter(|_| is_fit && !self.has_tried(game))
    }

    /// Until a set piece has been tried, nothing in it is a goal of its own.
    pub fn forbids(&self, pos: Pos, game: &Game, maps: &Maps) -> bool {
        !self.has_tried(game) && maps.floor.set_piece().is_some_and(|room| room.rect.contains(pos))
    }

    fn has_tried(&self, game: &Game) -> bool {
        game.floor().is_none_or(|floor| self.tried.contains(&floor))
    }

    /// The next step of the walk, which ends once a foe is on the hero's trail. A hero who takes no
    /// heed of sleepers has no use for a way round them.
    pub fn walk_on(&mut self, game: &Game, maps: &Maps, heeds: bool) -> Option<Command> {
        let room = game.visit.and(maps.floor.set_piece_at(game.here()));
        let Some(room) = room.map(|room| room.rect) else {
            self.steps.clear();
            return None;
        };
        if self.door(game, maps) == Some(game.here()) {
            self.tried.extend(game.floor());
            if heeds || !game.actors.iter().any(|it| it.is_asleep() && room.contains(it.pos)) {
                self.steps.extend(maps.floor.set_piece_walk(&BUILT_IN_ASSETS)?);
                self.steps.reverse();
            }
        }
        let way = self.steps.pop()?;
        let next = game.here().step(way);
        let is_disturbed = game.actors.iter().any(|actor| {
            game.is_hunting(actor) && room.inset(-2, -2).contains(actor.pos)
                || actor.foe().is_some() && actor.pos == next
        });
        if is_disturbed || !can_afford(maps.floor.tile(next), game) {
            self.steps.clear();
            return None;
        }
        Some(Command::Walk(way))
    }
}

pub fn can_afford(tile: Tile, game: &Game) -> bool {
    tile.device().is_none_or(|device| {
        game.harm_of(device) < game.hero.hp && u32::from(device.toll()) <= game.hero.gold
    })
}

/// What a hero who ignores traps walks over: all but the floors that would keep them from arriving.
pub fn is_ignored(tile: Tile, game: &Game) -> bool {
    (tile.is(Nature::Trap) || tile == Tile::Boards) && can_afford(tile, game)
}

/// A step towards the door, for a hero left in a set piece with no safe way to it.
pub fn escape(game: &Game, maps: &Maps, heeds: bool) -> Option<Command> {
    let (floor, here) = (&maps.floor, game.here());
    game.visit.and(floor.set_piece()).filter(|room| room.rect.contains(here))?;
    let door = [floor.set_piece_door()?];
    if Route::plan(game, &WayOut { floor, game, heeds, is_bold: false }, &door).is_some() {
        return None;
    }
    let route = Route::plan(game, &WayOut { floor, game, heeds, is_bold: true }, &door);
    // The room is small, so blundering about soon finds the lever or the right slide.
    let ways = Direction::ALL.into_iter().filter(|&way| {
        let tile = floor.tile(here.step(way));
        (tile.info().walkable || tile == Tile::Boulder || tile == Tile::Lever)
            && can_afford(tile, game)
            && game.being_at(here.step(way)).is_none()
            && !(tile == Tile::Lever && floor.tile(here) == Tile::RaisedPortcullis)
    });
    let ways = Vec::from_iter(ways);
    let any = ways.get(mix(game.tally.steps) as usize % ways.len().max(1));
    route.and_then(|it| it.command()).or(any.map(|&way| Command::Walk(way))).or(Some(Command::Wait))
}

struct WayOut<'a> {
    floor: &'a Floor,
    game: &'a Game,
    heeds: bool,
    is_bold: bool,
}

impl Ground for WayOut<'_> {
    fn bounds(&self) -> Rect {
        self.floor.bounds()
    }

    fn toll(&self, pos: Pos) -> Option<u32> {
        match self.floor.tile(pos) {
            Tile::Ice => None,
            tile if !self.heeds && is_ignored(tile, self.game) => Some(STEP),
            tile if tile.is_hazard() => {
                (self.is_bold && can_afford(tile, self.game)).then_some(HAZARD)
            }
            tile => tile.info().walkable.then_some(STEP),
        }
    }
}
