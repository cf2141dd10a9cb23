//! Cells, widgets and the font.

pub mod arms;
pub mod art;
mod display;
pub mod font;
mod grid;
mod letters;
mod pen;
mod shade;
mod shown;
pub mod widgets;

pub use display::{Colours, Display, Row};
pub use grid::{COLUMNS, Cell, Grid, ROWS, SCREEN};
pub use letters::Letters;
pub use pen::{Pen, digits};
pub use shade::Shade;
pub use shown::Shown;
