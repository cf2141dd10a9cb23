//! Getting about the maps, and what moves on them.

mod actor;
mod ai;
mod auto_travel;
mod caution;
mod devices;
mod floor_memory;
mod indoors;
mod interaction;
mod nests;
mod paths;
mod route;
mod sailing;
mod senses;
mod shooting;
mod step;
mod tiles;
mod walking;
mod wildlife;

pub use actor::{Actor, Actors, Awareness, Being};
pub use auto_travel::{AutoTravel, Halt, Step};
pub use devices::{Ailments, DeviceEvent};
pub use floor_memory::{
    FloorChanges, FloorId, FloorMemory, MAX_CHANGED_FLOORS, MAX_SEEN_FLOORS, SeenTiles,
};
pub use interaction::Interaction;
pub use paths::Paths;
pub use route::{Destination, Route, can_creep_up, find_obstacle, plan_route};
pub use sailing::fare;
pub use senses::{Alarm, NOTICE_INDOORS};
