//! Enemy AI on the map: what enemies, animals and people notice, and how they move.
//! `fight/enemy_turn.rs` has what an enemy does in a fight.

use crate::content::{Home, Terrain};
use crate::geometry::{Direction, Pos, Rect};
use crate::rules::turn::Turn;
use crate::rules::{Actor, Awareness, Being, Foe};

/// On the overworld, creatures notice the hero within this many steps. Indoors they go by sight.
const NOTICE: u32 = 6;
/// Nothing stirs farther off than this, which keeps a step cheap on a crowded floor.
const ACTIVE_RANGE: u32 = 20;
/// An enemy that the hero awes is off when they come this near.
const BOLTING_RANGE: u32 = 3;
const WANDER_CHANCE: u32 = 25;

#[derive(Clone, Copy, PartialEq)]
enum Urge {
    Chase,
    Flee,
    Wander,
    Stay,
}

impl Turn<'_> {
    pub(super) fn move_actors(&mut self) {
        let here = self.game.here();
        let mut index = 0;
        while index < self.game.actors.len() {
            let count = self.game.actors.len();
            let actor = &mut self.game.actors[index];
            if actor.dazed > 0 {
                actor.dazed -= 1;
            } else if actor.pos.steps_to(here) <= ACTIVE_RANGE && self.game.fight.is_none() {
                self.move_actor(index, here);
            }
            // One that has fled leaves its index to the next.
            index += usize::from(self.game.actors.len() == count);
        }
    }

    fn move_actor(&mut self, index: usize, here: Pos) {
        self.game.actors[index].awareness = self.awareness_at(self.game.actors[index].pos, here);
        let actor = self.game.actors[index];
        if let Being::Foe(foe) = actor.being
            && actor.awareness == Awareness::Alert
            && actor.pos.steps_to(here) <= BOLTING_RANGE
            && self.game.awes(foe)
        {
            return self.scatter(foe, Some(index));
        }
        let (speed, urge) = self.mood(actor, here);
        if self.game.tally.steps % 3 >= speed.into() {
            return;
        }
        let is_open = |this: &Self, pos: Pos| pos != here && this.may_stand(actor.being, pos, true);
        let nearness = |pos: &Pos| pos.distance_squared(here);
        let to = match (urge, actor.being) {
            (Urge::Stay, _) => None,
            (Urge::Chase, Being::Foe(foe)) if actor.pos.steps_to(here) == 1 => {
                // Sites are sanctuary.
                if self.game.visit.is_some() || self.maps.world.terrain(here) != Terrain::Site {
                    self.be_attacked(foe, Some(index));
                }
                return;
            }
            (Urge::Wander, _) => {
                let dice = &mut self.game.dice.creatures;
                let way = dice.percent(WANDER_CHANCE).then(|| dice.pick(&Direction::ALL)).flatten();
                way.map(|&way| actor.pos.step(way)).filter(|&pos| is_open(self, pos))
            }
            (Urge::Chase | Urge::Flee, _) => {
                let wants_nearer = urge == Urge::Chase;
                let ways = actor.pos.neighbours().into_iter();
                let helpful =
                    ways.filter(|pos| (nearness(pos) < nearness(&actor.pos)) == wants_nearer);
                helpful.filter(|&pos| is_open(self, pos)).min_by_key(nearness)
            }
        };
        self.game.actors[index].pos = to.unwrap_or(actor.pos);
    }

    fn awareness_at(&self, pos: Pos, here: Pos) -> Awareness {
        let notices = match self.game.visit {
            Some(_) => self.maps.sight.is_visible(pos),
            None => pos.steps_to(here) <= NOTICE,
        };
        if notices { Awareness::Alert } else { Awareness::Unaware }
    }

    /// On how many turns in three an actor moves, and what it wants.
    fn mood(&self, actor: Actor, here: Pos) -> (u8, Urge) {
        let notices = actor.awareness == Awareness::Alert;
        match actor.being {
            Being::Foe(foe) => (foe.kind.info().speed, self.urge_of(foe, notices)),
            Being::Animal(animal) => {
                (animal.info().speed, if notices { Urge::Flee } else { Urge::Wander })
            }
            // People wait for a hero who is coming to talk.
            Being::Person(person) if person.info().roams && actor.pos.steps_to(here) > 2 => {
                (3, Urge::Wander)
            }
            _ => (0, Urge::Stay),
        }
    }

    fn urge_of(&self, foe: Foe, notices: bool) -> Urge {
        let difficulty = self.game.difficulty;
        let is_outdoors = self.game.visit.is_none();
        match (notices, is_outdoors) {
            (true, _) if foe.hp(difficulty) * 4 < foe.max_hp(difficulty) => Urge::Flee,
            (true, _) if !self.game.awes(foe) => Urge::Chase,
            (_, true) => Urge::Wander,
            (_, false) => Urge::Stay,
        }
    }

    /// Whether an actor may move to a tile next to its own, or else appear there.
    pub(super) fn may_stand(&self, being: Being, pos: Pos, is_moving: bool) -> bool {
        let terrain = self.maps.world.terrain(pos);
        let is_clear = |pos: Pos| self.is_open_ground(pos) && self.game.actor_at(pos).is_none();
        let suits = match being {
            Being::Foe(foe) if self.game.visit.is_none() => {
                foe.kind.info().home == Home::Land(terrain)
            }
            Being::Animal(animal) => animal.info().homes.contains(&terrain),
            // People cannot be pushed past, so they keep to where there is a way round them.
            Being::Person(_) => {
                let ring = Rect::new(pos.x - 1, pos.y - 1, 3, 3);
                let near = self.game.actors.iter().filter(|actor| ring.contains(actor.pos));
                near.count() <= usize::from(is_moving)
                    && ring.positions().all(|pos| self.is_open_ground(pos))
            }
            _ => true,
        };
        suits && is_clear(pos)
    }

    /// Can be walked on, and leads nowhere else.
    fn is_open_ground(&self, pos: Pos) -> bool {
        if self.game.visit.is_none() {
            return !matches!(self.maps.world.terrain(pos), Terrain::Ocean | Terrain::Site);
        }
        let tile = self.maps.floor.tile(pos);
        tile.info().walkable && !tile.is_way_out()
    }
}
