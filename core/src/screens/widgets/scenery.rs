//! Draws the 43x28 view: the land or floor round the hero, who is on it, and the day bar.

use super::arms::warning_rows;
use super::{descent, ground, looks, moods};
use crate::content::{Colour, Nature, Terrain};
use crate::geometry::{Pos, Rect};
use crate::gfx::font::Glyph;
use crate::gfx::{Cell, Shade, digits};
use crate::rules::{Actor, Being, DAY_LENGTH, Fight, Game, Phase, Pile};
use crate::screens::kit::painter::width_of;
use crate::screens::{Painter, View};
use crate::text::msg;

pub const VIEW: Rect = Rect::new(0, 0, 43, 28);
/// The part of the view that the day bar leaves free.
pub const LAND: Rect = Rect::new(0, 1, 43, 27);
/// The nearest creature or thing within this many steps is named.
const NAMING_RANGE: u32 = 4;

/// How a target is marked: on either side when it is in view, and else at the edge.
struct Pointer {
    brackets: [char; 2],
    star: char,
    colour: Colour,
}

const TO_GOAL: Pointer = Pointer { brackets: ['►', '◄'], star: '★', colour: Colour::Violet };
const TO_ERRAND: Pointer = Pointer { brackets: ['»', '«'], star: '♦', colour: Colour::Cyan };

/// The place on the map that the view's top left cell shows.
pub fn corner(game: &Game) -> Pos {
    game.here().offset(-VIEW.centre().x, -VIEW.centre().y)
}

pub fn on_screen(game: &Game, pos: Pos) -> Pos {
    let corner = corner(game);
    pos.offset(-corner.x, -corner.y)
}

/// Draws the view, with a pointer to `waypoint`.
pub fn draw(view: &View, painter: &mut Painter, waypoint: Option<Pos>) {
    let game = view.game;
    draw_ground(view, painter);
    if let Some(target) = waypoint.filter(|_| game.visit.is_none()) {
        draw_pointer(painter, on_screen(game, target), &TO_GOAL);
    }
    let errands = game.side_quests.active.iter().filter(|_| game.visit.is_none());
    for site in errands.filter_map(|errand| view.maps.world.site(errand.destination()?)) {
        draw_pointer(painter, on_screen(game, site.pos), &TO_ERRAND);
    }
    descent::draw_labels(view, painter);
    draw_occupants(view, painter);
    draw_spotlight(painter, VIEW.centre());
    let distance = |actor: &&Actor| actor.pos.steps_to(game.here());
    let near = game.actors.iter().filter(|actor| (1..=NAMING_RANGE).contains(&distance(actor)));
    if let Some(actor) = near.filter(|actor| is_shown(actor, view)).min_by_key(distance) {
        draw_name(actor, game, 2 + warning_rows(view), painter);
    }
    if game.descent.is_none() {
        draw_coordinates(game.pos, painter);
    }
}

/// The land or floor, and the day bar.
pub fn draw_ground(view: &View, painter: &mut Painter) {
    ground::draw(view, painter.grid, corner(view.game));
    match &view.game.descent {
        Some(run) => descent::draw_depth_bar(run, painter),
        None => draw_day_bar(view.game, painter),
    }
}

pub fn draw_occupants(view: &View, painter: &mut Painter) {
    let game = view.game;
    moods::draw_refuges(view, painter);
    let mut put = |pos: Pos, cell: Cell| {
        if LAND.contains(on_screen(game, pos)) {
            painter.grid.set(on_screen(game, pos), cell);
        }
    };
    // Piles go first, so that none can hide a key.
    for pile in piles(view).filter(|pile| !is_landmark(view, pile.pos)) {
        put(pile.pos, looks::PILE);
    }
    for actor in game.actors.iter().filter(|actor| is_shown(actor, view)) {
        put(actor.pos, looks::being(actor.being, painter.map_letters));
    }
    put(game.here(), looks::PLAIN_HERO);
    moods::draw_signs(view, painter);
}

/// Picks out the hero, or the cursor, without hiding what is next to it.
pub fn draw_spotlight(painter: &mut Painter, centre: Pos) {
    for pos in
        Rect::new(centre.x - 1, centre.y - 1, 3, 3).positions().filter(|&pos| LAND.contains(pos))
    {
        let cell = painter.grid.cell(pos);
        painter
            .grid
            .set(pos, if pos == centre { looks::highlighted(cell) } else { looks::glowing(cell) });
    }
    painter.focus = centre;
}

pub fn is_seen(view: &View, pos: Pos) -> bool {
    match view.game.visit {
        Some(_) => view.maps.sight.is_seen(pos),
        None => view.maps.fog.is_seen(pos),
    }
}

