//! The two upper floors of a castle: deals rooms onto a plan, joins them and furnishes them.

use heapless::Vec;

use super::builder::{Builder, Piece, spanning};
use super::fittings::{self, KEY, person};
use super::floor::{MAX_HEIGHT, MAX_WIDTH};
use super::furnish::{Frame, Place};
use super::plans::{CELLS, COMMON, Grid, PLANS};
use crate::content::{Person, RoomKind, SiteKind, Tile};
use crate::geometry::{Direction, Pos, Rect};
use crate::random::{Purpose, Rng};

const SECOND_LABYRINTH_PERCENT: u32 = 50;
const SECRET_PASSAGE_PERCENT: u32 = 20;
const LIBRARY_PERCENT: u32 = 33;

const MAX_PLOTS: usize = 9;

/// A room and its place in the plan.
struct Plot {
    letter: u8,
    kind: RoomKind,
    door: Pos,
    frame: Frame,
}

pub(super) fn build(builder: &mut Builder, seed: u32, upstairs: bool) {
    let grid = grid_of(builder, seed, upstairs);
    let plots = deal(&grid, upstairs, &mut builder.rng);
    builder.begin(MAX_WIDTH, MAX_HEIGHT);
    builder.walls(&grid, upstairs);
    let common = grid.inside(grid.cells_of(COMMON).unwrap_or(CELLS));
    builder.name(common, if upstairs { RoomKind::Gallery } else { RoomKind::Courtyard });
    for plot in &plots {
        builder.name(plot.frame.rect, plot.kind);
        match plot.kind {
            RoomKind::EntryHall => builder.gatehouse(&plot.frame),
            RoomKind::Labyrinth => builder.labyrinth(plot.frame.rect),
            RoomKind::PrisonWing => cells(builder, &plot.frame),
            _ => {}
        }
    }
    builder.towers(&grid, upstairs);
    for plot in &plots {
        let door = if is_locked(plot.kind) { Tile::LockedDoor } else { Tile::Door };
        builder.door(plot.door, outwards(plot), door);
    }
    if !upstairs && builder.rng.percent(SECRET_PASSAGE_PERCENT) {
        secret_passage(builder, &grid, &plots);
    }

    for plot in &plots {
        builder.furnish(&plot.frame, fittings::of(plot.kind));
    }
    common_ground(builder, &grid, &plots, upstairs);
    hide_key(builder, &plots);
}

/// Both floors get the same grid, and the four castles of a world get four different plans.
fn grid_of(builder: &Builder, seed: u32, upstairs: bool) -> Grid {
    let site = builder.site;
    let rank = if site.kind == SiteKind::Ashenfell { 3 } else { site.kingdom as usize };
    let mut plans = PLANS.each_ref();
    Rng::new(seed, Purpose::Interiors).shuffle(&mut plans);
    Grid::new(plans[rank], upstairs, &mut Rng::at(seed, Purpose::Interiors, site.pos, u8::MAX))
}

/// Gives each letter its room. The room where the hero arrives comes first.
fn deal(grid: &Grid, upstairs: bool, rng: &mut Rng) -> Vec<Plot, MAX_PLOTS> {
    use RoomKind::*;
    let (letters, kinds): (&[u8], &mut [RoomKind]) = if upstairs {
        let study = if rng.percent(LIBRARY_PERCENT) { Library } else { CouncilChamber };
        (
            b"STPVabc",
            &mut [Landing, ThroneRoom, PrisonWing, TreasureVault, study, Bedchamber, Barracks],
        )
    } else {
        let spur = if rng.percent(SECOND_LABYRINTH_PERCENT) { Labyrinth } else { Garden };
        (
            b"EGLMeabcd",
            &mut [
                EntryHall, GreatHall, Labyrinth, spur, Kitchen, Barracks, Armory, Chapel, StoreRoom,
            ],
        )
    };
    rng.shuffle(&mut kinds[if upstairs { 4 } else { 5 }..]);

    let mut plots = Vec::<Plot, MAX_PLOTS>::new();
    for (&letter, &mut kind) in letters.iter().zip(kinds) {
        let Some(cells) = grid.cells_of(letter) else { continue };
        let rect = grid.inside(cells);
        let arrival = plots.first().map_or(rect.centre(), |first| first.door);
        let (door, side) = best_door(grid, cells, arrival);
        let forwards = match (kind, side) {
            // It is seen from the gate, which lies opposite the courtyard.
            (EntryHall, _) => side,
            // Cells line a long wall.
            (PrisonWing, Direction::East | Direction::West) => Direction::North,
            _ => side.opposite(),
        };
        _ = plots.push(Plot { letter, kind, door, frame: Frame::new(rect, forwards) });
    }
    plots
}

