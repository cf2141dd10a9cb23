//! A talent, a relic or a brand, and what goes with what. That is read from the rules themselves.

use core::ops::BitOr;

use super::{Brand, Relic, Talent};
use crate::content::modifier::{Change, Modifier, Modifiers, Quantity, When};
use crate::content::{Condition, Effect, TextKey};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Perk {
    Talent(Talent),
    Relic(Relic),
    Brand(Brand),
}

/// A set of conditions.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tags(u16);

impl Tags {
    const NONE: Self = Self(0);

    fn of(condition: Condition) -> Self {
        Self(1 << condition as u8)
    }

    pub fn has(self, condition: Condition) -> bool {
        self.meets(Self::of(condition))
    }

    pub fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }
}

impl BitOr for Tags {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Perk {
    fn row(self) -> (TextKey, TextKey, Modifiers) {
        match self {
            Self::Talent(it) => (it.info().name, it.info().about, it.info().modifiers),
            Self::Relic(it) => (it.info().name, it.info().about, it.info().modifiers),
            Self::Brand(it) => (it.info().name, it.info().about, it.info().modifiers),
        }
    }

    pub fn name(self) -> TextKey {
        self.row().0
    }

    pub fn about(self) -> TextKey {
        self.row().1
    }

    pub fn modifiers(self) -> Modifiers {
        self.row().2
    }

    /// The conditions that it brings about.
    pub fn gives(self) -> Tags {
        let effects = self.modifiers().iter().filter_map(Modifier::reaction).map(|it| it.2);
        effects.fold(Tags::NONE, |tags, effect| match effect {
            Effect::Inflict(condition) | Effect::Gain(condition) => tags | Tags::of(condition),
            _ => tags,
        })
    }

    /// The conditions that it feeds on.
    pub fn wants(self) -> Tags {
        self.modifiers().iter().fold(Tags::NONE, |tags, modifier| {
            tags | match modifier {
                Modifier::Adjust(Quantity::Toll, ..) => conditions(|it| it.info().toll > 0),
                Modifier::Adjust(_, _, Change::PerAilment(_)) => {
                    conditions(|it| it.info().is_harmful && it != Condition::Stun)
                }
                Modifier::Adjust(_, when, _) => asked_by(when),
                _ => modifier.reaction().map_or(Tags::NONE, |it| asked_by(it.1)),
            }
        })
    }

    /// One of the two feeds on what the other brings about.
    pub fn goes_with(self, other: Self) -> bool {
        self != other && (self.gives().meets(other.wants()) || self.wants().meets(other.gives()))
    }
}

fn conditions(suits: fn(Condition) -> bool) -> Tags {
    Condition::ALL.iter().filter(|&&it| suits(it)).fold(Tags::NONE, |tags, &it| tags | Tags::of(it))
}

fn asked_by(when: &When) -> Tags {
    match *when {
        When::Under(it) | When::Facing(it) | When::Against(_, it) => Tags::of(it),
        When::Dazed => Tags::of(Condition::Stun),
        When::Surging => Tags::of(Condition::Momentum),
        When::Opponent(when) => asked_by(when),
        When::AllOf(whens) => whens.iter().fold(Tags::NONE, |tags, when| tags | asked_by(when)),
        _ => Tags::NONE,
    }
}
