//! Maps and their generators.

mod fog;
mod generator;
pub mod interior;
mod map;
mod names;
mod scratch;

pub use fog::Fog;
pub use generator::Generator;
pub use map::{MAX_SITES, Site, SiteId, World};
pub use names::place_name;
pub use scratch::Scratch;
