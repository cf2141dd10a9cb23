//! A passage of the story in a box: the prologue, a book, a shard, the Dark Lord's greeting.

use crate::content::art::{self, ArtId};
use crate::content::descent::{Act, Way};
use crate::content::lore::BOOKS;
use crate::content::{Colour, TextKey, key};
use crate::geometry::Rect;
use crate::rules::Story;
use crate::screens::Painter;

/// The room in a box of speech, and the part of it left beside a portrait.
pub const WIDTH: i16 = 60;
pub const WORDS_WIDTH: i16 = 46;
pub const PORTRAIT_HEIGHT: i16 = 5;

/// Draws a portrait at the top left of `room`, and gives the room beside it.
pub fn draw_portrait(painter: &mut Painter, room: Rect, portrait: ArtId) -> Rect {
    painter.picture(Rect { width: WIDTH - WORDS_WIDTH - 2, ..room }, room.y, portrait);
    Rect { x: room.x + WIDTH - WORDS_WIDTH, width: WORDS_WIDTH, ..room }
}

#[derive(Clone, Copy)]
pub struct Tale {
    title: TextKey,
    picture: Option<ArtId>,
    words: TextKey,
}

impl Tale {
    pub const PROLOGUE: Self =
        Self { title: key::PROLOGUE_TITLE, picture: None, words: key::PROLOGUE };

    pub fn act(act: Act) -> Self {
        Self { title: act.info().name, picture: None, words: act.info().about }
    }

    /// What the unknown stairs have led to.
    pub fn way(way: Way) -> Self {
        Self { title: way.info().name, picture: None, words: way.info().about }
    }

    pub fn book(index: u8) -> Self {
        let words = BOOKS[usize::from(index) % BOOKS.len()];
        Self { title: key::THING_BOOK, picture: Some(art::PROP_BOOK), words }
    }

    pub fn shard(story: &Story) -> Self {
        let words = match story.count(|realm| realm.shard) {
            1 => key::SHARD_FOUND_FIRST,
            2 => key::SHARD_FOUND_SECOND,
            _ => key::SHARD_FOUND_THIRD,
        };
        Self { title: key::THING_SHARD, picture: Some(art::PROP_SHARD), words }
    }

    pub fn dark_lord(story: &Story) -> Self {
        let words =
            if story.is_united() { key::DARK_LORD_GREETING_NAMED } else { key::DARK_LORD_GREETING };
        Self { title: key::ENEMY_DARK_LORD, picture: None, words }
    }

    pub fn draw_passage(&self, painter: &mut Painter) {
        let height = match self.picture {
            Some(_) => painter.height_of(self.words, WORDS_WIDTH).max(PORTRAIT_HEIGHT),
            None => painter.height_of(self.words, WIDTH),
        };
        let room = painter.dialog(WIDTH, height, self.title);
        let room = self.picture.map_or(room, |picture| draw_portrait(painter, room, picture));
        painter.paragraph(room, Colour::Sand, self.words);
    }
}
