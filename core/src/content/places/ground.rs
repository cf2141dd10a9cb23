//! What the place of a fight does to it: the ground underfoot, and the room there is to fight in.

use crate::content::key::{self, TextKey};
use crate::content::modifier::{
    Change::*, Modifier::*, Modifiers, Quantity::*, Trigger::*, When::*,
};
use crate::content::table::table;
use crate::content::{Colour, Condition::Burn, Effect, Element::*, Stance::Shooting};

/// A sleeper hears a step on plain ground from the eight tiles round it.
pub const EARSHOT: u8 = 2;
/// And a loud one from three tiles away.
const LOUD: u8 = 9;

pub struct GroundInfo {
    pub name: TextKey,
    /// What it does: in a few words, in a line, and in full.
    pub gist: TextKey,
    pub rule: TextKey,
    pub about: TextKey,
    pub colour: Colour,
    /// The square of the distance from which a sleeper hears a step on it.
    pub earshot: u8,
    /// A hero on it is not noticed.
    pub hides: bool,
    /// For whoever stands on it.
    pub modifiers: Modifiers,
    /// For their opponent.
    pub against: Modifiers,
}

table! {
    Ground: GroundInfo;

    Water = 0 {
        name: key::GROUND_WATER, gist: key::GIST_WATER, rule: key::RULE_WATER,
        about: key::ABOUT_GROUND_WATER, colour: Colour::Sky, earshot: LOUD, hides: false,
        modifiers: &[
            Adjust(BlastTaken, Of(Storm), Scale(150)), Adjust(BlowTaken, Of(Storm), Scale(150)),
            Adjust(BlowDealt, Always, Scale(75)), Adjust(Immunity, Facing(Burn), Add(1)),
        ],
        against: &[Adjust(Splash, Of(Storm), Add(100))],
    }
    DryGrass = 1 {
        name: key::GROUND_GRASS, gist: key::GIST_GRASS, rule: key::RULE_GRASS,
        about: key::ABOUT_GROUND_GRASS, colour: Colour::Gold, earshot: EARSHOT, hides: false,
        modifiers: &[Adjust(BlowTaken, Of(Fire), Scale(150))],
        against: &[
            React(Hits, AllOf(&[Of(Fire), NoneOf(&[Opponent(&Under(Burn))])]), Effect::Inflict(Burn)),
            Spread(Inflicts, Facing(Burn), Effect::Inflict(Burn)),
            React(Acted, Under(Burn), Effect::Inflict(Burn)),
        ],
    }
    Rubble = 2 {
        name: key::GROUND_RUBBLE, gist: key::GIST_RUBBLE, rule: key::RULE_RUBBLE,
        about: key::ABOUT_GROUND_RUBBLE, colour: Colour::Silver, earshot: LOUD, hides: false,
        modifiers: &[
            Adjust(BlowTaken, NoneOf(&[Opponent(&In(Shooting))]), Cut(25)),
            Adjust(DamageTaken, Opponent(&In(Shooting)), Scale(50)),
        ],
        against: &[],
    }
    Dark = 3 {
        name: key::GROUND_DARK, gist: key::GIST_DARK, rule: key::RULE_DARK,
        about: key::ABOUT_GROUND_DARK, colour: Colour::Violet, earshot: 0, hides: true,
        modifiers: &[
            Adjust(DamageDealt, Opening, Scale(150)), React(Attacks, Opening, Effect::Ambush),
        ],
        against: &[],
    }
}

pub struct SpaceWords {
    pub name: TextKey,
    pub gist: TextKey,
    pub rule: TextKey,
    pub colour: Colour,
}

pub struct SpaceInfo {
    pub words: Option<SpaceWords>,
    /// For each of several foes; in a narrow place, for each that waits.
    pub modifiers: Modifiers,
}

table! {
    /// The room that several foes have to fight in.
    #[derive(Default)]
    Space: SpaceInfo;

    /// Under the sky, or before a boss.
    #[default]
    Wide = 0 { words: None, modifiers: &[] }
    /// Indoors they close round the hero.
    Room = 1 {
        words: Some(SpaceWords {
            name: key::SPACE_ROOM, gist: key::GIST_ROOM, rule: key::RULE_ROOM,
            colour: Colour::Orange,
        }),
        modifiers: &[Adjust(BlowDealt, Always, Scale(125))],
    }
    /// A corridor or a doorway. One foe fights, and the rest wait behind it unless they shoot.
    Narrow = 2 {
        words: Some(SpaceWords {
            name: key::SPACE_NARROW, gist: key::GIST_NARROW, rule: key::RULE_NARROW,
            colour: Colour::Lime,
        }),
        modifiers: &[Adjust(BlowTaken, NoneOf(&[Opponent(&Reaches)]), Scale(33))],
    }
}
