//! The hero's belongings, spells and needs.

mod arms;
mod arms_art;
mod items;
mod magic;
mod survival;
