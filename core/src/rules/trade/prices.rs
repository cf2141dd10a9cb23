//! Shop prices: what things and services cost, and what things fetch.
//! Figures are in percent unless they are gold.
//!
//! Two rules keep trade from being a fountain of gold. No market pays more for a thing than it, or
//! its parts, would cost there. And each pays less the more it has paid out lately.

use serde::{Deserialize, Serialize};

use crate::content::descent::Knob;
use crate::content::{Faction, Item, Person, RECIPES, Service, SiteKind, TEA, Usage, VillageTheme};
use crate::geometry::Pos;
use crate::rules::seeded_rolls::Roll;
use crate::rules::{Game, LocalEvent, Offence, SURCHARGE};
use crate::world::{Site, SiteId, World};

/// Each village is up to this much dearer or cheaper for each item.
const WHIM: i32 = 10;
/// Off the materials that a village produces, and off the finished goods that it is known for.
const EXPORT_DISCOUNT: i32 = 40;
const SPECIALITY_DISCOUNT: i32 = 15;
/// The share of other materials that a village wants, and what that adds to their worth.
const WANTED_CHANCE: u32 = 30;
const WANTED_PREMIUM: i32 = 50;
/// On food and medicine, near a village held by raiders.
const SHORTAGE_PREMIUM: i32 = 25;
/// In the hero's favour, both ways.
const FESTIVAL_BONUS: i32 = 15;
/// What a merchant pays of a thing's worth.
const USUAL_SHARE: u32 = 34;
const WANTED_SHARE: u32 = 70;
/// A market that has paid out this much gold offers half.
const DEPTH: u32 = 500;
/// The gold that a market forgets each day.
const RECOVERY: u16 = 50;
/// All who trade on the road are one market, filed under this place.
const ROAD: Pos = Pos::new(-1, -1);
/// No recipe's parts are themselves crafted more deeply than this.
const CRAFTING_DEPTH: u8 = 3;

/// The gold that a market has paid the hero, and not yet forgotten.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Takings {
    pub market: Pos,
    pub gold: u16,
}

/// The prices of one village, or of the road, today and for this hero.
#[derive(Clone, Copy)]
pub struct Market<'a> {
    game: &'a Game,
    village: Option<&'a Site>,
}

fn percent_of(gold: u32, percent: i32) -> u32 {
    (gold * percent.max(0) as u32 + 50) / 100
}

impl Market<'_> {
    fn pos(self) -> Pos {
        self.village.map_or(ROAD, |village| village.pos)
    }

    pub fn is_festive(self) -> bool {
        self.village.and_then(|site| self.game.local_event_at(site)) == Some(LocalEvent::Festival)
    }

    /// What the hero's name, with a guild and with the kingdom, takes off a price.
    pub fn goodwill(self, guild: Option<Faction>) -> i32 {
        let factions = [guild, self.village.map(|village| Faction::of(village.kingdom))];
        let discounts = factions.into_iter().flatten().map(|it| self.game.standing(it).discount());
        let offence = self.village.and_then(|village| self.game.offence_to(village));
        let surcharge = if offence == Some(Offence::TooLarge) { SURCHARGE } else { 0 };
        discounts.sum::<i32>() - surcharge + if self.is_festive() { FESTIVAL_BONUS } else { 0 }
    }

    pub fn exports(self, item: Item) -> bool {
        item.info().usage == Usage::Material
            && self.village.is_some_and(|village| {
                Person::Merchant.local_wares(VillageTheme::on(village.ground)).contains(&item)
            })
    }

    pub fn wants(self, item: Item) -> bool {
        item.info().usage == Usage::Material
            && self.village.is_some()
            && !self.exports(item)
            && self.game.seeded_roll(Roll::Demand, self.pos(), item.id().into()) < WANTED_CHANCE
    }

    /// What an item is worth here, in percent of its usual price.
    fn worth(self, item: Item) -> i32 {
        let Some(village) = self.village else { return 100 };
        let roll = self.game.seeded_roll(Roll::Whim, village.pos, item.id().into());
        let whim = roll as i32 * (2 * WHIM + 1) / 100 - WHIM;
        let is_short = matches!(item.info().usage, Usage::Restore(_))
            && self.game.is_near_invasion(village.pos);
        let local = match item {
            _ if self.exports(item) => -EXPORT_DISCOUNT,
            _ if self.wants(item) => WANTED_PREMIUM,
            _ if is_short => SHORTAGE_PREMIUM,
            _ if VillageTheme::on(village.ground).is_known_for(item) => -SPECIALITY_DISCOUNT,
            _ => 0,
        };
        100 + whim + local
    }

    /// What the hero pays, in gold.
    pub fn asks(self, item: Item) -> u32 {
        let percent = self.worth(item) * (100 - self.goodwill(Some(Faction::League))) / 100;
        percent_of(item.info().price.into(), percent).max(1)
    }

    /// The least gold that an item could be had for at these prices, bought whole or in parts.
    fn cost(self, item: Item, depth: u8) -> u32 {
        let mut least = self.asks(item);
        // The Seers' friends pay nothing for the brewing.
        let recipes = RECIPES.iter().filter(|_| depth > 0).chain([&TEA]);
        for recipe in recipes.filter(|recipe| recipe.makes == item) {
            let parts = recipe.needs.iter();
            least = least.min(
                parts.map(|&(it, n)| self.cost(it, depth.saturating_sub(1)) * u32::from(n)).sum(),
            );
        }
        least
    }

    /// What the hero is paid, in gold.
    pub fn bids(self, item: Item) -> u32 {
        let share = if self.wants(item) { WANTED_SHARE } else { USUAL_SHARE };
        let percent = self.worth(item) * (100 + self.goodwill(Some(Faction::League))) / 100;
        let hundredths = percent_of(u32::from(item.info().price) * share, percent);
        let fresh = hundredths.min(100 * self.cost(item, CRAFTING_DEPTH));
        (fresh * self.appetite() / 10_000).max(1)
    }

    /// How much of its usual bids the market still offers.
    pub fn appetite(self) -> u32 {
        let takings = self.game.ledger_of(self.pos()).map(|at| self.game.realm.markets[at].gold);
        100 * DEPTH / (DEPTH + u32::from(takings.unwrap_or(0)))
    }
}

