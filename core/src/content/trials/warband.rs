//! What warband battles are made of: runes, companions, troops and the bouts that they fight.

use crate::content::key::{self, TextKey};
use crate::content::table::table;
use crate::content::{Colour, Enemy, Item, Kingdom};
use crate::geometry::Direction::{self, East, North, South, West};

pub struct RuneInfo {
    pub name: TextKey,
    pub combo: [Direction; 2],
    pub colour: Colour,
}

table! {
    /// A spell that falls on every foe at once.
    Rune: RuneInfo;

    Fire { name: key::RUNE_FIRE, combo: [West, West], colour: Colour::Orange }
    Ice { name: key::RUNE_ICE, combo: [East, East], colour: Colour::Cyan }
    Bolt { name: key::RUNE_BOLT, combo: [North, North], colour: Colour::Yellow }
    Water { name: key::RUNE_WATER, combo: [South, South], colour: Colour::Sky }
    Wind { name: key::RUNE_WIND, combo: [West, East], colour: Colour::Lime }
    Doom { name: key::RUNE_DOOM, combo: [North, South], colour: Colour::Violet }
    Death { name: key::RUNE_DEATH, combo: [South, North], colour: Colour::Pink }
    Invisibility { name: key::RUNE_INVISIBILITY, combo: [East, West], colour: Colour::White }
}

impl Rune {
    /// Its place in a set of runes.
    pub const fn bit(self) -> u8 {
        1 << self as u8
    }
}

const FIRE: u8 = Rune::Fire.bit();
const ICE: u8 = Rune::Ice.bit();
const BOLT: u8 = Rune::Bolt.bit();
const WATER: u8 = Rune::Water.bit();
const WIND: u8 = Rune::Wind.bit();
const DEATH: u8 = Rune::Death.bit();
const INVISIBILITY: u8 = Rune::Invisibility.bit();
/// Doom touches only the undead, and Death never does.
const LIVING: u8 = Rune::Doom.bit();
const UNDEAD: u8 = DEATH;

/// Every arcane master knows these. The others are won.
pub const FIRST_RUNES: u8 = FIRE | ICE | INVISIBILITY;

pub struct CompanionInfo {
    pub name: &'static str,
    /// Casts runes, rather than being a master of weapons.
    pub is_arcane: bool,
    pub energy: u8,
    pub fee: u8,
}

table! {
    Companion: CompanionInfo;

    Brannoc { name: "Brannoc", is_arcane: false, energy: 60, fee: 40 }
    Ilweth { name: "Ilweth", is_arcane: true, energy: 48, fee: 60 }
    Torunn { name: "Torunn", is_arcane: false, energy: 68, fee: 80 }
    Ozmer { name: "Ozmer", is_arcane: true, energy: 54, fee: 100 }
    Zafira { name: "Zafira", is_arcane: false, energy: 76, fee: 140 }
    Maelis { name: "Maëlis", is_arcane: true, energy: 62, fee: 160 }
}

pub struct TroopInfo {
    /// Lends its name and its portrait.
    pub enemy: Enemy,
    pub power: u8,
    pub energy: u8,
    /// A bit for each rune that does nothing to it.
    pub immune: u8,
}

table! {
    /// An enemy, as it fights in a band.
    Troop: TroopInfo;

    Goblin { enemy: Enemy::Goblin, power: 80, energy: 45, immune: LIVING }
    Kobold { enemy: Enemy::Kobold, power: 90, energy: 55, immune: LIVING | FIRE }
    Wolf { enemy: Enemy::Wolf, power: 110, energy: 50, immune: LIVING | ICE | INVISIBILITY }
    Bandit { enemy: Enemy::Bandit, power: 110, energy: 70, immune: LIVING }
    Scorpion { enemy: Enemy::Scorpion, power: 120, energy: 60, immune: LIVING | FIRE }
    Orc { enemy: Enemy::Orc, power: 125, energy: 95, immune: LIVING }
    Harpy { enemy: Enemy::Harpy, power: 120, energy: 70, immune: LIVING | WIND | BOLT }
    Ogre { enemy: Enemy::Ogre, power: 160, energy: 150, immune: LIVING | WIND }
    Treant { enemy: Enemy::Treant, power: 150, energy: 180, immune: LIVING | WATER | ICE }
    Djinn { enemy: Enemy::Djinn, power: 170, energy: 140, immune: LIVING | FIRE | WIND | DEATH }
    Golem { enemy: Enemy::Golem, power: 160, energy: 190, immune: LIVING | FIRE | BOLT | DEATH }
    Sapper { enemy: Enemy::Sapper, power: 100, energy: 55, immune: LIVING | FIRE }
    Marauder { enemy: Enemy::Marauder, power: 115, energy: 70, immune: LIVING }
    Warlord { enemy: Enemy::Warlord, power: 160, energy: 130, immune: LIVING | DEATH }
    Skeleton { enemy: Enemy::Skeleton, power: 115, energy: 100, immune: UNDEAD | ICE }
    Mummy { enemy: Enemy::Mummy, power: 140, energy: 180, immune: UNDEAD | WIND }
    Wraith { enemy: Enemy::Wraith, power: 160, energy: 150, immune: UNDEAD | ICE | INVISIBILITY }
    Cultist { enemy: Enemy::Cultist, power: 135, energy: 100, immune: LIVING }
    Hound { enemy: Enemy::VoidHound, power: 150, energy: 110, immune: LIVING | FIRE | INVISIBILITY }
    Knight { enemy: Enemy::BlackKnight, power: 243, energy: 255, immune: UNDEAD | FIRE | ICE }
}

