//! Walking, and what the hero comes upon on the overworld.

use crate::content::{SiteKind, Terrain};
use crate::geometry::{Direction, Pos};
use crate::rules::turn::{Outcome, Turn, require};
use crate::rules::{Being, Event, FULL, Refusal};

impl Turn<'_> {
    pub fn walk(&mut self, direction: Direction) -> Outcome {
        let to = self.game.here().step(direction);
        match self.game.actor_at(to).filter(|&index| self.game.actors[index].being.blocks()) {
            Some(index) => self.bump(index),
            None if self.game.visit.is_some() => self.walk_indoors(to),
            None => self.walk_outdoors(to),
        }
    }

    fn bump(&mut self, index: usize) -> Outcome {
        match self.game.actors[index].being {
            Being::Foe(foe) => self.begin_fight(foe, Some(index)),
            Being::Person(person) => self.meet(person, self.game.actors[index].pos),
            Being::Animal(animal) => self.hunt(index, animal),
            Being::Chest { open: true, .. } => return Err(Refusal::ChestEmpty),
            Being::Chest { rich, .. } => self.open_chest(index, rich),
            Being::RuneDoor => return self.knock_at_rune_door(),
            Being::Rift => self.report(Event::FoundRift),
            Being::Key | Being::Shard | Being::Forage(_) => {}
        }
        Ok(())
    }

    fn walk_outdoors(&mut self, to: Pos) -> Outcome {
        let terrain = self.maps.world.terrain(to);
        require(terrain != Terrain::Ocean, Refusal::DeepWater)?;
        self.set_down(to);
        self.use_tile(terrain.info().action, to)?;
        self.end_step();
        Ok(())
    }

    fn set_down(&mut self, pos: Pos) {
        self.game.pos = pos;
        self.maps.fog.reveal(pos, self.game.sight.0.into());
    }

    /// Moves the hero far across the overworld at once.
    pub fn carry_to(&mut self, pos: Pos) {
        self.game.actors.clear();
        self.set_down(pos);
    }

    pub(super) fn reach_site(&mut self) {
        let world = &self.maps.world;
        let (Some(id), Some(&site)) = (world.site_at(self.game.pos), self.game.site(world)) else {
            return;
        };
        self.count_arrival(id);
        if site.kind.is_cave() {
            return self.go_inside(id);
        }
        self.report(Event::Reached(id));
        match site.kind {
            SiteKind::Village if self.game.invasion_at(site.pos).is_none() => {
                self.game.haven = site.pos
            }
            SiteKind::Ashenfell if !self.game.story.is_united() => self.report(Event::CameTooSoon),
            SiteKind::Camp if !self.face_outlaw(id) => {
                (self.game.hero.energy, self.game.hero.hydration) = (FULL, FULL);
                self.report(Event::Rested);
            }
            _ => {}
        }
    }
}
