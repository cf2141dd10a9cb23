//! The four classes, and what every hero sets out with.

use crate::content::Effect::{self, Blast, Blow, Take};
use crate::content::Spell::{self, *};
use crate::content::Teacher::{self, Book, Guardian, Level, Priest};
use crate::content::art::{self, ArtId};
use crate::content::key::{self, TextKey};
use crate::content::modifier::{Change::*, Modifier::*, Modifiers, Quantity::*, When::*};
use crate::content::table::table;
use crate::content::{Colour, Damage, Element, Gender, Item, Stance};

pub const STARTING_GOLD: u32 = 20;
pub const STARTING_KIT: &[(Item, u8)] = &[(Item::Potion, 1), (Item::Bread, 1), (Item::Water, 1)];

/// Hit points, magic points, attack and defence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stats {
    pub hp: u16,
    pub mp: u16,
    pub attack: u16,
    pub defence: u16,
}

/// The damage of a class's first spell, by which its others are measured.
pub struct Power {
    pub damage: u16,
    pub damage_per_level: u16,
}

/// A class's special attack.
pub struct Skill {
    pub name: TextKey,
    pub about: TextKey,
    pub mp_cost: u16,
    /// Turns before it can be used again.
    pub cooldown: u8,
    pub effects: &'static [Effect],
    /// They hold while it is used.
    pub modifiers: Modifiers,
}

pub struct ClassInfo {
    pub name: TextKey,
    pub about: TextKey,
    /// By [`Gender`].
    portraits: [ArtId; 2],
    pub colour: Colour,
    pub start: Stats,
    /// What ten levels add.
    pub growth: Stats,
    pub spell: Power,
    /// The first is known from the start.
    pub spells: [(Spell, Teacher); 8],
    pub skill: Skill,
}

impl ClassInfo {
    pub const fn art(&self, gender: Gender) -> ArtId {
        self.portraits[gender as usize]
    }
}

table! {
    Class: ClassInfo;

    Warrior = 0 {
        name: key::CLASS_WARRIOR, about: key::ABOUT_WARRIOR,
        portraits: [art::CLASS_WARRIOR, art::CLASS_WARRIOR_FEMALE], colour: Colour::Orange,
        start: Stats { hp: 30, mp: 5, attack: 6, defence: 4 },
        growth: Stats { hp: 47, mp: 10, attack: 32, defence: 29 },
        spell: Power { damage: 10, damage_per_level: 2 },
        spells: [
            (Shockwave, Level(1)), (WarCry, Level(2)),
            (FlameBrand, Level(4)), (Sunder, Level(7)),
            (SecondWind, Priest(1)), (IronSkin, Priest(2)),
            (Homeward, Book), (Reprisal, Guardian),
        ],
        skill: Skill {
            name: key::SKILL_BERSERK, about: key::ABOUT_BERSERK, mp_cost: 0, cooldown: 2,
            effects: &[Take(Stance::Reckless), Blow { strength: 200, hits: 1 }],
            modifiers: &[Adjust(Sweep, Always, Add(25))],
        },
    }
    Mage = 1 {
        name: key::CLASS_MAGE, about: key::ABOUT_MAGE,
        portraits: [art::CLASS_MAGE, art::CLASS_MAGE_FEMALE], colour: Colour::Violet,
        start: Stats { hp: 15, mp: 20, attack: 3, defence: 1 },
        growth: Stats { hp: 50, mp: 21, attack: 27, defence: 30 },
        spell: Power { damage: 14, damage_per_level: 2 },
        spells: [
            (Lightning, Level(1)), (Frostbite, Level(2)),
            (Aegis, Level(4)), (Siphon, Level(7)),
            (Mend, Priest(1)), (Homeward, Priest(2)),
            (Farsight, Book), (Sunburst, Guardian),
        ],
        skill: Skill {
            name: key::SKILL_FIREBALL, about: key::ABOUT_FIREBALL, mp_cost: 6, cooldown: 2,
            effects: &[Blast(Some(Element::Fire), Damage::OfBlow(300))],
            modifiers: &[Adjust(Splash, Always, Add(25))],
        },
    }
    Elf = 2 {
        name: key::CLASS_ELF, about: key::ABOUT_ELF,
        portraits: [art::CLASS_ELF, art::CLASS_ELF_FEMALE], colour: Colour::Lime,
        start: Stats { hp: 22, mp: 15, attack: 5, defence: 2 },
        growth: Stats { hp: 49, mp: 18, attack: 30, defence: 30 },
        spell: Power { damage: 8, damage_per_level: 2 },
        spells: [
            (Thorns, Level(1)), (Entangle, Level(2)),
            (GreenSap, Level(4)), (Moonbeam, Level(7)),
            (Mend, Priest(1)), (Farsight, Priest(2)),
            (Harvest, Book), (Wildfire, Guardian),
        ],
        skill: Skill {
            name: key::SKILL_ARROWS, about: key::ABOUT_ARROWS, mp_cost: 0, cooldown: 2,
            effects: &[Blow { strength: 100, hits: 2 }],
            modifiers: &[Adjust(Reach, Always, Add(1))],
        },
    }
    Rogue = 3 {
        name: key::CLASS_ROGUE, about: key::ABOUT_ROGUE,
        portraits: [art::CLASS_ROGUE, art::CLASS_ROGUE_FEMALE], colour: Colour::Cyan,
        start: Stats { hp: 18, mp: 8, attack: 7, defence: 1 },
        growth: Stats { hp: 53, mp: 10, attack: 32, defence: 30 },
        spell: Power { damage: 10, damage_per_level: 2 },
        spells: [
            (ShadowDart, Level(1)), (Flash, Level(2)),
            (Nightshade, Level(4)), (ColdSteel, Level(7)),
            (Siphon, Priest(1)), (SoftStep, Priest(2)),
            (Homeward, Book), (Smoke, Guardian),
        ],
        skill: Skill {
            name: key::SKILL_BACKSTAB, about: key::ABOUT_BACKSTAB, mp_cost: 0, cooldown: 2,
            effects: &[Blow { strength: 150, hits: 1 }],
            modifiers: &[
                Adjust(Strength, Opening, Add(50)), Adjust(Strength, Opponent(&OffGuard), Add(100)),
                Adjust(Reach, Always, Add(1)),
            ],
        },
    }
}

impl Class {
    pub fn first_spell(self) -> Spell {
        self.info().spells[0].0
    }
}
