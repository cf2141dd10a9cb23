//! What makes one hero unlike another: talents, relics and brands. Each is only rows of modifiers.

mod brands;
mod paths;
mod perk;
mod relics;
mod talents;

pub use brands::Brand;
pub use paths::Path;
pub use perk::{Perk, Tags};
pub use relics::{Relic, UNWANTED_RELIC_GOLD};
pub use talents::Talent;

/// All that their rows are written with.
mod vocabulary {
    pub use crate::content::Condition::*;
    pub use crate::content::Damage::OfSpell;
    pub use crate::content::Effect::{
        Blast, Burst, Cure, Drain, Echo, Finish, Gain, Heal, Inflict, Pay, ReadySkill, RegainMp,
        Return, Take,
    };
    pub use crate::content::Element::*;
    pub use crate::content::Stance::{Guarding, Hidden, Reckless};
    pub use crate::content::key::{self, TextKey};
    pub use crate::content::modifier::{
        Change::*, Deed::*, Modifier::*, Modifiers, Quantity::*, Trigger::*, When::*,
    };
    use crate::content::{Effect, Element, modifier::Modifier};

    pub const NO_DRAUGHTS: Modifier = Adjust(Draughts, Always, Scale(0));

    /// Damage in percent of the class's first spell.
    pub const fn bolt(element: Element, power: u16) -> Effect {
        Blast(Some(element), OfSpell(power))
    }
}
