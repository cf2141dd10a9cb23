//! Prices, and a search for ways to make gold from nothing.

use std::collections::HashSet;

use caldoria_core::content::{
    Difficulty, Faction, Item, Person, RECIPES, Service, SiteKind, VillageTheme, WorldSize,
};
use caldoria_core::rules::{Command, DAY_LENGTH, Invasion, LocalEvent, Market, Setup};
use caldoria_core::{Machine, world::Site};

use crate::play::Play;

/// The least that each item costs to buy in these markets, or to craft from what they sell. Each
/// is taken to stock everything, which can only make a profit easier to find.
fn costs(markets: &[Market]) -> Vec<u32> {
    let asked = |&item: &Item| markets.iter().map(|market| market.asks(item)).min().unwrap();
    let mut costs: Vec<u32> = Item::ALL.iter().map(asked).collect();
    for recipe in RECIPES.iter().cycle().take(RECIPES.len() * 6) {
        let parts = recipe
            .needs
            .iter()
            .map(|&(item, n)| costs[usize::from(item.id())] * u32::from(n))
            .sum();
        costs[usize::from(recipe.makes.id())] = costs[usize::from(recipe.makes.id())].min(parts);
    }
    costs
}

impl Play {
    fn visit_merchant(&mut self, village: Site) {
        self.enter(village, 0);
        self.talk_to(Person::Merchant);
    }

    fn sell(&mut self, item: Item) {
        let inventory = &self.game.hero.inventory;
        let holds = |&place: &u8| inventory.stack(place).is_some_and(|stack| stack.item == item);
        let place = inventory.places().into_iter().find(holds).expect("something to sell");
        self.run(Command::Request(Service::Sell(place)));
    }

    /// Sells whatever has the best margin until nothing has any, and gives the profit.
    fn milk(&mut self, village: Site, costs: &[u32]) -> u32 {
        self.visit_merchant(village);
        let mut profit = 0;
        for _ in 0..2_000 {
            let market = self.game.market(&self.maps.world);
            let margin =
                |item: Item| market.bids(item).saturating_sub(costs[usize::from(item.id())]);
            let best = Item::ALL.iter().copied().max_by_key(|&item| margin(item)).unwrap();
            if margin(best) == 0 {
                return profit;
            }
            self.game.hero.gold = 0;
            self.carry(&[(best, 1)]);
            self.sell(best);
            profit += self.game.hero.gold - costs[usize::from(best.id())];
        }
        panic!("{village:?} never stops paying");
    }
}

#[test]
fn no_buying_crafting_and_selling_pays_within_one_village() {
    let mut play = Play::new(90, Difficulty::Normal);
    for (day, points) in [(0, 0), (2, 100), (4, 100), (6, -30), (8, 100)] {
        (play.game.tally.steps, play.game.realm.reputation) = (day * DAY_LENGTH, [points; 6]);
        for village in play.sites(SiteKind::Village) {
            let market = play.game.market_of(&village);
            let costs = costs(&[market]);
            for &item in Item::ALL {
                assert!(
                    market.bids(item) <= costs[usize::from(item.id())],
                    "{item:?} in {village:?}"
                );
            }
            let tea = market.asks(Item::Herb) + play.price(Service::BrewTea);
            assert!(market.bids(Item::HerbalTea) <= tea, "tea in {village:?}");
        }
    }
}

#[test]
fn trade_between_villages_dries_up_however_many_are_toured() {
    let mut play = Play::new(91, Difficulty::Peaceful);
    play.game.realm.reputation = [100; 6];
    let villages = play.sites(SiteKind::Village);
    assert!(villages.len() > play.game.realm.markets.capacity());
    let costs = costs(&Vec::from_iter(villages.iter().map(|it| play.game.market_of(it))));
    let mut tour = || villages.iter().map(|&village| play.milk(village, &costs)).sum::<u32>();
    let profits: Vec<u32> = (0..6).map(|_| tour()).collect();
    assert!(profits[0] > 0 && profits[5] == 0, "{profits:?}");
}

