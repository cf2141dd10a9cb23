//! The grid as a terminal's characters and colours. Only the cells that change are sent.

use std::convert::Infallible;
use std::mem;

use caldoria_core::text::{msg, wrap};
use caldoria_core::{App, Display, Language};
use caldoria_shell::PANEL;
use embedded_graphics::pixelcolor::{Rgb565, Rgb888};
use embedded_graphics::prelude::*;
use unicode_width::UnicodeWidthChar;

use super::plain::{self, Cell};
use super::style::Style;
use crate::engine;

const COLUMNS: u16 = caldoria_core::COLUMNS as u16;
const ROWS: u16 = caldoria_core::ROWS as u16;
/// The screens that are painted with blocks of colour.
const PAINTED: [&str; 3] = ["maze", "arcade", "world_map"];

/// What the engine shows besides colours.
pub struct Frame {
    text: String,
    focus: (u8, u8),
    language: Language,
    is_painted: bool,
}

impl Frame {
    pub fn of(app: &App) -> Self {
        let mut text = String::new();
        app.write_screen(&mut text).ok();
        let is_painted = app.screen_name().is_some_and(|name| PAINTED.contains(&name));
        Self { text, focus: app.focus(), language: app.language(), is_painted }
    }
}

pub struct Screen {
    /// Each cell's ink and paper, and whether the terminal has yet to be told of it.
    cells: Vec<([Rgb565; 2], bool)>,
    size: (u16, u16),
    needs_clearing: bool,
    cursor: (u8, u8),
    pub style: Style,
}

impl Screen {
    pub fn new(style: Style) -> Self {
        let cells = vec![([Rgb565::BLACK; 2], true); usize::from(COLUMNS * ROWS)];
        Self { cells, size: (COLUMNS, ROWS), needs_clearing: true, cursor: (0, 0), style }
    }

    /// Takes the terminal's columns and rows if it knows them, and forgets what it shows.
    pub fn resize(&mut self, size: Option<(u16, u16)>) {
        (self.size, self.needs_clearing) = (size.unwrap_or((COLUMNS, ROWS)), true);
        self.cells.iter_mut().for_each(|(_, is_new)| *is_new = true);
    }

    pub fn fits(&self) -> bool {
        self.size.0 >= COLUMNS && self.size.1 >= ROWS
    }

    /// What brings the terminal up to date. The cursor is placed again if it `has_strayed`.
    pub fn changes(&mut self, frame: &Frame, has_strayed: bool) -> String {
        let mut out = String::new();
        if mem::take(&mut self.needs_clearing) {
            out += "\x1b[m\x1b[2J";
            if !self.fits() {
                self.ask_for_room(frame, &mut out);
            }
        }
        if self.fits() {
            self.paint(frame, &mut out);
            let has_moved = mem::replace(&mut self.cursor, frame.focus) != frame.focus;
            if has_moved || has_strayed || !out.is_empty() {
                out += &move_to(frame.focus.0.into(), frame.focus.1.into());
            }
        }
        out
    }

    fn paint(&mut self, frame: &Frame, out: &mut String) {
        let (mut colours_in_use, mut pen_in_use, mut place) = (None, String::new(), None);
        let places = (0..ROWS).flat_map(|row| (0..COLUMNS).map(move |column| (column, row)));
        let characters = frame.text.lines().flat_map(str::chars);
        for (((colours, is_new), character), (column, row)) in
            self.cells.iter_mut().zip(characters).zip(places)
        {
            if !mem::take(is_new) {
                continue;
            }
            if place.replace((column + 1, row)) != Some((column, row)) {
                *out += &move_to(column, row);
            }
            let [ink, paper] = colours.map(Rgb888::from);
            // A language may draw any character, but a terminal keeps its columns only for some.
            let character = if character.width() == Some(1) { character } else { '?' };
            let mut cell = Cell { character, ink, paper }.in_style(self.style, frame.is_painted);
            if cell.character == ' ' {
                // A space has no ink, but the terminal's cursor may borrow it.
                cell.ink = colours_in_use.map_or(Rgb888::CSS_SILVER, |(ink, _)| ink);
            }
            if colours_in_use.replace((cell.ink, cell.paper)) != Some((cell.ink, cell.paper)) {
                let pen = self.style.colours.pen(cell.ink, cell.paper);
                if pen != pen_in_use {
                    *out += &pen;
                    pen_in_use = pen;
                }
            }
            out.push(cell.character);
        }
    }

    fn ask_for_room(&self, frame: &Frame, out: &mut String) {
        let [columns, rows, width, height] =
            [COLUMNS, ROWS, self.size.0, self.size.1].map(i32::from);
        let words =
            engine::say(msg::TerminalTooSmall { columns, rows, width, height }, frame.language);
        for (row, line) in (0..self.size.1).zip(wrap(&words, self.size.0.into())) {
            *out += &move_to(0, row);
            out.extend(
                line.chars().map(|it| if self.style.is_ascii { plain::ascii(it) } else { it }),
            );
        }
    }
}

fn move_to(column: u16, row: u16) -> String {
    format!("\x1b[{};{}H", row + 1, column + 1)
}

/// The cell at a place in the terminal, if the grid reaches that far.
pub fn cell_at(column: u16, row: u16) -> Option<(u8, u8)> {
    (column < COLUMNS && row < ROWS).then_some((column as u8, row as u8))
}

impl Display for Screen {
    fn draw_cell(
        &mut self,
        column: u8,
        row: u8,
        _: &[u8; 8],
        ink: Rgb565,
        paper: Rgb565,
    ) -> Result<(), Infallible> {
        self.cells[usize::from(row) * usize::from(COLUMNS) + usize::from(column)] =
            ([ink, paper], true);
        Ok(())
    }
}

/// The engine draws whole cells only, so pixels never come.
impl DrawTarget for Screen {
    type Color = Rgb565;
    type Error = Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<Rgb565>>>(&mut self, _: I) -> Result<(), Infallible> {
        Ok(())
    }
}

impl OriginDimensions for Screen {
    fn size(&self) -> Size {
        PANEL
    }
}