/// Where a bout is fought.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Venue {
    Arena(Kingdom),
    /// Any village that raiders hold.
    Village,
    /// By night, at the camp nearest to this kingdom's lair.
    Secret(Kingdom),
}

pub struct BoutInfo {
    pub venue: Venue,
    /// Each kind, and how many of it. There are 8 at most in all.
    pub foes: &'static [(Troop, u8)],
    pub gold: u8,
    pub prize: Option<Item>,
    pub teaches: Option<Rune>,
}

const IRON: Venue = Venue::Arena(Kingdom::Ironhold);
const WOOD: Venue = Venue::Arena(Kingdom::Verdania);
const SAND: Venue = Venue::Arena(Kingdom::Sandhaven);
const PURSE_ONLY: BoutInfo =
    BoutInfo { venue: Venue::Village, foes: &[], gold: 0, prize: None, teaches: None };

pub const RUNGS: u8 = 5;

use Troop::*;

table! {
    /// The ladders come first, each from its lowest rung.
    Bout: BoutInfo;

    Iron1 { venue: IRON, foes: &[(Goblin, 1)], gold: 15, ..PURSE_ONLY }
    Iron2 { venue: IRON, foes: &[(Kobold, 3)], gold: 30, ..PURSE_ONLY }
    Iron3 { venue: IRON, foes: &[(Orc, 2), (Goblin, 3)], gold: 50, ..PURSE_ONLY }
    Iron4 { venue: IRON, foes: &[(Ogre, 2), (Orc, 2), (Kobold, 2)], gold: 80, ..PURSE_ONLY }
    Iron5 {
        venue: IRON, foes: &[(Golem, 2), (Orc, 2), (Kobold, 4)],
        gold: 120, prize: Some(Item::ChitinMail), teaches: Some(Rune::Bolt),
    }
    Wood1 { venue: WOOD, foes: &[(Wolf, 1)], gold: 15, ..PURSE_ONLY }
    Wood2 { venue: WOOD, foes: &[(Bandit, 2)], gold: 30, ..PURSE_ONLY }
    Wood3 { venue: WOOD, foes: &[(Bandit, 2), (Wolf, 3)], gold: 50, ..PURSE_ONLY }
    Wood4 { venue: WOOD, foes: &[(Treant, 1), (Harpy, 3), (Wolf, 3)], gold: 80, ..PURSE_ONLY }
    Wood5 {
        venue: WOOD, foes: &[(Treant, 3), (Harpy, 2), (Wolf, 3)],
        gold: 120, prize: Some(Item::FeatherCape), teaches: Some(Rune::Wind),
    }
    Sand1 { venue: SAND, foes: &[(Scorpion, 1)], gold: 15, ..PURSE_ONLY }
    Sand2 { venue: SAND, foes: &[(Bandit, 1), (Scorpion, 2)], gold: 30, ..PURSE_ONLY }
    Sand3 { venue: SAND, foes: &[(Skeleton, 2), (Scorpion, 2)], gold: 50, ..PURSE_ONLY }
    Sand4 { venue: SAND, foes: &[(Mummy, 2), (Scorpion, 4)], gold: 80, ..PURSE_ONLY }
    Sand5 {
        venue: SAND, foes: &[(Djinn, 2), (Mummy, 1), (Scorpion, 5)],
        gold: 120, prize: Some(Item::EmberCoat), teaches: Some(Rune::Water),
    }
    Raid { foes: &[(Warlord, 1), (Marauder, 2), (Sapper, 1), (Goblin, 2)], ..PURSE_ONLY }
    Deserters {
        venue: Venue::Secret(Kingdom::Ironhold), foes: &[(Knight, 1), (Wraith, 2), (Skeleton, 5)],
        gold: 250, prize: Some(Item::MirrorMail), teaches: Some(Rune::Doom),
    }
    Hunt {
        venue: Venue::Secret(Kingdom::Verdania), foes: &[(Knight, 1), (Hound, 3), (Cultist, 4)],
        gold: 250, prize: Some(Item::StarSceptre), teaches: Some(Rune::Death),
    }
    Caravan {
        venue: Venue::Secret(Kingdom::Sandhaven), foes: &[(Knight, 2), (Mummy, 3), (Wraith, 3)],
        gold: 250, prize: Some(Item::VoidEdge), teaches: None,
    }
}
