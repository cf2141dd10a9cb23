//! Elites: each affix's rule, their names and their reward.

use std::collections::HashSet;

use caldoria_core::content::{Affix, Class, Condition, Enemy, Item, Spell};
use caldoria_core::rules::{Command, End, Fate, FightEvent, Foe, Move, Refusal};

use crate::play::Play;
use crate::refused;

/// A skeleton only ever strikes.
fn skeleton(affix: Option<Affix>) -> Foe {
    Foe { affixes: [affix, None], ..Foe::new(Enemy::Skeleton, 13) }
}

fn against(affix: Affix) -> Play {
    Play::facing(Class::Warrior, skeleton(Some(affix)))
}

impl Play {
    fn put_foe_under(&mut self, condition: Condition) {
        self.target().conditions.set(condition, 3);
    }

    fn blow_and_bolt(&self) -> [u16; 2] {
        [Move::Attack, Move::Magic].map(|choice| self.damage(choice))
    }

    fn foreseen_toll(&mut self, choice: Move) -> u16 {
        self.game.hero.hp - { *self.fight() }.preview(choice, &self.game).hp
    }
}

fn plain() -> [u16; 2] {
    Play::facing(Class::Warrior, skeleton(None)).blow_and_bolt()
}

fn third(damage: u16) -> u16 {
    (damage * 33).div_ceil(100)
}

#[test]
fn ironclad_halves_weapons_until_it_ails() {
    let (mut play, [blow, bolt]) = (against(Affix::Ironclad), plain());
    assert_eq!(play.blow_and_bolt(), [blow.div_ceil(2), bolt]);
    play.put_foe_under(Condition::Burn);
    assert_eq!(play.blow_and_bolt(), [blow, bolt]);
}

#[test]
fn runed_turns_spells_and_fears_weapons() {
    let [blow, bolt] = plain();
    assert_eq!(against(Affix::Runed).blow_and_bolt(), [(blow * 5).div_ceil(4), third(bolt)]);
}

#[test]
fn shifting_resists_spells_and_weapons_by_turns() {
    let (mut play, [blow, bolt]) = (against(Affix::Shifting), plain());
    for expected in [[blow, third(bolt)], [third(blow), bolt], [blow, third(bolt)]] {
        assert_eq!(play.blow_and_bolt(), expected);
        play.fresh(Move::Guard);
    }
}

#[test]
fn undying_rises_once_unless_it_ails() {
    let mut play = against(Affix::Undying);
    let most = play.foe_hp();
    play.foe().wounds = most - 1;
    let mut ailing = *play.fight();
    ailing.combatants[1].conditions.set(Condition::Poison, 3);
    assert_eq!(ailing.preview(Move::Attack, &play.game).end, Some(End::Won));
    assert!(play.fresh(Move::Attack).contains(&FightEvent::Rose));
    assert_eq!(play.foe_hp(), (most * 2).div_ceil(5));
    play.foe().wounds = most - 1;
    play.fresh(Move::Attack);
    assert_eq!(play.game.fight, None);
}

#[test]
fn mending_heals_each_turn_unless_poisoned_or_burning() {
    for condition in [None, Some(Condition::Poison), Some(Condition::Burn)] {
        let mut play = against(Affix::Mending);
        play.foe().wounds = 40;
        condition.into_iter().for_each(|condition| play.put_foe_under(condition));
        play.fresh(Move::Guard);
        assert_eq!(play.foe().wounds < 40, condition.is_none());
    }
}

#[test]
fn steadfast_shrugs_off_every_condition() {
    let mut play = against(Affix::Steadfast);
    for spell in [Spell::WarCry, Spell::FlameBrand, Spell::Sunder] {
        let events = play.fresh(Move::Cast(spell));
        assert!(events.iter().any(|it| matches!(it, FightEvent::Shrugged(..))), "{spell:?}");
        assert!(!play.target().is_ailing() && !events.contains(&FightEvent::Reeled));
    }
}

