//! Looking: a cursor over the view, with what is under it described in the side panel.

use super::description::draw_description;
use crate::content::{Tile, key};
use crate::geometry::Pos;
use crate::screens::kit::action::{Action, Binding};
use crate::screens::kit::controls::LOOK;
use crate::screens::kit::keys::{BACK, arrows, confirm};
use crate::screens::page::{Layout, Page};
use crate::screens::widgets::panel;
use crate::screens::widgets::scenery::{
    self, LAND, VIEW, is_landmark, is_seen, is_shown, on_screen,
};
use crate::screens::{Context, Flow, Painter, View};

/// The last is not shown: the key that began the look also jumps.
const KEYS: &[Binding] = &[arrows(key::DO_MOVE), confirm(key::DO_NEXT), BACK, LOOK];

pub struct Looking {
    /// On the screen.
    cursor: Pos,
}

impl Looking {
    /// Starts on a cell of the screen, if it shows the map.
    pub fn open(cursor: Pos) -> Flow {
        if LAND.contains(cursor) { Flow::open(Self { cursor }) } else { Flow::Stay }
    }
}

fn on_map(view: &View, cell: Pos) -> Pos {
    let corner = scenery::corner(view.game);
    cell.offset(corner.x, corner.y)
}

fn is_notable(view: &View, pos: Pos) -> bool {
    let is_fixture = |tile: Tile| tile.info().usable || tile == Tile::LockedDoor;
    let is_indoors = view.game.visit.is_some();
    is_seen(view, pos)
        && (is_landmark(view, pos) || is_indoors && is_fixture(view.maps.floor.tile(pos)))
}

/// The next creature, thing or site outwards from the hero. After the last comes the hero.
fn next_after(view: &View, cursor: Pos) -> Pos {
    let rank = |cell: Pos| (cell.distance_squared(VIEW.centre()), cell.y, cell.x);
    let mut best = None;
    let mut consider = |pos: Pos| {
        let cell = on_screen(view.game, pos);
        let is_sooner = best.is_none_or(|best| rank(cell) < rank(best));
        if LAND.contains(cell) && rank(cell) > rank(cursor) && is_sooner {
            best = Some(cell);
        }
    };
    let consider: &mut dyn FnMut(Pos) = &mut consider;
    let actors = view.game.actors.iter().filter(|actor| is_shown(actor, view));
    actors.for_each(|actor| consider(actor.pos));
    scenery::piles(view).for_each(|pile| consider(pile.pos));
    let places = LAND.positions().map(|cell| on_map(view, cell));
    places.filter(|&pos| is_notable(view, pos)).for_each(consider);
    best.unwrap_or(VIEW.centre())
}

impl Page for Looking {
    fn keys(&self, _: &View) -> &'static [Binding] {
        KEYS
    }

    fn layout(&self) -> Layout {
        Layout::Own
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Flow {
        let to = match action {
            Action::Back => return Flow::Close,
            Action::Go(direction) => self.cursor.step(direction),
            Action::Confirm | Action::Look => next_after(&cx.view(), self.cursor),
            Action::Inspect(cell) | Action::Click(cell) => cell,
            _ => self.cursor,
        };
        if LAND.contains(to) {
            self.cursor = to;
        }
        Flow::Stay
    }

    fn draw(&self, view: &View, painter: &mut Painter) {
        scenery::draw_ground(view, painter);
        scenery::draw_occupants(view, painter);
        scenery::draw_spotlight(painter, self.cursor);
        painter.focus = self.cursor;
        let room = panel::draw_bare_frame(painter, &KEYS[..3]);
        draw_description(view, painter, room, on_map(view, self.cursor));
    }
}
