//! What can be shot or thrown at a foe before it comes to blows.

use crate::content::{Class, Damage, Effect, Item, Usage};

/// A shot carries this many steps. Nobody sees less far.
pub const SHOT_RANGE: u32 = 5;
/// No shell or spines come into it.
pub const ARROW: Effect = Effect::Blast(None, Damage::OfBlow(75));
/// It serves from the pack as well as from the hand.
pub const BOW: Item = Item::HuntingBow;
/// The class that is never without a bow.
pub const ARCHER_CLASS: Class = Class::Elf;

impl Item {
    /// A dart, a bomb or the like: it does something to a foe, and nothing for its user.
    pub fn is_missile(self) -> bool {
        matches!(self.info().usage, Usage::InFight(Effect::Blast(..) | Effect::Inflict(_)))
    }
}
