//! Bands: the target, each role's rule, and what reaches or sweeps several foes.

use std::collections::HashSet;

use caldoria_core::content::{
    Arm, ArmKind, Band, Class, Condition, Difficulty, Enemy, EnemyMove, Home, Item, Kingdom,
    Quality, Role, Spell,
};
use caldoria_core::rules::{
    Being, Command, Event, Fight, FightEvent, Foe, Move, Presence, Refusal, Slot, Who,
};

use crate::play::Play;
use crate::{EAST, refused};

impl Play {
    /// As `duel`, against this foe and its band. No blow is heavy by chance in a preview.
    pub fn facing(class: Class, foe: Foe) -> Self {
        let mut play = Self::duel(class, Enemy::Rat);
        play.game.fight = None;
        play.summon(Being::Foe(foe), 1);
        play.run(EAST);
        play
    }

    fn against(band: Band) -> Self {
        Self::facing(Class::Warrior, Foe::heading(band, 13))
    }

    pub fn aim(&mut self, slot: u8) -> &mut Self {
        assert_eq!(self.run(Command::Target(slot)), []);
        self
    }

    /// Plays a move at full health.
    pub fn fresh(&mut self, choice: Move) -> Vec<FightEvent> {
        self.refresh();
        self.fight_events(choice)
    }

    fn slay(&mut self, slot: u8) -> Vec<Event> {
        self.aim(slot).foe().wounds = 999;
        self.refresh();
        self.run(Command::Fight(Move::Attack))
    }

    fn wield(&mut self, kind: ArmKind) {
        let arm = Arm::new(kind, Kingdom::Ironhold, Quality::ALL[0], 0);
        self.game.hero.weapon = Some(Item::Arm(arm.expect("an arm of Ironhold")));
    }

    fn wounds(&mut self) -> Vec<u16> {
        self.fight().foes().map(|(_, foe)| foe.wounds).collect()
    }

    fn act_of(&mut self, slot: Slot) -> (EnemyMove, u16) {
        { *self.fight() }.intent_of(slot, &self.game)
    }

    /// What a move would deal the target, were it alone.
    fn damage_alone(&self, choice: Move) -> u16 {
        let mut fight = self.game.fight.expect("a fight");
        for slot in (1..4).filter(|&slot| slot != usize::from(fight.target)) {
            fight.combatants[slot].who = Who::Nobody;
        }
        fight.damage_of(choice, &self.game)
    }
}

#[test]
fn every_home_has_bands_and_every_role_has_whom_it_needs() {
    assert!(Band::ALL.len() >= 40);
    let mut seen = HashSet::new();
    for &band in Band::ALL {
        let roles: Vec<_> = band.members().iter().map(|member| member.1).collect();
        let count = |role| roles.iter().filter(|&&other| other == role).count();
        assert!(roles.len() >= 2 && seen.insert(format!("{:?}", band.members())), "{band:?}");
        assert_eq!(count(Role::Summoner), count(Role::Summoned), "{band:?}");
        assert!(count(Role::Archer) <= 1 && roles[0] != Role::Summoned, "{band:?}");
        assert_ne!(roles.last(), Some(&Role::ShieldBearer), "{band:?} covers nobody");
    }
    for home in Enemy::ALL.iter().map(|enemy| enemy.info().home).filter(|&it| it != Home::Post) {
        assert!(Band::ALL.iter().any(|band| band.head().info().home == home), "{home:?}");
    }
}

#[test]
fn changing_the_target_changes_nothing_else_and_only_a_standing_foe_can_be_one() {
    let mut play = Play::against(Band::HornetSwarm);
    let mut before = play.game.clone();
    before.fight.as_mut().unwrap().target = 3;
    assert_eq!(play.aim(3).game, before);
    assert_eq!([true, false].map(|way| play.fight().next_target(way)), [1, 2]);
    play.slay(2);
    for slot in [0, 2, 4, 255] {
        assert_eq!(play.run(Command::Target(slot)), refused(Refusal::NotNow));
    }
}

#[test]
fn a_healer_mends_a_wounded_ally_every_other_turn_unless_stunned() {
    let mut play = Play::against(Band::OrcScouts);
    assert_ne!(play.act_of(2).0, EnemyMove::Tend);
    let wounds = play.foe_hp() - 1;
    play.foe().wounds = wounds;
    assert_eq!(play.act_of(2).0, EnemyMove::Tend);
    let calm = play.game.clone();
    play.fresh(Move::Guard);
    assert!(play.foe().wounds < wounds * 2 / 3 && play.act_of(2).0 != EnemyMove::Tend);
    play.fresh(Move::Guard);
    assert_eq!(play.act_of(2).0, EnemyMove::Tend);

    play.game = calm;
    play.fight().combatants[2].conditions.set(Condition::Stun, 1);
    play.fresh(Move::Guard);
    assert_eq!(play.foe().wounds, wounds);
}

