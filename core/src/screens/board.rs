//! A village's notice board. Its eight rumours are fixed by the village's position.

use super::action::{Action, Binding};
use super::keys::BACK;
use super::stack::Page;
use super::{Context, Flow, Painter, View};
use crate::content::{Colour, key};
use crate::geometry::Rect;
use crate::rules::{Topic, rumours_at};

pub fn colour_of(topic: Topic) -> Colour {
    [Colour::Silver, Colour::Sand, Colour::Sky][topic as usize]
}

pub struct Board;

impl Page for Board {
    fn keys(&self, _: &View) -> &'static [Binding] {
        &[BACK]
    }

    fn act(&mut self, action: Action, _: &mut Context) -> Flow {
        if matches!(action, Action::Confirm | Action::Back) { Flow::Close } else { Flow::Stay }
    }

    fn draw(&self, view: &View, painter: &mut Painter) {
        painter.page(key::THING_BOARD);
        for (y, (topic, rumour)) in (1..).step_by(3).zip(rumours_at(view.game.seed, view.game.pos))
        {
            let words = topic.rumours()[usize::from(rumour)];
            painter.at(3, y).ink(Colour::Gold).symbol('•');
            painter.paragraph(Rect::new(5, y, 58, 2), colour_of(topic), words);
        }
    }
}
