//! Whole fights played out in advance: whether one can be routed, and what one would cost.

use super::Fight;
use super::round::{End, Luck, Round};
use crate::content::Act;
use crate::rules::{Foe, Game, Move};

/// An enemy this many levels below the hero can be routed.
const ROUT_GAP: u8 = 3;
const LONGEST_ROUT: u8 = 16;
const LONGEST_FIGHT: u8 = 40;

impl Game {
    /// A fight with this enemy could not be settled with one key, were it to attack.
    pub fn is_threatened_by(&self, foe: Foe) -> bool {
        let mut round = Round::new(Fight::against(foe, None), self, Luck::WORST);
        round.ambush();
        !round.is_trivial()
    }
}

impl Fight {
    /// What ordinary blows take from a hero who guards against each smash, and otherwise makes the
    /// hardest of their three first moves. A fight that would not end takes everything.
    pub(in crate::rules) fn toll(self, game: &Game) -> u32 {
        let mut round = Round::new(self, game, Luck::USUAL);
        round.is_guess = !game.has_studied(self.foe.kind);
        for _ in 0..LONGEST_FIGHT {
            round.play(if round.intent() == Act::Smash { Move::Guard } else { round.hardest() });
            if round.end.is_some() {
                return game.hero.hp.saturating_sub(round.hp).into();
            }
        }
        game.hero.hp.into()
    }
}

impl Round<'_> {
    fn hardest(&self) -> Move {
        let class = self.game.hero.class;
        let has_skill = self.fight.cooldown == 0 && self.mp >= class.info().skill.mp_cost;
        let has_magic = self.mp >= class.first_spell().info().cost;
        let dealt = |choice| {
            let mut trial = self.clone();
            trial.make_move(choice);
            trial.dealt
        };
        let moves = [(has_magic, Move::Magic), (has_skill, Move::Skill), (true, Move::Attack)];
        let ready = moves.into_iter().filter_map(|(is_ready, choice)| is_ready.then_some(choice));
        ready.max_by_key(|&choice| dealt(choice)).unwrap_or(Move::Attack)
    }

    /// Plain attacks win with the worst of luck, and the enemy is far below the hero's level or can
    /// hardly scratch them.
    pub fn is_trivial(&mut self) -> bool {
        let (foe, hero) = (self.fight.foe, &self.game.hero);
        let outclassed = foe.level.saturating_add(ROUT_GAP) <= hero.level;
        let least_hp = if outclassed { 1 } else { hero.hp - hero.hp / 8 };
        for _ in 0..LONGEST_ROUT {
            if foe.kind.is_boss() || self.end.is_some() || self.hp < least_hp {
                break;
            }
            self.play(Move::Attack);
        }
        self.end == Some(End::Won) && self.hp >= least_hp
    }
}