#[test]
fn a_shield_bearer_covers_the_next_until_it_is_stunned_breached_or_slain() {
    let is_covered = |play: &mut Play| {
        [Move::Attack, Move::Magic].map(|it| play.aim(2).damage(it) * 2 < play.damage_alone(it))
    };
    let mut play = Play::against(Band::OrcWarParty);
    assert_eq!(is_covered(&mut play), [true, true]);
    assert_eq!(play.aim(3).damage(Move::Magic), play.damage_alone(Move::Magic));
    let whole = play.game.clone();
    for spell in [Spell::WarCry, Spell::Sunder] {
        play.aim(1).fresh(Move::Cast(spell));
        assert_eq!(is_covered(&mut play), [false, false], "{spell:?}");
        play.game = whole.clone();
    }
    play.wield(ArmKind::Mace);
    assert_eq!(is_covered(&mut play), [false, true]);
    play.slay(1);
    assert_eq!(is_covered(&mut play), [false, false]);
}

#[test]
fn an_archer_behind_the_front_hits_harder_and_needs_reach_or_a_spell() {
    let is_reached = |play: &mut Play, it| play.aim(2).damage(it) == play.damage_alone(it);
    let foe = Foe::heading(Band::GoblinHunters, 13);
    for (class, reaches) in [(Class::Warrior, false), (Class::Elf, true), (Class::Rogue, true)] {
        let play = &mut Play::facing(class, foe);
        let reached = [Move::Attack, Move::Magic, Move::Skill].map(|it| is_reached(play, it));
        assert_eq!(reached, [false, true, reaches], "{class:?}");
    }
    let mut play = Play::facing(Class::Warrior, foe);
    play.wield(ArmKind::Spear);
    assert!(is_reached(&mut play, Move::Attack));
    play.game.hero.weapon = None;
    let screened = { *play.fight() }.threat(&play.game);
    play.slay(1);
    assert!({ *play.fight() }.threat(&play.game) < screened);
    assert!(is_reached(&mut play, Move::Attack));
}

#[test]
fn a_summoner_calls_again_and_again_for_help_that_pays_nothing_and_goes_with_it() {
    let mut play = Play::against(Band::Necromancer);
    assert_eq!((play.fight().foes().count(), play.act_of(1).0), (1, EnemyMove::Summon));
    assert_eq!(play.toll_of(Move::Guard), 0, "the newcomer waits a turn");
    play.slay(2);
    let calls = (0..3).filter(|_| play.fresh(Move::Guard).contains(&FightEvent::Summoned));
    assert_eq!(calls.count(), 1);
    let events = play.slay(1);
    assert!(events.contains(&Event::InFight(Enemy::Skeleton, FightEvent::Routed)));
    assert_eq!((play.game.fight, play.game.tally.kills), (None, 1));
}

#[test]
fn a_leader_spurs_the_rest_and_its_fall_routs_them_for_all_their_experience() {
    let mut play = Play::against(Band::MoonPack);
    let (spurred, mut leaderless) = (play.act_of(2).1, *play.fight());
    leaderless.combatants[1].presence = Presence::Slain;
    assert_eq!(spurred, (leaderless.intent_of(2, &play.game).1 * 5).div_ceil(4));
    let due: u32 = play.fight().foes().map(|(_, foe)| foe.xp()).sum();
    play.slay(1);
    assert_eq!((play.game.fight, play.game.hero.xp, play.game.actors.len()), (None, due, 0));
}

#[test]
fn a_slashing_weapon_sweeps_and_some_spells_strike_all() {
    let wounds_of = |class, weapon: Option<ArmKind>, choice| {
        let mut play = Play::facing(class, Foe::heading(Band::HornetSwarm, 16));
        weapon.into_iter().for_each(|kind| play.wield(kind));
        play.game.hero.temperings = 12;
        let shown = { *play.fight() }.preview(choice, &play.game).spread;
        play.fight().combatants[1..]
            .iter_mut()
            .for_each(|it| it.conditions.set(Condition::Stun, 1));
        play.run(Command::Fight(choice));
        assert_eq!(play.wounds(), shown[1..]);
        (shown[1], shown[2])
    };
    assert_eq!(wounds_of(Class::Warrior, Some(ArmKind::Spear), Move::Attack).1, 0);
    let (blow, swept) = wounds_of(Class::Warrior, Some(ArmKind::Longsword), Move::Attack);
    assert_eq!(swept, (blow * 3).div_ceil(10));
    let (bolt, splashed) = wounds_of(Class::Warrior, None, Move::Cast(Spell::Shockwave));
    assert_eq!(splashed, bolt);
    assert_eq!(wounds_of(Class::Rogue, Some(ArmKind::Longsword), Move::Magic).1, 0);
}

