//! Generated arms on screen: their pictures and names, and warnings about the hero's weapon.

use crate::content::{Arm, Brand, Colour, Family, Heraldry, Item, Kingdom, key};
use crate::geometry::{Pos, Rect};
use crate::gfx::arms::{self, HEIGHT, WIDTH};
use crate::gfx::{Cell, Pen};
use crate::rules::{Carry, Offence, SURCHARGE};
use crate::screens::kit::controls::DRAW;
use crate::screens::kit::painter::width_of;
use crate::screens::words::wording::write_effect;
use crate::screens::{Painter, View};
use crate::text::{Message, msg, wrap};

pub fn full_name(arm: Arm) -> Message<'static> {
    let (kind, quality) = (arm.kind().info().name, arm.quality().info().name);
    msg::ArmName { kind, quality, kingdom: arm.kingdom().name() }.into()
}

/// An item's name in a list. An arm's is in the colour of its quality, and has its brand's mark.
pub fn write_name(pen: &mut Pen, item: Item) {
    if let Some(arm) = item.arm() {
        pen.ink(arm.quality().info().colour);
    }
    pen.say(item.info().name);
    if let Some(brand) = item.arm().and_then(|arm| arm.brand) {
        pen.ink(brand.info().colour).symbol(brand.info().mark);
    }
}

pub fn draw_picture(arm: Arm, view: &View, painter: &mut Painter, corner: Pos) {
    arms::draw(painter.grid, painter.assets, corner, arm, view.game.seed);
}

/// A kingdom's flag, five cells by three.
pub fn draw_flag(kingdom: Kingdom, view: &View, painter: &mut Painter, corner: Pos) {
    let flag = Heraldry::of(kingdom, view.game.seed);
    painter.grid.fill(Rect::new(corner.x, corner.y, 5, 3), Cell::on(flag.charge));
    painter.grid.fill(Rect::new(corner.x + 1, corner.y, 3, 3), Cell::on(flag.field));
    painter.grid.set(corner.offset(2, 1), arms::emblem(flag));
}

/// The picture at the left of `area`, which is 60 wide, and all that a buyer would ask beside it.
pub fn draw_card(arm: Arm, view: &View, painter: &mut Painter, area: Rect) {
    draw_picture(arm, view, painter, area.corner());
    let beside = Rect::new(area.x + WIDTH + 2, area.y, area.width - WIDTH - 2, HEIGHT);
    draw_facts(arm, view, painter, beside);
}

/// Needs 37 columns and 9 rows.
fn draw_facts(arm: Arm, view: &View, painter: &mut Painter, area: Rect) {
    let (game, item) = (view.game, Item::Arm(arm));
    let below = |y: i16| Rect { y, height: area.bottom() + 1 - y, ..area };
    let y = painter.paragraph(area, arm.quality().info().colour, full_name(arm));
    let mut pen = painter.at(area.x, y);
    if [game.hero.weapon, game.hero.shield].contains(&Some(item)) {
        crate::screens::words::wording::write_figures(&mut pen, item, None);
    } else {
        write_effect(&mut pen, item, &game.hero);
    }
    let mut y = y + 2;
    if let Some(brand) = arm.brand.map(Brand::info) {
        // Its name goes beside the figures, and its rule takes the blank row under them.
        y -= 1;
        let mut pen = painter.at(area.right() - 10, y - 1);
        pen.ink(brand.colour).symbol(brand.mark).skip(1).say(brand.name);
        y = painter.paragraph(below(y), brand.colour, brand.about);
    }
    y = painter.paragraph(below(y), Colour::Sand, item.info().about);
    if item.is_two_handed() {
        y = painter.paragraph(below(y), Colour::Silver, key::ARM_TWO_HANDED);
    }
    let mut critics = Kingdom::ALL.into_iter().filter(|&kingdom| game.is_too_large(arm, kingdom));
    let first = critics.next().map(Kingdom::name);
    let words: Message = match (first, critics.next()) {
        (None, _) if arm.family() == Family::Shield => return,
        (None, _) => key::ARM_ACCEPTED.into(),
        (Some(kingdom), None) => msg::ArmDisliked { kingdom }.into(),
        (Some(first), Some(second)) => {
            msg::ArmDislikedTwice { first, second: second.name() }.into()
        }
    };
    let words = painter.line(words);
    if wrap(&words, area.width as usize).count() as i16 <= below(y).height {
        let ink = if first.is_some() { Colour::Orange } else { Colour::Lime };
        painter.wrap_text(below(y), ink, &words, false);
    }
}

/// The same in a box over the map, for the pack.
pub fn draw_tall_card(arm: Arm, view: &View, painter: &mut Painter) {
    let room = Rect::new(3, 2, 37, 2 * HEIGHT + 1);
    crate::gfx::widgets::frame(painter.grid, room.inset(-2, -1));
    draw_picture(arm, view, painter, Pos::new(room.x + (room.width - WIDTH) / 2, room.y));
    draw_flag(arm.kingdom(), view, painter, room.corner());
    draw_facts(arm, view, painter, Rect { y: room.y + HEIGHT + 1, height: HEIGHT, ..room });
}

/// A guard's weapon and shield side by side, each with its name below. Takes 11 rows.
pub fn draw_issue(issue: (Arm, Option<Arm>), view: &View, painter: &mut Painter, area: Rect) {
    for (x, arm) in [(area.x, Some(issue.0)), (area.x + 31, issue.1)] {
        let Some(arm) = arm else { continue };
        draw_picture(arm, view, painter, Pos::new(x + 4, area.y));
        let caption = Rect::new(x, area.y + HEIGHT, 29, 2);
        painter.verse(caption, arm.quality().info().colour, full_name(arm));
    }
}

pub fn offence_words(offence: Offence) -> Message<'static> {
    match offence {
        Offence::Drawn => key::OFFENCE_DRAWN.into(),
        Offence::TooLarge => msg::OffenceLarge { percent: SURCHARGE }.into(),
    }
}

/// The rows that [`draw_warning`] takes.
pub fn warning_rows(view: &View) -> i16 {
    match view.game.offence(&view.maps.world) {
        Some(_) => 2,
        None => (view.game.hero.carry != Carry::Sheathed).into(),
    }
}

/// Over the map: what is wrong with the hero's weapon or unusual about it, and the key for that.
pub fn draw_warning(view: &View, painter: &mut Painter) {
    let (words, ink) = match (view.game.offence(&view.maps.world), view.game.hero.carry) {
        (Some(offence), _) => (offence_words(offence), Colour::Orange),
        (None, Carry::Sheathed) => return,
        (None, Carry::Wrapped) => (key::CARRY_WRAPPED.into(), Colour::Silver),
        (None, _) => (key::CARRY_DRAWN.into(), Colour::White),
    };
    let words = painter.line(words);
    let mut area = Rect::new(1, 2, width_of(&words), 1);
    let is_warning = ink == Colour::Orange;
    if is_warning {
        area = Rect { width: 41, height: 2, ..area };
    }
    painter.grid.fill(area, Cell::on(Colour::Charcoal));
    painter.at(area.x, area.y).ink(ink).write(&words);
    if is_warning {
        painter.hint(Pos::new(area.x, area.y + 1), area.right(), &DRAW);
    }
}
