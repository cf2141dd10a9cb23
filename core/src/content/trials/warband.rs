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

    Fire = 0 { name: key::RUNE_FIRE, combo: [West, West], colour: Colour::Orange }
    Ice = 1 { name: key::RUNE_ICE, combo: [East, East], colour: Colour::Cyan }
    Bolt = 2 { name: key::RUNE_BOLT, combo: [North, North], colour: Colour::Yellow }
    Water = 3 { name: key::RUNE_WATER, combo: [South, South], colour: Colour::Sky }
    Wind = 4 { name: key::RUNE_WIND, combo: [West, East], colour: Colour::Lime }
    Doom = 5 { name: key::RUNE_DOOM, combo: [North, South], colour: Colour::Violet }
    Death = 6 { name: key::RUNE_DEATH, combo: [South, North], colour: Colour::Pink }
    Invisibility = 7 { name: key::RUNE_INVISIBILITY, combo: [East, West], colour: Colour::White }
}

/// A set of runes, with a bit for each ID.
pub type Runes = u32;
const _: () = assert!(Rune::ALL.len() <= Runes::BITS as usize);

impl Rune {
    /// Its place in a set of runes.
    pub const fn bit(self) -> Runes {
        1 << self as u8
    }
}

const FIRE: Runes = Rune::Fire.bit();
const ICE: Runes = Rune::Ice.bit();
const BOLT: Runes = Rune::Bolt.bit();
const WATER: Runes = Rune::Water.bit();
const WIND: Runes = Rune::Wind.bit();
const DEATH: Runes = Rune::Death.bit();
const INVISIBILITY: Runes = Rune::Invisibility.bit();
/// Doom touches only the undead, and Death never does.
const LIVING: Runes = Rune::Doom.bit();
const UNDEAD: Runes = DEATH;

/// Every arcane master knows these. The others are won.
pub const FIRST_RUNES: Runes = FIRE | ICE | INVISIBILITY;

pub struct CompanionInfo {
    pub name: &'static str,
    /// Casts runes, rather than being a master of weapons.
    pub is_arcane: bool,
    pub energy: u8,
    pub fee: u8,
}

table! {
    Companion: CompanionInfo;

    Brannoc = 0 { name: "Brannoc", is_arcane: false, energy: 60, fee: 40 }
    Ilweth = 1 { name: "Ilweth", is_arcane: true, energy: 48, fee: 60 }
    Torunn = 2 { name: "Torunn", is_arcane: false, energy: 68, fee: 80 }
    Ozmer = 3 { name: "Ozmer", is_arcane: true, energy: 54, fee: 100 }
    Zafira = 4 { name: "Zafira", is_arcane: false, energy: 76, fee: 140 }
    Maelis = 5 { name: "Maëlis", is_arcane: true, energy: 62, fee: 160 }
}

pub struct TroopInfo {
    /// Lends its name and its portrait.
    pub enemy: Enemy,
    pub power: u8,
    pub energy: u8,
    /// The runes that do nothing to it.
    pub immune: Runes,
}

