//! What screens draw with: the grid, the language, and the places that can be clicked.

use core::ops::Range;

use super::action::{Action, Binding};
use super::cursor::Cursor;
use super::keymap::{Keymap, WALK};
use super::map_letters::MapLetters;
use crate::content::art::ArtId;
use crate::content::{Colour, TextKey};
use crate::geometry::{Pos, Rect};
use crate::gfx::font::Glyph;
use crate::gfx::{Cell, Grid, Pen, SCREEN, art, widgets};
use crate::input::{Key, Keyboard};
use crate::platform::{Assets, Machine};
use crate::text::{Message, Text, wrap};

/// The last row that the calculator always shows.
pub const FOOTER_ROW: i16 = 26;
/// The room inside a full page, with a margin.
pub const PAGE: Rect = Rect::new(3, 2, 60, 23);

pub type Hotspots = heapless::Vec<(Rect, Action), 40>;
/// Room for one row of text.
pub type Line = heapless::String<144>;
/// Room for a page of text, at two bytes a letter.
type Paragraphs = heapless::String<2912>;

pub struct Painter<'a> {
    pub grid: &'a mut Grid,
    pub text: Text<'a>,
    pub machine: Machine,
    pub assets: &'a dyn Assets,
    pub hotspots: Hotspots,
    pub map_letters: &'a MapLetters,
    keymap: &'a Keymap,
    /// Where a screen reader should start: the hero, the selected row, or the text.
    pub focus: Pos,
}

/// Counts the bytes that start a character.
pub fn width_of(text: &str) -> i16 {
    text.bytes().filter(|byte| byte.cast_signed() >= -0x40).count() as i16
}

/// Column `x`, or one further left if a text of this width would then pass the last column.
pub fn pulled_left(x: i16, width: i16) -> i16 {
    x.min(SCREEN.width - 1 - width)
}

impl<'a> Painter<'a> {
    pub fn new(
        grid: &'a mut Grid,
        assets: &'a dyn Assets,
        text: Text<'a>,
        machine: Machine,
        keymap: &'a Keymap,
        map_letters: &'a MapLetters,
    ) -> Self {
        if map_letters.are_foreign {
            grid.expect_letters_anywhere();
        }
        Self {
            grid,
            text,
            machine,
            assets,
            hotspots: Hotspots::new(),
            map_letters,
            keymap,
            focus: PAGE.corner(),
        }
    }

