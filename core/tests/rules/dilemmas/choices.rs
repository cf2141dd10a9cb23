//! Every choice of every dilemma, against what its row says.

use caldoria_core::content::{
    Condition, Difficulty, Dilemma, Enemy, Faction, Figure, Gate, Item, Kingdom, Relic, Setting,
    Stake, Terrain,
};
use caldoria_core::rules::{Being, Command, Event, Fate, FightEvent, Foe, Game, Refusal};

use super::staging::suit;
use crate::play::Play;
use crate::{EAST, assert_rate, refused};

fn on_the_plains() -> Play {
    let mut play = Play::new(3, Difficulty::Normal);
    play.pave(Terrain::Plains);
    play
}

impl Play {
    fn face(&mut self, blank: &Game, dilemma: Dilemma) {
        self.game = blank.clone();
        suit(&mut self.game, dilemma);
        self.game.dilemmas.face(dilemma);
    }
}

/// All that a stake can change, as plain numbers.
#[derive(Clone, Debug, PartialEq)]
struct Ledger {
    /// In the order of [`Figure`].
    figures: [i32; 9],
    goods: Vec<u16>,
    favour: [i8; 6],
    relics: (Vec<Relic>, usize),
    lot: Option<(Condition, u8)>,
    twists: usize,
    sequels: Vec<Dilemma>,
    /// Its first foe, and whether that is an elite.
    fight: Option<(u8, bool)>,
    is_mapped: bool,
}

impl Ledger {
    fn of(play: &Play) -> Self {
        let (game, hero, stats) = (&play.game, &play.game.hero, play.game.hero.stats());
        let [hp, mp, energy, hydration, most, attack, defence] =
            [hero.hp, hero.mp, hero.energy, hero.hydration, stats.hp, stats.attack, stats.defence]
                .map(i32::from);
        let (gold, xp) = (hero.gold as i32, hero.xp as i32);
        Self {
            figures: [gold, hp, mp, energy, hydration, xp, most, attack, defence],
            goods: Item::ALL.iter().map(|&item| hero.inventory.count(item)).collect(),
            favour: game.realm.reputation,
            relics: (game.build.relics.to_vec(), game.relics_due()),
            lot: game.dilemmas.lot,
            twists: game.knowledge.twists.len(),
            sequels: Dilemma::ALL.iter().copied().filter(|&it| game.dilemmas.is_due(it)).collect(),
            fight: game.fight.map(|it| (it.foe().kind.into(), it.foe().is_elite())),
            is_mapped: play.maps.fog.is_seen(game.pos.offset(20, 0)),
        }
    }

    fn expect(&mut self, stake: Stake, game: &Game) {
        let (hero, stats) = (&game.hero, game.hero.stats());
        match stake {
            Stake::Shift(figure, by) => {
                let (whole, most) = match figure {
                    Figure::Hp => (stats.hp.into(), stats.hp.into()),
                    Figure::Mp => (stats.mp.into(), stats.mp.into()),
                    Figure::Energy | Figure::Hydration => (100, 100),
                    Figure::Gold => (205, i32::MAX),
                    Figure::Xp => (hero.xp_needed(), i32::MAX),
                    _ => (100, i32::MAX),
                };
                let points = (whole * u32::from(by.unsigned_abs())).div_ceil(100) as i32;
                let held = &mut self.figures[figure as usize];
                *held = (*held + points * i32::from(by.signum())).min(most);
                if figure == Figure::MaxHp && by > 0 {
                    self.figures[Figure::Hp as usize] += points;
                }
            }
            Stake::Get(id) => self.goods[usize::from(id)] += 1,
            Stake::Pay(id) => self.goods[usize::from(id)] -= 1,
            Stake::Relic => self.relics.1 += 1,
            // The cursed one is put on last.
            Stake::GiveRelic => _ = self.relics.0.pop(),
            Stake::Please(faction) => {
                self.favour[faction as usize] += 20;
                self.favour[faction.info().rival as usize] -= 10;
            }
            Stake::Offend(faction) => self.favour[faction as usize] -= 20,
            Stake::Lot(condition) => self.lot = Some((condition, 2)),
            Stake::Reveal => self.is_mapped = true,
            Stake::Rumour => self.twists += 1,
            Stake::Hope(sequel) | Stake::Dread(sequel) => self.sequels.push(sequel),
            Stake::Fight(band) => self.fight = Some((band.head().into(), false)),
            Stake::Elite(kind) => self.fight = Some((kind.into(), true)),
            Stake::Nothing | Stake::Odds(_) | Stake::Chest | Stake::RichChest => {}
        }
    }
}

