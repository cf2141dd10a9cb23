//! Inside villages, caves and castles: stairs, doors, keys and chests.

use crate::content::balance::SLEEPERS;
use crate::content::{SiteKind, Tile, TileInfo};
use crate::geometry::Pos;
use crate::random::{Purpose, Rng};
use crate::rules::bits::{contains, insert};
use crate::rules::turn::{Outcome, Turn, require};
use crate::rules::{Actor, Being, Event, FloorChanges, FloorId, Game, Maps, Refusal, Visit};
use crate::world::interior::{Floor, Spawn, SpawnKind, floor_count};
use crate::world::{Site, SiteId};

/// A search finds the secret doors within this many steps.
const SEARCH_REACH: u32 = 3;

impl Game {
    /// Works out what the hero sees indoors. Villages lie open, but in one that is held, walls
    /// still come between the hero and the raiders.
    pub fn look_around(&self, maps: &mut Maps) {
        match self.visit {
            Some(visit) if self.is_at(SiteKind::Village, &maps.world) => {
                if self.invasion_at(self.pos).is_some() {
                    maps.sight.look(&maps.floor, visit.pos, self.sight.1.into());
                }
                maps.sight.reveal_all();
            }
            Some(visit) => maps.sight.look(&maps.floor, visit.pos, self.sight.1.into()),
            None => {}
        }
    }

    /// What starts on a floor, less what the hero has slain or taken.
    fn populate(&mut self, floor: &Floor, site: &Site, changes: &FloorChanges, start: Pos) {
        let level = changes.floor.level;
        let (mut foes, mut chests, mut keys) = (0.., 0.., 0..);
        for spawn in floor.spawns() {
            let counter = match spawn.kind {
                SpawnKind::Chest { .. } => &mut chests,
                SpawnKind::Key => &mut keys,
                SpawnKind::Enemy | SpawnKind::Elite | SpawnKind::Sleeper { .. } => &mut foes,
                // The story remembers the rest.
                _ => &mut (u8::MAX - 1..),
            };
            let ordinal = counter.next().unwrap_or_default();
            let being = match spawn.kind {
                SpawnKind::Person(person) => Some(Being::Person(person)),
                SpawnKind::Chest { rich } => {
                    Some(Being::Chest { rich, open: contains(&changes.looted, ordinal) })
                }
                SpawnKind::Key => (!contains(&changes.keys_found, ordinal)).then_some(Being::Key),
                SpawnKind::Shard => {
                    (!self.story.deeds_in(site.kingdom).shard).then_some(Being::Shard)
                }
                SpawnKind::RuneDoor => Some(Being::RuneDoor),
                SpawnKind::Boss => self.boss_of(site).map(Being::Foe),
                SpawnKind::Enemy | SpawnKind::Elite | SpawnKind::Sleeper { .. } => {
                    let foe = self.dweller(site, level, (spawn.kind, ordinal), start);
                    foe.filter(|_| !contains(&changes.slain, ordinal)).map(Being::Foe)
                }
            };
            let place = if self.sleeps(spawn, level) { Actor::asleep } else { Actor::new };
            self.actors.extend(being.map(|being| Actor { ordinal, ..place(spawn.pos, being) }));
        }
    }

    /// It is the same at every visit.
    fn sleeps(&self, spawn: &Spawn, level: u8) -> bool {
        match spawn.kind {
            SpawnKind::Enemy => {
                let chance = self.descent.as_ref().map_or(SLEEPERS, |it| it.sleepers());
                Rng::at(self.seed, Purpose::Creatures, spawn.pos, level).percent(chance)
            }
            kind => matches!(kind, SpawnKind::Sleeper { .. }),
        }
    }
}

