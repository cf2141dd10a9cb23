//! The overworld's terrain in memory.
//!
//! A standard world is kept as it is saved, at four bits a tile. A vast one would not fit the
//! calculator so. It is cut into chunks of 8x8 tiles, which mostly hold four terrains or fewer:
//! a tile is then two bits that choose from its chunk's palette. Only a *wide* chunk, with more
//! terrains, takes two more bits a tile, from a pool.

use core::ops::Range;

use crate::content::WorldSize;

const VAST: usize = WorldSize::Vast.width() as usize;
const SIDE: usize = 8;
const ACROSS: usize = VAST / SIDE;
const _: () = assert!(WorldSize::Vast.height() as usize == VAST && ACROSS * SIDE == VAST);

/// Far more than any world needs: see `docs/world.md`.
pub const MAX_WIDE_CHUNKS: usize = 1536;
/// A palette from here up is this plus a wide chunk's place in the pool.
const WIDE: u16 = 0xF000;
/// Like 15, which in a palette would read as `WIDE`, this is no terrain.
const LAST_TILE: u16 = 14;

/// Room for a row of terrain at four bits a tile. The low half of a byte is its western tile.
pub type Row = [u8; VAST / 2];
pub const BLANK_ROW: Row = [0; VAST / 2];

pub struct Tiles {
    /// A standard world's rows. Of a vast one, each tile's low two bits, in reading order.
    bytes: [u8; VAST * VAST / 4],
    /// Four terrains each, from the lowest bits up. A copy of the first is a free place.
    palettes: [u16; ACROSS * ACROSS],
    /// The high two bits of each wide chunk's tiles.
    pool: [[u8; SIDE * SIDE / 4]; MAX_WIDE_CHUNKS],
    wide_count: u16,
}

/// Places in these methods are on the map.
impl Tiles {
    pub const fn new() -> Self {
        Self {
            bytes: [0; VAST * VAST / 4],
            palettes: [0; ACROSS * ACROSS],
            pool: [[0; SIDE * SIDE / 4]; MAX_WIDE_CHUNKS],
            wide_count: 0,
        }
    }

    pub fn clear(&mut self, size: WorldSize) {
        if size == WorldSize::Vast {
            self.bytes.fill(0);
            self.palettes.fill(0);
            self.wide_count = 0;
        } else {
            self.bytes[..flat_row(size.height() as usize).start].fill(0);
        }
    }

    #[inline(always)]
    pub fn get(&self, size: WorldSize, x: usize, y: usize) -> u8 {
        match size {
            WorldSize::Standard => tile_in(self.bytes[flat_row(y).start + x / 2], x),
            WorldSize::Vast => self.get_chunked(x, y),
        }
    }

    pub fn set(&mut self, size: WorldSize, x: usize, y: usize, tile: u8) {
        if size == WorldSize::Vast {
            let (west, shift) = (x - x % 4, x % 4 * 4);
            let old = u32::from(self.four_from(west, y));
            let new = old & !(15 << shift) | u32::from(tile) << shift;
            if new != old {
                self.set_four(west, y, new);
            }
            return;
        }
        let pair = &mut self.bytes[flat_row(y).start + x / 2];
        *pair = if x & 1 == 0 { *pair & 0xF0 | tile } else { *pair & 0x0F | tile << 4 };
    }