impl Game {
    /// The market where the hero is.
    pub fn market<'a>(&'a self, world: &'a World) -> Market<'a> {
        let site = self.visit.and(self.site(world));
        Market { game: self, village: site.filter(|site| site.kind == SiteKind::Village) }
    }

    pub fn market_of<'a>(&'a self, village: &'a Site) -> Market<'a> {
        Market { game: self, village: Some(village) }
    }

    /// What a service costs here and now, in gold.
    pub fn price_of(&self, service: Service, world: &World) -> u32 {
        let (market, terms) = (self.market(world), service.terms());
        match (service, terms.free_from) {
            (Service::Buy(item), _) => {
                let is_carried = matches!(item.info().usage, Usage::Restore(_));
                market.asks(item)
                    + u32::from(self.knob(Knob::Carriage).filter(|_| is_carried).unwrap_or(0))
            }
            _ if terms.is_free_at_festivals && market.is_festive() => 0,
            (_, Some(least)) if self.standing_for(service, world) >= least => 0,
            (_, Some(_)) => percent_of(service.price(), 100 - market.goodwill(terms.guild)),
            (_, None) => service.price(),
        }
    }

    /// The nearest other village that wants an item, and is open for trade.
    pub fn buyer_of(&self, item: Item, world: &World) -> Option<SiteId> {
        self.nearest_site(world, 2 * crate::rules::EARSHOT, &|_, site| {
            site.kind == SiteKind::Village
                && site.pos != self.pos
                && self.invasion_at(site.pos).is_none()
                && self.market_of(site).wants(item)
        })
    }

    /// Where a market's takings are written. With no line free it takes over the smallest, sum and
    /// all, so that a tour of many villages cannot make any sale be forgotten.
    fn ledger_of(&self, market: Pos) -> Option<usize> {
        let lines = &self.realm.markets;
        let smallest = || (0..lines.len()).min_by_key(|&line| lines[line].gold);
        let own = lines.iter().position(|line| line.market == market);
        own.or_else(|| smallest().filter(|_| lines.is_full()))
    }

    /// Pays the hero for one of an item where they are, and gives the sum.
    pub(in crate::rules) fn take_payment(&mut self, item: Item, world: &World) -> u32 {
        let (market, gold) = (self.market(world).pos(), self.market(world).bids(item));
        let before = self.ledger_of(market).map(|line| self.realm.markets.swap_remove(line).gold);
        let takings = Takings { market, gold: before.unwrap_or(0).saturating_add(gold as u16) };
        self.realm.markets.push(takings).ok();
        self.hero.earn(gold);
        gold
    }

    pub(in crate::rules) fn rest_markets(&mut self) {
        self.realm.markets.retain_mut(|takings| {
            takings.gold = takings.gold.saturating_sub(RECOVERY);
            takings.gold > 0
        });
    }
}
