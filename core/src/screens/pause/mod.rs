//! What stands over a game while it waits: its menu, and the pause of a real-time screen.

pub mod game_menu;
pub mod paused;
