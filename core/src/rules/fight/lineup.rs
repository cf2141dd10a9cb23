//! The fight that the map would give: who joins it, and on what ground. Look shows it beforehand,
//! and the same code begins it.

use super::{Fight, Foe, Scene};
use crate::content::{Ground, Space};
use crate::geometry::Pos;
use crate::rules::explore::Paths;
use crate::rules::{Actor, Awareness, Game, Maps};

/// Awake foes within this many steps' walk of the one that is fought join it.
pub const JOINING_RANGE: u8 = 4;

impl Game {
    /// On the map that the hero is on.
    pub fn ground_at(&self, pos: Pos, maps: &Maps) -> Option<Ground> {
        match self.visit {
            Some(_) => maps.floor.tile(pos).info().ground,
            None => maps.world.terrain(pos).info().ground,
        }
    }

    /// A corridor, a doorway or a nook: no three sides of it are open, nor a whole corner.
    pub fn is_narrow(&self, pos: Pos, maps: &Maps) -> bool {
        let is_open = |dx, dy| maps.floor.tile(pos.offset(dx, dy)).info().walkable;
        let count = |one: bool, other: bool| i16::from(one) + i16::from(other);
        let (east, south) = (is_open(1, 0), is_open(0, 1));
        let is_pinched = match (count(east, is_open(-1, 0)), count(south, is_open(0, -1))) {
            (0, _) | (_, 0) => true,
            (1, 1) => !is_open(if east { 1 } else { -1 }, if south { 1 } else { -1 }),
            _ => false,
        };
        self.visit.is_some() && is_pinched && is_open(0, 0)
    }

    /// The fight with the actor of this index, if it is a foe, from where the hero stands.
    pub fn fight_with(&self, index: usize, maps: &Maps) -> Option<Fight> {
        Some(self.line_up(self.actors.get(index)?.foe()?, Some(index), self.here(), maps))
    }

    /// The fight with a foe, which may come from nowhere, for a hero who stands at `stand`.
    pub fn line_up(&self, foe: Foe, actor: Option<usize>, stand: Pos, maps: &Maps) -> Fight {
        let mut fight = Fight::against(foe, actor.map(|index| index as u8));
        let (actor, hero_ground) =
            (actor.map(|index| &self.actors[index]), self.ground_at(stand, maps));
        let is_hidden = hero_ground.is_some_and(|ground| ground.info().hides);
        let is_caught =
            |it: &Actor| it.is_asleep() || is_hidden && it.awareness == Awareness::Unaware;
        let off_guard = match actor.is_some_and(is_caught) && !foe.kind.is_boss() {
            true => fight.foes().fold(0, |set, (slot, _)| set | 1 << slot),
            false => 0,
        };
        let space = match self.visit {
            Some(_) if foe.kind.is_boss() => Space::Wide,
            Some(_) if self.is_narrow(stand, maps) => Space::Narrow,
            Some(_) => Space::Room,
            None => Space::Wide,
        };
        let pos = actor.map_or(stand, |actor| actor.pos);
        fight.scene =
            Scene { hero_ground, foe_ground: self.ground_at(pos, maps), space, off_guard };
        self.call_in(&mut fight, pos, maps);
        self.bring_ailments(&mut fight);
        self.bring_lot(&mut fight);
        fight
    }

    /// Adds the nearest first, each with all its band, as long as they fit. The rest stay on the map.
    fn call_in(&self, fight: &mut Fight, pos: Pos, maps: &Maps) {
        let (mut taken, most) = (fight.foe().places(), self.muster().largest_band());
        let (mut paths, mut near) = (None, heapless::Vec::<(u8, u8, Foe), 8>::new());
        for (index, actor) in (0..).zip(self.actors.iter().filter(|_| taken < most)) {
            let steps = actor.pos.steps_to(pos);
            if (1..=JOINING_RANGE.into()).contains(&steps)
                && let Some(foe) = actor.foe().filter(|&foe| self.would_join(actor, foe))
                && let Some(steps) = match self.visit {
                    Some(_) => paths.get_or_insert_with(|| Paths::from(pos)).steps_to(
                        actor.pos,
                        JOINING_RANGE,
                        &maps.floor,
                    ),
                    None => Some(steps as u8),
                }
            {
                near.push((steps, index, foe)).ok();
            }
        }
        for steps in 1..=JOINING_RANGE {
            for &(_, index, foe) in near.iter().filter(|it| it.0 == steps) {
                if taken + foe.places() <= most {
                    fight.admit(foe, Some(index), taken);
                    taken += foe.places();
                }
            }
        }
    }

    fn would_join(&self, actor: &Actor, foe: Foe) -> bool {
        !actor.is_asleep() && actor.dazed == 0 && self.has_heart(foe)
    }
}
