//! A cave's infested rooms. Each hides one band, and is quiet once that is slain.

use crate::content::balance::INFESTED_ROOMS;
use crate::content::{Home, RoomKind, Tile};
use crate::geometry::{Pos, Rect};
use crate::random::{Purpose, Rng};
use crate::rules::bits::contains;
use crate::rules::turn::Turn;
use crate::rules::{Actor, Alarm, Being, Event, FloorChanges, Game, Maps, Paths};
use crate::world::interior::{Floor, SpawnKind};

/// Among a floor's enemies, the band of a room comes this far after the room's index.
const FIRST_NEST: u8 = 24;
/// A band comes out this many steps from the hero, who so has time to choose their ground.
const EMERGING_RANGE: u8 = 3;

/// Says whether any tile was changed.
fn repave(floor: &mut Floor, area: Rect, from: &[Tile], to: Tile) -> bool {
    let mut is_changed = false;
    for pos in area.positions() {
        if from.contains(&floor.tile(pos)) {
            floor.set_tile(pos, to);
            is_changed = true;
        }
    }
    is_changed
}

fn room_index(floor: &Floor, pos: Pos) -> Option<usize> {
    floor.rooms().iter().position(|room| room.kind == RoomKind::Cavern && room.rect.contains(pos))
}

/// The first chambers with a chest are infested, so that each risk has its reward.
pub(super) fn infest(floor: &mut Floor, changes: &FloorChanges, is_deep: bool) {
    let chests = floor.spawns().iter().filter(|it| matches!(it.kind, SpawnKind::Chest { .. }));
    let most = INFESTED_ROOMS[usize::from(is_deep)];
    let rooms = chests.filter_map(|chest| room_index(floor, chest.pos)).take(most);
    let rooms = rooms.fold(0u32, |set, index| set | 1 << index);
    for index in (0..floor.rooms().len()).filter(|index| rooms >> index & 1 == 1) {
        if !contains(&changes.slain, FIRST_NEST + index as u8) {
            repave(
                floor,
                floor.rooms()[index].rect,
                &[Tile::Floor, Tile::Mushrooms],
                Tile::Infested,
            );
        }
    }
}

impl Game {
    /// The ordinal of the band that hides under a tile, unless it has come out.
    pub(in crate::rules) fn nest_at(&self, pos: Pos, floor: &Floor) -> Option<u8> {
        self.visit.filter(|_| floor.tile(pos) == Tile::Infested)?;
        let ordinal = FIRST_NEST + room_index(floor, pos)? as u8;
        let is_out =
            |actor: &Actor| actor.ordinal == ordinal && matches!(actor.being, Being::Foe(_));
        (!self.actors.iter().any(is_out)).then_some(ordinal)
    }

    pub fn is_in_infested_room(&self, maps: &Maps) -> bool {
        self.nest_at(self.here(), &maps.floor).is_some()
    }
}

impl Turn<'_> {
    /// The band of the hero's room comes out, a few steps off if there is room. It is on the map
    /// from then on.
    pub fn rouse_nest(&mut self) {
        let (game, here) = (&*self.game, self.game.here());
        let Some(ordinal) = game.nest_at(here, &self.maps.floor) else { return };
        let (muster, level) = (game.muster(), game.danger_here(&self.maps.world));
        let floor = game.floor().map_or(0, |floor| floor.level);
        let rng = &mut Rng::at(game.seed, Purpose::Encounters, game.pos, ordinal * 2 + floor);
        let band = muster.band_of(Home::Caves, level, rng);
        let Some(foe) = band.or_else(|| muster.any(Home::Caves, level, rng)) else { return };
        let (being, floor, mut paths) = (Being::Foe(foe), &self.maps.floor, Paths::from(here));
        let reach = i16::from(EMERGING_RANGE);
        let near = Rect::new(here.x, here.y, 1, 1).inset(-reach, -reach).positions();
        let holes = near.filter(|&pos| {
            pos != here && floor.tile(pos) == Tile::Infested && self.may_stand(being, pos, false)
        });
        let holes =
            holes.filter_map(|pos| Some((paths.steps_to(pos, EMERGING_RANGE, floor)?, pos)));
        let hole = holes.max_by_key(|&(steps, pos)| (game.sees(pos, self.maps), steps));
        if let Some((_, pos)) = hole
            && self.game.actors.push(Actor { ordinal, ..Actor::hunting(pos, being) }).is_ok()
        {
            self.report(Event::Alarm(foe.kind, Alarm::Emerges));
        }
    }

    /// The enemy with this ordinal is gone for good. If a room was its nest, it is so no longer.
    pub(super) fn quieten_nest(&mut self, ordinal: u8) {
        let floor = &mut self.maps.floor;
        let index = ordinal.checked_sub(FIRST_NEST).filter(|_| self.game.visit.is_some());
        if let Some(&room) = index.and_then(|index| floor.rooms().get(usize::from(index)))
            && repave(floor, room.rect, &[Tile::Infested], Tile::Floor)
        {
            self.report(Event::NestCleared);
        }
    }
}
