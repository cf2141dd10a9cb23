//! What the hero has changed and seen on floors that are otherwise generated afresh.

use serde::{Deserialize, Serialize};

use crate::bounded::push_latest;
use crate::content::SiteKind;
use crate::world::interior::{GENERATOR_VERSION, MAX_HEIGHT, MAX_WIDTH, Sight};
use crate::world::{SiteId, World};

/// More than the floors of the largest world, villages aside.
pub const MAX_CHANGED_FLOORS: usize = 448;
/// Past this many, a cave's map is fogged again. Castles and lairs have 18 floors between them.
pub const MAX_SEEN_FLOORS: usize = 24;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FloorId {
    pub site: SiteId,
    pub level: u8,
}

/// The changes to one floor. Sets have a bit for each thing of their kind, in the generator's order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FloorChanges {
    pub floor: FloorId,
    /// The version of the generator whose locks and keys these are.
    pub generator: u8,
    pub slain: [u8; 5],
    pub looted: [u8; 2],
    pub gates_opened: [u8; 2],
    pub keys_found: [u8; 1],
    pub keys_held: u8,
}

impl FloorChanges {
    const fn new(floor: FloorId) -> Self {
        Self {
            floor,
            generator: GENERATOR_VERSION,
            slain: [0; 5],
            looted: [0; 2],
            gates_opened: [0; 2],
            keys_found: [0],
            keys_held: 0,
        }
    }
}

/// The tiles seen on a floor that the hero has left.
pub struct SeenTiles {
    pub floor: FloorId,
    pub seen: [u8; Self::BYTES],
}

impl SeenTiles {
    pub const ROW_BYTES: usize = MAX_WIDTH as usize / 8;
    pub const BYTES: usize = Self::ROW_BYTES * MAX_HEIGHT as usize;
}

#[derive(Default)]
pub struct FloorMemory {
    pub floors: heapless::Vec<FloorChanges, MAX_CHANGED_FLOORS>,
    /// Cleared caves come first, then the rest from the oldest visit to the latest.
    pub seen_floors: heapless::Vec<SeenTiles, MAX_SEEN_FLOORS>,
}

impl FloorMemory {
    pub const fn new() -> Self {
        Self { floors: heapless::Vec::new(), seen_floors: heapless::Vec::new() }
    }

    pub fn clear(&mut self) {
        self.floors.clear();
        self.seen_floors.clear();
    }

    /// Whether the hero has been there, as far as that is remembered.
    pub fn knows(&self, floor: FloorId) -> bool {
        self.floors.iter().any(|it| it.floor == floor)
            || self.seen_floors.iter().any(|it| it.floor == floor)
    }

    pub fn of(&self, floor: FloorId) -> FloorChanges {
        self.floors
            .iter()
            .find(|changes| changes.floor == floor)
            .copied()
            .unwrap_or(FloorChanges::new(floor))
    }

    /// The floor moves to the end of the list, which is the last to be forgotten.
    pub(super) fn update(&mut self, floor: FloorId, change: impl FnOnce(&mut FloorChanges)) {
        let index = self.floors.iter().position(|changes| changes.floor == floor);
        let mut changes = index.map_or(FloorChanges::new(floor), |index| self.floors.remove(index));
        change(&mut changes);
        push_latest(&mut self.floors, changes);
    }

    /// Prepares to enter a floor, and puts what was seen of it in `sight`. If its generator has
    /// changed, its locks and keys start again together, or one could outlive the other.
    pub(super) fn recall(&mut self, floor: FloorId, sight: &mut Sight) -> FloorChanges {
        let tiles = self.seen_floors.iter().position(|tiles| tiles.floor == floor);
        let tiles = tiles.map(|index| self.seen_floors.remove(index));
        let FloorChanges { generator, slain, looted, .. } = self.of(floor);
        sight.forget();
        if generator != GENERATOR_VERSION {
            self.update(floor, |changes| {
                *changes = FloorChanges { slain, looted, ..FloorChanges::new(floor) }
            });
        } else if let Some(tiles) = tiles {
            sight.packed_mut().copy_from_slice(&tiles.seen);
        }
        self.of(floor)
    }

    /// Keeps the map of a floor that is being left, if need be in place of another cave's.
    pub(super) fn remember(
        &mut self,
        floor: FloorId,
        sight: &Sight,
        is_clear: bool,
        world: &World,
    ) {
        let is_cave = |id: SiteId| world.site(id).is_none_or(|site| site.kind == SiteKind::Cave);
        let floors = &mut self.seen_floors;
        if floors.is_full() {
            let is_spare = |it: &SeenTiles| it.floor.site != floor.site && is_cave(it.floor.site);
            floors.remove(floors.iter().position(is_spare).unwrap_or(0));
        }
        let mut seen = [0; SeenTiles::BYTES];
        seen.copy_from_slice(sight.packed());
        let place = if is_clear && is_cave(floor.site) { 0 } else { floors.len() };
        floors.insert(place, SeenTiles { floor, seen }).ok();
    }
}
