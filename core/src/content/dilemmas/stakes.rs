//! What a dilemma's choice can ask for, cost and bring. The screen words each of these itself, so
//! what the player reads is what the rules do.

use super::Dilemma;
use crate::content::{Band, Class, Condition, Enemy, Faction, Item, Path};

/// Enough to make a friend of a stranger, or the reverse.
pub const FAVOUR_AT_STAKE: i8 = 20;
/// The fights that the hero begins under a [`Stake::Lot`].
pub const LOT_FIGHTS: u8 = 2;
const MOST_STAKES: usize = 4;

/// What a hero must be, or have, to be offered a choice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gate {
    Anyone,
    /// There is no such choice.
    Nobody,
    Only(Class),
    /// A talent of this path.
    Follows(Path),
    /// So many talents.
    Talents(u8),
    /// A talent, relic or brand that brings this condition about.
    Brings(Condition),
    AnyRelic,
    CursedRelic,
    /// This faction likes them.
    FriendOf(Faction),
}

/// A number of the hero's. Gold is as at level 1, hit points and magic points go by percent of the
/// most, and experience by percent of a level. The last three change for good.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Figure {
    Gold,
    Hp,
    Mp,
    Energy,
    Hydration,
    Xp,
    MaxHp,
    Attack,
    Defence,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stake {
    Nothing,
    Shift(Figure, i8),
    /// The item with this ID.
    Get(u8),
    Pay(u8),
    /// What a chest of this place would hold.
    Chest,
    RichChest,
    /// As an elite leaves.
    Relic,
    /// One that is worn: a cursed one if there is any, or else the first.
    GiveRelic,
    Please(Faction),
    Offend(Faction),
    /// The hero begins their next fights under this condition.
    Lot(Condition),
    /// The map of the land about, or of the floor.
    Reveal,
    /// A boss's twist.
    Rumour,
    /// A sequel, which is welcome or is not.
    Hope(Dilemma),
    Dread(Dilemma),
    /// At the hero's level.
    Fight(Band),
    Elite(Enemy),
    /// The percent chance of the next stake. Failing that, the one after it comes.
    Odds(u8),
}

/// What one choice comes to.
#[derive(Clone, Copy, Debug)]
pub struct Stakes([Stake; MOST_STAKES]);

impl Stakes {
    pub(super) const fn of(stakes: &[Stake]) -> Self {
        let mut all = [Stake::Nothing; MOST_STAKES];
        all.split_at_mut(stakes.len()).0.copy_from_slice(stakes);
        Self(all)
    }

    /// Whatever it may come to.
    pub fn all(&self) -> &[Stake] {
        &self.0
    }

    /// What comes in any case.
    pub fn sure(&self) -> &[Stake] {
        let end = self.0.iter().position(|it| matches!(it, Stake::Nothing | Stake::Odds(_)));
        &self.0[..end.unwrap_or(MOST_STAKES)]
    }

    /// The percent chance of winning, the prize, and the forfeit.
    pub fn gamble(&self) -> Option<(u8, Stake, Stake)> {
        match self.0[self.sure().len()..] {
            [Stake::Odds(chance), prize, forfeit, ..] => Some((chance, prize, forfeit)),
            _ => None,
        }
    }
}

impl Stake {
    pub fn item(self) -> Option<Item> {
        let (Self::Get(id) | Self::Pay(id)) = self else { return None };
        Item::ALL.get(usize::from(id)).copied()
    }
}

/// Shorthands for rows: `gold(-12)`.
macro_rules! shifts {
    ($($name:ident: $figure:ident),*) => {
        $(pub(super) const fn $name(by: i8) -> Stake {
            Stake::Shift(Figure::$figure, by)
        })*
    };
}

shifts! {
    gold: Gold, hp: Hp, mp: Mp, food: Energy, water: Hydration, xp: Xp,
    max_hp: MaxHp, attack: Attack, defence: Defence
}

pub(super) const fn get(item: Item) -> Stake {
    Stake::Get(item.id() as u8)
}

pub(super) const fn pay(item: Item) -> Stake {
    Stake::Pay(item.id() as u8)
}
