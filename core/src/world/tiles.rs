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
            return self.set_chunked(x, y, tile);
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
        for (x, &four) in (0..).step_by(4).zip(pairs.as_chunks().0) {
            let four = u16::from_le_bytes(four);
            // The ocean that was here must not keep a place in the palette.
            if (x | y) % SIDE == 0 {
                self.palettes[chunk_of(x, y)] = (four & 15).min(14) * 0x1111;
            }
            let mut changes = four ^ self.four_from(x, y);
            let (mut x, mut four) = (x, four);
            while changes != 0 {
                if changes & 15 != 0 {
                    self.set_chunked(x, y, four as u8 & 15);
                }
                (x, four, changes) = (x + 1, four >> 4, changes >> 4);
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

    /// With the pool spent, a fifth terrain in a chunk is not set.
    fn set_chunked(&mut self, x: usize, y: usize, tile: u8) {
        // Neither 14 nor 15 is a terrain, and 15 would read as `WIDE`.
        let (tile, palette) = (tile.min(14), &mut self.palettes[chunk_of(x, y)]);
        if *palette < WIDE {
            let (mut rest, first) = (*palette, *palette & 15);
            for place in 0..4 {
                if place > 0 && rest & 15 == first {
                    *palette ^= (first ^ u16::from(tile)) << (4 * place);
                } else if rest & 15 != tile.into() {
                    rest >>= 4;
                    continue;
                }
                return set_two_bits(&mut self.bytes[byte_of(x, y)], x, place);
            }
            self.widen(x - x % SIDE, y - y % SIDE);
        }
        if let Some(place) = self.palettes[chunk_of(x, y)].checked_sub(WIDE) {
            self.set_wide(place, x, y, tile);
        }
    }

    #[inline(never)]
    fn widen(&mut self, west: usize, north: usize) {
        let place = self.wide_count;
        if usize::from(place) == MAX_WIDE_CHUNKS {
            return;
        }
        for index in 0..SIDE * SIDE {
            let (x, y) = (west + index % SIDE, north + index / SIDE);
            self.set_wide(place, x, y, self.get_chunked(x, y));
        }
        self.palettes[chunk_of(west, north)] = WIDE + place;
        self.wide_count += 1;
    }

    fn set_wide(&mut self, place: u16, x: usize, y: usize, tile: u8) {
        set_two_bits(&mut self.bytes[byte_of(x, y)], x, tile & 3);
        set_two_bits(&mut self.pool[usize::from(place)][byte_in_chunk(x, y)], x, tile >> 2);
    }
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

fn set_two_bits(byte: &mut u8, x: usize, bits: u8) {
    *byte ^= (two_bits(*byte, x) ^ bits) << (x % 4 * 2);
}
