//! Life on the overworld: who turns up near the hero, hunting and fishing.

use crate::content::balance::{ELITE_CHANCE, ROAMERS};
use crate::content::{Animal, Home, Item, SiteKind, Terrain, WANDERERS};
use crate::rules::turn::{Outcome, Turn, require};
use crate::rules::{Actor, Being, Event, Game, Refusal};
use crate::world::World;

/// The chance in percent, at each step, that something appears just out of sight.
const ARRIVAL_CHANCE: u32 = 22;
const MOST_ABOUT: usize = 10;
/// Whatever falls this many steps behind is forgotten.
const RANGE: u32 = 32;
const FISHING_CHANCE: u32 = 50;

impl Game {
    pub fn can_fish(&self, world: &World) -> bool {
        let is_by_water = matches!(world.terrain(self.pos), Terrain::Coast | Terrain::River);
        self.visit.is_none() && (is_by_water || self.is_at(SiteKind::Harbour, world))
    }
}

impl Turn<'_> {
    pub(super) fn stock_wilds(&mut self) {
        // A fight knows its enemy by index.
        if self.game.fight.is_some() {
            return;
        }
        let here = self.game.pos;
        self.game.actors.retain(|actor| actor.pos.steps_to(here) <= RANGE);
        let (muster, level) = (self.game.muster(), self.game.hero.level);
        let dice = &mut self.game.dice.creatures;
        if !dice.percent(ARRIVAL_CHANCE) || self.game.actors.len() >= MOST_ABOUT {
            return;
        }
        let reach = i16::from(self.game.sight.0) + 1;
        let (along, edge) =
            (dice.between(-reach, reach), if dice.percent(50) { reach } else { -reach });
        let pos =
            if dice.percent(50) { here.offset(along, edge) } else { here.offset(edge, along) };
        let terrain = self.maps.world.terrain(pos);
        let being = match dice.below(100) {
            0..30 => {
                let is_due =
                    dice.below(3_000) < ROAMERS * u32::from(self.game.difficulty.info().encounters);
                let foe = is_due.then(|| muster.any(Home::Land(terrain), level, dice)).flatten();
                let foe = foe.map(|foe| self.game.roamer(foe, &self.maps.world));
                let dice = &mut self.game.dice.creatures;
                foe.map(|foe| Being::Foe(muster.by_chance(foe, ELITE_CHANCE, dice)))
            }
            30..55 => {
                let locals =
                    Animal::ALL.iter().filter(|animal| animal.info().homes.contains(&terrain));
                dice.choose(locals).copied().map(Being::Animal)
            }
            55..92 => dice.pick(terrain.info().forage).copied().map(Being::Forage),
            _ => dice.pick(&WANDERERS).copied().map(Being::Person),
        };
        if let Some(being) = being.filter(|&being| self.may_stand(being, pos, false)) {
            self.game.actors.push(Actor::new(pos, being)).ok();
        }
    }

    pub(super) fn hunt(&mut self, index: usize, animal: Animal) {
        self.game.actors.remove(index);
        self.report(Event::Hunted(animal));
        for &(item, count) in animal.info().yields {
            self.give(item, count);
        }
        self.end_step();
    }

    pub fn fish(&mut self) -> Outcome {
        require(self.game.can_fish(&self.maps.world), Refusal::NoWaterToFish)?;
        if self.game.dice.loot.percent(FISHING_CHANCE) {
            self.give(Item::Fish, 1);
        } else {
            self.report(Event::CaughtNothing);
        }
        self.end_step();
        Ok(())
    }
}
