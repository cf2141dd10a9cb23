//! Plays one round with a perk and without it, and checks the difference.
//!
//! The hero faces two sturdy foes, a little hurt. An attack deals 20, and each foe strikes for 30.

use caldoria_core::content::modifier::Deed;
use caldoria_core::content::{
    Arm, ArmKind, Behaviour, Class, Condition, Element, Enemy, EnemyMove, Item, Kingdom, Perk,
    Quality,
};
use caldoria_core::rules::{Combatant, End, Fight, Foe, Game, HERO, Move, Preview, Setup, Who};
use caldoria_core::text::Text;
use caldoria_core::{BUILT_IN_ASSETS, Language, Machine};

pub const A: Move = Move::Attack;
pub const M: Move = Move::Magic;
pub const S: Move = Move::Skill;
pub const G: Move = Move::Guard;
/// Stands for the use of an item.
pub const I: Move = Move::Pass;
const LEVEL: u8 = 40;

#[derive(Clone, Copy, Debug)]
pub enum Given {
    After(Deed),
    /// The last two moves, the earlier first.
    AfterTwo(Deed, Deed),
    FoeUnder(Condition),
    HeroUnder(Condition),
    /// In percent. At 0, one hit point is left.
    FoeHp(u16),
    HeroHp(u16),
    NoMp,
    Lone,
    Opening,
    Dazed,
    LastHitOther,
    Resisting(Element),
    Intending(EnemyMove),
}

/// Each is set against the same round without the perk.
#[derive(Clone, Copy, Debug)]
pub enum Then {
    /// The move deals this percentage.
    Deals(i32),
    /// The target, or the other foe, loses this many more hit points.
    Wounds(i32),
    WoundsOther(i32),
    /// The same, in percent of the hero's spell damage.
    Bolts(i32),
    BoltsOther(i32),
    /// The hero loses this percentage.
    Takes(i32),
    /// The hero loses this many, whatever they otherwise would.
    Loses(i32),
    /// The hero ends with this many more hit points, or this percentage of all.
    Hp(i32),
    Heals(i32),
    Mp(i32),
    /// The skill's wait is this much longer.
    Waits(i32),
    Ready,
    /// The target, the other foe or the hero ends under it, as they otherwise would not.
    Puts(Condition),
    PutsOther(Condition),
    Gains(Condition),
    /// So many turns or points of it are left.
    FoeHas(Condition, u8),
    HeroHas(Condition, u8),
    Slays,
    Survives,
    Opens,
    NoDraughts,
}

pub type Case<T> = (T, &'static [Given], Move, &'static [Then]);

struct Bout {
    game: Game,
    fight: Fight,
    after: Preview,
}

fn sturdiest(suits: impl Fn(&Behaviour) -> bool) -> Enemy {
    let kinds = Enemy::ALL.iter().copied().filter(|kind| {
        let behaviour = &kind.info().behaviour;
        !kind.is_boss() && behaviour.quirk.is_none() && suits(behaviour)
    });
    kinds.max_by_key(|kind| kind.info().vigour).expect("such an enemy")
}

/// One whose next move is this, and the place of that move in its routine.
fn partner(givens: &[Given]) -> (Enemy, u8) {
    let (mut intent, mut resists) = (EnemyMove::Strike, None);
    for given in givens {
        match *given {
            Given::Intending(next) => intent = next,
            Given::Resisting(element) => resists = Some(element),
            _ => {}
        }
    }
    let kind = sturdiest(|it| {
        it.routine.contains(&intent) && resists.is_none_or(|_| it.resists == resists)
    });
    let beat = kind.info().behaviour.routine.iter().position(|&it| it == intent);
    (kind, beat.expect("the move") as u8)
}

/// Draughts make up the figures, whatever the tables give at this level.
fn stage(game: &Game, givens: &[Given]) -> Fight {
    let (kind, beat) = partner(givens);
    let foe = Foe { wounds: 1, ..Foe::new(kind, LEVEL) };
    let (mut fight, stats) = (Fight::against(foe, None), game.hero.stats());
    let (attack, defence) = (foe.attack(game.difficulty), foe.defence());
    let hero = &mut fight.combatants[HERO];
    hero.might = (defence + 20).saturating_sub(stats.attack);
    hero.toughness = attack.saturating_sub(stats.defence + 30);
    hero.cooldown = 3;
    fight.combatants[1] = Combatant {
        beat,
        might: (stats.defence + 30).saturating_sub(attack),
        toughness: stats.attack.saturating_sub(defence + 20),
        ..Combatant::of(foe, None)
    };
    (fight.combatants[2], fight.opening) = (fight.combatants[1], false);
    fight
}

