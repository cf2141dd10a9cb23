//! What the map shows in the Descent: the floors in place of the day, and the stairs' labels.

use super::scenery::{LAND, VIEW, on_screen};
use crate::content::descent::{Act, FLOORS, FLOORS_PER_ACT};
use crate::content::{Colour, key};
use crate::geometry::Rect;
use crate::gfx::{Cell, Pen};
use crate::rules::{Descent, Game};
use crate::screens::kit::painter::width_of;
use crate::screens::{Painter, View};
use crate::text::{Message, msg};

/// A sign for each floor of an act that has been reached, and a dot for each of the rest.
pub fn write_floors(pen: &mut Pen, descent: &Descent, act: Act, gap: i16) {
    for index in (0..FLOORS_PER_ACT).map(|floor| floor + act as u8 * FLOORS_PER_ACT) {
        match descent.route.get(usize::from(index)).map(|way| way.info()) {
            Some(way) => pen.ink(way.colour).symbol(way.glyph),
            None => pen.ink(Colour::Slate).write("·"),
        }
        .skip(gap);
    }
}

/// The act, the way so far with an `&` for each boss, and the depth.
pub fn draw_depth_bar(descent: &Descent, painter: &mut Painter) {
    let (act, mut pen) = (descent.act().info(), painter.at(1, 0));
    let end = pen.ink(act.colour).say(act.name).column();
    // A long name takes the room of the number of floors.
    let is_long = end >= VIEW.width - 22;
    pen.to(VIEW.width - if is_long { 17 } else { 22 });
    for act in Act::ALL {
        write_floors(&mut pen, descent, act, 0);
        pen.ink(if descent.bosses_slain > act as u8 { Colour::Slate } else { Colour::Red })
            .write("&");
    }
    pen.ink(Colour::White).padded(descent.depth().into(), if is_long { 2 } else { 3 });
    if !is_long {
        pen.ink(Colour::Grey).write("/").number(FLOORS);
    }
}

/// Beside each staircase that has been seen: its sign, and its name where that hides nothing.
pub fn draw_labels(view: &View, painter: &mut Painter) {
    let stairs = view.game.stairs_on(&view.maps.floor);
    for (pos, way) in stairs.filter(|stairs| view.maps.sight.is_seen(stairs.0)) {
        let (start, name) = (on_screen(view.game, pos).offset(1, 0), painter.line(way.info().name));
        let area = Rect::new(start.x, start.y, width_of(&name) + 2, 1);
        let hides_ground = (1..=area.width)
            .map(|dx| pos.offset(dx, 0))
            .any(|it| view.maps.sight.is_seen(it) && view.maps.floor.tile(it).info().walkable);
        let has_room = !hides_ground && area.right() <= LAND.right();
        if LAND.contains(start) {
            painter.grid.fill(
                Rect { width: if has_room { area.width } else { 1 }, ..area },
                Cell::on(Colour::Charcoal),
            );
            let mut pen = painter.at(area.x, area.y);
            pen.ink(way.info().colour).symbol(way.info().glyph);
            if has_room {
                pen.skip(1).write(&name);
            }
            painter.grid.make_scenery(start, if has_room { area.width } else { 1 });
        }
    }
}

/// What the side panel asks of the hero.
pub fn goal_words(descent: &Descent, game: &Game) -> Message<'static> {
    match descent.is_barred() {
        true => msg::GoalBossBelow { boss: game.boss_below(descent.act()).kind.info().name }.into(),
        false => key::GOAL_STAIRS.into(),
    }
}
