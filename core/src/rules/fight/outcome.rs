//! Rolls the dice for a round, and makes what came of it true of the game.

use super::Fight;
use super::round::{End, FightEvent, Luck, Round};
use crate::content::{Home, Usage};
use crate::rules::turn::{Outcome, Turn};
use crate::rules::{Being, Carry, Event, Fate, Foe, Move};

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

    pub fn make_move(&mut self, fight: Fight, mut choice: Move) -> Outcome {
        fight.allows(choice, self.game)?;
        if let Move::Use(slot) = choice
            && let Some(stack) = self.game.hero.inventory.slot(slot)
            && !matches!(stack.item.info().usage, Usage::Tactic(_))
        {
            self.use_slot(slot)?;
            choice = Move::Pass;
        }
        loop {
            let luck = self.roll_luck(&fight, choice);
            self.play_round(luck, Some(choice));
            // A rout was proved safe as a whole. This holds even if luck has led off that path.
            let is_safe = |fight: Fight| fight.preview(choice, self.game).worst_hp > 0;
            if choice != Move::Rout || !self.game.fight.is_some_and(is_safe) {
                return Ok(());
            }
        }
    }

    fn roll_luck(&mut self, fight: &Fight, choice: Move) -> Luck {
        let escape_chance = self.game.difficulty.info().escape_chance.into();
        let dice = &mut self.game.dice.combat;
        Luck {
            escapes: choice == Move::Run && dice.percent(escape_chance),
            heavy: dice.percent(fight.foe.kind.info().ferocity.into()),
        }
    }

    /// Plays the hero's move and its answer, or with no move, the enemy's ambush.
    fn play_round(&mut self, luck: Luck, choice: Option<Move>) {
        let Some(fight) = self.game.fight else { return };
        let mut round = Round::new(fight, self.game, luck);
        match choice {
            Some(choice) => round.play(choice),
            None => round.ambush(),
        }
        let Round { fight, hp, mp, gold, end, events, .. } = round;
        let hero = &mut self.game.hero;
        (hero.hp, hero.mp, hero.gold) = (hp, mp, gold);
        if choice.is_some() && hero.carry == Carry::Wrapped {
            hero.carry = Carry::Sheathed;
        }
        if let Some(Move::Use(slot)) = choice {
            hero.inventory.take(slot, 1);
        }
        for &event in &events {
            match event {
                Event::NameSpoken { .. } => self.game.story.name_spoken = true,
                Event::InFight(enemy, FightEvent::Studied) => self.game.magic.study(enemy),
                _ => {}
            }
            self.report(event);
        }
        self.game.fight = end.is_none().then_some(fight);
        match end {
            None => {}
            Some(End::Won) => self.win(&fight),
            Some(End::Lost) => _ = self.wound(0, Fate::SlainBy(fight.foe.kind)),
            Some(End::Escaped) => self.escape(&fight),
            Some(End::Robbed) => self.dismiss(&fight),
        }
    }

    fn escape(&mut self, fight: &Fight) {
        if let Some(actor) =
            fight.actor.and_then(|index| self.game.actors.get_mut(usize::from(index)))
        {
            (actor.being, actor.dazed) = (Being::Foe(fight.foe), HEAD_START);
        }
        self.report(Event::Escaped);
    }

    fn dismiss(&mut self, fight: &Fight) {
        if let Some(index) = fight.actor {
            self.remove_actor(index.into());
        }
    }

    fn win(&mut self, fight: &Fight) {
        self.game.tally.kills = self.game.tally.kills.saturating_add(1);
        let (enemy, xp) = (fight.foe.kind, fight.foe.xp());
        let riches = if enemy.info().home == Home::Caves { CAVE_GOLD } else { 100 };
        let usual_gold = fight.foe.gold() * riches / 100;
        let gold = usual_gold * 3 / 4 + self.game.dice.loot.below(usual_gold / 2 + 1);
        let spoils = u32::from(self.game.difficulty.info().spoils);
        let (xp, gold) = (xp.saturating_mul(spoils) / 100, gold * spoils / 100);
        self.report(Event::Slew { enemy, xp, gold });
        if fight.stolen > 0 {
            self.game.hero.earn(fight.stolen);
            self.report(Event::InFight(enemy, FightEvent::GoldRecovered));
        }
        self.reward(xp, gold);
        if let Some(item) = enemy.info().drops
            && (enemy.is_boss() || self.game.dice.loot.percent(DROP_CHANCE))
        {
            self.give(item, 1);
        }
        self.dismiss(fight);
        self.game.knowledge.note_enemy(enemy, 1);
        self.count_kill(fight.foe);
        self.mark_victory(enemy);
    }
}
