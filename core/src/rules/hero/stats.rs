//! The hero: figures, gear and levels.

use serde::{Deserialize, Serialize};

use crate::content::{
    Class, Element, FORGE_LEVELS, Gender, Item, Relief, STARTING_GOLD, STARTING_KIT, Stats, Usage,
};
use crate::rules::{Carry, Inventory, Name, Setup};

pub const MAX_LEVEL: u8 = 99;
/// The most energy or hydration.
pub const FULL: u16 = 100;

pub const MAX_GOLD: u32 = 9_999_999;
/// What a visit to the forge adds to attack or defence.
pub const FORGE_GAIN: u16 = 2;

/// By class, the hit points and magic points that ten levels gave in release 0.1.0. A hero from then
/// never has fewer.
const FIRST_GROWTH: [(u16, u16); 4] = [(54, 10), (50, 24), (52, 18), (50, 10)];

/// Steps stop growing here, so that all 98 of them add up within a `u32`.
const LARGEST_XP_STEP: u32 = 9_999_999;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hero {
    pub name: Name,
    pub gender: Gender,
    pub class: Class,
    pub level: u8,
    /// Experience towards the next level.
    pub xp: u32,
    pub hp: u16,
    pub mp: u16,
    pub energy: u16,
    pub hydration: u16,
    pub gold: u32,
    pub weapon: Option<Item>,
    pub armour: Option<Item>,
    pub inventory: Inventory,
    /// Visits to the forge of release 0.1.0, for attack and for defence. It sold what the levels
    /// now give, so each stands in for one level's share.
    pub sharpenings: u8,
    pub temperings: u8,
    pub shield: Option<Item>,
    pub carry: Carry,
    /// Visits to the forge, for attack and for defence.
    pub forged: [u8; 2],
    pub marks: Marks,
    /// Not so of a hero from release 0.1.0, whose save lacks it.
    pub is_recent: bool,
}

/// What dilemmas have added to the hero for good, or taken away.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Marks {
    pub hp: i8,
    /// It counts for spells too.
    pub attack: i8,
    pub defence: i8,
}

/// The experience that takes a hero from `level` to the next.
pub fn xp_step(level: u8) -> u32 {
    (1..level).fold(50, |step: u32, _| (step + step / 2).min(LARGEST_XP_STEP))
}

impl Hero {
    pub fn new(setup: &Setup) -> Self {
        let start = setup.class.info().start;
        let mut inventory = Inventory::default();
        for &(item, count) in STARTING_KIT {
            inventory.add(item, count);
        }
        Self {
            name: setup.name.clone(),
            gender: setup.gender,
            class: setup.class,
            level: 1,
            xp: 0,
            hp: start.hp,
            mp: start.mp,
            energy: FULL,
            hydration: FULL,
            gold: STARTING_GOLD,
            weapon: None,
            armour: None,
            inventory,
            sharpenings: 0,
            temperings: 0,
            shield: None,
            carry: Carry::Sheathed,
            forged: [0; 2],
            marks: Marks::default(),
            is_recent: true,
        }
    }

    /// What class, level and marks give, without gear or the forge.
    pub fn natural_stats(&self) -> Stats {
        let (start, mut growth) = (self.class.info().start, self.class.info().growth);
        if !self.is_recent {
            let (hp, mp) = FIRST_GROWTH[self.class as usize];
            (growth.hp, growth.mp) = (growth.hp.max(hp), growth.mp.max(mp));
        }
        let gain = |per_ten: u16| per_ten * u16::from(self.level.saturating_sub(1)) / 10;
        let forged = |visits: u8| FORGE_GAIN * u16::from(visits.min(self.level.saturating_sub(1)));
        let marked = |figure: u16, mark: i8| figure.saturating_add_signed(mark.into());
        let attack = start.attack + gain(growth.attack).saturating_sub(forged(self.sharpenings));
        let defence = start.defence + gain(growth.defence).saturating_sub(forged(self.temperings));
        Stats {
            hp: marked(start.hp + gain(growth.hp), self.marks.hp).max(1),
            mp: start.mp + gain(growth.mp),
            attack: marked(attack, self.marks.attack),
            defence: marked(defence, self.marks.defence),
        }
    }

