//! Format 3, that of release 0.1.0. This file never changes.

use super::layout::Layout;
use super::layout::Shape::{self, *};
use super::v1::{BYTE, FATE, NUMBER, POS, SETUP};
use super::v2::{self, ACTORS, KNOWLEDGE, PILES, PLACE, QUESTS, STORY};

const FIGHT: Shape = Fields(&[
    v2::FIGHT,
    Bytes(2),     // stage, beat
    Bytes(2 * 6), // the turns left of each condition, for each side
    BYTE,         // turns until the foe can be stunned again
    Numbers(2),   // gold stolen, HP regained
]);

const REALM: Shape = Fields(&[
    Bytes(6),                      // reputation with each faction
    List(&Fields(&[POS, NUMBER])), // the takings of markets
    List(&Fields(&[POS, BYTE])),   // invasions
    BYTE,                          // villages freed
]);

pub const LAYOUT: Layout = &[
    (b"GAME", SETUP),
    (b"HERO", Fields(&[v2::HERO, Maybe(&NUMBER), NUMBER])), // shield, how the weapon is carried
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
    (b"DICE", Numbers(4 * 4)),
    (b"RELM", REALM),
    (b"MAGC", Bytes(2 + 16)), // lessons, veil, enemies studied
    (b"GAME", Fields(&[Maybe(&BYTE), Bytes(4 + 1 + 4)])), // ending; rifts, waits, seals
    (b"BAND", Fields(&[List(&BYTE), NUMBER])), // companions, bouts won
];
