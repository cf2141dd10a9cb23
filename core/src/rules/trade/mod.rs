//! Dealing with people: meeting them, their shops and services, and their prices.

mod meeting;
mod prices;
mod services;

pub use prices::{Market, Takings};
