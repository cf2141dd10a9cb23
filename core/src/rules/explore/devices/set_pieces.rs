//! What happens in a set piece: at its door, at each turn, and when its mechanisms are worked.
//!
//! Nothing here can shut the hero in. A lever undoes itself, a boulder that cannot roll shatters,
//! and a pit leads back to the door.

use super::{Ailments, DeviceEvent};
use crate::content::{Nature, Relief, Tile, Working, key};
use crate::geometry::{Direction, Pos, Rect};
use crate::rules::turn::Turn;
use crate::rules::{Being, FULL, Game, Maps};

/// A boulder is heard to shatter from this many steps.
const CRASH: u8 = 6;

impl Game {
    /// The door of this floor's set piece, if the hero has seen it and a prize is left within.
    pub fn set_piece_left(&self, maps: &Maps) -> Option<Pos> {
        let (floor, room) = (&maps.floor, self.visit.and(maps.floor.set_piece())?.rect);
        let has_chest = self.actors.iter().any(|actor| {
            matches!(actor.being, Being::Chest { open: false, .. }) && room.contains(actor.pos)
        });
        let has_prize = floor.gates().iter().any(|&pos| floor.tile(pos).is(Nature::Prize));
        floor.set_piece_door().filter(|&door| maps.sight.is_seen(door) && (has_chest || has_prize))
    }
}

impl Turn<'_> {
    /// The inside of this floor's set piece, which is empty if it has none.
    fn stage(&self) -> Rect {
        self.maps.floor.set_piece().map(|room| room.rect).unwrap_or_default()
    }

    fn holds(&self, tile: Tile) -> bool {
        self.stage().positions().any(|pos| self.maps.floor.tile(pos) == tile)
    }

    /// The hero is about to step. From its door, the whole of a set piece is laid out for them.
    pub(in crate::rules::explore) fn enter_set_piece(&mut self, to: Pos) {
        let floor = &self.maps.floor;
        if let Some(&room) = floor.set_piece_at(to)
            && floor.set_piece_at(self.game.here()).is_none()
        {
            self.maps.sight.reveal(room.rect.inset(-1, -1));
            self.tell(DeviceEvent::Entered(room.kind));
            self.say(room.kind.info().about);
        }
    }

    /// A turn passes for the vents of the room that the hero is in, or for ailments in the open.
    pub(in crate::rules::explore) fn tend_devices(&mut self) {
        let here = self.game.here();
        if self.game.visit.is_none() {
            return self.air_ailments();
        }
        let stage = self.stage();
        if !stage.contains(here) {
            return;
        }
        for pos in stage.positions() {
            if self.maps.floor.tile(pos).is(Nature::Pulse) {
                self.spend(pos);
                if pos == here || self.game.actor_at(pos).is_some() {
                    self.work(pos, pos, None);
                }
            }
        }
    }

    /// `tile` is the device's, from before it was spent.
    pub(super) fn work_on_room(&mut self, working: Working, tile: Tile) {
        match working {
            Working::Shift => {
                for index in 0..self.game.actors.len() {
                    let pos = self.game.actors[index].pos;
                    self.game.actors[index].pos = self.clear_of_bars(pos).unwrap_or(pos);
                }
                self.shift(Tile::Portcullis);
            }
            Working::Unbar => self.unbar(tile),
            Working::Forfeit => {
                for pos in self.stage().positions() {
                    if self.maps.floor.tile(pos).is(Nature::Prize) {
                        self.spend(pos);
                    }
                }
                self.say(key::LOG_GIFTS_VANISH);
            }
            Working::Toll(gold) => {
                self.game.hero.gold = self.game.hero.gold.saturating_sub(gold.into());
                self.tell(DeviceEvent::Paid(gold));
            }
            Working::Coins(gold) => {
                self.game.hero.earn(gold.into());
                self.tell(DeviceEvent::Found(gold));
            }
            Working::Relic => self.find_relic(),
            Working::Loot => self.loot_chest(self.game.danger_here(&self.maps.world), true),
            Working::Mend => {
                let all = Relief { hp: u16::MAX, mp: u16::MAX, energy: FULL, hydration: FULL };
                self.game.hero.restore(all);
                self.game.ailments = Ailments::default();
            }
            _ => {}
        }
    }

    /// A portcullis would drop on the hero, or on a foe that has nowhere to leap.
    pub(super) fn is_jammed(&self) -> bool {
        self.maps.floor.tile(self.game.here()) == Tile::RaisedPortcullis
            || self.game.actors.iter().any(|actor| self.clear_of_bars(actor.pos).is_none())
    }

    /// Where whoever is at `pos` stands once the portcullises drop. A foe that stayed under one
    /// could shut the hero in for good.
    fn clear_of_bars(&self, pos: Pos) -> Option<Pos> {
        let floor = &self.maps.floor;
        if floor.tile(pos) != Tile::RaisedPortcullis {
            return Some(pos);
        }
        pos.neighbours().into_iter().find(|&side| {
            floor.tile(side).info().walkable
                && floor.tile(side) != Tile::RaisedPortcullis
                && side != self.game.here()
                && self.game.actor_at(side).is_none()
        })
    }

    /// Raises each portcullis that is down, and makes `others` of those that were up.
    fn shift(&mut self, others: Tile) {
        for pos in self.stage().positions() {
            match self.maps.floor.tile(pos) {
                Tile::Portcullis => self.maps.floor.set_tile(pos, Tile::RaisedPortcullis),
                Tile::RaisedPortcullis => self.maps.floor.set_tile(pos, others),
                _ => {}
            }
        }
    }

    fn unbar(&mut self, last_of: Tile) {
        if !self.holds(last_of) && self.holds(Tile::Portcullis) {
            self.shift(Tile::RaisedPortcullis);
            self.say(key::LOG_PORTCULLIS_RISES);
        }
    }

    /// Carries the hero to the end of the `ice`, and sets off what lies there. Gives the turns that
    /// they lose by it.
    pub(super) fn slide(&mut self, ice: Tile, way: Direction) -> u8 {
        let (floor, mut pos) = (&self.maps.floor, self.game.here());
        while floor.tile(pos) == ice
            && floor.tile(pos.step(way)).info().walkable
            && self.game.actor_at(pos.step(way)).is_none()
        {
            pos = pos.step(way);
        }
        self.place_hero(pos);
        if self.maps.floor.tile(pos) == ice { 0 } else { self.work(pos, pos, Some(way)) }
    }

    /// Pushes the boulder at `pos`, and follows it.
    pub(super) fn roll(&mut self, pos: Pos, way: Direction) {
        let (boulder, to) = (self.maps.floor.tile(pos), pos.step(way));
        let is_free = self.stage().contains(to) && self.game.actor_at(to).is_none();
        let (becomes, words) = match self.maps.floor.tile(to) {
            Tile::Floor | Tile::Rubble if is_free => (boulder, None),
            Tile::Pit if is_free => (Tile::Floor, Some(key::LOG_BOULDER_FILLS)),
            Tile::Plate if is_free => (Tile::Weight, Some(key::LOG_BOULDER_SEATS)),
            _ => {
                self.maps.floor.set_tile(pos, Tile::Rubble);
                self.say(key::LOG_BOULDER_SHATTERS);
                return self.make_noise(pos, CRASH);
            }
        };
        self.maps.floor.set_tile(pos, Tile::Floor);
        self.maps.floor.set_tile(to, becomes);
        self.place_hero(pos);
        words.into_iter().for_each(|words| self.say(words));
        if becomes == Tile::Weight {
            self.unbar(Tile::Plate);
        }
    }
}
