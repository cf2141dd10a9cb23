//! Compiles the font and the pictures of `assets/`, whose formats are in `assets/README.md`.

mod font;
mod gallery;
mod picture;
mod source;

pub use font::Font;
pub use gallery::Gallery;
pub use picture::{Cell, Picture};
pub use source::Error;
