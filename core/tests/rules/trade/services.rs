//! What villagers and traders sell, buy and do.

use caldoria_core::content::{Difficulty, Item, Person, Service, SiteKind, Terrain, Tile};
use caldoria_core::rules::{Being, Command, Event, Hero, Refusal};

use crate::play::Play;
use crate::{EAST, WEST, refused};

/// Checks that a service takes exactly its local price, and gives the hero before and after it.
/// `price` is the usual one.
#[track_caller]
fn served(person: Person, service: Service, price: u32) -> (Hero, Hero) {
    let mut play = Play::new(50, Difficulty::Normal);
    play.carry(&[(Item::Herb, 1)]);
    play.call_on(person);
    assert_eq!(service.price(), price);
    let price = play.price(service);
    let hero = &mut play.game.hero;
    (hero.hp, hero.mp, hero.energy, hero.hydration, hero.gold) = (1, 1, 1, 1, price - 1);
    assert_eq!(play.run(Command::Request(service)), refused(Refusal::NotEnoughGold));
    play.game.hero.gold = price;
    let before = play.game.hero.clone();
    play.run(Command::Request(service));
    assert_eq!(play.game.hero.gold, 0);
    (before, play.game.hero)
}

#[test]
fn a_merchant_sells_potions_food_and_water() {
    for (item, price) in [(Item::Potion, 10), (Item::Bread, 4), (Item::Water, 2)] {
        assert_eq!(served(Person::Merchant, Service::Buy(item), price).1.inventory.count(item), 1);
    }
}

#[test]
fn the_inn_and_the_priest_each_restore_their_own() {
    let figures = |(_, hero): (Hero, Hero)| [hero.hp, hero.mp, hero.energy, hero.hydration];
    assert_eq!(figures(served(Person::Innkeeper, Service::Lodging, 10)), [30, 1, 100, 100]);
    assert_eq!(figures(served(Person::Priest, Service::Blessing, 15)), [30, 5, 1, 1]);

    let mut play = Play::new(50, Difficulty::Normal);
    for (person, service) in
        [(Person::Innkeeper, Service::Lodging), (Person::Priest, Service::Blessing)]
    {
        play.call_on(person);
        assert_eq!(play.run(Command::Request(service)), refused(Refusal::NoNeed));
    }
}

#[test]
fn the_herbalist_turns_a_herb_and_a_fee_into_tea() {
    let (_, hero) = served(Person::Herbalist, Service::BrewTea, 5);
    assert_eq!([Item::Herb, Item::HerbalTea].map(|item| hero.inventory.count(item)), [0, 1]);

    let mut play = Play::new(50, Difficulty::Normal);
    play.call_on(Person::Herbalist);
    assert_eq!(play.run(Command::Request(Service::BrewTea)), refused(Refusal::MissingMaterials));
}

#[test]
fn the_forge_adds_two_once_for_each_level() {
    let (before, after) = served(Person::Forgemaster, Service::SharpenWeapon, 30);
    assert_eq!(after.stats().attack, before.stats().attack + 2);
    let (before, after) = served(Person::Forgemaster, Service::TemperArmour, 20);
    assert_eq!(after.stats().defence, before.stats().defence + 2);

    let mut play = Play::new(50, Difficulty::Normal);
    play.set_level(3);
    play.game.hero.gold = 1_000;
    play.call_on(Person::Forgemaster);
    for service in [Service::SharpenWeapon, Service::TemperArmour] {
        (0..3).for_each(|_| {
            assert_eq!(play.run(Command::Request(service)), [Event::Served(service)])
        });
        assert_eq!(play.run(Command::Request(service)), refused(Refusal::ForgedEnough));
    }
}

#[test]
fn every_village_has_all_its_trades_and_a_board_and_lists_every_ware() {
    use Person::*;
    let mut play = Play::new(51, Difficulty::Normal);
    for village in play.sites(SiteKind::Village) {
        play.enter(village, 0);
        assert_eq!(play.bump(play.tiles(Tile::NoticeBoard)[0]), [Event::ReadBoard]);
        for person in [Merchant, Innkeeper, Forgemaster, Elder, Herbalist, Bard, Priest] {
            assert_eq!(play.talk_to(person)[0], Event::Met(person));
            for service in play.game.services(&play.maps.world) {
                let Service::Buy(item) = service else { continue };
                play.game.hero.gold = play.price(service);
                play.fill_inventory();
                assert_eq!(play.run(Command::Request(service)), refused(Refusal::InventoryFull));
                play.carry(&[]);
                assert_eq!(play.run(Command::Request(service)), [Event::Got(item, 1)]);
                assert_eq!(play.game.hero.gold, 0);
            }
        }
    }
}

#[test]
fn merchants_and_traders_buy_but_only_face_to_face() {
    let mut play = Play::new(50, Difficulty::Peaceful);
    let sell = Command::Request(Service::Sell(0));
    let bid = |play: &Play| play.game.market(&play.maps.world).bids(Item::Scale);
    play.carry(&[(Item::Scale, 3)]);
    play.call_on(Person::Priest);
    assert_eq!(play.run(sell), refused(Refusal::NotNow));
    play.call_on(Person::Merchant);
    assert_eq!(play.run(Command::Request(Service::Blessing)), refused(Refusal::NotNow));
    let first = bid(&play);
    assert_eq!(play.run(sell), [Event::Sold(Item::Scale, first)]);

    play.pave(Terrain::Plains);
    play.summon(Being::Person(Person::Trader), 1);
    play.run(EAST);
    let price = bid(&play);
    assert_eq!(play.run(sell), [Event::Sold(Item::Scale, price)]);
    assert_eq!(play.run(Command::Request(Service::Buy(Item::Water))), [Event::Got(Item::Water, 1)]);
    assert_eq!(
        (play.game.hero.gold, play.game.hero.inventory.count(Item::Scale)),
        (18 + first + price, 1)
    );
    play.run(WEST);
    assert_eq!(play.run(sell), refused(Refusal::NotNow));
}
