//! What enemies do besides hitting, and how the hero answers.

use caldoria_core::content::{
    Class, Condition, Difficulty, Enemy, EnemyMove, Item, Quirk, Side, Spell,
};
use caldoria_core::random::{Purpose, Rng};
use caldoria_core::rules::{
    Being, Combatant, Command, End, Event, Fate, Fight, FightEvent, Foe, Move, Refusal, Who,
};

use crate::fight::hero;
use crate::play::Play;
use crate::refused;

impl Play {
    /// A hero of level 12 with every spell, against a foe that neither falls nor kills quickly.
    pub fn duel(class: Class, enemy: Enemy) -> Self {
        let mut play = hero(class, Difficulty::Normal);
        play.set_level(12);
        play.learn_every_spell();
        let level = if enemy.is_boss() { 11 } else { 13 };
        let hero = &mut play.game.hero;
        (hero.sharpenings, hero.temperings, hero.gold) = (5, 17, 500);
        play.attack(enemy, level);
        play
    }

    pub fn fight(&mut self) -> &mut Fight {
        self.game.fight.as_mut().expect("a fight")
    }

    pub fn target(&mut self) -> &mut Combatant {
        let fight = self.fight();
        &mut fight.combatants[usize::from(fight.target)]
    }

    pub fn foe(&mut self) -> &mut Foe {
        let Who::Foe(foe) = &mut self.target().who else { panic!("no foe") };
        foe
    }

    pub fn foe_hp(&mut self) -> u16 {
        self.foe().hp(Difficulty::Normal)
    }

    /// Skips to where the enemy's routine has this act.
    pub fn cue(&mut self, act: EnemyMove) {
        let beat = self.fight().behaviour().routine.iter().position(|&other| other == act);
        self.target().beat = beat.expect("such an act") as u8;
    }

    pub fn intent(&self) -> (EnemyMove, u16) {
        self.game.fight.expect("a fight").intent(&self.game)
    }

    pub fn fight_events(&mut self, choice: Move) -> Vec<FightEvent> {
        let events = self.run(Command::Fight(choice)).into_iter();
        let event = |event| if let Event::InFight(_, event) = event { Some(event) } else { None };
        events.filter_map(event).collect()
    }

    /// The hit points that a move costs the hero.
    pub fn toll_of(&mut self, choice: Move) -> u16 {
        let hp = self.game.hero.hp;
        self.run(Command::Fight(choice));
        hp - self.game.hero.hp
    }

    pub fn damage(&self, choice: Move) -> u16 {
        self.game.fight.expect("a fight").damage_of(choice, &self.game)
    }
}

#[test]
fn every_smash_is_shown_by_a_wind_up_and_every_flight_follows_a_theft() {
    for &enemy in Enemy::ALL {
        let stages = (1..).map_while(|changes| enemy.stage(changes)).map(|stage| stage.behaviour);
        for routine in stages.chain([enemy.info().behaviour]).map(|behaviour| behaviour.routine) {
            assert!(
                routine[0] != EnemyMove::Smash && routine.last() != Some(&EnemyMove::WindUp),
                "{enemy:?}"
            );
            let is_paired = |acts: &[EnemyMove]| {
                (acts[0] == EnemyMove::WindUp) == (acts[1] == EnemyMove::Smash)
            };
            assert!(routine.windows(2).all(is_paired), "{enemy:?}");
            assert!(
                !routine.contains(&EnemyMove::Flee) || routine.contains(&EnemyMove::Steal),
                "{enemy:?}"
            );
            assert!(!routine.contains(&EnemyMove::Flee) || !enemy.is_boss(), "{enemy:?}");
        }
    }
}

