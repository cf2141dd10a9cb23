//! Enemy AI on the map: how enemies, animals and people move. `senses.rs` has what a foe notices,
//! and `fight/enemy_turn.rs` what it does in a fight.

use super::Paths;
use super::paths::FARTHEST;
use super::senses::NOTICE;
use crate::content::{Home, Terrain};
use crate::geometry::{Direction, Pos, Rect};
use crate::rules::turn::Turn;
use crate::rules::{Actor, Awareness, Being, Foe};

/// Nothing stirs farther off than this, which keeps a step cheap on a crowded floor.
const ACTIVE_RANGE: u32 = 20;
/// Indoors, only a hunter moves when it is farther off than this, which is out of anyone's sight.
const ROAMING_RANGE: u32 = 10;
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
    /// A hero who has not stepped has made no sound on loud ground.
    pub(super) fn move_actors(&mut self, has_stepped: bool) {
        let (here, mut paths) = (self.game.here(), None);
        let mut index = 0;
        while index < self.game.actors.len() {
            let count = self.game.actors.len();
            let actor = &mut self.game.actors[index];
            if actor.dazed > 0 {
                actor.dazed -= 1;
            } else if actor.pos.steps_to(here) <= ACTIVE_RANGE && self.game.fight.is_none() {
                match actor.being {
                    Being::Foe(foe) => self.move_foe(index, foe, has_stepped, &mut paths),
                    _ => self.move_other(index),
                }
            }
            // One that has fled leaves its index to the next.
            index += usize::from(self.game.actors.len() == count);
        }
    }

    /// `paths` are those to the hero, once a hunter has needed them.
    fn move_foe(&mut self, index: usize, foe: Foe, has_stepped: bool, paths: &mut Option<Paths>) {
        let steps = self.game.actors[index].pos.steps_to(self.game.here());
        let is_idle =
            matches!(self.game.actors[index].awareness, Awareness::Unaware | Awareness::Asleep);
        let is_out_of_mind = is_idle && steps > ROAMING_RANGE && self.game.visit.is_some();
        if is_out_of_mind || !self.sense(index, foe, has_stepped) {
            return;
        }
        let actor = self.game.actors[index];
        if actor.awareness != Awareness::Unaware && steps <= BOLTING_RANGE && self.game.awes(foe) {
            return self.scatter(foe, Some(index));
        }
        let urge = self.urge_of(actor, foe);
        if urge == Urge::Chase && self.ply_bow(index, foe) || !self.is_due(foe.kind.info().speed) {
            return;
        }
        match urge {
            Urge::Chase if steps == 1 && self.is_in_sanctuary() => {}
            Urge::Chase if steps == 1 => self.be_attacked(foe, Some(index)),
            Urge::Chase if self.game.visit.is_some() => self.track(index, paths),
            _ => self.follow(index, urge),
        }
    }

    fn urge_of(&self, actor: Actor, foe: Foe) -> Urge {
        let is_aware = actor.awareness != Awareness::Unaware;
        if is_aware && self.game.has_heart(foe) {
            Urge::Chase
        } else if is_aware && self.game.is_cowed(foe) {
            Urge::Flee
        } else if foe.kind.keeps_its_post() {
            Urge::Stay
        } else {
            Urge::Wander
        }
    }

    fn move_other(&mut self, index: usize) {
        let Actor { pos, being, .. } = self.game.actors[index];
        let steps = pos.steps_to(self.game.here());
        match being {
            Being::Animal(animal) if self.is_due(animal.info().speed) => {
                self.follow(index, if steps <= NOTICE { Urge::Flee } else { Urge::Wander });
            }
            // People wait for a hero who is coming to talk.
            Being::Person(person) if person.info().roams && steps > 2 => {
                self.follow(index, Urge::Wander);
            }
            _ => {}
        }
    }

    /// Whether a creature that moves on so many turns in three does on this one.
    fn is_due(&self, speed: u8) -> bool {
        self.game.tally.steps % 3 < speed.into()
    }

    /// No foe attacks a hero who stands on a site.
    pub(super) fn is_in_sanctuary(&self) -> bool {
        self.game.visit.is_none() && self.maps.world.terrain(self.game.pos) == Terrain::Site
    }

    /// Takes a step with no thought of what lies beyond it.
    fn follow(&mut self, index: usize, urge: Urge) {
        let (Actor { pos: from, being, .. }, here) = (self.game.actors[index], self.game.here());
        let is_open = |this: &Self, pos: Pos| pos != here && this.may_stand(being, pos, true);
        let nearness = |pos: &Pos| pos.distance_squared(here);
        let to = match urge {
            Urge::Stay => None,
            Urge::Wander => {
                let dice = &mut self.game.dice.creatures;
                let way = dice.percent(WANDER_CHANCE).then(|| dice.pick(&Direction::ALL)).flatten();
                let to = way.map(|&way| from.step(way));
                // At leisure, it knows its own floor's traps.
                let is_plain = |&pos: &Pos| {
                    self.game.visit.is_none() || self.maps.floor.tile(pos).info().action.is_none()
                };
                to.filter(is_plain).filter(|&pos| is_open(self, pos))
            }
            Urge::Chase | Urge::Flee => {
                let wants_nearer = urge == Urge::Chase;
                let ways = from.neighbours().into_iter();
                let helpful = ways.filter(|pos| (nearness(pos) < nearness(&from)) == wants_nearer);
                helpful.filter(|&pos| is_open(self, pos)).min_by_key(nearness)
            }
        };
        if let Some(to) = to {
            self.step_actor(index, to);
        }
    }

    /// Takes a step along the shortest walk to the hero, round walls and whatever will not move.
    fn track(&mut self, index: usize, paths: &mut Option<Paths>) {
        let (game, floor, here) = (&*self.game, &self.maps.floor, self.game.here());
        let paths = paths.get_or_insert_with(|| {
            let mut paths = Paths::from(here);
            game.actors.iter().filter(|it| !game.is_hunting(it)).for_each(|it| paths.bar(it.pos));
            paths
        });
        let from = game.actors[index].pos;
        let Some(steps) = paths.steps_to(from, FARTHEST, floor).filter(|&steps| steps > 1) else {
            return self.follow(index, Urge::Chase);
        };
        let ways = from.neighbours().into_iter();
        let nearer = ways.filter(|&pos| paths.steps_to(pos, steps - 1, floor).is_some());
        let free = nearer.filter(|&pos| game.actor_at(pos).is_none());
        if let Some(to) = free.min_by_key(|pos| pos.distance_squared(here)) {
            self.step_actor(index, to);
        }
    }

    /// Every step of every creature is taken here.
    fn step_actor(&mut self, index: usize, to: Pos) {
        self.game.actors[index].pos = to;
        self.spring_under_foe(to);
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
