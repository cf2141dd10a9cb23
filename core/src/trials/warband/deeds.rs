//! What an order does. Every roll is a number from 0 to 255.

use super::{Battle, FOES, Icon, Order};
use crate::content::warband::Rune;
use crate::rules::BoutEnd;

/// A caster needs more energy than this, so a rune never knocks them out.
pub const RUNE_COST: u8 = 12;
const LEAST_DAMAGE: u8 = 7;
/// Each succeeds on a roll below this.
const ESCAPE: u8 = 64;
const DEATH: u8 = 32;
const INVISIBILITY: u8 = 224;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deed {
    Hit {
        target: u8,
        damage: u8,
    },
    Missed {
        target: u8,
    },
    Recovered(u8),
    /// With the damage to each foe, if it is the same for all.
    Cast(Rune, Option<u8>),
    Fizzled(Rune),
    Escaped,
    Cornered,
    Fumbled(Fumble),
}

/// Why a turn was lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fumble {
    TooSlow,
    NoSuchCombo,
    NoTarget,
    UnknownRune,
    TooWeak,
    NotHurt,
}

impl Deed {
    pub fn is_failure(self) -> bool {
        matches!(self, Self::Fizzled(_) | Self::Cornered | Self::Fumbled(_))
    }
}

impl Battle {
    /// Has the active fighter obey, without ending their turn.
    pub fn carry_out(&mut self, order: Order, roll: u8) -> Result<Deed, Fumble> {
        // The icons tell of what has happened since the last order.
        self.slots.iter_mut().flatten().for_each(|fighter| fighter.icon = None);
        let doer = self.slots[usize::from(self.active)].as_mut().ok_or(Fumble::NoTarget)?;
        match order {
            Order::Recover if doer.energy == doer.most_energy => Err(Fumble::NotHurt),
            Order::Recover => {
                let gain = (doer.most_energy - doer.energy).div_ceil(2);
                doer.energy += gain;
                Ok(Deed::Recovered(gain))
            }
            Order::Escape if roll < ESCAPE => {
                self.end = Some(BoutEnd::Fled);
                Ok(Deed::Escaped)
            }
            Order::Escape => Ok(Deed::Cornered),
            Order::Cast(rune) if doer.runes & rune.bit() == 0 => Err(Fumble::UnknownRune),
            Order::Cast(_) if doer.energy <= RUNE_COST => Err(Fumble::TooWeak),
            Order::Cast(rune) => {
                doer.energy -= RUNE_COST;
                Ok(self.cast(rune, roll))
            }
            Order::Strike(foe) if self.is_standing(FOES.start + foe) => {
                self.in_view = FOES.start + foe;
                Ok(self.strike(self.in_view, roll))
            }
            Order::Strike(_) => Err(Fumble::NoTarget),
        }
    }

    /// One roll decides both whether a blow lands and how hard, so more power does both.
    pub(super) fn strike(&mut self, target: u8, roll: u8) -> Deed {
        if self.fighter(self.active).is_some_and(|doer| roll < doer.power) {
            let damage = LEAST_DAMAGE + roll / 4;
            self.wound(target, damage);
            Deed::Hit { target, damage }
        } else {
            self.mark(target, Icon::Missed);
            Deed::Missed { target }
        }
    }

    fn cast(&mut self, rune: Rune, roll: u8) -> Deed {
        let is_immune = |battle: &Self, slot| {
            battle.fighter(slot).is_some_and(|foe| foe.immunities() & rune.bit() != 0)
        };
        let damage = match rune {
            // Even a fallen foe that can see through it gives the band away.
            Rune::Invisibility
                if roll < INVISIBILITY && !{ FOES }.any(|it| is_immune(self, it)) =>
            {
                self.end = Some(BoutEnd::Fled);
                return Deed::Cast(rune, None);
            }
            Rune::Death if roll < DEATH => None,
            Rune::Invisibility | Rune::Death => return Deed::Fizzled(rune),
            Rune::Doom => None,
            _ => Some(LEAST_DAMAGE + roll / 8),
        };
        for slot in FOES {
            let energy = self.fighter(slot).map_or(0, |foe| foe.energy);
            match rune {
                _ if is_immune(self, slot) => self.mark(slot, Icon::Missed),
                Rune::Doom => self.wound(slot, energy / 2),
                _ => self.wound(slot, damage.unwrap_or(energy)),
            }
        }
        Deed::Cast(rune, damage)
    }

    fn wound(&mut self, slot: u8, damage: u8) {
        if let Some(fighter) = &mut self.slots[usize::from(slot)] {
            (fighter.energy, fighter.icon) =
                (fighter.energy.saturating_sub(damage), Some(Icon::Hit));
        }
    }

    pub(super) fn mark(&mut self, slot: u8, icon: Icon) {
        if let Some(fighter) = &mut self.slots[usize::from(slot)] {
            fighter.icon = Some(icon);
        }
    }
}