#[test]
fn vampiric_gains_what_it_deals_unless_the_hero_guards() {
    let mut play = against(Affix::Vampiric);
    play.foe().wounds = 70;
    play.fresh(Move::Guard);
    play.refresh();
    let toll = play.toll_of(Move::Pass);
    assert_eq!(play.foe().wounds, 70 - toll);
}

#[test]
fn seething_hits_harder_with_every_turn() {
    let mut play = against(Affix::Seething);
    for _ in 0..3 {
        let before = play.intent().1;
        play.fresh(Move::Guard);
        assert_eq!(play.intent().1, before + before.div_ceil(5));
    }
}

#[test]
fn volatile_bursts_under_a_weapon_and_not_under_a_spell() {
    let mut play = against(Affix::Volatile);
    play.foe().wounds = 999;
    let (blow, dying) = (play.intent().1, play.game.clone());
    assert_eq!([Move::Attack, Move::Magic].map(|it| play.foreseen_toll(it)), [2 * blow, 0]);
    assert_eq!((play.toll_of(Move::Attack), play.game.tally.kills), (2 * blow, 1));

    play.game = dying;
    play.game.hero.hp = blow;
    assert!({ *play.fight() }.is_needless_death(Move::Attack, &play.game));
    play.run(Command::Fight(Move::Attack));
    assert_eq!(play.game.fate, Fate::SlainBy(Enemy::Skeleton));
}

#[test]
fn feinting_makes_guard_useless() {
    let mut play = against(Affix::Feinting);
    assert_eq!(play.foreseen_toll(Move::Guard), play.foreseen_toll(Move::Pass));
}

#[test]
fn ruthless_hits_harder_once_the_hero_is_at_half() {
    let mut play = against(Affix::Ruthless);
    let half = play.game.hero.hp / 2;
    let [above, at] = [half + 1, half].map(|hp| {
        play.game.hero.hp = hp;
        play.intent().1
    });
    assert_eq!(at, (above * 3).div_ceil(2));
}

#[test]
fn withering_forbids_draughts_while_it_stands() {
    let band = Foe::heading(caldoria_core::content::Band::RatPack, 13);
    let mut play =
        Play::facing(Class::Warrior, Foe { affixes: [Some(Affix::Withering), None], ..band });
    play.carry(&[(Item::Potion, 1)]);
    assert_eq!(play.aim(2).run(Command::Use(0)), refused(Refusal::NoDraughts));
    play.aim(1).foe().wounds = 999;
    play.fresh(Move::Attack);
    assert_eq!({ *play.fight() }.draughts_left(&play.game), 3);
}

#[test]
fn hexing_drains_magic_each_turn_unless_the_hero_guards() {
    let mut play = against(Affix::Hexing);
    let mp = play.game.hero.mp;
    play.fresh(Move::Guard);
    assert_eq!(play.game.hero.mp, mp);
    play.fresh(Move::Attack);
    assert!(play.game.hero.mp < mp);
}

#[test]
fn an_elite_never_flees_says_its_rules_and_leaves_a_relic() {
    let foe =
        Foe { level: 1, affixes: [Some(Affix::Runed), Some(Affix::Hexing)], ..skeleton(None) };
    let mut play = Play::duel(Class::Warrior, Enemy::Rat);
    play.game.fight = None;
    play.summon(caldoria_core::rules::Being::Foe(foe), 1);
    assert_eq!(play.run(crate::EAST).len(), 3);
    play.win_fight();
    assert_eq!(play.game.build.found, 1);
}

#[test]
fn elites_have_many_names() {
    let names: HashSet<_> =
        (0..100).map(|seed| skeleton(Some(Affix::Runed)).own_name(seed)).collect();
    assert!(names.len() > 60 && names.iter().all(|name| (4..=9).contains(&name.len())));
}
