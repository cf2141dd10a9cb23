//! How enemies fight: the moves that they cycle through, their quirks and their elements.

use super::EnemyMove::{self, *};
use super::Quirk;
use crate::content::Element;

#[derive(Clone, Copy, Debug)]
pub struct Behaviour {
    /// Played in order, round and round. Never empty.
    pub routine: &'static [EnemyMove],
    pub quirk: Option<Quirk>,
    /// The element of its blows, which armour may resist.
    pub element: Option<Element>,
    pub weak_to: Option<Element>,
    pub resists: Option<Element>,
}

/// The default: `Conduct { routine: BRUTE, weak_to: Some(Fire), ..PLAIN }`.
pub const PLAIN: Behaviour =
    Behaviour { routine: &[Strike], quirk: None, element: None, weak_to: None, resists: None };

// Most fights last three or four turns, so these show their hand early.
pub const BRUTE: &[EnemyMove] = &[WindUp, Smash, Strike];
pub const BRAWLER: &[EnemyMove] = &[Strike, WindUp, Smash];
pub const NIMBLE: &[EnemyMove] = &[Strike, Flurry];
pub const VENOMOUS: &[EnemyMove] = &[Poison, Strike, Strike, Strike];
pub const FIERY: &[EnemyMove] = &[Burn, Strike, Strike];
pub const DAZING: &[EnemyMove] = &[Strike, Stun, Strike, Strike];
pub const CURSING: &[EnemyMove] = &[Breach, Strike, Strike];
pub const SHIELDED: &[EnemyMove] = &[Strike, Ward, Strike, Strike, Strike, Strike];
pub const REGROWING: &[EnemyMove] = &[Strike, Regrowth, Strike, Strike, Strike, Strike];
pub const HEALER: &[EnemyMove] = &[Strike, Heal, Strike, Strike];
pub const LEECH: &[EnemyMove] = &[Strike, Drain];
pub const SAPPER: &[EnemyMove] = &[Sap, Strike];
pub const THIEF: &[EnemyMove] = &[Steal, Strike, Strike, Flee];
