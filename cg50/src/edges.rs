//! The three edges of the panel that the OS's picture lacks.
//!
//! They are kept as cells, and painted only to be sent: as pixels they would take 11 KiB.

use caldoria_core::gfx::{COLUMNS, Cell, Colours, ROWS, Row};

use crate::lcd::{self, Area, Lcd};
use crate::native::{self, Address};

const BOTTOM_ROW: usize = ROWS - 1;
const SIDES: [Area; 2] = [
    Area { left: 0, top: 0, width: 6, height: 216 },
    Area { left: 390, top: 0, width: 6, height: 216 },
];
const BOTTOM: Area = Area { left: 0, top: 216, width: 396, height: 8 };
const _: () = assert!(lcd::can_send(SIDES[0]) && lcd::can_send(SIDES[1]) && lcd::can_send(BOTTOM));

pub struct Edges {
    sides: [[Cell; BOTTOM_ROW]; 2],
    bottom: [Cell; COLUMNS],
    colours: Colours,
    /// Which of the left, the right and the bottom the LCD has yet to be sent.
    is_unsent: [bool; 3],
    /// Which it has been sent since the last picture was drawn.
    is_fresh: [bool; 3],
}

impl Edges {
    /// All black.
    pub fn new() -> Self {
        Self {
            sides: [[Cell::BLANK; BOTTOM_ROW]; 2],
            bottom: [Cell::BLANK; COLUMNS],
            colours: [0; _],
            is_unsent: [true; 3],
            is_fresh: [false; 3],
        }
    }

    /// Takes the cells of a row that lie on an edge.
    #[inline(always)]
    pub fn take(&mut self, row: &mut Row) {
        let number = usize::from(row.number);
        if number < BOTTOM_ROW {
            for (side, column) in [0, COLUMNS - 1].into_iter().enumerate() {
                self.is_unsent[side] |= row.cells[column] != row.shown[column];
                self.sides[side][number] = row.cells[column];
                row.shown[column] = row.cells[column];
            }
            return;
        }
        self.is_fresh = [false; 3];
        if row.cells != row.shown {
            // A change of palette marks every cell as changed, so it comes this way too.
            (self.bottom, *row.shown, self.colours) = (*row.cells, *row.cells, *row.colours);
            self.is_unsent[2] = true;
        }
    }

    /// For when the OS may have wiped them unseen, at any time before this picture.
    pub fn doubt(&mut self) {
        for (is_unsent, is_fresh) in self.is_unsent.iter_mut().zip(self.is_fresh) {
            *is_unsent |= !is_fresh;
        }
    }

    /// Sends those that have changed, and says whether there were any.
    pub fn send(&mut self, lcd: &Lcd) -> bool {
        let is_unsent = core::mem::take(&mut self.is_unsent);
        self.is_fresh = core::array::from_fn(|edge| self.is_fresh[edge] | is_unsent[edge]);
        for side in (0..2).filter(|&side| is_unsent[side]) {
            for (row, cell) in (0..).zip(self.sides[side].chunks(1)) {
                // SAFETY: a side's 27 cells fit the staging area, one below another.
                unsafe { self.paint(cell, &mut [Cell::UNKNOWN], lcd::STAGING + row * 96, 12) };
            }
            // SAFETY: `can_send` holds.
            unsafe { lcd.send(SIDES[side]) };
        }
        if is_unsent[2] {
            // SAFETY: `can_send` holds, so the row fits the staging area.
            unsafe {
                let unknown = &mut [Cell::UNKNOWN; COLUMNS];
                self.paint(&self.bottom, unknown, lcd::STAGING, BOTTOM.width * 2);
                lcd.send(BOTTOM);
            }
        }
        is_unsent != [false; 3]
    }

    /// # Safety
    /// `unknown` is as long as `cells`, and there is room for their pixels from `corner`.
    #[inline(always)]
    unsafe fn paint(&self, cells: &[Cell], unknown: &mut [Cell], corner: Address, stride: u32) {
        let (count, unknown) = (cells.len() as u32, unknown.as_mut_ptr());
        // SAFETY: as the caller promises.
        unsafe {
            native::paint_cells(cells.as_ptr(), unknown, &self.colours, count, corner, stride)
        };
    }
}
