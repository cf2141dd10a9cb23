//! The choice between the labelled stairs of a floor.

use crate::content::descent::{Act, FLOORS_PER_ACT, Way};
use crate::content::{Colour, key};
use crate::geometry::Rect;
use crate::rules::{Command, Descent, Event};
use crate::screens::explore::map::aftermath;
use crate::screens::kit::action::{Action, Binding};
use crate::screens::kit::cursor::Cursor;
use crate::screens::kit::keys::{SELECT, back, confirm, shortcut};
use crate::screens::page::{Layout, Page};
use crate::screens::widgets::tale::Tale;
use crate::screens::{Context, Flow, Painter, View};
use crate::text::msg;

const WIDTH: i16 = 56;
const CARD_HEIGHT: i16 = 4;
const KEYS: &[Binding] = &[
    shortcut(Action::Choose(0), '1', 1, key::DO_TAKE_FIRST),
    shortcut(Action::Choose(1), '2', 2, key::DO_TAKE_SECOND),
    shortcut(Action::Choose(2), '3', 3, key::DO_TAKE_THIRD),
];

/// Its cursor starts on the staircase that the hero has walked up to.
pub struct StairsChoice(pub Cursor);

fn go_down(index: usize, cx: &mut Context) -> Flow {
    let is_unknown = cx.game().stairs().get(index) == Some(&Way::Unknown);
    let events = cx.play(Command::Descend(index as u8));
    let tale = events.iter().find_map(|&event| match event {
        Event::Descended { depth, .. } if depth % FLOORS_PER_ACT == 1 => {
            Some(Tale::act(Act::at(depth)))
        }
        Event::Descended { way, .. } if is_unknown && way != Way::Encounter => Some(Tale::way(way)),
        _ => None,
    });
    // An encounter opens by itself over the map, once any tale has been read.
    aftermath(&events, cx).or(tale.map(Flow::open)).map_or(Flow::Close, Flow::instead)
}

impl Page for StairsChoice {
    fn keys(&self, view: &View) -> &'static [Binding] {
        &KEYS[..view.game.stairs().len()]
    }

    fn layout(&self) -> Layout {
        Layout::Own
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Flow {
        let count = cx.game().stairs().len();
        let action = match action {
            Action::Digit(digit @ 1..) if usize::from(digit) <= count => Action::Choose(digit - 1),
            _ => action,
        };
        match self.0.steer(action, count) {
            Some(index) => go_down(index, cx),
            None => Flow::close_if_dismissed(action),
        }
    }

    fn draw(&self, view: &View, painter: &mut Painter) {
        crate::screens::explore::map::MapScreen.draw(view, painter);
        painter.hotspots.clear();
        let (game, stairs) = (view.game, view.game.stairs());
        let depth = game.descent.as_ref().map_or(0, Descent::depth) + 1;
        let (act, title) = (Act::at(depth), msg::StairsTitle { depth: depth.into() });
        let room = painter.dialog(WIDTH, 3 + CARD_HEIGHT * stairs.len() as i16, title);
        let mut pen = painter.at(room.x, room.y);
        let end = pen.ink(act.info().colour).say(act.info().name).column();
        pen.to((end + 2).min(room.x + 25));
        if depth % FLOORS_PER_ACT == 0 {
            pen.ink(Colour::Red)
                .say(msg::StairsBoss { boss: game.boss_below(act).kind.info().name });
        }
        for ((index, way), binding) in stairs.iter().enumerate().zip(KEYS) {
            let (y, machine) = (room.y + 2 + index as i16 * CARD_HEIGHT, painter.machine);
            let mut pen = painter.row(room, y, index, index == self.0.0);
            binding.write_key(machine, &mut pen);
            pen.to(room.x + 5).ink(way.info().colour).symbol(way.info().glyph);
            pen.skip(1).ink(Colour::White).say(way.info().name);
            let words = Rect::new(room.x + 7, y + 1, WIDTH - 7, 3);
            painter.paragraph(words, Colour::Sand, way.info().about);
            painter.clickable(words, binding.action);
        }
        painter.at(room.x, room.bottom()).ink(Colour::Grey).say(key::STAIRS_NO_RETURN);
        painter.footer(&[SELECT, confirm(key::DO_GO_DOWN), back(key::DO_NOT_YET)]);
    }
}
