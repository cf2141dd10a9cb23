//! What each faction thinks of the hero.

use super::turn::Turn;
use super::{Event, Game};
use crate::content::{Faction, Standing};

/// Reputation runs from minus this to this.
pub const MOST_REPUTATION: i8 = 100;

impl Game {
    pub fn reputation(&self, faction: Faction) -> i8 {
        self.affairs.reputation[faction as usize]
    }

    pub fn standing(&self, faction: Faction) -> Standing {
        Standing::at(self.reputation(faction))
    }
}

impl Turn<'_> {
    /// Raises or lowers one faction's opinion, and tells the player.
    pub fn change_reputation(&mut self, faction: Faction, change: i8) {
        let before = self.game.reputation(faction);
        let after = before.saturating_add(change).clamp(-MOST_REPUTATION, MOST_REPUTATION);
        self.game.affairs.reputation[faction as usize] = after;
        if after != before {
            self.report(Event::Reputation(faction, after.saturating_sub(before)));
        }
        if Standing::at(after) != Standing::at(before) {
            self.report(Event::NewStanding(faction, Standing::at(after)));
        }
    }

    /// Does a faction a favour, which costs half as much with its rival.
    pub fn please(&mut self, faction: Faction, gain: i8) {
        self.change_reputation(faction, gain);
        self.change_reputation(faction.info().rival, -(gain / 2));
    }
}