/// Makes the choice, checks that its stakes and nothing else came of it, and says if it failed.
fn check(play: &mut Play, dilemma: Dilemma, choice: u8) -> bool {
    play.maps.fog.reset(play.maps.world.size());
    let (before, mut expected) = (play.game.clone(), Ledger::of(play));
    let events = play.run(Command::Decide(choice));
    let Event::Decided { has_failed, .. } = events[0] else { panic!("{dilemma:?}: {events:?}") };
    let row = dilemma.choices()[usize::from(choice)];
    let luck = row.gamble().map(|it| if has_failed { it.2 } else { it.1 });
    let stakes: Vec<_> = row.sure().iter().copied().chain(luck).collect();
    stakes.iter().for_each(|&stake| expected.expect(stake, &before));
    if stakes.iter().any(|it| matches!(it, Stake::Chest | Stake::RichChest)) {
        let opened = events.iter().position(|it| matches!(it, Event::OpenedChest { .. }));
        let [Event::OpenedChest { gold }, Event::Got(item, 1), ..] = events[opened.unwrap()..]
        else {
            panic!("{dilemma:?}: {events:?}")
        };
        expected.figures[0] += gold as i32;
        expected.goods[usize::from(item.id())] += 1;
    }
    assert_eq!(Ledger::of(play), expected, "{dilemma:?} {choice}");
    assert_eq!(play.game.dilemmas.facing, None);
    has_failed
}

#[test]
fn every_choice_does_what_its_row_says_and_every_gamble_goes_both_ways_at_its_odds() {
    let mut play = on_the_plains();
    let blank = play.game.clone();
    for &dilemma in Dilemma::ALL {
        for (choice, stakes) in (0..).zip(dilemma.choices()) {
            let (worlds, mut wins) = (if stakes.gamble().is_some() { 300 } else { 1 }, 0);
            for seed in 0..worlds {
                play.face(&blank, dilemma);
                play.game.seed = seed;
                wins += u32::from(!check(&mut play, dilemma, choice));
            }
            let chance = stakes.gamble().map_or(100, |it| it.0);
            assert_rate(wins, worlds, chance.into(), &format!("{dilemma:?}"));
        }
    }
}

#[test]
fn a_gamble_does_not_depend_on_the_dice_that_play_has_used() {
    let mut play = on_the_plains();
    let blank = play.game.clone();
    let outcomes = [0, 1, 2, 3, 4, 5, 6, 7].map(|steps| {
        play.game = blank.clone();
        (0..steps * 5).for_each(|_| _ = play.pace());
        let walked = play.game.clone();
        play.face(&walked, Dilemma::Dividend);
        play.run(Command::Decide(2))[0]
    });
    assert!(outcomes.iter().all(|it| *it == outcomes[0]), "{outcomes:?}");
}

#[test]
fn a_gated_choice_is_refused_to_one_who_lacks_the_class_talent_relic_or_favour() {
    let mut play = on_the_plains();
    let blank = play.game.clone();
    for &dilemma in Dilemma::ALL.iter().filter(|it| it.info().third != Gate::Anyone) {
        play.face(&blank, dilemma);
        (play.game.build, play.game.realm.reputation) = (Default::default(), [19; 6]);
        if let Gate::Only(class) = dilemma.info().third {
            play.game.hero.class = ((class as u8 + 1) % 4).try_into().unwrap();
            play.refresh();
        }
        for choice in [2, 3, u8::MAX] {
            assert_eq!(play.run(Command::Decide(choice)), refused(Refusal::NotNow), "{dilemma:?}");
        }
    }
}

#[test]
fn no_choice_kills_starves_or_takes_what_the_hero_has_not_got() {
    let mut play = on_the_plains();
    let blank = play.game.clone();
    let mut refusals = 0;
    for &dilemma in Dilemma::ALL {
        for (choice, left) in (0..3).flat_map(|it| (1..50).step_by(3).map(move |left| (it, left))) {
            play.face(&blank, dilemma);
            let hero = &mut play.game.hero;
            (hero.hp, hero.mp) = (hero.hp.min(left), hero.mp.min(left));
            (hero.energy, hero.hydration, hero.gold) = (left, left, left.into());
            hero.inventory = Default::default();
            refusals += u32::from(play.run(Command::Decide(choice)) == refused(Refusal::NotNow));
            let hero = &play.game.hero;
            assert!(play.game.fate == Fate::Alive && hero.gold < 400, "{dilemma:?} {choice}");
            assert!(hero.energy.min(hero.hydration) >= left.min(15), "{dilemma:?} {choice}");
        }
    }
    assert!(refusals > 300, "{refusals}");
}

