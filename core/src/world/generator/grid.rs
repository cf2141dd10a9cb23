//! The coarse grid on which a world is worked out, laid over the scratch memory.

use crate::content::WorldSize;
use crate::geometry::{Direction, Pos};
use crate::world::Scratch;

/// Tiles from one node to the next.
pub const CELL: i16 = 4;

/// Heights, of nodes and of the tiles between them.
pub mod level {
    pub const SEA: u8 = 48;
    /// The most by which painting roughens a tile. No node is this close to [`SEA`], so the tiles
    /// between two land nodes are all land, and those between two sea nodes all sea. That is why
    /// what is connected on the grid is connected on the map.
    pub const ROUGHNESS: u8 = 7;
    /// Beaches end here.
    pub const INLAND: u8 = 59;
    pub const HILLS: u8 = 130;
    pub const MOUNTAIN: u8 = 172;
}

/// The bits of [`Grid::marks`].
pub mod mark {
    /// The index in `Direction::ALL` of the way back to where the last search began.
    pub const WAY_BACK: u8 = 3;
    pub const VISITED: u8 = 1 << 2;
    pub const RIVER: u8 = 1 << 3;
    /// Below the meeting of two rivers.
    pub const BROAD: u8 = 1 << 4;
    /// Too near a site for another.
    pub const RESERVED: u8 = 1 << 5;
    /// On a landmass that has a harbour.
    pub const REACHABLE: u8 = 1 << 6;
    pub const ROAD: u8 = 1 << 7;
}

/// Where the nodes are. A node is known by its index in reading order.
#[derive(Clone, Copy)]
pub struct Nodes {
    pub columns: i16,
    pub rows: i16,
}

impl Nodes {
    pub fn count(self) -> usize {
        self.columns as usize * self.rows as usize
    }

    pub fn index(self, column: i16, row: i16) -> usize {
        row as usize * self.columns as usize + column as usize
    }

    pub fn pos(self, node: usize) -> Pos {
        Pos::new(node as i16 % self.columns * CELL, node as i16 / self.columns * CELL)
    }

    /// The node nearest to a tile of the map.
    pub fn nearest(self, pos: Pos) -> usize {
        self.index((pos.x + CELL / 2) / CELL, (pos.y + CELL / 2) / CELL)
    }

    /// A land node always has a neighbour, since the rim of the grid is sea.
    pub fn next(self, node: usize, direction: Direction) -> usize {
        let (across, down) = direction.delta();
        node.wrapping_add_signed(isize::from(across + down * self.columns))
    }

    /// The nodes of one row, and their tiles.
    pub fn row(self, row: i16) -> impl Iterator<Item = (usize, Pos)> {
        (0..self.columns)
            .map(move |column| (self.index(column, row), Pos::new(column * CELL, row * CELL)))
    }

    /// Visits the values in `layer` of the nodes at most `reach` tiles from `centre` on both
    /// axes, with their [`distance`].
    pub fn around<T>(
        self,
        centre: Pos,
        reach: i16,
        layer: &mut [T],
        mut visit: impl FnMut(&mut T, i32),
    ) {
        let span = |middle: i16, count: i16| {
            let first_from = |tile: i16| ((tile + CELL - 1) / CELL).clamp(0, count);
            first_from(middle - reach)..first_from(middle + reach + 1)
        };
        let columns = span(centre.x, self.columns);
        for row in span(centre.y, self.rows) {
            let down = i32::from(row * CELL - centre.y).abs();
            let mut across = i32::from(columns.start * CELL - centre.x);
            for value in &mut layer[self.index(columns.start, row)..self.index(columns.end, row)] {
                visit(value, length(across.abs(), down));
                across += i32::from(CELL);
            }
        }
    }
}

/// The length of a straight line in quarters of a tile, to 4%, without a square root.
pub fn distance(from: Pos, to: Pos) -> i32 {
    length(from.x.abs_diff(to.x).into(), from.y.abs_diff(to.y).into())
}

fn length(across: i32, down: i32) -> i32 {
    let (long, short) = if across > down { (across, down) } else { (down, across) };
    4 * long + (2 * short - (long >> 1)).max(0)
}

/// Four bytes a node, which at 600x600 is nearly all of the scratch memory.
pub struct Grid<'a> {
    pub nodes: Nodes,
    pub heights: &'a mut [u8],
    pub marks: &'a mut [u8],
    /// Each stage says what it keeps here.
    pub work: &'a mut [i16],
    /// What is left: at least 3,500 words.
    pub spare: &'a mut [i16],
}

impl<'a> Grid<'a> {
    pub fn new(size: WorldSize, scratch: &'a mut Scratch) -> Self {
        let fence_posts = |tiles: i16| (tiles + CELL - 1) / CELL + 1;
        let nodes = Nodes { columns: fence_posts(size.width()), rows: fence_posts(size.height()) };
        let (bytes, words) = scratch.words().split_at_mut(nodes.count());
        let (heights, marks) = bytemuck::cast_slice_mut(bytes).split_at_mut(nodes.count());
        let (work, spare) = bytemuck::cast_slice_mut(words).split_at_mut(nodes.count());
        Self { nodes, heights, marks, work, spare }
    }

    pub fn is_land(&self, node: usize) -> bool {
        self.heights[node] >= level::SEA
    }

    /// Whether a node has any of these marks.
    pub fn has(&self, node: usize, marks: u8) -> bool {
        self.marks[node] & marks != 0
    }

    /// Which way the sea lies from a land node on the shore.
    pub fn seaward(&self, node: usize) -> Option<Direction> {
        Direction::ALL.into_iter().find(|&way| !self.is_land(self.nodes.next(node, way)))
    }

    /// The next node on the way back to where the last search began.
    pub fn back(&self, node: usize) -> usize {
        self.nodes.next(node, Direction::ALL[usize::from(self.marks[node] & mark::WAY_BACK)])
    }

    /// Keeps new sites and rivers off the nodes within `reach` tiles.
    pub fn reserve(&mut self, centre: Pos, reach: i16) {
        self.nodes.around(centre, reach, self.marks, |marks, _| *marks |= mark::RESERVED);
    }
}
