//! Warband battles as a player meets them: in practice, at inns, in arenas, villages and camps.

use caldoria_core::content::warband::{Bout, Companion, Rune};
use caldoria_core::content::{Item, Kingdom, Person, SiteKind, key};
use caldoria_core::geometry::Direction;
use caldoria_core::rules::{Being, BoutEnd, DAY_LENGTH, Invasion, Phase, haunted_camp};
use caldoria_core::trials::warband::*;
use caldoria_core::{Activity, Input, Language, Machine};
use caldoria_headless::keys::{ARROWS, BACK, CONFIRM, ERASE, LEFT, RIGHT, UP, WAIT};
use caldoria_headless::{Headless, MACHINES, MemoryStorage};

use crate::staging::{assert_has, go_into, hero, hero_in, stand_on, words_in};

const BAND: [Companion; 3] = [Companion::Ozmer, Companion::Zafira, Companion::Maelis];

/// Rests when weak, casts the rune that does most, or else strikes the weakest foe.
fn advice(battle: &Battle) -> Order {
    let hero = battle.fighter(battle.active).unwrap();
    let foes = || {
        FOES.filter(|&slot| battle.is_standing(slot))
            .map(|slot| (slot, battle.slots[usize::from(slot)].unwrap()))
    };
    let worth = |rune: &Rune| -> u32 {
        let open = foes().filter(|(_, foe)| hero.runes & !foe.immunities() & rune.bit() != 0);
        let harm = |energy: u8| match rune {
            Rune::Doom => energy / 2,
            Rune::Death | Rune::Invisibility => 0,
            _ => energy.min(22),
        };
        open.map(|(_, foe)| u32::from(harm(foe.energy))).sum()
    };
    match Rune::ALL.iter().copied().max_by_key(worth) {
        _ if hero.energy < 30 => Order::Recover,
        Some(rune) if worth(&rune) > 20 => Order::Cast(rune),
        _ => Order::Strike(foes().min_by_key(|(_, foe)| foe.energy).unwrap().0 - FOES.start),
    }
}

fn give(player: &mut Headless, order: Order) {
    for button in order.combo() {
        player.input(Input::Elapsed(28));
        player.press(match button {
            Button::Arrow(way) => ARROWS[way as usize],
            Button::A => CONFIRM,
            Button::B => ERASE,
        });
    }
}

/// Plays from the muster to the end of a battle, and leaves it.
fn fight(player: &mut Headless, orders: fn(&Battle) -> Order) -> BoutEnd {
    let end = fight_to_the_verdict(player, orders);
    player.press(CONFIRM);
    end
}

fn fight_to_the_verdict(player: &mut Headless, orders: fn(&Battle) -> Order) -> BoutEnd {
    assert_eq!(player.screen_name(), "muster");
    words_in(player, 0..66);
    player.press(CONFIRM);
    for _ in 0..5000 {
        words_in(player, 0..66);
        let battle = player.app.battle().unwrap();
        if let Some(end) = battle.end {
            return end;
        } else if battle.awaits_orders() {
            give(player, orders(battle));
        } else {
            player.input(Input::Elapsed(80));
        }
    }
    panic!("the battle never ends:\n{}", player.screen());
}

fn practise(machine: Machine, language: Language) -> Headless {
    let mut player = Headless::launch(machine, Some(language), MemoryStorage::default());
    player.choose(key::MENU_TRIALS);
    player.choose(key::WAR_TITLE);
    assert_eq!(player.screen_name(), "muster");
    player
}

fn bump(player: &mut Headless, person: Person) {
    let mut way = 0;
    player.rig(|game, maps| {
        let host = game.actors.iter().find(|actor| actor.being == Being::Person(person)).unwrap();
        let beside = Direction::ALL.map(|way| host.pos.step(way.opposite()));
        let is_free =
            |&pos: &_| maps.floor.tile(pos).info().walkable && game.actor_at(pos).is_none();
        way = beside.iter().position(is_free).unwrap();
        game.visit.as_mut().unwrap().pos = beside[way];
    });
    player.press(ARROWS[way]);
}

fn captain(machine: Machine, language: Language) -> Headless {
    let mut player = hero_in(machine, language);
    player.rig(|game, _| (game.warband.companions, game.hero.level) = (BAND.into(), 16));
    player
}

