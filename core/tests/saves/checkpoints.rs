//! There is always a way back, and a crash loses little.

use caldoria_core::content::{Difficulty, Enemy, Item, Tile, key};
use caldoria_core::geometry::Direction;
use caldoria_core::rules::{Being, Footing, Game, Setup, Stack};
use caldoria_core::text::msg;
use caldoria_core::{CalcKey, Key, Machine};
use caldoria_headless::keys::*;
use caldoria_headless::{Headless, MACHINES};

use crate::forgery::{encode, head_of};
use crate::parts::Parts;
use crate::player::{Player, hero};

const BEFORE_THE_WYRM: msg::SaveBeforeBoss = msg::SaveBeforeBoss { enemy: key::ENEMY_SAND_WYRM };

/// Beside the Sand Wyrm, with nothing in storage.
fn challenger(machine: Machine, level: u8, one_life: bool) -> Headless {
    let mut player = Headless::new(machine);
    player.import(include_bytes!("../../../saves/v3-boss.sav")).unwrap();
    player.rig(|game, _| {
        let hero = &mut game.hero;
        (hero.level, hero.sharpenings, hero.temperings, hero.armour) = (level, 0, 0, None);
        (hero.hp, hero.mp) = (hero.stats().hp, 0);
        (game.fight, game.one_life) = (None, one_life);
    });
    assert_eq!(player.game().0.boss_on_floor().unwrap().0, Enemy::SandWyrm);
    player
}

fn begin_fight(player: &mut Headless) {
    let game = player.game().0;
    let is_foe =
        |way: &Direction| matches!(game.being_at(game.here().step(*way)), Some(Being::Foe(_)));
    player.press(ARROWS[Direction::ALL.into_iter().find(is_foe).unwrap() as usize]);
    assert!(player.game().0.fight.unwrap().foe().kind.is_boss());
}

fn fight_to_the_end(player: &mut Headless) {
    while player.app.game().is_some_and(|(game, _)| game.fight.is_some()) {
        player.press(ATTACK);
    }
}

#[test]
fn leaving_in_a_lost_fight_keeps_the_moment_before_it_and_death_offers_it() {
    for machine in MACHINES {
        let mut player = challenger(machine, 2, false);
        let before = player.state();
        begin_fight(&mut player);
        player.suspend();
        let mut reader = player.relaunch();
        reader.browse(0);
        reader.expect(key::SAVE_IN_FIGHT);
        reader.expect(BEFORE_THE_WYRM);

        let mut player = player.continued();
        fight_to_the_end(&mut player);
        player.press(CONFIRM);
        assert_eq!(player.screen_name(), "death");
        player.expect(BEFORE_THE_WYRM);
        player.press(CONFIRM);
        assert_eq!((player.screen_name(), player.state()), ("map", before));
    }
}

#[test]
fn a_hero_who_is_left_starving_can_go_back_to_before_it() {
    for machine in MACHINES {
        let mut player = Headless::new(machine);
        player.begin(Setup::new(7));
        player.rig(|game, _| game.hero.hydration = 30);
        while player.game().0.hero.hp > 1 {
            player.press(WAIT);
            player.suspend();
        }
        let mut player = player.continued();
        player.press(WAIT);
        player.expect(key::SAVE_CHECKPOINT);
        player.press(CONFIRM);
        let hero = &player.game().0.hero;
        assert!(hero.hydration > 25 && hero.hp == hero.stats().hp, "{hero:?}");
    }
}

#[test]
fn the_backup_of_an_old_save_is_offered_when_the_save_itself_is_lost() {
    // The same hero, out of the fight, in the place of the save before this one.
    let doomed = include_bytes!("../../../saves/v3-boss.sav");
    let mut player = challenger(Machine::Desktop, 11, false);
    let safe = player.export();
    let mut head = head_of(doomed);
    head.lineage.counter += 1;
    head.lineage.stamps.insert(0, head_of(&safe).lineage.stamp()).ok();
    let doomed = Parts { head: encode(&head), ..Parts::of(doomed) };
    for names in [["A123456A.SAV", "A123456B.SAV"], ["CALD1A.SAV", "CALD1B.SAV"]] {
        player.storage.files =
            [(names[0].into(), safe.clone()), (names[1].into(), doomed.seal())].into();
        let fights = player.loadable().into_iter().flatten().map(|it| it.game.fight.is_some());
        assert_eq!(fights.collect::<std::collections::BTreeSet<_>>(), [false, true].into());
    }
}

