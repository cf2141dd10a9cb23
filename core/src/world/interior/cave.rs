//! Caves: chambers in the leaves of a binary space partition, joined by tunnels and then eroded.

use heapless::Vec;

use super::builder::{Builder, Piece};
use super::fittings::{CHEST, ENEMY, RICH_CHEST};
use super::furnish::{Frame, Place};
use crate::content::{RoomKind, SiteKind, Tile};
use crate::geometry::{Direction, Pos, Rect};

/// What sets a cave's two levels apart. They are small because every step risks a fight.
struct Level {
    width: i16,
    height: i16,
    way_in: Tile,
    enemies: u8,
    chests: u8,
    rich_chests: u8,
}

const UPPER: Level =
    Level { width: 37, height: 22, way_in: Tile::Exit, enemies: 4, chests: 2, rich_chests: 0 };
const LOWER: Level =
    Level { width: 41, height: 24, way_in: Tile::StairsUp, enemies: 6, chests: 2, rich_chests: 2 };

/// The smallest leaf of the partition, which is a chamber and a margin of rock.
const LEAF_WIDTH: i16 = 9;
const LEAF_HEIGHT: i16 = 7;
const LAIR_WIDTH: i16 = 13;
const EROSION_PERCENT: u32 = 80;

/// As many as there are leaves in the larger level.
type Chambers = Vec<Rect, 12>;

pub(super) fn build(builder: &mut Builder, lower: bool) {
    let level = if lower { &LOWER } else { &UPPER };
    builder.begin(level.width, level.height);
    let mut area = builder.floor.bounds().inset(1, 1);
    let lair = (lower && builder.site.kind == SiteKind::BossCave).then(|| lair(builder, &mut area));
    let mut chambers = Chambers::new();
    partition(builder, area, &mut chambers);
    if let Some(lair) = &lair {
        tunnel(builder, nearest(&chambers, lair.at(0, 0)), lair.at(0, 0));
    }
    erode(builder);

    // The hero comes in far from the lair, or else far from some chamber, and leaves far from that.
    let anchor = lair.map_or_else(|| builder.anywhere_in(area), |lair| lair.rect.centre());
    let first = farthest(&chambers, anchor);
    chambers.swap(0, first);
    builder.put_near(chambers[0].centre(), chambers[0], Piece::Fixture(level.way_in));
    if !lower {
        let last = chambers[farthest(&chambers, chambers[0].centre())];
        builder.put_near(last.centre(), last, Piece::Fixture(Tile::StairsDown));
    }
    if let Some(lair) = &lair {
        builder.room(lair, RoomKind::Lair);
    }
    stock(builder, level, &mut chambers[1..]);
    for &chamber in &chambers {
        decorate(builder, chamber);
    }
}

/// Digs a lair at one end of `area`, and takes that end away from it.
fn lair(builder: &mut Builder, area: &mut Rect) -> Frame {
    area.width -= LAIR_WIDTH;
    let y = builder.rng.between(area.y + 1, area.bottom() - 9);
    let (x, forwards) = if builder.rng.percent(50) {
        (area.right() + 2, Direction::East)
    } else {
        area.x += LAIR_WIDTH;
        (area.x - LAIR_WIDTH + 1, Direction::West)
    };
    let rect = Rect::new(x, y, LAIR_WIDTH - 2, 9);
    builder.fill_bevelled(rect, 2, Tile::Floor);
    Frame::new(rect, forwards)
}

