//! How a fight begins: with a blow, an attack or a shot, and what the player is told of it.

use super::outcome::Play;
use super::round::Luck;
use super::{Fight, FightEvent, Foe, Missile};
use crate::content::TextKey;
use crate::rules::Event;
use crate::rules::turn::Turn;

impl Turn<'_> {
    /// What the hero outclasses flees instead.
    pub fn begin_fight(&mut self, foe: Foe, actor: Option<usize>) {
        if self.game.outclasses(foe) {
            return self.scatter(foe, actor);
        }
        let fight = self.game.line_up(foe, actor, self.game.here(), self.maps);
        self.game.spend_ailments(&fight);
        self.game.fight = Some(fight);
        self.game.tally.fights = self.game.tally.fights.saturating_add(1);
        self.report(Event::FightBegan(foe.kind));
        for (slot, foe) in fight.foes() {
            self.game.knowledge.note_enemy(foe.kind, 0);
            if let Some(twist) = foe.twist {
                self.game.knowledge.note_twist(foe.kind, twist);
            }
            if slot != fight.target.into() {
                self.report(Event::InFight(foe.kind, FightEvent::Joined));
            }
        }
        for (_, foe) in fight.foes() {
            let role = foe.role().info().words.as_ref().map(|words| words.advice);
            for rule in role.into_iter().chain(foe.affixes().map(|affix| affix.info().advice)) {
                self.report(Event::InFight(foe.kind, FightEvent::Explained(rule)));
            }
        }
        for rule in fight.rules_of_place().into_iter().flatten() {
            self.report(Event::InFight(foe.kind, FightEvent::Explained(rule)));
        }
        self.spend_lot(&fight);
    }

    /// A foe runs from the hero, for good.
    pub fn scatter(&mut self, foe: Foe, actor: Option<usize>) {
        self.game.knowledge.note_enemy(foe.kind, 0);
        self.report(Event::Scattered(foe.kind));
        if let Some(index) = actor {
            self.remove_actor(index);
        }
    }

    /// Begins a fight that the hero did not seek.
    pub fn be_attacked(&mut self, foe: Foe, actor: Option<usize>) {
        self.begin_fight(foe, actor);
        self.play_round(Luck::USUAL, Play::Ambush);
    }

    /// Begins a fight with the shots of the archers in it.
    pub fn be_shot_at(&mut self, foe: Foe, actor: usize) {
        self.begin_fight(foe, Some(actor));
        self.play_round(Luck::USUAL, Play::Volley);
    }

    /// Begins a fight with the hero's shot. Nothing is wasted on a foe that flees.
    pub fn open_fire(&mut self, foe: Foe, actor: usize, missile: Missile) {
        self.begin_fight(foe, Some(actor));
        self.play_round(Luck::USUAL, Play::Shot(missile));
    }
}

impl Fight {
    /// What the space and each side's ground do, as far as they bear on this fight.
    pub fn rules_of_place(&self) -> [Option<TextKey>; 3] {
        let (scene, is_several) = (self.scene, self.is_outnumbered());
        let other = scene.foe_ground.filter(|&ground| Some(ground) != scene.hero_ground);
        [
            scene.space.info().words.as_ref().filter(|_| is_several).map(|words| words.rule),
            scene.hero_ground.map(|ground| ground.info().rule),
            other.map(|ground| ground.info().rule),
        ]
    }
}
