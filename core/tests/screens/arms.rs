//! Generated arms on screen, on both machines and in both languages.

use caldoria_core::content::{Arm, ArmKind, Item, Kingdom, Person, Quality, SiteKind};
use caldoria_core::rules::{Actor, Being, Carry};
use caldoria_core::{CalcKey, Key, Language, Machine};
use caldoria_headless::keys::*;
use caldoria_headless::{Headless, MACHINES};

use crate::staging::*;

fn splendid(kind: ArmKind) -> Item {
    let made = |kingdom| Arm::new(kind, kingdom, Quality::High, 0);
    Item::Arm(Kingdom::ALL.into_iter().find_map(made).unwrap())
}

fn beside(person: Person, machine: Machine, language: Language) -> Headless {
    let mut player = hero_in(machine, language);
    go_into(&mut player, SiteKind::Village);
    player.rig(|game, _| {
        game.actors.clear();
        game.actors.push(Actor::new(game.here().offset(1, 0), Being::Person(person))).unwrap();
        (game.hero.weapon, game.hero.gold) = (Some(Item::Dagger), 900);
    });
    player
}

fn words(player: &mut Headless) -> String {
    words_in(player, 0..66)
}

#[test]
fn french_names_agree_with_their_nouns() {
    let mut player = hero_in(Machine::Calculator, Language::from_code("fr").unwrap());
    player.rig(|game, _| {
        game.hero.weapon = Some(splendid(ArmKind::Rapier));
        game.hero.shield = Some(splendid(ArmKind::Heater));
    });
    player.press(HERO);
    assert_has(&words(&mut player), &["Rapière", "Écu"]);
    player.press(RIGHT);
    assert_has(&words(&mut player), &["Rapière somptueuse d'Ironhold", "Écu somptueux d'Ironhold"]);
}

#[test]
fn every_type_fits_the_pack_and_the_look_panel() {
    for language in Language::built_in() {
        let mut player = hero_in(Machine::Calculator, language);
        for &kind in ArmKind::ALL {
            player.rig(|game, _| {
                game.hero.inventory = Default::default();
                game.hero.inventory.add(splendid(kind), 1);
                game.piles.clear();
            });
            player.press(PACK);
            let kingdom = format!("{:?}", splendid(kind).arm().unwrap().kingdom());
            assert_has(&words(&mut player), &[&kingdom]);
            [(Key::Char('d'), CalcKey::Del), BACK, LOOK]
                .into_iter()
                .for_each(|key| player.press(key));
            assert_has(&words(&mut player), &[&kingdom]);
        }
    }
}

#[test]
fn smiths_explain_their_arms_and_guards_show_theirs() {
    for language in Language::built_in() {
        let (is_english, mut seen) = (language == Language::ENGLISH, String::new());
        let mut player = beside(Person::Forgemaster, Machine::Calculator, language);
        player.press(RIGHT);
        for _ in 0..6 {
            player.press(DOWN);
            seen += &words(&mut player);
        }
        assert_has(&seen, &[if is_english { "Long: no ambush" } else { "Arme d'hast" }]);

        let mut player = beside(Person::EliteGuard, Machine::Calculator, language);
        for keys in [&[LOOK, RIGHT][..], &[BACK, RIGHT]] {
            keys.iter().for_each(|&key| player.press(key));
            assert_has(&words(&mut player), &[if is_english { "Splendid" } else { "somptueu" }]);
        }
    }
}

#[test]
fn the_warning_names_the_key_that_mends_it_on_the_map_and_in_a_talk() {
    for (machine, key) in MACHINES.into_iter().zip(["W Draw/put away", "a b/c Draw/put away"]) {
        let mut player = beside(Person::Merchant, machine, Language::ENGLISH);
        for pressed in [DRAW, RIGHT] {
            player.press(pressed);
            assert_has(&words(&mut player), &["No trade with a drawn weapon.", key]);
        }
        player.press(DRAW);
        assert_eq!((player.screen_name(), player.game().0.hero.carry), ("talk", Carry::Sheathed));
        assert!(!words(&mut player).contains(key));
    }
}
