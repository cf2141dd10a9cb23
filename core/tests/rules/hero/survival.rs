//! Hunger, thirst, what relieves them, and death.

use caldoria_core::content::{Animal, Difficulty, Enemy, Item, SiteKind, Terrain, Tile};
use caldoria_core::rules::{Being, Command, Event, Fate, Move, Need, Refusal};

use crate::play::Play;
use crate::{EAST, assert_rate, refused};

fn on_the_plains(difficulty: Difficulty) -> Play {
    let mut play = Play::new(10, difficulty);
    play.pave(Terrain::Plains);
    play
}

#[test]
fn five_steps_cost_an_energy_and_four_a_hydration_except_on_peaceful() {
    for &difficulty in Difficulty::ALL {
        let mut play = on_the_plains(difficulty);
        (0..100).for_each(|_| _ = play.pace());
        let expected = if difficulty == Difficulty::Peaceful { (100, 100) } else { (80, 75) };
        assert_eq!((play.game.hero.energy, play.game.hero.hydration), expected);
    }
}

#[test]
fn thirst_gives_warning_then_takes_a_hit_point_a_step_until_death() {
    let mut play = on_the_plains(Difficulty::Normal);
    let mut news = Vec::new();
    while play.game.fate == Fate::Alive {
        let events = play.pace();
        news.extend(events.into_iter().map(|event| (event, play.game.tally.steps)));
    }
    let when = |wanted: Event| news.iter().find(|(event, _)| *event == wanted).unwrap().1;
    assert_eq!(when(Event::RunningLow(Need::Hydration)), 300);
    assert_eq!(when(Event::RanOut(Need::Hydration)), 400);
    assert_eq!((when(Event::Died), play.game.fate), (399 + 30, Fate::Starved));
    assert_eq!(play.run(EAST), refused(Refusal::NotNow));
}

#[test]
fn hunger_and_thirst_together_cost_no_more_than_either() {
    for (energy, hydration) in [(0, 50), (50, 0), (0, 0)] {
        let mut play = on_the_plains(Difficulty::Normal);
        (play.game.hero.energy, play.game.hero.hydration) = (energy, hydration);
        (0..10).for_each(|_| _ = play.pace());
        assert_eq!(play.game.hero.hp, 20);
    }
}

#[test]
fn camps_refill_both_and_rivers_and_wells_only_hydration() {
    let mut play = Play::new(11, Difficulty::Normal);
    let mut after = |visit: &dyn Fn(&mut Play)| {
        (play.game.hero.energy, play.game.hero.hydration, play.game.tally.steps) = (7, 7, 0);
        visit(&mut play);
        (play.game.hero.energy, play.game.hero.hydration)
    };
    assert_eq!(after(&|play| _ = play.step_onto(play.sites(SiteKind::Camp)[0])), (100, 100));
    let well = |play: &mut Play| {
        play.enter(play.sites(SiteKind::Village)[0], 0);
        play.bump(play.tiles(Tile::Well)[0]);
    };
    assert_eq!(after(&well), (7, 100));
    let river = |play: &mut Play| {
        play.pave(Terrain::River);
        play.run(EAST);
    };
    assert_eq!(after(&river), (7, 100));
}

#[test]
fn every_animal_gives_meat_when_bumped() {
    let mut play = on_the_plains(Difficulty::Peaceful);
    for &animal in Animal::ALL {
        play.carry(&[]);
        play.summon(Being::Animal(animal), 1);
        let prey = play.game.actors[0].pos;
        assert_eq!(play.run(EAST)[0], Event::Hunted(animal));
        assert!(play.game.hero.inventory.holds(animal.info().yields));
        assert!(
            play.game.hero.inventory.count(Item::Meat) > 0 && play.game.actor_at(prey).is_none()
        );
    }
}

#[test]
fn half_of_all_casts_catch_a_fish_from_a_coast_or_a_harbour() {
    let mut play = on_the_plains(Difficulty::Peaceful);
    assert_eq!(play.run(Command::Fish), refused(Refusal::NoWaterToFish));
    for is_harbour in [true, false] {
        if is_harbour {
            play.teleport(play.sites(SiteKind::Harbour)[0].pos);
        } else {
            play.pave(Terrain::Coast);
        }
        play.carry(&[]);
        (0..1_000).for_each(|_| _ = play.run(Command::Fish));
        assert_rate(play.game.hero.inventory.count(Item::Fish).into(), 1_000, 50.0, "fishing");
    }
    assert_eq!(play.game.tally.steps, 2_000);
}

#[test]
fn a_fallen_child_wakes_at_the_last_village_with_everything() {
    let mut play = Play::new(12, Difficulty::Kids);
    let village = play.sites(SiteKind::Village)[3];
    play.step_onto(village);
    let hero = play.game.hero.clone();

    play.enter(play.sites(SiteKind::Ashenfell)[0], 2);
    play.bump(play.boss().unwrap());
    while play.game.fight.is_some() {
        play.run(Command::Fight(Move::Attack));
    }
    assert_eq!((play.game.pos, play.game.visit, &play.game.hero), (village.pos, None, &hero));

    play.pave(Terrain::Plains);
    (play.game.hero.hp, play.game.hero.energy) = (1, 0);
    assert_eq!(play.pace(), [Event::WokeInSafety]);
    assert_eq!((play.game.pos, &play.game.hero), (village.pos, &hero));
}

#[test]
fn anyone_else_dies_and_the_killer_is_named() {
    for difficulty in [Difficulty::Easy, Difficulty::Normal, Difficulty::Hard] {
        let mut play = on_the_plains(difficulty);
        play.attack(Enemy::Wyvern, 40);
        assert_eq!(play.run(Command::Fight(Move::Attack)).last(), Some(&Event::Died));
        assert_eq!((play.game.fate, play.game.fight), (Fate::SlainBy(Enemy::Wyvern), None));
    }
}
