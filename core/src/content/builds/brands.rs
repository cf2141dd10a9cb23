//! Brands: one rule more on a generated arm, which holds while the arm is worn.

use super::vocabulary::*;
use crate::content::Colour;
use crate::content::table::table;

pub struct BrandInfo {
    pub name: TextKey,
    pub about: TextKey,
    pub is_for_shields: bool,
    /// Of the marks round the arm in its picture.
    pub colour: Colour,
    pub mark: char,
    pub modifiers: Modifiers,
}

table! {
    Brand: BrandInfo;

    Flame = 0 {
        name: key::BRAND_FLAME, about: key::RULE_BRAND_FLAME,
        is_for_shields: false, colour: Colour::Orange, mark: '▲',
        modifiers: &[React(Hits, Fresh(Attack), Inflict(Burn))],
    }
    Frost = 1 {
        name: key::BRAND_FROST, about: key::RULE_BRAND_FROST,
        is_for_shields: false, colour: Colour::Cyan, mark: '*',
        modifiers: &[React(Hits, Fresh(Attack), Inflict(Chill))],
    }
    Venom = 2 {
        name: key::BRAND_VENOM, about: key::RULE_BRAND_VENOM,
        is_for_shields: false, colour: Colour::Lime, mark: '●',
        modifiers: &[React(Hits, Fresh(Attack), Inflict(Poison))],
    }
    Thunder = 3 {
        name: key::BRAND_THUNDER, about: key::RULE_BRAND_THUNDER,
        is_for_shields: false, colour: Colour::Yellow, mark: '╱',
        modifiers: &[Spread(Hits, Doing(Skill), Echo(30))],
    }
    Thirst = 4 {
        name: key::BRAND_THIRST, about: key::RULE_BRAND_THIRST,
        is_for_shields: false, colour: Colour::Red, mark: '♥',
        modifiers: &[React(Hits, Fresh(Attack), Drain(30))],
    }
    Teeth = 5 {
        name: key::BRAND_TEETH, about: key::RULE_BRAND_TEETH,
        is_for_shields: false, colour: Colour::Pink, mark: '▼',
        modifiers: &[React(Hits, Doing(Skill), Inflict(Bleed))],
    }
    Spirit = 6 {
        name: key::BRAND_SPIRIT, about: key::RULE_BRAND_SPIRIT,
        is_for_shields: false, colour: Colour::Violet, mark: '♦',
        modifiers: &[React(Hits, Fresh(Attack), RegainMp(2))],
    }
    Gale = 7 {
        name: key::BRAND_GALE, about: key::RULE_BRAND_GALE,
        is_for_shields: false, colour: Colour::Sky, mark: '≈',
        modifiers: &[React(Hits, Fresh(Attack), Gain(Momentum))],
    }
    Spikes = 8 {
        name: key::BRAND_SPIKES, about: key::RULE_BRAND_SPIKES,
        is_for_shields: true, colour: Colour::Silver, mark: '†',
        modifiers: &[React(Struck, Doing(Guard), Inflict(Bleed))],
    }
    Dawn = 9 {
        name: key::BRAND_DAWN, about: key::RULE_BRAND_DAWN,
        is_for_shields: true, colour: Colour::Gold, mark: '☼',
        modifiers: &[React(Acts, Fresh(Guard), Heal(6))],
    }
    Mirror = 10 {
        name: key::BRAND_MIRROR, about: key::RULE_BRAND_MIRROR,
        is_for_shields: true, colour: Colour::White, mark: '☾',
        modifiers: &[React(Struck, Fresh(Guard), Return(100))],
    }
    Resolve = 11 {
        name: key::BRAND_RESOLVE, about: key::RULE_BRAND_RESOLVE,
        is_for_shields: true, colour: Colour::Lime, mark: '★',
        modifiers: &[React(Acts, Fresh(Guard), Gain(Momentum))],
    }
}
