//! The words for things that several screens show: places, items, times and errors.

use super::narration::{Sentence, narrate};
use crate::content::{
    Colour, Family, Item, Kingdom, Relief, SiteKind, Tactic, TextKey, Usage, key,
};
use crate::geometry::Rect;
use crate::gfx::Pen;
use crate::platform::StorageError;
use crate::rules::Hero;
use crate::save::{SaveError, VERSION, Whereabouts};
use crate::screens::kit::painter::Line;
use crate::screens::{Painter, View};
use crate::text::{Message, Text, msg, wrap};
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
        Usage::Tactic(tactic) => {
            pen.ink(Colour::Cyan).say(match tactic {
                Tactic::Might(amount) => msg::EffectMight { amount: amount.into() }.into(),
                Tactic::Ward(amount) => msg::EffectWard { amount: amount.into() }.into(),
                Tactic::Blast(damage) | Tactic::Burst(_, damage) => {
                    msg::EffectDamage { damage: damage.into() }.into()
                }
                Tactic::Cast(condition) => match condition.info() {
                    info if info.is_harmful => msg::EffectInflict { condition: info.name }.into(),
                    info => msg::EffectGrant { condition: info.name }.into(),
                },
                Tactic::Cure => key::EFFECT_CURE.into(),
                Tactic::Escape => Message::from(key::EFFECT_ESCAPE),
            });
            if let Tactic::Burst(element, _) = tactic {
                pen.skip(1).ink(element.info().colour).say(element.info().name);
            }
            return;
        }
    };
    write_figures(pen, item, worn);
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
        Usage::Tactic(_) | Usage::Material => gear(0, key::STAT_HP, 0),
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
    if pen.column() == start {
        pen.ink(Colour::Grey).say(key::EFFECT_SAME);
    }
}

/// What the last command brought, as far as `area` has room for the end of it.
pub fn draw_news(view: &View, painter: &mut Painter, area: Rect) {
    let mut rows = heapless::Vec::<(Sentence, Colour), 3>::new();
    let mut height = 0;
    for (entry, _) in view.session.log.entries().take_while(|(_, is_fresh)| *is_fresh) {
        let row = narrate(entry, painter.text, view.game, &view.maps.world);
        height += wrap(&row.0, area.width as usize).count() as i16;
        if height > area.height || rows.push(row).is_err() {
            break;
        }
    }
    rows.iter()
        .rev()
        .fold(area.y, |y, (words, ink)| painter.wrap_text(Rect { y, ..area }, *ink, words, false));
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
