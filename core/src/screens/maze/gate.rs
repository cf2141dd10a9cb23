//! The threshold of the maze: its rules, easy mode, and practice at its games.

use super::game::{self, ArcadeScreen};
use super::walk::MazeScreen;
use crate::content::{Colour, key, tunes};
use crate::geometry::Rect;
use crate::screens::kit::action::{Action, Binding};
use crate::screens::kit::cursor::Cursor;
use crate::screens::kit::keys::MENU_KEYS;
use crate::screens::kit::painter::PAGE;
use crate::screens::page::Page;
use crate::screens::{Context, Flow, Painter, View};
use crate::text::msg;
use crate::trials::arcade::Kind;

const ENTER: usize = 0;
const EASY: usize = 1;
const FIRST_PRACTICE: usize = 2;
const ROWS: usize = FIRST_PRACTICE + Kind::ALL.len();

pub struct MazeGate {
    cursor: Cursor,
    is_easy: bool,
    /// The hero stands at a rift, which coming out will seal.
    is_at_rift: bool,
}

impl MazeGate {
    pub fn practice(cx: &mut Context) -> Self {
        cx.sound(tunes::TITLE);
        Self { cursor: Cursor::default(), is_easy: false, is_at_rift: false }
    }

    pub fn at_rift(cx: &mut Context) -> Self {
        Self { is_at_rift: true, ..Self::practice(cx) }
    }
}

impl Page for MazeGate {
    fn keys(&self, _: &View) -> &'static [Binding] {
        MENU_KEYS
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Flow {
        let chosen = match action {
            Action::Back => return Flow::Close,
            Action::Digit(digit @ 1..=4) => Some(FIRST_PRACTICE + usize::from(digit - 1)),
            Action::Digit(5) => Some(EASY),
            _ => self.cursor.steer(action, ROWS),
        };
        match chosen {
            Some(ENTER) => {
                return Flow::replace(MazeScreen::new(self.is_easy, self.is_at_rift, cx));
            }
            Some(EASY) => self.is_easy ^= true,
            Some(row) => {
                return Flow::open(ArcadeScreen::new(
                    Kind::ALL[row - FIRST_PRACTICE],
                    self.is_easy,
                    cx,
                ));
            }
            None => {}
        }
        Flow::Stay
    }

    fn draw(&self, view: &View, painter: &mut Painter) {
        painter.page(key::MAZE_TITLE);
        let story = if self.is_at_rift { key::MAZE_STORY_RIFT } else { key::MAZE_STORY };
        let y = painter.paragraph(PAGE, Colour::Sand, story);
        painter.paragraph(Rect { y: y + 1, height: 10, ..PAGE }, Colour::Silver, key::MAZE_RULES);
        let list = Rect::new(3, 18, 60, ROWS as i16);
        for row in 0..ROWS {
            let mut pen = painter.row(list, list.y + row as i16, row, row == self.cursor.0);
            match row {
                ENTER => pen.say(key::MAZE_ENTER),
                EASY => pen.say(if self.is_easy { key::MAZE_EASY_ON } else { key::MAZE_EASY_OFF }),
                _ => pen.say(msg::MazePractice {
                    game: game::words(Kind::ALL[row - FIRST_PRACTICE]).0,
                }),
            };
            if let (ENTER, best @ 1..) = (row, view.session.settings.maze_best) {
                pen.to(40).ink(Colour::Gold).say(msg::MazeBest { score: best.into() });
            }
        }
    }
}
