//! Those who fight, and the figures that the hero's own band has.

use crate::content::Class;
use crate::content::warband::{Companion, Runes, Troop};
use crate::rules::Game;

const ARCANE_POWER: u8 = 128;
const FIRST_WEAPON: u16 = 172;
const BEST_WEAPON: u16 = 243;
/// What the hero's weapon adds for each point of its attack, and a companion's for each ladder won.
const POWER_PER_ATTACK: u16 = 6;
const POWER_PER_LADDER: u16 = 24;
const HERO_ENERGY: u8 = 64;
/// Each of the hero's levels up to this one gives the whole band a point of energy.
const MOST_LEVEL: u8 = 24;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Who {
    Hero,
    Companion(Companion),
    Troop(Troop),
}

/// What last befell a fighter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Icon {
    Failed,
    Hit,
    Missed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fighter {
    pub who: Who,
    pub power: u8,
    /// Both health and the fuel of runes.
    pub energy: u8,
    pub most_energy: u8,
    /// A bit for each rune that it can cast.
    pub runes: Runes,
    pub icon: Option<Icon>,
}

pub type Party = [Option<Fighter>; 4];

impl Fighter {
    pub fn troop(troop: Troop) -> Self {
        let (power, energy) = (troop.info().power, troop.info().energy);
        Self { who: Who::Troop(troop), power, energy, most_energy: energy, runes: 0, icon: None }
    }

    /// An arcane master if there are `runes`, and else a master of a weapon with this `edge`.
    fn master(who: Who, energy: u8, runes: Option<Runes>, edge: u16) -> Self {
        let power = match runes {
            Some(_) => ARCANE_POWER,
            None => (FIRST_WEAPON + edge).min(BEST_WEAPON) as u8,
        };
        Self { who, power, energy, most_energy: energy, runes: runes.unwrap_or(0), icon: None }
    }

    fn companion(companion: Companion, level: u8, runes: Runes, ladders: u8) -> Self {
        let (info, edge) = (companion.info(), POWER_PER_LADDER * u16::from(ladders));
        let runes = info.is_arcane.then_some(runes);
        Self::master(Who::Companion(companion), info.energy + level, runes, edge)
    }

    pub fn immunities(&self) -> Runes {
        if let Who::Troop(troop) = self.who { troop.info().immune } else { 0 }
    }
}

/// The hero and their companions.
pub fn party_of(game: &Game) -> Party {
    let (hero, band) = (&game.hero, &game.warband);
    let (level, runes) = (hero.level.min(MOST_LEVEL), band.runes());
    let is_arcane = matches!(hero.class, Class::Mage | Class::Elf);
    let edge = POWER_PER_ATTACK * hero.stats().attack.saturating_sub(hero.natural_stats().attack);
    let mut party = [None; 4];
    party[0] =
        Some(Fighter::master(Who::Hero, HERO_ENERGY + level, is_arcane.then_some(runes), edge));
    for (place, &companion) in party[1..].iter_mut().zip(&band.companions) {
        *place = Some(Fighter::companion(companion, level, runes, band.ladders_won()));
    }
    party
}

/// Two seasoned masters of each kind, with every rune.
pub fn practice_party() -> Party {
    [Companion::Torunn, Companion::Ozmer, Companion::Zafira, Companion::Maelis]
        .map(|companion| Some(Fighter::companion(companion, MOST_LEVEL, Runes::MAX, 1)))
}
