//! The goal that the panel and Travel give a hero who is no match for the next lair.

use caldoria_core::content::{Difficulty, Kingdom, Person, SiteKind};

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
    assert_eq!((first.site.kind, first.training), (SiteKind::Cave, Some(wanted)));

    play.enter(first.site, 0);
    assert_eq!(play.game.advised_goal(&play.maps), Some(first));
    play.enter(first.site, 1);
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
