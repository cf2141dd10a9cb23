//! Items: using, dropping, picking up and crafting them. What does not fit lies in piles.

use serde::{Deserialize, Serialize};

use crate::content::{Item, NO_RELIEF, RECIPES, Recipe, SiteKind, TREASURES, Usage};
use crate::geometry::Pos;
use crate::rules::turn::{Outcome, Turn, require};
use crate::rules::{Being, Event, FloorId, Game, Refusal, Stack};
use crate::world::World;

pub type Piles = heapless::Vec<Pile, 64>;

/// Items on the ground, on a floor or on the overworld.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pile {
    pub floor: Option<FloorId>,
    pub pos: Pos,
    pub stack: Stack,
}

impl Pile {
    fn can_absorb(&self, other: &Self) -> bool {
        (self.floor, self.pos, self.stack.item) == (other.floor, other.pos, other.stack.item)
            && self.stack.count + other.stack.count <= Stack::MOST
    }

    fn worth(&self) -> u32 {
        u32::from(self.stack.item.resale_price()) * u32::from(self.stack.count)
    }
}

impl Game {
    fn is_underfoot(&self, pile: &Pile) -> bool {
        pile.pos == self.here() && pile.floor == self.floor()
    }

    /// The index of a pile of this item on the hero's tile.
    pub(super) fn pile_of(&self, item: Item) -> Option<usize> {
        self.piles.iter().position(|pile| pile.stack.item == item && self.is_underfoot(pile))
    }

    /// Which pile to give up, when there is no room for `extra`; `None` is that one. The cheapest
    /// goes, but never the last of a unique item: there are fewer of those than piles.
    fn least_missed(&self, extra: &Pile) -> Option<usize> {
        let piles = || self.piles.iter().chain([extra]);
        let loss = |pile: &Pile| {
            let item = pile.stack.item;
            let is_unique = item.is_unique();
            let is_last = is_unique && piles().filter(|it| it.stack.item == item).count() == 1;
            (is_unique, is_last, pile.worth())
        };
        let (index, _) = piles().enumerate().min_by_key(|(_, pile)| loss(pile))?;
        (index < self.piles.len()).then_some(index)
    }

    /// In the open, or in a village.
    pub fn can_craft(&self, world: &World) -> bool {
        self.visit.is_none() || self.is_at(SiteKind::Village, world)
    }

    fn forage_underfoot(&self) -> Option<(usize, Item)> {
        let index = self.actor_at(self.here())?;
        if let Being::Forage(item) = self.actors[index].being { Some((index, item)) } else { None }
    }

    fn best_pile_that_fits(&self) -> Option<usize> {
        let fits = |pile: &Pile| {
            self.is_underfoot(pile) && self.hero.inventory.has_room_for(pile.stack.item)
        };
        (0..self.piles.len())
            .filter(|&index| fits(&self.piles[index]))
            .max_by_key(|&index| self.piles[index].worth())
    }

    /// What picking up would take first.
    pub(in crate::rules) fn first_to_pick_up(&self) -> Option<Item> {
        let forage = self.forage_underfoot().map(|(_, item)| item);
        let pile = || self.best_pile_that_fits().map(|index| self.piles[index].stack.item);
        forage.filter(|&item| self.hero.inventory.has_room_for(item)).or_else(pile)
    }

    /// What lies on the hero's tile.
    pub fn items_underfoot(&self) -> impl Iterator<Item = Item> {
        let here = self.here();
        // The first test is the quick one, and this runs at every step.
        let piles =
            self.piles.iter().filter(move |pile| pile.pos == here && self.is_underfoot(pile));
        self.forage_underfoot()
            .map(|(_, item)| item)
            .into_iter()
            .chain(piles.map(|pile| pile.stack.item))
    }
}

