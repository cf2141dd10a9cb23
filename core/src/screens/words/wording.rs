//! The words for things that several screens show: places, items, times and errors.

use crate::content::{
    Colour, Damage, Effect, Family, Item, Kingdom, Relief, SiteKind, TextKey, Usage, key,
};
use crate::gfx::Pen;
use crate::platform::StorageError;
use crate::rules::{BoutEnd, Carry, Hero, Topic};
use crate::save::{SaveError, VERSION, Whereabouts};
use crate::screens::kit::painter::Line;
use crate::text::{Message, Text, msg};
use crate::world::{Site, place_name};

pub fn site_name(text: Text, seed: u32, site: &Site) -> Line {
    text.format(place_title(site.kind, site.kingdom, &place_name(seed, site)))
}

fn place_title(kind: SiteKind, kingdom: Kingdom, name: &str) -> Message<'_> {
    match kind {
        SiteKind::Village => msg::PlaceVillage { name }.into(),
        SiteKind::Castle => msg::PlaceCastle { kingdom: kingdom.name() }.into(),
        SiteKind::Ashenfell => key::SITE_ASHENFELL.into(),
        SiteKind::Descent => key::MENU_DESCENT.into(),
        SiteKind::Harbour => msg::PlaceHarbour { name }.into(),
        SiteKind::Cave => msg::PlaceCave { name }.into(),
        SiteKind::BossCave => msg::PlaceLair { name }.into(),
        SiteKind::Camp => msg::PlaceCamp { name }.into(),
    }
}

impl Whereabouts {
    pub fn message(&self) -> Message<'_> {
        match self {
            Self::Wilds(kingdom) => msg::PlaceWilds { kingdom: kingdom.name() }.into(),
            &Self::Descent(rank, depth) => {
                msg::PlaceDescent { rank: rank as i32, depth: depth.into() }.into()
            }
            Self::Site(kind, kingdom, name) => place_title(*kind, *kingdom, name),
        }
    }
}

pub fn duration(seconds: u32) -> Message<'static> {
    let minutes = (seconds / 60) as i32;
    msg::TimePlayed { hours: minutes / 60, minutes: minutes % 60 }.into()
}

/// Writes what an item would do for the hero. Gear is compared with what they wear.
pub fn write_effect(pen: &mut Pen, item: Item, hero: &Hero) {
    let worn = match item.info().usage {
        Usage::Weapon { .. } => hero.weapon,
        Usage::Armour { .. } => hero.armour,
        Usage::Shield { .. } => hero.shield,
        Usage::Restore(_) => None,
        Usage::Material => {
            pen.ink(Colour::Grey).say(key::EFFECT_MATERIAL);
            return;
        }
        Usage::InFight(effect) => return write_fight_effect(pen, effect),
    };
    write_figures(pen, item, worn);
}

/// A test holds that every item's effect has words here.
fn write_fight_effect(pen: &mut Pen, effect: Effect) {
    pen.ink(Colour::Cyan).say(match effect {
        Effect::Might(amount) => msg::EffectMight { amount: amount.into() }.into(),
        Effect::Toughen(amount) => msg::EffectWard { amount: amount.into() }.into(),
        Effect::Blast(_, Damage::Fixed(damage)) => {
            msg::EffectDamage { damage: damage.into() }.into()
        }
        Effect::Inflict(condition) => {
            msg::EffectInflict { condition: condition.info().name }.into()
        }
        Effect::Gain(condition) => msg::EffectGrant { condition: condition.info().name }.into(),
        Effect::Cure => key::EFFECT_CURE.into(),
        Effect::Escape => Message::from(key::EFFECT_ESCAPE),
        _ => return,
    });
    if let Effect::Blast(Some(element), _) = effect {
        pen.skip(1).ink(element.info().colour).say(element.info().name);
    }
}

