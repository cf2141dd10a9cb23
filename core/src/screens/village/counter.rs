//! One row of what a person offers, and the line of advice under the list.

use crate::content::{
    Colour, FORGE_LEVELS, Item, Person, Service, TextKey, TimedQuestKind, Usage, key,
};
use crate::geometry::Rect;
use crate::gfx::{Pen, digits};
use crate::rules::{AMENDS, FORGE_GAIN, Refusal, SideQuest};
use crate::screens::kit::painter::width_of;
use crate::screens::widgets::arms::write_name;
use crate::screens::widgets::panel::write_slot;
use crate::screens::words::tasks::{errand_words, limit_words, write_bearing};
use crate::screens::words::wording::{site_name, write_effect};
use crate::screens::{Painter, View};
use crate::text::{Message, msg};

/// A price is remarked on when it is this many percent, and a coin, from the usual.
const REMARKABLE: u32 = 12;

/// The reward and the way of a quest.
fn draw_terms(errand: &SideQuest, view: &View, painter: &mut Painter, row: Rect) {
    let (game, world) = (view.game, &view.maps.world);
    let mut pen = painter.at(row.x + 2, row.bottom());
    if let Some((venture, patron)) = errand.timed().zip(game.patron_of(errand, world)) {
        pen.ink(Colour::Cyan).say(limit_words(venture, game)).skip(3);
        pen.ink(patron.info().colour).say(patron.info().name).write(" +");
        pen.number(venture.kind.info().favour.unsigned_abs());
    }
    // Where there is room for a gap, the reward is not taken for that of the list's last row.
    let mut pen = painter.at(row.x + 2, row.bottom() - i16::from(errand.timed().is_some()));
    pen.ink(Colour::Yellow).say(msg::TaskReward { xp: errand.xp as i32, gold: errand.gold as i32 });
    if let Some(site) = errand.destination().and_then(|id| world.site(id)) {
        write_bearing(pen.skip(3), game.pos, site.pos);
    }
}

/// What it would take to be offered the quest that this person holds back, if they do.
pub(super) fn withheld_quest(person: Person, view: &View) -> Option<Message<'static>> {
    let (game, world) = (view.game, &view.maps.world);
    let &kind = TimedQuestKind::ALL.iter().find(|kind| kind.info().giver == person)?;
    let service = Service::TimedQuest(kind);
    if game.is_welcome_to(service, world) != Err(Refusal::Untrusted) {
        return None;
    }
    let faction = game.patron_of(&game.offer(service, world)?, world)?.info().name;
    Some(msg::NeedsFavour { faction, least: kind.info().trust.least().into() }.into())
}

/// Where a material would fetch a high price.
fn draw_buyer(item: Item, view: &View, painter: &mut Painter, row: Rect) {
    let (game, world) = (view.game, &view.maps.world);
    let is_material = item.info().usage == Usage::Material;
    let buyer = is_material.then(|| game.buyer_of(item, world)).flatten();
    let Some(village) = buyer.and_then(|id| world.site(id)) else { return };
    let (place, gold) =
        (&site_name(painter.text, game.seed, village), game.market_of(village).bids(item) as i32);
    let mut pen = painter.at(row.x + 2, row.bottom() - 1);
    pen.ink(Colour::Sky).say(msg::MarketBuyer { place, gold }).skip(3);
    write_bearing(&mut pen, game.pos, village.pos);
}

/// What a companion is for, or who would make room for one.
fn draw_vacancy(view: &View, painter: &mut Painter, row: Rect) {
    let mut pen = painter.at(row.x + 2, row.bottom());
    match view.game.warband.companions[..] {
        [first, _, _] => {
            pen.ink(Colour::Orange).say(msg::ServiceRecruitInstead { name: first.info().name })
        }
        _ => pen.ink(Colour::Sky).say(key::SERVICE_RECRUIT_ABOUT),
    };
}

/// How many times the forge will serve now, and when it will again.
fn draw_forge_terms(view: &View, painter: &mut Painter, row: Rect) {
    let hero = &view.game.hero;
    let left = painter.line(msg::ServiceLeft { count: hero.forgings_left().into() });
    let next = match FORGE_LEVELS.into_iter().find(|&level| level > hero.level) {
        Some(level) => painter.line(msg::ForgeNext { level: level.into() }),
        None => painter.line(key::FORGE_LAST),
    };
    let (either, x) = (painter.line(key::FORGE_EITHER), row.x + 2);
    let is_long = width_of(&either) + width_of(&left) + width_of(&next) + 5 > row.width;
    let mut pen = painter.at(x, row.bottom() - i16::from(is_long));
    let end = pen.ink(Colour::Sky).write(&either).skip(1).write(&left).write(".").column();
    painter.at(if is_long { x } else { end + 1 }, row.bottom()).ink(Colour::Sky).write(&next);
}

/// Whether a price is far enough from the usual to be called good or poor.
fn verdict(price: u32, usual: u32, is_sale: bool) -> Option<(TextKey, Colour)> {
    let is_remarkable = price.abs_diff(usual) * 100 >= (usual * REMARKABLE).max(100);
    is_remarkable.then_some(match (price > usual) == is_sale {
        true => (key::PRICE_GOOD, Colour::Lime),
        false => (key::PRICE_POOR, Colour::Orange),
    })
}