#[test]
fn a_smash_comes_as_shown_and_stuns_for_one_turn() {
    let mut play = Play::duel(Class::Warrior, Enemy::Ogre);
    assert_eq!((play.intent(), play.toll_of(Move::Attack)), ((EnemyMove::WindUp, 0), 0));
    let ((act, shown), plain) = (play.intent(), play.damage(Move::Attack));
    assert_eq!((act, play.toll_of(Move::Attack)), (EnemyMove::Smash, shown));
    assert!(shown > 2 * play.intent().1);

    for choice in [Move::Magic, Move::Skill] {
        assert_eq!(play.run(Command::Fight(choice)), refused(Refusal::Stunned));
    }
    assert_eq!(play.damage(Move::Attack), plain.div_ceil(2));
    play.fight_events(Move::Attack);
    assert_eq!(play.damage(Move::Attack), plain);
}

#[test]
fn a_guard_takes_a_third_of_a_smash_and_leaves_the_enemy_open_for_two_turns() {
    let mut play = Play::duel(Class::Warrior, Enemy::Ogre);
    play.cue(EnemyMove::Smash);
    let (shown, plain) = (play.intent().1, play.damage(Move::Attack));
    assert!(play.toll_of(Move::Guard).abs_diff(shown / 3) <= 1);
    for expected in [(plain * 3).div_ceil(2), (plain * 3).div_ceil(2), plain] {
        assert_eq!(play.damage(Move::Attack), expected);
        play.fight_events(Move::Attack);
    }
}

#[test]
fn a_stun_cancels_a_smash_or_its_wind_up_but_cannot_be_repeated_at_once() {
    for act in [EnemyMove::WindUp, EnemyMove::Smash] {
        let mut play = Play::duel(Class::Warrior, Enemy::Ogre);
        play.cue(act);
        assert_eq!(play.toll_of(Move::Cast(Spell::WarCry)), 0);
        assert_eq!(play.intent().0, EnemyMove::Strike);
        let again = play.fight_events(Move::Cast(Spell::WarCry));
        assert!(again.contains(&FightEvent::Shrugged(Side::Foe, Condition::Stun)), "{again:?}");
    }
}

#[test]
fn stolen_gold_comes_back_with_the_kill_and_goes_with_the_thief() {
    let mut play = Play::duel(Class::Warrior, Enemy::Goblin);
    assert_eq!(play.fight_events(Move::Guard), [FightEvent::Guarded]);
    assert_eq!(play.game.hero.gold, 500);
    play.cue(EnemyMove::Flee);
    assert_eq!(play.intent().0, EnemyMove::Strike, "it has nothing to flee with");

    play.cue(EnemyMove::Steal);
    play.fight_events(Move::Attack);
    let (left, robbed) = (play.game.hero.gold, play.game.clone());
    assert!(left < 500);
    play.foe().wounds = 999;
    let events = play.run(Command::Fight(Move::Attack));
    let Event::Slew { gold, .. } = events[1] else { panic!("{events:?}") };
    assert_eq!(play.game.hero.gold, 500 + gold);

    play.game = robbed;
    play.cue(EnemyMove::Flee);
    assert_eq!(play.fight_events(Move::Attack), [FightEvent::Fled]);
    let game = &play.game;
    assert_eq!(
        (game.fight, game.actors.len(), game.hero.gold, game.tally.kills),
        (None, 0, left, 0)
    );
}

#[test]
fn a_healer_heals_unless_it_is_poisoned() {
    let mut play = Play::duel(Class::Rogue, Enemy::Troll);
    play.foe().wounds = 120;
    let hp = play.foe_hp();
    play.cue(EnemyMove::Heal);
    play.fight_events(Move::Guard);
    assert!(play.foe_hp() > hp);
    play.cue(EnemyMove::Heal);
    assert!(play.fight_events(Move::Cast(Spell::Nightshade)).contains(&FightEvent::CouldNotHeal));
}

#[test]
fn a_drain_heals_the_enemy_and_a_sap_takes_magic() {
    let mut play = Play::duel(Class::Elf, Enemy::Bat);
    play.foe().wounds = 30;
    play.cue(EnemyMove::Drain);
    let taken = play.toll_of(Move::Pass);
    assert_eq!(play.foe().wounds, 30 - taken);

    let mut play = Play::duel(Class::Elf, Enemy::Wraith);
    play.fight_events(Move::Attack);
    assert!(play.game.hero.mp < play.game.hero.stats().mp);
}