/// Where a room opens onto a hub, and on which side: onto the common ground if it can, in the
/// middle of a wall if it can, and otherwise as near to `arrival` as it can.
fn best_door(grid: &Grid, cells: Rect, arrival: Pos) -> (Pos, Direction) {
    let mut best = (u32::MAX, arrival, Direction::North);
    for side in Direction::ALL {
        let middle = Frame::new(grid.inside(cells), side.opposite()).at(0, -1);
        let edge = || cells.positions().filter(|cell| !cells.contains(cell.step(side)));
        let wholly_common = edge().all(|cell| grid.letter(cell.step(side)) == COMMON);
        for cell in edge() {
            let penalty = match grid.letter(cell.step(side)) {
                COMMON => 0,
                b'E' | b'G' | b'S' => 1000,
                _ => continue,
            };
            let door = if wholly_common { middle } else { grid.wall(cell, side) };
            let cost = penalty + 20 * door.steps_to(middle) + door.steps_to(arrival);
            if cost < best.0 {
                best = (cost, door, side);
            }
        }
    }
    (best.1, best.2)
}

/// The way from a room out through its door.
fn outwards(plot: &Plot) -> Direction {
    let from_inside = |way: &Direction| plot.frame.rect.contains(plot.door.step(way.opposite()));
    Direction::ALL.into_iter().find(from_inside).unwrap_or(Direction::North)
}

fn is_locked(kind: RoomKind) -> bool {
    matches!(kind, RoomKind::Armory | RoomKind::TreasureVault)
}

/// Builds two to four barred cells along the back wall of a prison.
fn cells(builder: &mut Builder, wing: &Frame) {
    let count = builder.rng.between(2, 4);
    let bars = wing.last - 2;
    builder.fill(wing.band(2 * count, bars, wing.last), Tile::Wall);
    for index in 0..count {
        let middle = 4 * index - 2 * count + 2;
        let span = |near, far| spanning(wing.at(middle - 1, near), wing.at(middle + 1, far));
        builder.fill(span(bars, bars), Tile::Bars);
        builder.fill(span(bars + 1, wing.last), Tile::Floor);
        builder.name(span(bars + 1, wing.last), RoomKind::Cell);
        builder.door(wing.at(middle, bars), wing.forwards, Tile::Door);
        builder.put(wing.at(middle - 1, wing.last), Piece::Fixture(Tile::Bed));
        let alive = index == 0 || builder.rng.percent(40);
        let inmate = if alive { person(Person::Prisoner) } else { Piece::Fixture(Tile::Bones) };
        builder.put(wing.at(middle + 1, wing.last), inmate);
    }
}

/// Joins two unlocked rooms of the wings. Both have doors already, so it is only a short cut.
fn secret_passage(builder: &mut Builder, grid: &Grid, plots: &[Plot]) {
    let in_wing = |letter| plots[2..].iter().any(|it| it.letter == letter && !is_locked(it.kind));
    let mut walls = Vec::<(Pos, Direction), 16>::new();
    for cell in CELLS.positions() {
        for side in [Direction::East, Direction::South] {
            let (here, there) = (grid.letter(cell), grid.letter(cell.step(side)));
            if here != there && in_wing(here) && in_wing(there) {
                _ = walls.push((grid.wall(cell, side), side));
            }
        }
    }
    if let Some(&(pos, side)) = builder.rng.pick(&walls) {
        builder.door(pos, side, Tile::SecretDoor);
    }
}

/// Lays out the courtyard or the gallery: a walk through every cell, lined with trees or pillars.
fn common_ground(builder: &mut Builder, grid: &Grid, plots: &[Plot], upstairs: bool) {
    let (walk, lining) =
        if upstairs { (Tile::Carpet, Tile::Pillar) } else { (Tile::Path, Tile::Tree) };
    let cells: Vec<Pos, 16> =
        CELLS.positions().filter(|&cell| grid.letter(cell) == COMMON).take(16).collect();
    for &cell in &cells {
        let centre = grid.inside_cell(cell).centre();
        for next in [cell.offset(1, 0), cell.offset(0, 1)] {
            if grid.letter(next) == COMMON {
                builder.pave(spanning(centre, grid.inside_cell(next).centre()), walk);
            }
        }
    }
    for plot in plots {
        let way = outwards(plot);
        let mut pos = plot.door.step(way);
        if plots.iter().any(|hall| hall.frame.rect.contains(pos)) {
            continue;
        }
        // No door is more than four tiles from a walk.
        while pos.steps_to(plot.door) <= 4 && builder.put(pos, Piece::Fixture(walk)) {
            pos = pos.step(way);
        }
    }
    for &cell in &cells {
        let centre = grid.inside_cell(cell).centre();
        for (dx, dy) in [(-2, -2), (2, -2), (-2, 2), (2, 2)] {
            builder.put(centre.offset(dx, dy), Piece::Fixture(lining));
        }
    }
    let well = (!upstairs).then_some(Piece::Fixture(Tile::Well));
    for piece in [person(Person::Guard); 2].into_iter().chain(well) {
        if let Some(&cell) = builder.rng.pick(&cells) {
            let inside = grid.inside_cell(cell);
            builder.put_near(inside.centre().offset(1, -1), inside, piece);
        }
    }
}

/// A floor has one lock, and its key lies in one of the unlocked side rooms.
fn hide_key(builder: &mut Builder, plots: &[Plot]) {
    let rooms = plots[2..].iter().filter(|plot| !is_locked(plot.kind));
    if let Some(plot) = builder.rng.choose(rooms) {
        builder.arrange(&plot.frame, KEY, Place::Anywhere(1));
    }
}
