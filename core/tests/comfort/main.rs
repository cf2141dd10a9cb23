//! What makes the game comfortable, tested through its keys and screens.

mod controls;
mod endings;
mod hints;
mod packs;
mod travel;
