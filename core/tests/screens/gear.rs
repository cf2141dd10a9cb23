//! The pouch, and gear as it is found.

use caldoria_core::Language;
use caldoria_core::content::{Item, Person, SiteKind, Usage, key};
use caldoria_core::rules::{Pile, Stack};
use caldoria_headless::keys::*;
use caldoria_headless::{Headless, MACHINES};

use crate::staging::*;

fn standing_on(item: Item, player: &mut Headless) {
    player.rig(|game, _| {
        game.hero.armour = Some(Item::ChainMail);
        let stack = Stack { item, count: 1 };
        game.piles.push(Pile { floor: None, pos: game.pos, stack }).unwrap();
    });
}

#[test]
fn better_armour_is_compared_and_put_on_even_with_a_full_pack() {
    for machine in MACHINES {
        let mut player = hero(machine);
        standing_on(Item::StarMail, &mut player);
        player.rig(|game, _| {
            game.hero.inventory.slots = [Some(Stack { item: Item::Bread, count: 1 }); 8]
        });
        player.press(CONFIRM);
        let words = words_in(&mut player, 0..66);
        assert_has(&words, &["Chain mail", "If you put it on: +3 DEF +4 MAG", "► Put it on"]);
        player.press(CONFIRM);
        let game = player.game().0;
        assert_eq!((player.screen_name(), game.hero.armour), ("map", Some(Item::StarMail)));
        assert_eq!(Vec::from_iter(game.items_underfoot()), [Item::ChainMail]);
    }
}

#[test]
fn worse_armour_is_not_put_on_by_a_hasty_key() {
    for key in [CONFIRM, BACK] {
        let mut player = hero(MACHINES[1]);
        standing_on(Item::PaddedCoat, &mut player);
        player.press(CONFIRM);
        assert_has(&player.prose(), &["-3 DEF", "► Keep it"]);
        player.press(key);
        let hero = &player.game().0.hero;
        assert_eq!(hero.armour, Some(Item::ChainMail));
        assert_eq!((player.screen_name(), hero.inventory.count(Item::PaddedCoat)), ("map", 1));
    }
}

#[test]
fn the_pack_shows_a_pouch_of_every_material() {
    let materials = || Item::ALL.iter().filter(|item| item.info().usage == Usage::Material);
    for language in Language::built_in() {
        let mut player = hero_in(MACHINES[1], language);
        player.rig(|game, _| materials().for_each(|&it| _ = game.hero.inventory.add(it, 99)));
        player.press(PACK);
        assert_eq!(words_in(&mut player, 0..43).matches("99 ").count(), materials().count());
    }
}

#[test]
fn selling_is_offered_without_scrolling_and_a_second_press_sells_nothing_else() {
    let mut player = hero(MACHINES[0]);
    player.rig(|game, _| {
        game.realm.reputation = [100; 6];
        [Item::Herb, Item::Pearl].into_iter().for_each(|it| _ = game.hero.inventory.add(it, 1));
    });
    go_into(&mut player, SiteKind::Village);
    player.press(EXPLORE);
    player.choose("M Merchant");
    assert_eq!(player.game().0.meeting, Some(Person::Merchant));
    assert_has(&player.prose(), &["Sell something", "► Potion"]);
    player.choose(key::SERVICE_SELL);
    player.choose("  Herb");
    player.press(CONFIRM);
    let pack = &player.game().0.hero.inventory;
    assert_eq!([Item::Herb, Item::Pearl].map(|item| pack.count(item)), [0, 1]);
}
