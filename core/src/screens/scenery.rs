//! Draws the 43x28 view: the land or floor round the hero, who is on it, and the day bar.

use super::painter::width_of;
use super::{Painter, View};
use crate::content::{Colour, Look, Palette, SiteKind, Terrain, Tile, key};
use crate::geometry::{Pos, Rect};
use crate::gfx::font::Glyph;
use crate::gfx::{Cell, Shade, digits};
use crate::rules::{Actor, Being, DAY_LENGTH, Game, Phase};
use crate::text::msg;

pub const VIEW: Rect = Rect::new(0, 0, 43, 28);
/// The part of the view that the day bar leaves free.
const LAND: Rect = Rect::new(0, 1, 43, 27);
const WIDTH: usize = VIEW.width as usize;
/// The nearest creature or thing within this many steps is named.
const NAMING_RANGE: u32 = 4;

/// Draws the view, with a pointer to `waypoint`.
pub fn draw(view: &View, painter: &mut Painter, waypoint: Option<Pos>) {
    let (game, centre) = (view.game, VIEW.centre());
    painter.focus = centre;
    let corner = game.here().offset(-centre.x, -centre.y);
    let on_screen = |pos: Pos| pos.offset(-corner.x, -corner.y);
    match game.visit {
        Some(_) => draw_floor(view, painter, corner),
        None => draw_overworld(view, painter, corner),
    }
    if let Some(target) = waypoint.filter(|_| game.visit.is_none()) {
        draw_pointer(painter, on_screen(target), Colour::Violet);
    }
    let errands = game.errands.active.iter().filter(|_| game.visit.is_none());
    for site in errands.filter_map(|errand| view.maps.world.site(errand.destination()?)) {
        draw_pointer(painter, on_screen(site.pos), Colour::Cyan);
    }
    let mut put = |pos: Pos, glyph: char, ink: Shade, paper: Shade| {
        let pos = on_screen(pos);
        if LAND.contains(pos) {
            painter.grid.span(pos, pos.x).fill(Cell::new(Glyph::of(glyph), ink, paper));
        }
    };
    // Piles go first, so that none can hide a key.
    for pile in game.piles.iter().filter(|pile| pile.floor == game.floor()) {
        if game.visit.is_none() || view.maps.sight.is_seen(pile.pos) {
            put(pile.pos, '%', Colour::Yellow.into(), Shade::BLACK);
        }
    }
    let shown = game.actors.iter().filter(|actor| is_shown(actor, view));
    for actor in shown.clone() {
        let look = look_of(actor.being);
        // Only enemies stand on red, so that they are told apart by more than their letter.
        let paper = if let Being::Foe(_) = actor.being { Colour::Maroon } else { Colour::Black };
        put(actor.pos, look.glyph, look.colour.into(), Shade::of(paper).darker(1));
    }
    put(game.here(), '@', Colour::White.into(), Shade::BLACK);
    let near = shown.filter(|actor| (1..=NAMING_RANGE).contains(&actor.pos.steps_to(game.here())));
    if let Some(actor) = near.min_by_key(|actor| actor.pos.steps_to(game.here())) {
        draw_name(actor.being, painter);
    }
    draw_day_bar(game, painter);
    draw_coordinates(game.pos, painter);
}

/// What moves is shown while in sight. What does not is remembered.
fn is_shown(actor: &Actor, view: &View) -> bool {
    let (game, sight) = (view.game, &view.maps.sight);
    match (game.visit, actor.being) {
        (None, _) => game.sees(actor.pos, view.maps),
        (_, Being::Foe(foe)) if foe.kind.info().speed > 0 => sight.is_visible(actor.pos),
        _ => sight.is_seen(actor.pos),
    }
}

fn look_of(being: Being) -> Look {
    let (name, glyph, colour) = match being {
        Being::Foe(foe) => (foe.kind.info().name, foe.kind.info().glyph, Colour::White),
        Being::Person(person) => (person.info().name, person.info().glyph, person.info().colour),
        Being::Animal(animal) => (animal.info().name, animal.info().glyph, animal.info().colour),
        Being::Chest { open: true, .. } => (key::THING_EMPTY_CHEST, '_', Colour::Brown),
        Being::Chest { .. } => (key::THING_CHEST, '$', Colour::Gold),
        Being::Key => (key::THING_KEY, 'k', Colour::Cyan),
        Being::Shard => (key::THING_SHARD, '♦', Colour::White),
        Being::Forage(item) => (item.info().name, '%', Colour::Pink),
    };
    Look { name, glyph, colour }
}

fn draw_name(being: Being, painter: &mut Painter) {
    let look = look_of(being);
    let mut name = painter.line(look.name);
    if let Being::Foe(foe) = being {
        name = painter.line(msg::FighterName { name: &name, level: foe.level.into() });
    }
    let width = width_of(&name) + 4;
    let area = Rect::new((VIEW.width - width) / 2, 2, width, 1);
    painter.grid.fill(area, Cell::on(Colour::Charcoal));
    let mut pen = painter.at(area.x + 1, area.y);
    pen.ink(look.colour).symbol(look.glyph).skip(1).ink(Colour::Silver).write(&name);
}

