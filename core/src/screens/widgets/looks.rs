//! The cell that stands for each thing on the map.
//!
//! Paper says what kind of thing it is, by its brightness as well as its hue: danger stands on red,
//! a way in or out on blue, and the hero in a purple spotlight.

use crate::content::{Colour, Enemy, Look, Nature, SiteKind, Terrain, Tile, TileAction, key};
use crate::gfx::font::Glyph;
use crate::gfx::{Cell, Shade};
use crate::rules::{Being, Foe};
use crate::screens::kit::map_letters::{self, MapLetters};

pub const HERO: Cell = highlighted(PLAIN_HERO);
/// Without the spotlight.
pub const PLAIN_HERO: Cell = cell('@', Colour::White, Colour::Black);
pub const PILE: Cell = cell('%', Colour::Yellow, Colour::Black);

const fn cell(glyph: char, ink: Colour, paper: Colour) -> Cell {
    Cell::new(Glyph::of(glyph), Shade::of(ink), Shade::of(paper))
}

pub const fn highlighted(cell: Cell) -> Cell {
    cell.recoloured(Shade::of(Colour::White), Shade::of(Colour::Magenta))
}

/// A cell next to a highlighted one. Paper that means something is kept.
pub fn glowing(cell: Cell) -> Cell {
    let is_plain = cell.paper() == Shade::BLACK || cell.paper() == cell.paper().faint();
    if is_plain { cell.recoloured(cell.ink(), Shade::of(Colour::Magenta).darker(2)) } else { cell }
}

/// A glyph's cell when remembered, then when in sight.
fn lit(glyph: char, colour: Colour, is_night: bool) -> [Cell; 2] {
    let (glyph, ink) = (Glyph::of(glyph), Shade::of(colour));
    [
        Cell::new(glyph, ink.darker(1), Shade::BLACK),
        Cell::new(glyph, ink.darker(is_night.into()), ink.faint()),
    ]
}

/// When remembered, then when in sight.
pub fn terrain(terrain: Terrain, is_night: bool) -> [Cell; 2] {
    lit(terrain.look().glyph, terrain.look().colour, is_night)
}

/// When remembered, then when in sight.
pub fn tile(tile: Tile, colour: Colour, is_night: bool) -> [Cell; 2] {
    let info = tile.info();
    match info.action {
        Some(_) if tile.is_way_out() => [cell(info.glyph, colour, Colour::Indigo); 2],
        Some(TileAction::Work(device)) if device.nature == Nature::Trap => {
            let paper = Shade::of(Colour::Maroon).darker(1);
            [Cell::new(Glyph::of(info.glyph), Shade::of(colour), paper); 2]
        }
        _ => lit(info.glyph, colour, is_night),
    }
}

pub fn site(kind: SiteKind) -> Cell {
    match kind {
        SiteKind::BossCave => cell(kind.look().glyph, Colour::White, Colour::Crimson),
        _ => cell(kind.look().glyph, kind.look().colour, Colour::Indigo),
    }
}

pub fn enemy(enemy: Enemy, letters: &MapLetters) -> Cell {
    being(Being::Foe(Foe::new(enemy, 1)), letters)
}

pub fn being(being: Being, letters: &MapLetters) -> Cell {
    let usual = if let Being::Foe(foe) = being {
        let ink = if foe.is_elite() { Colour::Yellow } else { Colour::White };
        cell(foe.kind.info().glyph, ink, Colour::Crimson)
    } else {
        let look = look_of(being);
        cell(look.glyph, look.colour, Colour::Black)
    };
    letters.respell(being, usual)
}

pub fn look_of(being: Being) -> Look {
    macro_rules! of {
        ($info:expr) => {
            ($info.name, $info.about, $info.glyph, $info.colour)
        };
    }
    let (name, about, glyph, colour) = match being {
        Being::Foe(foe) => of!(foe.kind.info()),
        Being::Person(person) => of!(person.info()),
        Being::Animal(animal) => of!(animal.info()),
        Being::Chest { open: true, .. } => {
            (key::THING_EMPTY_CHEST, key::ABOUT_THING_EMPTY_CHEST, '_', Colour::Brown)
        }
        Being::Chest { .. } => (key::THING_CHEST, key::ABOUT_THING_CHEST, '$', Colour::Gold),
        Being::Key => (key::THING_KEY, key::ABOUT_THING_KEY, map_letters::KEY, Colour::Cyan),
        Being::Shard => (key::THING_SHARD, key::ABOUT_THING_SHARD, '♦', Colour::White),
        Being::RuneDoor => (key::THING_RUNE_DOOR, key::ABOUT_THING_RUNE_DOOR, 'Þ', Colour::Cyan),
        Being::Rift => (key::THING_RIFT, key::ABOUT_THING_RIFT, 'Ø', Colour::Violet),
        Being::Forage(item) => (item.info().name, item.info().about, '%', Colour::Yellow),
    };
    Look { name, about, glyph, colour }
}
