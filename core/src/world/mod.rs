//! Maps and their generators.

mod fog;
mod generator;
pub mod interior;
mod map;
mod names;
mod scratch;
mod tiles;

pub use fog::Fog;
pub use generator::Generator;
pub use map::{MAX_SITES, Site, SiteId, World};
pub use names::place_name;
pub use scratch::Scratch;
pub use tiles::{BLANK_ROW, MAX_WIDE_CHUNKS, TerrainGauge};
