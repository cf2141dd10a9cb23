//! What villagers and traders sell, buy and do.

use caldoria_core::content::{
    Class, Difficulty, FORGE_LEVELS, Item, Person, Service, SiteKind, Terrain, Tile,
};
use caldoria_core::rules::{Being, Command, Event, Hero, Refusal, Setup};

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
fn the_forge_adds_two_to_attack_or_to_defence_four_times_in_all() {
    let (before, after) = served(Person::Forgemaster, Service::SharpenWeapon, 30);
    assert_eq!(after.stats().attack, before.stats().attack + 2);
    assert_eq!(after.spell_damage(), before.spell_damage() + 2);
    let (before, after) = served(Person::Forgemaster, Service::TemperArmour, 20);
    assert_eq!(after.stats().defence, before.stats().defence + 2);

    let mut play = Play::new(50, Difficulty::Normal);
    play.game.hero.gold = 1_000;
    play.call_on(Person::Forgemaster);
    let both = [Service::SharpenWeapon, Service::TemperArmour];
    for level in 1..=30 {
        play.set_level(level);
        if FORGE_LEVELS.contains(&level) {
            let service = both[usize::from(level == 1)];
            assert_eq!(play.run(Command::Request(service)), [Event::Served(service)]);
        }
        for service in both {
            assert_eq!(play.run(Command::Request(service)), refused(Refusal::ForgedEnough));
        }
    }
    assert_eq!(play.game.hero.forge_gains(), [6, 2]);
}

#[test]
fn a_hero_of_the_first_release_keeps_what_they_forged_and_is_no_weaker() {
    // What each class then gained in ten levels.
    let growths = [(54, 10, 12, 9), (50, 24, 7, 10), (52, 18, 10, 10), (50, 10, 11, 10)];
    for (&class, (hp, mp, attack, defence)) in Class::ALL.iter().zip(growths) {
        let (mut hero, start) = (Hero::new(&Setup { class, ..Setup::new(0) }), class.info().start);
        hero.is_recent = false;
        for (level, visits) in [(1, 1), (9, 4), (9, 9), (17, 17), (99, 99)] {
            (hero.level, hero.sharpenings, hero.temperings) = (level, visits, visits);
            let (gained, forged) = (u16::from(level) - 1, 2 * u16::from(visits));
            assert_eq!(hero.forge_gains(), [forged; 2]);
            assert!(hero.stats().hp >= start.hp + hp * gained / 10);
            assert!(hero.stats().mp >= start.mp + mp * gained / 10);
            assert!(hero.stats().attack >= start.attack + attack * gained / 10 + forged);
            assert!(hero.stats().defence >= start.defence + defence * gained / 10 + forged);
        }
    }
}

#[test]
fn the_smith_fits_better_gear_on_a_hero_whose_pack_is_full() {
    let mut play = Play::new(50, Difficulty::Normal);
    play.call_on(Person::Forgemaster);
    let bare = play.game.hero.clone();
    for service in play.game.services(&play.maps.world) {
        let Service::Buy(item) = service else { continue };
        play.game.hero = Hero { gold: 10_000, ..bare.clone() };
        play.fill_inventory();
        assert_eq!(play.run(Command::Request(service)), [Event::Equipped(item)]);
        assert_eq!(play.run(Command::Request(service)), refused(Refusal::InventoryFull));
    }
}

#[test]
fn nobody_offers_a_quest_that_they_would_refuse() {
    let mut play = Play::new(50, Difficulty::Normal);
    play.game.story.sworn = true;
    let mut offers = 0;
    for person in [Person::Elder, Person::Merchant, Person::Priest, Person::Bard] {
        play.call_on(person);
        for favour in [-100, -20, 0, 20, 100] {
            play.game.realm.reputation = [favour; 6];
            for quest in play.game.services(&play.maps.world).iter().filter(|it| it.is_quest()) {
                assert_eq!(play.game.can_have(*quest, &play.maps.world), Ok(()), "{quest:?}");
                offers += 1;
            }
        }
    }
    assert!(offers > 8);
}

#[test]
fn every_village_has_all_its_trades_and_a_board_and_lists_every_ware() {
    use Person::*;
    let mut play = Play::new(51, Difficulty::Normal);
    for village in play.sites(SiteKind::Village) {
        play.enter(village, 0);
        assert_eq!(play.bump(play.tiles(Tile::NoticeBoard)[0])[0], Event::ReadBoard);
        for person in [Merchant, Innkeeper, Forgemaster, Elder, Herbalist, Bard, Priest] {
            assert_eq!(play.talk_to(person)[0], Event::Met(person));
            for service in play.game.services(&play.maps.world) {
                let Service::Buy(item) = service else { continue };
                play.game.hero.gold = play.price(service);
                play.fill_inventory();
                if !item.is_gear() {
                    assert_eq!(
                        play.run(Command::Request(service)),
                        refused(Refusal::InventoryFull)
                    );
                }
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
    let sell = Command::Request(Service::Sell(8 + Item::Scale.id() as u8));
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