#[test]
fn a_dilemma_must_be_decided_before_anything_else_and_only_once() {
    let mut play = on_the_plains();
    play.face(&play.game.clone(), Dilemma::TollGate);
    for command in [EAST, Command::Wait, Command::Interact, Command::Use(0), Command::Drop(0)] {
        assert_eq!(play.run(command), refused(Refusal::Undecided));
    }
    play.run(Command::Decide(0));
    assert_eq!((play.game.hero.gold, play.game.reputation(Faction::League)), (175, 20));
    assert_eq!(play.run(Command::Decide(0)), refused(Refusal::NotNow));
}

#[test]
fn a_lot_opens_two_fights_unless_the_hero_is_immune() {
    let mut play = on_the_plains();
    let blank = play.game.clone();
    for is_immune in [false, true] {
        play.face(&blank, Dilemma::Watchtower);
        play.game.build.relics.extend(is_immune.then_some(Relic::OakKnot));
        play.run(Command::Decide(1));
        let openings = [(); 3].map(|()| {
            play.game.fight = None;
            let foe = Foe::new(Enemy::Skeleton, 9);
            play.summon(Being::Foe(foe), 1);
            let is_told = play.run(EAST).iter().any(|it| {
                matches!(it, Event::InFight(_, FightEvent::Began(..) | FightEvent::Shrugged(..)))
            });
            (is_told, play.game.fight.unwrap().hero().is_under(Condition::Poison))
        });
        assert_eq!(openings, [(true, !is_immune), (true, !is_immune), (false, false)]);
    }
}

#[test]
fn a_mark_on_attack_counts_for_spells_and_outlasts_a_level() {
    let mut play = on_the_plains();
    play.face(&play.game.clone(), Dilemma::Malachar);
    let mut unmarked = play.game.hero.clone();
    play.run(Command::Decide(2));
    play.set_level(9);
    unmarked.level = 9;
    assert_eq!(play.game.hero.stats().attack, unmarked.stats().attack + 1);
    assert_eq!(play.game.hero.spell_damage(), unmarked.spell_damage() + 1);
}

#[test]
fn the_rows_are_sound() {
    let stakes = |it: Dilemma| it.choices().iter().flat_map(|stakes| stakes.all().iter().copied());
    let is_below = |it: Dilemma| matches!(it.info().setting, Setting::Depths | Setting::Shrine);
    let reckonings = Kingdom::ALL.map(Dilemma::reckoning);
    for &dilemma in Dilemma::ALL {
        let leads_here = |it| it == Stake::Hope(dilemma) || it == Stake::Dread(dilemma);
        let causes: Vec<_> =
            Dilemma::ALL.iter().filter(|&&it| stakes(it).any(leads_here)).collect();
        let has_cause = !causes.is_empty() || reckonings.contains(&dilemma);
        assert_eq!(dilemma.info().is_sequel, has_cause, "{dilemma:?}");
        assert!(causes.iter().all(|&&cause| is_below(cause) == is_below(dilemma)), "{dilemma:?}");
        // The Descent has no kingdoms.
        let is_of_the_realm =
            |it| matches!(it, Stake::Please(_) | Stake::Offend(_) | Stake::Rumour);
        assert!(!(is_below(dilemma) && stakes(dilemma).any(is_of_the_realm)), "{dilemma:?}");
        // Its words have one `.failure`.
        assert!(dilemma.choices().iter().filter_map(|it| it.gamble()).count() <= 1, "{dilemma:?}");
        // A fight's verdict is of the hero as they stand.
        for choice in dilemma.choices() {
            let has = |kind: fn(&Stake) -> bool| choice.all().iter().any(kind);
            let fights = has(|it| matches!(it, Stake::Fight(_) | Stake::Elite(_)));
            let weakens = has(|it| matches!(it, Stake::Shift(_, ..0) | Stake::Lot(_)));
            assert!(!(fights && weakens), "{dilemma:?}");
        }
    }
    assert!(
        Dilemma::ALL.len() >= 30 && Dilemma::ALL.iter().filter(|&&it| is_below(it)).count() >= 8
    );
}
