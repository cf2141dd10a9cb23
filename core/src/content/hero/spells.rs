//! Every spell, and the ways of learning one.

use crate::content::Condition::{Breach, Burn, Poison, Regrowth, Stun, Ward};
use crate::content::Effect::{self, *};
use crate::content::Element::{self, Fire, Frost, Light, Nature, Shadow, Storm};
use crate::content::key::{self, TextKey};
use crate::content::modifier::{Change::*, Modifier::*, Modifiers, Quantity::*, When::*};
use crate::content::table::table;
use crate::content::{Damage, NO_RELIEF, Relief, Stance};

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
    /// What it does, unless its effects tell that.
    pub about: Option<TextKey>,
    pub effects: &'static [Effect],
    /// They hold while it is cast.
    pub modifiers: Modifiers,
}

const PLAIN: SpellInfo =
    SpellInfo { name: key::SPELL_SHOCKWAVE, cost: 0, about: None, effects: &[], modifiers: &[] };

/// Bombs have this too.
pub const HALF_TO_OTHERS: Modifiers = &[Adjust(Splash, Always, Add(50))];
const ON_ALL: Modifiers = &[Adjust(Splash, Always, Add(100))];

/// Damage in percent of the class's first spell.
const fn bolt(element: Element, power: u16) -> Effect {
    Blast(Some(element), Damage::OfSpell(power))
}

table! {
    Spell: SpellInfo;

    Shockwave = 0 {
        name: key::SPELL_SHOCKWAVE, cost: 3, effects: &[bolt(Storm, 100)], modifiers: ON_ALL,
        ..PLAIN
    }
    Lightning = 1 {
        name: key::SPELL_LIGHTNING, cost: 3, effects: &[bolt(Storm, 100)],
        modifiers: &[Adjust(Splash, Always, Add(25))], ..PLAIN
    }
    Thorns = 2 {
        name: key::SPELL_THORNS, cost: 3, effects: &[bolt(Nature, 100)],
        modifiers: HALF_TO_OTHERS, ..PLAIN
    }
    ShadowDart = 3 { name: key::SPELL_SHADOW_DART, cost: 3, effects: &[bolt(Shadow, 100)], ..PLAIN }

    WarCry = 4 {
        name: key::SPELL_WAR_CRY, cost: 4, effects: &[bolt(Storm, 50), Inflict(Stun)], ..PLAIN
    }
    Sunder = 5 {
        name: key::SPELL_SUNDER, cost: 4, effects: &[bolt(Frost, 70), Inflict(Breach)], ..PLAIN
    }
    FlameBrand = 6 {
        name: key::SPELL_FLAME_BRAND, cost: 4, effects: &[bolt(Fire, 60), Inflict(Burn)], ..PLAIN
    }
    IronSkin = 7 { name: key::SPELL_IRON_SKIN, cost: 3, effects: &[Gain(Ward)], ..PLAIN }
    SecondWind = 8 { name: key::SPELL_SECOND_WIND, cost: 5, effects: &[Heal(30), Cure], ..PLAIN }
    Reprisal = 9 {
        name: key::SPELL_REPRISAL, cost: 6, effects: &[bolt(Light, 110)],
        about: Some(key::ABOUT_AVENGE), modifiers: &[Adjust(Strength, Bloodied, Scale(200))],
    }

    Frostbite = 10 {
        name: key::SPELL_FROSTBITE, cost: 6, effects: &[bolt(Frost, 60), Inflict(Stun)], ..PLAIN
    }
    Aegis = 11 { name: key::SPELL_AEGIS, cost: 4, effects: &[Gain(Ward)], ..PLAIN }
    Siphon = 12 {
        name: key::SPELL_SIPHON, cost: 6, effects: &[bolt(Shadow, 80), Drain(50)],
        about: Some(key::ABOUT_DRAIN), ..PLAIN
    }
    Sunburst = 13 {
        name: key::SPELL_SUNBURST, cost: 10, effects: &[bolt(Light, 110), Inflict(Burn)],
        modifiers: ON_ALL, ..PLAIN
    }

    Entangle = 14 {
        name: key::SPELL_ENTANGLE, cost: 5, effects: &[bolt(Nature, 50), Inflict(Stun)], ..PLAIN
    }
    GreenSap = 15 { name: key::SPELL_GREEN_SAP, cost: 6, effects: &[Gain(Regrowth)], ..PLAIN }
    Moonbeam = 16 {
        name: key::SPELL_MOONBEAM, cost: 5, effects: &[bolt(Light, 70), Inflict(Breach)], ..PLAIN
    }
    Wildfire = 17 {
        name: key::SPELL_WILDFIRE, cost: 7, effects: &[bolt(Fire, 110), Inflict(Burn)],
        modifiers: ON_ALL, ..PLAIN
    }

    Nightshade = 18 {
        name: key::SPELL_NIGHTSHADE, cost: 4, effects: &[bolt(Nature, 50), Inflict(Poison)],
        ..PLAIN
    }
    Flash = 19 {
        name: key::SPELL_FLASH, cost: 4, effects: &[bolt(Light, 50), Inflict(Stun)], ..PLAIN
    }
    ColdSteel = 20 {
        name: key::SPELL_COLD_STEEL, cost: 5, effects: &[bolt(Frost, 90)],
        about: Some(key::ABOUT_FINISH),
        modifiers: &[Adjust(Strength, Opponent(&Ailing), Scale(200))],
    }
    Smoke = 21 {
        name: key::SPELL_SMOKE, cost: 6, effects: &[Take(Stance::Hidden), ReadySkill],
        about: Some(key::ABOUT_VANISH), ..PLAIN
    }

    Mend = 22 { name: key::SPELL_MEND, cost: 8, effects: &[Heal(40), Cure], ..PLAIN }
    Farsight = 23 { name: key::SPELL_FARSIGHT, cost: 8, effects: &[Reveal(22)], ..PLAIN }
    Homeward = 24 { name: key::SPELL_HOMEWARD, cost: 8, effects: &[Recall], ..PLAIN }
    SoftStep = 25 { name: key::SPELL_SOFT_STEP, cost: 6, effects: &[Veil(30)], ..PLAIN }
    Harvest = 26 {
        name: key::SPELL_HARVEST, cost: 10,
        effects: &[Restore(Relief { energy: 30, hydration: 30, ..NO_RELIEF })], ..PLAIN
    }
}

impl Spell {
    /// Its element and its damage in percent of the class's first spell, if it deals any.
    pub fn bolt(self) -> Option<(Element, u16)> {
        self.info().effects.iter().find_map(|&effect| match effect {
            Blast(Some(element), Damage::OfSpell(power)) => Some((element, power)),
            _ => None,
        })
    }

    /// The percentage of its damage that also falls on each other foe.
    pub fn splash(self) -> Option<i16> {
        self.info().modifiers.iter().find_map(|modifier| match modifier {
            Adjust(Splash, Always, Add(share)) => Some(*share),
            _ => None,
        })
    }

    /// The first thing that it does besides damage.
    pub fn chief_effect(self) -> Option<Effect> {
        self.info().effects.iter().copied().find(|effect| !matches!(effect, Blast(..)))
    }

    pub fn works_in_fights(self) -> bool {
        self.info().effects.iter().all(|effect| effect.works_in_fights())
    }
}
