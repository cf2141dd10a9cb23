//! Getting about the maps, and what moves on them.

mod ai;
mod indoors;
mod route;
mod walking;
