//! The lowest floor of a castle: a spine with two locks, three tiers of crypts and the Sanctum.
//!
//! The locks stand one behind the other, with one key above the first and one between them. So
//! whichever door the hero opens, and by whichever bypass, a key is left for the other.

use heapless::Vec;

use super::builder::{Builder, Piece, around, spanning};
use super::fittings::{self, BOSS, CHEST, ENEMY, KEY};
use super::floor::{MAX_HEIGHT, MAX_WIDTH, SpawnKind};
use super::furnish::{Frame, Place};
use crate::content::{RoomKind, Tile};
use crate::geometry::{Direction, Pos, Rect};

const CRYPTS: usize = 7;
const BYPASS_PERCENT: u32 = 25;
const CHEST_PERCENT: u32 = 35;

/// The middle row of each tier of crypts.
const TIERS: [i16; 3] = [8, 18, 28];
const SANCTUM_ROW: i16 = 38;
/// How far the shard's recess reaches behind the Sanctum.
const RECESS: i16 = 4;
/// A bypass runs this far from the spine, which is within every inner crypt.
const BYPASS_OFFSET: i16 = 12;

/// A crypt's place: `ring` is 1 beside the spine and 2 beyond that, negative to the west.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Slot {
    tier: usize,
    ring: i16,
}

pub(super) fn build(builder: &mut Builder) {
    builder.begin(MAX_WIDTH, MAX_HEIGHT);
    let x = builder.rng.between(38, 42);
    let side = if builder.rng.percent(50) { 1 } else { -1 };
    // Each lock stands below one tier.
    let locks = [builder.rng.below(2) as usize, 2];

    let spine = spine(builder, x);
    let sanctum = sanctum(builder, x);
    let mut crypts = Vec::<(Slot, Frame), CRYPTS>::new();
    for slot in slots(builder, side) {
        _ = crypts.push((slot, crypt(builder, x, slot)));
    }
    for tier in locks {
        let lock = Pos::new(x, TIERS[tier] + 5);
        builder.fill(around(lock, 2, 0), Tile::Wall);
        builder.door(lock, Direction::South, Tile::LockedDoor);
    }
    for tier in locks {
        if builder.rng.percent(BYPASS_PERCENT) {
            let below = if tier < 2 { &crypts[tier + 1].1 } else { &sanctum };
            bypass(builder, x + side * BYPASS_OFFSET, crypts[tier].1.rect, below.rect);
        }
    }

    builder.put(Pos::new(x, 2), Piece::Fixture(Tile::StairsUp));
    builder.room(&spine, RoomKind::Spine);
    builder.name(sanctum.band(sanctum.half, 0, sanctum.last + RECESS), RoomKind::Sanctum);
    builder.furnish(&sanctum, fittings::of(RoomKind::Sanctum));
    // The boss stands in the only way to the shard.
    builder.put(sanctum.at(0, sanctum.last + 1), BOSS);
    builder.put(sanctum.at(0, sanctum.last + 3), Piece::Occupant(SpawnKind::Shard));
    for (_, frame) in &crypts {
        builder.room(frame, RoomKind::Crypt);
        if builder.rng.percent(CHEST_PERCENT) {
            builder.arrange(frame, CHEST, Place::Back(0, 0));
        }
    }
    for tiers in [0..=locks[0], locks[0] + 1..=locks[1]] {
        let within = crypts.iter().filter(|(slot, _)| tiers.contains(&slot.tier));
        if let Some((_, frame)) = builder.rng.choose(within) {
            builder.arrange(frame, KEY, Place::Nook);
        }
        builder.put(Pos::new(x, TIERS[*tiers.end()] + 3), ENEMY);
    }
}

/// Every tier has an inner crypt on `side`, for the bypasses, and those come first, in order.
fn slots(builder: &mut Builder, side: i16) -> Vec<Slot, CRYPTS> {
    let mut slots: Vec<Slot, CRYPTS> = (0..3).map(|tier| Slot { tier, ring: side }).collect();
    while !slots.is_full() {
        let tier = builder.rng.below(3) as usize;
        let way = if builder.rng.percent(60) { -side } else { side };
        let free = [way, 2 * way].map(|ring| Slot { tier, ring });
        if let Some(&slot) = free.iter().find(|slot| !slots.contains(slot)) {
            _ = slots.push(slot);
        }
    }
    slots
}

fn dig(builder: &mut Builder, rect: Rect, bevel: i16) {
    builder.underlay(rect.inset(-1, -1), bevel, Tile::Wall);
    builder.fill_bevelled(rect, bevel, Tile::Floor);
}

/// The stair hall and the long passage below it, with burial niches in its walls.
fn spine(builder: &mut Builder, x: i16) -> Frame {
    let passage = spanning(Pos::new(x - 1, 1), Pos::new(x + 1, TIERS[2] + 5));
    dig(builder, around(Pos::new(x, 2), 3, 1), 1);
    dig(builder, passage, 0);
    for y in TIERS {
        for (dx, dy) in [(-2, -2), (2, -2), (-2, 2), (2, 2)] {
            let niche = around(Pos::new(x + dx, y + dy), 0, 0);
            dig(builder, niche, 0);
            builder.fill(niche, Tile::Tomb);
        }
    }
    Frame::new(passage, Direction::South)
}

/// The hall, and behind it the recess that holds the shard.
fn sanctum(builder: &mut Builder, x: i16) -> Frame {
    let half = builder.rng.between(8, 10);
    let hall = Frame::new(around(Pos::new(x, SANCTUM_ROW), half, 4), Direction::South);
    let bevel = builder.rng.between(1, 3);
    dig(builder, hall.rect, bevel);
    dig(builder, hall.band(0, hall.last, hall.last + 2), 0);
    dig(builder, hall.band(2, hall.last + 2, hall.last + RECESS), 1);
    hall
}

fn crypt(builder: &mut Builder, x: i16, slot: Slot) -> Frame {
    let (way, y) = (slot.ring.signum(), TIERS[slot.tier]);
    let rng = &mut builder.rng;
    let (from, distance, half_width) = match slot.ring.abs() {
        1 => (2, rng.between(11, 13), rng.between(4, 6)),
        _ => (BYPASS_OFFSET, rng.between(27, 30), rng.between(3, 5)),
    };
    let centre = Pos::new(x + way * distance, y);
    let rect = around(centre, half_width, rng.between(2, 3));
    let bevel = rng.between(0, 2);
    dig(builder, spanning(Pos::new(x + way * from, y), centre), 0);
    dig(builder, rect, bevel);
    let frame = Frame::new(rect, if way > 0 { Direction::East } else { Direction::West });
    builder.door(frame.at(0, -1), frame.forwards, Tile::Door);
    frame
}

/// Digs down column `x`, from a secret door in the room `above` a lock to the room `below` it.
fn bypass(builder: &mut Builder, x: i16, above: Rect, below: Rect) {
    let (door, bend) = (Pos::new(x, above.bottom() + 1), Pos::new(x, below.centre().y));
    dig(builder, spanning(door, bend), 0);
    dig(builder, spanning(bend, below.centre()), 0);
    builder.door(door, Direction::South, Tile::SecretDoor);
}
