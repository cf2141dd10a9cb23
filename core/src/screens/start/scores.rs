//! The high scores, gathered from the records of finished games.

use crate::content::{Class, Colour, Difficulty, key};
use crate::rules::{Fate, NAME_LENGTH};
use crate::save::Record;
use crate::screens::kit::action::{Action, Binding};
use crate::screens::kit::keys::BACK;
use crate::screens::kit::painter::PAGE;
use crate::screens::page::Page;
use crate::screens::{Context, Flow, Painter, View};
use crate::text::msg;

/// A record with its name as code points, which keeps the screen small.
struct Score {
    points: u32,
    name: [u16; NAME_LENGTH],
    class: Class,
    level: u8,
    difficulty: Difficulty,
    quest_step: u8,
    fate: Fate,
}

#[derive(Default)]
pub struct HighScores(heapless::Vec<Score, 8>);

impl HighScores {
    pub fn new(cx: &mut Context) -> Self {
        let mut scores = Self::default();
        // If storage cannot be listed, the title screen has said so.
        Record::each(cx.storage, &mut |record| scores.add(record)).ok();
        scores
    }

    fn add(&mut self, record: Record) {
        let Record { score: points, hero, class, level, difficulty, rank, quest_step, fate } =
            record;
        let place = self.0.partition_point(|other| other.points >= points);
        // The Descent has a table of its own.
        if place < self.0.capacity() && rank.is_none() {
            let mut letters =
                hero.chars().map(|it| u16::try_from(u32::from(it)).unwrap_or(b'?'.into()));
            let name = core::array::from_fn(|_| letters.next().unwrap_or_default());
            self.0.truncate(self.0.capacity() - 1);
            self.0
                .insert(place, Score { points, name, class, level, difficulty, quest_step, fate })
                .ok();
        }
    }
}

impl Page for HighScores {
    fn keys(&self, _: &View) -> &'static [Binding] {
        &[BACK]
    }

    fn act(&mut self, action: Action, _: &mut Context) -> Flow {
        Flow::close_if_dismissed(action)
    }

    fn draw(&self, _: &View, painter: &mut Painter) {
        painter.page(key::MENU_SCORES);
        if self.0.is_empty() {
            painter.centre(PAGE, 12, Colour::Sand, key::SCORES_NONE);
        }
        for (rank, score) in (1..).zip(&self.0) {
            let (y, class) = (3 * rank as i16 - 1, score.class.info());
            let mut pen = painter.at(3, y);
            pen.ink(Colour::Grey)
                .number(rank as u32)
                .ink(Colour::Gold)
                .padded(score.points.min(9_999_999), 8);
            pen.to(28)
                .ink(Colour::Silver)
                .say(class.name)
                .skip(1)
                .say(msg::LevelShort { level: score.level.into() });
            pen.to(53).ink(Colour::Grey).say(score.difficulty.info().name);
            pen.to(14).ink(class.colour);
            for &letter in score.name.iter().take_while(|&&letter| letter != 0) {
                pen.symbol(char::from_u32(letter.into()).unwrap_or('?'));
            }
            let (mut pen, step) = (painter.at(14, y + 1), score.quest_step.into());
            match score.fate {
                Fate::Alive => pen.ink(Colour::Violet).say(key::SCORES_WON),
                Fate::Starved => pen.ink(Colour::Grey).say(msg::ScoresStarved { step }),
                Fate::SlainBy(enemy) => {
                    pen.ink(Colour::Grey).say(msg::ScoresSlain { enemy: enemy.info().name, step })
                }
            };
        }
    }
}
