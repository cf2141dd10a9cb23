//! The types of generated arms, and the families that they fight as.

use Family::{Heavy, Long, Shield, Short, Slashing};

use crate::content::Stance;
use crate::content::art::{self, ArtId};
use crate::content::key::{self, TextKey};
use crate::content::modifier::{Change::*, Modifier::*, Modifiers, Quantity::*, When::*};
use crate::content::table::table;

pub struct FamilyInfo {
    /// What it does in a fight, in a word and in a sentence.
    pub knack: TextKey,
    pub about: TextKey,
    /// For each kingdom, whether its villages put up with it.
    pub accepted: [bool; 3],
    pub modifiers: Modifiers,
}

table! {
    Family: FamilyInfo;

    Slashing = 0 {
        knack: key::KNACK_SLASHING, about: key::FAMILY_SLASHING, accepted: SMITHS,
        modifiers: &[
            Adjust(BlowTaken, In(Stance::Attacking), Scale(80)), Adjust(Sweep, Always, Add(30)),
        ],
    }
    Heavy = 1 {
        knack: key::KNACK_HEAVY, about: key::FAMILY_HEAVY, accepted: FEUDAL,
        modifiers: &[Adjust(Piercing, Always, Add(100))],
    }
    Short = 2 {
        knack: key::KNACK_SHORT, about: key::FAMILY_SHORT, accepted: ALL,
        modifiers: &[Adjust(Cooldown, Always, Add(-1))],
    }
    Long = 3 {
        knack: key::KNACK_LONG, about: key::FAMILY_LONG, accepted: TRIBAL,
        modifiers: &[
            Adjust(BlowTaken, Opening, Scale(50)), Adjust(Readiness, Always, Add(1)),
            Adjust(Reach, Always, Add(1)),
        ],
    }
    Shield = 4 {
        knack: key::KNACK_SHIELD, about: key::FAMILY_SHIELD, accepted: ALL,
        modifiers: &[Adjust(BlowTaken, Always, Block)],
    }
}

/// For a weapon that was already drawn when the fight began, and for one that was wrapped.
pub const DRAWN: Modifiers =
    &[Adjust(BlowDealt, Opening, Scale(125)), Adjust(Readiness, Always, Add(1))];
pub const WRAPPED: Modifiers = &[Adjust(BlowDealt, Opening, Scale(50))];

// Sets of kingdoms. Ironhold is feudal, Verdania tribal and Sandhaven nomadic.
const ALL: [bool; 3] = [true, true, true];
const FEUDAL: [bool; 3] = [true, false, false];
const TRIBAL: [bool; 3] = [false, true, false];
/// The feudal and the nomadic, who forge long blades.
const SMITHS: [bool; 3] = [true, false, true];

pub struct ArmKindInfo {
    pub name: TextKey,
    /// The blade, the head or the outline.
    pub art: ArtId,
    /// For each kingdom, whether it makes them.
    pub makers: [bool; 3],
    pub family: Family,
    /// At low quality: a weapon's attack, or the percent of a blow that a shield stops.
    pub power: u8,
    pub is_two_handed: bool,
    /// Lengths in the picture, in cells.
    pub grip: u8,
    pub shaft: u8,
}

