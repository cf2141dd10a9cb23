//! Inside villages, caves and castles: stairs, doors, keys, chests and furniture.

use crate::content::lore::BOOKS;
use crate::content::{NO_RELIEF, Relief, SiteKind, Tile};
use crate::geometry::Pos;
use crate::random::{Purpose, Rng};
use crate::rules::bits::{contains, insert};
use crate::rules::turn::{Outcome, Turn, require};
use crate::rules::{Actor, Being, Event, FloorChanges, FloorId, Game, Maps, Refusal, Visit};
use crate::world::interior::{Floor, SpawnKind, floor_count};
use crate::world::{Site, SiteId};

/// A search finds the secret doors within this many steps.
const SEARCH_REACH: u32 = 3;

impl Game {
    /// Works out what the hero sees indoors. Villages lie open.
    pub fn look_around(&self, maps: &mut Maps) {
        match self.visit {
            Some(_) if self.is_at(SiteKind::Village, &maps.world) => maps.sight.reveal_all(),
            Some(visit) => maps.sight.look(&maps.floor, visit.pos, self.sight.1.into()),
            None => {}
        }
    }

    /// What starts on a floor, less what the hero has slain or taken.
    fn populate(&mut self, floor: &Floor, site: &Site, changes: &FloorChanges, start: Pos) {
        let level = changes.floor.level;
        let mut rng = Rng::at(self.seed, Purpose::Creatures, site.pos, level);
        let (mut foes, mut chests, mut keys) = (0.., 0.., 0..);
        for spawn in floor.spawns() {
            let counter = match spawn.kind {
                SpawnKind::Chest { .. } => &mut chests,
                SpawnKind::Key => &mut keys,
                SpawnKind::Enemy | SpawnKind::Elite => &mut foes,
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
                SpawnKind::Boss => self.boss_of(site).map(Being::Foe),
                SpawnKind::Enemy | SpawnKind::Elite => {
                    let foe =
                        self.dweller(site, level, spawn.kind == SpawnKind::Elite, start, &mut rng);
                    foe.filter(|_| !contains(&changes.slain, ordinal)).map(Being::Foe)
                }
            };
            self.actors
                .extend(being.map(|being| Actor { ordinal, ..Actor::new(spawn.pos, being) }));
        }
    }
}

impl Turn<'_> {
    pub fn go_inside(&mut self, site: SiteId) {
        self.report(Event::Entered(site));
        self.enter_floor(FloorId { site, level: 0 }, false);
    }

    pub fn go_outside(&mut self) {
        if let Some(visit) = self.game.visit.take()
            && !self.game.is_at(SiteKind::Village, &self.maps.world)
        {
            self.maps.visited.remember(visit.floor, &self.maps.sight);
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
        floor.generate(self.game.seed, site, id.level, scratch);
        let changes = visited.recall(id, sight);
        for gate in
            (0..floor.gates().len()).filter(|&gate| contains(&changes.gates_opened, gate as u8))
        {
            floor.set_tile(floor.gates()[gate], Tile::Door);
        }
        self.game.populate(floor, site, &changes, world.start());
        self.game.set_rune_door(floor, site, id.level);
        self.game.garrison(world);
        let pos = floor.stairs_down().filter(|_| from_below).unwrap_or(floor.entrance());
        self.game.visit = Some(Visit { floor: id, pos });
        self.game.story.reached_ashenfell |= site.kind == SiteKind::Ashenfell;
        self.game.look_around(self.maps);
    }

    pub fn walk_indoors(&mut self, to: Pos) -> Outcome {
        let id = self.game.floor().ok_or(Refusal::NotNow)?;
        match self.maps.floor.tile(to) {
            Tile::Exit => self.go_outside(),
            Tile::StairsUp => {
                self.enter_floor(FloorId { level: id.level.saturating_sub(1), ..id }, true)
            }
            Tile::StairsDown => self.enter_floor(FloorId { level: id.level + 1, ..id }, false),
            tile if tile.info().walkable => {
                self.game.visit = Some(Visit { floor: id, pos: to });
                self.game.look_around(self.maps);
                self.collect(to);
            }
            tile => return self.use_fixture(id, to, tile),
        }
        self.end_step();
        Ok(())
    }

    fn use_fixture(&mut self, id: FloorId, pos: Pos, tile: Tile) -> Outcome {
        match tile {
            Tile::LockedDoor => {
                require(self.maps.visited.of(id).keys_held > 0, Refusal::Locked)?;
                self.change_floor(|changes| changes.keys_held -= 1);
                self.open_gate(pos, Event::Unlocked);
            }
            Tile::SecretDoor => self.open_gate(pos, Event::FoundPassage),
            Tile::Shrine => {
                self.game.hero.restore(Relief { hp: u16::MAX, mp: u16::MAX, ..NO_RELIEF });
                self.report(Event::Prayed);
            }
            Tile::Well => {
                self.game.hero.restore(Relief { hydration: u16::MAX, ..NO_RELIEF });
                self.report(Event::Drank);
            }
            Tile::NoticeBoard => {
                self.game.knowledge.read_board(self.game.seed, self.game.pos);
                self.report(Event::ReadBoard);
            }
            Tile::Bookshelf => {
                let shelf = pos.x.unsigned_abs() + 3 * pos.y.unsigned_abs();
                let book = (usize::from(shelf) % BOOKS.len()) as u8;
                self.game.knowledge.read_book(book);
                self.report(Event::Read(book));
            }
            _ => return Err(Refusal::Blocked),
        }
        Ok(())
    }

    fn change_floor(&mut self, change: impl FnOnce(&mut FloorChanges)) {
        if let Some(id) = self.game.floor() {
            self.maps.visited.update(id, change);
        }
    }

    fn open_gate(&mut self, pos: Pos, event: Event) {
        if let Some(gate) = self.maps.floor.gates().iter().position(|&gate| gate == pos) {
            self.change_floor(|changes| insert(&mut changes.gates_opened, gate as u8));
        }
        self.maps.floor.set_tile(pos, Tile::Door);
        self.game.look_around(self.maps);
        self.report(event);
    }

    pub fn search(&mut self) {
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
    }

    pub fn open_chest(&mut self, index: usize, rich: bool) {
        let chest = &mut self.game.actors[index];
        chest.being = Being::Chest { rich, open: true };
        let ordinal = chest.ordinal;
        self.change_floor(|changes| insert(&mut changes.looted, ordinal));
        self.loot_chest(self.game.danger_here(&self.maps.world), rich);
    }
}
