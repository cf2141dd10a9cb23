//! The desktop's own files, which a player may edit. One that cannot be used is never written to.

pub mod keys;
mod source;
pub mod window;

pub use source::Trouble;