impl Turn<'_> {
    pub(super) fn go_inside(&mut self, site: SiteId) {
        self.report(Event::Entered(site));
        self.enter_floor(FloorId { site, level: 0 }, false);
    }

    pub fn go_outside(&mut self) {
        if let Some(visit) = self.game.visit.take()
            && !self.game.is_at(SiteKind::Village, &self.maps.world)
        {
            let is_left = |actor: &Actor| {
                matches!(actor.being, Being::Foe(_) | Being::Chest { open: false, .. })
            };
            let Maps { visited, sight, world, .. } = &mut *self.maps;
            visited.remember(visit.floor, sight, !self.game.actors.iter().any(is_left), world);
        }
        self.game.actors.clear();
        self.game.meeting = None;
    }

    pub fn enter_floor(&mut self, id: FloorId, from_below: bool) {
        self.go_outside();
        let Maps { world, floor, sight, visited, scratch, .. } = &mut *self.maps;
        let Some(site) = world.site(id.site).filter(|site| id.level < floor_count(site.kind))
        else {
            return;
        };
        match self.game.floor_plan() {
            Some(plan) => {
                floor.generate_to_plan(plan, self.game.seed, site, id.level, self.assets, scratch)
            }
            None => floor.generate(self.game.seed, site, id.level, self.assets, scratch),
        }
        let changes = visited.recall(id, sight);
        for gate in
            (0..floor.gates().len()).filter(|&gate| contains(&changes.gates_opened, gate as u8))
        {
            let pos = floor.gates()[gate];
            floor.set_tile(pos, floor.tile(pos).spent());
        }
        if (site.kind.is_cave() || site.kind == SiteKind::Descent) && !self.game.is_peaceful() {
            super::nests::infest(floor, &changes, site.kind.is_cave() && id.level > 0);
        }
        self.game.populate(floor, site, &changes, world.start());
        self.game.set_rune_door(floor, site, id.level);
        self.game.garrison(world);
        let pos = floor.stairs_down().filter(|_| from_below).unwrap_or(floor.entrance());
        self.game.visit = Some(Visit { floor: id, pos });
        self.game.story.reached_ashenfell |= site.kind == SiteKind::Ashenfell;
        self.game.look_around(self.maps);
    }

    pub(super) fn walk_indoors(&mut self, to: Pos) -> Outcome {
        let floor = self.game.floor().ok_or(Refusal::NotNow)?;
        let tile = self.maps.floor.tile(to);
        let TileInfo { walkable, action, .. } = *tile.info();
        require(walkable || action.is_some(), Refusal::Blocked)?;
        if tile.device().is_some() {
            return self.use_tile(action, to);
        }
        // Stairs are taken without being stood on.
        if walkable && !tile.is_way_out() {
            self.enter_set_piece(to);
            self.game.visit = Some(Visit { floor, pos: to });
            self.game.look_around(self.maps);
            self.collect(to);
        }
        self.use_tile(action, to)?;
        if walkable {
            self.end_step();
        }
        Ok(())
    }

    pub(super) fn take_stairs(&mut self, is_down: bool) {
        let Some(id) = self.game.floor() else { return };
        let level = if is_down { id.level + 1 } else { id.level.saturating_sub(1) };
        self.enter_floor(FloorId { level, ..id }, !is_down);
        if is_down {
            self.find_dilemma_below();
        }
    }

    pub(super) fn unlock(&mut self, pos: Pos) -> Outcome {
        let keys = self.game.floor().map_or(0, |floor| self.maps.visited.of(floor).keys_held);
        require(keys > 0, Refusal::Locked)?;
        self.change_floor(|changes| changes.keys_held -= 1);
        self.open_gate(pos, Event::Unlocked);
        Ok(())
    }

    fn change_floor(&mut self, change: impl FnOnce(&mut FloorChanges)) {
        if let Some(id) = self.game.floor() {
            self.maps.visited.update(id, change);
        }
    }

    /// The tile at `pos` will be found open, or taken, whenever the floor is made again.
    pub(super) fn remember_gate(&mut self, pos: Pos) {
        if let Some(gate) = self.maps.floor.gates().iter().position(|&gate| gate == pos) {
            self.change_floor(|changes| insert(&mut changes.gates_opened, gate as u8));
        }
    }

    pub(super) fn open_gate(&mut self, pos: Pos, event: Event) {
        self.remember_gate(pos);
        self.maps.floor.set_tile(pos, Tile::Door);
        self.game.look_around(self.maps);
        self.report(event);
    }

    pub(super) fn search(&mut self) {
        let (floor, here) = (&self.maps.floor, self.game.here());
        let mut gates = floor.gates().iter().copied();
        match gates.find(|&gate| {
            floor.tile(gate) == Tile::SecretDoor && gate.steps_to(here) <= SEARCH_REACH
        }) {
            Some(gate) => self.open_gate(gate, Event::FoundPassage),
            None => self.report(Event::FoundNothing),
        }
        self.end_step();
    }

    /// Takes a key or a shard that the hero has stepped on.
    fn collect(&mut self, pos: Pos) {
        let Some(index) = self.game.actor_at(pos) else { return };
        match self.game.actors[index].being {
            Being::Key => self.report(Event::FoundKey),
            Being::Shard => self.take_shard(),
            _ => return,
        }
        self.remove_actor(index);
    }

    /// Takes an actor off the map for good.
    pub fn remove_actor(&mut self, index: usize) {
        let Actor { being, ordinal, .. } = self.game.actors.remove(index);
        self.change_floor(|changes| match being {
            Being::Foe(_) => insert(&mut changes.slain, ordinal),
            Being::Key => {
                insert(&mut changes.keys_found, ordinal);
                changes.keys_held = changes.keys_held.saturating_add(1);
            }
            _ => {}
        });
        if matches!(being, Being::Foe(_)) {
            self.quieten_nest(ordinal);
        }
    }

    pub(super) fn open_chest(&mut self, index: usize, rich: bool) {
        self.answer_for_theft(self.game.actors[index].pos);
        let chest = &mut self.game.actors[index];
        chest.being = Being::Chest { rich, open: true };
        let ordinal = chest.ordinal;
        self.change_floor(|changes| insert(&mut changes.looted, ordinal));
        self.game.load_dice_for_chest(ordinal);
        self.loot_chest(self.game.danger_here(&self.maps.world), rich);
    }
}