table! {
    ArmKind: ArmKindInfo;

    Scimitar = 0 {
        name: key::ITEM_ARM_SCIMITAR, art: art::ARM_SCIMITAR, makers: SMITHS,
        family: Slashing, power: 2, is_two_handed: false, grip: 3, shaft: 0,
    }
    Rapier = 1 {
        name: key::ITEM_ARM_RAPIER, art: art::ARM_RAPIER, makers: SMITHS,
        family: Slashing, power: 2, is_two_handed: false, grip: 3, shaft: 0,
    }
    Shortsword = 2 {
        name: key::ITEM_ARM_SHORTSWORD, art: art::ARM_SHORTSWORD, makers: SMITHS,
        family: Slashing, power: 1, is_two_handed: false, grip: 3, shaft: 0,
    }
    Longsword = 3 {
        name: key::ITEM_ARM_LONGSWORD, art: art::ARM_LONGSWORD, makers: SMITHS,
        family: Slashing, power: 3, is_two_handed: false, grip: 3, shaft: 0,
    }
    Greatsword = 4 {
        name: key::ITEM_ARM_GREATSWORD, art: art::ARM_GREATSWORD, makers: SMITHS,
        family: Slashing, power: 4, is_two_handed: true, grip: 4, shaft: 0,
    }
    Club = 5 {
        name: key::ITEM_ARM_CLUB, art: art::ARM_CLUB, makers: ALL,
        family: Heavy, power: 2, is_two_handed: false, grip: 3, shaft: 1,
    }
    Axe = 6 {
        name: key::ITEM_ARM_AXE, art: art::ARM_AXE, makers: ALL,
        family: Heavy, power: 3, is_two_handed: false, grip: 3, shaft: 4,
    }
    Mace = 7 {
        name: key::ITEM_ARM_MACE, art: art::ARM_MACE, makers: ALL,
        family: Heavy, power: 3, is_two_handed: false, grip: 3, shaft: 4,
    }
    Warhammer = 8 {
        name: key::ITEM_ARM_WARHAMMER, art: art::ARM_WARHAMMER, makers: SMITHS,
        family: Heavy, power: 5, is_two_handed: true, grip: 5, shaft: 6,
    }
    Battleaxe = 9 {
        name: key::ITEM_ARM_BATTLEAXE, art: art::ARM_BATTLEAXE, makers: SMITHS,
        family: Heavy, power: 5, is_two_handed: true, grip: 5, shaft: 4,
    }
    Knife = 10 {
        name: key::ITEM_ARM_KNIFE, art: art::ARM_KNIFE, makers: ALL,
        family: Short, power: 1, is_two_handed: false, grip: 3, shaft: 0,
    }
    Sai = 11 {
        name: key::ITEM_ARM_SAI, art: art::ARM_SAI, makers: ALL,
        family: Short, power: 1, is_two_handed: false, grip: 3, shaft: 0,
    }
    Kama = 12 {
        name: key::ITEM_ARM_KAMA, art: art::ARM_KAMA, makers: ALL,
        family: Short, power: 1, is_two_handed: false, grip: 3, shaft: 0,
    }
    Butterfly = 13 {
        name: key::ITEM_ARM_BUTTERFLY, art: art::ARM_BUTTERFLY, makers: ALL,
        family: Short, power: 2, is_two_handed: false, grip: 3, shaft: 0,
    }
    Khopesh = 14 {
        name: key::ITEM_ARM_KHOPESH, art: art::ARM_KHOPESH, makers: ALL,
        family: Short, power: 2, is_two_handed: false, grip: 3, shaft: 0,
    }
    Harpoon = 15 {
        name: key::ITEM_ARM_HARPOON, art: art::ARM_HARPOON, makers: ALL,
        family: Long, power: 3, is_two_handed: false, grip: 2, shaft: 6,
    }
    Spear = 16 {
        name: key::ITEM_ARM_SPEAR, art: art::ARM_SPEAR, makers: ALL,
        family: Long, power: 3, is_two_handed: false, grip: 2, shaft: 7,
    }
    Naginata = 17 {
        name: key::ITEM_ARM_NAGINATA, art: art::ARM_NAGINATA, makers: ALL,
        family: Long, power: 4, is_two_handed: true, grip: 4, shaft: 3,
    }
    Ranseur = 18 {
        name: key::ITEM_ARM_RANSEUR, art: art::ARM_RANSEUR, makers: ALL,
        family: Long, power: 4, is_two_handed: true, grip: 4, shaft: 4,
    }
    Halberd = 19 {
        name: key::ITEM_ARM_HALBERD, art: art::ARM_HALBERD, makers: ALL,
        family: Long, power: 5, is_two_handed: true, grip: 4, shaft: 4,
    }
    Buckler = 20 {
        name: key::ITEM_ARM_BUCKLER, art: art::ARM_BUCKLER, makers: ALL,
        family: Shield, power: 8, is_two_handed: false, grip: 0, shaft: 0,
    }
    Heater = 21 {
        name: key::ITEM_ARM_HEATER, art: art::ARM_HEATER, makers: SMITHS,
        family: Shield, power: 10, is_two_handed: false, grip: 0, shaft: 0,
    }
    Kite = 22 {
        name: key::ITEM_ARM_KITE, art: art::ARM_KITE, makers: SMITHS,
        family: Shield, power: 12, is_two_handed: false, grip: 0, shaft: 0,
    }
    LongShield = 23 {
        name: key::ITEM_ARM_LONG_SHIELD, art: art::ARM_LONG_SHIELD, makers: TRIBAL,
        family: Shield, power: 12, is_two_handed: false, grip: 0, shaft: 0,
    }
    Pavise = 24 {
        name: key::ITEM_ARM_PAVISE, art: art::ARM_PAVISE, makers: FEUDAL,
        family: Shield, power: 14, is_two_handed: false, grip: 0, shaft: 0,
    }
    Tower = 25 {
        name: key::ITEM_ARM_TOWER, art: art::ARM_TOWER, makers: FEUDAL,
        family: Shield, power: 16, is_two_handed: false, grip: 0, shaft: 0,
    }
}
