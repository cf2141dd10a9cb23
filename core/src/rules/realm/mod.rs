//! The world as time passes: days, weather, festivals, invasions and reputation.

mod calendar;
mod clock;
mod invasion;
mod reputation;
mod state;
mod theft;

pub use calendar::{EARSHOT, LocalEvent, STORM_LENGTH};
pub use clock::{DAY_LENGTH, Phase};
pub use invasion::Invasion;
pub use reputation::{AMENDS, MOST_REPUTATION};
pub(super) use state::Before;
pub use state::RealmState;
