//! Which dilemmas a hero comes upon, and when.

use std::collections::HashSet;

use caldoria_core::content::descent::{Rank, Way};
use caldoria_core::content::{Class, Difficulty, Dilemma, Kingdom, Setting, SiteKind, Terrain};
use caldoria_core::rules::{Being, Command, Event};

use super::staging::suit;
use crate::play::Play;

/// A seasoned hero, who is open to dilemmas.
fn wanderer(seed: u32, terrain: Terrain) -> Play {
    let mut play = Play::new(seed, Difficulty::Normal);
    play.pave(terrain);
    suit(&mut play.game, Dilemma::TollGate);
    (play.game.tally.fights, play.game.dilemmas.quiet_until) = (3, 0);
    play
}

impl Play {
    /// Walks for so many steps, and answers each dilemma with the first open choice from `choice`.
    fn wander(&mut self, steps: u32, choice: usize) -> Vec<(u32, Dilemma)> {
        let mut met = Vec::new();
        for _ in 0..steps {
            self.refresh();
            self.game.hero.gold = 400;
            let events = self.pace();
            let Some(dilemma) = self.game.dilemmas.facing else { continue };
            assert!(events.contains(&Event::Faced(dilemma)));
            met.push((self.game.tally.steps, dilemma));
            let mut choices = (choice..choice + 3).map(|it| it % 3);
            let open = choices.find(|&it| self.game.bar_to(dilemma, it).is_none());
            self.run(Command::Decide(open.unwrap() as u8));
            self.game.fight = None;
        }
        met
    }

    /// The first dilemma of the open country, at any time from now.
    fn next_dilemma(&mut self) -> Dilemma {
        self.game.dilemmas.quiet_until = 0;
        (0..5000).find_map(|_| self.wander(1, 0).pop()).expect("a dilemma").1
    }
}

#[test]
fn the_open_country_brings_each_once_and_well_apart_and_sequels_only_after_their_cause() {
    for choice in [0, 1] {
        let met = wanderer(5, Terrain::Forest).wander(15_000, choice);
        let kinds: HashSet<_> = met.iter().map(|it| it.1 as u8).collect();
        assert!(kinds.len() == met.len() && met.len() >= 20, "{met:?}");
        assert!(met.windows(2).all(|pair| pair[1].0 - pair[0].0 >= 350), "{met:?}");
        assert!(met.iter().all(|it| matches!(it.1.info().setting, Setting::Road | Setting::Ruins)));
        let place = |dilemma| met.iter().position(|it| it.1 == dilemma);
        for (cause, sequel) in
            [(Dilemma::Snare, Dilemma::SheWolf), (Dilemma::Letter, Dilemma::Promise)]
        {
            match choice {
                0 => assert!(place(cause).unwrap() < place(sequel).unwrap(), "{met:?}"),
                _ => assert!(place(cause).is_some() && place(sequel).is_none(), "{met:?}"),
            }
        }
    }
}

#[test]
fn a_world_s_number_gives_the_same_order_and_a_road_has_no_ruins() {
    let order = |seed| {
        let met = wanderer(seed, Terrain::Road).wander(4000, 1);
        met.into_iter().map(|it| it.1).collect::<Vec<_>>()
    };
    let first = order(1);
    assert!(first.len() >= 5 && first.iter().all(|it| it.info().setting == Setting::Road));
    assert_eq!(first, order(1));
    assert_ne!(first, order(2));
}

#[test]
fn none_comes_before_the_first_fights_or_on_peaceful() {
    let mut play = wanderer(1, Terrain::Forest);
    for _ in 0..1000 {
        play.game.tally.fights = 1;
        assert_eq!(play.wander(1, 0), []);
    }
    (play.game.tally.fights, play.game.difficulty) = (9, Difficulty::Peaceful);
    assert_eq!(play.wander(1000, 0), []);
    play.enter(play.sites(SiteKind::Cave)[0], 1);
    assert_eq!(play.game.dilemmas.facing, None);
}

