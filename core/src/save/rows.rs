//! Compresses maps. A row mostly repeats the one above, so it is stored as runs of bytes that are
//! the same and runs of bytes that differ.

use super::SaveError;
use super::stream::{Reader, Writer};
use crate::world::{BLANK_ROW, World};

/// The widest row: 600 tiles at four bits.
const MAX_ROW_BYTES: usize = 300;
/// Set in the first byte of a run of new bytes. The other bits are a run's length less one.
const NEW: u8 = 0x80;
const MAX_RUN: usize = 128;

pub fn write(out: &mut Writer, map: &[u8], row_bytes: usize) -> Result<(), SaveError> {
    let mut above: &[u8] = &[0; MAX_ROW_BYTES][..row_bytes];
    for row in map.chunks_exact(row_bytes) {
        write_row(out, row, above)?;
        above = row;
    }
    Ok(())
}

pub fn write_terrain(out: &mut Writer, world: &World) -> Result<(), SaveError> {
    let (mut room, mut above) = (BLANK_ROW, BLANK_ROW);
    for y in 0..world.size().height() {
        let row = world.row(y, 0..world.size().width(), &mut room);
        let above = &mut above[..row.len()];
        write_row(out, row, above)?;
        above.copy_from_slice(row);
    }
    Ok(())
}

pub fn write_row(out: &mut Writer, row: &[u8], above: &[u8]) -> Result<(), SaveError> {
    let is_same = |x: usize| row.get(x) == above.get(x);
    let mut start = 0;
    while start < row.len() {
        let mut rest = start + 1..row.len().min(start + MAX_RUN);
        let limit = rest.end;
        if is_same(start) {
            let end = start + common_length(&row[start..limit], &above[start..]);
            out.bytes(&[(end - start - 1) as u8])?;
            start = end;
        } else {
            // A lone repeated byte is cheaper to copy than to end the run for.
            let end = rest.find(|&x| is_same(x) && is_same(x + 1)).unwrap_or(limit);
            out.bytes(&[NEW | (end - start - 1) as u8])?;
            out.bytes(&row[start..end])?;
            start = end;
        }
    }
    Ok(())
}

fn common_length(one: &[u8], other: &[u8]) -> usize {
    one.iter().zip(other).position(|(a, b)| a != b).unwrap_or(one.len().min(other.len()))
}

/// Hands each row to `take`, with its number.
pub fn read(
    input: &mut Reader,
    row_bytes: usize,
    height: usize,
    take: &mut dyn FnMut(usize, &[u8]),
) -> Result<(), SaveError> {
    let mut buffer = [0; MAX_ROW_BYTES];
    let row = buffer.get_mut(..row_bytes).ok_or(SaveError::Impossible)?;
    for y in 0..height {
        let mut start = 0;
        while start < row_bytes {
            let run = input.byte()?;
            let end = start + usize::from(run & !NEW) + 1;
            let bytes = row.get_mut(start..end).ok_or(SaveError::Impossible)?;
            if run & NEW != 0 {
                for byte in bytes {
                    *byte = input.byte()?;
                }
            }
            start = end;
        }
        take(y, row);
    }
    Ok(())
}

/// Reads a map into `target`, or past it if there is none.
pub fn read_into(
    input: &mut Reader,
    row_bytes: usize,
    height: usize,
    mut target: Option<&mut [u8]>,
) -> Result<(), SaveError> {
    read(input, row_bytes, height, &mut |y, row| {
        if let Some(map) = &mut target {
            map[y * row_bytes..][..row_bytes].copy_from_slice(row);
        }
    })
}
