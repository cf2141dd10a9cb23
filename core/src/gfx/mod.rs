//! Cells, widgets and the font.

pub mod art;
pub mod font;
