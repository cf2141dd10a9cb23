//! What the hero has learnt: the enemies met, and the rumours and books read.

use serde::{Deserialize, Serialize};

use crate::content::lore::BOOKS;
use crate::content::rumours::{CLUES, HISTORY, TIPS};
use crate::content::{Enemy, TextKey, Twist};
use crate::geometry::Pos;
use crate::random::{Purpose, Rng};
use crate::rules::bits::{contains, insert};

/// The lists of rumours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Tips,
    History,
    Clues,
}

impl Topic {
    pub const ALL: [Self; 3] = [Self::Tips, Self::History, Self::Clues];

    pub const fn rumours(self) -> &'static [TextKey] {
        [TIPS, HISTORY, CLUES][self as usize]
    }

    const fn per_board(self) -> usize {
        [2, 2, 3][self as usize]
    }
}

/// Seven rumours on the board of the village at `pos`, each by its ID. The eighth is of a boss.
pub fn rumours_at(seed: u32, pos: Pos) -> heapless::Vec<(Topic, u8), 7> {
    let mut rng = Rng::at(seed, Purpose::Rumours, pos, 0);
    let mut board = heapless::Vec::new();
    for topic in Topic::ALL {
        let (length, shares) = (topic.rumours().len(), topic.per_board());
        // One from each share of the list, so that none comes twice.
        for share in 0..shares {
            let (first, end) = (length * share / shares, length * (share + 1) / shares);
            board.push((topic, rng.between(first as i16, end as i16 - 1) as u8)).ok();
        }
    }
    board
}

/// The kinds of enemy that a save has room to remember.
pub(in crate::rules) const MAX_ENEMIES: usize = 128;
const _: () = assert!(Enemy::ALL.len() <= MAX_ENEMIES, "more enemies need a new save version");
const _: () = assert!(
    TIPS.len() <= 64 && HISTORY.len() <= 64 && CLUES.len() <= 64 && BOOKS.len() <= 32,
    "more rumours or books need a new save version"
);

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Knowledge {
    /// Each kind of enemy fought, in the order met, and how many were slain.
    pub bestiary: heapless::Vec<(Enemy, u16), MAX_ENEMIES>,
    /// A set for each [`Topic`].
    rumours: [[u8; 8]; 3],
    books: [u8; 4],
    /// The twists of bosses, in the order that they were learnt.
    pub twists: heapless::Vec<(Enemy, Twist), 8>,
}

impl Knowledge {
    pub fn has_heard(&self, topic: Topic, rumour: u8) -> bool {
        contains(&self.rumours[topic as usize], rumour)
    }

    pub fn has_read(&self, book: u8) -> bool {
        contains(&self.books, book)
    }

    pub fn knows_twist_of(&self, boss: Enemy) -> bool {
        self.twists.iter().any(|known| known.0 == boss)
    }

    /// Says whether it is news.
    pub(in crate::rules) fn note_twist(&mut self, boss: Enemy, twist: Twist) -> bool {
        !self.knows_twist_of(boss) && self.twists.push((boss, twist)).is_ok()
    }

    pub fn has_read_any(&self) -> bool {
        self.books != [0; 4]
    }

    pub(in crate::rules) fn read_board(&mut self, seed: u32, pos: Pos) {
        for (topic, rumour) in rumours_at(seed, pos) {
            insert(&mut self.rumours[topic as usize], rumour);
        }
    }

    pub(in crate::rules) fn read_book(&mut self, book: u8) {
        insert(&mut self.books, book);
    }

    pub(in crate::rules) fn note_enemy(&mut self, enemy: Enemy, kills: u16) {
        match self.bestiary.iter_mut().find(|(known, _)| *known == enemy) {
            Some((_, slain)) => *slain = slain.saturating_add(kills),
            None => _ = self.bestiary.push((enemy, kills)),
        }
    }
}
