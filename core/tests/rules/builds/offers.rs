//! How talents and relics are offered, put off and taken.

use std::collections::HashSet;

use caldoria_core::Machine;
use caldoria_core::content::{
    Brand, Class, Difficulty, Enemy, Path, Perk, Relic, Talent, Terrain, UNWANTED_RELIC_GOLD,
};
use caldoria_core::rules::{Command, Event, Game, MAX_LEVEL, Move, Refusal, Setup};

use crate::play::Play;
use crate::refused;

fn at_level(class: Class, seed: u32, level: u8) -> Game {
    let mut game = Game::new(&Setup { class, ..Setup::new(seed) }, Machine::Desktop.sight);
    game.hero.level = level;
    game
}

#[test]
fn there_are_enough_of_each() {
    for &path in Path::ALL {
        let count = Talent::ALL.iter().filter(|talent| talent.info().path == path).count();
        assert!(count >= if path == Path::Common { 12 } else { 5 }, "{path:?}");
    }
    let cursed = Relic::ALL.iter().filter(|relic| relic.info().is_cursed).count();
    assert!(Relic::ALL.len() >= 40 && cursed >= 8 && Brand::ALL.len() >= 10);
}

#[test]
fn an_offer_holds_three_paths_and_any_can_be_followed_yet_heroes_differ() {
    for &class in Class::ALL {
        for path in Path::of(class) {
            let follow = |seed| {
                let mut game = at_level(class, seed, 16);
                for _ in 0..8 {
                    let offer = game.talent_offer();
                    let paths: HashSet<_> = offer.iter().map(|it| it.info().path as u8).collect();
                    assert_eq!(paths.len(), 3, "{offer:?}");
                    assert!(offer.iter().all(|talent| talent.info().path.is_open_to(class)));
                    let kin = offer.iter().find(|talent| talent.info().path == path);
                    game.build.talents.push(*kin.unwrap_or(&offer[0])).unwrap();
                }
                assert!(game.talent_offer().is_empty());
                game.build.talents
            };
            let builds: Vec<_> = (0..40).map(follow).collect();
            let of_path = builds.iter().flatten().filter(|it| it.info().path == path).count();
            assert!(of_path >= 40 * 4, "{path:?}: {of_path}");
            assert!(builds.windows(2).all(|pair| pair[0] != pair[1]));
        }
    }
}

#[test]
fn a_choice_waits_unchanged_through_levels_and_fights_and_only_what_is_offered_is_taken() {
    let mut play = Play::new(5, Difficulty::Normal);
    assert!(!play.game.has_choice());
    play.pave(Terrain::Plains);
    play.game.hero.xp = play.game.hero.xp_needed() - 1;
    play.attack(Enemy::Rat, 1);
    assert!(play.win_fight().contains(&Event::TalentDue));
    let offer = play.game.talent_offer();
    play.set_level(5);
    assert_eq!((play.game.talents_due(), play.game.talent_offer()), (2, offer.clone()));

    let other = *Talent::ALL.iter().find(|talent| !offer.contains(talent)).unwrap();
    assert_eq!(play.run(Command::Learn(other)), refused(Refusal::NotNow));
    play.attack(Enemy::DarkLord, 5);
    play.run(Command::Fight(Move::Guard));
    let fight = play.game.fight;
    assert_eq!(play.run(Command::Learn(offer[1])), [Event::Gained(Perk::Talent(offer[1]))]);
    assert_eq!((play.game.fight, play.game.talents_due()), (fight, 1));
}

#[test]
fn the_greatest_hero_learns_every_talent_of_their_class_and_is_then_asked_no_more() {
    let mut play = Play::new(5, Difficulty::Normal);
    play.set_level(MAX_LEVEL);
    while let Some(&talent) = play.game.talent_offer().first() {
        play.run(Command::Learn(talent));
    }
    assert_eq!((play.game.build.talents.len(), play.game.has_choice()), (27, false));
}

#[test]
fn bosses_offer_three_relics_trials_two_and_elites_one_and_none_is_lost() {
    let mut play = Play::new(5, Difficulty::Normal);
    let game = &mut play.game;
    (game.story.deeds[0].boss_slain, game.story.deeds[1].guardian_slain) = (true, true);
    (game.rifts[2], game.seals[0]) = (true, caldoria_core::content::vaults::SEALS);
    (game.warband.won, game.build.found) =
        (1 << caldoria_core::content::warband::Bout::Iron5 as u8, 2);
    let (mut sizes, mut shown, gold) = (Vec::new(), HashSet::new(), game.hero.gold);
    while play.game.has_choice() {
        let offer = play.game.relic_offer();
        assert!(offer.iter().all(|&relic| shown.insert(relic as u8)), "{offer:?} again");
        sizes.push(offer.len());
        assert_eq!(play.run(Command::LeaveRelics), [Event::SoldRelic]);
    }
    assert_eq!(sizes, [3, 3, 2, 2, 2, 1, 1]);
    assert_eq!(play.game.hero.gold, gold + 7 * UNWANTED_RELIC_GOLD);
    assert_eq!(play.run(Command::LeaveRelics), refused(Refusal::NotNow));
}

#[test]
fn a_fourth_relic_takes_the_place_of_one_that_is_named() {
    let mut play = Play::new(5, Difficulty::Normal);
    play.game.build.found = 200;
    for _ in 0..3 {
        play.run(Command::Wear(play.game.relic_offer()[0], None));
    }
    let (worn, new) = (play.game.build.relics.clone(), play.game.relic_offer()[0]);
    for command in [
        Command::Wear(new, None),
        Command::Wear(new, Some(new)),
        Command::Wear(worn[0], Some(worn[1])),
    ] {
        assert_eq!(play.run(command), refused(Refusal::NotNow));
    }
    play.run(Command::Wear(new, Some(worn[1])));
    assert_eq!(play.game.build.relics, [worn[0], new, worn[2]]);
    while let Some(relic) = play.game.relic_offer().first() {
        assert!(!play.game.build.relics.contains(relic));
        play.run(Command::LeaveRelics);
    }
}

#[test]
fn what_goes_with_what_is_read_from_the_rules() {
    let [rime, shatter, lurk] = [Talent::Rime, Talent::Shatter, Talent::Lurk].map(Perk::Talent);
    assert!(rime.goes_with(shatter) && shatter.goes_with(Perk::Brand(Brand::Frost)));
    assert!(Perk::Relic(Relic::PlagueMask).goes_with(Perk::Talent(Talent::Barbs)));
    assert!(!rime.goes_with(lurk) && !rime.goes_with(Perk::Brand(Brand::Frost)));
}
