//! Reads glyphs that are drawn as text, in the format of `assets/README.md`: the game's own, and
//! those that a translator adds.

mod font;
pub mod source;
mod strips;
mod typeface;

pub use font::Font;
pub use source::Error;
pub use strips::{Bitmap, Drawings};
pub use typeface::{FILES, Typeface};
