//! The goal that the panel and Travel give a hero who is not yet fit for the story's.

use caldoria_core::content::{Difficulty, Item, Kingdom, Person, SiteKind};
use caldoria_core::rules::{Detour, Invasion};

use crate::play::Play;

fn sent_to_a_lair(difficulty: Difficulty) -> Play {
    let mut play = Play::champion(3, difficulty);
    play.call_on(Person::Elder);
    play.see_ruler(Kingdom::Ironhold);
    play.set_level(1);
    play
}

#[test]
fn a_novice_is_sent_from_cave_to_cave_until_the_master_is_within_a_level() {
    let mut play = sent_to_a_lair(Difficulty::Normal);
    let lair = play.game.goal(&play.maps.world).unwrap();
    let wanted = play.game.level_of_master(&lair.site) - 1;
    let first = play.game.advised_goal(&play.maps).unwrap();
    assert_eq!((first.site.kind, first.detour), (SiteKind::Cave, Some(Detour::Train(wanted))));

    play.enter(first.site, 0);
    assert_eq!(play.game.advised_goal(&play.maps), Some(first));
    play.enter(first.site, 1);
    assert_eq!(play.game.advised_goal(&play.maps), Some(first));
    assert!(play.game.is_training_at(first));
    play.game.actors.clear();
    play.bump(play.maps.floor.entrance());
    let second = play.game.advised_goal(&play.maps).unwrap();
    assert!(second.site.kind == SiteKind::Cave && second.site != first.site);

    play.set_level(wanted);
    assert_eq!(play.game.advised_goal(&play.maps), Some(lair));
}

#[test]
fn one_who_enters_the_lair_anyway_or_has_no_fights_to_grow_by_is_led_to_its_master() {
    let mut play = sent_to_a_lair(Difficulty::Normal);
    let lair = play.game.goal(&play.maps.world).unwrap();
    play.enter(lair.site, 0);
    assert_eq!(play.game.advised_goal(&play.maps), Some(lair));

    let play = sent_to_a_lair(Difficulty::Peaceful);
    assert_eq!(play.game.advised_goal(&play.maps), play.game.goal(&play.maps.world));
}

#[test]
fn a_hero_who_is_running_out_of_food_and_can_pay_is_sent_to_a_village() {
    let mut play = sent_to_a_lair(Difficulty::Normal);
    let mut detour = |pack: &[(Item, u8)], energy, gold| {
        play.carry(pack);
        (play.game.hero.energy, play.game.hero.gold) = (energy, gold);
        let goal = play.game.advised_goal(&play.maps).unwrap();
        (goal.detour == Some(Detour::BuyFood)).then_some(goal.site.kind)
    };
    assert_eq!(detour(&[(Item::Potion, 1)], 45, 20), Some(SiteKind::Village));
    assert_eq!(detour(&[], 46, 20), None);
    assert_eq!(detour(&[], 45, 19), None);
    assert_eq!(detour(&[(Item::Bread, 1)], 10, 20), None);
    play.game.hero.hydration = 45;
    assert_eq!(play.game.advised_goal(&play.maps).unwrap().detour, Some(Detour::BuyFood));
}

#[test]
fn a_hungry_hero_is_not_sent_to_a_village_that_raiders_hold() {
    let mut play = sent_to_a_lair(Difficulty::Normal);
    play.carry(&[]);
    (play.game.hero.energy, play.game.hero.gold) = (40, 50);
    let held = play.game.advised_goal(&play.maps).unwrap().site;
    play.game.realm.invasions.push(Invasion { village: held.pos, raiders: 4 }).unwrap();
    let goal = play.game.advised_goal(&play.maps).unwrap();
    assert_eq!((goal.site.kind, goal.detour), (SiteKind::Village, Some(Detour::BuyFood)));
    assert_ne!(goal.site, held);
}

#[test]
fn a_lair_grows_no_harder_when_its_own_master_falls_though_the_others_do() {
    let mut play = sent_to_a_lair(Difficulty::Normal);
    for kind in [SiteKind::BossCave, SiteKind::Castle] {
        let sites = [Kingdom::Ironhold, Kingdom::Verdania].map(|it| play.site_of(kind, it));
        let levels = |play: &Play| sites.map(|site| play.game.level_of_master(&site));
        let before = levels(&play);
        let deeds = &mut play.game.story.deeds[Kingdom::Ironhold as usize];
        (deeds.boss_slain, deeds.guardian_slain) = (true, kind == SiteKind::Castle);
        let after = levels(&play);
        assert!(after[0] == before[0] && after[1] > before[1], "{before:?} to {after:?}");
    }
}
