//! The grid as a terminal's characters and colours. Only the cells that change are sent.

use std::convert::Infallible;
use std::{env, io, mem};

use caldoria_core::Display;
use caldoria_core::gfx::SCREEN;
use caldoria_core::text::{msg, wrap};
use crossterm::cursor::MoveTo;
use crossterm::queue;
use crossterm::style::{Color, Colors, Print, ResetColor, SetColors};
use crossterm::terminal::{Clear, ClearType};
use embedded_graphics::pixelcolor::{Rgb565, Rgb888};
use embedded_graphics::prelude::*;

use crate::canvas::PANEL;
use crate::engine::{self, Engine};

const COLUMNS: u16 = SCREEN.width as u16;
const ROWS: u16 = SCREEN.height as u16;
const CELLS: usize = (COLUMNS * ROWS) as usize;

/// What the engine shows besides colours.
pub struct Frame {
    text: String,
    focus: (u8, u8),
    language: caldoria_core::Language,
}

impl Frame {
    pub fn of(engine: &Engine) -> Self {
        let (app, mut text) = (engine.app(), String::new());
        app.write_screen(&mut text).ok();
        Self { text, focus: app.focus(), language: app.language() }
    }
}

pub struct Screen {
    /// Each cell's ink and paper, and whether the terminal has yet to be told of it.
    cells: Vec<([Rgb565; 2], bool)>,
    size: (u16, u16),
    needs_clearing: bool,
    cursor: (u8, u8),
    has_true_colour: bool,
}

impl Screen {
    pub fn new() -> Self {
        Self {
            cells: vec![([Rgb565::BLACK; 2], true); CELLS],
            size: (COLUMNS, ROWS),
            needs_clearing: true,
            cursor: (0, 0),
            has_true_colour: env::var("COLORTERM")
                .is_ok_and(|it| it == "truecolor" || it == "24bit"),
        }
    }

    /// Takes the terminal's columns and rows, and forgets what it shows.
    pub fn resize(&mut self, size: (u16, u16)) {
        (self.size, self.needs_clearing) = (size, true);
        self.cells.iter_mut().for_each(|(_, is_new)| *is_new = true);
    }

    pub fn fits(&self) -> bool {
        self.size.0 >= COLUMNS && self.size.1 >= ROWS
    }

    /// The bytes that bring the terminal up to date.
    pub fn changes(&mut self, frame: &Frame) -> io::Result<Vec<u8>> {
        let mut out = Vec::new();
        if mem::take(&mut self.needs_clearing) {
            queue!(out, ResetColor, Clear(ClearType::All))?;
            if !self.fits() {
                self.ask_for_room(frame, &mut out)?;
            }
        }
        if self.fits() {
            self.paint(frame, &mut out)?;
            if mem::replace(&mut self.cursor, frame.focus) != frame.focus || !out.is_empty() {
                queue!(out, MoveTo(frame.focus.0.into(), frame.focus.1.into()))?;
            }
        }
        Ok(out)
    }

    fn paint(&mut self, frame: &Frame, out: &mut Vec<u8>) -> io::Result<()> {
        let (mut pen, mut place) = (None, None);
        let places = (0..ROWS).flat_map(|row| (0..COLUMNS).map(move |column| (column, row)));
        let characters = frame.text.lines().flat_map(str::chars);
        for (((colours, is_new), character), (column, row)) in
            self.cells.iter_mut().zip(characters).zip(places)
        {
            if !mem::take(is_new) {
                continue;
            }
            if place.replace((column + 1, row)) != Some((column, row)) {
                queue!(out, MoveTo(column, row))?;
            }
            let [mut ink, paper] = colours.map(|it| colour(it.into(), self.has_true_colour));
            if character == ' ' {
                // A space has no ink, but the terminal's cursor may borrow it.
                ink = pen.map_or(Color::Grey, |(ink, _)| ink);
            }
            if pen.replace((ink, paper)) != Some((ink, paper)) {
                queue!(out, SetColors(Colors::new(ink, paper)))?;
            }
            queue!(out, Print(character))?;
        }
        Ok(())
    }

    fn ask_for_room(&self, frame: &Frame, out: &mut Vec<u8>) -> io::Result<()> {
        let [columns, rows, width, height] =
            [COLUMNS, ROWS, self.size.0, self.size.1].map(i32::from);
        let words =
            engine::say(msg::TerminalTooSmall { columns, rows, width, height }, frame.language);
        for (row, line) in (0..self.size.1).zip(wrap(&words, self.size.0.max(1).into())) {
            queue!(out, MoveTo(0, row), Print(line))?;
        }
        Ok(())
    }
}

/// The cell at a place in the terminal, if the grid reaches that far.
pub fn cell_at(column: u16, row: u16) -> Option<(u8, u8)> {
    (column < COLUMNS && row < ROWS).then_some((column as u8, row as u8))
}

/// Without true colour, the nearest in xterm's cube of 6x6x6 or its ramp of 24 greys.
fn colour(wanted: Rgb888, is_true: bool) -> Color {
    let [r, g, b] = [wanted.r(), wanted.g(), wanted.b()];
    if is_true {
        return Color::Rgb { r, g, b };
    }
    let levels = |index: u8| match index.checked_sub(232) {
        Some(grey) => [8 + 10 * grey; 3],
        None => {
            [36, 6, 1].map(|unit| [0, 95, 135, 175, 215, 255][usize::from((index - 16) / unit % 6)])
        }
    };
    let distance = |&index: &u8| -> u32 {
        levels(index).iter().zip([r, g, b]).map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum()
    };
    Color::AnsiValue((16..=255).min_by_key(distance).unwrap_or(16))
}

impl Display for Screen {
    fn draw_cell(
        &mut self,
        column: u8,
        row: u8,
        _: caldoria_core::Glyph,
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
