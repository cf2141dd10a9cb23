//! Finds the way, for travel and exploring. It changes nothing, and gives commands to play.

mod field;

use core::cell::Cell;

use field::Field;

use crate::content::{SiteKind, Terrain, Tile};
use crate::geometry::{Direction, Pos, Rect};
use crate::rules::{Awareness, Being, Command, Game, Maps};
use crate::world::interior::{Floor, Sight};
use crate::world::{Scratch, SiteId, World};

/// On the overworld, creatures farther off than this will have moved by the time it matters.
const NEAR: u32 = 3;
/// A way is planned round this many.
const MOST_SLEEPERS: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Destination {
    /// To stand on it, or to bump what is there.
    Tile(Pos),
    /// Indoors, the nearest thing not yet seen, taken or opened.
    Unexplored,
}

/// The next commands of a journey. A long one is planned again when they run out.
pub type Route = heapless::Deque<Command, 64>;

/// The shortest way, and one that no sleeper hears if there is such. Ships are taken only where
/// there is no way by land.
pub fn plan_route(game: &Game, maps: &mut Maps, destination: Destination) -> Option<Route> {
    let sleepers = sleepers(game, maps);
    let mut past = |sleepers| plan(game, maps, destination, Daring::None, sleepers);
    let quiet = if sleepers.is_empty() { None } else { past(&sleepers) };
    quiet.or_else(|| past(&[])).map(|(route, _)| route)
}

/// Whether a sleeper is on this tile, and a journey would reach it before it wakes.
pub fn can_creep_up(game: &Game, maps: &mut Maps, pos: Pos) -> bool {
    let actor = game.actor_at(pos).map(|index| &game.actors[index]);
    let Some(sleeper) = actor.filter(|actor| actor.is_asleep()) else { return false };
    let sleepers = sleepers(game, maps);
    let quiet = plan(game, maps, Destination::Tile(pos), Daring::None, &sleepers);
    // One that stirs wakes at the next step that it hears.
    quiet.is_some_and(|(route, _)| route.len() != 2 || sleeper.awareness != Awareness::Stirring)
}

fn sleepers(game: &Game, maps: &Maps) -> heapless::Vec<Pos, MOST_SLEEPERS> {
    game.known_sleepers(maps).map(|actor| actor.pos).take(MOST_SLEEPERS).collect()
}

/// Where there is no route: the first enemy, lock or ruler's chest on the way that there would be.
pub fn find_obstacle(game: &Game, maps: &mut Maps, destination: Destination) -> Option<Pos> {
    let mut obstacle = |daring| plan(game, maps, destination, daring, &[])?.1;
    obstacle(Daring::Choices).or_else(|| game.visit.and_then(|_| obstacle(Daring::AnyLock)))
}

fn plan(
    game: &Game,
    maps: &mut Maps,
    destination: Destination,
    daring: Daring,
    sleepers: &[Pos],
) -> Option<(Route, Option<Pos>)> {
    let Maps { world, floor, sight, visited, scratch, .. } = maps;
    let has_key = game.floor().is_some_and(|floor| visited.of(floor).keys_held > 0);
    let is_guest = destination == Destination::Unexplored && game.is_a_ruler_s_guest(world);
    let bounds = if game.visit.is_some() { floor.bounds() } else { world.bounds() };
    let piece = floor.set_piece().filter(|_| destination == Destination::Unexplored);
    let set_piece = piece.map(|room| room.rect).unwrap_or_default();
    let obstacle = Cell::new(None);
    let finder = Finder {
        game,
        world,
        floor,
        sight,
        has_key,
        is_guest,
        set_piece,
        destination,
        daring,
        sleepers,
        obstacle,
    };
    let route = finder
        .walk(scratch, bounds, &|pos| finder.is_destination(pos))
        .or_else(|| finder.go_by_sea(scratch))?;
    Some((route, finder.obstacle.get()))
}

/// What a way may lead through.
#[derive(Clone, Copy, PartialEq)]
enum Daring {
    None,
    /// What the player could choose to: hard fights, traps, and a ruler's locks and chests.
    Choices,
    /// Also locks whose key is yet to be found.
    AnyLock,
}

type IsEnd<'a> = &'a dyn Fn(Pos) -> bool;

struct Finder<'a> {
    game: &'a Game,
    world: &'a World,
    floor: &'a Floor,
    sight: &'a Sight,
    has_key: bool,
    /// Exploring a ruler's halls, where nothing is opened unasked.
    is_guest: bool,
    /// Exploring goes as far as its door, and no farther.
    set_piece: Rect,
    destination: Destination,
    daring: Daring,
    /// Those whom the way must not disturb.
    sleepers: &'a [Pos],
    /// On the way found, the nearest tile that takes daring.
    obstacle: Cell<Option<Pos>>,
}

