//! The Descent's ranks, each with its rule and every class's best result.

use crate::content::descent::Rank;
use crate::content::{Class, Colour, key};
use crate::geometry::Rect;
use crate::gfx::{SCREEN, widgets};
use crate::save::{Best, Bests};
use crate::screens::kit::action::{Action, Binding};
use crate::screens::kit::cursor::Cursor;
use crate::screens::kit::keys::{BACK, SELECT};
use crate::screens::kit::painter::width_of;
use crate::screens::page::Page;
use crate::screens::{Context, Flow, Painter, View};

const LIST: Rect = Rect::new(1, 4, 64, 11);
/// The column after the first class's results, and the width of each class's.
const FIRST_END: i16 = 34;
const COLUMN: i16 = 10;

pub struct Ranks {
    bests: Bests,
    cursor: Cursor,
}

impl Ranks {
    pub fn new(bests: Bests, rank: Rank) -> Self {
        Self { bests, cursor: Cursor(rank as usize) }
    }
}

impl Page for Ranks {
    fn keys(&self, _: &View) -> &'static [Binding] {
        &[SELECT, BACK]
    }

    fn act(&mut self, action: Action, _: &mut Context) -> Flow {
        self.cursor.steer(action, Rank::ALL.len());
        Flow::close_if_dismissed(action)
    }

    fn draw(&self, _: &View, painter: &mut Painter) {
        painter.page(key::RANKS_TITLE);
        let end_of = |class: Class| FIRST_END + COLUMN * class as i16;
        for &class in Class::ALL {
            let name = painter.line(class.info().name);
            painter.at(end_of(class) - width_of(&name), 2).ink(class.info().colour).write(&name);
        }
        for (index, &rank) in Rank::ALL.iter().enumerate() {
            let mut pen = painter.row(LIST, LIST.y + index as i16, index, index == self.cursor.0);
            pen.padded(index as u32, 2).skip(1).say(rank.info().name);
            for &class in Class::ALL {
                let Best { is_won, depth, score } = self.bests.of(class, rank);
                let is_open = self.bests.open_ranks(class).contains(&rank);
                match depth {
                    _ if is_won => pen
                        .to(end_of(class) - 7)
                        .ink(Colour::Lime)
                        .write("★")
                        .padded(score.into(), 6),
                    0 => pen.to(end_of(class) - 1).ink(Colour::Grey).write(if is_open {
                        "·"
                    } else {
                        " "
                    }),
                    _ => pen
                        .to(end_of(class) - 5)
                        .ink(Colour::Sky)
                        .padded(depth.into(), 2)
                        .write("/12"),
                };
            }
        }
        painter.paragraph(Rect::new(3, 16, 60, 2), Colour::Grey, key::RANKS_LEGEND);
        widgets::divider(painter.grid, SCREEN, 19);
        painter.paragraph(
            Rect::new(3, 21, 60, 3),
            Colour::Sand,
            Rank::ALL[self.cursor.0].info().about,
        );
    }
}
