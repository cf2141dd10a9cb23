//! One exchange of a fight, worked out on a copy of what it can change.

use super::{Fight, Side};
use crate::content::{Condition, Family, Stats};
use crate::rules::{Event, Game, Move};

/// All that the dice decide in a round.
#[derive(Clone, Copy)]
pub struct Luck {
    /// The enemy's plain blow does double damage.
    pub heavy: bool,
    pub escapes: bool,
}

impl Luck {
    pub const USUAL: Self = Self { heavy: false, escapes: false };
    pub const WORST: Self = Self { heavy: true, escapes: false };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    Won,
    Lost,
    Escaped,
    /// A thief has got away.
    Robbed,
}

/// What happens in a fight besides plain blows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FightEvent {
    Ambushed,
    Guarded,
    Vanished,
    Cured,
    /// The hero has learnt what the enemy is weak to, and what it resists.
    Studied,
    Began(Side, Condition),
    Shrugged(Side, Condition),
    Suffered(Side, Condition, u16),
    Healed(Side, u16),
    CouldNotHeal,
    Pricked(u16),
    WoundUp,
    Smashed(u16),
    /// A stunned enemy has lost its turn.
    Reeled,
    Sapped(u16),
    Stole(u16),
    Fled,
    GoldRecovered,
    /// A boss has begun this stage.
    Changed(u8),
}

#[derive(Clone)]
pub struct Round<'a> {
    pub game: &'a Game,
    pub fight: Fight,
    pub luck: Luck,
    /// The hero's, with draughts.
    pub stats: Stats,
    pub hp: u16,
    pub mp: u16,
    pub gold: u32,
    /// The damage of the hero's move.
    pub dealt: u16,
    pub end: Option<End>,
    pub events: heapless::Vec<Event, 12>,
    /// Weaknesses and resistances are left out, as the hero does not know them.
    pub is_guess: bool,
    // How the hero's move has left them for the enemy's answer.
    pub is_guarding: bool,
    pub is_reckless: bool,
    pub is_hidden: bool,
    pub is_parrying: bool,
}

impl<'a> Round<'a> {
    pub fn new(fight: Fight, game: &'a Game, luck: Luck) -> Self {
        let (hero, mut stats) = (&game.hero, game.hero.stats());
        stats.attack += fight.might;
        stats.defence += fight.ward;
        Self {
            game,
            fight,
            luck,
            stats,
            hp: hero.hp,
            mp: hero.mp,
            gold: hero.gold,
            dealt: 0,
            end: None,
            events: heapless::Vec::new(),
            is_guess: false,
            is_guarding: false,
            is_reckless: false,
            is_hidden: false,
            is_parrying: false,
        }
    }

    pub fn play(&mut self, choice: Move) {
        (self.is_guarding, self.is_reckless, self.is_hidden) = (false, false, false);
        self.is_parrying =
            matches!(choice, Move::Attack | Move::Rout) && self.wields(Family::Slashing);
        // The enemy is bound by what the player was shown.
        let act = self.intent();
        if !self.make_move(choice) || self.end.is_some() {
            return;
        }
        if !self.change_stage() {
            self.answer(act);
        }
        self.endure_conditions();
        self.fight.opening = self.is_hidden;
        self.fight.cooldown = self.fight.cooldown.saturating_sub(1);
    }

    /// Changing costs a boss its turn, and rids it of its conditions.
    fn change_stage(&mut self) -> bool {
        let (foe, difficulty) = (self.fight.foe, self.game.difficulty);
        let next = self.fight.stage.saturating_add(1);
        let is_due = foe.kind.stage(next).is_some_and(|stage| {
            foe.hp(difficulty) <= super::damage::percent(foe.max_hp(difficulty), stage.from)
        });
        if is_due {
            (self.fight.stage, self.fight.beat) = (next, 0);
            self.fight.conditions[Side::Foe as usize] = Default::default();
            self.tell(FightEvent::Changed(next));
        }
        is_due
    }

    pub fn report(&mut self, event: Event) {
        self.events.push(event).ok();
    }

    pub fn tell(&mut self, event: FightEvent) {
        self.report(Event::InFight(self.fight.foe.kind, event));
    }

    pub fn hurt(&mut self, side: Side, damage: u16) {
        match side {
            Side::Hero => self.hp = self.hp.saturating_sub(damage),
            Side::Foe if damage >= self.fight.foe.hp(self.game.difficulty) => {
                self.end = Some(End::Won);
            }
            Side::Foe => self.fight.foe.wounds += damage,
        }
        if self.hp == 0 {
            self.end = Some(End::Lost);
        }
    }

    /// How many of its wounds the enemy can still close.
    pub fn curable(&self) -> u16 {
        let Fight { foe, mended, .. } = self.fight;
        foe.wounds.min(foe.usual_hp(self.game.difficulty).saturating_sub(mended))
    }

    pub fn heal(&mut self, side: Side, most: u16) {
        let gain = match side {
            Side::Hero => most.min(self.stats.hp.saturating_sub(self.hp)),
            Side::Foe if self.fight.is_under(side, Condition::Poison) => {
                return self.tell(FightEvent::CouldNotHeal);
            }
            Side::Foe => most.min(self.curable()),
        };
        match side {
            _ if gain == 0 => return,
            Side::Hero => self.hp += gain,
            Side::Foe => {
                self.fight.foe.wounds -= gain;
                self.fight.mended += gain;
            }
        }
        self.tell(FightEvent::Healed(side, gain));
    }
}
