//! The screens of the Void maze.

mod game;
mod gate;
mod vista;
mod walk;

pub use game::ArcadeScreen;
pub use gate::MazeGate;
pub use walk::MazeScreen;