#[test]
fn a_band_that_is_run_from_does_not_get_its_dead_back() {
    let mut play = Play::against(Band::OrcWarParty);
    play.slay(1);
    play.carry(&[(Item::SmokeBomb, 1)]);
    play.run(Command::Use(0));
    let Being::Foe(left) = play.game.actors[0].being else { panic!("nobody is left") };
    let roles: Vec<_> = Fight::against(left, None).foes().map(|(_, foe)| foe.role()).collect();
    assert_eq!((roles, play.game.tally.kills), (vec![Role::Healer, Role::Archer], 1));
}

#[test]
fn a_fight_allows_three_draughts_and_no_food() {
    let mut play = Play::duel(Class::Warrior, Enemy::Crab);
    play.carry(&[
        (Item::Potion, 5),
        (Item::SpicedRoast, 1),
        (Item::Water, 1),
        (Item::TrollBalm, 2),
    ]);
    play.game.hero.hydration = 1;
    for (slot, left) in [(0, 2), (3, 1), (0, 0)] {
        play.game.hero.hp = 40;
        assert_eq!(play.run(Command::Use(1)), refused(Refusal::NoFood));
        assert_eq!(play.run(Command::Use(2)), refused(Refusal::NoFood));
        let foreseen = { *play.fight() }.preview(Move::Use(slot), &play.game).fight;
        play.run(Command::Use(slot));
        assert_eq!([foreseen, *play.fight()].map(|it| it.draughts_left(&play.game)), [left; 2]);
    }
    assert_eq!(play.run(Command::Use(0)), refused(Refusal::NoDraughts));
    play.attack(Enemy::Crab, 13);
    assert!(play.run(Command::Use(0)).contains(&Event::Used(Item::Potion)));
}

#[test]
fn what_the_hero_outclasses_flees_with_no_fight_and_no_pay() {
    let mut play = Play::duel(Class::Warrior, Enemy::Rat);
    play.game.fight = None;
    let fights = play.game.tally.fights;
    for (foe, steps) in [(Foe::heading(Band::MoonPack, 9), 1), (Foe::lone(Enemy::Werewolf, 9), 4)] {
        play.summon(Being::Foe(foe), steps);
        assert_eq!(play.run(EAST), [Event::Scattered(Enemy::Werewolf)]);
        assert!(play.find(|being| being == Being::Foe(foe)).is_empty());
    }
    assert_eq!((play.game.fight, play.game.tally.fights, play.game.hero.xp), (None, fights, 0));
    assert!(!play.game.outclasses(Foe::new(Enemy::Sphinx, 1)));
    assert!(!play.game.outclasses(Foe::lone(Enemy::Rat, 12)));
}

/// The largest fight, and the most affixes, that a long walk brings.
fn worst_met(difficulty: Difficulty, fights: u32) -> (usize, usize) {
    let (mut play, mut worst) = (Play::new(5, difficulty), (0, 0));
    play.pave(caldoria_core::content::Terrain::DenseForest);
    play.game.story.deeds.iter_mut().for_each(|deeds| deeds.boss_slain = true);
    let start = play.game.pos;
    for _ in 0..1_500 {
        play.teleport(start);
        play.set_level(9);
        (play.game.tally.fights, play.game.tally.steps, play.game.signs) = (fights, 99, u8::MAX);
        play.run(EAST);
        if let Some(fight) = play.game.fight {
            worst.0 = worst.0.max(fight.foes().count());
            worst.1 = worst.1.max(fight.foe().affixes().count());
        }
    }
    worst
}

#[test]
fn the_first_fights_are_duels_and_for_kids_stays_small() {
    assert_eq!(worst_met(Difficulty::Normal, 1).0, 1);
    assert_eq!(worst_met(Difficulty::Normal, 2), (3, 2));
    assert_eq!(worst_met(Difficulty::Kids, 50), (2, 1));
}