#[test]
fn a_shell_halves_weapons_until_breached_spines_hurt_them_and_fury_comes_with_wounds() {
    let mut play = Play::duel(Class::Warrior, Enemy::Golem);
    let plain = play.game.hero.stats().attack - play.foe().defence();
    assert_eq!(play.damage(Move::Attack), plain.div_ceil(2));
    play.fight_events(Move::Cast(Spell::Sunder));
    assert_eq!(play.damage(Move::Attack), (plain * 3).div_ceil(2));

    let mut play = Play::duel(Class::Warrior, Enemy::Treant);
    let is_pricked = |fight_events: Vec<FightEvent>| {
        fight_events.iter().any(|it| matches!(it, FightEvent::Pricked(_)))
    };
    assert!(
        is_pricked(play.fight_events(Move::Attack)) && !is_pricked(play.fight_events(Move::Magic))
    );

    let mut play = Play::duel(Class::Warrior, Enemy::Wolf);
    let calm = play.intent().1;
    play.foe().wounds = play.foe_hp() - 1;
    assert_eq!(play.intent().1, (calm * 3).div_ceil(2));
}

#[test]
fn an_ambusher_that_comes_to_the_hero_strikes_first_but_never_kills() {
    assert_eq!(Enemy::Scarecrow.info().behaviour.quirk, Some(Quirk::Ambush));
    let mut play = hero(Class::Rogue, Difficulty::Normal);
    play.summon(Being::Foe(Foe::new(Enemy::Scarecrow, 30)), 1);
    let events: Vec<_> = (0..3).flat_map(|_| play.run(Command::Wait)).collect();
    assert!(events.contains(&Event::InFight(Enemy::Scarecrow, FightEvent::Ambushed)), "{events:?}");
    assert_eq!((play.game.hero.hp, play.fight().opening), (1, false));
}

#[test]
fn poison_lasts_six_turns_unless_cured_which_takes_no_turn() {
    let mut play = Play::duel(Class::Warrior, Enemy::Scorpion);
    play.fight_events(Move::Pass);
    let poisoned = play.game.clone();
    let is_poison =
        |event: &FightEvent| matches!(event, FightEvent::Suffered(_, Condition::Poison, _));
    assert_eq!((0..8).flat_map(|_| play.fight_events(Move::Guard)).filter(is_poison).count(), 5);

    play.game = poisoned;
    play.carry(&[(Item::Antidote, 2)]);
    assert_eq!(play.toll_of(Move::Use(0)), 0);
    assert!(!play.fight().hero().is_ailing());
    assert_eq!(play.run(Command::Use(0)), refused(Refusal::NoNeed));
}

#[test]
fn armour_that_resists_fire_softens_its_blows_and_keeps_off_burns() {
    let mut play = Play::duel(Class::Warrior, Enemy::Wyvern);
    (play.game.hero.armour, play.game.hero.temperings) = (Some(Item::ScaleArmour), 0);
    assert!(
        play.fight_events(Move::Pass).contains(&FightEvent::Shrugged(Side::Hero, Condition::Burn))
    );
    let bare = play.foe().attack(Difficulty::Normal) - play.game.hero.stats().defence;
    assert!(play.intent().1.abs_diff(bare * 2 / 3) <= 1);
}

