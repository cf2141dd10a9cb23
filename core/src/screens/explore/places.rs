//! The list of the people and places known on this floor, to walk to any of them.

use super::journey::Journey;
use crate::content::{Colour, Person, TextKey, Tile, key};
use crate::geometry::{Pos, Rect};
use crate::gfx::Cell;
use crate::rules::Being;
use crate::screens::kit::action::{Action, Binding};
use crate::screens::kit::cursor::Cursor;
use crate::screens::kit::keys::{BACK, SELECT, confirm};
use crate::screens::page::{Layout, Page};
use crate::screens::widgets::looks;
use crate::screens::widgets::scenery::is_shown;
use crate::screens::words::tasks::write_bearing;
use crate::screens::{Context, Flow, Painter, View};

const WIDTH: i16 = 46;
const ABOUT_ROWS: i16 = 2;
/// Listed after the people, in this order.
const FIXTURES: [Tile; 6] =
    [Tile::StairsDown, Tile::NoticeBoard, Tile::Well, Tile::Shrine, Tile::StairsUp, Tile::Exit];

pub struct Places(Cursor);

struct Place {
    rank: u8,
    pos: Pos,
    cell: Cell,
    name: TextKey,
    about: TextKey,
}

/// Where a being comes in the list, if it is worth a walk.
fn rank_of(being: Being) -> Option<u8> {
    match being {
        Being::Person(Person::Villager) => None,
        Being::Person(person) => Some(person as u8),
        Being::Chest { open: false, .. } => Some(100),
        Being::RuneDoor => Some(101),
        Being::Rift => Some(102),
        _ => None,
    }
}

/// The nearest of each kind.
fn known(view: &View) -> heapless::Vec<Place, 16> {
    let (here, floor) = (view.game.here(), &view.maps.floor);
    let mut places = heapless::Vec::<Place, 16>::new();
    let add: &mut dyn FnMut(Place) = &mut |place| {
        let index = places.iter().take_while(|it| it.rank < place.rank).count();
        match places.get_mut(index).filter(|it| it.rank == place.rank) {
            Some(rival) if rival.pos.steps_to(here) <= place.pos.steps_to(here) => {}
            Some(rival) => *rival = place,
            None => _ = places.insert(index, place),
        }
    };
    for y in 0..floor.bounds().height {
        for (x, &tile) in (0..).zip(floor.row(y)) {
            let (pos, info) = (Pos::new(x, y), tile.info());
            if (info.usable || tile.is_way_out())
                && let Some(index) = FIXTURES.iter().position(|&fixture| fixture == tile)
                && view.maps.sight.is_seen(pos)
            {
                let cell = looks::tile(tile, info.colour, false)[1];
                add(Place {
                    rank: 200 + index as u8,
                    pos,
                    cell,
                    name: info.name,
                    about: info.about,
                });
            }
        }
    }
    if let Some((pos, room)) = view.game.set_piece_left(view.maps).zip(floor.set_piece()) {
        let (info, cell) = (room.kind.info(), looks::tile(Tile::Door, Colour::Violet, false)[1]);
        add(Place { rank: 199, pos, cell, name: info.name, about: info.about });
    }
    for actor in view.game.actors.iter().filter(|actor| is_shown(actor, view)) {
        if floor.set_piece_at(actor.pos).is_some() {
            continue;
        }
        let (look, cell) =
            (looks::look_of(actor.being), looks::being(actor.being, &view.session.map_letters));
        if let Some(rank) = rank_of(actor.being) {
            add(Place { rank, pos: actor.pos, cell, name: look.name, about: look.about });
        }
    }
    places
}

impl Places {
    /// Starts on the forge while it has something to offer, or else on the way onward.
    pub fn new(view: &View) -> Self {
        let forge = Person::Forgemaster.info().name;
        let is_next = |place: &Place| {
            place.name == Tile::StairsDown.info().name
                || place.name == forge && view.game.hero.can_forge()
        };
        Self(Cursor(known(view).iter().position(is_next).unwrap_or(0)))
    }
}

impl Page for Places {
    fn keys(&self, _: &View) -> &'static [Binding] {
        const { &[SELECT, confirm(key::DO_GO), BACK] }
    }

    fn layout(&self) -> Layout {
        Layout::Dialog
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Flow {
        let places = known(&cx.view());
        match self.0.steer(action, places.len()) {
            Some(row) => Journey::to(places[row].pos, cx).instead(),
            None => Flow::close_if_dismissed(action),
        }
    }

    fn draw(&self, view: &View, painter: &mut Painter) {
        let places = known(view);
        let room = painter.dialog(WIDTH, places.len() as i16 + 1 + ABOUT_ROWS, key::PLACES_TITLE);
        for (index, place) in places.iter().enumerate() {
            let (y, is_selected) = (room.y + index as i16, index == self.0.0);
            let mut pen = painter.row(room, y, index, is_selected);
            pen.skip(2).say(place.name).to(room.right() - 16);
            write_bearing(&mut pen, view.game.here(), place.pos);
            painter.grid.set(Pos::new(room.x + 2, y), place.cell);
            if is_selected {
                let about = Rect { y: room.bottom() + 1 - ABOUT_ROWS, height: ABOUT_ROWS, ..room };
                painter.paragraph(about, Colour::Sand, place.about);
            }
        }
    }
}