fn ask_for_the_arena(player: &mut Headless) {
    bump(player, Person::Guard);
    words_in(player, 0..66);
    player.press(CONFIRM);
}

#[test]
fn a_whole_ladder_is_climbed_through_keys() {
    for (machine, language) in MACHINES.into_iter().zip(Language::built_in()) {
        let mut player = captain(machine, language);
        go_into(&mut player, SiteKind::Castle);
        let (gold, runes) = (player.game().0.hero.gold, player.game().0.warband.runes());
        for _ in 0..20 {
            if player.game().0.warband.ladders_won() == 0 {
                if player.screen_name() == "map" {
                    ask_for_the_arena(&mut player);
                }
                fight(&mut player, advice);
            }
        }
        let (game, maps) = player.game();
        assert_eq!((game.warband.won.count_ones(), game.hero.gold), (5, gold + 295));
        assert_eq!(game.warband.runes().count_ones(), runes.count_ones() + 1);
        let prizes = [Item::ChitinMail, Item::FeatherCape, Item::EmberCoat];
        let prize = prizes[game.site(&maps.world).unwrap().kingdom as usize];
        assert!(game.hero.inventory.count(prize) == 1 || game.hero.armour == Some(prize));
        assert_eq!(party_of(game)[2].unwrap().power, 196);
        ask_for_the_arena(&mut player);
        assert_eq!(player.screen_name(), "map", "a champion has nobody left to fight");
    }
}

#[test]
fn a_win_is_saved_before_the_next_key_and_paid_once() {
    for machine in MACHINES {
        let mut player = captain(machine, Language::ENGLISH);
        go_into(&mut player, SiteKind::Castle);
        ask_for_the_arena(&mut player);
        let gold = player.game().0.hero.gold;
        assert_eq!(fight_to_the_verdict(&mut player, advice), BoutEnd::Won);
        let later = crate::resuming::after_power_cut(&player);
        player.press(CONFIRM);
        for (game, _) in [player.game(), later.game()] {
            assert_eq!((game.warband.won.count_ones(), game.hero.gold), (1, gold + 15));
        }
    }
}

#[test]
fn defeat_never_kills() {
    let mut player = hero(Machine::Desktop);
    go_into(&mut player, SiteKind::Castle);
    player.rig(|game, _| game.hero.hp = 2);
    for _ in 0..2 {
        ask_for_the_arena(&mut player);
        assert_eq!(fight(&mut player, |_| Order::Strike(7)), BoutEnd::Lost);
        let game = player.game().0;
        assert_eq!((player.screen_name(), game.hero.hp, game.warband.won), ("map", 1, 0));
    }
}

#[test]
fn inns_have_companions_for_hire_and_a_band_holds_three() {
    let mut player = hero(Machine::Calculator);
    go_into(&mut player, SiteKind::Village);
    player.rig(|game, _| game.hero.gold = 500);
    bump(&mut player, Person::Innkeeper);
    assert_has(&words_in(&mut player, 0..66), &["Recruit", "Weapon master", "Arcane master"]);
    let choose_recruit = |player: &mut Headless| {
        let row = (0..12).find(|_| {
            player.press(UP);
            player.screen().contains("► Recruit")
        });
        assert!(row.is_some());
    };
    choose_recruit(&mut player);
    player.press(CONFIRM);
    let [hired] = player.game().0.warband.companions[..] else { panic!("nobody joined") };
    assert_eq!(player.game().0.hero.gold, 500 - u32::from(hired.info().fee));

    let mages = [Companion::Ilweth, Companion::Ozmer, Companion::Maelis];
    player.rig(|game, _| game.warband.companions = mages.into());
    bump(&mut player, Person::Innkeeper);
    choose_recruit(&mut player);
    assert_has(&words_in(&mut player, 0..66), &["Ilweth would leave"]);
    player.press(CONFIRM);
    assert_eq!(player.game().0.warband.companions[..2], mages[1..]);
}

