//! What people do for the hero, and at what price.

use crate::content::Faction::{self, League, Seers};
use crate::content::Standing::{self, Honoured, Liked};
use crate::content::warband::Companion;
use crate::content::{Brand, Item, NO_RELIEF, Recipe, Relief, TimedQuestKind};

/// Something that a person does for the hero.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Service {
    Buy(Item),
    /// Sell one of what is in this place of the inventory.
    Sell(u8),
    Lodging,
    Blessing,
    SharpenWeapon,
    TemperArmour,
    /// Puts it on the generated arm that is worn, in place of any other.
    Brand(Brand),
    BrewTea,
    SideQuest,
    Bounty,
    TimedQuest(TimedQuestKind),
    /// A gift that wins back some favour.
    Amends(Faction),
    /// The next spell that a priest can teach.
    Lesson,
    Recruit(Companion),
    /// The next bout of a castle's ladder.
    Arena,
}

#[derive(Clone, Copy)]
pub struct Terms {
    /// In gold, before anything changes it.
    pub price: u8,
    /// The guild that has a say in it, as the kingdom has in all.
    pub guild: Option<Faction>,
    /// It is free from this standing with its guild, or else the kingdom. Such a price also follows
    /// the hero's name.
    pub free_from: Option<Standing>,
    pub is_free_at_festivals: bool,
    pub gives: Relief,
}

const FREE: Terms =
    Terms { price: 0, guild: None, free_from: None, is_free_at_festivals: false, gives: NO_RELIEF };
const ALL: u16 = u16::MAX;

#[rustfmt::skip]
static TERMS: &[(Service, Terms)] = &[
    (Service::Lodging, Terms {
        price: 10, free_from: Some(Honoured), is_free_at_festivals: true,
        gives: Relief { hp: ALL, energy: ALL, hydration: ALL, ..NO_RELIEF }, ..FREE
    }),
    (Service::Blessing, Terms {
        price: 15, guild: Some(Seers), free_from: Some(Honoured),
        gives: Relief { hp: ALL, mp: ALL, ..NO_RELIEF }, ..FREE
    }),
    (Service::BrewTea, Terms { price: 5, guild: Some(Seers), free_from: Some(Liked), ..FREE }),
    (Service::SharpenWeapon, Terms { price: 30, ..FREE }),
    (Service::TemperArmour, Terms { price: 20, ..FREE }),
    (Service::Lesson, Terms { price: 60, ..FREE }),
];

/// The levels that each allow one more visit to the forge, for attack or for defence.
pub const FORGE_LEVELS: [u8; 4] = [1, 5, 9, 13];

/// They are the same with every faction.
const AMENDS: Terms = Terms { price: 30, ..FREE };

const BRANDING: Terms = Terms { price: 60, ..FREE };

/// What a herbalist brews.
pub const TEA: Recipe = Recipe { makes: Item::HerbalTea, needs: &[(Item::Herb, 1)] };

impl Service {
    pub fn terms(self) -> Terms {
        match self {
            Self::Buy(_) | Self::Sell(_) => Terms { guild: Some(League), ..FREE },
            Self::TimedQuest(kind) => Terms { guild: kind.info().giver.info().guild, ..FREE },
            Self::Recruit(companion) => Terms { price: companion.info().fee, ..FREE },
            Self::Amends(_) => AMENDS,
            Self::Brand(_) => BRANDING,
            _ => TERMS.iter().find(|row| row.0 == self).map_or(FREE, |row| row.1),
        }
    }

    /// The usual price in gold. The rules give today's.
    pub fn price(self) -> u32 {
        if let Self::Buy(item) = self {
            item.info().price.into()
        } else {
            self.terms().price.into()
        }
    }

    pub fn is_quest(self) -> bool {
        matches!(self, Self::SideQuest | Self::Bounty | Self::TimedQuest(_))
    }
}
