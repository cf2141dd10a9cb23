//! Choosing talents and relics, and seeing them, on both machines and in both languages.

use caldoria_core::content::{
    Arm, ArmKind, Brand, Class, Enemy, Item, Kingdom, Quality, Relic, Talent,
};
use caldoria_core::rules::{Fight, Foe};
use caldoria_core::{CalcKey, Input, Key, Language, Machine};
use caldoria_headless::keys::*;
use caldoria_headless::{Headless, MACHINES};

use crate::staging::*;

fn card(number: u8) -> Keys {
    (Key::Char(char::from(b'0' + number)), CalcKey::Function(number))
}

fn words(player: &mut Headless) -> String {
    words_in(player, 0..66)
}

fn open_choice(player: &mut Headless) {
    player.press(HERO);
    player.press(CONFIRM);
}

#[test]
fn a_talent_waits_on_the_hero_s_screen_until_it_is_taken() {
    for (machine, key) in MACHINES.into_iter().zip(["Tab", "F4"]) {
        let mut player = hero(machine);
        player.rig(|game, _| game.hero.level = 2);
        assert_has(&words_in(&mut player, 44..66), &[&format!("{key} New talent")]);
        open_choice(&mut player);
        assert_has(&words(&mut player), &["Bulwark", "Rage", "Warlord", "Later"]);
        player.press(CONFIRM);
        player.press(BACK);
        assert!(player.status().contains(r#""talents":[],"relics":[]"#));

        let second = player.game().0.talent_offer()[1];
        open_choice(&mut player);
        player.press(card(2));
        assert_eq!(
            (player.screen_name(), &player.game().0.build.talents[..]),
            ("map", &[second][..])
        );
        assert!(!words(&mut player).contains("New talent"));
    }
}

#[test]
fn no_key_of_a_fight_pressed_again_and_again_picks_anything() {
    for machine in MACHINES {
        for keys in
            [[ATTACK; 2], [SKILL; 2], [MAGIC; 2], [CONFIRM; 2], [ATTACK, CONFIRM], [ITEM, CONFIRM]]
        {
            let mut player = hero(machine);
            player.rig(|game, _| {
                game.hero.xp = game.hero.xp_needed() - 1;
                game.fight =
                    Some(Fight::against(Foe { wounds: 99, ..Foe::new(Enemy::Rat, 1) }, None));
            });
            player.press(ATTACK);
            keys.iter().cycle().take(12).for_each(|&key| player.press(key));
            assert_eq!(player.game().0.talents_due(), 1, "{keys:?}");
        }
    }
}

#[test]
fn a_fourth_relic_asks_which_to_give_up_and_can_be_thought_over() {
    for machine in MACHINES {
        let mut player = hero(machine);
        let worn = [Relic::EmberHeart, Relic::Hourglass, Relic::LeadHalo];
        player.rig(|game, _| {
            game.build.relics.extend(worn);
            game.story.deeds[0].boss_slain = true;
        });
        let new = player.game().0.relic_offer()[2];
        open_choice(&mut player);
        player.press(card(1));
        assert_has(&words(&mut player), &["give up which relic", "Lead halo Cursed", "20 gold"]);
        player.press(BACK);
        player.press(card(3));
        player.press(UP);
        player.press(UP);
        player.press(CONFIRM);
        assert_eq!(player.game().0.build.relics, [worn[0], worn[1], new]);
        assert!(player.status().contains(r#""relics":["ember_heart","hourglass",""#));
    }
}

#[test]
fn a_lone_relic_is_turned_down_by_its_own_key_or_by_the_cursor_and_by_no_other() {
    for keys in [&[card(2), card(3), card(4)][..], &[card(2), DOWN, DOWN, CONFIRM]] {
        let mut player = hero(Machine::Calculator);
        player.rig(|game, _| game.build.found = 1);
        open_choice(&mut player);
        for &key in keys {
            assert_eq!(player.screen_name(), "relics");
            player.press(key);
        }
        let game = player.game().0;
        assert_eq!((game.hero.gold, game.build.relics.len(), game.has_choice()), (40, 0, false));
    }
}

#[test]
fn a_click_on_a_card_takes_it() {
    let mut player = hero(Machine::Desktop);
    player.rig(|game, _| game.hero.level = 2);
    let third = player.game().0.talent_offer()[2];
    for (column, row) in [(50, 13), (50, 25), (30, 14)] {
        player.screen();
        player.input(Input::Click { column, row });
    }
    assert_eq!(player.game().0.build.talents, [third]);
}

#[test]
fn a_hero_saved_in_a_fight_can_choose_before_the_next_blow() {
    for machine in MACHINES {
        let mut player = hero(machine);
        let fight = Fight::against(Foe::new(Enemy::SandWyrm, 5), None);
        player.rig(|game, _| (game.hero.level, game.fight) = (4, Some(fight)));
        assert_has(&words(&mut player), &["New talent"]);
        assert!(player.status().contains(r#""foes":1"#));
        for key in [(Key::Tab, CalcKey::Vars), CONFIRM, card(1), card(1)] {
            player.press(key);
        }
        let game = player.game().0;
        assert_eq!(
            (player.screen_name(), game.build.talents.len(), game.fight),
            ("combat", 2, Some(fight))
        );
    }
}

#[test]
fn every_talent_relic_and_brand_is_shown_whole_on_the_hero_s_screen() {
    for language in Language::built_in() {
        let mut player = hero_in(Machine::Calculator, language);
        for (index, relics) in Relic::ALL.chunks(3).enumerate() {
            let (class, brand) = (Class::ALL[index % 4], Brand::ALL[index % Brand::ALL.len()]);
            player.rig(|game, _| {
                let talents = Talent::ALL.iter().filter(|it| it.info().path.is_open_to(class));
                game.build.talents = talents.copied().collect();
                game.build.relics = relics.iter().copied().collect();
                let arm =
                    |kind| Arm::new(kind, Kingdom::Ironhold, Quality::High, 0)?.branded(brand);
                game.hero.weapon = arm(ArmKind::Warhammer).map(Item::Arm);
                game.hero.shield = arm(ArmKind::Tower).map(Item::Arm);
                (game.hero.class, game.hero.level) = (class, 60);
            });
            for key in [HERO, RIGHT] {
                player.press(key);
                assert_has(&words(&mut player), &[&brand.info().mark.to_string()]);
            }
            player.press(RIGHT);
            let mut pages = std::collections::HashSet::new();
            for _ in 0..player.game().0.perks().count() {
                assert!(pages.insert(words(&mut player)));
                player.press(DOWN);
            }
        }
    }
}

#[test]
fn the_summary_of_a_finished_game_shows_the_build() {
    let mut player = hero(Machine::Desktop);
    player.rig(|game, _| {
        (game.hero.level, game.hero.hp) = (2, 1);
        game.build.talents.extend([Talent::IronTide]);
        game.build.relics.extend([Relic::WolfTorc]);
        game.fight = Some(Fight::against(Foe::new(Enemy::SandWyrm, 30), None));
    });
    while player.screen_name() == "combat" {
        player.press(CONFIRM);
    }
    assert_has(&words(&mut player), &["Iron tide", "Wolf's torc"]);
    let mut files = player.storage.files.values().map(|file| String::from_utf8_lossy(file));
    assert!(files.any(|text| text.contains("Iron tide") && text.contains("Wolf's torc")));
}
