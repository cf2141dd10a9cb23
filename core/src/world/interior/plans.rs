//! Castle plans, drawn on a coarse grid that each castle mirrors and stretches.
//!
//! Cells with the same letter form one room, which is a rectangle and must touch a hub. The hubs
//! are `.`, which may have any shape, and `E`, `G` and `S`.
//!
//! | Letter | Entry Level | Letter | Throne Level |
//! |---|---|---|---|
//! | `.` | courtyard | `.` | gallery |
//! | `E` | Entry Hall, 3 cells along the outer wall | `S` | landing |
//! | `G` | Great Hall | `T` | Throne Room |
//! | `L` | labyrinth | `P` | Prison Wing, 3 cells wide |
//! | `M` | second labyrinth, or garden | `V` | Treasure Vault |
//! | `a`-`d` | dealt at random | `a`-`c` | dealt at random |
//! | `e` | kitchen, if any | `^` | roof |

use super::builder::spanning;
use crate::geometry::{Direction, Pos, Rect};
use crate::random::Rng;

pub(super) const OUTSIDE: u8 = b' ';
pub(super) const COMMON: u8 = b'.';
pub(super) const ROOF: u8 = b'^';

const COLUMNS: usize = 7;
const ROWS: usize = 5;

/// Every cell of a plan.
pub(super) const CELLS: Rect = Rect::new(0, 0, COLUMNS as i16, ROWS as i16);

/// Each row holds the Entry Level, then the Throne Level.
type Plan = [&'static [u8; 2 * COLUMNS + 3]; ROWS];

#[rustfmt::skip]
pub(super) const PLANS: [Plan; 6] = [
    // A quadrangle.
    [b"LLGGGMM | aaSSPPP",
     b"LLGGGMM | b.....V",
     b"a.....b | b.TTT.V",
     b"a.....c | ^.TTT.c",
     b"ddEEEee | ^^^^^^^"],
    // A cross.
    [b"  GGG   |   SSS  ",
     b"aaGGGbb | PPP..VV",
     b"LL...MM | a.....b",
     b"LL...MM | ^^TTTc^",
     b" cEEEd  |  ^TTT^ "],
    // A keep in a bailey.
    [b"L.....M | ^aSSSb^",
     b"L.GGG.M | V.....c",
     b"L.GGG.M | V.TTT.c",
     b"a.....b | ^.TTT.^",
     b"ccEEEdd | ^PPP^^^"],
    // A long ward, entered from one end.
    [b" aabLLL |  ^PPP^^",
     b"E....GG | bb...SS",
     b"E....GG | VV....a",
     b"E....GG | ^^cTTTa",
     b" cddMMM |  ^^TTT^"],
    // Two wings at a right angle.
    [b"LLGG    | aaSS   ",
     b"LLGG    | VV.b   ",
     b"a...bMM | ^...TTT",
     b"c....MM | c...TTT",
     b"ddEEEee | ^PPP^^^"],
    // Two horns and a barbican.
    [b"LL   MM | ^^   ^^",
     b"LLGGGMM | aaSSPPP",
     b"a.GGG.b | V.....b",
     b"c.....d | V.TTT.c",
     b"  EEE   |   TTT  "],
];

/// One level of a plan, laid over the floor. Its positions count cells unless they say otherwise.
pub(super) struct Grid {
    letters: [[u8; COLUMNS]; ROWS],
    /// The tiles on which the walls between cells stand. They are an even number apart, so that
    /// every room has a middle row and column, and a labyrinth fits it.
    xs: [i16; COLUMNS + 1],
    ys: [i16; ROWS + 1],
}

impl Grid {
    pub fn new(plan: &Plan, upstairs: bool, rng: &mut Rng) -> Self {
        let mut grid =
            Self { letters: [[OUTSIDE; COLUMNS]; ROWS], xs: [0; COLUMNS + 1], ys: [0; ROWS + 1] };
        let mirrored = rng.percent(50);
        for (row, drawn) in grid.letters.iter_mut().zip(plan) {
            row.copy_from_slice(if upstairs { &drawn[COLUMNS + 3..] } else { &drawn[..COLUMNS] });
            if mirrored {
                row.reverse();
            }
        }
        // The margins left over are for towers, the gatehouse and the moat.
        space_out(&mut grid.xs, 8, rng.between(1, 5), 40, rng);
        space_out(&mut grid.ys, 6, 2, 24, rng);
        grid
    }

    pub fn letter(&self, cell: Pos) -> u8 {
        let row = self.letters.get(cell.y as usize);
        row.and_then(|row| row.get(cell.x as usize)).copied().unwrap_or(OUTSIDE)
    }

    /// The smallest block that holds every cell with this letter.
    pub fn cells_of(&self, letter: u8) -> Option<Rect> {
        let mut block: Option<(Pos, Pos)> = None;
        for cell in CELLS.positions().filter(|&cell| self.letter(cell) == letter) {
            let (first, last) = block.unwrap_or((cell, cell));
            block = Some((
                Pos::new(first.x.min(cell.x), first.y),
                Pos::new(last.x.max(cell.x), cell.y),
            ));
        }
        block.map(|(first, last)| spanning(first, last))
    }

    /// The tile where walls meet at the north-west of `cell`.
    pub fn corner(&self, cell: Pos) -> Pos {
        Pos::new(self.xs[cell.x as usize], self.ys[cell.y as usize])
    }

    /// The tiles within the walls of a block of cells.
    pub fn inside(&self, cells: Rect) -> Rect {
        let beyond = cells.corner().offset(cells.width, cells.height);
        spanning(self.corner(cells.corner()), self.corner(beyond)).inset(1, 1)
    }

    pub fn inside_cell(&self, cell: Pos) -> Rect {
        self.inside(Rect::new(cell.x, cell.y, 1, 1))
    }

    /// The tile in the middle of one wall of `cell`.
    pub fn wall(&self, cell: Pos, side: Direction) -> Pos {
        let (inside, (dx, dy)) = (self.inside_cell(cell), side.delta());
        inside.centre().offset(dx * (inside.width / 2 + 1), dy * (inside.height / 2 + 1))
    }
}

/// Spaces `lines` `pitch` apart about `middle`, with `wide` of the gaps two tiles wider.
fn space_out(lines: &mut [i16], pitch: i16, mut wide: i16, middle: i16, rng: &mut Rng) {
    let mut gaps = lines.len() as i16 - 1;
    let mut at = middle - (gaps * pitch / 2 + wide);
    for line in lines {
        *line = at;
        let widen = rng.between(1, gaps) <= wide;
        at += pitch + 2 * i16::from(widen);
        wide -= i16::from(widen);
        gaps -= 1;
    }
}
