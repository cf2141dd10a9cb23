//! The side panel of the map: the hero's figures, then the log or the pack, then the keys.

use super::arms::write_name;
use super::descent::goal_words;
use super::lineup;
use super::perks::waiting_choice;
use crate::content::{Colour, Person, SiteKind, TextKey, VillageTheme, key};
use crate::geometry::{Pos, Rect};
use crate::gfx::{Cell, Pen, Shade, digits, widgets};
use crate::rules::{Actor, Aim, Being, Detour, FULL, Goal, Hero, INVENTORY_SLOTS};
use crate::screens::kit::action::Binding;
use crate::screens::kit::controls::HERO;
use crate::screens::kit::painter::{FOOTER_ROW, width_of};
use crate::screens::words::log::LOG_WIDTH;
use crate::screens::words::narration::{Sentence, narrate};
use crate::screens::words::tasks::{aim_words, write_bearing};
use crate::screens::{Painter, View};
use crate::text::{msg, wrap};

const LEFT: i16 = 44;
const RIGHT: i16 = LEFT + LOG_WIDTH as i16 - 1;

/// Draws the hero's figures at the top and the keys at the foot. Gives the room between.
pub fn draw_frame(view: &View, painter: &mut Painter, title: TextKey, keys: &[Binding]) -> Rect {
    let room = draw_bare_frame(painter, keys);
    let figures_end = draw_hero(&view.game.hero, painter);
    // In the Descent there is no walking back to one.
    let is_smith = |actor: &Actor| actor.being == Being::Person(Person::Forgemaster);
    if view.game.hero.can_forge()
        && (view.game.descent.is_none() || view.game.actors.iter().any(is_smith))
    {
        let mut pen = painter.at(RIGHT - 5, 6);
        match figures_end > RIGHT - 5 {
            true => pen.to(RIGHT).ink(Colour::Orange).write("+"),
            false => pen.ink(Colour::Orange).say(key::FORGE_REMINDER),
        };
    }
    let keys_held = view.game.floor().map_or(0, |floor| view.maps.visited.of(floor).keys_held);
    if keys_held > 0 {
        painter.at(RIGHT - 7, 7).ink(Colour::Cyan).say(msg::KeysHeld { count: keys_held.into() });
    }
    rule(painter, 8, Some(title));
    Rect { y: 9, height: room.height - 9, ..room }
}

/// Draws only the edge, and the keys at the foot. Gives the room above them.
pub fn draw_bare_frame(painter: &mut Painter, keys: &[Binding]) -> Rect {
    painter.grid.fill(Rect::new(LEFT - 1, 0, 1, 28), const { widgets::line('│') });
    let columns = if keys.len() > 4 { 2 } else { 1 };
    let first_row = FOOTER_ROW + 1 - (keys.len() as i16 + columns - 1) / columns;
    rule(painter, first_row - 1, None);
    for (index, binding) in (0..).zip(keys) {
        let x = LEFT + index % columns * 11;
        painter.hint(
            Pos::new(x, first_row + index / columns),
            RIGHT.min(x + 22 / columns - 1),
            binding,
        );
    }
    Rect::new(LEFT, 0, LOG_WIDTH as i16, first_row - 1)
}

