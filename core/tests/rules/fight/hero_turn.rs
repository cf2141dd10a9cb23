//! The classes, their moves, and what fights pay.

use caldoria_core::Machine;
use caldoria_core::content::{
    Class, Damage, Difficulty, Effect, Enemy, Home, Item, Terrain, Usage,
};
use caldoria_core::rules::{Command, Event, Fight, Foe, MAX_GOLD, MAX_LEVEL, Move, Refusal, Setup};

use crate::play::Play;
use crate::{assert_rate, refused};

const ATTACK: Command = Command::Fight(Move::Attack);
const MAGIC: Command = Command::Fight(Move::Magic);
const SKILL: Command = Command::Fight(Move::Skill);
const RUN: Command = Command::Fight(Move::Run);
const ROUT: Command = Command::Fight(Move::Rout);

pub fn hero(class: Class, difficulty: Difficulty) -> Play {
    let mut play = Play::with(&Setup { class, difficulty, ..Setup::new(20) }, Machine::Desktop);
    play.pave(Terrain::Plains);
    play
}

/// A fight that neither side is about to lose, and the foe in it.
fn sparring(class: Class) -> (Play, Foe) {
    let mut play = hero(class, Difficulty::Normal);
    play.set_level(40);
    play.attack(Enemy::DarkLord, 31);
    (play, Foe::new(Enemy::DarkLord, 31))
}

/// Plays a turn, and gives the damage dealt and that of an ordinary answer.
#[track_caller]
fn exchange(play: &mut Play, command: Command) -> (u16, u16) {
    play.game.hero.hp = play.game.hero.stats().hp;
    // The first act of the sparring partner is a plain blow.
    play.target().beat = 0;
    let (wounds, hp) = (play.game.fight.unwrap().foe().wounds, play.game.hero.hp);
    let events = play.run(command);
    let Some(&Event::Hurt { damage, heavy, .. }) = events.last() else { panic!("{events:?}") };
    assert_eq!(play.game.hero.hp, hp - damage);
    (play.game.fight.unwrap().foe().wounds - wounds, damage / if heavy { 2 } else { 1 })
}

#[test]
fn each_class_starts_with_its_figures_twenty_gold_and_provisions() {
    for (class, figures) in [
        (Class::Warrior, [30, 5, 6, 4]),
        (Class::Mage, [15, 20, 3, 1]),
        (Class::Elf, [22, 15, 5, 2]),
        (Class::Rogue, [18, 8, 7, 1]),
    ] {
        let hero = hero(class, Difficulty::Normal).game.hero;
        assert_eq!([hero.hp, hero.mp, hero.stats().attack, hero.stats().defence], figures);
        assert_eq!((hero.level, hero.gold, hero.energy, hero.hydration), (1, 20, 100, 100));
        assert!(hero.inventory.holds(&[(Item::Potion, 1), (Item::Bread, 1), (Item::Water, 1)]));
    }
}

#[test]
fn a_kill_pays_and_a_level_comes_after_fifty_xp_then_half_as_much_again() {
    let mut play = hero(Class::Mage, Difficulty::Normal);
    let (mut total, mut thresholds) = (0, [50, 125, 237, 405].into_iter().peekable());
    while let Some(&threshold) = thresholds.peek() {
        play.attack(Enemy::Rat, 1);
        play.foe().wounds = 999;
        (play.game.hero.hp, play.game.hero.mp) = (1, 0);
        let before = play.game.hero.clone();
        let Event::Slew { xp, gold, .. } = play.run(ATTACK)[1] else { panic!("no kill") };
        let hero = &play.game.hero;
        assert!(
            xp > 0 && gold > 0 && hero.gold == before.gold + gold && play.game.actors.is_empty()
        );
        total += xp;
        if total >= threshold {
            assert_eq!((hero.level, hero.xp), (before.level + 1, total - threshold));
            assert_eq!((hero.hp, hero.mp), (hero.stats().hp, hero.stats().mp));
            assert!(hero.hp > before.stats().hp);
            thresholds.next();
        } else {
            assert_eq!((hero.level, hero.hp), (before.level, 1));
        }
    }
}

