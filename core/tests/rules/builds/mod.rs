//! Talents, relics and brands.

mod brands;
mod offers;
mod random_builds;
mod relics;
mod sparring;
mod talents;
