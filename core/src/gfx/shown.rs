//! What is on the display, so that only the cells that change are sent to it.

use embedded_graphics::prelude::IntoStorage;

use super::{COLUMNS, Cell, Colours, Display, Grid, Letters, Row, Shade};

pub struct Shown {
    grid: Grid,
    /// Each shade in the grid's palette, once `is_mixed`.
    colours: Colours,
    is_mixed: bool,
    /// The display still holds the grid.
    is_current: bool,
}

impl Shown {
    pub const fn new() -> Self {
        Self { grid: Grid::new(), colours: [0; Shade::COUNT], is_mixed: false, is_current: false }
    }

    /// The last picture shown.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// Makes the next [`Shown::show`] paint every cell.
    pub fn invalidate(&mut self) {
        self.is_current = false;
    }

    pub fn show<D: Display>(
        &mut self,
        next: &Grid,
        letters: &Letters,
        display: &mut D,
    ) -> Result<(), D::Error> {
        let grid = &mut self.grid;
        if !self.is_mixed || next.scheme != grid.scheme {
            (grid.scheme, self.is_mixed, self.is_current) = (next.scheme, true, false);
            for (number, colour) in (0..).zip(&mut self.colours) {
                *colour = u32::from(Shade(number).rgb(next.scheme).into_storage()) * 0x1_0001;
            }
        }
        if !self.is_current {
            self.is_current = true;
            grid.cells.iter_mut().for_each(|row| *row = [Cell::UNKNOWN; COLUMNS]);
        }
        (grid.clipped, grid.overprinted) = (next.clipped, next.overprinted);
        debug_assert!(
            next.cells.as_flattened().iter().all(|it| it.slot().is_some() || it.shape()[1] == 0),
            "a row has letters that were not expected"
        );
        if next.lettered_rows != 0 {
            let rows = (0..).zip(next.cells.iter().zip(&mut grid.cells));
            for (number, (cells, shown)) in rows.filter(|it| next.lettered_rows >> it.0 & 1 != 0) {
                display
                    .draw_letters(Row { number, cells, shown, colours: &self.colours }, letters)?;
            }
        }
        for (number, (cells, shown)) in (0..).zip(next.cells.iter().zip(&mut grid.cells)) {
            display.draw_row(Row { number, cells, shown, colours: &self.colours })?;
        }
        Ok(())
    }
}

impl Default for Shown {
    fn default() -> Self {
        Self::new()
    }
}
