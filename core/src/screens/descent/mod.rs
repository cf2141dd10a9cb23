//! What only the Descent shows during play: the choice of stairs, and the route.

pub mod route;
pub mod stairs;