/// Brackets a target that is in view, or else puts a star where the way to it leaves the view.
fn draw_pointer(painter: &mut Painter, target: Pos, colour: Colour) {
    let mut mark = |pos: Pos, glyph: char| {
        painter.grid.span(pos, pos.x).fill(Cell::new(
            Glyph::of(glyph),
            colour.into(),
            Shade::BLACK,
        ));
    };
    let (frame, centre) = (LAND.inset(1, 1), VIEW.centre());
    if frame.contains(target) {
        mark(target.offset(-1, 0), '►');
        return mark(target.offset(1, 0), '◄');
    }
    let (dx, dy) = (i32::from(target.x - centre.x), i32::from(target.y - centre.y));
    let (across, down) = (i32::from(frame.width / 2), i32::from(frame.height / 2));
    let (reach, distance) =
        if dx.abs() * down > dy.abs() * across { (across, dx.abs()) } else { (down, dy.abs()) };
    mark(centre.offset((dx * reach / distance) as i16, (dy * reach / distance) as i16), '★');
}

/// A glyph's cell when remembered, then when in sight.
fn lit_cells(glyph: char, colour: Colour, gloom: u8) -> [Cell; 2] {
    let (glyph, ink) = (Glyph::of(glyph), Shade::of(colour));
    [
        Cell::new(glyph, ink.darker(1 + gloom), Shade::BLACK),
        Cell::new(glyph, ink.darker(gloom), ink.faint()),
    ]
}

fn draw_overworld(view: &View, painter: &mut Painter, corner: Pos) {
    let (game, world, centre) = (view.game, &view.maps.world, VIEW.centre());
    let gloom = u8::from(game.phase() == Phase::Night);
    let cells =
        Terrain::ALL.map(|terrain| lit_cells(terrain.look().glyph, terrain.look().colour, gloom));
    let radius = i32::from(game.sight.0);
    let (mut terrain, mut seen) = ([Terrain::Ocean; WIDTH], [false; WIDTH]);
    for y in LAND.y..=LAND.bottom() {
        world.terrain_row(corner.offset(0, y), &mut terrain);
        view.maps.fog.seen_row(corner.offset(0, y), &mut seen);
        let reach_squared = radius * radius - i32::from(y - centre.y).pow(2);
        let row = painter.grid.span(Pos::new(0, y), VIEW.right());
        for (x, cell) in row.iter_mut().enumerate().take(WIDTH).filter(|&(x, _)| seen[x]) {
            let in_sight = (x as i32 - i32::from(centre.x)).pow(2) <= reach_squared;
            *cell = cells[terrain[x] as usize][usize::from(in_sight)];
            if terrain[x] == Terrain::Site
                && let Some(id) = world.site_at(corner.offset(x as i16, y))
                && let Some(look) = world.site(id).map(|site| site.kind.look())
            {
                // Sites are the only cells in reverse, so that they stand out without colour.
                *cell = Cell::new(Glyph::of(look.glyph), Shade::BLACK, look.colour.into());
            }
        }
    }
}

fn draw_floor(view: &View, painter: &mut Painter, corner: Pos) {
    let (game, maps) = (view.game, view.maps);
    let Some(site) = game.site(&maps.world) else { return };
    let palette = Palette::of(site.kind, site.kingdom, site.ground);
    let is_open_air = site.kind == SiteKind::Village;
    let gloom = u8::from(is_open_air && game.phase() == Phase::Night);
    let cells = Tile::ALL.map(|tile| match tile {
        Tile::Exit | Tile::StairsUp | Tile::StairsDown => {
            [Cell::new(Glyph::of(tile.info().glyph), Shade::BLACK, Colour::White.into()); 2]
        }
        _ => lit_cells(tile.info().glyph, tile.colour_in(&palette), gloom),
    });
    let first = corner.x.max(0);
    for y in LAND.y..=LAND.bottom() {
        let tiles = maps.floor.row(corner.y + y).get(first as usize..).unwrap_or_default();
        let row = painter.grid.span(Pos::new(first - corner.x, y), VIEW.right());
        for ((cell, &tile), x) in row.iter_mut().zip(tiles).zip(first..) {
            let pos = Pos::new(x, corner.y + y);
            if is_open_air || maps.sight.is_seen(pos) {
                *cell =
                    cells[tile as usize][usize::from(is_open_air || maps.sight.is_visible(pos))];
            }
        }
    }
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
    let (x, y) = (pos.x as u32, pos.y as u32);
    let width = digits(x) + digits(y) + 3;
    let area = Rect::new(VIEW.centre().x - digits(x) - 1, VIEW.bottom(), width, 1);
    painter.grid.fill(area, Cell::BLANK);
    painter.at(area.x + 1, area.y).ink(Colour::Grey).number(x).write(",").number(y);
}
