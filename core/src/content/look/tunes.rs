//! The short tunes that the desktop plays in the Void maze.

/// One note of a tune.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Note {
    /// As a MIDI number: 69 is the A at 440 Hz, and each step is a semitone.
    pub pitch: u8,
    /// How long it lasts, in 1/128 s.
    pub ticks: u8,
}

pub type Tune = &'static [Note];

macro_rules! tune {
    ($($pitch:literal $ticks:literal),*) => { &[$(Note { pitch: $pitch, ticks: $ticks }),*] };
}

pub const TITLE: Tune = tune![57 24, 60 24, 63 24, 66 24, 69 16, 68 56];
pub const START: Tune = tune![62 10, 65 10, 69 10, 74 30];
/// In the order of the maze's games.
pub const GAMES: [Tune; 4] = [
    tune![76 8, 72 8, 76 8, 72 8, 79 20],
    tune![79 10, 74 10, 70 10, 67 10, 55 24],
    tune![64 12, 65 12, 68 12, 65 12, 64 20],
    tune![72 8, 79 14, 74 8, 81 14, 84 20],
];
pub const TARGET: Tune = tune![67 12, 71 12, 74 12, 79 24, 78 12, 79 12, 83 40];
pub const EXIT: Tune = tune![72 16, 76 16, 79 16, 77 16, 81 16, 83 16, 84 56];
