//! The side panel of the map: the hero's figures, then the log or the pack, then the keys.

use super::action::Binding;
use super::log::LOG_WIDTH;
use super::painter::{FOOTER_ROW, width_of};
use super::{Painter, View};
use crate::content::{Colour, TextKey, key};
use crate::geometry::{Pos, Rect};
use crate::gfx::{Cell, Pen, Shade, digits, widgets};
use crate::rules::{FULL, Hero, PACK_SLOTS};
use crate::text::msg;

const LEFT: i16 = 44;
const RIGHT: i16 = LEFT + LOG_WIDTH as i16 - 1;

pub fn draw(view: &View, painter: &mut Painter, shows_pack: bool, keys: &[Binding]) {
    painter.grid.fill(Rect::new(LEFT - 1, 0, 1, 28), const { widgets::line('│') });
    draw_hero(&view.game.hero, painter);
    let terrain = view.maps.world.terrain(view.game.pos);
    rule(painter, 8, Some(terrain.look().name));
    let first_key_row = FOOTER_ROW + 1 - keys.len().div_ceil(2) as i16;
    let middle = Rect::new(LEFT, 9, LOG_WIDTH as i16, first_key_row - 10);
    if shows_pack {
        for slot in 0..PACK_SLOTS {
            write_slot(&mut painter.at(LEFT, middle.y + i16::from(slot)), &view.game.hero, slot);
        }
    } else {
        draw_log(view, painter, middle);
    }
    rule(painter, first_key_row - 1, None);
    for (index, binding) in (0..).zip(keys) {
        let x = LEFT + index % 2 * 11;
        painter.hint(Pos::new(x, first_key_row + index / 2), x + 9, binding);
    }
}

fn rule(painter: &mut Painter, y: i16, title: Option<TextKey>) {
    painter.grid.fill(Rect::new(LEFT, y, 22, 1), const { widgets::line('─') });
    painter.grid.fill(Rect::new(LEFT - 1, y, 1, 1), const { widgets::line('├') });
    if let Some(title) = title {
        painter.at(LEFT, y).ink(Colour::Sand).write(" ").say(title).write(" ");
    }
}

/// A label, a bar and `value/most`, in 21 columns.
pub fn write_meter(pen: &mut Pen, label: TextKey, value: u32, most: u32, colour: Colour) {
    let start = pen.column();
    let is_low = value.saturating_mul(4) <= most && colour != Colour::Violet;
    let figures = (digits(value) + 1 + digits(most)).max(7);
    pen.ink(Colour::Grey).say(label).to(start + 3).gauge(17 - figures, value, most, colour);
    pen.ink(if is_low { Colour::Orange } else { Colour::White });
    pen.padded(value, figures - digits(most)).ink(Colour::Grey).write("/").number(most);
}

fn draw_hero(hero: &Hero, painter: &mut Painter) {
    let stats = hero.stats();
    painter.at(LEFT, 0).ink(hero.class.info().colour).write(&hero.name);
    let level = painter.line(msg::LevelShort { level: hero.level.into() });
    painter.at(RIGHT + 1 - width_of(&level), 0).write(&level);
    let meters = [
        (key::STAT_HP, hero.hp.into(), stats.hp.into(), Colour::Red),
        (key::STAT_MP, hero.mp.into(), stats.mp.into(), Colour::Blue),
        (key::STAT_XP, hero.xp, hero.xp_needed(), Colour::Violet),
        (key::STAT_ENERGY, hero.energy.into(), FULL.into(), Colour::Gold),
        (key::STAT_HYDRATION, hero.hydration.into(), FULL.into(), Colour::Cyan),
    ];
    for (y, (label, value, most, colour)) in (1..).zip(meters) {
        write_meter(&mut painter.at(LEFT, y), label, value, most, colour);
    }
    write_strength(&mut painter.at(LEFT, 6), stats.attack, stats.defence);
    painter.at(LEFT, 7).ink(Colour::Yellow).say(msg::Gold { gold: hero.gold as i32 });
}

pub fn write_strength(pen: &mut Pen, attack: u16, defence: u16) {
    for (label, value) in [(key::STAT_ATTACK, attack), (key::STAT_DEFENCE, defence)] {
        pen.ink(Colour::Grey).say(label).skip(1).ink(Colour::White).number(value).skip(2);
    }
}

/// A slot's number, its item and how many, in 21 columns.
pub fn write_slot(pen: &mut Pen, hero: &Hero, slot: u8) {
    let start = pen.column();
    match hero.pack.slot(slot) {
        Some(stack) => {
            pen.ink(Colour::Gold).number(slot + 1).skip(1);
            pen.ink(Colour::White).say(stack.item.info().name);
            if stack.count > 1 {
                pen.to(start + 19).ink(Colour::Grey).padded(stack.count.into(), 2);
            }
        }
        None => _ = pen.ink(Colour::Slate).number(slot + 1).write(" -"),
    }
}

fn draw_log(view: &View, painter: &mut Painter, area: Rect) {
    let lines = view.session.log.lines();
    let shown = area.height.min(lines.len() as i16);
    for (y, (line, is_fresh)) in (area.y..area.y + shown).rev().zip(lines) {
        let ink = Shade::of(line.colour).darker(u8::from(!is_fresh));
        let cells = painter.grid.span(Pos::new(area.x, y), area.right());
        for (cell, &glyph) in cells.iter_mut().zip(&line.glyphs) {
            *cell = Cell::new(glyph, ink, Shade::BLACK);
        }
    }
}
