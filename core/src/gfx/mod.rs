//! Cells, widgets and the font.