impl Finder<'_> {
    /// Spreads from `start` to the nearest end. Gives where that is, and how far.
    fn search(&self, field: &mut Field, start: Pos, is_end: IsEnd) -> Option<(Pos, u32)> {
        field.reach(start, 0);
        let mut distance = 0;
        while field.waiting() > 0 {
            distance += 1;
            for _ in 0..field.waiting() {
                for to in field.take().neighbours() {
                    if !field.is_new(to) {
                        continue;
                    } else if is_end(to) {
                        return Some((to, distance));
                    } else if self.is_passable(to, self.daring) {
                        field.reach(to, distance);
                    }
                }
            }
        }
        None
    }

    /// Follows a search back from its end, and keeps the steps nearest the hero.
    fn walk(&self, scratch: &mut Scratch, bounds: Rect, is_end: IsEnd) -> Option<Route> {
        let (field, here) = (&mut Field::new(scratch, bounds), self.game.here());
        let (mut pos, distance) = self.search(field, here, is_end)?;
        let mut route = Route::new();
        for distance in (0..distance).rev() {
            if self.daring != Daring::None && !self.is_passable(pos, Daring::None) {
                self.obstacle.set(Some(pos));
            }
            // Of equal ways, the one nearest a straight line.
            let ways = Direction::ALL.map(|way| (pos.step(way.opposite()), way));
            let ways = ways.into_iter().filter(|&(from, _)| field.is_at(from, distance));
            let (from, way) = ways.min_by_key(|(from, _)| from.distance_squared(here))?;
            if route.is_full() {
                route.pop_back();
            }
            route.push_front(Command::Walk(way)).ok();
            pos = from;
        }
        (pos == here).then_some(route)
    }

    /// Walks to a harbour, or sails from one to the harbour nearest the destination. One search of
    /// every shore at once would outgrow its queue in the largest worlds.
    fn go_by_sea(&self, scratch: &mut Scratch) -> Option<Route> {
        let (Destination::Tile(target), None) = (self.destination, self.game.visit) else {
            return None;
        };
        let (bounds, is_harbour) = (self.world.bounds(), |pos| self.harbour_at(pos).is_some());
        let landing = match is_harbour(target) {
            true => target,
            false => self.search(&mut Field::new(scratch, bounds), target, &is_harbour)?.0,
        };
        let (mut pos, mut route) = (self.game.pos, Route::new());
        if !is_harbour(pos) {
            return self.walk(scratch, bounds, &is_harbour);
        }
        // The ship that heads towards a harbour always lands nearer to it.
        while let Some(bearing) = pos.bearing_to(landing).filter(|_| !route.is_full()) {
            pos = self.world.site(self.world.routes(self.harbour_at(pos)?)[bearing as usize]?)?.pos;
            route.push_back(Command::Sail(bearing)).ok();
        }
        (!route.is_empty()).then_some(route)
    }

    fn harbour_at(&self, pos: Pos) -> Option<SiteId> {
        let id = (self.world.terrain(pos) == Terrain::Site).then(|| self.world.site_at(pos))??;
        (self.world.site(id)?.kind == SiteKind::Harbour).then_some(id)
    }

    fn is_destination(&self, pos: Pos) -> bool {
        let Destination::Tile(target) = self.destination else {
            let borders_unknown = || pos.neighbours().iter().any(|&next| !self.sight.is_seen(next));
            if self.set_piece.inset(-1, -1).contains(pos) {
                return self.is_door_of_unknown_room(pos);
            }
            return self.sight.is_seen(pos)
                && !self.floor.tile(pos).is_hazard()
                && match self.game.being_at(pos) {
                    Some(Being::Key | Being::Shard) => true,
                    Some(Being::Chest { open: false, .. }) => {
                        !self.is_guest || self.daring != Daring::None
                    }
                    _ => borders_unknown() && self.is_passable(pos, self.daring),
                };
        };
        pos == target
    }

    /// All of a set piece is shown at its door, and until then its corners are not.
    fn is_door_of_unknown_room(&self, pos: Pos) -> bool {
        let walls = self.set_piece.inset(-1, -1);
        let corners = [walls.corner(), Pos::new(walls.right(), walls.bottom())];
        !self.set_piece.contains(pos)
            && !corners.iter().all(|&corner| self.sight.is_seen(corner))
            && self.is_passable(pos, self.daring)
    }

    /// The last step up to a sleeper only makes it stir.
    fn is_quiet(&self, pos: Pos) -> bool {
        self.sleepers.iter().all(|&sleeper| {
            self.destination == Destination::Tile(sleeper) && pos.steps_to(sleeper) == 1
                || !self.game.is_within_earshot(sleeper, pos, self.floor.tile(pos).info().ground)
        })
    }

    /// On the overworld the hero asks the way, so unseen land is no obstacle. Indoors it is.
    fn is_passable(&self, pos: Pos, daring: Daring) -> bool {
        let is_open = match self.game.visit {
            None => match self.world.terrain(pos) {
                Terrain::Ocean => false,
                Terrain::Site => self.world.site_on(pos).is_some_and(|site| !site.kind.is_cave()),
                _ if pos.steps_to(self.game.pos) > NEAR => return true,
                _ => true,
            },
            Some(_) => match self.floor.tile(pos) {
                _ if !self.sight.is_seen(pos) => false,
                Tile::Exit | Tile::StairsUp | Tile::StairsDown => false,
                Tile::LockedDoor => match daring {
                    Daring::None => self.has_key && !self.is_guest,
                    Daring::Choices => self.has_key,
                    Daring::AnyLock => true,
                },
                tile if tile.is_hazard() => daring != Daring::None,
                tile => tile.info().walkable,
            },
        };
        is_open
            && self.is_quiet(pos)
            && self.game.being_at(pos).is_none_or(|being| match being {
                Being::Foe(foe) => daring != Daring::None || !self.game.is_threatened_by(foe),
                Being::Animal(_) => true,
                _ => !being.blocks(),
            })
    }
}
