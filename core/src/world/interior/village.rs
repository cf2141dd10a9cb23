//! Villages: houses on a grid of lots round a square, with roads out and scenery by theme.

use heapless::Vec;

use super::builder::{Builder, Piece, around, spanning};
use super::furnish::{Frame, Place};
use crate::content::{RoomKind, Tile, VillageTheme};
use crate::geometry::{Direction, Pos, Rect};

const WIDTH: i16 = 41;
const HEIGHT: i16 = 23;
const LOTS: Rect = Rect::new(0, 0, 5, 3);

/// `o` is the square, `=` a road out, and an arrow one of the seven houses, pointing out of its
/// door. Scenery takes the empty lots. Each village may flip its layout both ways.
#[rustfmt::skip]
const LAYOUTS: [[&[u8; 5]; 3]; 6] = [
    // A street.
    [b"v v v",
     b"= o =",
     b"^^=^^"],
    // A crossroads.
    [b"vv=vv",
     b"= o =",
     b"^^=^ "],
    // A green.
    [b" vvv ",
     b"> o <",
     b" ^=^ "],
    // The end of the road.
    [b" vvv ",
     b"=o  <",
     b" ^^^ "],
    // A bend.
    [b"v=vv ",
     b">o  =",
     b" ^^^ "],
    // A lane that meets the highway.
    [b" vv=<",
     b">  o ",
     b" ^^=<"],
];

const HOUSES: [RoomKind; 7] = {
    use RoomKind::*;
    [Shop, Inn, Forge, EldersHouse, HerbalistsHut, Temple, Cottage]
};

/// What a theme builds with.
struct Look {
    border: Tile,
    /// How far the border creeps inwards.
    border_depth: i16,
    /// What runs east and west of the square.
    street: Tile,
    /// The chance in percent that a house is five tiles wide inside, rather than three.
    wide_houses: u32,
    /// Dealt to the empty lots in turn.
    patches: [Tile; 3],
    scenery: &'static [(Piece, Place)],
    /// What stands round the square.
    square: &'static [(Piece, Place)],
}

impl Look {
    fn road_along(&self, from: Pos, to: Pos) -> Tile {
        if from.y == to.y { self.street } else { Tile::Path }
    }

    const fn of(theme: VillageTheme) -> &'static Self {
        use {Piece::Fixture, Place::*, Tile::*};
        match theme {
            VillageTheme::ForestHamlet => &Self {
                border: Tree,
                border_depth: 3,
                street: Path,
                wide_houses: 70,
                patches: [Water, Crops, Tree],
                scenery: &[(Fixture(Tree), Litter(4)), (Fixture(Flowers), Litter(5))],
                square: &[(Fixture(Flowers), Corners)],
            },
            VillageTheme::MiningCamp => &Self {
                border: Rock,
                border_depth: 4,
                street: Rails,
                wide_houses: 30,
                patches: [Ore, Rubble, Rock],
                scenery: &[(Fixture(Rubble), Litter(6)), (Fixture(Cart), Anywhere(3))],
                square: &[(Fixture(Brazier), Corners)],
            },
            VillageTheme::TradingPost => &Self {
                border: Palisade,
                border_depth: 0,
                street: Path,
                wide_houses: 100,
                patches: [Stall, Stall, Barrel],
                scenery: &[(Fixture(Barrel), Litter(1)), (Fixture(Tree), Litter(1))],
                square: &[(Fixture(Stall), Corners)],
            },
        }
    }
}

pub(super) fn build(builder: &mut Builder) {
    let look = Look::of(VillageTheme::on(builder.site.ground));
    builder.begin(WIDTH, HEIGHT);
    let bounds = builder.floor.bounds();
    builder.fill(bounds, look.border);
    builder.fill(bounds.inset(1, 1), Tile::Grass);

    let lots = lots(builder);
    let with = |sign| lots.iter().filter(move |lot| lot.0 == sign).map(|lot| lot.1);
    let centre = with(b'o').next().unwrap_or(bounds).centre();
    let square = Frame::new(around(centre, 3, 2), Direction::North);
    let mut kinds = HOUSES;
    builder.rng.shuffle(&mut kinds);
    let built = lots.iter().filter_map(|&(sign, lot)| Some((lot, door_side(sign)?)));
    let houses: Vec<Frame, { HOUSES.len() }> =
        built.take(HOUSES.len()).map(|(lot, side)| house(builder, look, lot, side)).collect();

    let exits = with(b'=').map(|lot| road(builder, look, centre, lot.centre()));
    builder.floor.entrance = exits.min_by_key(|exit| exit.steps_to(centre)).unwrap_or(centre);
    builder.room(&square, RoomKind::Square);
    builder.furnish(&square, look.square);
    builder.pave(square.rect, Tile::Path);
    for (frame, kind) in houses.iter().zip(kinds) {
        footpath(builder, look, frame, centre);
        builder.room(frame, kind);
    }

    builder.keep_outdoors();
    for (lot, &tile) in with(b' ').zip(look.patches.iter().cycle()) {
        scenery(builder, lot, tile);
    }
    grow_border(builder, look);
}

