//! Who turns up for a fight: one foe or a band, plain or led by an elite.

use super::Foe;
use crate::content::balance::{BAND_CHANCE, ELITES_FROM, SINGLE_FIGHTS, TWO_AFFIXES_FROM};
use crate::content::descent::Knob;
use crate::content::{Affix, Band, Enemy, Home, LARGEST_BAND};
use crate::random::Rng;
use crate::rules::Game;

/// What the hero is ready to meet. It is apart from the game, whose dice it is used with.
#[derive(Clone, Copy)]
pub struct Muster {
    hero_level: u8,
    largest_band: usize,
    two_affixes_from: u8,
}

impl Game {
    pub(in crate::rules) fn muster(&self) -> Muster {
        if let Some(descent) = &self.descent {
            // It goes by the floor, so that all who race meet the same foes.
            let largest_band = LARGEST_BAND.min(descent.depth().into());
            let two_affixes_from = descent.rank.value_of(Knob::TwoAffixesFrom);
            return Muster { hero_level: descent.danger(), largest_band, two_affixes_from };
        }
        let is_gentle = self.difficulty.info().forgiving;
        let largest_band = match self.tally.fights {
            ..SINGLE_FIGHTS => 1,
            _ if is_gentle => 2,
            _ => LARGEST_BAND,
        };
        let two_affixes_from = if is_gentle { u8::MAX } else { TWO_AFFIXES_FROM };
        Muster { hero_level: self.hero.level, largest_band, two_affixes_from }
    }
}

impl Muster {
    pub fn largest_band(self) -> usize {
        self.largest_band
    }

    /// Some of those who live in `home` and come out at `level`.
    pub fn any(self, home: Home, level: u8, rng: &mut Rng) -> Option<Foe> {
        let chance = if rng.percent(BAND_CHANCE) { self.band_of(home, level, rng) } else { None };
        chance.or_else(|| Some(Foe::lone(rng.choose(Enemy::met_in(home, level))?, level)))
    }

    pub fn band_of(self, home: Home, level: u8, rng: &mut Rng) -> Option<Foe> {
        self.band(&|head| head.info().home == home, level, rng)
    }

    /// This enemy, with a band if it has one.
    pub fn headed_by(self, kind: Enemy, level: u8, rng: &mut Rng) -> Foe {
        self.band(&|head| head == kind, level, rng).unwrap_or(Foe::lone(kind, level))
    }

    fn band(self, suits: &dyn Fn(Enemy) -> bool, level: u8, rng: &mut Rng) -> Option<Foe> {
        let bands = Band::ALL.iter().filter(|band| {
            band.info().from <= level.min(self.hero_level)
                && band.members().len() <= self.largest_band
                && suits(band.head())
        });
        rng.choose(bands).map(|&band| Foe::heading(band, level))
    }

    /// Makes an elite of a foe, at this chance, for a hero who is past their first levels.
    pub fn by_chance(self, foe: Foe, chance: u32, rng: &mut Rng) -> Foe {
        let elite = self.elite(foe, rng);
        if rng.percent(chance) && self.hero_level >= ELITES_FROM { elite } else { foe }
    }

    pub fn elite(self, foe: Foe, rng: &mut Rng) -> Foe {
        let first = rng.pick(Affix::ALL).copied();
        let protects = first.is_some_and(|affix| affix.info().protects);
        let second = rng.choose(Affix::ALL.iter().filter(|it| it.info().protects != protects));
        let has_two = foe.level >= self.two_affixes_from;
        Foe { affixes: [first, second.copied().filter(|_| has_two)], ..foe }
    }
}