/// The panel with the next goal, or the fight that looms, and the log.
pub fn draw(view: &View, painter: &mut Painter, goal: Option<Goal>, keys: &[Binding]) {
    let room = draw_frame(view, painter, surroundings(view), keys);
    let words = Rect { height: 3, ..room };
    // A goal takes a third row only if it needs one.
    let mut y = room.y + 2;
    match (lineup::looming_fight(view), goal) {
        (Some(fight), _) => _ = lineup::draw(&fight, room, painter),
        (_, Some(goal)) => {
            let aim = match goal.detour {
                Some(Detour::Train(level)) => msg::GoalTrain { level: level.into() }.into(),
                Some(Detour::BuyFood) => key::GOAL_FOOD.into(),
                None => aim_words(goal.aim, goal.site.kingdom),
            };
            y = y.max(painter.paragraph(words, Colour::Violet, aim));
            let mut pen = painter.at(LEFT, y);
            match waypoint(view, goal) {
                Some(target) => write_bearing(&mut pen, view.game.here(), target),
                None if view.game.is_training_at(goal) => {
                    pen.ink(Colour::Grey).say(key::GOAL_THIS_FLOOR);
                }
                None => _ = pen.ink(Colour::Grey).say(key::GOAL_ELSEWHERE),
            }
        }
        _ => match view.game.descent.as_ref().zip(view.game.goal_below(&view.maps.floor)) {
            Some((descent, target)) => {
                y = y.max(painter.paragraph(words, Colour::Violet, goal_words(descent, view.game)));
                write_bearing(&mut painter.at(LEFT, y), view.game.here(), target);
            }
            None => _ = painter.paragraph(words, Colour::Violet, key::GOAL_NONE),
        },
    }
    rule(painter, y + 1, None);
    let mut log = Rect { y: y + 2, height: room.bottom() - y - 1, ..room };
    if let Some(words) = waiting_choice(view.game) {
        draw_waiting(words, Rect { height: 1, ..log }, painter);
        log = Rect { y: log.y + 1, height: log.height - 1, ..log };
    }
    draw_log(view, painter, log);
}

/// A choice that waits on the hero's screen, after that screen's key.
fn draw_waiting(words: TextKey, row: Rect, painter: &mut Painter) {
    let (binding, machine) = (painter.bound(&HERO), painter.machine);
    painter.grid.fill(row, Cell::on(Colour::Navy));
    painter.clickable(row, binding.action);
    let words = painter.line(words);
    let mut pen = painter.at(row.x, row.y);
    binding.write_key(machine, &mut pen);
    // A key that the player chose may have a long name.
    let room = (RIGHT - pen.column()).max(0) as usize;
    pen.skip(1).ink(Colour::Yellow);
    words.chars().take(room).for_each(|letter| _ = pen.symbol(letter));
}

/// Where to head for a goal, on the map that the hero is on.
pub fn waypoint(view: &View, goal: Goal) -> Option<Pos> {
    let (game, floor) = (view.game, &view.maps.floor);
    let Some(visit) = game.visit else { return Some(goal.site.pos) };
    if goal.site.pos != game.pos || game.is_training_at(goal) {
        return None;
    }
    let is_sought = |being: Being| match (goal.aim, being) {
        _ if goal.detour == Some(Detour::BuyFood) => being == Being::Person(Person::Merchant),
        (Aim::FindElder, Being::Person(person)) => person == Person::Elder,
        (Aim::SeekAudience | Aim::ClaimPledge, Being::Person(person)) => {
            person == goal.site.kingdom.ruler()
        }
        (Aim::SlayBoss | Aim::SlayDarkLord, Being::Foe(foe)) => foe.kind.is_boss(),
        _ => false,
    };
    let sought = game.actors.iter().find(|actor| is_sought(actor.being)).map(|actor| actor.pos);
    sought.or(floor.stairs_down()).or((visit.floor.level > 0).then(|| floor.entrance()))
}

/// The name of the room, floor or ground where the hero stands.
fn surroundings(view: &View) -> TextKey {
    let (game, maps) = (view.game, view.maps);
    if let Some(descent) = &game.descent {
        return descent.way().info().name;
    }
    let Some(site) = game.site(&maps.world) else {
        return maps.world.terrain(game.pos).look().name;
    };
    let Some(visit) = game.visit else { return site.kind.look().name };
    match (maps.floor.room_at(visit.pos), site.kind, visit.floor.level) {
        (_, SiteKind::Cave | SiteKind::BossCave, 0) => key::FLOOR_UPPER_CAVE,
        (_, SiteKind::Cave | SiteKind::BossCave, _) => key::FLOOR_LOWER_CAVE,
        (Some(room), ..) => room.kind.info().name,
        (None, SiteKind::Village, _) => VillageTheme::on(site.ground).name(),
        (None, _, 0) => key::FLOOR_ENTRY,
        (None, _, 1) => key::FLOOR_THRONE,
        (None, ..) => key::FLOOR_CATACOMBS,
    }
}

