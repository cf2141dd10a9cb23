//! Travel between harbours.

use crate::content::Faction;
use crate::geometry::{Compass, Pos};
use crate::rules::turn::{Outcome, Turn, require};
use crate::rules::{Event, Game, Refusal};

const TILES_PER_GOLD: u32 = 4;
/// What a passage costs in energy when the hero cannot pay. It never takes the last of it.
const WORK: u16 = 15;
const LEAST_ENERGY_AFTER_WORK: u16 = 10;

pub fn fare(from: Pos, to: Pos) -> u32 {
    (from.distance_squared(to).isqrt() / TILES_PER_GOLD).max(1)
}

impl Game {
    /// What the Wayfarers ask of this hero for a passage from here. They never refuse one.
    pub fn fare_to(&self, to: Pos) -> u32 {
        let halves = self.standing(Faction::Wayfarers).fare_halves();
        (fare(self.pos, to) * halves).div_ceil(2)
    }
}

impl Turn<'_> {
    pub fn sail(&mut self, bearing: Compass) -> Outcome {
        let world = &self.maps.world;
        let route = world.site_at(self.game.pos).and_then(|id| world.routes(id)[bearing as usize]);
        let to = route.ok_or(Refusal::NoRoute)?;
        let landing = world.site(to).ok_or(Refusal::NoRoute)?.pos;
        require(self.game.stormbound().is_none(), Refusal::Storm)?;
        let (fare, hero) = (self.game.fare_to(landing), &mut self.game.hero);
        let (paid, worked) = (fare.min(hero.gold), fare > hero.gold);
        hero.gold -= paid;
        if worked && self.game.difficulty.info().starves {
            hero.energy =
                hero.energy.saturating_sub(WORK).max(LEAST_ENERGY_AFTER_WORK.min(hero.energy));
        }
        self.game.meeting = None;
        self.carry_to(landing);
        self.report(Event::Sailed { to, paid, worked });
        self.count_arrival(to);
        Ok(())
    }
}