#[test]
fn every_boss_goes_through_its_stages_in_order_each_with_new_art_and_new_acts() {
    for &boss in Enemy::ALL.iter().filter(|enemy| enemy.is_boss()) {
        let mut play = Play::duel(Class::Warrior, boss);
        play.set_level(30);
        (play.game.hero.sharpenings, play.game.hero.temperings) = (0, 30);
        let stages = play.win_fight().into_iter().filter_map(|event| match event {
            Event::InFight(_, FightEvent::Changed(stage)) => Some(stage),
            _ => None,
        });
        let expected: &[u8] = if boss == Enemy::DarkLord { &[1, 2] } else { &[1] };
        assert_eq!(stages.collect::<Vec<_>>(), expected, "{boss:?}");
        let mut before = (boss.info().art, boss.info().behaviour.routine);
        for stage in expected.iter().map(|&changes| boss.stage(changes).unwrap()) {
            assert!(stage.art != before.0 && stage.behaviour.routine != before.1, "{boss:?}");
            before = (stage.art, stage.behaviour.routine);
        }
    }
}

#[test]
fn a_preview_is_what_happens_short_of_a_heavy_blow() {
    let mut rng = Rng::new(1, Purpose::Combat);
    for &class in Class::ALL {
        let mut play = Play::duel(class, Enemy::Rat);
        let start = play.game.clone();
        let spells = class.info().spells.map(|row| Move::Cast(row.0));
        let moves = [&spells[..], &[Move::Attack, Move::Skill, Move::Guard]].concat();
        for &enemy in Enemy::ALL {
            play.game = start.clone();
            play.attack(enemy, 12);
            play.game.knowledge.bestiary.iter_mut().for_each(|known| known.1 = 1);
            while let Some(fight) = play.game.fight {
                let choice = *rng.pick(&moves).unwrap();
                if fight.allows(choice, &play.game).is_err() {
                    continue;
                }
                let preview = fight.preview(choice, &play.game);
                let events = play.run(Command::Fight(choice));
                let is_heavy =
                    events.iter().any(|it| matches!(it, Event::Hurt { heavy: true, .. }));
                let (hero, case) = (&play.game.hero, (class, enemy, choice, &events));
                if play.game.fight.is_some() {
                    let hp = if is_heavy { preview.worst_hp } else { preview.hp };
                    let expected = (hp, preview.mp, Some(preview.fight));
                    assert_eq!((hero.hp, hero.mp, play.game.fight), expected, "{case:?}");
                } else if !is_heavy {
                    assert_eq!(preview.end == Some(End::Lost), hero.hp == 0, "{case:?}");
                    assert!(preview.end.is_some(), "{case:?}");
                }
            }
        }
    }
}

#[test]
fn a_rout_that_is_offered_wins_however_hurt_the_hero_is() {
    let (mut play, mut routs) = (hero(Class::Elf, Difficulty::Hard), 0);
    play.set_level(6);
    (play.game.hero.sharpenings, play.game.hero.temperings) = (1, 0);
    let start = play.game.clone();
    for (&enemy, hp) in Enemy::ALL.iter().flat_map(|enemy| (1..47).map(move |hp| (enemy, hp))) {
        (play.game.hero, play.game.hero.hp) = (start.hero.clone(), hp);
        let foe = Foe::new(enemy, 3);
        let is_safe = !play.game.is_threatened_by(foe) && !play.game.outclasses(foe);
        play.attack(enemy, 3);
        let is_routed = play.run(Command::Fight(Move::Rout)) != refused(Refusal::NotNow);
        assert!(is_routed || !is_safe, "{enemy:?} at {hp}");
        assert_eq!((play.game.fight.is_none(), play.game.fate), (is_routed, Fate::Alive));
        assert!(play.game.hero.gold >= start.hero.gold, "{enemy:?} got away");
        routs += u32::from(is_routed);
    }
    assert!(routs > 100, "{routs}");
}

#[test]
fn a_healer_runs_out_so_that_the_feeblest_blows_win_in_the_end() {
    let mut play = Play::duel(Class::Mage, Enemy::Troll);
    (play.game.hero.sharpenings, play.game.hero.temperings) = (0, 99);
    play.set_level(1);
    assert_eq!(play.damage(Move::Attack), 1);
    for _ in 0..2 * play.foe_hp() {
        play.refresh();
        play.run(Command::Fight(Move::Attack));
    }
    assert_eq!(play.game.tally.kills, 1);
}
