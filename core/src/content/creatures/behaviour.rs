//! How enemies fight: the acts that they cycle through, their quirks and their elements.

use crate::content::{Condition, Element};

/// What an enemy does with a turn. The player sees it coming.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Act {
    /// A plain blow: the only one that can be heavy.
    Strike,
    /// Nothing yet. A `Smash` must follow.
    WindUp,
    /// A huge blow that stuns. Guarding against it leaves the enemy open.
    Smash,
    /// Two light blows.
    Flurry,
    /// A light blow with a harmful condition, or no blow and a helpful one for itself.
    Cast(Condition),
    /// A blow that heals it.
    Drain,
    /// A light blow that takes magic points.
    Sap,
    Heal,
    /// Takes gold, which comes back if it is slain.
    Steal,
    /// Leaves with what it stole. With nothing, it strikes.
    Flee,
}

/// What is true of an enemy throughout a fight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Quirk {
    /// Strikes first, unless the hero started the fight.
    Ambush,
    /// Takes half from weapons, until it is breached.
    Shell,
    /// Hurts whoever hits it with a weapon.
    Spines,
    /// Hits half as hard again once it has lost half its hit points.
    Fury,
}

#[derive(Clone, Copy, Debug)]
pub struct Behaviour {
    /// Played in order, round and round. Never empty.
    pub routine: &'static [Act],
    pub quirk: Option<Quirk>,
    /// The element of its blows, which armour may resist.
    pub element: Option<Element>,
    pub weak_to: Option<Element>,
    pub resists: Option<Element>,
}

/// The default: `Conduct { routine: BRUTE, weak_to: Some(Fire), ..PLAIN }`.
pub const PLAIN: Behaviour =
    Behaviour { routine: &[Strike], quirk: None, element: None, weak_to: None, resists: None };

use Act::{Cast, Drain, Flee, Flurry, Heal, Sap, Smash, Steal, Strike, WindUp};

// Most fights last three or four turns, so these show their hand early.
pub const BRUTE: &[Act] = &[WindUp, Smash, Strike];
pub const BRAWLER: &[Act] = &[Strike, WindUp, Smash];
pub const NIMBLE: &[Act] = &[Strike, Flurry];
pub const VENOMOUS: &[Act] = &[Cast(Condition::Poison), Strike, Strike, Strike];
pub const FIERY: &[Act] = &[Cast(Condition::Burn), Strike, Strike];
pub const DAZING: &[Act] = &[Strike, Cast(Condition::Stun), Strike, Strike];
pub const CURSING: &[Act] = &[Cast(Condition::Breach), Strike, Strike];
pub const SHIELDED: &[Act] = &[Strike, Cast(Condition::Ward), Strike, Strike, Strike, Strike];
pub const REGROWING: &[Act] = &[Strike, Cast(Condition::Regrowth), Strike, Strike, Strike, Strike];
pub const HEALER: &[Act] = &[Strike, Heal, Strike, Strike];
pub const LEECH: &[Act] = &[Strike, Drain];
pub const SAPPER: &[Act] = &[Sap, Strike];
pub const THIEF: &[Act] = &[Steal, Strike, Strike, Flee];
