//! The hero's turn in a fight.

use caldoria_core::content::{Tactic, Usage};
use caldoria_core::rules::{Command, Fight, Game, Move, SPELL_COST};

use super::belongings::{relief, reserve, stacks};

const BLOWS: [Move; 3] = [Move::Attack, Move::Skill, Move::Magic];

pub fn choose(fight: &Fight, game: &Game) -> Command {
    let duel = Duel { fight, game };
    duel.finish()
        .or_else(|| duel.flee())
        .or_else(|| duel.heal())
        .or_else(|| duel.prepare())
        .unwrap_or_else(|| duel.strike())
}

struct Duel<'a> {
    fight: &'a Fight,
    game: &'a Game,
}

impl Duel<'_> {
    fn foe_hp(&self) -> u16 {
        self.fight.foe.hp(self.game.difficulty)
    }

    fn damage(&self, blow: Move) -> u16 {
        self.fight.damage_of(blow, self.game)
    }

    /// The enemy's ordinary answer to a blow. A heavy one is twice this.
    fn answer_to(&self, blow: Move) -> u16 {
        let is_exposed = blow == Move::Skill && self.game.hero.class.info().skill.reckless;
        self.fight.threat(self.game, is_exposed)
    }

    fn mp_cost(&self, blow: Move) -> u16 {
        match blow {
            Move::Magic => SPELL_COST,
            Move::Skill => self.game.hero.class.info().skill.mp_cost,
            _ => 0,
        }
    }

    fn allows(&self, choice: Move) -> bool {
        self.fight.allows(choice, self.game).is_ok()
    }

    fn blows(&self) -> impl Iterator<Item = Move> {
        BLOWS.into_iter().filter(|&blow| self.allows(blow))
    }

    /// The hit points that it would cost to win by dealing this much a turn.
    fn toll(&self, damage: u16) -> u32 {
        u32::from((self.foe_hp() - 1) / damage) * u32::from(self.answer_to(Move::Attack))
    }

    /// Too slight to spend magic on.
    fn is_slight(&self) -> bool {
        self.toll(self.damage(Move::Attack)) * 8 <= self.game.hero.hp.into()
    }

    fn is_in_peril(&self) -> bool {
        self.game.hero.hp <= 2 * self.answer_to(Move::Attack)
    }

    fn tactic(&self, suits: impl Fn(Tactic) -> bool) -> Option<Command> {
        let mut held = stacks(&self.game.hero);
        let found = held.find(
            |(_, stack)| matches!(stack.item.info().usage, Usage::Tactic(tactic) if suits(tactic)),
        );
        found.map(|(slot, _)| Command::Use(slot))
    }

    /// Ends the fight with this key, if it can be done.
    fn finish(&self) -> Option<Command> {
        if self.allows(Move::Rout) && self.is_slight() {
            return Some(Command::Fight(Move::Rout));
        }
        let deadly = self.blows().filter(|&blow| self.damage(blow) >= self.foe_hp());
        let blow = deadly.min_by_key(|&blow| self.mp_cost(blow)).map(Command::Fight);
        let is_deadly = |tactic| matches!(tactic, Tactic::Blast(damage) if damage >= self.foe_hp());
        blow.or_else(|| self.tactic(is_deadly).filter(|_| self.is_in_peril()))
    }

    /// Runs from a fight that would cost too much, unless the hero is cornered.
    fn flee(&self) -> Option<Command> {
        let hero = &self.game.hero;
        let actor = self.fight.actor.and_then(|index| self.game.actors.get(usize::from(index)));
        let is_cornered = actor.is_some_and(|actor| actor.dazed > 0);
        let means = u32::from(hero.hp) + reserve(hero, |relief| relief.hp) / 2;
        if !self.allows(Move::Run)
            || is_cornered
            || self.toll(self.damage(self.best_blow())) < means
        {
            return None;
        }
        let run = || self.heal().unwrap_or(Command::Fight(Move::Run));
        Some(self.tactic(|tactic| tactic == Tactic::Escape).unwrap_or_else(run))
    }

    /// When a heavy blow could kill, takes the cheapest medicine that is worth its turn.
    fn heal(&self) -> Option<Command> {
        let (hero, threat) = (&self.game.hero, self.answer_to(Move::Attack));
        let gains = stacks(hero)
            .map(|(slot, stack)| (slot, stack.item, hero.benefit_of(relief(stack.item)).hp));
        let useful = gains.filter(|&(.., gain)| self.is_in_peril() && gain > threat);
        let ample = useful
            .clone()
            .filter(|&(.., gain)| gain >= 2 * threat)
            .min_by_key(|(_, item, _)| item.info().price);
        ample.or(useful.max_by_key(|&(.., gain)| gain)).map(|(slot, ..)| Command::Use(slot))
    }

    /// Spends the items that are kept for bosses.
    fn prepare(&self) -> Option<Command> {
        if !self.fight.foe.kind.is_boss() {
            return None;
        }
        let (hero, best, plain) =
            (&self.game.hero, self.damage(self.best_blow()), self.damage(Move::Attack));
        let skill = &hero.class.info().skill;
        if self.fight.opening && skill.opening_strength > skill.strength {
            return None;
        }
        let turns = self.foe_hp() / best;
        let drink = self.tactic(|tactic| match tactic {
            Tactic::Might(attack) => self.fight.might == 0 && attack * turns > 2 * best,
            Tactic::Ward(defence) => {
                self.fight.ward == 0 && defence * turns > self.answer_to(Move::Attack)
            }
            Tactic::Blast(damage) => damage > best,
            Tactic::Escape => false,
        });
        let needs_magic =
            hero.mp < SPELL_COST && turns > 3 && self.damage(Move::Magic) * 3 > plain * 4;
        let ether = stacks(hero).find(|(_, stack)| {
            let relief = relief(stack.item);
            needs_magic && relief.mp > 0 && relief.hp == 0
        });
        drink.or(ether.map(|(slot, _)| Command::Use(slot)))
    }

    /// The blow that deals the most for what it lets through.
    fn best_blow(&self) -> Move {
        let is_sensible = |&blow: &Move| {
            let is_rash = self.answer_to(blow) > self.answer_to(Move::Attack)
                && 2 * self.answer_to(blow) >= self.game.hero.hp;
            !is_rash && (self.mp_cost(blow) == 0 || !self.is_slight())
        };
        let rate =
            |blow: Move| u32::from(self.damage(blow)) * 100 / u32::from(self.answer_to(blow));
        let best = self
            .blows()
            .filter(is_sensible)
            .max_by_key(|&blow| (rate(blow), u16::MAX - self.mp_cost(blow)));
        best.unwrap_or(Move::Attack)
    }

    fn strike(&self) -> Command {
        // Magic is saved when a plain attack wins as soon.
        let best = self.best_blow();
        let turns = |blow: Move| self.foe_hp().div_ceil(self.damage(blow));
        let is_wasted = self.mp_cost(best) > 0 && turns(best) == turns(Move::Attack);
        Command::Fight(if is_wasted { Move::Attack } else { best })
    }
}