    pub fn stats(&self) -> Stats {
        let mut stats = self.natural_stats();
        let [attack, defence] = self.forge_gains();
        stats.attack += attack;
        stats.defence += defence;
        for usage in self.gear() {
            match usage {
                Usage::Weapon { attack, .. } => stats.attack += attack,
                Usage::Armour { defence, .. } => stats.defence += defence,
                _ => {}
            }
        }
        stats
    }

    /// Has all their hit points and magic points.
    pub fn is_whole(&self) -> bool {
        let most = self.natural_stats();
        self.hp >= most.hp && self.mp >= most.mp
    }

    /// What the forge has added to attack and to defence.
    pub fn forge_gains(&self) -> [u16; 2] {
        let gain = |old: u8, new: u8| FORGE_GAIN * (u16::from(old) + u16::from(new));
        [gain(self.sharpenings, self.forged[0]), gain(self.temperings, self.forged[1])]
    }

    /// How many more visits to the forge their level allows.
    pub fn forgings_left(&self) -> u8 {
        let allowed = FORGE_LEVELS.iter().filter(|&&level| level <= self.level).count() as u8;
        allowed.saturating_sub(self.forged[0] + self.forged[1])
    }

    pub fn can_forge(&self) -> bool {
        self.forgings_left() > 0
    }

    pub fn spell_damage(&self) -> u16 {
        let spell = &self.class.info().spell;
        let from_gear = self.gear().map(|usage| match usage {
            Usage::Weapon { magic, .. } | Usage::Armour { magic, .. } => magic,
            _ => 0,
        });
        let added = from_gear.sum::<u16>() + FORGE_GAIN * u16::from(self.forged[0]);
        let damage = spell.damage + spell.damage_per_level * u16::from(self.level) + added;
        damage.saturating_add_signed(self.marks.attack.into())
    }

    /// The element that their armour resists.
    pub fn resistance(&self) -> Option<Element> {
        if let Usage::Armour { resists, .. } = self.armour?.info().usage { resists } else { None }
    }

    fn gear(&self) -> impl Iterator<Item = Usage> {
        [self.weapon, self.armour].into_iter().flatten().map(|item| item.info().usage)
    }

    pub fn xp_needed(&self) -> u32 {
        xp_step(self.level)
    }

    /// Adds experience, and says whether it brought a level.
    pub(in crate::rules) fn learn(&mut self, xp: u32) -> bool {
        let before = self.level;
        self.xp = self.xp.saturating_add(xp);
        while self.level < MAX_LEVEL && self.xp >= self.xp_needed() {
            self.xp -= self.xp_needed();
            self.level += 1;
        }
        self.xp = self.xp.min(self.xp_needed());
        if self.level > before {
            (self.hp, self.mp) = (self.stats().hp, self.stats().mp);
        }
        self.level > before
    }

    /// How much of `relief` the hero has room for.
    pub fn benefit_of(&self, relief: Relief) -> Relief {
        let most = self.natural_stats();
        Relief {
            hp: relief.hp.min(most.hp.saturating_sub(self.hp)),
            mp: relief.mp.min(most.mp.saturating_sub(self.mp)),
            energy: relief.energy.min(FULL.saturating_sub(self.energy)),
            hydration: relief.hydration.min(FULL.saturating_sub(self.hydration)),
        }
    }

    pub(in crate::rules) fn restore(&mut self, relief: Relief) {
        let benefit = self.benefit_of(relief);
        self.hp += benefit.hp;
        self.mp += benefit.mp;
        self.energy += benefit.energy;
        self.hydration += benefit.hydration;
    }

    pub(in crate::rules) fn earn(&mut self, gold: u32) {
        self.gold = self.gold.saturating_add(gold).min(MAX_GOLD);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn steps_start_at_fifty_and_grow_by_half_rounded_down() {
        assert_eq!([1, 2, 3, 4, 5].map(xp_step), [50, 75, 112, 168, 252]);
    }

    #[test]
    fn any_amount_of_experience_ends_at_the_last_level_with_full_health() {
        let mut hero = Hero::new(&Setup::new(0));
        assert!(hero.learn(u32::MAX));
        assert!(!hero.learn(u32::MAX));
        assert_eq!((hero.level, hero.hp), (MAX_LEVEL, hero.stats().hp));
    }
}