fn figures(item: Item) -> [(u16, TextKey); 4] {
    let gear = |amount: u16, stat: TextKey, magic: u16| {
        [(amount, stat), (magic, key::STAT_MAGIC), (0, stat), (0, stat)]
    };
    match item.info().usage {
        Usage::Restore(Relief { hp, mp, energy, hydration }) => [
            (hp, key::STAT_HP),
            (mp, key::STAT_MP),
            (energy, key::STAT_ENERGY),
            (hydration, key::STAT_HYDRATION),
        ],
        Usage::Weapon { attack, magic } => gear(attack, key::STAT_ATTACK, magic),
        Usage::Armour { defence, magic, .. } => gear(defence, key::STAT_DEFENCE, magic),
        Usage::Shield { block } => gear(block, key::STAT_BLOCK, 0),
        Usage::InFight(_) | Usage::Material => gear(0, key::STAT_HP, 0),
    }
}

/// Writes what `item` adds to the hero's figures, less what `instead_of` does.
pub fn write_figures(pen: &mut Pen, item: Item, instead_of: Option<Item>) {
    let start = pen.column();
    for (index, (amount, unit)) in figures(item).into_iter().enumerate() {
        let before = instead_of.map_or(0, |worn| figures(worn)[index].0);
        let (ink, sign) = if amount > before { (Colour::Lime, "+") } else { (Colour::Orange, "-") };
        if amount != before {
            pen.ink(ink).write(sign).number(amount.abs_diff(before)).skip(1).say(unit).skip(1);
        }
    }
    if let Usage::Armour { resists: Some(element), .. } = item.info().usage {
        // The longest figures leave room for a mark in the element's colour, if not for its name.
        let (element, is_tight) = (element.info(), pen.column() - start > 13);
        pen.ink(element.colour).write("♦");
        if !is_tight {
            pen.say(element.name);
        }
    }
    // Two figures leave no room for the knack.
    let has_room = pen.column() - start <= 12;
    if let Some(arm) = item.arm().filter(|arm| has_room && arm.family() != Family::Shield) {
        pen.ink(Colour::Cyan).say(arm.family().info().knack);
    }
    let brand = |item: Option<Item>| item?.arm()?.brand;
    if let Some(brand) = brand(Some(item)).filter(|_| pen.column() == start) {
        pen.ink(brand.info().colour).say(key::EFFECT_NEW_BRAND);
    } else if pen.column() == start && brand(instead_of).is_some() {
        pen.ink(Colour::Orange).say(key::EFFECT_NO_BRAND);
    } else if pen.column() == start {
        pen.ink(Colour::Grey).say(key::EFFECT_SAME);
    }
}

/// Why a game was not saved or loaded, in words.
pub fn describe(error: SaveError) -> Message<'static> {
    Message::from(match error {
        SaveError::Newer(version) => {
            return msg::ErrorNewer { version: version.into(), known: VERSION.into() }.into();
        }
        SaveError::NoGame => key::ERROR_NO_GAME,
        SaveError::Storage(StorageError::NotFound) => key::ERROR_NOT_FOUND,
        SaveError::Storage(StorageError::Full) => key::ERROR_FULL,
        SaveError::Storage(StorageError::ReadOnly) => key::ERROR_READ_ONLY,
        SaveError::Storage(StorageError::Failed) => key::ERROR_STORAGE,
        SaveError::Fallen => key::ERROR_FALLEN,
        SaveError::NotASave => key::ERROR_NOT_A_SAVE,
        SaveError::TooLarge => key::ERROR_TOO_LARGE,
        SaveError::Damaged => key::ERROR_DAMAGED,
        SaveError::Impossible => key::ERROR_IMPOSSIBLE,
        SaveError::Interrupted => key::ERROR_INTERRUPTED,
    })
}

pub fn bout_verdict(end: BoutEnd) -> (TextKey, Colour) {
    match end {
        BoutEnd::Won => (key::WAR_WON, Colour::Lime),
        BoutEnd::Lost => (key::WAR_LOST, Colour::Red),
        BoutEnd::Fled => (key::WAR_FLED, Colour::Yellow),
    }
}

pub fn carry_words(carry: Carry) -> (TextKey, Colour) {
    match carry {
        Carry::Sheathed => (key::LOG_SHEATHED, Colour::Silver),
        Carry::Drawn => (key::LOG_DRAWN, Colour::White),
        Carry::Brandished => (key::LOG_BRANDISHED, Colour::Orange),
        Carry::Wrapped => (key::LOG_WRAPPED, Colour::Silver),
    }
}

pub fn topic_colour(topic: Topic) -> Colour {
    [Colour::Silver, Colour::Sand, Colour::Sky][topic as usize]
}
