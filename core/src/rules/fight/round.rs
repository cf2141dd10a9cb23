//! One exchange of a fight, worked out on a copy of what it can change.

use super::answers::Answers;
use super::damage::percent;
use super::modifiers::Case;
use super::state::FOES;
use super::{End, Fight, FightEvent, HERO, MAX_COMBATANTS, Presence, Slot, Who};
use crate::content::modifier::{Modifiers, Quantity};
use crate::content::{Element, EnemyMove, Item, Stance};
use crate::rules::{Event, Events, Game, Move};

type Intents = [Option<EnemyMove>; MAX_COMBATANTS];

/// All that the dice decide in a round.
#[derive(Clone, Copy)]
pub struct Luck {
    /// For each place, whether its plain blow does double damage.
    pub heavy: [bool; MAX_COMBATANTS],
    pub escapes: bool,
}

impl Luck {
    pub const USUAL: Self = Self { heavy: [false; MAX_COMBATANTS], escapes: false };
    pub const WORST: Self = {
        let mut heavy = [true; MAX_COMBATANTS];
        heavy[HERO] = false;
        Self { heavy, escapes: false }
    };
}

/// What a round knows of a combatant besides what is saved.
#[derive(Clone, Copy, Default)]
pub struct Figures {
    pub max_hp: u16,
    /// What healing is measured by.
    pub health: u16,
    pub attack: u16,
    pub defence: u16,
    /// The part of its defence that can be pierced.
    pub armour: u16,
    /// Of their blows.
    pub element: Option<Element>,
    pub weak_to: Option<Element>,
    pub resists: Option<Element>,
    /// Those of an enemy's quirk, twist and affixes, or of the hero's arms and way of carrying.
    pub own: [Modifiers; 3],
    /// Those of the move being made.
    pub of_move: Modifiers,
    pub stance: Stance,
    /// The damage of their move.
    pub dealt: u16,
    /// What a foe has lost to moves aimed at another.
    pub swept: u16,
    /// The hero has just learnt its weakness and its resistance.
    pub is_studied: bool,
}

pub struct Round<'a> {
    pub game: &'a Game,
    pub fight: Fight,
    pub luck: Luck,
    pub figures: [Figures; MAX_COMBATANTS],
    /// The hero's.
    pub hp: u16,
    pub mp: u16,
    pub gold: u32,
    pub end: Option<End>,
    /// Who last hurt the hero.
    pub slayer: Slot,
    pub is_name_spoken: bool,
    pub answers: Answers,
    /// There are several foes, or may come to be. A duel is spared asking about them.
    pub is_band_fight: bool,
    /// Where to tell what happens, if the round is being played for real.
    pub events: Option<&'a mut Events>,
    /// Weaknesses and resistances that the hero does not know are left out.
    is_guess: bool,
}

impl<'a> Round<'a> {
    pub fn new(fight: &Fight, game: &'a Game, luck: Luck) -> Self {
        Self::begin(fight, game, luck, false)
    }

    /// A round as the hero expects it to go.
    pub fn guess(fight: &Fight, game: &'a Game) -> Self {
        Self::begin(fight, game, Luck::USUAL, true)
    }

    fn begin(fight: &Fight, game: &'a Game, luck: Luck, is_guess: bool) -> Self {
        let mut round = Self {
            game,
            fight: *fight,
            luck,
            figures: Default::default(),
            hp: game.hero.hp,
            mp: game.hero.mp,
            gold: game.hero.gold,
            end: None,
            slayer: fight.target.into(),
            is_name_spoken: false,
            answers: Answers::of(game, fight.scene.foe_ground),
            is_band_fight: fight.is_outnumbered() || fight.foe().band().is_some(),
            events: None,
            is_guess,
        };
        (0..MAX_COMBATANTS).for_each(|slot| round.size_up(slot));
        round
    }

    /// A copy to try something on.
    pub fn trial(&self, luck: Luck) -> Self {
        Self { luck, events: None, ..*self }
    }

    pub(super) fn size_up(&mut self, slot: Slot) {
        let (combatant, figures) = (&self.fight.combatants[slot], &mut self.figures[slot]);
        let (hero, difficulty) = (&self.game.hero, self.game.difficulty);
        if combatant.who == Who::Hero {
            let stats = hero.stats();
            let of_arm = |item: Option<Item>| {
                item.and_then(Item::arm).map_or(&[][..], |arm| arm.family().info().modifiers)
            };
            (figures.max_hp, figures.health) = (stats.hp, stats.hp);
            (figures.attack, figures.defence) = (stats.attack, stats.defence);
            figures.resists = hero.resistance();
            figures.own = [of_arm(hero.weapon), of_arm(hero.shield), hero.carry.modifiers()];
        } else if let Some((foe, behaviour)) = combatant.foe().zip(combatant.behaviour()) {
            (figures.max_hp, figures.health) = (foe.max_hp(difficulty), foe.usual_hp(difficulty));
            (figures.attack, figures.defence) = (foe.attack(difficulty), foe.defence());
            (figures.armour, figures.element) = (foe.kind.info().armour, behaviour.element);
            figures.own[0] = behaviour.quirk.map_or(&[], |quirk| quirk.info().modifiers);
            let twist = foe.twist.map(|twist| twist.info().modifiers).into_iter();
            let more = twist.chain(foe.affixes().map(|affix| affix.info().modifiers));
            for (own, modifiers) in figures.own[1..].iter_mut().zip(more) {
                *own = modifiers;
            }
            if !self.is_guess || self.game.has_studied(foe.kind) {
                (figures.weak_to, figures.resists) = (behaviour.weak_to, behaviour.resists);
            }
        }
    }

