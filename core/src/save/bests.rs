//! The best result of the Descent for each class and rank. It is gathered from the records of
//! finished runs, so there is no file that a later run could damage.

use super::Record;
use crate::content::Class;
use crate::content::descent::{FLOORS, Rank};
use crate::platform::Storage;
use crate::rules::Fate;

/// Results compare in the order of these fields. A depth of 0 is no result.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Best {
    pub is_won: bool,
    pub depth: u8,
    pub score: u16,
}

impl Best {
    pub fn of(record: &Record) -> Self {
        let (depth, score) = (record.quest_step.min(FLOORS), record.score.min(u16::MAX.into()));
        Self { is_won: record.fate == Fate::Alive, depth, score: score as u16 }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Bests([[Best; Rank::ALL.len()]; Class::ALL.len()]);

impl Bests {
    /// Records that cannot be read are passed over.
    pub fn read(storage: &mut dyn Storage) -> Self {
        let mut bests = Self::default();
        let add = &mut |record: Record| {
            if let Some(rank) = record.rank {
                let best = &mut bests.0[record.class as usize][rank as usize];
                *best = Best::of(&record).max(*best);
            }
        };
        Record::each(storage, add).ok();
        bests
    }

    pub fn of(&self, class: Class, rank: Rank) -> Best {
        self.0[class as usize][rank as usize]
    }

    /// From rank 0 up to the first that this class has not won.
    pub fn open_ranks(&self, class: Class) -> &'static [Rank] {
        let won = self.0[class as usize].iter().take_while(|best| best.is_won).count();
        &Rank::ALL[..Rank::ALL.len().min(won + 1)]
    }
}
