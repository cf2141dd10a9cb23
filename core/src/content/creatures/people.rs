//! People: how they look, and what they offer wherever they are. `trade/stock.rs` has the rest.

use crate::content::Item::*;
use crate::content::Service::{self, *};
use crate::content::art::{self, ArtId};
use crate::content::key::{self, TextKey};
use crate::content::table::table;
use crate::content::{Colour, Faction};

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
    /// The faction that they serve before their kingdom.
    pub guild: Option<Faction>,
}

table! {
    /// Someone to talk to.
    Person: PersonInfo;

    Merchant = 0 {
        name: key::PERSON_MERCHANT, about: key::ABOUT_PERSON_MERCHANT,
        art: art::PERSON_MERCHANT, glyph: 'M', colour: Colour::Yellow,
        roams: false, buys: true, guild: Some(Faction::League),
        services: &[Buy(Potion), Buy(Bread), Buy(Water), Buy(GreatPotion), Buy(Ether)],
    }
    Innkeeper = 1 {
        name: key::PERSON_INNKEEPER, about: key::ABOUT_PERSON_INNKEEPER,
        art: art::PERSON_INNKEEPER, glyph: 'I', colour: Colour::Pink,
        roams: false, buys: false, guild: None,
        services: &[Lodging, Buy(Stew)],
    }
    Forgemaster = 2 {
        name: key::PERSON_FORGEMASTER, about: key::ABOUT_PERSON_FORGEMASTER,
        art: art::PERSON_FORGEMASTER, glyph: 'F', colour: Colour::Orange,
        roams: false, buys: false, guild: None,
        services: &[SharpenWeapon, TemperArmour],
    }
    Elder = 3 {
        name: key::PERSON_ELDER, about: key::ABOUT_PERSON_ELDER,
        art: art::PERSON_ELDER, glyph: 'E', colour: Colour::White,
        roams: false, buys: false, guild: None,
        services: &[SideQuest],
    }
    Herbalist = 4 {
        name: key::PERSON_HERBALIST, about: key::ABOUT_PERSON_HERBALIST,
        art: art::PERSON_HERBALIST, glyph: 'H', colour: Colour::Lime,
        roams: false, buys: false, guild: Some(Faction::Seers),
        services: &[BrewTea, Buy(Herb), Buy(Bandage), Buy(Antidote)],
    }
    /// Sings in every village, and also wanders the overworld.
    Bard = 5 {
        name: key::PERSON_BARD, about: key::ABOUT_PERSON_BARD,
        art: art::PERSON_BARD, glyph: 'B', colour: Colour::Violet,
        roams: true, buys: false, guild: Some(Faction::Wayfarers),
        services: &[],
    }
    Priest = 6 {
        name: key::PERSON_PRIEST, about: key::ABOUT_PERSON_PRIEST,
        art: art::PERSON_PRIEST, glyph: 'P', colour: Colour::Cyan,
        roams: false, buys: false, guild: Some(Faction::Seers),
        services: &[Blessing, Lesson, Buy(VigilCandle), Buy(HolyWater)],
    }
    Villager = 7 {
        name: key::PERSON_VILLAGER, about: key::ABOUT_PERSON_VILLAGER,
        art: art::PERSON_VILLAGER, glyph: 'v', colour: Colour::Sand,
        roams: true, buys: false, guild: None,
        services: &[],
    }
    Guard = 8 {
        name: key::PERSON_GUARD, about: key::ABOUT_PERSON_GUARD,
        art: art::PERSON_GUARD, glyph: 'G', colour: Colour::Sky,
        roams: true, buys: false, guild: None,
        services: &[],
    }
    EliteGuard = 9 {
        name: key::PERSON_ROYAL_GUARD, about: key::ABOUT_PERSON_ROYAL_GUARD,
        art: art::PERSON_GUARD, glyph: 'R', colour: Colour::Gold,
        roams: false, buys: false, guild: None,
        services: &[],
    }
    King = 10 {
        name: key::PERSON_KING, about: key::ABOUT_PERSON_KING,
        art: art::PERSON_KING, glyph: 'K', colour: Colour::Yellow,
        roams: false, buys: false, guild: None,
        services: &[SideQuest, Bounty],
    }
    Queen = 11 {
        name: key::PERSON_QUEEN, about: key::ABOUT_PERSON_QUEEN,
        art: art::PERSON_QUEEN, glyph: 'Q', colour: Colour::Yellow,
        roams: false, buys: false, guild: None,
        services: &[SideQuest, Bounty],
    }
    Caliph = 12 {
        name: key::PERSON_CALIPH, about: key::ABOUT_PERSON_CALIPH,
        art: art::PERSON_CALIPH, glyph: 'C', colour: Colour::Yellow,
        roams: false, buys: false, guild: None,
        services: &[SideQuest, Bounty],
    }
    Prisoner = 13 {
        name: key::PERSON_PRISONER, about: key::ABOUT_PERSON_PRISONER,
        art: art::PERSON_PRISONER, glyph: 'p', colour: Colour::Tan,
        roams: false, buys: false, guild: None,
        services: &[],
    }
    Hermit = 14 {
        name: key::PERSON_HERMIT, about: key::ABOUT_PERSON_HERMIT,
        art: art::PERSON_HERMIT, glyph: 'h', colour: Colour::Silver,
        roams: true, buys: false, guild: None,
        services: &[],
    }
    Trader = 15 {
        name: key::PERSON_TRADER, about: key::ABOUT_PERSON_TRADER,
        art: art::PERSON_TRADER, glyph: 't', colour: Colour::Yellow,
        roams: true, buys: true, guild: Some(Faction::League),
        services: &[
            Buy(Potion), Buy(Bread), Buy(Water), Buy(MightDraught), Buy(StoneDraught), Buy(Elixir),
            Buy(GreatEther), Buy(Jerky),
        ],
    }
    Scout = 16 {
        name: key::PERSON_SCOUT, about: key::ABOUT_PERSON_SCOUT,
        art: art::PERSON_SCOUT, glyph: 's', colour: Colour::Lime,
        roams: true, buys: false, guild: Some(Faction::Wayfarers),
        services: &[],
    }
    Refugee = 17 {
        name: key::PERSON_REFUGEE, about: key::ABOUT_PERSON_REFUGEE,
        art: art::PERSON_REFUGEE, glyph: 'r', colour: Colour::Tan,
        roams: true, buys: false, guild: None,
        services: &[],
    }
}
