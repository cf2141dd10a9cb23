//! The bestiary, the journal, the message history and the hero's portrait.

use caldoria_core::content::{Class, Enemy, Gender, SiteKind, Tile};
use caldoria_core::rules::{Actor, Being, Foe};
use caldoria_core::{Language, Machine};
use caldoria_headless::keys::*;
use caldoria_headless::{Headless, MACHINES};

use crate::staging::*;

#[track_caller]
fn page_after(player: &mut Headless, keys: &[Keys]) -> String {
    keys.iter().for_each(|&keys| player.press(keys));
    words_in(player, 1..65)
}

fn slay_a_crab(player: &mut Headless) {
    player.rig(|game, _| {
        let crab = Being::Foe(Foe::new(Enemy::Crab, 1));
        game.actors.push(Actor::new(game.pos.offset(1, 0), crab)).unwrap();
    });
    player.press(RIGHT);
    while player.game().0.fight.is_some() {
        player.press(ATTACK);
    }
    player.press(CONFIRM);
}

#[test]
fn an_enemy_enters_the_bestiary_when_fought() {
    let unknown = |known: usize| format!("{} still unknown", Enemy::ALL.len() - known);
    for machine in MACHINES {
        let mut player = hero(machine);
        assert_has(&page_after(&mut player, &[BESTIARY, DOWN]), &[&unknown(0)]);
        player.press(BACK);
        slay_a_crab(&mut player);
        let facts = [
            "sideways",
            "Home Coast",
            "Drops Raw fish",
            "Slain 1",
            "Shell: weapons do half",
            &unknown(1),
        ];
        assert_has(&page_after(&mut player, &[BESTIARY]), &facts);
    }
}

#[test]
fn a_full_bestiary_scrolls_and_fits_in_every_language() {
    for language in Language::built_in() {
        let mut player = hero_in(Machine::Desktop, language);
        player.rig(|game, _| {
            game.knowledge.bestiary.extend(Enemy::ALL.iter().map(|&enemy| (enemy, u16::MAX)));
        });
        player.press(BESTIARY);
        let pages: Vec<_> = Enemy::ALL.iter().map(|_| page_after(&mut player, &[DOWN])).collect();
        assert_has(&pages[38], &["Malachar", "▲"]);
    }
}

#[test]
fn the_journal_keeps_only_what_was_heard_or_read() {
    for machine in MACHINES {
        let mut player = hero(machine);
        go_into(&mut player, SiteKind::Village);
        player.rig(|game, maps| {
            game.story.deeds[0].pledged = true;
            maps.floor.set_tile(game.here().offset(-1, 0), Tile::NoticeBoard);
            maps.floor.set_tile(game.here().offset(1, 0), Tile::Bookshelf);
        });
        let prophecy = page_after(&mut player, &[JOURNAL]);
        assert_has(&prophecy, &["1 of 3", "✓ King Hadrec", "· Caliph Nassir Not yet heard"]);
        assert!(!prophecy.to_uppercase().contains("VORETHAL"));
        assert_has(&page_after(&mut player, &[RIGHT]), &["0 of 20"]);

        let board = page_after(&mut player, &[BACK, LEFT]);
        page_after(&mut player, &[BACK, RIGHT, BACK, JOURNAL]);
        for found in ["3 of 20", "2 of 34", "2 of 22"] {
            let page = page_after(&mut player, &[RIGHT]);
            assert_has(&page, &[found]);
            // A boss's twist comes first, in other words than the board's.
            let rumours = page.rsplit('•').take(found[..1].parse().unwrap());
            rumours.for_each(|rumour| assert_has(&board, &[&rumour[..20]]));
        }
        assert_has(&page_after(&mut player, &[RIGHT]), &["1 of 8", "•"]);
    }
}

#[test]
fn the_history_opens_at_the_latest_message_and_scrolls_back_to_the_first() {
    for machine in MACHINES {
        let mut player = hero(machine);
        slay_a_crab(&mut player);
        assert_has(&page_after(&mut player, &[HISTORY]), &["crab"]);
        player.press(BACK);
        // Two different refusals in turn, since a repeated one is logged once.
        for _ in 0..50 {
            player.press(digit(8));
            player.press(FISH);
        }
        let latest = page_after(&mut player, &[HISTORY]);
        assert!(!latest.contains("crab") && latest.contains('▲') && !latest.contains('▼'));
        assert_eq!(page_after(&mut player, &[DOWN]), latest);
        let first = page_after(&mut player, &[UP; 40]);
        assert!(first.contains("crab") && !first.contains('▲'), "{first}");
    }
}

#[test]
fn each_class_has_a_portrait_for_each_gender() {
    let mut player = hero(Machine::Desktop);
    for &class in Class::ALL {
        let [man, woman] = [Gender::Male, Gender::Female].map(|gender| {
            player.rig(|game, _| {
                (game.hero.class, game.hero.gender, game.hero.hp, game.hero.mp) =
                    (class, gender, 1, 0);
            });
            player.press(HERO);
            player.screen().lines().take(8).collect::<String>()
        });
        assert_ne!(man, woman);
    }
}
