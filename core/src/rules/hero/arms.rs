//! Generated arms in the world: who has them, how the hero carries one, and what villages think.

use serde::{Deserialize, Serialize};

use crate::content::modifier::Modifiers;
use crate::content::{
    Arm, ArmKind, Brand, DRAWN, Faction, Family, Heraldry, Item, Kingdom, Person, Quality,
    SiteKind, Standing, Usage, WRAPPED,
};
use crate::random::{Purpose, Rng};
use crate::rules::turn::{Outcome, Turn, require};
use crate::rules::{Event, FULL, Game, Hero, Refusal};
use crate::world::{Site, World};

/// What a weapon that is too large adds to a village's prices, in percent.
pub const SURCHARGE: i32 = 10;
/// The reputation lost by each person accosted with a drawn weapon, after the warning.
const ALARM: i8 = 2;
/// A drawn weapon costs a point of energy in this many steps, down to half.
const TIRING_STEPS: u32 = 8;
const CHEST_CHANCE: u32 = 30;
/// The percentage of arms that bear a brand: in a chest, and at a smith's.
const BRANDED_LOOT: u32 = 60;
const BRANDED_WARES: u32 = 40;
/// Of a roll below 100, the least that gives medium quality, and high.
const MEDIUM_ROLL: u32 = 70;
const HIGH_ROLL: u32 = 95;

/// How the hero carries their weapon between fights.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Carry {
    Sheathed,
    Drawn,
    /// Drawn, and someone in this village has already objected.
    Brandished,
    /// Bundled up, so that its size gives no offence.
    Wrapped,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Offence {
    Drawn,
    TooLarge,
}

impl Carry {
    pub(in crate::rules) fn modifiers(self) -> Modifiers {
        match self {
            Self::Drawn | Self::Brandished => DRAWN,
            Self::Wrapped => WRAPPED,
            Self::Sheathed => &[],
        }
    }
}

impl Hero {
    pub fn family(&self) -> Option<Family> {
        Some(self.weapon?.arm()?.family())
    }

    pub fn is_drawn(&self) -> bool {
        matches!(self.carry, Carry::Drawn | Carry::Brandished)
    }

    /// The arm that they wear, as it would be with a brand, if either can bear it.
    pub fn branded(&self, brand: Brand) -> Option<Arm> {
        let hand = if brand.info().is_for_shields { self.shield } else { self.weapon };
        hand?.arm()?.branded(brand)
    }

    pub(in crate::rules) fn take_brand(&mut self, brand: Brand) {
        let arm = self.branded(brand).map(Item::Arm);
        let hand = if brand.info().is_for_shields { &mut self.shield } else { &mut self.weapon };
        *hand = arm.or(*hand);
    }

    /// The percent of each blow that their shield stops.
    pub fn block(&self) -> u16 {
        match self.shield.map(|shield| shield.info().usage) {
            Some(Usage::Shield { block }) => block,
            _ => 0,
        }
    }
}

fn roll_brand(arm: Arm, chance: u32, rng: &mut Rng) -> Arm {
    let branded = rng.choose(Brand::ALL.iter().filter_map(|&brand| arm.branded(brand)));
    branded.filter(|_| rng.percent(chance)).unwrap_or(arm)
}

impl Game {
    /// An arm that the kingdom makes, of the family given or else of any. `luck` is added to
    /// the roll for its quality.
    fn roll_arm(
        &self,
        kingdom: Kingdom,
        family: Option<Family>,
        luck: u32,
        rng: &mut Rng,
    ) -> Option<Arm> {
        let banned = Heraldry::of(kingdom, self.seed).banned;
        let kind = rng.choose(ArmKind::ALL.iter().filter(|&&kind| {
            let info = kind.info();
            info.makers[kingdom as usize]
                && kind != banned
                && family.is_none_or(|it| it == info.family)
        }))?;
        let quality = match rng.below(100) + luck {
            HIGH_ROLL.. => Quality::High,
            MEDIUM_ROLL.. => Quality::Medium,
            _ => Quality::Low,
        };
        Arm::new(*kind, kingdom, quality, rng.bits() as u8)
    }

    /// What a village's smith has made: one of each family that the kingdom knows.
    pub fn arms_for_sale(&self, village: &Site) -> heapless::Vec<Arm, 5> {
        let mut rng = Rng::at(self.seed, Purpose::Arms, village.pos, u8::MAX);
        let mut brands = Rng::at(self.seed, Purpose::Brands, village.pos, 0);
        let roll = |&family| self.roll_arm(village.kingdom, Some(family), 0, &mut rng);
        let arms = Family::ALL.iter().filter_map(roll);
        arms.map(|arm| roll_brand(arm, BRANDED_WARES, &mut brands)).collect()
    }

    /// A smith knows two brands for weapons and one for shields, and offers those that would fit.
    pub fn brands_for_sale(&self, village: &Site) -> impl Iterator<Item = Brand> {
        let mut rng = Rng::at(self.seed, Purpose::Brands, village.pos, 1);
        let mut roll = |is_for_shields: bool, but: Option<Brand>| {
            let brands = Brand::ALL.iter().copied().filter(|&brand| Some(brand) != but);
            rng.choose(brands.filter(|brand| brand.info().is_for_shields == is_for_shields))
        };
        let first = roll(false, None);
        let known = [first, roll(false, first), roll(true, None)].into_iter().flatten();
        known.filter(|&brand| self.hero.branded(brand).is_some())
    }

