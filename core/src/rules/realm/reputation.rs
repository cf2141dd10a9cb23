//! What each faction thinks of the hero.

use crate::content::{Faction, Person, Standing};
use crate::rules::turn::Turn;
use crate::rules::{Event, Game};
use crate::world::World;

/// Reputation runs from minus this to this.
pub const MOST_REPUTATION: i8 = 100;
/// What making amends wins back. It never buys more than indifference.
pub const AMENDS: i8 = 15;
/// What a grudge loses each day, until the hero is no longer distrusted.
const FORGETTING: i8 = 3;

impl Game {
    pub fn reputation(&self, faction: Faction) -> i8 {
        self.realm.reputation[faction as usize]
    }

    pub fn standing(&self, faction: Faction) -> Standing {
        Standing::at(self.reputation(faction))
    }

    /// The faction for which someone here speaks.
    pub fn faction_of(&self, person: Person, world: &World) -> Option<Faction> {
        person
            .info()
            .guild
            .or(self.visit.and(self.site(world)).map(|site| Faction::of(site.kingdom)))
    }
}

impl Turn<'_> {
    /// Raises or lowers one faction's opinion, and tells the player.
    pub fn change_reputation(&mut self, faction: Faction, change: i8) {
        let before = self.game.reputation(faction);
        let after = before.saturating_add(change).clamp(-MOST_REPUTATION, MOST_REPUTATION);
        self.game.realm.reputation[faction as usize] = after;
        if after != before {
            self.report(Event::Reputation(faction, after.saturating_sub(before)));
        }
        if Standing::at(after) != Standing::at(before) {
            self.report(Event::NewStanding(faction, Standing::at(after)));
        }
    }

    pub fn make_amends(&mut self, faction: Faction) {
        self.change_reputation(faction, AMENDS.min(-self.game.reputation(faction)));
    }

    pub(super) fn fade_grudges(&mut self) {
        for &faction in Faction::ALL {
            let before = self.game.standing(faction);
            if before < Standing::Neutral {
                self.game.realm.reputation[faction as usize] += FORGETTING;
            }
            if self.game.standing(faction) != before {
                self.report(Event::NewStanding(faction, self.game.standing(faction)));
            }
        }
    }

    /// Does a faction a favour, which costs half as much with its rival.
    pub fn please(&mut self, faction: Faction, gain: i8) {
        self.change_reputation(faction, gain);
        self.change_reputation(faction.info().rival, -(gain / 2));
    }
}
