//! Rolls the dice for a round, and makes what came of it true of the game.

use super::round::{Luck, Round};
use super::{Combatant, End, Fight, FightEvent, Presence};
use crate::content::{Home, Usage};
use crate::rules::turn::{Outcome, Turn};
use crate::rules::{Being, Carry, Event, Fate, Foe, Move, Refusal};

/// The steps that a hero who has run gets before the enemy follows.
const HEAD_START: u8 = 5;
const DROP_CHANCE: u32 = 30;
/// The gold of enemies in caves, in percent of the usual.
const CAVE_GOLD: u32 = 150;

impl Turn<'_> {
    pub fn begin_fight(&mut self, foe: Foe, actor: Option<usize>) {
        self.game.fight = Some(Fight::against(foe, actor.map(|index| index as u8)));
        self.game.tally.fights = self.game.tally.fights.saturating_add(1);
        self.game.knowledge.note_enemy(foe.kind, 0);
        self.report(Event::FightBegan(foe.kind));
    }

    /// Begins a fight that the hero did not seek.
    pub fn be_attacked(&mut self, foe: Foe, actor: Option<usize>) {
        self.begin_fight(foe, actor);
        self.play_round(Luck::USUAL, None);
    }

    pub fn make_move(&mut self, mut choice: Move) -> Outcome {
        self.game.fight.as_ref().ok_or(Refusal::NotNow)?.allows(choice, self.game)?;
        if let Move::Use(slot) = choice
            && let Some(stack) = self.game.hero.inventory.slot(slot)
            && !matches!(stack.item.info().usage, Usage::InFight(_))
        {
            self.use_slot(slot)?;
            choice = Move::Pass;
        }
        loop {
            let luck = self.roll_luck(choice);
            self.play_round(luck, Some(choice));
            // A rout was proved safe as a whole. This holds even if luck has led off that path.
            let is_safe = |fight: &Fight| fight.preview(choice, self.game).worst_hp > 0;
            if choice != Move::Rout || !self.game.fight.as_ref().is_some_and(is_safe) {
                return Ok(());
            }
        }
    }

    fn roll_luck(&mut self, choice: Move) -> Luck {
        let escape_chance = self.game.difficulty.info().escape_chance.into();
        let (dice, mut luck) = (&mut self.game.dice.combat, Luck::USUAL);
        luck.escapes = choice == Move::Run && dice.percent(escape_chance);
        let combatants = self.game.fight.iter().flat_map(|fight| &fight.combatants);
        for (heavy, combatant) in luck.heavy.iter_mut().zip(combatants) {
            let foe = combatant.standing_foe();
            *heavy = foe.is_some_and(|foe| dice.percent(foe.kind.info().ferocity.into()));
        }
        luck
    }

    /// Plays the hero's move and its answers, or with no move, the enemies' ambush.
    fn play_round(&mut self, luck: Luck, choice: Option<Move>) {
        let Some(fight) = &self.game.fight else { return };
        let mut round = Round::new(fight, self.game, luck);
        round.events = Some(&mut self.events);
        match choice {
            Some(choice) => round.play(choice),
            None => round.ambush(),
        }
        let Round { fight, figures, hp, mp, gold, end, slayer, is_name_spoken, .. } = round;
        let hero = &mut self.game.hero;
        (hero.hp, hero.mp, hero.gold) = (hp, mp, gold);
        if choice.is_some() && hero.carry == Carry::Wrapped {
            hero.carry = Carry::Sheathed;
        }
        if let Some(Move::Use(slot)) = choice {
            hero.inventory.take(slot, 1);
        }
        self.game.story.name_spoken |= is_name_spoken;
        for (combatant, figures) in fight.combatants.iter().zip(&figures) {
            if let Some(foe) = combatant.foe().filter(|_| figures.is_studied) {
                self.game.magic.study(foe.kind);
            }
        }
        self.game.fight = end.is_none().then_some(fight);
        self.events.fight_end = end;
        match end {
            None => {}
            Some(End::Lost) => {
                let slayer = fight.combatants[slayer].foe().unwrap_or(fight.foe());
                self.wound(0, Fate::SlainBy(slayer.kind));
            }
            Some(end) => self.end_fight(&fight, end),
        }
    }

    /// The hero has lived through it. However it ended, the slain are paid for.
    fn end_fight(&mut self, fight: &Fight, end: End) {
        // From the last, as taking an actor away moves those after it.
        for index in (0..self.game.actors.len()).rev() {
            let fought = fight.combatants.iter().find(|it| it.actor == Some(index as u8));
            match fought.map(Combatant::standing_foe) {
                Some(Some(foe)) => {
                    let actor = &mut self.game.actors[index];
                    (actor.being, actor.dazed) = (Being::Foe(foe), HEAD_START);
                }
                Some(None) => self.remove_actor(index),
                None => {}
            }
        }
        for combatant in fight.combatants.iter().filter(|it| it.presence == Presence::Slain) {
            if let Some(foe) = combatant.foe() {
                self.take_spoils(foe, combatant.stolen);
            }
        }
        if end == End::Escaped {
            self.report(Event::Escaped);
        }
    }

    fn take_spoils(&mut self, foe: Foe, stolen: u32) {
        self.game.tally.kills = self.game.tally.kills.saturating_add(1);
        let (enemy, xp) = (foe.kind, foe.xp());
        let riches = if enemy.info().home == Home::Caves { CAVE_GOLD } else { 100 };
        let usual_gold = foe.gold() * riches / 100;
        let gold = usual_gold * 3 / 4 + self.game.dice.loot.below(usual_gold / 2 + 1);
        let spoils = u32::from(self.game.difficulty.info().spoils);
        let (xp, gold) = (xp.saturating_mul(spoils) / 100, gold * spoils / 100);
        self.report(Event::Slew { enemy, xp, gold });
        if stolen > 0 {
            self.game.hero.earn(stolen);
            self.report(Event::InFight(enemy, FightEvent::GoldRecovered));
        }
        self.reward(xp, gold);
        if let Some(item) = enemy.info().drops
            && (enemy.is_boss() || self.game.dice.loot.percent(DROP_CHANCE))
        {
            self.give(item, 1);
        }
        self.game.knowledge.note_enemy(enemy, 1);
        self.note_kill(foe);
    }
}
