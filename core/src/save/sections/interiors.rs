//! The sections that hold the visited left on floors, and the floor that the hero is on.

use super::{Source, Target};
use crate::content::Tile;
use crate::geometry::{Pos, Rect};
use crate::rules::{FloorChanges, FloorId, MAX_CHANGED_FLOORS, MAX_SEEN_FLOORS, SeenTiles};
use crate::save::plausible::ensure;
use crate::save::stream::{Reader, Writer};
use crate::save::{SaveError, rows};
use crate::world::interior::{MAX_GATES, MAX_HEIGHT, MAX_ROOMS, MAX_WIDTH, Room};

/// A floor's width, height, entrance and way down.
type Shape = (i16, i16, Pos, Option<Pos>);
type Rooms = heapless::Vec<Room, MAX_ROOMS>;
type Gates = heapless::Vec<Pos, MAX_GATES>;

const ROWS: usize = MAX_HEIGHT as usize;

pub fn write_visited(out: &mut Writer, from: &Source) -> Result<(), SaveError> {
    let visited = &*from.maps.visited;
    out.record(&(visited.floors.len() as u16, visited.seen_floors.len() as u16))?;
    for mark in &visited.floors {
        out.record(mark)?;
    }
    for chart in &visited.seen_floors {
        out.record(&chart.floor)?;
        rows::write(out, &chart.seen, SeenTiles::ROW_BYTES)?;
    }
    Ok(())
}

pub fn read_visited(input: &mut Reader, into: &mut Target) -> Result<(), SaveError> {
    let mut visited = into.maps.as_mut().map(|maps| &mut *maps.visited);
    let (floors, charts): (u16, u16) = input.record()?;
    ensure(usize::from(floors) <= MAX_CHANGED_FLOORS && usize::from(charts) <= MAX_SEEN_FLOORS)?;
    for _ in 0..floors {
        let mark: FloorChanges = input.record()?;
        if let Some(visited) = &mut visited {
            ensure(visited.floors.push(mark).is_ok())?;
        }
    }
    for _ in 0..charts {
        let mut chart =
            SeenTiles { floor: input.record::<FloorId>()?, seen: [0; SeenTiles::BYTES] };
        rows::read_into(input, SeenTiles::ROW_BYTES, ROWS, Some(&mut chart.seen))?;
        if let Some(visited) = &mut visited {
            ensure(visited.seen_floors.push(chart).is_ok())?;
        }
    }
    Ok(())
}

/// The section is empty in the open air.
pub fn write_floor(out: &mut Writer, from: &Source) -> Result<(), SaveError> {
    if from.game.visit.is_none() {
        return Ok(());
    }
    let (floor, sight) = (&*from.maps.floor, &*from.maps.sight);
    let Rect { width, height, .. } = floor.bounds();
    let shape: Shape = (width, height, floor.entrance(), floor.stairs_down());
    out.record(&shape)?;
    out.record(&(floor.rooms(), floor.gates()))?;
    let mut above = [0; MAX_WIDTH as usize];
    for y in 0..height {
        let mut row = [0; MAX_WIDTH as usize];
        row.iter_mut().zip(floor.row(y)).for_each(|(byte, &tile)| *byte = tile as u8);
        rows::write_row(out, &row[..width as usize], &above[..width as usize])?;
        above = row;
    }
    rows::write(out, sight.packed(), SeenTiles::ROW_BYTES)
}

pub fn read_floor(input: &mut Reader, into: &mut Target) -> Result<(), SaveError> {
    let Some(game) = into.game.as_ref().filter(|game| game.visit.is_some()) else { return Ok(()) };
    let (mut floor, sight) =
        into.maps.as_mut().map(|maps| (&mut *maps.floor, &mut *maps.sight)).unzip();
    let (width, height, entrance, stairs_down): Shape = input.record()?;
    let (rooms, gates): (Rooms, Gates) = input.record()?;
    let (bounds, here) = (Rect::new(0, 0, width, height), game.here());
    ensure(width <= MAX_WIDTH && height <= MAX_HEIGHT && bounds.contains(here))?;
    ensure(game.actors.iter().all(|actor| bounds.contains(actor.pos)))?;
    if let Some(floor) = &mut floor {
        floor.reset(width, height, entrance, stairs_down);
        ensure(rooms.iter().all(|&room| floor.push_room(room)))?;
        ensure(gates.iter().all(|&gate| floor.push_gate(gate)))?;
    }
    let mut is_sound = true;
    rows::read(input, width as usize, height as usize, &mut |y, row| {
        for (x, &byte) in (0..).zip(row) {
            let (pos, tile) = (Pos::new(x, y as i16), Tile::from_byte(byte));
            is_sound &= tile.is_some_and(|tile| pos != here || tile.info().walkable);
            if let Some(floor) = &mut floor {
                floor.set_tile(pos, tile.unwrap_or_default());
            }
        }
    })?;
    ensure(is_sound)?;
    let seen = sight.map(|sight| {
        sight.forget();
        sight.packed_mut()
    });
    rows::read_into(input, SeenTiles::ROW_BYTES, ROWS, seen)
}
