//! The pouch, where materials go instead of the eight slots.

use crate::content::{Item, Usage};
use crate::rules::Stack;

/// How many of each item, by its ID. Only materials are ever counted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pouch([u8; Item::ALL.len()]);

impl Default for Pouch {
    fn default() -> Self {
        Self([0; Item::ALL.len()])
    }
}

impl Pouch {
    pub fn count(&self, item: Item) -> u8 {
        self.0.get(usize::from(item.id())).copied().unwrap_or(0)
    }

    pub fn stacks(&self) -> impl Iterator<Item = Stack> + Clone {
        let stacks = Item::ALL.iter().zip(&self.0).map(|(&item, &count)| Stack { item, count });
        stacks.filter(|stack| stack.count > 0)
    }

    pub(super) fn room_for(&self, item: Item) -> u8 {
        if item.info().usage == Usage::Material { Stack::MOST - self.count(item) } else { 0 }
    }

    /// Adds as many as fit, and gives the number that did not.
    pub fn add(&mut self, item: Item, count: u8) -> u8 {
        let fitting = count.min(self.room_for(item));
        if let Some(held) = self.0.get_mut(usize::from(item.id())) {
            *held += fitting;
        }
        count - fitting
    }

    pub(super) fn take(&mut self, item: Item, count: u8) {
        if let Some(held) = self.0.get_mut(usize::from(item.id())) {
            *held = held.saturating_sub(count);
        }
    }
}