#[test]
fn a_market_takes_days_to_recover_and_then_pays_as_before() {
    let mut play = Play::new(92, Difficulty::Peaceful);
    play.call_on(Person::Merchant);
    play.carry(&[(Item::ChainMail, 5)]);
    (0..5).for_each(|_| _ = play.run(Command::Request(Service::Sell(0))));
    let appetites = Vec::from_iter((0..8).map(|_| {
        play.see_in_the_day();
        play.game.market(&play.maps.world).appetite()
    }));
    assert!(appetites.is_sorted() && appetites[0] < 80 && appetites[7] == 100, "{appetites:?}");
}

#[test]
fn every_village_exports_something_that_pays_to_carry_nearby_in_worlds_of_both_sizes() {
    for size in WorldSize::ALL {
        let setup = Setup { size, difficulty: Difficulty::Peaceful, ..Setup::new(93) };
        let mut play = Play::with(&setup, Machine::Desktop);
        for village in play.sites(SiteKind::Village).into_iter().step_by(5) {
            play.visit_merchant(village);
            let wares = Person::Merchant.local_wares(VillageTheme::on(village.ground)).iter();
            let exports = wares.filter(|&&item| play.game.market_of(&village).exports(item));
            let deals =
                exports.filter_map(|&it| Some((it, play.game.buyer_of(it, &play.maps.world)?)));
            let (item, buyer) = deals.max_by_key(|deal| deal.0.info().price).expect("a buyer");
            play.carry(&[]);
            (play.game.hero.gold, play.game.realm.markets) = (1_000, Default::default());
            (0..4).for_each(|_| _ = play.run(Command::Request(Service::Buy(item))));
            assert_eq!(play.game.hero.inventory.count(item), 4);
            play.visit_merchant(*play.maps.world.site(buyer).unwrap());
            (0..4).for_each(|_| play.sell(item));
            assert!(play.game.hero.gold > 1_000, "{item:?} from {village:?}");
        }
    }
}

#[test]
fn prices_follow_village_theme_event_and_reputation_but_the_forge_does_not() {
    let mut play = Play::new(94, Difficulty::Normal);
    let villages = play.sites(SiteKind::Village);
    let mail = |theme: VillageTheme| -> Vec<u32> {
        let alike = villages.iter().filter(|village| VillageTheme::on(village.ground) == theme);
        alike.map(|village| play.game.market_of(village).asks(Item::ChainMail)).collect()
    };
    let (mines, posts) = (mail(VillageTheme::MiningCamp), mail(VillageTheme::TradingPost));
    assert!(HashSet::<&u32>::from_iter(&posts).len() > 2, "{posts:?}");
    assert!(mines.iter().max() < posts.iter().max() && mines.iter().min() < posts.iter().min());

    play.call_on(Person::Merchant);
    let potion = Service::Buy(Item::GreatPotion);
    let usual = play.price(potion);
    for (points, order) in [(-20, std::cmp::Ordering::Greater), (50, std::cmp::Ordering::Less)] {
        play.set_reputation(Faction::League, points);
        assert_eq!(play.price(potion).cmp(&usual), order);
    }
    play.set_reputation(Faction::League, 0);
    let neighbour = Invasion { village: villages[0].pos.offset(20, 0), raiders: 1 };
    play.game.realm.invasions.push(neighbour).unwrap();
    assert!(play.price(potion) > usual);
    play.game.realm.invasions.clear();
    while play.game.local_event_at(&villages[0]) != Some(LocalEvent::Festival) {
        play.game.tally.steps += DAY_LENGTH;
    }
    assert!(play.price(potion) < usual && play.price(Service::Lodging) == 0);
    play.game.realm.reputation = [100; 6];
    assert_eq!([Service::SharpenWeapon, Service::TemperArmour].map(|it| play.price(it)), [30, 20]);
}
