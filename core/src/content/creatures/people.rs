//! People: how they look, and what they offer.

use serde::{Deserialize, Serialize};

use crate::content::art::{self, ArtId};
use crate::content::key::{self, TextKey};
use crate::content::warband::Companion;
use crate::content::{Colour, Faction, Item, Kingdom, TimedQuestKind, VillageTheme};

/// Someone to talk to. Saves hold their numbers, so add only at the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Person {
    Merchant,
    Innkeeper,
    Forgemaster,
    Elder,
    Herbalist,
    /// Sings in every village, and also wanders the overworld.
    Bard,
    Priest,
    Villager,
    Guard,
    EliteGuard,
    King,
    Queen,
    Caliph,
    Prisoner,
    Hermit,
    Trader,
    Scout,
    Refugee,
}

/// Something that a person does for the hero.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Service {
    Buy(Item),
    /// Sell one of what is in this slot.
    Sell(u8),
    Lodging,
    Blessing,
    SharpenWeapon,
    TemperArmour,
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

pub struct PersonInfo {
    pub name: TextKey,
    pub about: TextKey,
    pub art: ArtId,
    pub glyph: char,
    pub colour: Colour,
    /// Walks about, rather than keeping to a post.
    pub roams: bool,
    pub services: &'static [Service],
    /// Buys what the hero carries.
    pub buys: bool,
}

const fn person(
    name: TextKey,
    about: TextKey,
    art: ArtId,
    glyph: char,
    colour: Colour,
) -> PersonInfo {
    PersonInfo { name, about, art, glyph, colour, roams: false, services: &[], buys: false }
}

impl PersonInfo {
    const fn roaming(self) -> Self {
        Self { roams: true, ..self }
    }

    const fn offering(self, services: &'static [Service]) -> Self {
        Self { services, ..self }
    }

    const fn buying(self) -> Self {
        Self { buys: true, ..self }
    }
}

const RULING: &[Service] = &[Service::SideQuest, Service::Bounty];

/// In the order of [`Person`].
static PEOPLE: [PersonInfo; 18] = {
    use {Colour::*, Item::*, Service::*, key::*};
    [
        person(PERSON_MERCHANT, ABOUT_PERSON_MERCHANT, art::PERSON_MERCHANT, 'M', Yellow)
            .offering(&[Buy(Potion), Buy(Bread), Buy(Water), Buy(GreatPotion), Buy(Ether)])
            .buying(),
        person(PERSON_INNKEEPER, ABOUT_PERSON_INNKEEPER, art::PERSON_INNKEEPER, 'I', Pink)
            .offering(&[Lodging, Buy(Stew)]),
        person(PERSON_FORGEMASTER, ABOUT_PERSON_FORGEMASTER, art::PERSON_FORGEMASTER, 'F', Orange)
            .offering(&[SharpenWeapon, TemperArmour]),
        person(PERSON_ELDER, ABOUT_PERSON_ELDER, art::PERSON_ELDER, 'E', White)
            .offering(&[SideQuest]),
        person(PERSON_HERBALIST, ABOUT_PERSON_HERBALIST, art::PERSON_HERBALIST, 'H', Lime)
            .offering(&[BrewTea, Buy(Herb), Buy(Bandage), Buy(Antidote)]),
        person(PERSON_BARD, ABOUT_PERSON_BARD, art::PERSON_BARD, 'B', Violet).roaming(),
        person(PERSON_PRIEST, ABOUT_PERSON_PRIEST, art::PERSON_PRIEST, 'P', Cyan).offering(&[
            Blessing,
            Lesson,
            Buy(VigilCandle),
            Buy(HolyWater),
        ]),
        person(PERSON_VILLAGER, ABOUT_PERSON_VILLAGER, art::PERSON_VILLAGER, 'v', Sand).roaming(),
        person(PERSON_GUARD, ABOUT_PERSON_GUARD, art::PERSON_GUARD, 'G', Sky).roaming(),
        person(PERSON_ROYAL_GUARD, ABOUT_PERSON_ROYAL_GUARD, art::PERSON_GUARD, 'R', Gold),
        person(PERSON_KING, ABOUT_PERSON_KING, art::PERSON_KING, 'K', Yellow).offering(RULING),
        person(PERSON_QUEEN, ABOUT_PERSON_QUEEN, art::PERSON_QUEEN, 'Q', Yellow).offering(RULING),
        person(PERSON_CALIPH, ABOUT_PERSON_CALIPH, art::PERSON_CALIPH, 'C', Yellow)
            .offering(RULING),
        person(PERSON_PRISONER, ABOUT_PERSON_PRISONER, art::PERSON_PRISONER, 'p', Tan),
        person(PERSON_HERMIT, ABOUT_PERSON_HERMIT, art::PERSON_HERMIT, 'h', Silver).roaming(),
        person(PERSON_TRADER, ABOUT_PERSON_TRADER, art::PERSON_TRADER, 't', Yellow)
            .offering(&[
                Buy(Potion),
                Buy(Bread),
                Buy(Water),
                Buy(MightDraught),
                Buy(StoneDraught),
                Buy(Elixir),
                Buy(GreatEther),
                Buy(Jerky),
            ])
            .buying()
            .roaming(),
        person(PERSON_SCOUT, ABOUT_PERSON_SCOUT, art::PERSON_SCOUT, 's', Lime).roaming(),
        person(PERSON_REFUGEE, ABOUT_PERSON_REFUGEE, art::PERSON_REFUGEE, 'r', Tan).roaming(),
    ]
};