    pub fn at(&mut self, x: i16, y: i16) -> Pen<'_> {
        Pen::new(self.grid, self.text, Pos::new(x, y))
    }

    pub fn line<'m>(&self, message: impl Into<Message<'m>>) -> Line {
        self.text.format(message)
    }

    /// Centres a message on row `y` of the columns of `area`.
    pub fn centre<'m>(&mut self, area: Rect, y: i16, ink: Colour, message: impl Into<Message<'m>>) {
        self.centre_text(area, y, ink, &self.line(message));
    }

    pub fn centre_text(&mut self, area: Rect, y: i16, ink: Colour, text: &str) {
        let x = area.x + (area.width - width_of(text)).max(0) / 2;
        self.at(x, y).until(area.right()).ink(ink).write(text);
    }

    /// Wraps a message into `area`, and gives the row after it.
    pub fn paragraph<'m>(
        &mut self,
        area: Rect,
        ink: Colour,
        message: impl Into<Message<'m>>,
    ) -> i16 {
        self.wrap_message(area, ink, message.into(), false)
    }

    /// The same, but it begins a row higher if it would not fit.
    pub fn tall_paragraph<'m>(&mut self, area: Rect, ink: Colour, message: impl Into<Message<'m>>) {
        let message = message.into();
        let extra = i16::from(self.height_of_message(message, area.width) > area.height);
        self.wrap_message(
            Rect { y: area.y - extra, height: area.height + extra, ..area },
            ink,
            message,
            false,
        );
    }

    /// A paragraph with each line centred.
    pub fn verse<'m>(&mut self, area: Rect, ink: Colour, message: impl Into<Message<'m>>) -> i16 {
        self.wrap_message(area, ink, message.into(), true)
    }

    fn wrap_message(&mut self, area: Rect, ink: Colour, message: Message, centred: bool) -> i16 {
        let mut text = Paragraphs::new();
        self.text.append(&message, text.as_mut_view());
        self.wrap_text(area, ink, &text, centred)
    }

    pub fn wrap_text(&mut self, area: Rect, ink: Colour, text: &str, centred: bool) -> i16 {
        let mut y = area.y;
        for line in wrap(text, area.width as usize) {
            if y > area.bottom() {
                self.grid.clipped = true;
                break;
            } else if centred {
                self.centre_text(area, y, ink, line);
            } else {
                self.at(area.x, y).ink(ink).write(line);
            }
            y += 1;
        }
        y
    }

    /// The rows that a message takes at this width.
    pub fn height_of<'m>(&self, message: impl Into<Message<'m>>, width: i16) -> i16 {
        self.height_of_message(message.into(), width)
    }

    fn height_of_message(&self, message: Message, width: i16) -> i16 {
        let mut text = Paragraphs::new();
        self.text.append(&message, text.as_mut_view());
        wrap(&text, width as usize).count() as i16
    }

    /// Centres a picture in the columns of `area`, from row `y` down.
    pub fn picture(&mut self, area: Rect, y: i16, id: ArtId) {
        let x = area.x + (area.width - id.width()) / 2;
        art::cells(self.assets, id, |pos, glyph, colour| {
            self.grid.put(pos.offset(x, y), glyph, colour.into());
        });
    }

    /// A frame round the whole screen, with room for the keys at its foot.
    pub fn page<'m>(&mut self, title: impl Into<Message<'m>>) {
        self.page_named(&self.line(title));
    }

    pub fn page_named(&mut self, title: &str) {
        self.titled_frame(SCREEN, title);
        widgets::divider(self.grid, SCREEN, FOOTER_ROW - 1);
    }

    /// A box with this much room inside, over what is already drawn. Gives that room.
    pub fn dialog<'m>(&mut self, width: i16, height: i16, title: impl Into<Message<'m>>) -> Rect {
        let room = Rect::new((SCREEN.width - width) / 2, (FOOTER_ROW - height) / 2, width, height);
        self.focus = room.corner();
        self.grid.darken_around(room.inset(-2, -2));
        self.titled_frame(room.inset(-2, -2), &self.line(title));
        self.grid.fill(Rect::new(0, FOOTER_ROW, SCREEN.width, 2), Cell::BLANK);
        room
    }

    fn titled_frame(&mut self, area: Rect, title: &str) {
        widgets::frame(self.grid, area);
        let x = area.x + (area.width - width_of(title)) / 2 - 1;
        self.at(x, area.y).until(area.right()).ink(Colour::Gold).write(" ").write(title).write(" ");
    }

    /// Starts row `index` of a list on row `y` of the columns of `area`. Gives a pen for its text.
    pub fn row(&mut self, area: Rect, y: i16, index: usize, selected: bool) -> Pen<'_> {
        let row = Rect::new(area.x, y, area.width, 1);
        self.clickable(row, Action::Choose(index as u8));
        if selected {
            self.focus = row.corner();
            self.grid.fill(row, Cell::on(Colour::Navy));
            self.grid.put(row.corner(), const { Glyph::of('►') }, Colour::Gold.into());
        }
        let mut pen = self.at(area.x + 2, y);
        pen.until(area.right()).ink(if selected { Colour::White } else { Colour::Silver });
        pen
    }

    /// A list of plain labels, from the top of `area`.
    pub fn menu(&mut self, area: Rect, cursor: Cursor, labels: &mut dyn Iterator<Item = TextKey>) {
        for (index, label) in labels.enumerate() {
            self.row(area, area.y + index as i16, index, index == cursor.0).say(label);
        }
    }

    /// Arrows above and below `area`, where a list of this length goes on past `window`.
    pub fn scroll_marks(&mut self, area: Rect, window: Range<usize>, length: usize) {
        let marks =
            [(window.start > 0, area.y - 1, '▲'), (window.end < length, area.bottom() + 1, '▼')];
        for (_, y, arrow) in marks.into_iter().filter(|mark| mark.0) {
            self.at(area.right(), y).ink(Colour::Gold).symbol(arrow);
        }
    }

    pub fn clickable(&mut self, area: Rect, action: Action) {
        self.hotspots.push((area, action)).ok();
    }

    /// A binding with the key that the player gave it, ready to be shown.
    pub fn bound(&self, binding: &Binding) -> Binding {
        if self.machine.keyboard == Keyboard::Calculator {
            return *binding;
        }
        // In the keys at the foot of a screen, one arrow stands for several.
        let is_group = matches!(binding.action, Action::Go(_)) && !WALK.contains(binding);
        let desktop = match self.keymap.key_of(binding) {
            key if is_group => key,
            Key::Up => Key::Char('↑'),
            Key::Down => Key::Char('↓'),
            Key::Left => Key::Char('←'),
            Key::Right => Key::Char('→'),
            key => key,
        };
        Binding { desktop, ..*binding }
    }

    /// Shows a key and what it does, up to column `last`. Gives the column after.
    pub fn hint(&mut self, pos: Pos, last: i16, binding: &Binding) -> i16 {
        let (usual_key, binding, machine) = (binding.desktop, self.bound(binding), self.machine);
        let label = (binding.desktop != usual_key).then(|| self.line(binding.label));
        let mut pen = self.at(pos.x, pos.y);
        binding.write_key(machine, pen.until(last));
        let room = last + 1 - pen.ink(Colour::Grey).skip(1).column();
        // Labels are written to fit beside their usual keys. A chosen key may have a longer name.
        match label.filter(|label| width_of(label) > room) {
            Some(label) => {
                label.chars().take((room - 1).max(0) as usize).for_each(|it| _ = pen.symbol(it));
                pen.symbol('…')
            }
            None => pen.say(binding.label),
        };
        let end = pen.column();
        self.clickable(Rect::new(pos.x, pos.y, end - pos.x, 1), binding.action);
        end
    }

    pub fn footer(&mut self, bindings: &[Binding]) {
        let mut x = 2;
        for binding in bindings {
            x = self.hint(Pos::new(x, FOOTER_ROW), 64, binding) + 2;
        }
    }
}
