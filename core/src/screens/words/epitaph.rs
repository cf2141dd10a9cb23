//! The words and figures for a finished game.

use core::fmt::Write;

use crate::content::{TextKey, key};
use crate::rules::{Descent, Fate, Game};
use crate::screens::kit::painter::Line;
use crate::text::{Message, Text, msg};

/// How a game ended, in a sentence.
pub fn epitaph(game: &Game) -> Message<'_> {
    let (hero, gender) = (&*game.hero.name, game.hero.gender);
    match game.fate {
        Fate::Alive if game.descent.is_some() => msg::DescentWon { hero, gender }.into(),
        Fate::Alive => msg::VictoryTitle { hero, gender }.into(),
        Fate::SlainBy(enemy) => msg::DeathSlain { hero, gender, enemy: enemy.info().name }.into(),
        Fate::Starved => msg::DeathStarved { hero, gender }.into(),
    }
}

/// All that a friend needs to play the same Descent.
pub fn race_words(game: &Game, descent: &Descent, text: Text) -> Line {
    // A message's numbers are signed, and so too short for this one.
    let mut number = heapless::String::<10>::new();
    write!(number, "{}", game.seed).ok();
    let (class, rank) = (game.hero.class.info().name, descent.rank as i32);
    text.format(msg::DescentRace { number: &number, class, rank })
}

pub fn record_rows(game: &Game) -> [(TextKey, u32); 7] {
    [
        (key::RECORD_SCORE, game.score()),
        (key::RECORD_LEVEL, game.hero.level.into()),
        (key::RECORD_KILLS, game.tally.kills),
        (key::RECORD_GOLD, game.hero.gold),
        (key::RECORD_STEPS, game.tally.steps),
        game.descent
            .as_ref()
            .map_or((key::RECORD_DAYS, game.day()), |it| (key::RECORD_DEPTH, it.depth().into())),
        (if game.descent.is_some() { key::FIELD_RUN_NUMBER } else { key::FIELD_NUMBER }, game.seed),
    ]
}
