//! The combat screen against several foes, and its guard against a needless death.

use caldoria_core::content::{Affix, Band, Condition, Enemy, Item};
use caldoria_core::rules::{Actor, Being, Fight, Foe};
use caldoria_core::{Input, Language, Machine};
use caldoria_headless::keys::*;
use caldoria_headless::{Headless, MACHINES};

use crate::staging::*;

fn target(player: &mut Headless) -> u8 {
    player.game().0.fight.expect("a fight").target
}

#[test]
fn arrows_and_clicks_change_the_target_and_cost_no_turn() {
    for machine in MACHINES {
        let mut player = hero(machine);
        player.rig(|game, _| {
            game.fight = Some(Fight::against(Foe::heading(Band::OrcWarParty, 1), None))
        });
        let words =
            ["Orc war party", "→ Orc shaman", "Healer Covered", "Archer", "Shield", "Target"];
        assert_has(&player.prose(), &words);
        let before = player.game().0.clone();
        for (key, slot) in [(RIGHT, 2), (RIGHT, 3), (RIGHT, 1), (LEFT, 3)] {
            player.press(key);
            assert_eq!(target(&mut player), slot);
        }
        player.screen();
        player.input(Input::Click { column: 6, row: 5 });
        assert_eq!(target(&mut player), 2);
        player.press(LEFT);
        assert_eq!(player.game().0.fight, before.fight);
        assert_eq!(player.game().0.hero, before.hero);
    }
}

#[test]
fn every_band_fits_its_screen_and_its_card_whatever_it_is_under() {
    for language in Language::built_in() {
        let mut player = hero_in(Machine::Calculator, language);
        for (index, &band) in Band::ALL.iter().enumerate() {
            let affixes = [index % 6, 6 + index % 7].map(|index| Some(Affix::ALL[index]));
            let foe = Foe { affixes, ..Foe::heading(band, 16) };
            player.rig(|game, _| {
                let mut fight = Fight::against(foe, None);
                for combatant in &mut fight.combatants[..band.members().len()] {
                    for &condition in &Condition::ALL[..index % 7] {
                        combatant.conditions.set(condition, 1);
                    }
                }
                game.fight = Some(fight);
            });
            for _ in band.members() {
                words_in(&mut player, 0..66);
                player.press(RIGHT);
            }
            player.rig(|game, _| {
                game.fight = None;
                game.actors.clear();
                game.actors.extend([Actor::new(game.pos.offset(1, 0), Being::Foe(foe))]);
            });
            player.press(LOOK);
            player.press(RIGHT);
            assert_has(&words_in(&mut player, 43..66), &[&foe.own_name(7)]);
        }
    }
}

fn at_deaths_door(machine: Machine, hp: u16) -> Headless {
    let mut player = hero(machine);
    player.rig(|game, _| {
        game.hero.hp = hp;
        game.hero.inventory.spend(Item::Potion, 1);
        game.fight = Some(Fight::against(Foe::new(Enemy::Wolf, 4), None));
    });
    player
}

#[test]
fn a_fatal_move_takes_a_second_press_if_another_is_safe() {
    for machine in MACHINES {
        let mut player = at_deaths_door(machine, 8);
        assert_has(&player.prose(), &["Fatal!", "† A heavy blow could kill you"]);
        for key in [CONFIRM, FLEE, CONFIRM] {
            player.press(key);
            assert_has(&player.prose(), &["Press again to insist"]);
            assert_eq!(player.game().0.hero.hp, 8);
        }
        player.press(CONFIRM);
        assert_has(&player.prose(), &["Defeat"]);

        let mut player = at_deaths_door(machine, 1);
        player.press(CONFIRM);
        assert_has(&player.prose(), &["Defeat"]);
        assert_eq!(player.screen().matches("HP ▬").count(), 1, "the foe's would be a round old");
    }
}

#[test]
fn a_smoke_bomb_promises_no_escape_from_a_boss() {
    for (enemy, words) in [(Enemy::Wolf, "A sure escape"), (Enemy::SandWyrm, "Not in this fight")] {
        let mut player = hero(Machine::Desktop);
        player.rig(|game, _| {
            game.hero.inventory.add(Item::SmokeBomb, 1);
            game.fight = Some(Fight::against(Foe::new(enemy, 4), None));
        });
        player.press(ITEM);
        assert_has(&player.prose(), &[&format!("Smoke bomb {words}")]);
    }
}

#[test]
fn the_draughts_left_are_shown() {
    let mut player = hero(Machine::Calculator);
    player.rig(|game, _| {
        (game.hero.hp, game.fight) = (5, Some(Fight::against(Foe::new(Enemy::Rat, 1), None)));
    });
    assert_has(&player.prose(), &["Heals ♥♥♥"]);
    player.press(digit(1));
    assert_has(&player.prose(), &["Heals ♥♥·"]);
}
