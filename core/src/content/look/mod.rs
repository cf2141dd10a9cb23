//! Colours, pictures and tunes.

pub mod art;
mod colour;
mod heraldry;
mod scheme;
mod site_palette;
pub mod tunes;

pub use colour::Colour;
pub use heraldry::Heraldry;
pub use scheme::Scheme;
pub(super) use site_palette::Material;
pub use site_palette::Palette;
