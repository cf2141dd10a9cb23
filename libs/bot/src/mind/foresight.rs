//! Weighs a move by playing the fight a few rounds on, with the previews that the screen shows.

use caldoria_core::content::{Class, EnemyMove};
use caldoria_core::rules::{Combatant, End, Fight, Game, Move, Preview};

const ROUNDS_AHEAD: usize = 4;

/// What things are worth, in the hero's hit points.
pub struct Scales {
    per_damage: f64,
    per_mp: f64,
}

impl Scales {
    pub fn new(fight: &Fight, game: &Game) -> Self {
        let calm = Fight { opening: false, ..without_conditions(fight) };
        let damage = |choice| f64::from(calm.damage_of(choice, game));
        let plain = (2.0 * damage(Move::Attack) + damage(Move::Skill)) / 3.0;
        let is_mage = game.hero.class == Class::Mage;
        let pace = if is_mage { plain.max(damage(Move::Magic)) } else { plain };
        let per_damage = f64::from(calm.threat(game)) / pace;
        // A long fight has another use for every point, and after a short one there is another.
        let per_mp = match (fight.foe().kind.is_boss(), is_mage) {
            (true, _) => (per_damage * (damage(Move::Magic) - plain) / 4.0).max(0.2),
            (false, true) => 0.4,
            (false, false) => 0.8,
        };
        Self { per_damage, per_mp }
    }

    fn weigh(&self, before: &Fight, after: &Preview, game: &Game) -> f64 {
        let foe_hp = |fight: &Fight| f64::from(fight.foe().hp(game.difficulty));
        let dealt = match after.end {
            Some(End::Won) => foe_hp(before),
            _ => foe_hp(before) - foe_hp(&after.fight),
        };
        let change = |after: u16, before: u16| f64::from(after) - f64::from(before);
        dealt * self.per_damage
            + change(after.hp, game.hero.hp)
            + change(after.mp, game.hero.mp) * self.per_mp
    }

    /// The worth of `choice`, followed by the plain moves that look best one at a time.
    pub fn worth(&self, choice: Move, fight: &Fight, game: &Game) -> f64 {
        let (mut game, mut fight, mut choice, mut worth) = (game.clone(), *fight, choice, 0.0);
        for _ in 0..=ROUNDS_AHEAD {
            let after = fight.preview(choice, &game);
            worth += self.weigh(&fight, &after, &game);
            if after.end.is_some_and(|end| end != End::Lost) {
                break;
            }
            // Medicine is weighed elsewhere, so here the hero never falls.
            (game.hero.hp, game.hero.mp) = (after.hp.max(game.hero.stats().hp / 2), after.mp);
            fight = after.fight;
            choice = self.obvious_move(&fight, &game);
        }
        worth
    }

    fn obvious_move(&self, fight: &Fight, game: &Game) -> Move {
        let guard = (fight.intent(game).0 == EnemyMove::Smash).then_some(Move::Guard);
        let moves = [Move::Magic, Move::Skill, Move::Attack].into_iter().chain(guard);
        let allowed = moves.filter(|&choice| fight.allows(choice, game).is_ok());
        best(allowed, |choice| self.weigh(fight, &fight.preview(choice, game), game))
    }
}

pub fn without_conditions(fight: &Fight) -> Fight {
    let combatants = fight.combatants.map(|it| Combatant { conditions: Default::default(), ..it });
    Fight { combatants, ..*fight }
}

/// The last of the moves that are worth the most.
pub fn best(moves: impl Iterator<Item = Move>, worth: impl Fn(Move) -> f64) -> Move {
    let weighed = moves.map(|choice| (choice, worth(choice)));
    weighed.max_by(|one, other| one.1.total_cmp(&other.1)).map_or(Move::Attack, |best| best.0)
}
