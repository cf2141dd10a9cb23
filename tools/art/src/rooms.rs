//! The set pieces: a legend of signs, and rooms drawn with them.

use std::path::Path;

use crate::source::{self, Error, Line};

/// With its walls. A larger room might find no rock to be dug in.
const MOST_COLUMNS: usize = 13;
const MOST_ROWS: usize = 11;
/// A floor has only so many bits to remember its chests and creatures by.
const MOST_OCCUPANTS: usize = 6;
const WALL: &str = "Wall";
const DOOR: &str = "Door";
/// Right, down, left and up: each is a quarter turn from the last.
const WAYS: &str = "rdlu";

/// What may stand on a tile, and the engine's `SpawnKind` for it.
const OCCUPANTS: [(&str, &str); 4] = [
    ("Chest", "Chest { rich: false }"),
    ("RichChest", "Chest { rich: true }"),
    ("Sleeper", "Sleeper { elite: false }"),
    ("Champion", "Sleeper { elite: true }"),
];

struct Sign {
    character: char,
    tile: String,
    spawn: Option<&'static str>,
    place: String,
}

struct Drawing {
    name: String,
    is_deep: bool,
    /// Each cell is the index of its sign.
    rows: Vec<Vec<u8>>,
    /// Each step is the index of its letter in `WAYS`.
    walk: Vec<u8>,
    place: String,
}

/// A file of set pieces.
#[derive(Default)]
pub struct Rooms {
    signs: Vec<Sign>,
    drawings: Vec<Drawing>,
}

impl Rooms {
    pub fn read(path: &Path) -> Result<Self, Error> {
        Self::parse(path, &source::read(path)?)
    }

    /// `path` is only for errors.
    pub fn parse(path: &Path, text: &str) -> Result<Self, Error> {
        let mut rooms = Self::default();
        let mut lines = source::lines(path, text).peekable();
        while let Some(line) = lines.next() {
            if begins_with(&line, "sign") {
                rooms.add_sign(line)?;
            } else if is_heading(&line) {
                let next_row =
                    || lines.next_if(|row| !is_heading(row) && !begins_with(row, "sign"));
                rooms.add_drawing(line, &std::iter::from_fn(next_row).collect::<Vec<_>>())?;
            } else {
                return Err(line.error("expected `sign CHARACTER Tile`, or a `[Room]` heading"));
            }
        }
        if rooms.drawings.iter().all(|drawing| drawing.is_deep) {
            return Err(Error::in_file(path, "there must be a room that is not `deep`"));
        }
        Ok(rooms)
    }

    fn add_sign(&mut self, line: Line) -> Result<(), Error> {
        let (character, tile, occupant) = match line.text.split_whitespace().collect::<Vec<_>>()[..]
        {
            [_, character, tile] => (character, tile, None),
            [_, character, tile, occupant] => (character, tile, Some(occupant)),
            _ => return Err(line.error("expected `sign CHARACTER Tile`, and at most one occupant")),
        };
        let character = character.parse::<char>().ok();
        let character = character
            .filter(|it| it.is_ascii_graphic() && !"/[".contains(*it))
            .ok_or_else(|| line.error("a sign is one ASCII character, other than `/` and `[`"))?;
        if let Some(twin) = self.signs.iter().find(|sign| sign.character == character) {
            return Err(line.error(format!("`{character}` is already a sign, at {}", twin.place)));
        }
        let spawn = occupant.map(|name| {
            let known = OCCUPANTS.iter().find(|known| known.0 == name);
            let names = OCCUPANTS.map(|known| known.0).join(", ");
            known.map(|it| it.1).ok_or_else(|| line.error(format!("`{name}` is none of {names}")))
        });
        let (tile, spawn) = (variant(tile, line)?, spawn.transpose()?);
        self.signs.push(Sign { character, tile, spawn, place: line.place() });
        Ok(())
    }

    fn add_drawing(&mut self, heading: Line, lines: &[Line]) -> Result<(), Error> {
        let (name, is_deep) = match heading.text[1..].split_once(']') {
            Some((name, rest)) if ["", "deep"].contains(&rest.trim()) => (name, !rest.is_empty()),
            _ => return Err(heading.error("expected `[Room]`, or `[Room] deep`")),
        };
        let name = variant(name.trim(), heading)?;
        if let Some(twin) = self.drawings.iter().find(|drawing| drawing.name == name) {
            return Err(heading.error(format!("{name} is already drawn, at {}", twin.place)));
        }
        let (walk, lines) = match lines.split_last() {
            Some((last, lines)) if begins_with(last, "walk") => (steps(*last)?, lines),
            _ => return Err(heading.error(format!("{name} needs a `walk` line under its rows"))),
        };
        let rows = lines.iter().map(|&line| self.row(line)).collect::<Result<Vec<_>, _>>()?;
        let (width, height) = (rows.first().map_or(0, Vec::len), rows.len());
        if let Some((line, row)) = lines.iter().zip(&rows).find(|(_, row)| row.len() != width) {
            let cause = format!("this row has {} signs, and the first has {width}", row.len());
            return Err(line.error(cause));
        }
        if !(3..=MOST_COLUMNS).contains(&width)
            || !(3..=MOST_ROWS).contains(&height)
            || height.is_multiple_of(2)
        {
            return Err(heading.error(format!(
                "{name} is {width}x{height}: a room has 3 to {MOST_COLUMNS} columns, \
                 and an odd number of rows from 3 to {MOST_ROWS}"
            )));
        }
        self.check_walls(lines, &rows)?;
        let cells = rows.iter().flatten().map(|&cell| &self.signs[usize::from(cell)]);
        if cells.filter(|sign| sign.spawn.is_some()).count() > MOST_OCCUPANTS {
            return Err(heading.error(format!("{name} has over {MOST_OCCUPANTS} occupants")));
        }
        self.drawings.push(Drawing { name, is_deep, rows, walk, place: heading.place() });
        Ok(())
    }

