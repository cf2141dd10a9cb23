//! Which twist each boss has in this world, and which of them the hero has heard of.

use crate::content::descent::Act;
use crate::content::{Enemy, Kingdom, Twist};
use crate::random::{Purpose, Rng};
use crate::rules::turn::Turn;
use crate::rules::{Event, Foe, Game};
use crate::world::World;

/// The percentage of notice boards that speak of their kingdom's monster, not of its guardian.
const MONSTER_RUMOURS: u32 = 70;

impl Game {
    /// Bosses whose IDs follow one another never share one. The Dark Lord has his stages instead.
    pub fn twist_of(&self, boss: Enemy) -> Option<Twist> {
        let mut order: [Twist; Twist::ALL.len()] = core::array::from_fn(|id| Twist::ALL[id]);
        Rng::new(self.seed, Purpose::Twists).shuffle(&mut order);
        (boss.is_boss() && boss != Enemy::DarkLord).then_some(order[boss as usize % order.len()])
    }

    /// A boss as it is in this world.
    pub fn twisted(&self, foe: Foe) -> Foe {
        Foe { twist: self.twist_of(foe.kind), ..foe }
    }

    /// Its twist, if the hero has heard of it or has fought it.
    pub fn known_twist(&self, foe: Foe) -> Option<Twist> {
        foe.twist.filter(|_| self.knowledge.knows_twist_of(foe.kind))
    }

    /// The boss that the board of this village speaks of.
    pub fn boss_on_board(&self, world: &World) -> Option<(Enemy, Twist)> {
        let kingdom = self.site(world)?.kingdom;
        let is_monster = Rng::at(self.seed, Purpose::Twists, self.pos, 0).percent(MONSTER_RUMOURS);
        let boss = if is_monster { kingdom.boss() } else { kingdom.guardian() };
        Some((boss, self.twist_of(boss)?))
    }

    /// A living boss whose twist is still a secret: a monster before a guardian.
    pub fn unheard_boss(&self) -> Option<Enemy> {
        if let Some(descent) = &self.descent {
            let ahead = Act::ALL.into_iter().skip(descent.bosses_slain.into());
            let mut twisted = ahead.map(|act| self.boss_below(act)).filter(|it| it.twist.is_some());
            return twisted.find(|&boss| self.known_twist(boss).is_none()).map(|boss| boss.kind);
        }
        let monsters = Kingdom::ALL.map(|it| (it.boss(), self.story.deeds_in(it).boss_slain));
        let guardians =
            Kingdom::ALL.map(|it| (it.guardian(), self.story.deeds_in(it).guardian_slain));
        let mut living = monsters.into_iter().chain(guardians).filter(|it| !it.1).map(|it| it.0);
        living.find(|&boss| !self.knowledge.knows_twist_of(boss))
    }
}

impl Turn<'_> {
    pub fn hear_of_twist(&mut self, boss: Enemy) {
        if let Some(twist) = self.game.twist_of(boss)
            && self.game.knowledge.note_twist(boss, twist)
        {
            self.report(Event::HeardOfTwist(boss, twist));
        }
    }
}
