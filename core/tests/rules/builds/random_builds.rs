//! Random builds against random bands: the preview is the outcome, and every fight ends.

use caldoria_core::BUILT_IN_ASSETS;
use caldoria_core::content::{
    Affix, Arm, ArmKind, Band, Brand, Class, Difficulty, Enemy, Item, Kingdom, Quality, Relic,
};
use caldoria_core::random::{Purpose, Rng};
use caldoria_core::rules::{Command, End, Event, Fight, Foe, Game, Move, apply};

use crate::fight::hero;
use crate::play::{Play, check_invariants};

const FIGHTS_PER_CLASS: u32 = 500;
/// After so many rounds of any move the hero only strikes, and must end it.
const FREE_ROUNDS: u32 = 30;
const MOST_ROUNDS: u32 = 400;

fn pick<T: Copy>(rng: &mut Rng, choices: &[T]) -> T {
    *rng.pick(choices).expect("a choice")
}

fn any_branded(kinds: &[ArmKind], rng: &mut Rng) -> Option<Item> {
    let arm = Arm::new(pick(rng, kinds), Kingdom::Ironhold, pick(rng, Quality::ALL), 0)?;
    rng.choose(Brand::ALL.iter().filter_map(|&brand| arm.branded(brand))).map(Item::Arm)
}

fn any_build(play: &mut Play, rng: &mut Rng) {
    use ArmKind::{Axe, Buckler, Knife, Rapier, Spear};
    play.game.seed = rng.bits();
    play.game.hero.weapon = any_branded(&[Axe, Knife, Rapier, Spear], rng);
    play.game.hero.shield = any_branded(&[Buckler], rng);
    play.set_level(pick(rng, &[2, 6, 10, 16, 16, 54]));
    play.carry(&[(Item::Potion, 5), (Item::FireBomb, 2), (Item::Antidote, 2), (Item::Acid, 2)]);
    let game = &mut play.game;
    while let Some(&talent) = rng.pick(&game.talent_offer()) {
        game.build.talents.push(talent).unwrap();
    }
    let mut relics = Relic::ALL.to_vec();
    rng.shuffle(&mut relics);
    game.build.relics.extend(relics.into_iter().take(3));
    (game.magic.lessons, game.story.deeds[0].guardian_slain) = (2, true);
    // A weakness that the hero has yet to learn is rightly left out of a preview.
    game.knowledge.bestiary = Enemy::ALL.iter().map(|&kind| (kind, 1)).collect();
}

fn any_foe(level: u8, rng: &mut Rng) -> Foe {
    let bosses = Enemy::ALL.iter().filter(|kind| kind.is_boss());
    let band = Foe::heading(pick(rng, Band::ALL), level);
    match rng.below(5) {
        0 => Foe::new(*rng.choose(bosses).expect("a boss"), level),
        1 => Foe { affixes: [Some(pick(rng, Affix::ALL)), None], ..band },
        _ => band,
    }
}

fn any_move(fight: &Fight, game: &Game, is_free: bool, rng: &mut Rng) -> Move {
    let spell = Move::Cast(pick(rng, &game.hero.class.info().spells).0);
    let (item, strikes) = (Move::Use(rng.below(4) as u8), [Move::Attack, Move::Skill, Move::Magic]);
    let any = pick(rng, &[Move::Attack, Move::Skill, Move::Skill, Move::Guard, spell, spell, item]);
    let choice = if is_free { any } else { pick(rng, &strikes) };
    if fight.allows(choice, game).is_ok() { choice } else { Move::Attack }
}

/// Plays a round, and says whether it could be held to its preview in full.
fn play_round(play: &mut Play, fight: Fight, choice: Move) -> bool {
    let (preview, before) = (fight.preview(choice, &play.game), play.game.clone());
    let events = apply(&mut play.game, &mut play.maps, Command::Fight(choice), &BUILT_IN_ASSETS);
    if matches!(events[..], [Event::Refused(_)]) {
        return false;
    }
    check_invariants(&play.game, &play.maps);
    let (game, case) = (&play.game, format!("{choice:?} in {fight:?} with {:?}", before.build));
    assert!(game.hero.hp >= preview.worst_hp, "{case}");
    // The same dice as the round's tell whether any blow could be heavy.
    let mut dice = before.dice.combat.clone();
    if fight.foes().any(|(_, foe)| dice.percent(foe.kind.info().ferocity.into())) {
        return false;
    }
    assert_eq!(events.fight_end, preview.end, "{case}");
    if game.hero.level == before.hero.level {
        assert_eq!((game.hero.hp, game.hero.mp), (preview.hp, preview.mp), "{case}");
    }
    assert_eq!(game.fight, preview.end.is_none().then_some(preview.fight), "{case}");
    true
}

#[test]
fn the_preview_is_the_outcome_and_every_fight_ends() {
    let (mut exact, mut wins) = (0, 0);
    for &class in Class::ALL {
        let mut play = hero(class, Difficulty::Normal);
        let fresh = play.game.clone();
        for number in 0..FIGHTS_PER_CLASS {
            let mut rng = Rng::salted(number, Purpose::Combat, class as u32);
            play.game = fresh.clone();
            play.game.dice.combat = Rng::new(rng.bits(), Purpose::Combat);
            any_build(&mut play, &mut rng);
            let foe = any_foe((play.game.hero.level - rng.below(3) as u8).max(1), &mut rng);
            play.game.fight = Some(Fight::against(foe, None));
            for round in 0.. {
                let Some(fight) = play.game.fight else { break };
                assert!(round < MOST_ROUNDS, "no end to {fight:?} with {:?}", play.game.build);
                let fight = fight.aimed_at(1 + rng.below(3) as usize);
                play.game.fight = Some(fight);
                let choice = any_move(&fight, &play.game, round < FREE_ROUNDS, &mut rng);
                wins += u32::from(fight.preview(choice, &play.game).end == Some(End::Won));
                exact += u32::from(play_round(&mut play, fight, choice));
            }
        }
    }
    assert!(exact > 5_000 && wins > 500, "{exact} rounds were compared, and {wins} won");
}