    fn row(&self, line: Line) -> Result<Vec<u8>, Error> {
        let cell = |(character, column): (char, usize)| {
            let index = self.signs.iter().position(|sign| sign.character == character);
            let cause = || format!("column {column}: no `sign` line above gives {character:?}");
            index.map(|index| index as u8).ok_or_else(|| line.error(cause()))
        };
        line.text.chars().zip(1..).map(cell).collect()
    }

    /// With one door, a room is a dead end, and so can bar no way.
    fn check_walls(&self, lines: &[Line], rows: &[Vec<u8>]) -> Result<(), Error> {
        for (y, (line, row)) in lines.iter().zip(rows).enumerate() {
            for (x, &cell) in row.iter().enumerate() {
                let is_edge = x == 0 || y == 0 || x + 1 == row.len() || y + 1 == rows.len();
                let wanted = if (x, y) == (0, rows.len() / 2) { DOOR } else { WALL };
                let sign = &self.signs[usize::from(cell)];
                if is_edge && (sign.tile != wanted || sign.spawn.is_some()) {
                    return Err(line.error(format!(
                        "column {} must be a {wanted}: a room is walled all round, \
                         with one door in the middle of its left side",
                        x + 1
                    )));
                }
            }
        }
        Ok(())
    }

    /// Each room's name, size and whether it is deep, then its rows and its walk.
    pub fn listing(&self) -> String {
        let mut text = String::new();
        for Drawing { name, is_deep, rows, walk, .. } in &self.drawings {
            let depth = if *is_deep { ", deep" } else { "" };
            text += &format!("{name}, {}x{}{depth}\n", rows[0].len(), rows.len());
            for row in rows {
                text.extend(row.iter().map(|&cell| self.signs[usize::from(cell)].character));
                text.push('\n');
            }
            text.extend(walk.iter().filter_map(|&way| WAYS.chars().nth(way.into())));
            text.push('\n');
        }
        text
    }

    /// Appends each room's cells, its walk and a 255 to `blob`, and gives the Rust that finds them.
    /// Each line of that names its source, which rustc shows if a tile or room does not exist.
    pub fn pack(&self, blob: &mut Vec<u8>) -> String {
        let mut rust = String::from("const SIGNS: &[(Tile, Option<SpawnKind>)] = &[\n");
        for Sign { tile, spawn, place, .. } in &self.signs {
            let spawn = spawn.map_or("None".into(), |kind| format!("Some(SpawnKind::{kind})"));
            rust += &format!("(Tile::{tile}, {spawn}), // {place}\n");
        }
        rust += "];\nconst DRAWINGS: &[SetPiece] = &[\n";
        for Drawing { name, is_deep, rows, walk, place } in &self.drawings {
            let (size, offset) = ((rows[0].len(), rows.len()), blob.len());
            rust +=
                &format!("drawn(RoomKind::{name}, {size:?}, {is_deep}, {offset}), // {place}\n");
            blob.extend(rows.concat());
            blob.extend(walk.iter().chain(&[u8::MAX]));
        }
        rust + "];\n"
    }
}

fn begins_with(line: &Line, word: &str) -> bool {
    line.text.split_whitespace().next() == Some(word)
}

fn steps(line: Line) -> Result<Vec<u8>, Error> {
    let letters = line.text.split_whitespace().skip(1).flat_map(str::chars);
    let step = |letter: char| {
        let error = || line.error(format!("{letter:?} is not a step: use r, d, l and u"));
        WAYS.find(letter).map(|way| way as u8).ok_or_else(error)
    };
    letters.map(step).collect()
}

fn is_heading(line: &Line) -> bool {
    line.text.starts_with('[')
}

/// A name that Rust could give a variant.
fn variant(name: &str, line: Line) -> Result<String, Error> {
    let is_name = name.starts_with(|first: char| first.is_ascii_uppercase())
        && name.chars().all(|letter| letter.is_ascii_alphanumeric());
    let error = || line.error(format!("`{name}` is not a name such as `DryGrass`"));
    is_name.then(|| name.to_owned()).ok_or_else(error)
}
