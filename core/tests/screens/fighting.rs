//! The screens of fights, spells and the last choice, on both machines and in both languages.

use caldoria_core::content::{Ending, Enemy};
use caldoria_core::geometry::Rect;
use caldoria_core::rules::{Fight, Foe};
use caldoria_core::{Language, Machine};
use caldoria_headless::keys::*;
use caldoria_headless::{Headless, MACHINES};

use crate::staging::*;

#[test]
fn a_smash_is_announced_and_a_spell_takes_two_keys() {
    for machine in MACHINES {
        let mut player = hero(machine);
        player.rig(|game, _| {
            game.fight = Some(Fight::against(Foe::new(Enemy::Ogre, 2), None));
        });
        assert_has(&player.prose(), &["Next: Wind-up", "Weakness unknown"]);
        player.press(MAGIC);
        assert_has(&player.prose(), &["Shockwave", "Comes at level 2", "Taught by priests"]);
        player.press(CONFIRM);
        assert_has(&player.prose(), &["Next: SMASH", "Fears Shadow", "Guard, or stun"]);
        player.press(GUARD);
        assert_has(&player.prose(), &["Breach 2"]);
    }
}

#[test]
fn the_list_on_the_map_opens_on_a_spell_that_works_there() {
    for machine in MACHINES {
        let mut player = hero(machine);
        player.rig(|game, _| (game.magic.lessons, game.hero.hp) = (1, 1));
        player.press(SPELLS);
        player.press(CONFIRM);
        assert_eq!((player.screen_name(), player.game().0.hero.hp), ("map", 10));
    }
}

#[test]
fn the_last_choice_waits_through_a_reload_and_its_epilogue_recalls_every_deed() {
    for (language, &ending) in Language::built_in().chain(Language::built_in()).zip(Ending::ALL) {
        let mut player = hero_in(Machine::Calculator, language);
        player.rig(|game, _| {
            (game.story.won, game.tally.kills, game.side_quests.finished_count) = (true, 123, 17);
            game.story.deeds.iter_mut().for_each(|it| (it.guardian_slain, it.shard) = (true, true));
            (game.realm.villages_freed, game.realm.reputation) = (4, [60, -60, 0, 0, 0, 0]);
            game.knowledge.bestiary.push((Enemy::Wolf, 29)).unwrap();
        });
        player.press(CONFIRM);
        assert_eq!(player.screen_name(), "choice", "the key that won must not also choose");
        (0..=u8::from(ending)).for_each(|_| player.press(DOWN));
        player.press(CONFIRM);
        assert_eq!(player.game().0.ending, Some(ending));
        assert_has(&player.prose(), &["123", "17", "29", "4 villages", "Ironhold", "Verdania"]);
        player.press(CONFIRM);
        assert_eq!(player.screen_name(), "victory");
        let summary = player.storage.files.keys().find(|name| name.ends_with(".TXT")).cloned();
        assert_has(&player.prose(), &[&summary.expect("a summary is written")]);
    }
}

#[test]
fn a_defeat_dims_the_hero_and_not_the_victor() {
    let mut player = hero(Machine::Desktop);
    player.rig(|game, _| {
        (game.hero.hp, game.fight) = (1, Some(Fight::against(Foe::new(Enemy::Wolf, 9), None)));
    });
    let portraits = |player: &mut Headless| {
        player.screen();
        let inks =
            |area: Rect| area.positions().map(|pos| player.app.grid().cell(pos).ink()).collect();
        [2, 33].map(|x| inks(Rect::new(x, 2, 21, 5)))
    };
    let before: [Vec<_>; 2] = portraits(&mut player);
    player.press(ATTACK);
    let after = portraits(&mut player);
    assert!(before[0] != after[0] && before[1] == after[1], "{}", player.screen());
}
