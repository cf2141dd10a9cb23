//! What a trap, a lever or a prize is made of: whom it catches, what it does, and what it leaves.

use crate::content::{Condition, Ground, TextKey, Tile};

/// A foe loses this many times the share of its hit points that the hero would.
pub const FOE_HARM: u8 = 2;
/// It is held this many times as long.
pub const FOE_HOLD: u8 = 3;

#[derive(Clone, Copy, Debug)]
pub struct Device {
    pub nature: Nature,
    pub catches: Catch,
    pub workings: &'static [Working],
    /// What the tile is afterwards, if it changes.
    pub leaves: Option<Tile>,
    /// What the log says when the hero works it.
    pub words: Option<TextKey>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Nature {
    /// It is sprung once, by hero or foe, and may be laid on any hostile floor.
    Trap,
    /// A set piece's floor or mechanism. Only the hero works it.
    Fitting,
    /// A set piece's floor, which gives way under foes too.
    Pitfall,
    /// It changes at every turn that the hero spends in its room, and works as it comes round.
    Pulse,
    /// It stays taken when the floor is made again.
    Prize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Catch {
    /// Whoever works it.
    One,
    /// Also those on the eight tiles round it.
    Around,
    /// Whoever is on it, or on such ground that joins it.
    Along(Ground),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Working {
    // On each who is caught.
    /// Takes this percentage of the hero's hit points, but never the last.
    Wound(u8),
    /// They begin their next fight under it.
    Ail(Condition),
    /// They lose this many turns.
    Hold(u8),
    /// The hero loses this many turns, and a foe falls asleep.
    Lull(u8),
    /// Takes the hero's magic points.
    Drain,
    /// Sends them to the door of the set piece, or else to the floor's entrance.
    Return,

    // On the room.
    /// Wakes the foes within this many steps' walk.
    Noise(u8),
    /// Leaves bare floor of the ground that it has run along.
    Scorch,
    /// Raises each portcullis that is down, and drops each that is up.
    Shift,
    /// Raises each portcullis, once no tile like this one is left.
    Unbar,
    /// The hero goes on the way that they came.
    Slide,
    /// It moves away from the hero.
    Roll,
    /// The room's other prizes vanish.
    Forfeit,
    /// What follows happens only at this chance, in percent.
    Risk(u8),

    // On the hero's fortune.
    Toll(u8),
    Coins(u8),
    Relic,
    /// What a rich chest holds.
    Loot,
    /// Restores everything, and ends all ailments.
    Mend,
}

impl Device {
    /// The percentage of the hero's hit points that it takes on Normal.
    pub fn harm(&self) -> u8 {
        self.workings.iter().map(|it| if let Working::Wound(share) = it { *share } else { 0 }).sum()
    }

    pub fn toll(&self) -> u8 {
        self.workings.iter().map(|it| if let Working::Toll(gold) = it { *gold } else { 0 }).sum()
    }
}
