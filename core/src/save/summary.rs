//! What the list of saves shows of a game.

use serde::{Deserialize, Serialize};

use crate::content::descent::Rank;
use crate::content::{Class, Kingdom, SiteKind};
use crate::rules::{Game, Name};
use crate::world::{World, place_name};

/// The player's name for a save.
pub type Title = Name;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Summary {
    pub title: Title,
    pub hero: Name,
    pub class: Class,
    pub level: u8,
    pub place: Whereabouts,
    pub quest_step: u8,
    pub seconds: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Whereabouts {
    Wilds(Kingdom),
    Site(SiteKind, Kingdom, heapless::String<16>),
    /// On this floor.
    Descent(Rank, u8),
}

impl Summary {
    pub fn of(game: &Game, world: &World, title: Title) -> Self {
        let place = match (&game.descent, game.site(world)) {
            (Some(descent), _) => Whereabouts::Descent(descent.rank, descent.depth()),
            (None, Some(site)) => {
                Whereabouts::Site(site.kind, site.kingdom, place_name(game.seed, site))
            }
            (None, None) => Whereabouts::Wilds(world.kingdom_at(game.pos)),
        };
        Self {
            title,
            hero: game.hero.name.clone(),
            class: game.hero.class,
            level: game.hero.level,
            place,
            quest_step: game.progress(),
            seconds: game.tally.ticks / 128,
        }
    }
}
