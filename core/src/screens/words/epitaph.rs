//! The words and figures for a finished game.

use crate::content::{TextKey, key};
use crate::rules::{Fate, Game};
use crate::text::{Message, msg};

/// How a game ended, in a sentence.
pub fn epitaph(game: &Game) -> Message<'_> {
    let (hero, gender) = (&*game.hero.name, game.hero.gender);
    match game.fate {
        Fate::Alive => msg::VictoryTitle { hero, gender }.into(),
        Fate::SlainBy(enemy) => msg::DeathSlain { hero, gender, enemy: enemy.info().name }.into(),
        Fate::Starved => msg::DeathStarved { hero, gender }.into(),
    }
}

pub fn record_rows(game: &Game) -> [(TextKey, u32); 7] {
    [
        (key::RECORD_SCORE, game.score()),
        (key::RECORD_LEVEL, game.hero.level.into()),
        (key::RECORD_KILLS, game.tally.kills),
        (key::RECORD_GOLD, game.hero.gold),
        (key::RECORD_STEPS, game.tally.steps),
        (key::RECORD_DAYS, game.day()),
        (key::FIELD_NUMBER, game.seed),
    ]
}
