//! The little that is saved of the living realm, and how it follows each command. The rest comes
//! from the seed, the place and the day.

use serde::{Deserialize, Serialize};

use crate::rules::turn::Turn;
use crate::rules::{Game, Invasion, Takings};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct RealmState {
    /// In the order of [`Faction`](crate::content::Faction).
    pub reputation: [i8; 6],
    /// The markets that have bought from the hero lately.
    pub markets: heapless::Vec<Takings, 16>,
    pub invasions: heapless::Vec<Invasion, 3>,
    pub villages_freed: u8,
}

/// How things stood before a command.
#[derive(Clone, Copy)]
pub(in crate::rules) struct Before {
    day: u32,
    steps: u32,
    fights: u32,
}

impl Before {
    pub fn of(game: &Game) -> Self {
        Self { day: game.day(), steps: game.tally.steps, fights: game.tally.fights }
    }
}

impl Turn<'_> {
    pub fn tend_realm(&mut self, before: Before) {
        // A fight that came between a dilemma and its answer may have cost too much.
        if self.game.is_at_an_impasse() {
            self.game.dilemmas.facing = None;
        }
        self.watch_timed_quests(self.game.tally.fights > before.fights);
        self.count_raiders();
        self.report_weather(before.steps);
        if self.game.day() != before.day {
            self.fade_grudges();
            self.game.rest_markets();
            self.roll_invasion();
            self.announce_festival();
        }
    }
}
