//! The tables of items, recipes and services.

use caldoria_core::content::{
    Damage::Fixed, Effect, Item, Person, RECIPES, Service, Usage, VillageTheme, key,
};
use caldoria_core::rules::FORGE_GAIN;

use super::{amounts, glyph, list, name, say, table};

fn effect(item: Item) -> String {
    let gains = |figures: &[(u16, &str)]| {
        let figures = figures.iter().filter(|(figure, _)| *figure > 0);
        list(figures.map(|(figure, what)| format!("+{figure} {what}")))
    };
    match item.info().usage {
        Usage::Restore(it) => {
            gains(&[(it.hp, "HP"), (it.mp, "MP"), (it.energy, "EN"), (it.hydration, "HY")])
        }
        Usage::InFight(Effect::Might(attack)) => format!("+{attack} ATK for one fight"),
        Usage::InFight(Effect::Toughen(defence)) => format!("+{defence} DEF for one fight"),
        Usage::InFight(Effect::Blast(None, Fixed(damage))) => {
            format!("{damage} damage, whatever the DEF")
        }
        Usage::InFight(Effect::Escape) => "A sure escape".to_owned(),
        Usage::InFight(Effect::Blast(Some(element), Fixed(damage))) => {
            format!("{damage} {element:?} damage")
        }
        Usage::InFight(Effect::Inflict(condition) | Effect::Gain(condition)) => {
            format!("Casts {condition:?}")
        }
        Usage::InFight(Effect::Cure) => "Cures, without taking the turn".to_owned(),
        Usage::InFight(effect) => panic!("no words for {effect:?}"),
        Usage::Material => "Material".to_owned(),
        Usage::Shield { block } => format!("stops {block}% of each blow"),
        Usage::Weapon { attack, magic } => {
            format!("Weapon: {}", gains(&[(attack, "ATK"), (magic, "spell damage")]))
        }
        Usage::Armour { defence, magic, resists } => {
            let proof = resists.map(|element| format!(", resists {element:?}")).unwrap_or_default();
            format!("Armour: {}{proof}", gains(&[(defence, "DEF"), (magic, "spell damage")]))
        }
    }
}

pub fn items() -> String {
    let row = |item: &Item| row![name(item), effect(*item), item.info().price, item.resale_price()];
    table("Item | Effect | Price | Sells for", Item::ALL.iter().map(row))
}

pub fn recipes() -> String {
    table("Makes | From", RECIPES.iter().map(|it| row![name(&it.makes), amounts(it.needs)]))
}

fn offer(service: &Service) -> String {
    let words = match service {
        Service::Buy(item) => return name(item),
        Service::SideQuest => return "Errands".to_owned(),
        Service::Bounty | Service::Sell(_) => return format!("{service:?}s"),
        Service::TimedQuest(_) | Service::Amends(_) => unreachable!("docs/realm.md has these"),
        Service::Brand(_) => unreachable!("the brands have a table of their own"),
        Service::Recruit(_) | Service::Arena => unreachable!("docs/trials.md has these"),
        Service::Lodging => say(key::SERVICE_LODGING_ABOUT),
        Service::Blessing => say(key::SERVICE_BLESSING_ABOUT),
        Service::SharpenWeapon => format!("+{FORGE_GAIN} ATK and spell damage"),
        Service::TemperArmour => format!("+{FORGE_GAIN} DEF"),
        Service::Lesson => say(key::SERVICE_LESSON),
        Service::BrewTea => say(key::SERVICE_TEA),
    };
    format!("{words} for {} gold", service.price())
}

pub fn services() -> String {
    use {Person::*, VillageTheme::*};
    let mut rows = Vec::new();
    for person in [Elder, Merchant, Forgemaster, Innkeeper, Priest, Herbalist, Trader] {
        let info = person.info();
        rows.push(row![say(info.name), glyph(info.glyph), list(info.services.iter().map(offer))]);
        for theme in [ForestHamlet, MiningCamp, TradingPost] {
            if let wares @ [_, ..] = person.local_wares(theme) {
                let place = format!("… in a {}", say(theme.name()));
                rows.push(row![place, "", list(wares.iter().map(name))]);
            }
        }
    }
    table("Person | Sign | Offers", rows)
}
