//! The inventory: eight slots that stack, and the pouch.

use serde::{Deserialize, Serialize};

use crate::content::{Item, RECIPES, Recipe};
use crate::rules::Pouch;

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
    /// It is saved in a section of its own.
    #[serde(skip)]
    pub pouch: Pouch,
}

/// A place is a slot or, counting on from the last, the pouch's room for the item with that ID.
pub type Places = heapless::Vec<u8, 56>;

impl Inventory {
    pub fn slot(&self, slot: u8) -> Option<Stack> {
        *self.slots.get(usize::from(slot))?
    }

    pub fn stack(&self, place: u8) -> Option<Stack> {
        let Some(id) = place.checked_sub(INVENTORY_SLOTS) else { return self.slot(place) };
        let item = *Item::ALL.get(usize::from(id))?;
        Some(Stack { item, count: self.pouch.count(item) }).filter(|stack| stack.count > 0)
    }

    /// Every slot, then the place of each material in the pouch.
    pub fn places(&self) -> Places {
        let materials = self.pouch.stacks().map(|stack| INVENTORY_SLOTS + stack.item.id() as u8);
        (0..INVENTORY_SLOTS).chain(materials).collect()
    }

    pub fn count(&self, item: Item) -> u16 {
        let stacks = self.slots.iter().flatten().filter(|stack| stack.item == item);
        stacks.map(|stack| u16::from(stack.count)).sum::<u16>() + u16::from(self.pouch.count(item))
    }

    /// Adds as many as fit, and gives the number that did not. A material takes a slot only
    /// once the pouch has a full stack of it.
    pub fn add(&mut self, item: Item, count: u8) -> u8 {
        let mut count = self.pouch.add(item, count);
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
        let takes = |stack: Stack| stack.item == item && stack.count < Stack::MOST;
        self.pouch.room_for(item) > 0 || self.slots.iter().any(|slot| slot.is_none_or(takes))
    }

    /// Moves into the pouch the materials that fit there.
    pub fn stow_materials(&mut self) {
        for slot in 0..INVENTORY_SLOTS {
            if let Some(Stack { item, count }) = self.slot(slot) {
                let left = self.pouch.add(item, count);
                self.take(slot, count - left);
            }
        }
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

    /// Takes up to `count` of an item, from the slots and then the pouch.
    pub fn spend(&mut self, item: Item, mut count: u8) {
        for slot in (0..INVENTORY_SLOTS).rev() {
            let held = self.slot(slot).filter(|stack| stack.item == item);
            let taken = held.map_or(0, |stack| stack.count.min(count));
            self.take(slot, taken);
            count -= taken;
        }
        self.pouch.take(item, count);
    }

    /// Takes up to `count` out of a place.
    pub fn take(&mut self, place: u8, count: u8) {
        let Some(stack) = self.stack(place) else { return };
        let left = Stack { count: stack.count.saturating_sub(count), ..stack };
        match self.slots.get_mut(usize::from(place)) {
            Some(slot) => *slot = (left.count > 0).then_some(left),
            None => self.pouch.take(stack.item, count),
        }
    }
}