    /// A whole row, of which only `columns` need be right.
    pub fn row<'a>(
        &'a self,
        size: WorldSize,
        y: usize,
        columns: Range<usize>,
        room: &'a mut Row,
    ) -> &'a [u8] {
        if size == WorldSize::Standard {
            return &self.bytes[flat_row(y)];
        }
        let fours = room.as_chunks_mut().0.iter_mut().enumerate();
        for (four, pairs) in fours.take(columns.end.div_ceil(4)).skip(columns.start / 4) {
            *pairs = self.four_from(four * 4, y).to_le_bytes();
        }
        room
    }

    /// Rows come from north to south, after [`Self::clear`].
    pub fn set_row(&mut self, size: WorldSize, y: usize, pairs: &[u8]) {
        if size == WorldSize::Standard {
            return self.bytes[flat_row(y)].copy_from_slice(pairs);
        }
        for (across, &eight) in pairs.as_chunks().0.iter().take(ACROSS).enumerate() {
            let (eight, palette) =
                (u32::from_le_bytes(eight), &mut self.palettes[y / SIDE * ACROSS + across]);
            // The ocean that was here must not keep a place in the palette.
            if y.is_multiple_of(SIDE) {
                *palette = (eight as u16 & 15).min(LAST_TILE) * 0x1111;
            }
            // Tiles that are not yet set have the palette's first terrain.
            let unset =
                if *palette < WIDE { u32::from(*palette & 15) * 0x1111_1111 } else { !eight };
            if (eight ^ unset) & 0xFFFF != 0 {
                self.set_four(across * SIDE, y, eight & 0xFFFF);
            }
            if (eight ^ unset) >> 16 != 0 {
                self.set_four(across * SIDE + 4, y, eight >> 16);
            }
        }
    }

    pub fn wide_chunks(&self) -> usize {
        self.wide_count.into()
    }

    #[inline(never)]
    fn get_chunked(&self, x: usize, y: usize) -> u8 {
        let palette = self.palettes[chunk_of(x, y)];
        let low = two_bits(self.bytes[byte_of(x, y)], x);
        match palette.checked_sub(WIDE) {
            None => (palette >> (4 * low)) as u8 & 15,
            Some(place) => {
                low | two_bits(self.pool[usize::from(place)][byte_in_chunk(x, y)], x) << 2
            }
        }
    }

    /// The four tiles from a multiple of four, at four bits each.
    fn four_from(&self, x: usize, y: usize) -> u16 {
        let palette = u32::from(self.palettes[chunk_of(x, y)]);
        let low = u32::from(self.bytes[byte_of(x, y)]);
        let spread = |bits: u32| {
            let halves = (bits | bits << 4) & 0x0F0F;
            (halves | halves << 2) & 0x3333
        };
        let look_up = |shifted: u32| palette >> (shifted & 12) & 15;
        (match palette.checked_sub(WIDE.into()) {
            Some(place) => {
                spread(low) | spread(self.pool[place as usize][byte_in_chunk(x, y)].into()) << 2
            }
            None if low == 0 => (palette & 15) * 0x1111,
            None => {
                look_up(low << 2)
                    | look_up(low) << 4
                    | look_up(low >> 2) << 8
                    | look_up(low >> 4) << 12
            }
        }) as u16
    }

    /// With the pool spent, tiles that would be a chunk's fifth terrain are not set.
    fn set_four(&mut self, x: usize, y: usize, four: u32) {
        let palette = &mut self.palettes[chunk_of(x, y)];
        if *palette < WIDE {
            if let Some(places) = places_in(palette, four) {
                self.bytes[byte_of(x, y)] = places;
                return;
            }
            self.widen(x - x % SIDE, y - y % SIDE);
        }
        if let Some(place) = self.palettes[chunk_of(x, y)].checked_sub(WIDE) {
            self.set_wide(place, x, y, four);
        }
    }

    #[inline(never)]
    fn widen(&mut self, west: usize, north: usize) {
        let place = self.wide_count;
        if usize::from(place) == MAX_WIDE_CHUNKS {
            return;
        }
        for index in 0..SIDE * 2 {
            let (x, y) = (west + index % 2 * 4, north + index / 2);
            self.set_wide(place, x, y, self.four_from(x, y).into());
        }
        self.palettes[chunk_of(west, north)] = WIDE + place;
        self.wide_count += 1;
    }

    fn set_wide(&mut self, place: u16, x: usize, y: usize, four: u32) {
        let gather = |tiles: u32| {
            let halves = (tiles & 0x3333 | (tiles & 0x3333) >> 2) & 0x0F0F;
            (halves | halves >> 4) as u8
        };
        self.bytes[byte_of(x, y)] = gather(four);
        self.pool[usize::from(place)][byte_in_chunk(x, y)] = gather(four >> 2);
    }
}

/// The places of four tiles in a palette, which takes in those that it lacks if it has room.
#[inline(always)]
fn places_in(palette: &mut u16, four: u32) -> Option<u8> {
    let first = four & 15;
    let place = place_in(palette, first)?;
    if four == first * 0x1111 {
        return Some((place * 0x55) as u8);
    }
    let (mut places, mut tile, mut place) = (place, first, place);
    for index in 1..4 {
        // Most tiles repeat their neighbour.
        if four >> (4 * index) & 15 != tile {
            tile = four >> (4 * index) & 15;
            place = place_in(palette, tile)?;
        }
        places |= place << (2 * index);
    }
    Some(places as u8)
}

#[inline(always)]
fn place_in(palette: &mut u16, tile: u32) -> Option<u32> {
    let (mut rest, tile) = (u32::from(*palette), tile.min(LAST_TILE.into()));
    let (first, mut place) = (rest & 15, 0);
    while rest & 15 != tile {
        (rest, place) = (rest >> 4, place + 1);
        if place == 4 {
            return None;
        } else if rest & 15 == first {
            *palette ^= ((first ^ tile) << (4 * place)) as u16;
            break;
        }
    }
    Some(place)
}

/// Tells whether rows of terrain will fit in memory, before they replace those that are there.
pub struct TerrainGauge {
    /// For each chunk that the rows are crossing, a bit for each terrain met.
    met: [u16; ACROSS],
    wide_chunks: usize,
}

impl Default for TerrainGauge {
    fn default() -> Self {
        Self { met: [0; ACROSS], wide_chunks: 0 }
    }
}

impl TerrainGauge {
    /// Rows come from north to south.
    pub fn add_row(&mut self, y: usize, pairs: &[u8]) {
        if pairs.len() != size_of::<Row>() {
            return;
        }
        for (met, pairs) in self.met.iter_mut().zip(pairs.as_chunks::<4>().0) {
            *met = pairs.iter().fold(*met, |met, pair| met | 1 << (pair & 15) | 1 << (pair >> 4));
            if y % SIDE == SIDE - 1 {
                self.wide_chunks += usize::from(core::mem::take(met).count_ones() > 4);
            }
        }
    }

    pub fn fits(&self) -> bool {
        self.wide_chunks <= MAX_WIDE_CHUNKS
    }
}

/// The tile in column `x`, out of the byte of a row that holds it.
pub fn tile_in(pair: u8, x: usize) -> u8 {
    if x & 1 == 0 { pair & 0x0F } else { pair >> 4 }
}

fn flat_row(y: usize) -> Range<usize> {
    const BYTES: usize = WorldSize::Standard.width() as usize / 2;
    y * BYTES..(y + 1) * BYTES
}

fn chunk_of(x: usize, y: usize) -> usize {
    y / SIDE * ACROSS + x / SIDE
}

fn byte_of(x: usize, y: usize) -> usize {
    y * (VAST / 4) + x / 4
}

fn byte_in_chunk(x: usize, y: usize) -> usize {
    y % SIDE * 2 + x % SIDE / 4
}

fn two_bits(byte: u8, x: usize) -> u8 {
    byte >> (x % 4 * 2) & 3
}