pub fn rule(painter: &mut Painter, y: i16, title: Option<TextKey>) {
    painter.grid.fill(Rect::new(LEFT, y, 22, 1), const { widgets::line('─') });
    painter.grid.fill(Rect::new(LEFT - 1, y, 1, 1), const { widgets::line('├') });
    if let Some(title) = title {
        painter.at(LEFT, y).until(RIGHT + 1).ink(Colour::Sand).write(" ").say(title).write(" ");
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

/// Gives the column after ATK and DEF.
fn draw_hero(hero: &Hero, painter: &mut Painter) -> i16 {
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
    painter.at(LEFT, 7).ink(Colour::Yellow).say(msg::Purse { gold: hero.gold as i32 });
    let mut pen = painter.at(LEFT, 6);
    write_strength(&mut pen, stats.attack, stats.defence);
    pen.column() - 1
}

pub fn write_strength(pen: &mut Pen, attack: u16, defence: u16) {
    for (label, value) in [(key::STAT_ATTACK, attack), (key::STAT_DEFENCE, defence)] {
        pen.ink(Colour::Grey).say(label).skip(1).ink(Colour::White).number(value).skip(1);
    }
}

/// A slot's number, its item and how many, in 21 columns. The pouch's places have no number.
pub fn write_slot(pen: &mut Pen, hero: &Hero, place: u8) {
    let (start, stack) = (pen.column(), hero.inventory.stack(place));
    if place < INVENTORY_SLOTS {
        pen.ink(if stack.is_some() { Colour::Gold } else { Colour::Slate }).number(place + 1);
    }
    pen.to(start + 2);
    match stack {
        Some(stack) => {
            write_name(pen.ink(Colour::White), stack.item);
            let room = start + 21 - pen.ink(Colour::Grey).column();
            match (stack.count, room) {
                (..=1, _) | (_, ..=0) => {}
                (10.., 1) => _ = pen.write("+"),
                (count, _) => _ = pen.padded(count.into(), room),
            }
        }
        None => _ = pen.ink(Colour::Slate).write("-"),
    }
}

pub fn draw_log(view: &View, painter: &mut Painter, area: Rect) {
    let lines = view.session.log.lines();
    let shown = area.height.min(lines.len() as i16);
    for (y, (line, is_fresh)) in (area.y..area.y + shown).rev().zip(lines) {
        let ink = Shade::of(line.colour).darker(u8::from(!is_fresh));
        let cells = painter.grid.span(Pos::new(area.x, y), area.right());
        for (cell, &glyph) in cells.iter_mut().zip(&line.glyphs) {
            *cell = Cell::new(glyph, ink, Shade::BLACK);
        }
        if let Some(high_bytes) = &line.high_bytes {
            for (cell, &high) in cells.iter_mut().zip(high_bytes) {
                *cell = cell.with_shape([cell.shape()[0], high]).recoloured(ink, Shade::BLACK);
            }
            painter.grid.expect_letters(y);
        }
    }
}

/// What the last command brought, as far as `area` has room for the end of it.
pub fn draw_news(view: &View, painter: &mut Painter, area: Rect) {
    let mut rows = heapless::Vec::<(Sentence, Colour), 3>::new();
    let mut height = 0;
    for (entry, _) in view.session.log.entries().take_while(|(_, is_fresh)| *is_fresh) {
        let row = narrate(entry, painter.text, view.game, &view.maps.world);
        height += wrap(&row.0, area.width as usize).count() as i16;
        if height > area.height || rows.push(row).is_err() {
            break;
        }
    }
    rows.iter()
        .rev()
        .fold(area.y, |y, (words, ink)| painter.wrap_text(Rect { y, ..area }, *ink, words, false));
}
