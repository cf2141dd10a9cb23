//! Reputation, weather, festivals and invasions.

mod calendar;
mod reputation;
