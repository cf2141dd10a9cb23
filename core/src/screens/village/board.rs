//! A village's notice board. Its eight rumours are fixed by the village's position.

use crate::content::{Colour, key};
use crate::geometry::{Direction, Rect};
use crate::rules::rumours_at;
use crate::screens::kit::action::{Action, Binding};
use crate::screens::kit::keys::{BACK, left_right};
use crate::screens::page::Page;
use crate::screens::quests::quest_log::QuestLog;
use crate::screens::widgets::foe::twist_rule;
use crate::screens::words::wording::topic_colour;
use crate::screens::{Context, Flow, Painter, View};
use crate::text::msg;

/// The last rumour gives away the twist of a boss.
const BOSS_ROW: i16 = 22;

pub struct Board;

impl Page for Board {
    fn keys(&self, _: &View) -> &'static [Binding] {
        const { &[left_right(key::NEWS_TITLE), BACK] }
    }

    fn act(&mut self, action: Action, _: &mut Context) -> Flow {
        match action {
            Action::Confirm | Action::Back => Flow::Close,
            Action::Go(Direction::East | Direction::West) => Flow::open(QuestLog::news()),
            _ => Flow::Stay,
        }
    }

    fn draw(&self, view: &View, painter: &mut Painter) {
        painter.page(key::THING_BOARD);
        for (y, (topic, rumour)) in (1..).step_by(3).zip(rumours_at(view.game.seed, view.game.pos))
        {
            let words = topic.rumours()[usize::from(rumour)];
            painter.at(3, y).ink(Colour::Gold).symbol('•');
            painter.paragraph(Rect::new(5, y, 58, 2), topic_colour(topic), words);
        }
        if let Some((boss, twist)) = view.game.boss_on_board(&view.maps.world) {
            let rumour = msg::BossRumour { enemy: boss.info().name, twist: twist.info().name };
            painter.at(3, BOSS_ROW).ink(Colour::Gold).symbol('★');
            let y = painter.paragraph(Rect::new(5, BOSS_ROW, 58, 2), Colour::Orange, rumour);
            painter.at(5, y).ink(Colour::Gold).say(twist_rule(twist));
        }
    }
}
