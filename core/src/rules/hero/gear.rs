//! Weapons, armour and shields: comparing them with what is worn, and putting them on.

use crate::content::{Class, Item, Usage};
use crate::rules::turn::{Outcome, Turn, require};
use crate::rules::{Event, Game, Hero, Refusal};

/// A brand is taken to be worth two points of attack.
const BRAND_MERIT: u16 = 6;

impl Hero {
    /// What is worn where this would go, then a shield that it would leave no hand for.
    pub fn displaced_by(&self, item: Item) -> [Option<Item>; 2] {
        match item.info().usage {
            Usage::Weapon { .. } => [self.weapon, self.shield.filter(|_| item.is_two_handed())],
            Usage::Armour { .. } => [self.armour, None],
            Usage::Shield { .. } => [self.shield, None],
            _ => [None, None],
        }
    }

    pub fn can_wear(&self, item: Item) -> Result<(), Refusal> {
        require(item.is_gear(), Refusal::NotNow)?;
        let is_shield = matches!(item.info().usage, Usage::Shield { .. });
        require(!is_shield || !self.weapon.is_some_and(Item::is_two_handed), Refusal::HandsFull)
    }

    /// Its figures are worth more to this hero than those of all that it would replace.
    pub fn is_upgrade(&self, item: Item) -> bool {
        let magic_weight = if self.class == Class::Mage { 3 } else { 1 };
        let figures = |item: Item| match item.info().usage {
            Usage::Weapon { attack, magic } => 3 * attack + magic_weight * magic,
            Usage::Armour { defence, magic, .. } => 6 * defence + magic_weight * magic,
            Usage::Shield { block } => block / 2,
            _ => 0,
        };
        let is_branded = |item: Item| item.arm().is_some_and(|arm| arm.brand.is_some());
        let merit = |item: Item| figures(item) + BRAND_MERIT * u16::from(is_branded(item));
        let lost: u16 = self.displaced_by(item).into_iter().flatten().map(merit).sum();
        self.can_wear(item).is_ok() && merit(item) > lost
    }

    /// Gives what came off.
    fn put_on(&mut self, item: Item) -> [Option<Item>; 2] {
        let removed = self.displaced_by(item);
        self.shield.take_if(|_| item.is_two_handed());
        *match item.info().usage {
            Usage::Armour { .. } => &mut self.armour,
            Usage::Shield { .. } => &mut self.shield,
            _ => &mut self.weapon,
        } = Some(item);
        removed
    }

    /// Wears what is in a slot. What it replaces, or leaves no hand for, goes into the inventory.
    pub(super) fn wear(&mut self, slot: u8, item: Item) -> Outcome {
        self.can_wear(item)?;
        let mut inventory = self.inventory.clone();
        inventory.take(slot, 1);
        require(
            self.displaced_by(item).into_iter().flatten().all(|old| inventory.add(old, 1) == 0),
            Refusal::InventoryFull,
        )?;
        self.inventory = inventory;
        self.put_on(item);
        Ok(())
    }
}

impl Game {
    /// It is in the pack, or on the hero's tile.
    pub fn is_at_hand(&self, item: Item) -> bool {
        self.hero.inventory.count(item) > 0 || self.pile_of(item).is_some()
    }
}

impl Turn<'_> {
    /// Wears something that is at hand, however full the pack is.
    pub fn put_on_from_hand(&mut self, item: Item) -> Outcome {
        self.game.hero.can_wear(item)?;
        require(self.game.is_at_hand(item), Refusal::NotNow)?;
        match self.game.pile_of(item) {
            Some(index) => {
                self.game.piles[index].stack.count -= 1;
                self.game.piles.retain(|pile| pile.stack.count > 0);
            }
            None => self.game.hero.inventory.spend(item, 1),
        }
        self.put_on(item);
        Ok(())
    }

    /// What comes off goes into the pack, or else on the ground.
    pub fn put_on(&mut self, item: Item) {
        self.report(Event::Equipped(item));
        for old in self.game.hero.put_on(item).into_iter().flatten() {
            self.give(old, 1);
        }
    }
}
