//! The memory of a breadth-first search, small enough for the largest world.
//!
//! A tile holds only its distance modulo three, in two bits. Neighbours are at most one step apart,
//! so that is enough to tell which of them is nearer the start.

use crate::geometry::{Pos, Rect};
use crate::world::Scratch;

/// A position in the queue, at twelve bits a coordinate.
type Packed = [u8; 3];

pub struct Field<'a> {
    bounds: Rect,
    labels: &'a mut [u8],
    queue: &'a mut [Packed],
    first: usize,
    waiting: usize,
}

/// What a tile this many steps from the start holds. Zero is left for tiles not reached.
fn label_for(distance: u32) -> u8 {
    1 + (distance % 3) as u8
}

impl<'a> Field<'a> {
    pub fn new(scratch: &'a mut Scratch, bounds: Rect) -> Self {
        let label_bytes = (bounds.width as usize * bounds.height as usize).div_ceil(4);
        let (labels, queue) = scratch.bytes().split_at_mut(label_bytes);
        labels.fill(0);
        Self { bounds, labels, queue: queue.as_chunks_mut().0, first: 0, waiting: 0 }
    }

    fn index_of(&self, pos: Pos) -> Option<usize> {
        let (x, y) = (usize::from(pos.x as u16), usize::from(pos.y as u16));
        let (width, height) = (self.bounds.width as usize, self.bounds.height as usize);
        (x < width && y < height).then(|| y * width + x)
    }

    fn label(&self, pos: Pos) -> Option<u8> {
        self.index_of(pos).map(|index| self.labels[index / 4] >> (index % 4 * 2) & 3)
    }

    /// On the map, and not reached yet.
    pub fn is_new(&self, pos: Pos) -> bool {
        self.label(pos) == Some(0)
    }

    /// For a neighbour of a tile one step farther: whether it is at this distance.
    pub fn is_at(&self, pos: Pos, distance: u32) -> bool {
        self.label(pos) == Some(label_for(distance))
    }

    pub fn waiting(&self) -> usize {
        self.waiting
    }

    /// Records a tile's distance, and queues it. With the queue full it stays unreached.
    pub fn reach(&mut self, pos: Pos, distance: u32) {
        let Some(index) = self.index_of(pos).filter(|_| self.waiting < self.queue.len()) else {
            return;
        };
        self.labels[index / 4] |= label_for(distance) << (index % 4 * 2);
        let [low, middle, high, _] = (pos.x as u32 | (pos.y as u32) << 12).to_le_bytes();
        let last = self.first + self.waiting;
        self.queue[last.checked_sub(self.queue.len()).unwrap_or(last)] = [low, middle, high];
        self.waiting += 1;
    }

    /// The tile that has waited longest. One must be waiting.
    pub fn take(&mut self) -> Pos {
        let [low, middle, high] = self.queue[self.first];
        self.first = if self.first + 1 == self.queue.len() { 0 } else { self.first + 1 };
        self.waiting -= 1;
        let packed = u32::from_le_bytes([low, middle, high, 0]);
        Pos::new((packed & 0xFFF) as i16, (packed >> 12) as i16)
    }
}
