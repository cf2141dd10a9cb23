//! The inventory: eight slots that stack.

use serde::{Deserialize, Serialize};

use crate::content::{Item, RECIPES, Recipe};

pub const INVENTORY_SLOTS: u8 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stack {
    pub item: Item,
    pub count: u8,
}

impl Stack {
    pub const MOST: u8 = 99;
}

/// A stack keeps its slot until it is used up, so that a quick key keeps its meaning.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Inventory {
    pub slots: [Option<Stack>; INVENTORY_SLOTS as usize],
}

impl Inventory {
    pub fn slot(&self, slot: u8) -> Option<Stack> {
        *self.slots.get(usize::from(slot))?
    }

    pub fn count(&self, item: Item) -> u16 {
        let stacks = self.slots.iter().flatten().filter(|stack| stack.item == item);
        stacks.map(|stack| u16::from(stack.count)).sum()
    }

    /// Adds as many as fit, and gives the number that did not.
    pub fn add(&mut self, item: Item, mut count: u8) -> u8 {
        for stack in self.slots.iter_mut().flatten().filter(|stack| stack.item == item) {
            let fitting = count.min(Stack::MOST.saturating_sub(stack.count));
            stack.count += fitting;
            count -= fitting;
        }
        for slot in self.slots.iter_mut().filter(|slot| slot.is_none()) {
            let fitting = count.min(Stack::MOST);
            *slot = (fitting > 0).then_some(Stack { item, count: fitting });
            count -= fitting;
        }
        count
    }

    pub fn has_room_for(&self, item: Item) -> bool {
        self.clone().add(item, 1) == 0
    }

    pub fn holds(&self, needs: &[(Item, u8)]) -> bool {
        needs.iter().all(|&(item, count)| self.count(item) >= count.into())
    }

    /// Every recipe's number: those that can be made, then those begun, then the rest.
    pub fn recipes_by_readiness(&self) -> [u8; RECIPES.len()] {
        let readiness = |recipe: &Recipe| {
            u8::from(self.holds(recipe.needs))
                + u8::from(recipe.needs.iter().any(|&(item, _)| self.count(item) > 0))
        };
        let (mut order, mut filled) = ([0; RECIPES.len()], 0);
        for wanted in [2, 1, 0] {
            for (number, _) in (0..).zip(RECIPES).filter(|(_, it)| readiness(it) == wanted) {
                order[filled] = number;
                filled += 1;
            }
        }
        order
    }

    /// Takes up to `count` of an item, from whichever slots hold it.
    pub fn spend(&mut self, item: Item, mut count: u8) {
        for slot in (0..INVENTORY_SLOTS).rev() {
            let held = self.slot(slot).filter(|stack| stack.item == item);
            let taken = held.map_or(0, |stack| stack.count.min(count));
            self.take(slot, taken);
            count -= taken;
        }
    }

    /// Takes up to `count` out of a slot.
    pub fn take(&mut self, slot: u8, count: u8) {
        let Some(slot) = self.slots.get_mut(usize::from(slot)) else { return };
        *slot = slot
            .map(|stack| Stack { count: stack.count.saturating_sub(count), ..stack })
            .filter(|stack| stack.count > 0);
    }
}
