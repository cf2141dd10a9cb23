//! Every spell, and the ways of learning one.

use crate::content::Condition::{self, Breach, Burn, Poison, Regrowth, Stun, Ward};
use crate::content::Element::{self, Fire, Frost, Light, Nature, Shadow, Storm};
use crate::content::key::{self, TextKey};
use crate::content::table::table;

/// What a spell does besides its damage.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    Nothing,
    /// A harmful condition for the enemy, or a helpful one for the hero.
    Cast(Condition),
    /// The hero gains half the damage as hit points.
    Drain,
    /// Double damage to an enemy under a harmful condition.
    Finish,
    /// Double damage from a hero who has lost half their hit points.
    Avenge,
    /// The enemy's act misses, and the fight opens anew with the skill ready.
    Vanish,
    /// Gives back this percentage of the hero's hit points, and cures. Also works on the map.
    Heal(u16),
    /// Maps the land for this many steps around, or the whole floor.
    Reveal(u8),
    /// Carries the hero to the last village.
    Recall,
    /// No random encounter for this many steps.
    Veil(u8),
    /// Gives this much energy and hydration.
    Feed(u16),
}

impl Effect {
    pub fn works_in_fights(self) -> bool {
        !matches!(self, Self::Reveal(_) | Self::Recall | Self::Veil(_) | Self::Feed(_))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Teacher {
    Level(u8),
    /// Any priest, for a fee. It is the lesson with this number, from 1.
    Priest(u8),
    /// Any book in a castle's library.
    Book,
    /// Slaying the guardian of any Sanctum.
    Guardian,
}

pub struct SpellInfo {
    pub name: TextKey,
    pub cost: u16,
    /// Its element, and its damage in percent of the class's first spell. It ignores defence.
    pub bolt: Option<(Element, u16)>,
    pub effect: Effect,
}

use Effect::*;

table! {
    Spell: SpellInfo;

    Shockwave = 0 { name: key::SPELL_SHOCKWAVE, cost: 3, bolt: Some((Storm, 100)), effect: Nothing }
    Lightning = 1 { name: key::SPELL_LIGHTNING, cost: 3, bolt: Some((Storm, 100)), effect: Nothing }
    Thorns = 2 { name: key::SPELL_THORNS, cost: 3, bolt: Some((Nature, 100)), effect: Nothing }
    ShadowDart = 3 {
        name: key::SPELL_SHADOW_DART, cost: 3, bolt: Some((Shadow, 100)), effect: Nothing,
    }

    WarCry = 4 { name: key::SPELL_WAR_CRY, cost: 4, bolt: Some((Storm, 50)), effect: Cast(Stun) }
    Sunder = 5 { name: key::SPELL_SUNDER, cost: 4, bolt: Some((Frost, 70)), effect: Cast(Breach) }
    FlameBrand = 6 {
        name: key::SPELL_FLAME_BRAND, cost: 4, bolt: Some((Fire, 60)), effect: Cast(Burn),
    }
    IronSkin = 7 { name: key::SPELL_IRON_SKIN, cost: 3, bolt: None, effect: Cast(Ward) }
    SecondWind = 8 { name: key::SPELL_SECOND_WIND, cost: 5, bolt: None, effect: Heal(30) }
    Reprisal = 9 { name: key::SPELL_REPRISAL, cost: 6, bolt: Some((Light, 110)), effect: Avenge }

    Frostbite = 10 {
        name: key::SPELL_FROSTBITE, cost: 6, bolt: Some((Frost, 60)), effect: Cast(Stun),
    }
    Aegis = 11 { name: key::SPELL_AEGIS, cost: 4, bolt: None, effect: Cast(Ward) }
    Siphon = 12 { name: key::SPELL_SIPHON, cost: 6, bolt: Some((Shadow, 80)), effect: Drain }
    Sunburst = 13 {
        name: key::SPELL_SUNBURST, cost: 10, bolt: Some((Light, 110)), effect: Cast(Burn),
    }

    Entangle = 14 {
        name: key::SPELL_ENTANGLE, cost: 5, bolt: Some((Nature, 50)), effect: Cast(Stun),
    }
    GreenSap = 15 { name: key::SPELL_GREEN_SAP, cost: 6, bolt: None, effect: Cast(Regrowth) }
    Moonbeam = 16 {
        name: key::SPELL_MOONBEAM, cost: 5, bolt: Some((Light, 70)), effect: Cast(Breach),
    }
    Wildfire = 17 {
        name: key::SPELL_WILDFIRE, cost: 7, bolt: Some((Fire, 110)), effect: Cast(Burn),
    }

    Nightshade = 18 {
        name: key::SPELL_NIGHTSHADE, cost: 4, bolt: Some((Nature, 50)), effect: Cast(Poison),
    }
    Flash = 19 { name: key::SPELL_FLASH, cost: 4, bolt: Some((Light, 50)), effect: Cast(Stun) }
    ColdSteel = 20 { name: key::SPELL_COLD_STEEL, cost: 5, bolt: Some((Frost, 90)), effect: Finish }
    Smoke = 21 { name: key::SPELL_SMOKE, cost: 6, bolt: None, effect: Vanish }

    Mend = 22 { name: key::SPELL_MEND, cost: 8, bolt: None, effect: Heal(40) }
    Farsight = 23 { name: key::SPELL_FARSIGHT, cost: 8, bolt: None, effect: Reveal(22) }
    Homeward = 24 { name: key::SPELL_HOMEWARD, cost: 8, bolt: None, effect: Recall }
    SoftStep = 25 { name: key::SPELL_SOFT_STEP, cost: 6, bolt: None, effect: Veil(30) }
    Harvest = 26 { name: key::SPELL_HARVEST, cost: 10, bolt: None, effect: Feed(30) }
}
