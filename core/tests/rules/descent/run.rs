//! A Descent from its first floor to its last.

use caldoria_core::Machine;
use caldoria_core::content::descent::balance::RATION;
use caldoria_core::content::descent::{FLOORS, Rank, Way};
use caldoria_core::content::{Class, Difficulty, Item, Spell, Tile, WorldSize};
use caldoria_core::rules::{Being, Command, Event, Fate, MAX_LEVEL, Mode, Refusal, Setup};

use crate::play::Play;
use crate::refused;

/// The first run whose second floor holds this.
fn on_a_floor_with(way: Way, class: Class) -> Play {
    let runs = (0..).map(|seed| {
        let setup = Setup { mode: Mode::Descent(Rank::Open), class, ..Setup::new(seed) };
        let mut play = Play::with(&setup, Machine::Desktop);
        play.take(way);
        play
    });
    runs.into_iter().find(|play| play.below().way() == way).unwrap()
}

#[test]
fn neither_the_machine_nor_a_campaigns_choices_change_a_run() {
    let setup = Setup { mode: Mode::Descent(Rank::Lean), ..Setup::new(5) };
    let other = Setup { difficulty: Difficulty::Kids, size: WorldSize::Vast, ..setup.clone() };
    let (one, two) =
        (Play::with(&setup, Machine::Desktop), Play::with(&other, Machine::Calculator));
    assert_eq!(one.game, two.game);
    assert_eq!(one.maps.sight.packed(), two.maps.sight.packed());
    assert!(one.game.one_life);
}

#[test]
fn two_who_race_find_the_same_floor_and_chests_however_they_played_the_last() {
    let (mut hasty, mut slow) = (Play::descent(8, Rank::Open), Play::descent(8, Rank::Open));
    slow.set_level(30);
    let foe = slow.find(|being| matches!(being, Being::Foe(_)))[0];
    slow.bump(foe);
    slow.win_fight();
    for play in [&mut hasty, &mut slow] {
        play.take(Way::Elite);
        play.carry(&[]);
    }
    assert_eq!((&hasty.game.actors, &hasty.game.dice), (&slow.game.actors, &slow.game.dice));
    let chests = hasty.find(|being| matches!(being, Being::Chest { .. }));
    let forwards: Vec<_> = chests.iter().map(|&chest| hasty.bump(chest)).collect();
    let backwards: Vec<_> = chests.iter().rev().map(|&chest| slow.bump(chest)).collect();
    assert!(chests.len() >= 2 && forwards.iter().eq(backwards.iter().rev()));
}

#[test]
fn stairs_are_only_read_when_walked_into_and_only_taken_from_beside_them() {
    let mut play = Play::descent(1, Rank::Open);
    assert_eq!(play.run(Command::Descend(0)), refused(Refusal::NotNow));
    play.skip_floor();
    let (second, _) = play.game.stairs_on(&play.maps.floor).nth(1).unwrap();
    assert_eq!(play.bump(second), [Event::FoundStairs(1)]);
    assert_eq!(play.run(Command::Descend(3)), refused(Refusal::NotNow));
    assert_eq!(play.below().depth(), 1);
    assert!(matches!(play.run(Command::Descend(1))[0], Event::Descended { depth: 2, .. }));

    let mut campaign = Play::new(1, Difficulty::Normal);
    assert_eq!(campaign.run(Command::Descend(0)), refused(Refusal::NotNow));
}

#[test]
fn a_boss_bars_the_stairs_and_leaves_a_choice_of_three_relics() {
    let mut play = Play::descent(2, Rank::Open);
    assert_eq!(play.game.relic_offer().len(), 3);
    play.run(Command::LeaveRelics);
    play.go_down_to(4, Way::Shop);
    play.game.actors.retain(|actor| actor.foe().is_some_and(|foe| foe.kind.is_boss()));
    let stairs = play.maps.floor.stairs_down().unwrap();
    assert_eq!(play.bump(stairs), refused(Refusal::Barred));
    assert_eq!(play.run(Command::Descend(0)), refused(Refusal::Barred));

    play.set_level(MAX_LEVEL);
    play.bump(play.boss().unwrap());
    assert!(play.win_fight().contains(&Event::Unbarred));
    assert_eq!((play.game.relics_due(), play.game.relic_offer().len()), (1, 3));
    assert_eq!(play.bump(stairs), [Event::FoundStairs(0)]);
}

#[test]
fn the_last_boss_ends_the_run_whoever_it_is() {
    for seed in 0..8 {
        let mut play = Play::descent(seed, Rank::Open);
        play.go_down_to(FLOORS, Way::Shop);
        play.set_level(MAX_LEVEL);
        play.game.actors.retain(|actor| actor.foe().is_some_and(|foe| foe.kind.is_boss()));
        let score = play.game.score();
        play.bump(play.boss().unwrap());
        assert!(play.win_fight().contains(&Event::Won));
        assert!(play.game.is_over() && play.game.story.won && !play.game.awaits_ending());
        assert!(play.game.score() > score + 1000);
        assert_eq!(play.run(Command::Wait), refused(Refusal::NotNow));
    }
}

#[test]
fn a_landing_feeds_the_hero_for_a_floor_and_one_who_lingers_starves() {
    let mut play = Play::descent(3, Rank::Open);
    (play.game.hero.energy, play.game.hero.hydration) = (1, 1);
    play.take(Way::Shop);
    assert_eq!((play.game.hero.energy - 1, play.game.hero.hydration - 1), RATION);
    play.game.actors.clear();
    let mut waits = 0;
    while play.game.fate == Fate::Alive {
        play.run(Command::Wait);
        waits += 1;
    }
    assert!(play.game.fate == Fate::Starved && (300..400).contains(&waits), "{waits}");
}

#[test]
fn a_vault_has_one_seal_pays_a_choice_of_two_relics_and_comes_once_in_an_act() {
    let mut play = on_a_floor_with(Way::Vault, Class::Warrior);
    play.run(Command::LeaveRelics);
    let door = play.find(|being| being == Being::RuneDoor)[0];
    assert_eq!(play.bump(door), [Event::FoundRuneDoor(0)]);
    let events = play.run(Command::BreakSeal);
    assert!(
        events.contains(&Event::EmptiedVault) && !events.contains(&Event::Got(Item::Elixir, 1))
    );
    assert_eq!(play.game.relic_offer().len(), 2);
    play.go_down_to(4, Way::Vault);
    assert_eq!(play.below().route.iter().filter(|&&way| way == Way::Vault).count(), 1);
}

#[test]
fn a_shrine_teaches_a_spell_and_heals() {
    let mut play = on_a_floor_with(Way::Shrine, Class::Mage);
    assert!(play.game.knows(Spell::Mend) && !play.game.knows(Spell::Homeward));
    play.game.hero.hp = 1;
    play.bump(play.tiles(Tile::Shrine)[0]);
    assert!(play.game.hero.is_whole());
}

#[test]
fn homeward_leads_to_the_landing_and_never_out() {
    let mut play = on_a_floor_with(Way::Shrine, Class::Mage);
    play.game.magic.lessons = 2;
    play.skip_floor();
    play.run(Command::Cast(Spell::Homeward));
    assert_eq!((play.game.here(), play.below().depth()), (play.maps.floor.entrance(), 2));
}