impl Turn<'_> {
    pub fn use_slot(&mut self, slot: u8) -> Outcome {
        let hero = &mut self.game.hero;
        let item = hero.inventory.slot(slot).ok_or(Refusal::EmptySlot)?.item;
        match item.info().usage {
            Usage::InFight(_) => return Err(Refusal::OnlyInFights),
            Usage::Material => return Err(Refusal::OnlyForCrafting),
            Usage::Weapon { .. } | Usage::Armour { .. } | Usage::Shield { .. } => {
                let shield = hero.shield.filter(|_| item.is_two_handed());
                hero.wear(slot, item)?;
                self.report(Event::Equipped(item));
                if let Some(shield) = shield {
                    self.report(Event::Got(shield, 1));
                }
            }
            Usage::Restore(relief) => {
                require(hero.benefit_of(relief) != NO_RELIEF, Refusal::NoNeed)?;
                hero.restore(relief);
                hero.inventory.take(slot, 1);
                self.report(Event::Used(item));
            }
        }
        Ok(())
    }

    pub fn give(&mut self, item: Item, count: u8) {
        let left = self.take_in(item, count);
        if left > 0 {
            self.report(Event::LeftOnGround(item));
            self.set_on_ground(Stack { item, count: left });
        }
    }

    /// Puts as many as fit in the inventory, and gives the number that did not.
    fn take_in(&mut self, item: Item, count: u8) -> u8 {
        let left = self.game.hero.inventory.add(item, count);
        if left < count {
            self.report(Event::Got(item, count - left));
        }
        left
    }

    fn set_on_ground(&mut self, stack: Stack) {
        let pile = Pile { floor: self.game.floor(), pos: self.game.here(), stack };
        if let Some(heap) = self.game.piles.iter_mut().find(|heap| heap.can_absorb(&pile)) {
            heap.stack.count += stack.count;
            return;
        }
        let Err(mut extra) = self.game.piles.push(pile) else { return };
        if let Some(index) = self.game.least_missed(&extra) {
            core::mem::swap(&mut self.game.piles[index], &mut extra);
        }
        let Stack { item, count } = extra.stack;
        let gold = (0..count).map(|_| self.game.take_payment(item, &self.maps.world)).sum();
        self.report(Event::PileSold(item, gold));
    }

    pub fn drop_slot(&mut self, slot: u8) -> Outcome {
        let stack = self.game.hero.inventory.slot(slot).ok_or(Refusal::EmptySlot)?;
        self.game.hero.inventory.take(slot, stack.count);
        self.report(Event::Dropped(stack.item));
        self.set_on_ground(stack);
        Ok(())
    }

    /// Takes what fits, the most valuable first.
    pub fn pick_up(&mut self) -> Outcome {
        require(self.game.first_to_pick_up().is_some(), Refusal::InventoryFull)?;
        if let Some((index, item)) = self.game.forage_underfoot()
            && self.take_in(item, 1) == 0
        {
            self.game.actors.remove(index);
        }
        while let Some(index) = self.game.best_pile_that_fits() {
            let Stack { item, count } = self.game.piles[index].stack;
            self.game.piles[index].stack.count = self.take_in(item, count);
            self.game.piles.retain(|pile| pile.stack.count > 0);
        }
        Ok(())
    }

    pub fn craft(&mut self, recipe: u8) -> Outcome {
        require(self.game.can_craft(&self.maps.world), Refusal::OnlyOutdoors)?;
        let recipe = RECIPES.get(usize::from(recipe)).ok_or(Refusal::NotNow)?;
        require(self.game.hero.inventory.holds(recipe.needs), Refusal::MissingMaterials)?;
        self.make(recipe);
        Ok(())
    }

    /// The hero must hold what it needs.
    pub fn make(&mut self, recipe: &Recipe) {
        for &(item, count) in recipe.needs {
            self.game.hero.inventory.spend(item, count);
        }
        self.give(recipe.makes, 1);
    }

    /// Hands over what a chest on a floor of this level holds.
    pub fn loot_chest(&mut self, level: u8, rich: bool) {
        let usual = (6 + u32::from(level) * 2 / 5) * if rich { 2 } else { 1 };
        let gold = usual + self.game.dice.loot.below(usual / 2);
        self.game.hero.earn(gold);
        self.report(Event::OpenedChest { gold });
        let treasure = TREASURES.iter().find(|treasure| treasure.levels.contains(&level));
        let items = treasure.map(|treasure| if rich { treasure.rich } else { treasure.plain });
        if let Some(&item) = self.game.dice.loot.pick(items.unwrap_or_default()) {
            self.give(item, 1);
        }
        if rich {
            self.loot_arm(level);
        }
    }
}
