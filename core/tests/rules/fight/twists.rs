//! The twists of bosses: each one's rule, which boss has which, and how the hero hears of them.

use std::collections::HashSet;

use caldoria_core::content::{
    Class, Condition, Difficulty, Enemy, Item, Kingdom, SiteKind, Tile, Twist,
};
use caldoria_core::rules::{Command, End, Event, FightEvent, Foe, Move, Refusal};

use crate::play::Play;
use crate::refused;

/// A skeleton only ever strikes, so nothing but the twist changes from turn to turn.
fn against(twist: Option<Twist>) -> Play {
    let foe = Foe { twist, ..Foe::lone(Enemy::Skeleton, 13) };
    let mut play = Play::facing(Class::Warrior, foe);
    play.game.hero.marks.hp = i8::MAX;
    play.refresh();
    play
}

/// What each move deals and costs, from full health, and as the preview foretold.
fn exchanges(twist: Option<Twist>, moves: &[Move]) -> Vec<(u16, u16)> {
    let mut play = against(twist);
    let exchange = |&choice: &Move| {
        play.refresh();
        play.foe().wounds = 0;
        let (hp, preview) = (play.game.hero.hp, { *play.fight() }.preview(choice, &play.game));
        play.run(Command::Fight(choice));
        assert!([preview.hp, preview.worst_hp].contains(&play.game.hero.hp), "{twist:?}");
        assert_eq!(play.foe().wounds, preview.dealt, "{twist:?}");
        (preview.dealt, hp - preview.hp)
    };
    moves.iter().map(exchange).collect()
}

/// Checks the percentages of a plain fight's damage, dealt and taken, that a twist leaves.
#[track_caller]
fn assert_shares(twist: Twist, rounds: &[(Move, u16, u16)]) {
    let moves: Vec<_> = rounds.iter().map(|round| round.0).collect();
    let expected = exchanges(None, &moves).into_iter().zip(rounds).map(|(plain, round)| {
        ((plain.0 * round.1).div_ceil(100), (plain.1 * round.2).div_ceil(100))
    });
    assert_eq!(exchanges(Some(twist), &moves), expected.collect::<Vec<_>>());
}

#[test]
fn cunning_punishes_a_repeated_move() {
    use Move::{Attack, Magic};
    let rounds = [(Attack, 100, 100), (Attack, 33, 100), (Magic, 115, 100), (Attack, 115, 100)];
    assert_shares(Twist::Cunning, &rounds);
}

#[test]
fn flickering_is_solid_every_other_round() {
    use Move::{Attack, Magic};
    let rounds = [(Attack, 150, 100), (Attack, 33, 100), (Magic, 150, 100), (Magic, 33, 100)];
    assert_shares(Twist::Flickering, &rounds);
}

#[test]
fn proud_feels_a_skill_and_answers_it() {
    assert_shares(Twist::Proud, &[(Move::Skill, 125, 200), (Move::Attack, 100, 100)]);
}

#[test]
fn headlong_hits_hard_and_is_breached_by_a_guard() {
    assert_shares(Twist::Headlong, &[(Move::Attack, 100, 120)]);
    let moves = [Move::Attack, Move::Guard, Move::Attack];
    let rounds = exchanges(Some(Twist::Headlong), &moves);
    assert_eq!(rounds[2].0, (rounds[0].0 * 150).div_ceil(100));
}

#[test]
fn waking_starts_weak_and_ends_stronger_than_most() {
    let moves = [Move::Attack; 10];
    let (plain, rounds) = (exchanges(None, &moves)[0].1, exchanges(Some(Twist::Waking), &moves));
    assert!(rounds.is_sorted() && rounds[0].1 < plain && rounds[9].1 > plain, "{rounds:?}");
}

#[test]
fn parching_allows_one_draught() {
    assert_shares(Twist::Parching, &[(Move::Attack, 100, 90)]);
    let mut play = against(Some(Twist::Parching));
    play.carry(&[(Item::Potion, 3)]);
    play.game.hero.hp /= 2;
    assert!(play.run(Command::Use(0)).contains(&Event::Used(Item::Potion)));
    assert_eq!(play.run(Command::Use(0)), refused(Refusal::NoDraughts));
}

#[test]
fn bloodhound_is_mild_until_the_hero_is_at_half() {
    let (plain, mut play) =
        (exchanges(None, &[Move::Attack])[0].1, against(Some(Twist::Bloodhound)));
    let half = play.game.hero.stats().hp / 2;
    let threats = [half + 1, half].map(|hp| {
        play.game.hero.hp = hp;
        { *play.fight() }.threat(&play.game)
    });
    assert!(threats[0] < plain && threats[1] > plain * 5 / 4, "{threats:?} against {plain}");
}

#[test]
fn deathless_rises_once_unless_it_ails() {
    let mut play = against(Some(Twist::Deathless));
    let most = play.foe_hp();
    play.foe().wounds = most - 1;
    let mut burning = *play.fight();
    burning.combatants[1].conditions.set(Condition::Burn, 3);
    assert_eq!(burning.preview(Move::Attack, &play.game).end, Some(End::Won));
    assert!(play.fresh(Move::Attack).contains(&FightEvent::Rose));
    play.foe().wounds = most - 1;
    play.fresh(Move::Attack);
    assert_eq!(play.game.fight, None);
}

#[test]
fn a_world_gives_its_six_bosses_six_twists_and_every_boss_can_have_any() {
    let (mut play, mut pairs) = (Play::new(1, Difficulty::Normal), HashSet::new());
    let lairs = [play.sites(SiteKind::BossCave), play.sites(SiteKind::Castle)].concat();
    for seed in 0..100 {
        play.game.seed = seed;
        let bosses: Vec<_> = lairs.iter().map(|it| play.game.boss_of(it).unwrap()).collect();
        let twists: HashSet<_> = bosses.iter().map(|it| it.twist.unwrap() as u8).collect();
        assert_eq!(twists.len(), 6);
        pairs.extend(bosses.iter().map(|it| (it.kind as u8, it.twist.unwrap() as u8)));
    }
    assert_eq!(pairs.len(), 6 * Twist::ALL.len());
    assert_eq!(play.game.boss_of(&play.sites(SiteKind::Ashenfell)[0]).unwrap().twist, None);
}

#[test]
fn the_boards_of_a_kingdom_tell_the_truth_about_its_monster() {
    let mut play = Play::champion(2, Difficulty::Normal);
    for kingdom in Kingdom::ALL {
        let mut heard = Vec::new();
        for village in play.sites(SiteKind::Village).into_iter().filter(|it| it.kingdom == kingdom)
        {
            play.enter(village, 0);
            heard.extend(play.bump(play.tiles(Tile::NoticeBoard)[0]).into_iter().skip(1));
        }
        play.enter(play.site_of(SiteKind::BossCave, kingdom), 1);
        play.bump(play.boss().unwrap());
        let truth = Event::HeardOfTwist(kingdom.boss(), play.foe().twist.unwrap());
        assert!(heard.contains(&truth) && heard.len() <= 2, "{heard:?}");
    }
}

#[test]
fn a_fight_teaches_a_twist_that_no_rumour_has() {
    let mut play = Play::champion(2, Difficulty::Normal);
    let lair = play.sites(SiteKind::BossCave)[0];
    let boss = play.game.boss_of(&lair).unwrap();
    play.enter(lair, 1);
    assert_eq!(play.game.known_twist(boss), None);
    play.bump(play.boss().unwrap());
    assert!(boss.twist.is_some() && play.game.known_twist(boss) == boss.twist);
}