table! {
    /// An enemy, as it fights in a band.
    Troop: TroopInfo;

    Goblin = 0 { enemy: Enemy::Goblin, power: 80, energy: 45, immune: LIVING }
    Kobold = 1 { enemy: Enemy::Kobold, power: 90, energy: 55, immune: LIVING | FIRE }
    Wolf = 2 { enemy: Enemy::Wolf, power: 110, energy: 50, immune: LIVING | ICE | INVISIBILITY }
    Bandit = 3 { enemy: Enemy::Bandit, power: 110, energy: 70, immune: LIVING }
    Scorpion = 4 { enemy: Enemy::Scorpion, power: 120, energy: 60, immune: LIVING | FIRE }
    Orc = 5 { enemy: Enemy::Orc, power: 125, energy: 95, immune: LIVING }
    Harpy = 6 { enemy: Enemy::Harpy, power: 120, energy: 70, immune: LIVING | WIND | BOLT }
    Ogre = 7 { enemy: Enemy::Ogre, power: 160, energy: 150, immune: LIVING | WIND }
    Treant = 8 { enemy: Enemy::Treant, power: 150, energy: 180, immune: LIVING | WATER | ICE }
    Djinn = 9 { enemy: Enemy::Djinn, power: 170, energy: 140, immune: LIVING | FIRE | WIND | DEATH }
    Golem = 10 {
        enemy: Enemy::Golem, power: 160, energy: 190, immune: LIVING | FIRE | BOLT | DEATH,
    }
    Sapper = 11 { enemy: Enemy::Sapper, power: 100, energy: 55, immune: LIVING | FIRE }
    Marauder = 12 { enemy: Enemy::Marauder, power: 115, energy: 70, immune: LIVING }
    Warlord = 13 { enemy: Enemy::Warlord, power: 160, energy: 130, immune: LIVING | DEATH }
    Skeleton = 14 { enemy: Enemy::Skeleton, power: 115, energy: 100, immune: UNDEAD | ICE }
    Mummy = 15 { enemy: Enemy::Mummy, power: 140, energy: 180, immune: UNDEAD | WIND }
    Wraith = 16 {
        enemy: Enemy::Wraith, power: 160, energy: 150, immune: UNDEAD | ICE | INVISIBILITY,
    }
    Cultist = 17 { enemy: Enemy::Cultist, power: 135, energy: 100, immune: LIVING }
    Hound = 18 {
        enemy: Enemy::VoidHound, power: 150, energy: 110, immune: LIVING | FIRE | INVISIBILITY,
    }
    Knight = 19 { enemy: Enemy::BlackKnight, power: 243, energy: 255, immune: UNDEAD | FIRE | ICE }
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
    /// The ladders have the first IDs, each from its lowest rung.
    Bout: BoutInfo;

    Iron1 = 0 { venue: IRON, foes: &[(Goblin, 1)], gold: 15, ..PURSE_ONLY }
    Iron2 = 1 { venue: IRON, foes: &[(Kobold, 3)], gold: 30, ..PURSE_ONLY }
    Iron3 = 2 { venue: IRON, foes: &[(Orc, 2), (Goblin, 3)], gold: 50, ..PURSE_ONLY }
    Iron4 = 3 { venue: IRON, foes: &[(Ogre, 2), (Orc, 2), (Kobold, 2)], gold: 80, ..PURSE_ONLY }
    Iron5 = 4 {
        venue: IRON, foes: &[(Golem, 2), (Orc, 2), (Kobold, 4)],
        gold: 120, prize: Some(Item::ChitinMail), teaches: Some(Rune::Bolt),
    }
    Wood1 = 5 { venue: WOOD, foes: &[(Wolf, 1)], gold: 15, ..PURSE_ONLY }
    Wood2 = 6 { venue: WOOD, foes: &[(Bandit, 2)], gold: 30, ..PURSE_ONLY }
    Wood3 = 7 { venue: WOOD, foes: &[(Bandit, 2), (Wolf, 3)], gold: 50, ..PURSE_ONLY }
    Wood4 = 8 { venue: WOOD, foes: &[(Treant, 1), (Harpy, 3), (Wolf, 3)], gold: 80, ..PURSE_ONLY }
    Wood5 = 9 {
        venue: WOOD, foes: &[(Treant, 3), (Harpy, 2), (Wolf, 3)],
        gold: 120, prize: Some(Item::FeatherCape), teaches: Some(Rune::Wind),
    }
    Sand1 = 10 { venue: SAND, foes: &[(Scorpion, 1)], gold: 15, ..PURSE_ONLY }
    Sand2 = 11 { venue: SAND, foes: &[(Bandit, 1), (Scorpion, 2)], gold: 30, ..PURSE_ONLY }
    Sand3 = 12 { venue: SAND, foes: &[(Skeleton, 2), (Scorpion, 2)], gold: 50, ..PURSE_ONLY }
    Sand4 = 13 { venue: SAND, foes: &[(Mummy, 2), (Scorpion, 4)], gold: 80, ..PURSE_ONLY }
    Sand5 = 14 {
        venue: SAND, foes: &[(Djinn, 2), (Mummy, 1), (Scorpion, 5)],
        gold: 120, prize: Some(Item::EmberCoat), teaches: Some(Rune::Water),
    }
    Raid = 15 { foes: &[(Warlord, 1), (Marauder, 2), (Sapper, 1), (Goblin, 2)], ..PURSE_ONLY }
    Deserters = 16 {
        venue: Venue::Secret(Kingdom::Ironhold), foes: &[(Knight, 1), (Wraith, 2), (Skeleton, 5)],
        gold: 250, prize: Some(Item::MirrorMail), teaches: Some(Rune::Doom),
    }
    Hunt = 17 {
        venue: Venue::Secret(Kingdom::Verdania), foes: &[(Knight, 1), (Hound, 3), (Cultist, 4)],
        gold: 250, prize: Some(Item::StarSceptre), teaches: Some(Rune::Death),
    }
    Caravan = 18 {
        venue: Venue::Secret(Kingdom::Sandhaven), foes: &[(Knight, 2), (Mummy, 3), (Wraith, 3)],
        gold: 250, prize: Some(Item::VoidEdge), teaches: None,
    }
}