/// Splits `area` until it is one leaf, digs a chamber there, and joins the halves of every split.
fn partition(builder: &mut Builder, area: Rect, chambers: &mut Chambers) {
    let (wide, tall) = (area.width >= 2 * LEAF_WIDTH, area.height >= 2 * LEAF_HEIGHT);
    let rng = &mut builder.rng;
    let (first, second) = if wide && (!tall || rng.percent(60)) {
        let width = rng.between(LEAF_WIDTH, area.width - LEAF_WIDTH);
        (Rect { width, ..area }, Rect { x: area.x + width, width: area.width - width, ..area })
    } else if tall {
        let height = rng.between(LEAF_HEIGHT, area.height - LEAF_HEIGHT);
        (Rect { height, ..area }, Rect { y: area.y + height, height: area.height - height, ..area })
    } else {
        let (width, height) = (rng.between(5, area.width - 3), rng.between(4, area.height - 3));
        let x = rng.between(area.x + 1, area.right() - width);
        let y = rng.between(area.y + 1, area.bottom() - height);
        let chamber = Rect::new(x, y, width, height);
        builder.fill_bevelled(chamber, if width.min(height) > 5 { 2 } else { 1 }, Tile::Floor);
        _ = chambers.push(chamber);
        return;
    };
    let start = chambers.len();
    partition(builder, first, chambers);
    let middle = chambers.len();
    partition(builder, second, chambers);
    let from = nearest(&chambers[start..middle], second.centre());
    tunnel(builder, from, nearest(&chambers[middle..], from));
}

/// The centre of the chamber nearest to `pos`.
fn nearest(chambers: &[Rect], pos: Pos) -> Pos {
    let centres = chambers.iter().map(|chamber| chamber.centre());
    centres.min_by_key(|centre| centre.steps_to(pos)).unwrap_or(pos)
}

/// The index of the chamber farthest from `pos`.
fn farthest(chambers: &[Rect], pos: Pos) -> usize {
    (0..chambers.len()).max_by_key(|&index| chambers[index].centre().steps_to(pos)).unwrap_or(0)
}

/// Staggers from one place to another, never stepping away.
pub(super) fn tunnel(builder: &mut Builder, mut from: Pos, to: Pos) {
    while from != to {
        let (dx, dy) = (to.x - from.x, to.y - from.y);
        let across = builder.rng.between(1, dx.abs() + dy.abs()) <= dx.abs();
        from = if across { from.offset(dx.signum(), 0) } else { from.offset(0, dy.signum()) };
        builder.clear(from);
    }
}

/// Crumbles some of the rock beside open ground, and makes the rest solid.
pub(super) fn erode(builder: &mut Builder) {
    let bounds = builder.floor.bounds();
    for pos in bounds.positions() {
        if builder.floor.tile(pos) == Tile::Floor && builder.rng.percent(EROSION_PERCENT) {
            let next = pos.step(Direction::ALL[builder.rng.below(4) as usize]);
            // Rubble stands for new ground for now, so that it does not crumble in turn.
            if builder.floor.tile(next) == Tile::Void && bounds.inset(1, 1).contains(next) {
                builder.floor.set_tile(next, Tile::Rubble);
            }
        }
    }
    for y in 0..bounds.height {
        for tile in builder.floor.span_mut(bounds, y) {
            *tile = if *tile == Tile::Void { Tile::Rock } else { Tile::Floor };
        }
    }
}

/// Deals treasure and enemies round the chambers, so that no one chamber gets them all.
fn stock(builder: &mut Builder, level: &Level, chambers: &mut [Rect]) {
    builder.rng.shuffle(chambers);
    let mut round = chambers.iter().cycle();
    for (piece, count, place) in [
        (RICH_CHEST, level.rich_chests, Place::Nook),
        (CHEST, level.chests, Place::Nook),
        (ENEMY, level.enemies, Place::Anywhere(1)),
    ] {
        for &chamber in round.by_ref().take(count.into()) {
            builder.arrange(&Frame::new(chamber, Direction::North), piece, place);
        }
    }
}

fn decorate(builder: &mut Builder, chamber: Rect) {
    let feature = [Tile::Water, Tile::Mushrooms, Tile::Floor][builder.rng.below(3) as usize];
    let centre = builder.anywhere_in(chamber);
    builder.patch(centre, feature);
    builder.room(&Frame::new(chamber, Direction::North), RoomKind::Cavern);
}