#[test]
fn a_crash_never_loses_a_slain_boss() {
    for (machine, one_life) in MACHINES.into_iter().zip([false, true]) {
        let mut player = challenger(machine, 60, one_life);
        begin_fight(&mut player);
        fight_to_the_end(&mut player);
        assert!(player.game().0.boss_on_floor().is_none());
        assert_eq!(player.continued().state(), player.state());
        let mut reader = player.relaunch();
        reader.browse(0);
        assert_eq!(reader.says(BEFORE_THE_WYRM), !one_life);
    }
}

#[test]
fn a_boss_slain_by_a_thirsty_hero_is_in_the_checkpoint_as_soon_as_they_drink() {
    for machine in MACHINES {
        let mut player = challenger(machine, 60, false);
        player.rig(|game, maps| {
            game.actors.retain(|actor| actor.foe().is_some_and(|foe| foe.kind.is_boss()));
            let way_in = [1, 2, 3, 4, 5].map(|steps| game.actors[0].pos.offset(-steps, 0));
            way_in.into_iter().for_each(|pos| maps.floor.set_tile(pos, Tile::Floor));
            game.visit.as_mut().unwrap().pos = way_in[4];
            (game.hero.energy, game.hero.hydration) = (100, 26);
            game.hero.inventory.slots[0] = Some(Stack { item: Item::Water, count: 1 });
        });
        assert_eq!(player.game().0.footing(), Footing::Safe);
        while player.game().0.fight.is_none() {
            player.press(RIGHT);
        }
        fight_to_the_end(&mut player);
        player.press(CONFIRM);
        assert_eq!(player.game().0.footing(), Footing::Shaky);
        player.press((Key::Char('1'), CalcKey::Digit(1)));
        assert_eq!(player.game().0.footing(), Footing::Safe);
        assert_eq!(player.continued().state(), player.state());
    }
}

#[test]
fn one_life_has_no_way_back_from_death() {
    for machine in MACHINES {
        let mut player = challenger(machine, 2, true);
        begin_fight(&mut player);
        player.suspend();
        assert_eq!(player.entries().len(), 1);
        fight_to_the_end(&mut player);
        player.press(CONFIRM);
        player.expect(key::DEATH_SAVES_GONE);
        assert_eq!(player.entries(), []);
    }
}

#[test]
fn a_crash_loses_at_most_300_steps_even_where_it_is_never_safe() {
    let troubles: [fn(&mut Game); 3] =
        [|_| {}, |game| game.hero.hydration = 5, |game| game.one_life = true];
    for trouble in troubles {
        let mut player = Headless::new(Machine::Calculator);
        player.begin(Setup { difficulty: Difficulty::Peaceful, ..Setup::new(7) });
        player.rig(|game, _| trouble(game));
        let (mut kept, mut files) = (0, Default::default());
        for _ in 0..1000 {
            player.press(WAIT);
            if player.storage.files != files {
                (kept, files) =
                    (player.continued().game().0.tally.steps, player.storage.files.clone());
            }
            assert!(player.game().0.tally.steps - kept <= 300);
        }
        assert_eq!(files.keys().filter(|name| name.ends_with(".SAV")).count(), 2);
    }
}

#[test]
fn full_storage_is_said_once_and_saving_resumes_when_there_is_room() {
    for machine in MACHINES {
        let mut player = hero(machine, "Ann");
        player.storage.capacity = Some(0);
        (0..700).for_each(|_| player.press(WAIT));
        assert_eq!(player.screen_name(), "map");
        player.press(HISTORY);
        assert_eq!(player.prose().matches("Storage is full").count(), 1, "{}", player.screen());
        player.settle();
        player.storage.capacity = None;
        (0..50).for_each(|_| player.press(WAIT));
        assert!(player.continued().game().0.tally.steps >= 700);
    }
}