/// `row` runs down to the two rows of advice. `at` is the row's index, and whether it is selected.
pub(super) fn draw_service(
    service: Service,
    view: &View,
    painter: &mut Painter,
    row: Rect,
    at: (usize, bool),
) {
    let (game, hero, world) = (view.game, &view.game.hero, &view.maps.world);
    let traded = match service {
        Service::Buy(item) => Some(item),
        Service::Sell(place) => hero.inventory.stack(place).map(|stack| stack.item),
        _ => None,
    };
    let errand = service.is_quest().then(|| game.offer(service, world)).flatten();
    let words = errand
        .map(|it| errand_words(&it, it.progress(game), painter.text, view.game, &view.maps.world));
    match (errand, traded) {
        (Some(errand), _) if at.1 => draw_terms(&errand, view, painter, row),
        (_, Some(item)) if at.1 => draw_buyer(item, view, painter, row),
        _ if at.1 && matches!(service, Service::Recruit(_)) => draw_vacancy(view, painter, row),
        _ if at.1 && matches!(service, Service::SharpenWeapon | Service::TemperArmour) => {
            draw_forge_terms(view, painter, row)
        }
        _ => {}
    }
    let mut pen = painter.row(row, row.y, at.0, at.1);
    if game.can_have(service, world).is_err() {
        pen.ink(Colour::Slate);
    }
    if let Some(words) = words {
        pen.write(&words);
        return;
    }
    let effect = row.x + 25;
    let describe = |pen: &mut Pen, name: TextKey, about: TextKey| {
        pen.say(name).to(effect).ink(Colour::Lime).say(about);
    };
    let cost = game.price_of(service, world);
    let (mut price, mut usual) = (cost, service.price());
    match service {
        Service::Buy(item) => {
            write_name(&mut pen, item);
            if let owned @ 1.. = hero.inventory.count(item) {
                let x = pen.column().max(effect - 5);
                pen.to(x).ink(Colour::Grey).write("×").number(owned);
            }
            write_effect(pen.to(effect), item, hero);
        }
        Service::Sell(place) => {
            write_slot(&mut pen, hero, place);
            let Some(stack) = hero.inventory.stack(place) else { return };
            write_effect(pen.to(effect), stack.item, hero);
            (price, usual) =
                (game.market(world).bids(stack.item), stack.item.resale_price().into());
        }
        Service::BrewTea => {
            write_effect(pen.say(key::SERVICE_TEA).to(effect), Item::HerbalTea, hero)
        }
        Service::Brand(brand) => {
            let (info, arm) = (brand.info(), hero.branded(brand).map(Item::Arm));
            pen.say(msg::ArmBrand { brand: info.name }).skip(1).ink(info.colour).symbol(info.mark);
            let Some(item) = arm.map(|arm| arm.info().name) else { return };
            pen.to(effect).ink(Colour::Lime).say(item);
        }
        Service::Lesson => {
            let Some(spell) = game.next_lesson() else { return };
            describe(&mut pen, key::SERVICE_LESSON, spell.info().name);
        }
        Service::Arena => return describe(&mut pen, key::SERVICE_ARENA, key::SERVICE_ARENA_ABOUT),
        Service::Recruit(companion) => {
            let info = companion.info();
            let role = if info.is_arcane { key::WAR_ARCANE_MASTER } else { key::WAR_WEAPON_MASTER };
            pen.say(msg::ServiceRecruit { name: info.name }).to(effect).ink(Colour::Lime).say(role);
        }
        Service::Lodging => describe(&mut pen, key::SERVICE_LODGING, key::SERVICE_LODGING_ABOUT),
        Service::Blessing => describe(&mut pen, key::SERVICE_BLESSING, key::SERVICE_BLESSING_ABOUT),
        Service::SharpenWeapon | Service::TemperArmour => {
            let (name, stats): (_, &[_]) = match service {
                Service::SharpenWeapon => {
                    (key::SERVICE_SHARPEN, &[key::STAT_ATTACK, key::STAT_MAGIC])
                }
                _ => (key::SERVICE_TEMPER, &[key::STAT_DEFENCE]),
            };
            pen.say(name).to(effect).ink(Colour::Lime);
            for &stat in stats {
                pen.write("+").number(FORGE_GAIN).skip(1).say(stat).skip(1);
            }
        }
        Service::Amends(_) => {
            pen.say(key::SERVICE_AMENDS).to(effect).ink(Colour::Lime);
            pen.say(msg::ServiceAmendsAbout { points: AMENDS.into() });
        }
        Service::SideQuest | Service::Bounty | Service::TimedQuest(_) => return,
    }
    // A long list of effects leaves no room for the word, but the colour of the price stays.
    let verdict = verdict(price, usual, matches!(service, Service::Sell(_)));
    if let Some((word, ink)) = verdict.filter(|_| pen.column() <= row.right() - 12) {
        pen.to(row.right() - 12).ink(ink).say(word);
    }
    let ink =
        if cost > hero.gold { Colour::Red } else { verdict.map_or(Colour::Yellow, |it| it.1) };
    pen.to(row.right() - digits(price)).ink(ink).number(price);
}
