//! Compiles the pictures and rooms of `assets/`, whose formats are in `assets/README.md`.

mod gallery;
mod picture;
mod rooms;

use caldoria_font::source;
pub use caldoria_font::{Error, Font, Typeface};
pub use gallery::Gallery;
pub use picture::{Cell, Picture};
pub use rooms::Rooms;
