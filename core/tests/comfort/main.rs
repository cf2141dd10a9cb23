//! What makes the game comfortable, tested through its keys and screens.

mod controls;
mod crafting;
mod endings;
mod hints;
mod packs;
mod travel;