#[test]
fn a_blow_is_attack_less_defence_and_at_least_one_either_way() {
    let (mut play, foe) = sparring(Class::Warrior);
    let (stats, attack) = (play.game.hero.stats(), foe.attack(Difficulty::Normal));
    assert_eq!(exchange(&mut play, ATTACK), (stats.attack - foe.defence(), attack - stats.defence));

    play.set_level(15);
    (play.game.hero.sharpenings, play.game.hero.temperings) = (0, 200);
    assert_eq!(exchange(&mut play, ATTACK), (1, 1));
}

#[test]
fn magic_costs_three_mp_and_grows_with_the_level() {
    for &class in Class::ALL {
        let (mut play, _) = sparring(class);
        play.game.hero.mp = 8;
        let weaker = exchange(&mut play, MAGIC).0;
        play.game.hero.level += 2;
        assert!(exchange(&mut play, MAGIC).0 > weaker);
        assert_eq!(
            (play.game.hero.mp, &play.run(MAGIC)[..]),
            (2, &refused(Refusal::NotEnoughMp)[..])
        );
    }
}

#[test]
fn skills_multiply_a_blow_and_cannot_be_repeated_at_once() {
    for (class, opening_halves, later_halves) in
        [(Class::Warrior, 4, 4), (Class::Mage, 6, 6), (Class::Elf, 4, 4), (Class::Rogue, 4, 3)]
    {
        let (mut play, _) = sparring(class);
        let (skill, mp) = (&class.info().skill, play.game.hero.mp);
        let opening = exchange(&mut play, SKILL).0;
        assert_eq!(play.game.hero.mp, mp - skill.mp_cost);
        let mut plain = None;
        for _ in 0..skill.cooldown {
            assert_eq!(play.run(SKILL), refused(Refusal::SkillNotReady));
            plain = Some(exchange(&mut play, ATTACK).0);
        }
        let expected =
            [opening_halves, later_halves].map(|halves| (plain.unwrap() * halves).div_ceil(2));
        assert_eq!([opening, exchange(&mut play, SKILL).0], expected, "{class:?}");
    }
}

#[test]
fn berserk_halves_defence_for_one_turn() {
    let (mut play, foe) = sparring(Class::Warrior);
    let (defence, attack) = (play.game.hero.stats().defence, foe.attack(Difficulty::Normal));
    assert_eq!(exchange(&mut play, SKILL).1, attack - defence / 2);
    assert_eq!(exchange(&mut play, ATTACK).1, attack - defence);
}

#[test]
fn an_item_takes_the_turn_and_a_draught_lasts_the_fight() {
    for &item in Item::ALL {
        let Usage::InFight(effect) = item.info().usage else { continue };
        let (mut play, _) = sparring(Class::Elf);
        play.carry(&[(item, 2)]);
        let (dealt, taken) = exchange(&mut play, ATTACK);
        let expected = match effect {
            Effect::Might(more) => (0, (dealt + more, taken)),
            Effect::Toughen(less) => (0, (dealt, taken - less)),
            Effect::Blast(None, Damage::Fixed(damage)) => (damage, (dealt, taken)),
            // These depend on the enemy, and are tested with the rest of its behaviour.
            Effect::Blast(Some(_), Damage::Fixed(_))
            | Effect::Inflict(_)
            | Effect::Gain(_)
            | Effect::Cure => continue,
            Effect::Escape => {
                assert_eq!(play.run(Command::Use(0)), refused(Refusal::NoEscape));
                play.attack(Enemy::Wolf, 1);
                assert_eq!(play.run(Command::Use(0)), [Event::Used(item), Event::Escaped]);
                continue;
            }
            _ => panic!("{item:?} needs a case here, and words on the screen"),
        };
        assert_eq!((exchange(&mut play, Command::Use(0)).0, exchange(&mut play, ATTACK)), expected);
        assert_eq!(play.game.hero.inventory.count(item), 1);
        play.attack(Enemy::DarkLord, 31);
        assert_eq!(exchange(&mut play, ATTACK), (dealt, taken));
    }
}

