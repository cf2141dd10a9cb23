//! The port compass: the nearest harbour in each of eight directions.

use super::map::aftermath;
use crate::content::{Colour, art, key};
use crate::geometry::{Compass, Pos, Rect};
use crate::gfx::{Cell, SCREEN, widgets};
use crate::rules::{Command, Event, Goal};
use crate::screens::kit::action::{Action, Binding};
use crate::screens::kit::keys::{arrows, back, confirm};
use crate::screens::page::Page;
use crate::screens::words::tasks::{aim_words, point_of, write_bearing};
use crate::screens::words::wording::site_name;
use crate::screens::{Context, Flow, Painter, View};
use crate::text::msg;
use crate::world::{Site, place_name};

const CARD: (i16, i16) = (20, 5);

/// The cursor is an offset from the middle of a three-by-three grid, where the hero is.
#[derive(Default)]
pub struct PortCompass(Pos);

/// Digits lie as on a keypad.
fn offset_of(digit: u8) -> Pos {
    Pos::new(i16::from(digit - 1) % 3 - 1, 1 - i16::from(digit - 1) / 3)
}

fn card(offset: Pos) -> Rect {
    Rect::new(23 + offset.x * (CARD.0 + 1), 8 + offset.y * (CARD.1 + 1), CARD.0, CARD.1)
}

impl PortCompass {
    fn sail(&self, cx: &mut Context) -> Flow {
        let Some(bearing) = Pos::default().bearing_to(self.0) else { return Flow::Close };
        let events = cx.play(Command::Sail(bearing));
        if matches!(events[..], [Event::Refused(_)]) { Flow::Stay } else { Flow::Close }
    }
}

impl Page for PortCompass {
    fn keys(&self, view: &View) -> &'static [Binding] {
        const ASHORE: Binding = back(key::DO_STAY_ASHORE);
        const STEER: Binding = arrows(key::DO_SELECT);
        match self.0 == Pos::default() {
            _ if view.game.stormbound().is_some() => const { &[confirm(key::DO_SHELTER), ASHORE] },
            true => &[STEER, ASHORE],
            false => const { &[STEER, confirm(key::DO_SAIL), ASHORE] },
        }
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Flow {
        match action {
            Action::Back => return Flow::Close,
            Action::Confirm if cx.game().stormbound().is_some() => {
                return aftermath(&cx.play(Command::Shelter), cx).unwrap_or(Flow::Stay);
            }
            Action::Confirm => return self.sail(cx),
            Action::Digit(digit @ 1..=9) | Action::Choose(digit @ 1..=9) => {
                self.0 = offset_of(digit);
                return self.sail(cx);
            }
            Action::Go(direction) => {
                let Pos { x, y } = self.0.step(direction);
                self.0 = Pos::new(x.clamp(-1, 1), y.clamp(-1, 1));
            }
            _ => {}
        }
        Flow::Stay
    }

    fn draw(&self, view: &View, painter: &mut Painter) {
        let (game, world) = (view.game, &view.maps.world);
        let Some((id, here)) = world.site_at(game.pos).zip(game.site(world)) else { return };
        let (routes, goal) = (world.routes(id), game.advised_goal(view.maps));
        painter.page_named(&site_name(painter.text, game.seed, here));
        painter.grid.fill(card(self.0), Cell::on(Colour::Navy));
        painter.picture(card(Pos::default()), card(Pos::default()).y, art::SHIP);
        for digit in 1..=9 {
            let area = card(offset_of(digit));
            painter.clickable(area, Action::Choose(digit));
            if let Some(bearing) = Pos::default().bearing_to(offset_of(digit)) {
                let harbour = routes[bearing as usize].and_then(|id| world.site(id));
                draw_route(view, painter, (digit, bearing), harbour, goal);
            }
        }
        widgets::divider(painter.grid, SCREEN, 20);
        if let Some(goal) = goal {
            let aim = aim_words(goal.aim, goal.site.kingdom);
            let x = painter.at(3, 21).ink(Colour::Violet).say(aim).column() + 2;
            let (x, y) = if x <= 48 { (x, 21) } else { (46, 22) };
            write_bearing(&mut painter.at(x, y), game.pos, goal.site.pos);
        }
        painter.at(3, 22).ink(Colour::Yellow).say(msg::Gold { gold: game.hero.gold as i32 });
        let Some(steps) = game.stormbound() else {
            painter.paragraph(Rect::new(3, 23, 60, 2), Colour::Grey, key::COMPASS_ADVICE);
            return;
        };
        let room = painter.dialog(40, 4, msg::StateStorm { steps: steps as i32 });
        painter.hotspots.clear();
        painter.paragraph(room, Colour::Sky, key::ADVICE_STORM);
    }
}

fn draw_route(
    view: &View,
    painter: &mut Painter,
    (digit, bearing): (u8, Compass),
    harbour: Option<&Site>,
    goal: Option<Goal>,
) {
    let (game, area) = (view.game, card(offset_of(digit)).inset(1, 1));
    let mut pen = painter.at(area.x, area.y);
    let Some(harbour) = harbour else {
        pen.ink(Colour::Slate)
            .number(digit)
            .skip(1)
            .symbol(point_of(bearing).0)
            .skip(1)
            .say(key::COMPASS_NO_PORT);
        return;
    };
    pen.ink(Colour::Gold).number(digit).skip(1).ink(Colour::White).symbol(point_of(bearing).0);
    pen.skip(1).ink(Colour::Cyan).write(&place_name(game.seed, harbour));
    let fare = game.fare_to(harbour.pos);
    let ink = if fare > game.hero.gold { Colour::Orange } else { Colour::Yellow };
    painter.at(area.x + 4, area.y + 1).ink(ink).say(msg::Gold { gold: fare as i32 });
    if let Some(Goal { site, .. }) = goal {
        let steps = harbour.pos.steps_to(site.pos);
        let ink = if steps < game.pos.steps_to(site.pos) { Colour::Violet } else { Colour::Slate };
        painter.at(area.x + 4, area.y + 2).ink(ink).say(msg::CompassGoal { steps: steps as i32 });
    }
}
