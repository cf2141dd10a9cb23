//! The lines of a pack that draw a board: telling them from text, and unfolding their runs.

use super::Board;
use crate::geometry::Pos;
use crate::save::TextFile;

/// A bracketed group stops repeating after this many runs, when no board could hold it anyway.
const MOST_RUNS: u16 = 400;
const LONGEST_RUN: u16 = 9_999;
const TAB_WIDTH: u16 = 8;

#[derive(Clone, Copy, PartialEq)]
pub enum Line {
    Blank,
    Text,
    Row,
    /// A row only if it follows one: it has no wall.
    Unwalled,
    /// A row only if it follows one: it has a wall at each end, and something unknown between.
    Smudged,
}

/// What a board holds, counted whatever its size.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Census {
    pub players: u16,
    pub boxes: u16,
    pub goals: u16,
    /// The first character that means nothing on a board.
    pub stray: Option<char>,
}

/// Where a board is in its pack, and the part of its rows that is not bare floor.
#[derive(Default)]
pub struct Outline {
    pub start: u32,
    pub end: u32,
    left: u16,
    right: u16,
    height: u16,
    pub census: Census,
}

/// Reads a line, to say what it is.
pub fn classify(source: &mut TextFile) -> Line {
    let (mut first, mut last) = (None, ' ');
    let (mut has_wall, mut has_count, mut has_stray, mut is_comment) = (false, false, false, false);
    while let Some(character) = source.next_in_line() {
        is_comment |= character == ';';
        if is_comment || matches!(character, ' ' | '\t') {
            continue;
        }
        match character {
            '#' => has_wall = true,
            '0'..='9' | '|' | '(' | ')' | 'p' | 'P' | 'b' | 'B' => has_count = true,
            '@' | '+' | '$' | '*' | '.' | '-' | '_' => {}
            _ => has_stray = true,
        }
        (first, last) = (first.or(Some(character)), character);
    }
    match first {
        None if !is_comment => Line::Blank,
        Some('#') if has_stray && last == '#' => Line::Smudged,
        Some(_) if has_stray || last.is_ascii_digit() => Line::Text,
        Some(_) if has_wall => Line::Row,
        Some(_) if !has_count => Line::Unwalled,
        _ => Line::Text,
    }
}

/// Reads the rows that start here. Visits each run that is not floor: symbol, x, y and length.
fn unfold(source: &mut TextFile, visit: &mut dyn FnMut(char, u16, u16, u16)) {
    let mut y = 0;
    loop {
        let start = source.offset;
        let line = classify(source);
        let end = core::mem::replace(&mut source.offset, start);
        if matches!(line, Line::Blank | Line::Text) {
            return;
        }
        y = unfold_line(source, y, line == Line::Smudged, visit);
        source.offset = end;
    }
}

/// Gives the number of the next row, as `|` puts several on a line.
fn unfold_line(
    source: &mut TextFile,
    mut y: u16,
    is_smudged: bool,
    visit: &mut dyn FnMut(char, u16, u16, u16),
) -> u16 {
    let (mut x, mut count, mut runs) = (0_u16, 0_u16, 0_u16);
    let (mut group_start, mut repeats) = (0, 0);
    while let Some(character) = source.next_in_line().filter(|&it| it != ';') {
        if let Some(digit) = character.to_digit(10) {
            count = (count.saturating_mul(10).saturating_add(digit as u16)).min(LONGEST_RUN);
            continue;
        }
        let length = core::mem::take(&mut count).max(1);
        runs = runs.saturating_add(1);
        match character {
            '(' => (group_start, repeats) = (source.offset, length - 1),
            ')' if repeats > 0 && runs < MOST_RUNS => {
                (source.offset, repeats) = (group_start, repeats - 1);
            }
            ')' => {}
            '|' => (x, y) = (0, y.saturating_add(length)),
            '\t' => x = (x | (TAB_WIDTH - 1)).saturating_add(1),
            ' ' | '-' | '_' => x = x.saturating_add(length),
            _ => {
                let symbol = match character {
                    _ if is_smudged => character,
                    'p' => '@',
                    'P' => '+',
                    'b' => '$',
                    'B' => '*',
                    _ => character,
                };
                visit(symbol, x, y, length);
                x = x.saturating_add(length);
            }
        }
    }
    y.saturating_add((x > 0).into())
}

impl Outline {
    /// Reads the rows that start here. They are no board if they only rule off or frame some text.
    pub fn measure(source: &mut TextFile) -> Option<Self> {
        let mut this = Self { start: source.offset, left: u16::MAX, ..Self::default() };
        unfold(source, &mut |symbol, x, y, length| {
            this.left = this.left.min(x);
            this.right = this.right.max(x.saturating_add(length));
            this.height = y.saturating_add(1);
            let Census { players, boxes, goals, stray } = &mut this.census;
            for (count, symbols) in [(players, b"@++"), (boxes, b"$**"), (goals, b".*+")] {
                if symbols.iter().any(|&it| char::from(it) == symbol) {
                    *count = count.saturating_add(length);
                }
            }
            if !matches!(symbol, '#' | '@' | '+' | '$' | '*' | '.') {
                stray.get_or_insert(symbol);
            }
        });
        this.end = source.offset;
        let Census { players, boxes, stray, .. } = this.census;
        (players > 0 || boxes > 0 || this.height >= 3 && stray.is_none()).then_some(this)
    }

    /// Reads the rows again, less their margin. Of a board that is too large, a corner is kept.
    pub fn fill(&self, source: &mut TextFile) -> Board {
        let (width, height) = (self.right - self.left, self.height);
        let mut board = Board { width, height, ..Board::default() };
        source.offset = self.start;
        unfold(source, &mut |symbol, x, y, length| {
            let x = x.saturating_sub(self.left);
            for x in x..x.saturating_add(length).min(super::MAX_WIDTH) {
                let pos = Pos::new(x as i16, y.min(super::MAX_HEIGHT) as i16);
                match symbol {
                    '@' | '+' => board.player = pos,
                    '$' | '*' => board.boxes.flip(pos),
                    '#' => board.walls.flip(pos),
                    _ => {}
                }
                if matches!(symbol, '.' | '*' | '+') {
                    board.goals.flip(pos);
                }
            }
        });
        source.offset = self.end;
        board
    }
}