/// The sign on each lot, and its ground. A row and a column between lots are never built on.
fn lots(builder: &mut Builder) -> [(u8, Rect); 15] {
    let layout = LAYOUTS[builder.rng.below(LAYOUTS.len() as u32) as usize];
    let (flip_x, flip_y) = (builder.rng.percent(50), builder.rng.percent(50));
    let mut lots = [(b' ', Rect::default()); 15];
    for (lot, cell) in lots.iter_mut().zip(LOTS.positions()) {
        let x = if flip_x { LOTS.right() - cell.x } else { cell.x };
        let y = if flip_y { LOTS.bottom() - cell.y } else { cell.y };
        let sign = match layout[y as usize][x as usize] {
            b'<' if flip_x => b'>',
            b'>' if flip_x => b'<',
            b'^' if flip_y => b'v',
            b'v' if flip_y => b'^',
            sign => sign,
        };
        let (top, height) = [(1, 7), (9, 5), (15, 7)][cell.y as usize];
        *lot = (sign, Rect::new(1 + 8 * cell.x, top, 7, height));
    }
    lots
}

fn door_side(sign: u8) -> Option<Direction> {
    b"^>v<".iter().zip(Direction::ALL).find(|(arrow, _)| **arrow == sign).map(|(_, side)| side)
}

fn house(builder: &mut Builder, look: &Look, lot: Rect, side: Direction) -> Frame {
    let width = if builder.rng.percent(look.wide_houses) { 7 } else { 5 };
    let x = builder.rng.between(lot.x, lot.right() + 1 - width);
    let y = builder.rng.between(lot.y, lot.bottom() - 4);
    let walls = Rect::new(x, y, width, 5);
    let frame = Frame::new(walls.inset(1, 1), side.opposite());
    builder.fill(walls, Tile::Wall);
    builder.fill(frame.rect, Tile::Floor);
    builder.door(frame.at(0, -1), side, Tile::Door);
    frame
}

/// Runs straight from the square's `centre`, through `via`, to the exit that it returns.
fn road(builder: &mut Builder, look: &Look, centre: Pos, via: Pos) -> Pos {
    let (dx, dy) = ((via.x - centre.x).signum(), (via.y - centre.y).signum());
    let exit = centre.offset(dx * WIDTH, dy * HEIGHT);
    let exit = Pos::new(exit.x.clamp(0, WIDTH - 1), exit.y.clamp(0, HEIGHT - 1));
    builder.clear(exit);
    builder.put(exit, Piece::Fixture(Tile::Exit));
    builder.pave(spanning(centre.offset(4 * dx, 3 * dy), exit), look.road_along(centre, exit));
    exit
}

/// Leads straight out of a door until level with the square, then along to it.
fn footpath(builder: &mut Builder, look: &Look, house: &Frame, centre: Pos) {
    let step = house.at(0, -2);
    let bend = match house.forwards {
        Direction::North | Direction::South => Pos::new(step.x, centre.y),
        Direction::East | Direction::West => Pos::new(centre.x, step.y),
    };
    builder.pave(spanning(step, bend), Tile::Path);
    builder.pave(spanning(bend, centre), look.road_along(bend, centre));
}

/// Fills an empty lot with rows of stalls, or a patch of anything else.
fn scenery(builder: &mut Builder, lot: Rect, tile: Tile) {
    if tile == Tile::Stall {
        for pos in lot.inset(0, 1).positions() {
            if (pos.y - lot.y) % 2 == 1 && pos.x != lot.centre().x {
                builder.put(pos, Piece::Fixture(tile));
            }
        }
    } else {
        builder.patch(lot.centre(), tile);
    }
}

/// Lets the forest or the rock creep in from the edge, and strews the open ground.
fn grow_border(builder: &mut Builder, look: &Look) {
    let bounds = builder.floor.bounds();
    for depth in 1..=look.border_depth {
        for side in Direction::ALL {
            let edge = Frame::new(bounds.inset(depth, depth), side);
            for across in -edge.half..=edge.half {
                // It is thickest towards the corners, which rounds the clearing.
                let chance = 95 - 25 * depth + 3 * across.abs();
                if builder.floor.tile(edge.at(across, -1)) == look.border
                    && builder.rng.percent(chance.max(0) as u32)
                {
                    builder.put(edge.at(across, 0), Piece::Fixture(look.border));
                }
            }
        }
    }
    builder.furnish(&Frame::new(bounds.inset(1, 1), Direction::North), look.scenery);
}
