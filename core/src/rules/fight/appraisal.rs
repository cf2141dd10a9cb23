//! Whole fights played out in advance: whether one is worth fighting, and what one would cost.

use super::round::{Luck, Round};
use super::{End, Fight, Foe};
use crate::content::EnemyMove;
use crate::content::balance::OUTCLASSED_GAP;
use crate::rules::{Game, Move};

const LONGEST_ROUT: u8 = 16;
const LONGEST_FIGHT: u8 = 40;

/// How a fight would go for the hero as they are now, with no help from the inventory.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    /// The foe will flee, or can be beaten with one key.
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
        if game.outclasses(self.foe()) || self.allows(Move::Rout, game).is_ok() {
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
            let must_guard =
                round.fight.foes().any(|(slot, _)| round.intent(slot) == EnemyMove::Smash);
            round.play(if must_guard { Move::Guard } else { round.hardest() });
            if round.end.is_some() {
                return game.hero.hp.saturating_sub(round.hp).into();
            }
        }
        game.hero.hp.into()
    }
}

impl Game {
    /// It is weak enough by its level alone to run from the hero, and is not one that must stand.
    pub fn awes(&self, foe: Foe) -> bool {
        foe.level.saturating_add(OUTCLASSED_GAP) <= self.hero.level && self.may_flee(foe)
    }

    /// It would flee rather than fight: it is awed, or is below the hero and could hardly scratch
    /// them.
    pub fn outclasses(&self, foe: Foe) -> bool {
        let is_harmless = || Round::new(&Fight::against(foe, None), self, Luck::WORST).is_trivial();
        self.awes(foe)
            || foe.level < self.hero.level && foe.wounds == 0 && self.may_flee(foe) && is_harmless()
    }

    /// On the map it would come after the hero: it can move, and is neither awed nor near death.
    pub fn has_heart(&self, foe: Foe) -> bool {
        foe.kind.info().speed > 0 && !self.awes(foe) && !self.is_cowed(foe)
    }

    /// It is under a quarter of its hit points.
    pub(in crate::rules) fn is_cowed(&self, foe: Foe) -> bool {
        foe.wounds > 0 && foe.hp(self.difficulty) * 4 < foe.max_hp(self.difficulty)
    }

    /// Whatever the hero has been asked to slay stands its ground.
    fn may_flee(&self, foe: Foe) -> bool {
        !foe.kind.is_boss() && !foe.is_elite() && !self.side_quests.is_hunting(foe.kind)
    }

    /// It would not flee, nor could a fight with it be settled with one key, were it to attack.
    pub fn is_threatened_by(&self, foe: Foe) -> bool {
        let can_rout = || {
            let mut round = Round::new(&Fight::against(foe, None), self, Luck::WORST);
            round.ambush();
            !round.fight.is_outnumbered() && round.is_trivial()
        };
        !self.outclasses(foe) && !can_rout()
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
        let outclassed = self
            .fight
            .foes()
            .all(|(_, foe)| foe.level.saturating_add(OUTCLASSED_GAP) <= hero.level);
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
