//! The little that is saved of the living realm. The rest follows from seed, place and day.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Affairs {
    /// In the order of [`Faction`](crate::content::Faction).
    pub reputation: [i8; 6],
}
