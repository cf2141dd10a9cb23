//! Whole fights played out in advance: whether one can be routed, and what one would cost.

use super::round::{Luck, Round};
use super::{Combatant, End, Fight, Foe};
use crate::content::EnemyMove;
use crate::rules::{Game, Move};

/// An enemy this many levels below the hero can be routed.
const ROUT_GAP: u8 = 3;
const LONGEST_ROUT: u8 = 16;
const LONGEST_FIGHT: u8 = 40;

/// How a fight would go for the hero as they are now, with no help from the inventory.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    /// It can be won with one key.
    Trivial,
    /// It should cost under a quarter of the hero's hit points.
    Easy,
    /// Under a half.
    Fair,
    /// Not quite all.
    Dangerous,
    Deadly,
}

impl Fight {
    pub fn verdict(&self, game: &Game) -> Verdict {
        if self.allows(Move::Rout, game).is_ok() {
            return Verdict::Trivial;
        }
        let expected = self.toll(game) * (100 + u32::from(self.foe().kind.info().ferocity)) / 100;
        match expected * 4 / u32::from(game.hero.hp.max(1)) {
            0 => Verdict::Easy,
            1 => Verdict::Fair,
            2 | 3 => Verdict::Dangerous,
            _ => Verdict::Deadly,
        }
    }

    /// What ordinary blows take from a hero who guards against each smash, and otherwise makes the
    /// hardest of their three first moves. A fight that would not end takes everything.
    fn toll(&self, game: &Game) -> u32 {
        let mut round = Round::guess(self, game);
        for _ in 0..LONGEST_FIGHT {
            let must_guard = round.intent(round.target()) == EnemyMove::Smash;
            round.play(if must_guard { Move::Guard } else { round.hardest() });
            if round.end.is_some() {
                return game.hero.hp.saturating_sub(round.hp).into();
            }
        }
        game.hero.hp.into()
    }
}

impl Game {
    /// A fight with this enemy could not be settled with one key, were it to attack.
    pub fn is_threatened_by(&self, foe: Foe) -> bool {
        let mut round = Round::new(&Fight::against(foe, None), self, Luck::WORST);
        round.ambush();
        !round.is_trivial()
    }
}

impl Round<'_> {
    fn hardest(&self) -> Move {
        let class = self.game.hero.class;
        let has_skill = self.fight.hero().cooldown == 0 && self.mp >= class.info().skill.mp_cost;
        let has_magic = self.mp >= class.first_spell().info().cost;
        let moves = [(has_magic, Move::Magic), (has_skill, Move::Skill), (true, Move::Attack)];
        let ready = moves.into_iter().filter_map(|(is_ready, choice)| is_ready.then_some(choice));
        ready.max_by_key(|&choice| self.damage_of_choice(choice)).unwrap_or(Move::Attack)
    }

    /// Plain attacks win with the worst of luck, and the enemies are far below the hero's level or
    /// can hardly scratch them.
    pub fn is_trivial(&mut self) -> bool {
        if self.fight.has_boss() {
            return false;
        }
        let hero = &self.game.hero;
        let mut foes = self.fight.combatants.iter().filter_map(Combatant::standing_foe);
        let outclassed = foes.all(|foe| foe.level.saturating_add(ROUT_GAP) <= hero.level);
        let least_hp = if outclassed { 1 } else { hero.hp - hero.hp / 8 };
        for _ in 0..LONGEST_ROUT {
            if self.end.is_some() || self.hp < least_hp {
                break;
            }
            self.play(Move::Attack);
        }
        self.end == Some(End::Won) && self.hp >= least_hp
    }
}
