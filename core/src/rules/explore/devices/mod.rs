//! Traps and mechanisms: setting one off, and whom it catches. `victims.rs` has what it does to
//! them, and `set_pieces.rs` what it does to its room.

mod ailments;
mod set_pieces;
mod victims;

pub use ailments::Ailments;

use crate::content::{
    Catch, Condition, Device, Enemy, Nature, RoomKind, TextKey, Tile, Working, key,
};
use crate::geometry::{Direction, Pos, Rect};
use crate::rules::turn::{Outcome, Turn, require};
use crate::rules::{Event, Game, Refusal};

/// Fire and lightning run no farther than this many tiles.
const MOST_CAUGHT: usize = 48;

type Caught = heapless::Vec<Pos, MOST_CAUGHT>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DeviceEvent {
    /// The hero has stepped on this trap.
    Sprung(Tile),
    Wounded(u16),
    Ailing(Condition),
    Caught(Enemy, Tile),
    FoeWounded(Enemy, u16),
    Paid(u8),
    Found(u8),
    Said(TextKey),
    /// The hero stands at the door of a set piece. `Said` tells what it asks.
    Entered(RoomKind),
}

impl Game {
    /// The hit points that a device would take from the hero.
    pub fn harm_of(&self, device: &Device) -> u16 {
        let share = u32::from(device.harm()) * u32::from(self.difficulty.info().enemy_might);
        (u32::from(self.hero.natural_stats().hp) * share).div_ceil(10_000) as u16
    }
}

impl Turn<'_> {
    fn tell(&mut self, event: DeviceEvent) {
        self.report(Event::Device(event));
    }

    fn say(&mut self, words: TextKey) {
        self.tell(DeviceEvent::Said(words));
    }

    /// The hero steps onto a device, or pushes one that cannot be walked on.
    pub(super) fn approach(&mut self, device: &Device, pos: Pos) -> Outcome {
        let (game, tile) = (&*self.game, self.maps.floor.tile(pos));
        let here = game.here();
        let is_victim = tile.info().walkable || self.caught_by(device, pos, here).contains(&here);
        require(!is_victim || game.harm_of(device) < game.hero.hp, Refusal::TooWeak)?;
        require(game.hero.gold >= device.toll().into(), Refusal::NotEnoughGold)?;
        require(!device.workings.contains(&Working::Shift) || !self.is_jammed(), Refusal::Jammed)?;
        let way = Direction::ALL.into_iter().find(|&way| here.step(way) == pos);
        if tile.info().walkable {
            self.place_hero(pos);
        }
        let lost_turns = self.work(pos, self.game.here(), way);
        self.end_step();
        for _ in 0..lost_turns {
            if self.game.fight.is_none() && self.game.hero.hp > 1 && self.game.visit.is_some() {
                self.wait();
            }
        }
        Ok(())
    }

    /// A foe has stepped onto a tile. It may be gone afterwards, and so may others.
    pub(super) fn spring_under_foe(&mut self, pos: Pos) {
        let tile = self.maps.floor.tile(pos);
        if self.game.visit.is_some() && (tile.is(Nature::Trap) || tile.is(Nature::Pitfall)) {
            self.work(pos, pos, None);
        }
    }

    fn place_hero(&mut self, pos: Pos) {
        if let Some(visit) = &mut self.game.visit {
            visit.pos = pos;
        }
        self.game.look_around(self.maps);
    }

    /// Sets off the device at `pos`, for whoever is at `doer`. Gives the turns that the hero loses.
    fn work(&mut self, pos: Pos, doer: Pos, way: Option<Direction>) -> u8 {
        let tile = self.maps.floor.tile(pos);
        let Some(device) = tile.device() else { return 0 };
        let (caught, is_hero) = (self.caught_by(device, pos, doer), doer == self.game.here());
        match device.words {
            Some(words) if is_hero => self.say(words),
            None if is_hero && device.nature == Nature::Trap => {
                self.tell(DeviceEvent::Sprung(tile))
            }
            _ => {}
        }
        if device.nature != Nature::Pulse {
            self.spend(pos);
        }
        let mut lost_turns = 0;
        for &place in &caught {
            if place == self.game.here() {
                lost_turns = self.afflict_hero(device);
            } else if let Some(index) = self.game.actor_at(place) {
                self.afflict_foe(index, tile, device);
            }
        }
        let mut is_mishap = false;
        for &working in device.workings {
            match working {
                Working::Risk(chance) if !self.game.dice.loot.percent(chance.into()) => break,
                Working::Risk(_) => is_mishap = true,
                Working::Noise(steps) => {
                    if is_mishap {
                        self.say(key::LOG_TRAP_DIN);
                    }
                    self.make_noise(doer, steps);
                }
                Working::Scorch => caught.iter().for_each(|&it| self.scorch(it, device.catches)),
                Working::Slide => lost_turns = way.map_or(0, |way| self.slide(tile, way)),
                Working::Roll => way.into_iter().for_each(|way| self.roll(pos, way)),
                _ => self.work_on_room(working, tile),
            }
        }
        lost_turns
    }

    /// Turns a device into what it leaves. A prize is gone for good.
    fn spend(&mut self, pos: Pos) {
        let tile = self.maps.floor.tile(pos);
        if tile.is(Nature::Prize) {
            self.remember_gate(pos);
        }
        self.maps.floor.set_tile(pos, tile.spent());
    }

    fn scorch(&mut self, pos: Pos, catch: Catch) {
        if self.maps.floor.tile(pos).info().ground.map(Catch::Along) == Some(catch) {
            self.maps.floor.set_tile(pos, Tile::Floor);
        }
    }

    fn caught_by(&self, device: &Device, pos: Pos, doer: Pos) -> Caught {
        match device.catches {
            Catch::One => Caught::from_iter([doer]),
            Catch::Around => Rect::new(pos.x - 1, pos.y - 1, 3, 3).positions().collect(),
            Catch::Along(ground) => {
                let (mut caught, mut done) = (Caught::from_iter([pos]), 0);
                while let Some(&from) = caught.get(done) {
                    for side in from.neighbours() {
                        let is_joined = self.maps.floor.tile(side).info().ground == Some(ground);
                        if is_joined && !caught.contains(&side) {
                            caught.push(side).ok();
                        }
                    }
                    done += 1;
                }
                caught
            }
        }
    }
}
