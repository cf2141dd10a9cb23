//! The Descent at a glance: the ways taken, the three bosses, and the rules of the rank.

use crate::content::descent::{Act, FLOORS_PER_ACT, Rank};
use crate::content::{Colour, key};
use crate::geometry::Rect;
use crate::gfx::{SCREEN, widgets};
use crate::rules::{Descent, Game};
use crate::screens::kit::action::{Action, Binding};
use crate::screens::kit::keys::BACK;
use crate::screens::kit::painter::PAGE;
use crate::screens::page::Page;
use crate::screens::words::epitaph::race_words;
use crate::screens::{Context, Flow, Painter, View};
use crate::text::msg;

const COLUMN: i16 = 20;
const RULES_TOP: i16 = 20;

pub struct Route;

fn draw_act(act: Act, descent: &Descent, game: &Game, painter: &mut Painter) {
    let area = Rect { x: PAGE.x + COLUMN * act as i16, width: COLUMN, ..PAGE };
    painter.verse(Rect { height: 2, ..area }, act.info().colour, act.info().name);
    for (y, depth) in (4..).zip((1..=FLOORS_PER_ACT).map(|it| it + act as u8 * FLOORS_PER_ACT)) {
        let (is_here, mut pen) = (depth == descent.depth(), painter.at(area.x, y));
        pen.ink(Colour::Gold).write(if is_here { "►" } else { " " });
        pen.ink(Colour::Grey).padded(depth.into(), 2).skip(1);
        match descent.route.get(usize::from(depth - 1)).map(|way| way.info()) {
            Some(way) => {
                pen.ink(way.colour).symbol(way.glyph).skip(1);
                pen.ink(if is_here { Colour::White } else { Colour::Silver }).say(way.name)
            }
            None => pen.ink(Colour::Slate).write("·"),
        };
    }
    let boss = game.boss_below(act);
    painter.picture(area, 9, boss.kind.info().art);
    let y = painter.verse(Rect { y: 14, height: 2, ..area }, Colour::White, boss.kind.info().name);
    if let Some(twist) = game.known_twist(boss) {
        painter.centre(area, y + 1, Colour::Orange, twist.info().name);
    }
    match descent.bosses_slain > act as u8 {
        true => painter.centre(area, y, Colour::Lime, key::ROUTE_SLAIN),
        false => {
            painter.centre(area, y, Colour::Grey, msg::LevelShort { level: boss.level.into() })
        }
    }
}

impl Page for Route {
    fn keys(&self, _: &View) -> &'static [Binding] {
        &[BACK]
    }

    fn act(&mut self, action: Action, _: &mut Context) -> Flow {
        Flow::close_if_dismissed(action)
    }

    fn draw(&self, view: &View, painter: &mut Painter) {
        let Some(descent) = &view.game.descent else { return };
        painter.page(key::MENU_DESCENT);
        Act::ALL.into_iter().for_each(|act| draw_act(act, descent, view.game, painter));
        widgets::divider(painter.grid, SCREEN, RULES_TOP - 2);
        painter.centre_text(
            PAGE,
            RULES_TOP - 1,
            Colour::Gold,
            &race_words(view.game, descent, painter.text),
        );
        for (index, rank) in (0..).zip(&Rank::ALL[1..][..descent.rank as usize]) {
            let mut pen = painter.at(PAGE.x + index / 5 * 30, RULES_TOP + index % 5);
            pen.ink(Colour::Grey)
                .padded(*rank as u32, 2)
                .skip(1)
                .ink(Colour::Sand)
                .say(rank.info().name);
        }
        if descent.rank == Rank::Open {
            painter.verse(
                Rect { y: RULES_TOP + 1, height: 3, ..PAGE },
                Colour::Sand,
                key::ROUTE_ADVICE,
            );
        }
    }
}
