//! Rolls the dice for a round, and makes what came of it true of the game.

use super::round::{Luck, Round};
use super::{Company, End, Fight, FightEvent, Missile, Presence, Slot};
use crate::content::{Home, Role, Usage};
use crate::rules::turn::{Outcome, Turn, require};
use crate::rules::{Being, Carry, Event, Fate, Foe, Move, Refusal};

/// The steps that a hero who has run gets before the enemy follows.
const HEAD_START: u8 = 5;
/// A fight is heard this many steps away, and one more for each round that it lasts.
const DIN: u8 = 3;
const DROP_CHANCE: u32 = 30;
/// The gold of enemies in caves, in percent of the usual.
const CAVE_GOLD: u32 = 150;

/// What a round is played for.
#[derive(Clone, Copy)]
pub(super) enum Play {
    /// The hero's move, and its answers.
    Move(Move),
    Shot(Missile),
    Ambush,
    Volley,
}

impl Turn<'_> {
    pub fn aim_at(&mut self, slot: u8) -> Outcome {
        let fight = self.game.fight.as_mut().ok_or(Refusal::NotNow)?;
        *fight = fight.aimed_at(slot.into());
        require(fight.target == slot, Refusal::NotNow)
    }

    pub fn make_move(&mut self, mut choice: Move) -> Outcome {
        self.game.fight.as_ref().ok_or(Refusal::NotNow)?.allows(choice, self.game)?;
        if let Move::Use(slot) = choice
            && let Some(stack) = self.game.hero.inventory.slot(slot)
            && !matches!(stack.item.info().usage, Usage::InFight(_))
        {
            self.use_slot(slot)?;
            if let Some(fight) = self.game.fight.as_mut().filter(|_| stack.item.is_draught()) {
                fight.draughts = fight.draughts.saturating_add(1);
            }
            choice = Move::Pass;
        }
        loop {
            let luck = self.roll_luck(choice);
            self.play_round(luck, Play::Move(choice));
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

    pub(super) fn play_round(&mut self, luck: Luck, play: Play) {
        let Some(fight) = &self.game.fight else { return };
        let mut round = Round::new(fight, self.game, luck);
        round.events = Some(&mut self.events);
        match play {
            Play::Move(choice) => round.play(choice),
            Play::Shot(missile) => round.shoot(missile),
            Play::Ambush => round.ambush(),
            Play::Volley => round.volley(),
        }
        let Round { fight, figures, hp, mp, gold, end, slayer, is_name_spoken, .. } = round;
        let hero = &mut self.game.hero;
        (hero.hp, hero.mp, hero.gold) = (hp, mp, gold);
        if matches!(play, Play::Move(_)) && hero.carry == Carry::Wrapped {
            hero.carry = Carry::Sheathed;
        }
        if let Play::Move(Move::Use(slot)) | Play::Shot(Missile::Thrown(slot)) = play {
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
            let fought = fight.combatants.iter().position(|it| it.actor == Some(index as u8));
            match fought.map(|slot| survivor(fight, slot)) {
                Some(Some(foe)) => {
                    let actor = &mut self.game.actors[index];
                    (actor.being, actor.dazed) = (Being::Foe(foe), HEAD_START);
                    actor.hunt();
                }
                Some(None) => self.remove_actor(index),
                None => {}
            }
        }
        // Those whom a leader's fall has routed are paid for with the leader.
        let routed = fight.combatants.iter().filter(|it| it.presence == Presence::Routed);
        let routed = routed.filter_map(|it| Some((it.foe()?.xp(), it.stolen)));
        let routed = routed
            .fold((0u32, 0u32), |sum, it| (sum.0.saturating_add(it.0), sum.1.saturating_add(it.1)));
        for combatant in fight.combatants.iter().filter(|it| it.presence == Presence::Slain) {
            if let Some(foe) = combatant.foe().filter(|foe| foe.role() != Role::Summoned) {
                let (xp, stolen) = if foe.role() == Role::Leader { routed } else { (0, 0) };
                self.take_spoils(foe, xp, combatant.stolen.saturating_add(stolen));
            }
        }
        if end == End::Escaped {
            self.report(Event::Escaped);
        }
        self.make_noise(self.game.here(), fight.rounds.saturating_add(DIN));
    }

    pub fn take_spoils(&mut self, foe: Foe, more_xp: u32, stolen: u32) {
        self.game.tally.kills = self.game.tally.kills.saturating_add(1);
        let (enemy, xp) = (foe.kind, foe.xp().saturating_add(more_xp));
        let riches = if enemy.info().home == Home::Caves { CAVE_GOLD } else { 100 };
        let usual_gold = foe.gold() * riches / 100;
        let gold = usual_gold * 3 / 4 + self.game.dice.loot.below(usual_gold / 2 + 1);
        let spoils = u32::from(self.game.difficulty.info().spoils);
        let pace = self.game.descent.as_ref().map_or(spoils, |it| it.xp_percent());
        let (xp, gold) = (xp.saturating_mul(pace) / 100, gold * spoils / 100);
        self.report(Event::Slew { enemy, xp, gold });
        if stolen > 0 {
            self.game.hero.earn(stolen);
            self.report(Event::InFight(enemy, FightEvent::GoldRecovered));
        }
        self.reward(xp, gold);
        if let Some(item) = enemy.info().drops
            && (enemy.is_boss() || foe.is_elite() || self.game.dice.loot.percent(DROP_CHANCE))
        {
            self.give(item, 1);
        }
        if foe.is_elite() {
            self.find_relic();
        }
        self.game.knowledge.note_enemy(enemy, 1);
        self.note_kill(foe);
    }
}

/// Who stands on the map after a fight, for a foe that did before it: itself, or the first of its
/// band that is left.
fn survivor(fight: &Fight, slot: Slot) -> Option<Foe> {
    let foe = fight.combatants[slot].foe()?;
    let Company::Band { band, .. } = foe.company else {
        return fight.combatants[slot].standing_foe();
    };
    let (mut first, mut gone) = (None, 0);
    let fellows = fight.combatants.iter().skip(fight.first_of_band(slot));
    for (place, (member, combatant)) in (0..).zip(band.members().iter().zip(fellows)) {
        match combatant.standing_foe() {
            _ if member.1 == Role::Summoned => {}
            Some(foe) => _ = first.get_or_insert((place, foe)),
            None => gone |= 1 << place,
        }
    }
    first.map(|(place, foe)| Foe { company: Company::Band { band, place, gone }, ..foe })
}
