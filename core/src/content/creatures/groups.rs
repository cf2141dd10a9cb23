//! Who is called on for a part: to raid a village, to have a price on their head, or to wander.

use super::Enemy::{self, *};
use super::Person::{self, Bard, Hermit, Refugee, Scout, Trader};

/// The leader comes first, and so is the last to go.
pub const RAIDERS: [Enemy; 4] = [Warlord, Marauder, Sapper, Goblin];

/// Those whom a bounty can name.
pub const OUTLAWS: &[Enemy] = &[Giant, Troll, BlackKnight, Ogre, EliteGuard];

/// Who waits at the end of a manhunt.
pub const FUGITIVE: Enemy = Ogre;

/// The people met on the overworld.
pub const WANDERERS: [Person; 5] = [Hermit, Trader, Scout, Bard, Refugee];
