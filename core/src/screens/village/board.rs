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
use crate::text::{Message, msg};

const NOTICES: Rect = Rect::new(4, 1, 60, 24);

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
        let mut notices = heapless::Vec::<(&str, Colour, Message), 9>::new();
        for (topic, rumour) in rumours_at(view.game.seed, view.game.pos) {
            let words = topic.rumours()[usize::from(rumour)];
            notices.push(("•", topic_colour(topic), words.into())).ok();
        }
        let rumours = notices.len();
        // The last rumour gives away the twist of a boss.
        if let Some((boss, twist)) = view.game.boss_on_board(&view.maps.world) {
            let rumour = msg::BossRumour { enemy: boss.info().name, twist: twist.info().name };
            notices.push(("★", Colour::Orange, rumour.into())).ok();
            notices.push(("", Colour::Gold, twist_rule(twist).into())).ok();
        }
        let rows: i16 = notices.iter().map(|it| painter.height_of(it.2, NOTICES.width)).sum();
        // A blank row follows each rumour, for as long as there are any to spare.
        let gaps = rumours.min((NOTICES.height - rows).max(0) as usize);
        let mut y = NOTICES.y;
        for (index, &(mark, ink, words)) in notices.iter().enumerate() {
            painter.at(NOTICES.x - 2, y).ink(Colour::Gold).write(mark);
            let room = Rect { y, height: NOTICES.bottom() + 1 - y, ..NOTICES };
            y = painter.paragraph(room, ink, words) + i16::from(index < gaps);
        }
    }
}
