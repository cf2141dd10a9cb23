//! Finds the way, for travel and exploring. It changes nothing, and gives commands to play.

mod field;

use field::Field;

use super::{Being, Command, Game, Maps};
use crate::content::{Terrain, Tile};
use crate::geometry::{Compass, Direction, Pos};
use crate::world::World;
use crate::world::interior::{Floor, Sight};

/// On the overworld, creatures farther off than this will have moved by the time it matters.
const NEAR: u32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Destination {
    /// To stand on it, or to bump what is there.
    Tile(Pos),
    /// Indoors, the nearest thing not yet seen, taken or opened.
    Unexplored,
}

/// The next commands of a journey. A long one is planned again when they run out.
pub type Route = heapless::Deque<Command, 64>;

/// The shortest way. Ships are taken only where there is no way by land.
pub fn plan_route(game: &Game, maps: &mut Maps, destination: Destination) -> Option<Route> {
    let Maps { world, floor, sight, marks, scratch, .. } = maps;
    let has_key = game.floor().is_some_and(|floor| marks.of(floor).keys_held > 0);
    let bounds = if game.visit.is_some() { floor.bounds() } else { world.bounds() };
    let finder = Finder { game, world, floor, sight, has_key, destination };
    let by_sea = game.visit.is_none().then_some(true);
    [false].into_iter().chain(by_sea).find_map(|by_sea| {
        let field = &mut Field::new(scratch, bounds);
        let (end, distance) = finder.search(field, by_sea)?;
        finder.retrace(field, end, distance)
    })
}

struct Finder<'a> {
    game: &'a Game,
    world: &'a World,
    floor: &'a Floor,
    sight: &'a Sight,
    has_key: bool,
    destination: Destination,
}

impl Finder<'_> {
    /// Spreads from the hero to the destination. Gives where that is, and how far.
    fn search(&self, field: &mut Field, by_sea: bool) -> Option<(Pos, u32)> {
        field.reach(self.game.here(), 0);
        let mut distance = 0;
        while field.waiting() > 0 {
            distance += 1;
            for _ in 0..field.waiting() {
                let from = field.take();
                for to in from.neighbours() {
                    if !field.is_new(to) {
                        continue;
                    } else if self.is_destination(to) {
                        return Some((to, distance));
                    } else if self.is_passable(to) {
                        field.reach(to, distance);
                    }
                }
                if by_sea && let Some(end) = self.set_sail(field, from, distance) {
                    return Some((end, distance));
                }
            }
        }
        None
    }

    /// Reaches the harbours that ships sail to from here, or gives the one that is the destination.
    fn set_sail(&self, field: &mut Field, from: Pos, distance: u32) -> Option<Pos> {
        let is_site = self.world.terrain(from) == Terrain::Site;
        let harbour = is_site.then(|| self.world.site_at(from))??;
        for id in self.world.routes(harbour).into_iter().flatten() {
            let to = self.world.site(id)?.pos;
            if field.is_new(to) {
                field.note_voyage(harbour, id);
                field.reach(to, distance);
                if self.is_destination(to) {
                    return Some(to);
                }
            }
        }
        None
    }

    /// Follows the search back from its end, and keeps the commands nearest the hero.
    fn retrace(&self, field: &Field, mut pos: Pos, distance: u32) -> Option<Route> {
        let mut route = Route::new();
        for distance in (0..distance).rev() {
            let site = self.world.site_at(pos).filter(|_| self.game.visit.is_none());
            let (from, command) = match site.and_then(|site| field.sailed_from(site)) {
                Some(harbour) => {
                    let from = self.world.site(harbour)?.pos;
                    (from, Command::Sail(from.bearing_to(pos).unwrap_or(Compass::North)))
                }
                None => {
                    // Of equal ways, the one nearest a straight line.
                    let ways = Direction::ALL.map(|way| (pos.step(way.opposite()), way));
                    let ways = ways.into_iter().filter(|&(from, _)| field.is_at(from, distance));
                    let (from, way) =
                        ways.min_by_key(|(from, _)| from.distance_squared(self.game.here()))?;
                    (from, Command::Walk(way))
                }
            };
            if route.is_full() {
                route.pop_back();
            }
            route.push_front(command).ok();
            pos = from;
        }
        (pos == self.game.here()).then_some(route)
    }

    fn being_at(&self, pos: Pos) -> Option<Being> {
        self.game.actor_at(pos).map(|index| self.game.actors[index].being)
    }

    fn is_destination(&self, pos: Pos) -> bool {
        let Destination::Tile(target) = self.destination else {
            let borders_unknown = || pos.neighbours().iter().any(|&next| !self.sight.is_seen(next));
            return self.sight.is_seen(pos)
                && match self.being_at(pos) {
                    Some(Being::Key | Being::Shard | Being::Chest { open: false, .. }) => true,
                    _ => borders_unknown() && self.is_passable(pos),
                };
        };
        pos == target
    }

    /// On the overworld the hero asks the way, so unseen land is no obstacle. Indoors it is.
    fn is_passable(&self, pos: Pos) -> bool {
        let is_open = match self.game.visit {
            None => match self.world.terrain(pos) {
                Terrain::Ocean => false,
                Terrain::Site => {
                    let site = self.world.site_at(pos).and_then(|id| self.world.site(id));
                    site.is_some_and(|site| !site.kind.is_cave())
                }
                _ if pos.steps_to(self.game.pos) > NEAR => return true,
                _ => true,
            },
            Some(_) => match self.floor.tile(pos) {
                _ if !self.sight.is_seen(pos) => false,
                Tile::Exit | Tile::StairsUp | Tile::StairsDown => false,
                Tile::LockedDoor => self.has_key,
                tile => tile.info().walkable,
            },
        };
        is_open
            && self.being_at(pos).is_none_or(|being| match being {
                Being::Foe(foe) => !self.game.is_threatened_by(foe),
                Being::Animal(_) => true,
                _ => !being.blocks(),
            })
    }
}
