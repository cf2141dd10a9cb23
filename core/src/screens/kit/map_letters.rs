//! The letters that a language has chosen for people and creatures, in place of English initials.

use crate::content::{
    Animal, Enemy, Home, Person, SiteKind, Terrain, TextKey, Tile, WANDERERS, key,
};
use crate::gfx::{Cell, Shade};
use crate::rules::Being;
use crate::text::Text;

pub const KEY: char = 'k';
const FIRST_ANIMAL: usize = Person::ALL.len();
const FIRST_ENEMY: usize = FIRST_ANIMAL + Animal::ALL.len();
const THE_KEY: usize = FIRST_ENEMY + Enemy::ALL.len();

pub struct MapLetters {
    /// The [`Cell::shape`] of each, in the order of [`lettered`]. Zeros where the game's own stands.
    shapes: [[u8; 2]; THE_KEY + 1],
    /// Some are from beyond the main font.
    pub(super) are_foreign: bool,
}

impl MapLetters {
    pub const fn new() -> Self {
        Self { shapes: [[0; 2]; THE_KEY + 1], are_foreign: false }
    }

    pub fn adopt(&mut self, text: Text) {
        for (shape, sign) in self.shapes.iter_mut().zip(lettered()) {
            *shape =
                Cell::BLANK.lettered(text.letter(sign.name).unwrap_or(' '), Shade::BLACK).shape();
        }
        self.are_foreign = self.shapes.iter().any(|shape| shape[1] != 0);
    }

    /// Puts the language's letter in the cell that the game has for `being`.
    #[inline(always)]
    pub fn respell(&self, being: Being, cell: Cell) -> Cell {
        let place = match being {
            Being::Person(person) => person as usize,
            Being::Animal(animal) => FIRST_ANIMAL + animal as usize,
            Being::Foe(foe) => FIRST_ENEMY + foe.kind as usize,
            Being::Key => THE_KEY,
            _ => return cell,
        };
        match self.shapes[place] {
            [0, 0] => cell,
            shape => cell.with_shape(shape),
        }
    }
}

/// Something on a map. Two with the same `stage` can be mistaken for each other.
#[derive(Clone, Copy)]
pub struct Sign {
    pub name: TextKey,
    pub glyph: char,
    pub stage: Stage,
}

#[derive(Clone, Copy)]
pub enum Stage {
    Indoors,
    Outdoors,
    Both,
    /// Enemies stand on red, so only those of one home need differ.
    Among(Home),
}

impl Stage {
    pub fn meets(self, other: Self) -> bool {
        match (self, other) {
            (Self::Among(one), Self::Among(other)) => one == other && one != Home::Lair,
            (Self::Among(_), _) | (_, Self::Among(_)) => false,
            (Self::Indoors, Self::Outdoors) | (Self::Outdoors, Self::Indoors) => false,
            _ => true,
        }
    }
}

/// All whose letter a language may choose.
pub fn lettered() -> impl Iterator<Item = Sign> {
    (0..=THE_KEY).map(|place| {
        let (name, glyph, stage) = if let Some(person) = Person::ALL.get(place) {
            let stage = if WANDERERS.contains(person) { Stage::Both } else { Stage::Indoors };
            (person.info().name, person.info().glyph, stage)
        } else if let Some(animal) = Animal::ALL.get(place - FIRST_ANIMAL) {
            (animal.info().name, animal.info().glyph, Stage::Outdoors)
        } else if let Some(enemy) = Enemy::ALL.get(place - FIRST_ENEMY) {
            (enemy.info().name, enemy.info().glyph, Stage::Among(enemy.info().home))
        } else {
            (key::THING_KEY, KEY, Stage::Indoors)
        };
        Sign { name, glyph, stage }
    })
}

/// The ground, and what is built on it.
pub fn scenery() -> impl Iterator<Item = Sign> {
    let outdoors =
        Terrain::ALL.map(Terrain::look).into_iter().chain(SiteKind::ON_LAND.map(SiteKind::look));
    let tiles = Tile::ALL.iter().map(|tile| (tile.info().name, tile.info().glyph, Stage::Indoors));
    let all = outdoors.map(|look| (look.name, look.glyph, Stage::Outdoors)).chain(tiles);
    let things = [(key::THING_RUNE_DOOR, 'Þ', Stage::Both), (key::THING_RIFT, 'Ø', Stage::Both)];
    all.chain(things).map(|(name, glyph, stage)| Sign { name, glyph, stage })
}

impl Default for MapLetters {
    fn default() -> Self {
        Self::new()
    }
}