    pub fn play(&mut self, choice: Move) {
        if let Some(intents) = self.open(choice) {
            self.finish(intents);
        }
    }

    /// Makes the hero's move. Unless that ends the round, gives what the foes are to do.
    pub fn open(&mut self, choice: Move) -> Option<Intents> {
        // Enemies are bound by what the player was shown.
        let mut intents = [None; MAX_COMBATANTS];
        for (slot, intent) in intents.iter_mut().enumerate() {
            self.figures[slot].stance = Stance::Neutral;
            if self.is_fighting_foe(slot) {
                *intent = Some(self.intent(slot));
            }
        }
        (self.make_move(choice) && self.end.is_none()).then_some(intents)
    }

    pub fn finish(&mut self, mut intents: Intents) {
        // One who is summoned to a place just emptied does not take its turn.
        for slot in FOES {
            intents[slot].take_if(|_| !self.is_fighting_foe(slot));
        }
        for slot in FOES {
            if let Some(intent) = intents[slot]
                && self.end.is_none()
                && self.is_fighting_foe(slot)
                && !self.change_stage(slot)
            {
                self.take_turn(slot, intent);
            }
        }
        // Enemies suffer first, so that a hero whose poison has won the fight outlives it.
        for slot in FOES {
            if self.is_fighting_foe(slot) {
                self.endure_conditions(slot, HERO);
            }
        }
        self.endure_conditions(HERO, self.target());
        self.fight.opening = self.figures[HERO].stance == Stance::Hidden;
        self.fight.scene.off_guard = 0;
        self.fight.rounds = self.fight.rounds.wrapping_add(1);
    }

    /// Changing costs a boss its turn, and rids it of its conditions.
    fn change_stage(&mut self, slot: Slot) -> bool {
        let (hp, max_hp) = (self.hp_of(slot), self.figures[slot].max_hp);
        let combatant = &mut self.fight.combatants[slot];
        let (boss, next) =
            (combatant.foe().filter(|foe| foe.kind.is_boss()), combatant.stage.saturating_add(1));
        let stage = boss.and_then(|boss| boss.kind.stage(next));
        let is_due = stage.is_some_and(|stage| hp <= percent(max_hp, stage.from));
        if is_due {
            (combatant.stage, combatant.beat, combatant.conditions) = (next, 0, Default::default());
            self.size_up(slot);
            self.tell(slot, FightEvent::Changed(next));
        }
        is_due
    }

    pub fn target(&self) -> Slot {
        self.fight.target.into()
    }

    pub fn is_standing(&self, slot: Slot) -> bool {
        self.fight.combatants[slot].presence == Presence::Standing
    }

    pub fn is_fighting_foe(&self, slot: Slot) -> bool {
        self.fight.combatants[slot].standing_foe().is_some()
    }

    pub fn hp_of(&self, slot: Slot) -> u16 {
        match self.fight.combatants[slot].who {
            Who::Foe(foe) => self.figures[slot].max_hp.saturating_sub(foe.wounds).max(1),
            _ => self.hp,
        }
    }

    /// Takes a combatant out of the fight, which ends with the hero or with the last enemy.
    pub fn leave(&mut self, slot: Slot, presence: Presence) {
        if slot == HERO {
            self.end = Some(if presence == Presence::Slain { End::Lost } else { End::Escaped });
            return;
        }
        if presence == Presence::Slain && self.rises(slot) {
            return;
        }
        self.fight.combatants[slot].presence = presence;
        if presence == Presence::Slain && self.fight.foes().next().is_some() {
            self.tell(slot, FightEvent::Fell);
        }
        self.rout_followers(slot);
        let is_any_slain = self.fight.combatants.iter().any(|it| it.presence == Presence::Slain);
        match { FOES }.find(|&other| self.is_fighting_foe(other)) {
            Some(next) if !self.is_fighting_foe(self.target()) => self.fight.target = next as u8,
            Some(_) => {}
            None => self.end = Some(if is_any_slain { End::Won } else { End::Robbed }),
        }
    }

    /// Brings back a foe that will not die at the first asking.
    fn rises(&mut self, slot: Slot) -> bool {
        let share = self.adjust(Quantity::Revival, Case::of(slot, HERO), 0);
        let (combatant, max_hp) = (&mut self.fight.combatants[slot], self.figures[slot].max_hp);
        let rises = share > 0 && !combatant.has_risen;
        if rises && let Who::Foe(foe) = &mut combatant.who {
            (foe.wounds, combatant.has_risen) = (max_hp - percent(max_hp, share.min(100)), true);
            self.tell(slot, FightEvent::Rose);
        }
        rises
    }

    pub fn report(&mut self, event: Event) {
        if let Some(events) = &mut self.events {
            events.report(event);
        }
    }

    /// What concerns only the hero is told of their target.
    pub fn tell(&mut self, slot: Slot, event: FightEvent) {
        let foe = self.fight.combatants[slot].foe().unwrap_or_else(|| self.fight.foe());
        self.report(Event::InFight(foe.kind, event));
    }
}
