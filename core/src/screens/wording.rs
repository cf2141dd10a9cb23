//! The words for things that several screens show: places, items, times and errors.

use super::painter::Line;
use crate::content::{Colour, Item, Kingdom, Relief, SiteKind, Tactic, TextKey, Usage, key};
use crate::gfx::Pen;
use crate::platform::StorageError;
use crate::save::{SaveError, VERSION, Whereabouts};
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
            Self::Site(kind, kingdom, name) => place_title(*kind, *kingdom, name),
        }
    }
}

pub fn duration(seconds: u32) -> Message<'static> {
    let minutes = (seconds / 60) as i32;
    msg::TimePlayed { hours: minutes / 60, minutes: minutes % 60 }.into()
}

/// Writes what an item does, in figures.
pub fn write_effect(pen: &mut Pen, item: Item) {
    let mut figures = |figures: &[(u16, TextKey)]| {
        for &(amount, unit) in figures.iter().filter(|(amount, _)| *amount > 0) {
            pen.ink(Colour::Lime).write("+").number(amount).skip(1).say(unit).skip(1);
        }
    };
    match item.info().usage {
        Usage::Restore(Relief { hp, mp, energy, hydration }) => figures(&[
            (hp, key::STAT_HP),
            (mp, key::STAT_MP),
            (energy, key::STAT_ENERGY),
            (hydration, key::STAT_HYDRATION),
        ]),
        Usage::Weapon { attack, magic } => {
            figures(&[(attack, key::STAT_ATTACK), (magic, key::STAT_MAGIC)]);
        }
        Usage::Armour { defence, magic } => {
            figures(&[(defence, key::STAT_DEFENCE), (magic, key::STAT_MAGIC)]);
        }
        Usage::Tactic(tactic) => {
            pen.ink(Colour::Cyan).say(match tactic {
                Tactic::Might(amount) => msg::EffectMight { amount: amount.into() }.into(),
                Tactic::Ward(amount) => msg::EffectWard { amount: amount.into() }.into(),
                Tactic::Blast(damage) => msg::EffectDamage { damage: damage.into() }.into(),
                Tactic::Escape => Message::from(key::EFFECT_ESCAPE),
            });
        }
        Usage::Material => _ = pen.ink(Colour::Grey).say(key::EFFECT_MATERIAL),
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
        SaveError::NotASave => key::ERROR_NOT_A_SAVE,
        SaveError::TooLarge => key::ERROR_TOO_LARGE,
        SaveError::Damaged => key::ERROR_DAMAGED,
        SaveError::Impossible => key::ERROR_IMPOSSIBLE,
        SaveError::Interrupted => key::ERROR_INTERRUPTED,
    })
}