fn arrange(given: Given, game: &mut Game, fight: &mut Fight) {
    let [hero, target, other, _] = &mut fight.combatants;
    let Who::Foe(foe) = &mut target.who else { unreachable!("the target is a foe") };
    let share = |all: u16, percent: u16| (u32::from(all) * u32::from(percent) / 100).max(1) as u16;
    match given {
        Given::After(last) => fight.trail.deeds = [None, Some(last), None],
        Given::AfterTwo(before, last) => fight.trail.deeds = [None, Some(last), Some(before)],
        Given::FoeUnder(it) => target.conditions.set(it, it.info().turns),
        Given::HeroUnder(it) => hero.conditions.set(it, it.info().turns),
        Given::FoeHp(left) => {
            foe.wounds = foe.max_hp(game.difficulty) - share(foe.max_hp(game.difficulty), left);
        }
        Given::HeroHp(left) => game.hero.hp = share(game.hero.stats().hp, left),
        Given::NoMp => game.hero.mp = 0,
        Given::Lone => *other = Combatant::default(),
        Given::Opening => fight.opening = true,
        Given::Dazed => target.wary = 2,
        Given::LastHitOther => fight.trail.last_hit = 2,
        Given::Resisting(_) => game.knowledge.bestiary.push((foe.kind, 1)).expect("room"),
        Given::Intending(_) => {}
    }
}

fn spar(class: Class, perk: Perk, has_it: bool, givens: &[Given], choice: Move) -> Bout {
    let mut game = Game::new(&Setup { class, ..Setup::new(1) }, Machine::Desktop.sight);
    game.hero.level = LEVEL;
    (game.hero.hp, game.hero.mp) = (game.hero.stats().hp * 9 / 10, game.hero.stats().mp / 2);
    match perk {
        Perk::Talent(talent) => game.build.talents.extend(has_it.then_some(talent)),
        Perk::Relic(relic) => game.build.relics.extend(has_it.then_some(relic)),
        Perk::Brand(brand) => {
            let (kind, hand) = match brand.info().is_for_shields {
                true => (ArmKind::Buckler, &mut game.hero.shield),
                false => (ArmKind::Spear, &mut game.hero.weapon),
            };
            let arm = Arm::new(kind, Kingdom::Ironhold, Quality::Low, 0).expect("an arm");
            *hand = Some(Item::Arm(arm.branded(brand).filter(|_| has_it).unwrap_or(arm)));
        }
    }
    let mut fight = stage(&game, givens);
    givens.iter().for_each(|&given| arrange(given, &mut game, &mut fight));
    Bout { after: fight.preview(choice, &game), game, fight }
}

impl Bout {
    fn is_under(&self, slot: usize, condition: Condition) -> bool {
        let combatant = &self.after.fight.combatants[slot];
        // A foe's stun is over with the round, and leaves it wary.
        combatant.is_under(condition) || condition == Condition::Stun && combatant.wary > 0
    }

    fn turns(&self, slot: usize, condition: Condition) -> u8 {
        self.after.fight.combatants[slot].conditions.turns(condition)
    }

    fn wounds(&self, slot: usize) -> i32 {
        self.after.fight.combatants[slot].foe().map_or(0, |foe| foe.wounds.into())
    }

    fn loss(&self) -> i32 {
        i32::from(self.game.hero.hp) - i32::from(self.after.hp)
    }
}

