//! The Descent: its floors, its stairs and its ranks.

mod below;
mod floors;
mod ranks;
mod run;
