//! A page of rows that scrolls. The rows are worded afresh each time, so they take no memory.

use crate::content::{Colour, key};
use crate::geometry::{Direction, Pos, Rect};
use crate::screens::kit::action::{Action, Binding};
use crate::screens::kit::keys::{BACK, up_down};
use crate::screens::kit::painter::PAGE;
use crate::screens::words::tasks::write_bearing;
use crate::screens::{Context, Painter, View};
use crate::text::{Message, Text, wrap};

pub const SCROLL: Binding = up_down(key::DO_SCROLL);
pub const KEYS: &[Binding] = &[SCROLL, BACK];

const STEP: usize = 3;
const BEARING_WIDTH: i16 = 17;
const LAST_ROW: i16 = PAGE.bottom() - 1;

#[derive(Clone, Copy, PartialEq)]
pub enum Style {
    Heading,
    Done,
    Failed,
    /// A deadline.
    Limit,
    Active,
    Later,
    Note,
    Verse,
    /// An entry of a list, with a bullet on its first row.
    Entry(Colour),
    Indented(Colour),
}

impl Style {
    fn look(self) -> (&'static str, Colour) {
        match self {
            Self::Heading => ("", Colour::Gold),
            Self::Done => ("✓ ", Colour::Green),
            Self::Failed => ("× ", Colour::Red),
            Self::Limit => ("    ", Colour::Cyan),
            Self::Active => ("► ", Colour::White),
            Self::Later => ("· ", Colour::Grey),
            Self::Note => ("    ", Colour::Grey),
            Self::Verse => ("    ", Colour::Violet),
            Self::Entry(colour) => ("• ", colour),
            Self::Indented(colour) => ("  ", colour),
        }
    }
}

/// Hands a page's rows to `take`, each with the place that it points at.
pub struct Rows<'a> {
    pub view: &'a View<'a>,
    pub text: Text<'a>,
    take: &'a mut dyn FnMut(Style, &str, Option<Pos>),
    /// How many more are wanted. Wording the rest could mean reading a language pack for nothing.
    wanted: usize,
}

impl Rows<'_> {
    pub fn are_enough(&self) -> bool {
        self.wanted == 0
    }

    pub fn say<'m>(&mut self, style: Style, message: impl Into<Message<'m>>, target: Option<Pos>) {
        self.say_message(style, message.into(), target);
    }

    fn say_message(&mut self, style: Style, message: Message, target: Option<Pos>) {
        if !self.are_enough() {
            self.write(style, &self.text.format::<1024>(message), target);
        }
    }

    pub fn write(&mut self, mut style: Style, words: &str, mut target: Option<Pos>) {
        let width = if target.is_some() { PAGE.width - BEARING_WIDTH - 1 } else { PAGE.width };
        for row in wrap(words, width as usize - style.look().0.chars().count()) {
            (self.take)(style, row, target.take());
            self.wanted = self.wanted.saturating_sub(1);
            if let Style::Entry(_) | Style::Active | Style::Done | Style::Later = style {
                style = Style::Indented(style.look().1);
            }
        }
    }

    pub fn gap(&mut self) {
        (self.take)(Style::Note, "", None);
        self.wanted = self.wanted.saturating_sub(1);
    }
}

#[derive(Clone, Copy)]
pub struct Scroll {
    rows: fn(&mut Rows),
    /// The row of the screen where the page begins.
    top: i16,
    first_row: usize,
}

impl Scroll {
    pub const fn new(top: i16, rows: fn(&mut Rows)) -> Self {
        Self { rows, top, first_row: 0 }
    }

    fn area(&self) -> Rect {
        Rect { y: self.top, height: LAST_ROW + 1 - self.top, ..PAGE }
    }

    /// Goes to a row, or as near as leaves the page full.
    pub fn go_to(&mut self, row: usize, cx: &mut Context) {
        let (mut length, wanted) = (0_usize, row.saturating_add(self.area().height as usize));
        cx.with_text(|text, view| {
            (self.rows)(&mut Rows { view, text, take: &mut |_, _, _| length += 1, wanted })
        });
        self.first_row = row.min(length.saturating_sub(self.area().height as usize));
    }

    pub fn steer(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::Go(Direction::North) => self.first_row = self.first_row.saturating_sub(STEP),
            Action::Go(Direction::South) => self.go_to(self.first_row + STEP, cx),
            _ => {}
        }
    }

    pub fn draw(&self, view: &View, painter: &mut Painter) {
        let (area, text, mut length) = (self.area(), painter.text, 0);
        let window = self.first_row..self.first_row + area.height as usize;
        let take = &mut |style: Style, words: &str, target: Option<Pos>| {
            if window.contains(&length) {
                let (mark, ink) = style.look();
                let mut pen = painter.at(area.x, area.y + (length - window.start) as i16);
                pen.ink(ink).write(mark).write(words);
                if let Some(target) = target {
                    write_bearing(pen.to(area.right() + 1 - BEARING_WIDTH), view.game.pos, target);
                }
            }
            length += 1;
        };
        (self.rows)(&mut Rows { view, text, take, wanted: window.end + 1 });
        painter.scroll_marks(area, window, length);
    }
}
