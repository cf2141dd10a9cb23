//! Compiles the font, pictures and rooms of `assets/`, whose formats are in `assets/README.md`.

mod font;
mod gallery;
mod picture;
mod rooms;
mod source;

pub use font::Font;
pub use gallery::Gallery;
pub use picture::{Cell, Picture};
pub use rooms::Rooms;
pub use source::Error;
