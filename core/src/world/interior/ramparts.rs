//! The masonry of a castle: its curtain wall, inner walls, towers, gatehouse and moat.

use super::builder::{Builder, Piece, around, spanning};
use super::furnish::Frame;
use super::plans::{CELLS, COMMON, Grid, OUTSIDE, ROOF};
use crate::content::{Kingdom, RoomKind, SiteKind, Tile};
use crate::geometry::{Direction, Pos, Rect};
use crate::world::Site;

/// How a kingdom builds.
pub(super) struct Style {
    tower_radius: i16,
    /// 0 makes square towers, and the radius makes diamonds.
    tower_bevel: i16,
    moat: bool,
}

impl Style {
    pub fn of(site: &Site) -> Self {
        match (site.kind, site.kingdom) {
            (SiteKind::Ashenfell, _) => Self { tower_radius: 4, tower_bevel: 4, moat: true },
            (_, Kingdom::Ironhold) => Self { tower_radius: 3, tower_bevel: 0, moat: false },
            (_, Kingdom::Verdania) => Self { tower_radius: 3, tower_bevel: 1, moat: true },
            (_, Kingdom::Sandhaven) => Self { tower_radius: 4, tower_bevel: 3, moat: false },
        }
    }
}

impl Builder<'_> {
    /// Raises every wall of the plan, with no doors yet. The curtain is two tiles thick.
    pub fn walls(&mut self, grid: &Grid, upstairs: bool) {
        let built = || CELLS.positions().filter(|&cell| grid.letter(cell) != OUTSIDE);
        for cell in built() {
            self.fill(grid.inside_cell(cell).inset(-2, -2), Tile::Wall);
        }
        for cell in built() {
            let letter = grid.letter(cell);
            let tile = match letter {
                ROOF => Tile::Roof,
                COMMON if !upstairs => Tile::Grass,
                _ => Tile::Floor,
            };
            // Opening every block of up to 2x2 like cells opens a room of any shape.
            for (width, height) in [(1, 1), (2, 1), (1, 2), (2, 2)] {
                let block = Rect::new(cell.x, cell.y, width, height);
                if block.positions().all(|other| grid.letter(other) == letter) {
                    self.fill(grid.inside(block), tile);
                }
            }
            let on_the_edge = cell.neighbours().iter().any(|&next| grid.letter(next) == OUTSIDE);
            if on_the_edge && !upstairs && Style::of(self.site).moat {
                self.underlay(grid.inside_cell(cell).inset(-4, -4), 0, Tile::Water);
            }
        }
    }

    /// Builds a tower on every outer corner.
    pub fn towers(&mut self, grid: &Grid, upstairs: bool) {
        for cell in CELLS.positions().filter(|&cell| grid.letter(cell) != OUTSIDE) {
            for (dx, dy) in [(-1, -1), (1, -1), (-1, 1), (1, 1)] {
                if grid.letter(cell.offset(dx, 0)) == OUTSIDE
                    && grid.letter(cell.offset(0, dy)) == OUTSIDE
                {
                    let corner = grid.corner(cell.offset(dx.max(0), dy.max(0)));
                    self.tower(corner, (-dx, -dy), grid.letter(cell) == ROOF, upstairs);
                }
            }
        }
    }

    /// Builds out from the front wall of the Entry Hall, as far as the way out.
    pub fn gatehouse(&mut self, hall: &Frame) {
        if Style::of(self.site).moat {
            self.underlay(hall.band(7, -6, -2), 0, Tile::Water);
        }
        self.fill(hall.band(5, -5, -1), Tile::Wall);
        self.fill(hall.band(4, -6, -6), Tile::Wall);
        self.fill(hall.band(1, -6, -6), Tile::Bars);
        self.fill(hall.band(4, -4, -2), Tile::Floor);
        for (across, row) in [(-2, -2), (2, -2), (-2, -4), (2, -4)] {
            self.floor.set_tile(hall.at(across, row), Tile::Wall);
        }
        self.name(hall.band(4, -4, -2), RoomKind::Gatehouse);
        self.fill(hall.band(0, -6, -5), Tile::Floor);
        self.door(hall.at(0, -1), hall.forwards, Tile::Door);
        self.put(hall.at(0, -6), Piece::Fixture(Tile::Exit));
        self.pave(hall.band(0, -5, -2), Tile::Path);
        for across in [-4, 4] {
            self.put(hall.at(across, -3), Piece::Fixture(Tile::Brazier));
        }
    }

    /// `inwards` is the diagonal from the castle's `corner` into the room behind it.
    fn tower(&mut self, corner: Pos, inwards: (i16, i16), roofed: bool, upstairs: bool) {
        let Style { tower_radius: radius, tower_bevel: bevel, moat } = Style::of(self.site);
        let at = |across: i16, down: i16| corner.offset(across * inwards.0, down * inwards.1);
        let (outside, inside) = (around(at(-1, -1), radius, radius), around(at(-1, -1), 2, 2));
        if moat && !upstairs {
            self.underlay(outside.inset(-1, -1), bevel.max(1), Tile::Water);
        }
        if !roofed {
            // The tower takes the room's corner, so a labyrinth needs a way round it.
            self.fill(spanning(at(1, 1), at(3, 3)), Tile::Floor);
        }
        self.fill(spanning(corner, at(2, 2)), Tile::Wall);
        self.fill_bevelled(outside, bevel, Tile::Wall);
        self.fill_bevelled(inside, bevel.min(1), if roofed { Tile::Roof } else { Tile::Floor });
        if !roofed {
            self.door(at(2, 1), Direction::East, Tile::Door);
            self.put(at(-1, -1), Piece::Fixture(Tile::Brazier));
            self.name(inside, RoomKind::Tower);
        }
    }
}
