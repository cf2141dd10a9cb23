//! What a trap does to the hero or to a foe that it catches.

use super::DeviceEvent;
use crate::content::{Device, FOE_HARM, FOE_HOLD, Role, Tile, Working, key};
use crate::geometry::Pos;
use crate::rules::turn::Turn;
use crate::rules::{Awareness, Being, Company, Foe};

/// A boss loses this many times less than another foe.
const BOSS_TOUGHNESS: u32 = 4;

impl Turn<'_> {
    /// Gives the turns that they lose.
    pub(super) fn afflict_hero(&mut self, device: &Device) -> u8 {
        let damage = self.game.harm_of(device).min(self.game.hero.hp.saturating_sub(1));
        if damage > 0 {
            self.game.hero.hp -= damage;
            self.tell(DeviceEvent::Wounded(damage));
        }
        let mut lost_turns = 0;
        for &working in device.workings {
            match working {
                Working::Ail(condition) => {
                    self.game.ailments.insert(condition);
                    self.tell(DeviceEvent::Ailing(condition));
                }
                Working::Hold(turns) => {
                    lost_turns = turns;
                    self.say(key::LOG_TRAP_HELD);
                }
                Working::Lull(turns) => {
                    lost_turns = turns;
                    self.say(key::LOG_TRAP_LULLED);
                }
                Working::Drain => {
                    self.game.hero.mp = 0;
                    self.say(key::LOG_TRAP_DRAINED);
                }
                Working::Return => {
                    if let Some(pos) = self.way_back(self.game.here()) {
                        self.place_hero(pos);
                        self.say(key::LOG_TRAP_RETURNED);
                    }
                }
                _ => {}
            }
        }
        lost_turns
    }

    pub(super) fn afflict_foe(&mut self, index: usize, tile: Tile, device: &Device) {
        let (pos, difficulty) = (self.game.actors[index].pos, self.game.difficulty);
        let Some(mut foe) = self.game.actors[index].foe() else { return };
        let is_seen = self.maps.sight.is_visible(pos);
        if is_seen && !device.workings.is_empty() {
            self.tell(DeviceEvent::Caught(foe.kind, tile));
        }
        let share = u32::from(foe.max_hp(difficulty)) * u32::from(device.harm() * FOE_HARM);
        let mut damage = share.div_ceil(100) as u16;
        if foe.kind.is_boss() {
            damage = (share.div_ceil(100 * BOSS_TOUGHNESS) as u16).min(foe.hp(difficulty) - 1);
        }
        if damage >= foe.hp(difficulty) {
            return self.fell(index, foe);
        }
        if damage > 0 {
            foe.wounds += damage;
            self.game.actors[index].being = Being::Foe(foe);
            self.game.actors[index].hunt();
            if is_seen {
                self.tell(DeviceEvent::FoeWounded(foe.kind, damage));
            }
        }
        for &working in device.workings {
            let way_back = (working == Working::Return).then(|| self.way_back(pos)).flatten();
            let actor = &mut self.game.actors[index];
            match working {
                Working::Ail(condition) => actor.ailment = Some(condition),
                // A boss keeps its wits, and its place.
                _ if foe.kind.is_boss() => {}
                Working::Hold(turns) => actor.dazed = turns * FOE_HOLD,
                Working::Lull(_) => actor.awareness = Awareness::Asleep,
                Working::Return => actor.pos = way_back.unwrap_or(pos),
                _ => {}
            }
        }
    }

    /// A trap has slain a foe. The next of its band takes its place.
    fn fell(&mut self, index: usize, foe: Foe) {
        match heir_of(foe) {
            Some(heir) => self.game.actors[index].being = Being::Foe(heir),
            None => self.remove_actor(index),
        }
        self.take_spoils(foe, 0, 0);
    }

    /// A free tile by the door of the set piece that holds `from`, or else by the floor's entrance.
    fn way_back(&self, from: Pos) -> Option<Pos> {
        let floor = &self.maps.floor;
        let goal = floor.set_piece_at(from).and(floor.set_piece_door()).unwrap_or(floor.entrance());
        let is_free = |pos: &Pos| {
            let tile = floor.tile(*pos);
            tile.info().walkable
                && tile.info().action.is_none()
                && *pos != self.game.here()
                && self.game.actor_at(*pos).is_none()
        };
        // Only what touches it is sure to be on the right side of every wall.
        [goal].into_iter().chain(goal.neighbours()).find(is_free)
    }
}

fn heir_of(foe: Foe) -> Option<Foe> {
    let Company::Band { band, place, gone } = foe.company else { return None };
    let gone = gone | 1 << place;
    let mut fellows = (0..band.members().len() as u8).filter(|&other| other != place);
    fellows.find_map(|place| {
        let fellow = foe.fellow(place.into()).filter(|it| it.role() != Role::Summoned)?;
        Some(Foe { company: Company::Band { band, place, gone }, ..fellow })
    })
}
