//! What has happened lately. Entries are kept as events, so they follow a change of language.

use heapless::Deque;

use super::narration::narrate;
use crate::content::{Colour, Enemy, TextKey};
use crate::geometry::Compass;
use crate::gfx::font::Glyph;
use crate::gfx::{Cell, Shade};
use crate::rules::{Event, FightEvent, Game, Refusal};
use crate::text::{Text, wrap};
use crate::world::World;

pub const LOG_WIDTH: usize = 21;

#[derive(Clone, Copy, PartialEq)]
pub enum Entry {
    Event(Event),
    /// Something outside the game, such as its having been saved.
    Note(TextKey),
    /// How far an errand to hunt this enemy has come.
    Hunted {
        enemy: Enemy,
        done: u8,
        needed: u8,
    },
    /// Where an enemy is.
    Sighted {
        enemy: Enemy,
        bearing: Compass,
        steps: u8,
    },
}

impl From<Event> for Entry {
    fn from(event: Event) -> Self {
        Self::Event(event)
    }
}

impl Entry {
    /// The screen that it opens, or a hero who does not move, says all there is to say.
    pub(super) fn is_silent(self) -> bool {
        use Event::{Decided, FoundRift, Met, Read, ReadBoard, Refused};
        matches!(
            self,
            Self::Event(
                Met(_)
                    | Decided { .. }
                    | Event::FoundStairs(_)
                    | Read(_)
                    | ReadBoard
                    | FoundRift
                    | Event::FoundRuneDoor(_)
                    | Refused(Refusal::Blocked)
            )
        )
    }

    /// The course of a fight shows on the combat screen, and would crowd the side panel.
    fn is_blow_by_blow(self) -> bool {
        use Event::{FailedToEscape, FightBegan, Hurt, Struck};
        if let Self::Event(Event::InFight(_, event)) = self {
            return !matches!(event, FightEvent::Fled | FightEvent::GoldRecovered);
        }
        matches!(self, Self::Event(FightBegan(_) | Struck { .. } | Hurt { .. } | FailedToEscape))
    }
}

/// A row of the side panel, wrapped once so that a step need not format the log again.
pub struct LogLine {
    pub glyphs: [Glyph; LOG_WIDTH],
    /// The [`Cell::shape`]s' high bytes, if there are letters from beyond the main font.
    pub high_bytes: Option<[u8; LOG_WIDTH]>,
    pub colour: Colour,
}

pub struct Log {
    entries: Deque<Entry, 128>,
    lines: Deque<LogLine, 16>,
    /// How many of the last entries, and of the last lines, are from the latest turn.
    fresh_entries: usize,
    fresh_lines: usize,
}

impl Log {
    pub const fn new() -> Self {
        Self { entries: Deque::new(), lines: Deque::new(), fresh_entries: 0, fresh_lines: 0 }
    }

    pub fn clear(&mut self) {
        self.entries.clear();
        self.lines.clear();
    }

    pub fn begin_turn(&mut self) {
        self.fresh_entries = 0;
    }

    pub fn add(&mut self, entry: Entry, text: Text, game: &Game, world: &World) {
        if entry.is_silent() {
            return;
        }
        let is_refusal = matches!(entry, Entry::Event(Event::Refused(_)));
        if is_refusal && self.entries.back() == Some(&entry) {
            self.fresh_entries = 1;
            return;
        }
        if self.fresh_entries == 0 {
            self.fresh_lines = 0;
        }
        if self.entries.is_full() {
            self.entries.pop_front();
        }
        self.entries.push_back(entry).ok();
        self.fresh_entries += 1;
        self.fresh_lines += add_lines(&mut self.lines, entry, text, game, world);
    }

    pub fn reword(&mut self, text: Text, game: &Game, world: &World) {
        self.lines.clear();
        self.fresh_lines = 0;
        let told = || self.entries.iter().filter(|entry| !entry.is_blow_by_blow());
        let hidden = told().count().saturating_sub(self.lines.capacity());
        for &entry in told().skip(hidden) {
            add_lines(&mut self.lines, entry, text, game, world);
        }
    }

    /// Newest first, each with whether it is from the latest turn.
    pub fn entries(&self) -> impl DoubleEndedIterator<Item = (Entry, bool)> {
        self.entries.iter().rev().enumerate().map(|(age, &entry)| (entry, age < self.fresh_entries))
    }

    /// Newest first, each with whether it is from the last turn that had news.
    pub fn lines(&self) -> impl ExactSizeIterator<Item = (&LogLine, bool)> {
        self.lines.iter().rev().enumerate().map(|(age, line)| (line, age < self.fresh_lines))
    }
}

fn add_lines(
    lines: &mut Deque<LogLine, 16>,
    entry: Entry,
    text: Text,
    game: &Game,
    world: &World,
) -> usize {
    if entry.is_blow_by_blow() {
        return 0;
    }
    let (words, colour) = narrate(entry, text, game, world);
    let mut count = 0;
    for row in wrap(&words, LOG_WIDTH) {
        let mut line = LogLine { glyphs: [Glyph::SPACE; LOG_WIDTH], high_bytes: None, colour };
        for (place, character) in (0..LOG_WIDTH).zip(row.chars()) {
            let cell = Cell::BLANK.lettered(character, Shade::BLACK);
            line.glyphs[place] = cell.glyph();
            if let [_, high @ 1..=255] = cell.shape() {
                line.high_bytes.get_or_insert([0; LOG_WIDTH])[place] = high;
            }
        }
        if lines.is_full() {
            lines.pop_front();
        }
        lines.push_back(line).ok();
        count += 1;
    }
    count
}
