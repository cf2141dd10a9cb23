//! Format 1: the overworld alone, with no interiors, people or quests. This file never changes.

use super::layout::Layout;
use super::layout::Shape::{self, *};

pub const BYTE: Shape = Bytes(1);
pub const NUMBER: Shape = Numbers(1);
pub const NOTHING: Shape = Bytes(0);
pub const POS: Shape = Numbers(2);
/// An item and how many.
pub const STACK: Shape = Fields(&[NUMBER, BYTE]);
/// An enemy, its level and its wounds.
pub const FOE: Shape = Fields(&[Bytes(2), NUMBER]);
/// The world number, difficulty, kind of world, and two radii of sight.
pub const SETUP: Shape = Fields(&[NUMBER, Bytes(4)]);
/// Whether it is the opening, the skill's cooldown, and what draughts add to attack and defence.
pub const STANCE: Shape = Fields(&[Bytes(2), Numbers(2)]);
/// Alive, slain by an enemy, or starved.
pub const FATE: Shape = Variants(&[NOTHING, BYTE, NOTHING]);

pub const HERO: Shape = Fields(&[
    List(&BYTE),               // name
    Bytes(3),                  // gender, class, level
    Numbers(6),                // XP, HP, MP, energy, hydration, gold
    Array(2, &Maybe(&NUMBER)), // weapon, armour
    Array(8, &Maybe(&STACK)),  // inventory
]);

pub const LAYOUT: Layout = &[
    (b"GAME", SETUP),
    (b"HERO", HERO),
    (b"GAME", Fields(&[POS, POS, Lacks(3)])), // position, haven; visit, meeting, one life
    (b"FGHT", Maybe(&Fields(&[FOE, Lacks(1), STANCE]))), // no actor
    (b"GAME", FATE),
    (b"TALY", Numbers(4)),
    (b"DICE", Numbers(3 * 4)), // encounters, combat, loot
];