/// A site, a staircase or a trap, which no pile may hide.
pub fn is_landmark(view: &View, pos: Pos) -> bool {
    match view.game.visit {
        Some(_) => {
            let tile = view.maps.floor.tile(pos);
            tile.is_way_out() || tile.is(Nature::Trap)
        }
        None => view.maps.world.terrain(pos) == Terrain::Site,
    }
}

/// Those known on the map that the hero is on.
pub fn piles<'a>(view: &'a View) -> impl Iterator<Item = &'a Pile> {
    view.game.piles.iter().filter(|pile| pile.floor == view.game.floor() && is_seen(view, pile.pos))
}

/// What moves is shown while in sight. What does not is remembered.
pub fn is_shown(actor: &Actor, view: &View) -> bool {
    let (game, sight) = (view.game, &view.maps.sight);
    match (game.visit, actor.being) {
        (None, _) => game.sees(actor.pos, view.maps),
        (_, Being::Foe(foe)) if foe.kind.info().speed > 0 && !actor.is_asleep() => {
            sight.is_visible(actor.pos) || game.invasion_at(game.pos).is_some()
        }
        _ => sight.is_seen(actor.pos),
    }
}

fn draw_name(actor: &Actor, game: &Game, y: i16, painter: &mut Painter) {
    let being = actor.being;
    let mut name = painter.line(looks::look_of(being).name);
    if let Being::Foe(foe) = being {
        name = painter.line(msg::FighterName { name: &name, level: foe.level.into() });
        // A star marks an elite, and a number the rest of a band.
        let others = Fight::against(foe, None).foes().count() - 1;
        name.push_str(if foe.is_elite() { " ★" } else { "" }).ok();
        name.push_str(["", " +1", " +2"][others]).ok();
    }
    let sign = moods::Mood::of(actor, game).and_then(|mood| mood.cell());
    let width = width_of(&name) + 4;
    let area = Rect::new((VIEW.width - width) / 2, y, width, 1);
    painter.grid.fill(area, Cell::on(Colour::Charcoal));
    painter.grid.set(area.corner().offset(1, 0), looks::being(being, painter.map_letters));
    if let Some(sign) = sign {
        painter.grid.set(area.corner(), sign);
    }
    painter.at(area.x + 3, area.y).write(&name);
}

/// Brackets a target that is in view, or else puts a star where the way to it leaves the view.
fn draw_pointer(painter: &mut Painter, target: Pos, pointer: &Pointer) {
    let mut mark = |pos: Pos, glyph: char| {
        painter.grid.set(pos, Cell::new(Glyph::of(glyph), pointer.colour.into(), Shade::BLACK));
    };
    let (frame, centre) = (LAND.inset(1, 1), VIEW.centre());
    if frame.contains(target) {
        mark(target.offset(-1, 0), pointer.brackets[0]);
        return mark(target.offset(1, 0), pointer.brackets[1]);
    }
    let (dx, dy) = (i32::from(target.x - centre.x), i32::from(target.y - centre.y));
    let (across, down) = (i32::from(frame.width / 2), i32::from(frame.height / 2));
    let (reach, distance) =
        if dx.abs() * down > dy.abs() * across { (across, dx.abs()) } else { (down, dy.abs()) };
    mark(
        centre.offset((dx * reach / distance) as i16, (dy * reach / distance) as i16),
        pointer.star,
    );
}

fn draw_day_bar(game: &Game, painter: &mut Painter) {
    const STEPS_PER_CELL: u32 = 10;
    const LINE: Glyph = Glyph::of('─');
    let colour =
        |phase: Phase| [Colour::Pink, Colour::Yellow, Colour::Orange, Colour::Blue][phase as usize];
    let column = |time: u32| 1 + (time / STEPS_PER_CELL) as i16;
    let mut pen = painter.at(column(0), 0);
    for phase in Phase::ALL {
        let length = column(phase.start()) - pen.column();
        pen.ink(Shade::of(colour(Phase::at(phase.start() - 1))).darker(2)).repeat(LINE, length);
        pen.ink(colour(phase)).repeat(const { Glyph::of('┼') }, 1);
    }
    let rest = column(DAY_LENGTH) - pen.column();
    pen.ink(Shade::of(colour(Phase::Night)).darker(2)).repeat(LINE, rest);
    let light = if game.phase() == Phase::Night { '☾' } else { '☼' };
    pen.to(column(game.time())).ink(Colour::White).symbol(light);
}

fn draw_coordinates(pos: Pos, painter: &mut Painter) {
    let words = painter.line(msg::Coordinates { x: pos.x.into(), y: pos.y.into() });
    let left = VIEW.centre().x - digits(pos.x as u32) - 1;
    let area = Rect::new(left, VIEW.bottom(), width_of(&words) + 2, 1);
    painter.grid.fill(area, Cell::BLANK);
    painter.at(area.x + 1, area.y).ink(Colour::Grey).write(&words);
}
