//! Draws the maze: in the first person, with its compass border, or from above.

use crate::content::{Colour, TextKey, key};
use crate::geometry::{Direction, Pos, Rect};
use crate::gfx::font::Glyph;
use crate::gfx::{Cell, Shade};
use crate::screens::Painter;
use crate::text::msg;
use crate::trials::maze::{BOUNDS, Hit, Maze, ONE, Panel};

const BORDER: Rect = Rect::new(1, 1, 64, 24);
const VIEW: Rect = BORDER.inset(2, 1);
/// Each cell is two points, one above the other.
const HALVES: Glyph = Glyph::of('▀');
const POINTS_HIGH: i32 = 2 * VIEW.height as i32;
/// How many points tall a wall is from one tile away.
const WALL_HEIGHT: i32 = 36;
/// How much farther to the right each column's ray goes than the last's.
const SPREAD: i32 = 8;

/// Each direction's colour and initial.
pub fn bearing(way: Direction) -> (Colour, TextKey) {
    match way {
        Direction::North => (Colour::Blue, key::POINT_NORTH),
        Direction::East => (Colour::Gold, key::POINT_EAST),
        Direction::South => (Colour::Red, key::POINT_SOUTH),
        Direction::West => (Colour::Green, key::POINT_WEST),
    }
}

/// The shade of a wall, and of the panel in its middle.
fn shades(maze: &Maze, hit: &Hit) -> (Shade, Shade) {
    let is_seam = !(ONE / 24..ONE - ONE / 24).contains(&hit.along);
    let gloom = u8::from(hit.depth > 3 * ONE) + u8::from(is_seam || hit.depth > 7 * ONE);
    let wall = Shade::of(bearing(hit.heading).0).darker(gloom);
    let panel =
        match maze.panel_at(hit.wall).filter(|_| (ONE / 5..ONE - ONE / 5).contains(&hit.along)) {
            None => wall,
            Some(Panel::Game(_)) => Shade::BLACK,
            Some(Panel::Spent) => Colour::White.into(),
            Some(Panel::Exit) => Colour::Violet.into(),
        };
    (wall, panel)
}

pub(super) fn draw_ahead(maze: &Maze, painter: &mut Painter) {
    let (ceiling, floor) = (Shade::of(Colour::Purple).faint(), Shade::of(Colour::Charcoal));
    for x in 0..VIEW.width {
        let hit = maze.cast(SPREAD * i32::from(x - VIEW.width / 2) + SPREAD / 2);
        let (wall, panel) = shades(maze, &hit);
        let reach = WALL_HEIGHT * ONE / hit.depth;
        let shade = |point: i32| match 2 * point + 1 - POINTS_HIGH {
            offset if offset < -reach => ceiling,
            offset if offset > reach => floor,
            offset if 3 * offset.abs() <= 2 * reach => panel,
            _ => wall,
        };
        for y in 0..VIEW.height {
            let (upper, lower) = (shade(2 * i32::from(y)), shade(2 * i32::from(y) + 1));
            let pos = VIEW.corner().offset(x, y);
            painter.grid.span(pos, pos.x).fill(Cell::new(HALVES, upper, lower));
        }
    }
    draw_compass(maze, painter);
}

/// Each side of the border names the direction that lies that way, and lights up in its colour
/// when a live panel does.
fn draw_compass(maze: &Maze, painter: &mut Painter) {
    let sides = [
        Rect { height: 1, ..BORDER.inset(2, 0) },
        Rect { x: BORDER.right() - 1, width: 2, ..BORDER.inset(0, 1) },
        Rect { y: BORDER.bottom(), height: 1, ..BORDER.inset(2, 0) },
        Rect { width: 2, ..BORDER.inset(0, 1) },
    ];
    for (turns, side) in sides.into_iter().enumerate() {
        let way = Direction::ALL[(maze.facing as usize + turns) % 4];
        let ((colour, initial), middle) = (bearing(way), side.centre());
        if maze.senses(way) {
            painter.grid.fill(
                side,
                Cell::new(const { Glyph::of('▒') }, colour.into(), Colour::White.into()),
            );
        }
        painter.grid.fill(Rect::new(middle.x - 1, middle.y, 2, 1), Cell::BLANK);
        painter.at(middle.x - 1, middle.y).ink(colour).say(initial);
    }
}

pub(super) fn draw_map(maze: &Maze, painter: &mut Painter) {
    const CORNER: Pos = Pos::new(5, 5);
    let shade = |pos: Pos| -> Shade {
        match maze.panel_at(pos) {
            _ if pos == maze.pos => Colour::Cyan,
            Some(Panel::Game(_)) => Colour::White,
            Some(Panel::Spent) => Colour::Navy,
            Some(Panel::Exit) => Colour::Violet,
            None if maze.layout.is_open(pos) => Colour::Black,
            None => Colour::Maroon,
        }
        .into()
    };
    for pos in BOUNDS.positions().filter(|pos| pos.y % 2 == 0) {
        let cell = CORNER.offset(pos.x, pos.y / 2);
        painter.grid.span(cell, cell.x).fill(Cell::new(
            HALVES,
            shade(pos),
            shade(pos.offset(0, 1)),
        ));
    }
    let legend = [
        (Colour::Cyan, key::WORLD_MAP_YOU),
        (Colour::White, key::MAZE_LIVE_PANEL),
        (Colour::Navy, key::MAZE_SPENT_PANEL),
        (Colour::Violet, key::MAZE_EXIT),
    ];
    for (y, (colour, name)) in (CORNER.y + 1..).step_by(2).zip(legend) {
        painter.at(41, y).ink(colour).symbol('█').skip(1).ink(Colour::Silver).say(name);
    }
    let (colour, point) = bearing(maze.facing);
    painter.at(41, 16).ink(colour).say(msg::MazeFacing { point });
}