#[test]
fn a_band_can_free_a_village() {
    let mut player = captain(Machine::Desktop, Language::ENGLISH);
    stand_on(&mut player, SiteKind::Village);
    player
        .rig(|game, _| game.realm.invasions = [Invasion { village: game.pos, raiders: 4 }].into());
    player.press(CONFIRM);
    assert_eq!(fight(&mut player, advice), BoutEnd::Won);
    let game = player.game().0;
    assert!(game.realm.invasions.is_empty());
    assert!(game.actors.iter().any(|actor| actor.being == Being::Person(Person::Elder)));
}

#[test]
fn the_forgotten_company_comes_to_its_camp_by_night() {
    let mut player = captain(Machine::Desktop, Language::ENGLISH);
    player.rig(|game, maps| {
        game.pos = haunted_camp(Kingdom::Ironhold, &maps.world).unwrap();
        game.actors.clear();
        assert_eq!(game.challenge(&maps.world), None);
        let dusk = (0..DAY_LENGTH).find(|&steps| {
            game.tally.steps = steps + 1;
            game.phase() == Phase::Night
        });
        game.tally.steps = dusk.unwrap();
    });
    player.press(WAIT);
    assert_has(&words_in(&mut player, 0..66), &["Ironhold: the Forgotten Company", "Doom rune"]);
}

#[test]
fn practice_shows_every_bout_and_every_combo_in_both_languages() {
    for (machine, language) in MACHINES.into_iter().zip(Language::built_in()) {
        let mut player = practise(machine, language);
        for _ in Bout::ALL {
            player.press(RIGHT);
            words_in(&mut player, 0..66);
            player.press(CONFIRM);
            words_in(&mut player, 0..66);
            [BACK, BACK, CONFIRM].into_iter().for_each(|key| player.press(key));
        }
        [LEFT, CONFIRM].into_iter().for_each(|key| player.press(key));
        let combos = "●● ■■ ↑● ↓● ←● →● ↑■ ↓■ ←■ →■ ←← →→ ↑↑ ↓↓ ←→ →← ↑↓ ↓↑";
        assert_has(&words_in(&mut player, 0..66), &Vec::from_iter(combos.split(' ')));
    }
}

#[test]
fn with_no_clock_the_battle_waits_and_a_held_key_counts_once() {
    let mut player = practise(Machine::Calculator, Language::ENGLISH);
    player.press(ERASE);
    player.press(CONFIRM);
    assert_eq!(player.app.activity(), Activity::Waiting);
    player.press(LEFT);
    player.input(Input::Repeat);
    player.input(Input::Elapsed(128 * 60));
    assert!(player.app.battle().unwrap().log.is_empty());
    player.press(CONFIRM);
    assert_has(&words_in(&mut player, 0..66), &["Torunn swings at nobody"]);
    assert!(
        String::from_utf8_lossy(&player.storage.files["CALDORIA.CFG"]).contains("battle-clock=no")
    );
}

#[test]
fn the_moment_of_a_key_decides_the_roll_with_or_without_the_clock() {
    for has_clock in [true, false] {
        let blow = |frames: u32| {
            let mut player = practise(Machine::Desktop, Language::ENGLISH);
            if !has_clock {
                player.press(ERASE);
            }
            player.press(CONFIRM);
            player.input(Input::Elapsed(4 * frames));
            give(&mut player, Order::Strike(0));
            player.app.battle().unwrap().log[0]
        };
        assert_eq!(blow(0), blow(0));
        assert!((1..4).any(|frames| blow(frames) != blow(0)));
    }
}

#[test]
fn ladders_grow_harder_and_every_bout_can_be_won() {
    let wins = |bout: Bout| {
        let is_won = |&seed: &u32| {
            let mut battle = Battle::new(practice_party(), bout, 0, false, seed);
            while battle.end.is_none() {
                (0..seed % 7).for_each(|_| battle.tick());
                advice(&battle).combo().into_iter().for_each(|button| battle.press(button));
            }
            battle.end == Some(BoutEnd::Won)
        };
        (0..100).filter(is_won).count()
    };
    let wins = Vec::from_iter(Bout::ALL.iter().map(|&bout| wins(bout)));
    println!("{wins:?}");
    assert!(wins.iter().all(|&wins| wins >= 15), "{wins:?}");
    assert!(wins[..15].chunks(5).all(|ladder| ladder[0] == 100 && ladder[4] < 100), "{wins:?}");
}
