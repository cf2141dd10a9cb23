//! What shops stock, and what services cost. An item's usual price is in its own row.

mod services;
mod stock;

pub use services::{FORGE_LEVELS, Service, TEA, Terms};
pub use stock::FAVOURED_STOCK;
