//! Format 2: the main adventure, before spells, factions, generated arms and the trials. This file
//! never changes.

use super::layout::Layout;
use super::layout::Shape::{self, *};
use super::v1::{self, BYTE, FATE, FOE, NOTHING, NUMBER, POS, SETUP, STACK, STANCE};

/// A site and a level.
const FLOOR: Shape = Fields(&[NUMBER, BYTE]);

/// A foe, a person, an animal, a chest, a key, a shard, forage, a rift or a rune door.
const BEING: Shape =
    Variants(&[FOE, NUMBER, BYTE, Bytes(2), NOTHING, NOTHING, NUMBER, NOTHING, NOTHING]);

const QUEST: Shape = Fields(&[
    NUMBER, // the giver's site
    Variants(&[
        BYTE,                              // kill an enemy
        NUMBER,                            // fetch an item
        NUMBER,                            // explore a site
        Fields(&[BYTE, NUMBER]),           // a bounty on an enemy at a site
        Fields(&[BYTE, Numbers(2), BYTE]), // timed: its kind, site, deadline and nerve
    ]),
    Bytes(2),   // needed, done
    Numbers(2), // XP, gold
]);

/// As in format 1, then the sharpenings and temperings.
pub const HERO: Shape = Fields(&[v1::HERO, Bytes(2)]);
/// The position, the haven, and where the hero is indoors.
pub const PLACE: Shape = Fields(&[POS, POS, Maybe(&Fields(&[FLOOR, POS]))]);
pub const ACTORS: Shape = List(&Fields(&[POS, BEING, Bytes(2)]));
pub const PILES: Shape = List(&Fields(&[Maybe(&FLOOR), POS, STACK]));
/// The foe, the index of its actor, and the hero's stance.
pub const FIGHT: Shape = Fields(&[FOE, Maybe(&BYTE), STANCE]);
/// Five deeds in each of three kingdoms, and four more.
pub const STORY: Shape = Bytes(3 * 5 + 4);
/// Those active, those finished, and three counts.
pub const QUESTS: Shape = Fields(&[List(&QUEST), List(&QUEST), Numbers(3)]);
/// Kills by enemy, then the rumours and books that have been read.
pub const KNOWLEDGE: Shape = Fields(&[List(&Fields(&[BYTE, NUMBER])), Bytes(3 * 8 + 4)]);

pub const LAYOUT: Layout = &[
    (b"GAME", SETUP),
    (b"HERO", HERO),
    (b"GAME", PLACE),
    (b"ACTR", ACTORS),
    (b"PILE", PILES),
    (b"FGHT", Maybe(&FIGHT)),
    (b"GAME", Maybe(&NUMBER)), // the person met
    (b"STRY", STORY),
    (b"QUES", QUESTS),
    (b"KNOW", KNOWLEDGE),
    (b"GAME", Fields(&[BYTE, FATE])), // one life
    (b"TALY", Numbers(4)),
    (b"DICE", Numbers(4 * 4)), // encounters, combat, loot, creatures
];