#[test]
fn one_that_suits_the_hero_s_class_is_likelier() {
    let mut play = wanderer(1, Terrain::Forest);
    let blank = play.game.clone();
    let [rogues, mages] = [Class::Rogue, Class::Mage].map(|class| {
        let firsts = (0..300).map(|seed| {
            play.game = blank.clone();
            (play.game.seed, play.game.hero.class) = (seed, class);
            play.next_dilemma()
        });
        firsts.filter(|&it| it == Dilemma::TollGate).count()
    });
    assert!(mages > 0 && rogues > mages * 3 / 2, "{rogues} against {mages}");
}

#[test]
fn a_young_or_penniless_hero_always_has_two_choices_and_one_with_no_fight() {
    let mut play = wanderer(1, Terrain::Forest);
    let blank = play.game.clone();
    for seed in 0..60 {
        play.game = blank.clone();
        (play.game.seed, play.game.hero.gold, play.game.build) = (seed, 0, Default::default());
        play.set_level(1);
        while play.game.dilemmas.facing.is_none() {
            play.refresh();
            play.game.hero.hp = 6;
            play.pace();
        }
        let before = play.game.clone();
        let answers = (0..3).filter_map(|choice| {
            play.game = before.clone();
            play.run(Command::Decide(choice));
            play.game.dilemmas.facing.is_none().then_some(play.game.fight)
        });
        let answers: Vec<_> = answers.collect();
        assert!(answers.len() >= 2 && answers.contains(&None), "{:?}", before.dilemmas);
        assert!(answers.iter().flatten().all(|fight| !fight.foe().is_elite()));
    }
}

#[test]
fn stairs_down_lead_to_the_depths_and_shrines_but_not_in_a_ruler_s_halls() {
    let mut play = wanderer(2, Terrain::Plains);
    play.enter(play.sites(SiteKind::Castle)[0], 1);
    assert_eq!(play.game.dilemmas.facing, None);
    let mut settings = Vec::new();
    for cave in play.sites(SiteKind::Cave).into_iter().take(12) {
        (play.game.dilemmas.facing, play.game.dilemmas.quiet_until) = (None, 0);
        play.refresh();
        play.enter(cave, 1);
        settings.extend(play.game.dilemmas.facing.map(|it| it.info().setting));
    }
    assert!(settings.contains(&Setting::Depths) && settings.contains(&Setting::Shrine));
    assert!(!settings.contains(&Setting::Road) && !settings.contains(&Setting::Ruins));
}

#[test]
fn each_ruler_sends_someone_after_a_thief_and_after_nobody_else() {
    for kingdom in Kingdom::ALL {
        let (mut play, reckoning) = (wanderer(4, Terrain::Forest), Dilemma::reckoning(kingdom));
        let (forest, honest) = (play.game.pos, play.game.clone());
        assert!((0..6).all(|_| play.next_dilemma() != reckoning));
        play.game = honest;
        play.enter(play.site_of(SiteKind::Castle, kingdom), 0);
        play.bump(play.find(|being| matches!(being, Being::Chest { .. }))[0]);
        play.teleport(forest);
        assert!((0..6).any(|_| play.next_dilemma() == reckoning), "{kingdom:?}");
    }
}

#[test]
fn in_the_descent_a_sequel_comes_on_a_later_floor_whatever_the_stairs() {
    for seed in 0..8 {
        let mut play = Play::descent(seed, Rank::ALL[0]);
        play.set_level(4);
        play.game.dilemmas.face(Dilemma::Crack);
        play.run(Command::Decide(0));
        let comes = (2..=12).filter(|_| {
            play.refresh();
            play.take(Way::Shop).contains(&Event::Faced(Dilemma::Pain))
        });
        assert_eq!(comes.count(), 1, "{seed}");
    }
}