#[test]
fn running_works_half_the_time_less_on_hard_and_never_from_a_boss() {
    for (difficulty, percent) in [(Difficulty::Normal, 50.0), (Difficulty::Hard, 35.0)] {
        let (mut play, mut escapes) = (hero(Class::Warrior, difficulty), 0);
        for _ in 0..2_000 {
            play.refresh();
            play.attack(Enemy::Rat, 1);
            match play.run(RUN)[..] {
                [Event::Escaped] => escapes += 1,
                [Event::FailedToEscape, Event::Hurt { .. }] => {}
                ref other => panic!("{other:?}"),
            }
        }
        assert_rate(escapes, 2_000, percent, "running");
        for &boss in Enemy::ALL.iter().filter(|enemy| enemy.is_boss()) {
            play.attack(boss, 1);
            assert_eq!(play.run(RUN), refused(Refusal::NoEscape));
        }
    }
}

#[test]
fn a_rout_ends_a_far_lesser_fight_with_one_command_and_is_never_fatal() {
    let (mut play, mut routs) = (hero(Class::Mage, Difficulty::Hard), 0);
    for (&enemy, level) in Enemy::ALL.iter().flat_map(|enemy| (1..30).map(move |n| (enemy, n))) {
        play.set_level(level);
        play.attack(enemy, 2);
        let events = play.run(ROUT);
        if events == refused(Refusal::NotNow) {
            assert!(level < 29 || enemy.is_boss(), "{enemy:?}");
        } else {
            assert!(play.game.fight.is_none() && play.game.hero.hp > 0 && !enemy.is_boss());
            routs += 1;
        }
    }
    assert!(routs > 0);
}

#[test]
fn harder_games_have_stronger_enemies() {
    use Difficulty::*;
    for &enemy in Enemy::ALL {
        let foe = Foe::new(enemy, 6);
        let figures = [Kids, Easy, Normal, Hard].map(|game| (foe.max_hp(game), foe.attack(game)));
        assert!(figures.is_sorted_by(|a, b| a.0 < b.0 && a.1 <= b.1), "{enemy:?}: {figures:?}");
    }
}

#[test]
fn nothing_overflows_at_the_last_level_with_a_full_purse() {
    for &class in Class::ALL {
        let mut play = hero(class, Difficulty::Hard);
        play.set_level(MAX_LEVEL);
        let hero = &mut play.game.hero;
        (hero.gold, hero.sharpenings, hero.temperings) = (MAX_GOLD, MAX_LEVEL, MAX_LEVEL);
        // No fight can follow the Dark Lord's.
        let others = Enemy::ALL.iter().filter(|&&enemy| enemy != Enemy::DarkLord);
        for &enemy in others.chain([&Enemy::DarkLord]) {
            // A thief may have got away.
            play.game.hero.gold = MAX_GOLD;
            play.refresh();
            play.attack(enemy, MAX_LEVEL);
            play.run(SKILL);
            play.win_fight();
            // At this level a boss's heavy blow kills outright.
            play.game.fate = caldoria_core::rules::Fate::Alive;
            play.refresh();
        }
        assert_eq!((play.game.hero.level, play.game.hero.gold), (MAX_LEVEL, MAX_GOLD));
    }
}

#[test]
fn a_fight_allows_nothing_but_fighting() {
    let (mut play, _) = sparring(Class::Rogue);
    for command in
        [crate::WEST, Command::Interact, Command::Fish, Command::Drop(0), Command::Craft(0)]
    {
        assert_eq!(play.run(command), refused(Refusal::NotNow));
    }
}

#[test]
fn no_first_foe_kills_a_new_hero_in_one_round_whatever_the_dice() {
    let firsts = Enemy::ALL.iter().filter(|it| it.info().rank == 0);
    let firsts = firsts.filter(|it| matches!(it.info().home, Home::Land(_) | Home::Caves));
    for &class in Class::ALL {
        let play = hero(class, Difficulty::Normal);
        for &kind in firsts.clone() {
            let after = Fight::against(Foe::lone(kind, 1), None).preview(Move::Attack, &play.game);
            assert!(after.worst_hp > 0, "{class:?} against {kind:?}");
        }
    }
}