impl Person {
    /// Those met on the overworld.
    pub const WANDERERS: [Self; 5] =
        [Self::Hermit, Self::Trader, Self::Scout, Self::Bard, Self::Refugee];

    pub const fn ruler_of(kingdom: Kingdom) -> Self {
        match kingdom {
            Kingdom::Ironhold => Self::King,
            Kingdom::Verdania => Self::Queen,
            Kingdom::Sandhaven => Self::Caliph,
        }
    }

    pub fn info(self) -> &'static PersonInfo {
        &PEOPLE[self as usize]
    }

    /// The faction that they serve before their kingdom.
    pub fn guild(self) -> Option<Faction> {
        match self {
            Self::Merchant | Self::Trader => Some(Faction::League),
            Self::Priest | Self::Herbalist => Some(Faction::Seers),
            Self::Bard | Self::Scout => Some(Faction::Wayfarers),
            _ => None,
        }
    }

    /// What they also sell in a village of this kind.
    pub fn local_wares(self, theme: VillageTheme) -> &'static [Item] {
        use {Item::*, VillageTheme::*};
        match (self, theme) {
            (Self::Merchant, ForestHamlet) => &[Berries, Wood, Beeswax, Dye, Amber],
            (Self::Merchant, MiningCamp) => &[FireBomb, IronOre, Coal, Salt, SilverIngot],
            (Self::Merchant, TradingPost) => &[SmokeBomb, Silk, Spice, Incense, Pearl],
            (Self::Innkeeper, ForestHamlet) => &[Cider, Honey, HoneyCake],
            (Self::Innkeeper, MiningCamp) => &[Cheese, Soup, Jerky],
            (Self::Innkeeper, TradingPost) => &[Dates, SpicedRoast],
            (Self::Herbalist, ForestHamlet) => &[Mushroom, TrollBalm, PoisonDart, ThornPod],
            (Self::Herbalist, MiningCamp) => &[Pitch, Caltrops, FrostBomb, StormJar],
            (Self::Herbalist, TradingPost) => &[GreatEther, Acid, FlashPowder, NightVial],
            (Self::Forgemaster, ForestHamlet) => {
                &[Club, OakStaff, HuntingBow, LongSword, PaddedCoat, LeatherArmour]
            }
            (Self::Forgemaster, MiningCamp) => {
                &[Dagger, ShortSword, WarAxe, PaddedCoat, ChainMail, PlateArmour]
            }
            (Self::Forgemaster, TradingPost) => {
                &[Dagger, ShortSword, LongSword, PaddedCoat, LeatherArmour, ChainMail]
            }
            _ => &[],
        }
    }
}
