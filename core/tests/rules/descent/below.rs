//! Shortcuts through a Descent.

use caldoria_core::Machine;
use caldoria_core::content::descent::{Rank, Way};
use caldoria_core::rules::{Command, Descent, Event, Mode, Setup};

use crate::play::Play;

impl Play {
    pub fn descent(seed: u32, rank: Rank) -> Self {
        Self::with(&Setup { mode: Mode::Descent(rank), ..Setup::new(seed) }, Machine::Desktop)
    }

    pub fn below(&self) -> &Descent {
        self.game.descent.as_ref().expect("a Descent")
    }

    /// Takes away all that lives on the floor, as if its boss were slain, and stands by the stairs.
    pub fn skip_floor(&mut self) {
        self.game.actors.clear();
        self.game.dilemmas.facing = None;
        let is_barred = self.below().is_barred();
        self.game.descent.as_mut().expect("a Descent").bosses_slain += u8::from(is_barred);
        self.stand_by(self.maps.floor.stairs_down().expect("a way down"));
    }

    /// Takes the stairs with this label, or else the first.
    pub fn take(&mut self, label: Way) -> Vec<Event> {
        self.skip_floor();
        let index = self.game.stairs().iter().position(|&way| way == label).unwrap_or(0);
        self.run(Command::Descend(index as u8))
    }

    pub fn go_down_to(&mut self, depth: u8, label: Way) {
        while self.below().depth() < depth {
            self.take(label);
        }
    }
}
