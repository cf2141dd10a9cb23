//! Shops, services and prices.

mod prices;
mod services;