/// Says what was found instead, if the outcome is not the one expected.
fn fault(then: Then, with: &Bout, without: &Bout) -> Option<String> {
    let more = |of: &dyn Fn(&Bout) -> i32| of(with) - of(without);
    let exactly = |found: i32, wanted: i32| (found != wanted).then(|| format!("{found}"));
    // Each step of a sum rounds.
    let about = |found: i32, all: i32, percent: i32| {
        let is_off = (found * 100 - all * percent).abs() > 200 || all == 0;
        is_off.then(|| format!("{found} of {all}"))
    };
    let newly = |holds: &dyn Fn(&Bout) -> bool| {
        (!holds(with) || holds(without)).then(|| format!("{} for {}", holds(with), holds(without)))
    };
    let (hero, wait) = (&with.game.hero, |it: &Bout| it.after.fight.hero().cooldown.into());
    match then {
        Then::Deals(share) => about(with.after.dealt.into(), without.after.dealt.into(), share),
        Then::Wounds(hp) => exactly(more(&|it| it.wounds(1)), hp),
        Then::WoundsOther(hp) => exactly(more(&|it| it.wounds(2)), hp),
        Then::Bolts(share) => about(more(&|it| it.wounds(1)), hero.spell_damage().into(), share),
        Then::BoltsOther(share) => {
            about(more(&|it| it.wounds(2)), hero.spell_damage().into(), share)
        }
        Then::Takes(share) => about(with.loss(), without.loss(), share),
        Then::Loses(hp) => newly(&|it| it.loss() == hp),
        Then::Hp(hp) => exactly(-more(&Bout::loss), hp),
        Then::Heals(share) => about(-more(&Bout::loss), hero.stats().hp.into(), share),
        Then::Mp(mp) => exactly(more(&|it| it.after.mp.into()), mp),
        Then::Waits(turns) => exactly(more(&wait), turns),
        Then::Ready => newly(&|it| wait(it) == 0),
        Then::Puts(condition) => newly(&|it| it.is_under(1, condition)),
        Then::PutsOther(condition) => newly(&|it| it.is_under(2, condition)),
        Then::Gains(condition) => newly(&|it| it.is_under(HERO, condition)),
        Then::FoeHas(condition, turns) => newly(&|it| it.turns(1, condition) == turns),
        Then::HeroHas(condition, turns) => newly(&|it| it.turns(HERO, condition) == turns),
        Then::Slays => newly(&|it| it.after.fight.combatants[1].standing_foe().is_none()),
        Then::Survives => newly(&|it| it.after.end != Some(End::Lost) && it.after.hp == 1),
        Then::Opens => newly(&|it| it.after.fight.opening),
        Then::NoDraughts => newly(&|it| it.fight.draughts_left(&it.game) == 0),
    }
}

fn faults_of(
    class: Class,
    (perk, givens, choice, thens): (Perk, &[Given], Move, &[Then]),
) -> Vec<String> {
    let [with, without] = [true, false].map(|has_it| spar(class, perk, has_it, givens, choice));
    let faults = thens.iter().filter_map(|&then| Some((then, fault(then, &with, &without)?)));
    faults.map(|(then, found)| format!("{perk:?}, {choice:?}: {found}, not {then:?}")).collect()
}

/// Each case must hold, and must need each thing that it is given. A perk whose words say "not
/// twice running" must also fail its first case after the same move.
pub fn check<T: Copy + PartialEq>(
    all: &[T],
    cases: &[Case<T>],
    perk_of: fn(T) -> Perk,
    class_of: fn(T) -> Class,
) {
    let mut faults = Vec::new();
    for &row in all {
        let (perk, class) = (perk_of(row), class_of(row));
        let mut own = cases.iter().filter(|case| case.0 == row);
        let &(_, givens, choice, thens) = own.clone().next().unwrap_or_else(|| panic!("{perk:?}"));
        let words = Text::new(&BUILT_IN_ASSETS, Language::ENGLISH).format::<200>(perk.about());
        if words.contains("twice running") {
            let again = Given::After(if choice == G { Deed::Guard } else { Deed::Attack });
            if faults_of(class, (perk, &[givens, &[again]].concat(), choice, thens)).is_empty() {
                faults.push(format!("{perk:?} works twice running"));
            }
        }
        for &(_, givens, choice, thens) in &mut own {
            faults.extend(faults_of(class, (perk, givens, choice, thens)));
            for left_out in 0..givens.len() {
                let rest = [&givens[..left_out], &givens[left_out + 1..]].concat();
                if faults_of(class, (perk, &rest, choice, thens)).is_empty() {
                    faults.push(format!("{perk:?} does not need {:?}", givens[left_out]));
                }
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}