    /// The weapon issued to guards of this rank here, and a shield if it leaves a hand free.
    pub fn arms_of(&self, person: Person, world: &World) -> Option<(Arm, Option<Arm>)> {
        let luck = match person {
            Person::Guard => 20,
            Person::EliteGuard => HIGH_ROLL,
            _ => return None,
        };
        let site = self.site(world)?;
        let mut rng = Rng::at(self.seed, Purpose::Arms, site.pos, person as u8);
        let favoured = |family: &&Family| {
            !matches!(family, Family::Short | Family::Shield)
                && family.info().accepted[site.kingdom as usize]
        };
        let family = rng.choose(Family::ALL.iter().filter(favoured)).copied();
        let weapon = self.roll_arm(site.kingdom, family, luck, &mut rng)?;
        let shield = self.roll_arm(site.kingdom, Some(Family::Shield), luck, &mut rng);
        Some((weapon, shield.filter(|_| !weapon.kind().info().is_two_handed)))
    }

    /// The village that the hero is in or at the gate of, unless raiders hold it.
    fn peaceful_village<'a>(&self, world: &'a World) -> Option<&'a Site> {
        let site = self.site(world)?;
        (site.kind == SiteKind::Village && self.invasion_at(site.pos).is_none()).then_some(site)
    }

    /// Villages make allowances for those whom their kingdom likes.
    pub fn is_too_large(&self, arm: Arm, kingdom: Kingdom) -> bool {
        !arm.is_accepted_in(kingdom) && self.standing(Faction::of(kingdom)) < Standing::Liked
    }

    fn is_overarmed_for(&self, village: &Site) -> bool {
        let arm = self.hero.weapon.and_then(Item::arm);
        arm.is_some_and(|arm| self.is_too_large(arm, village.kingdom))
    }

    pub(in crate::rules) fn offence_to(&self, village: &Site) -> Option<Offence> {
        match self.hero.carry {
            Carry::Drawn | Carry::Brandished => Some(Offence::Drawn),
            Carry::Sheathed => self.is_overarmed_for(village).then_some(Offence::TooLarge),
            Carry::Wrapped => None,
        }
    }

    /// What the village here has against the hero's weapon.
    pub fn offence(&self, world: &World) -> Option<Offence> {
        self.offence_to(self.peaceful_village(world)?)
    }
}

impl Turn<'_> {
    /// One press mends any offence. It takes no time.
    pub fn draw_or_sheathe(&mut self) -> Outcome {
        let game = &mut *self.game;
        require(game.hero.weapon.is_some(), Refusal::Unarmed)?;
        let village = game.peaceful_village(&self.maps.world);
        game.hero.carry = match game.hero.carry {
            Carry::Wrapped => Carry::Drawn,
            _ if village.is_some_and(|village| game.is_overarmed_for(village)) => Carry::Wrapped,
            Carry::Sheathed => Carry::Drawn,
            Carry::Drawn | Carry::Brandished => Carry::Sheathed,
        };
        self.report(Event::Carried(self.game.hero.carry));
        Ok(())
    }

    /// The first person met with a drawn weapon only warns.
    pub fn alarm_villager(&mut self) {
        let village = self.game.peaceful_village(&self.maps.world);
        match (village.map(|village| village.kingdom), self.game.hero.carry) {
            (Some(_), Carry::Drawn) => {
                self.game.hero.carry = Carry::Brandished;
                self.report(Event::Carried(Carry::Brandished));
            }
            (Some(kingdom), Carry::Brandished) => {
                self.change_reputation(Faction::of(kingdom), -ALARM);
            }
            _ => {}
        }
    }

    /// Called as each step passes.
    pub fn bear_weapon(&mut self) {
        let Game { hero, tally, visit, .. } = &mut *self.game;
        if hero.carry == Carry::Brandished && visit.is_none() {
            hero.carry = Carry::Drawn;
        }
        if hero.is_drawn() && hero.energy > FULL / 2 && tally.steps.is_multiple_of(TIRING_STEPS) {
            hero.energy -= 1;
        }
    }

    /// What a rich chest may hold besides its treasure. Deeper chests hold better.
    pub(super) fn loot_arm(&mut self, level: u8) {
        let game = &*self.game;
        let mut rng = match game.descent {
            Some(_) => game.dice.loot.clone(),
            None => Rng::at(game.seed ^ game.tally.steps, Purpose::Arms, game.here(), level),
        };
        if rng.percent(CHEST_CHANCE)
            && let Some(site) = game.site(&self.maps.world)
            && let Some(arm) = game.roll_arm(site.kingdom, None, 2 * u32::from(level), &mut rng)
        {
            self.give(Item::Arm(roll_brand(arm, BRANDED_LOOT, &mut rng)), 1);
        }
    }
}
