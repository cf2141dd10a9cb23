//! The map of the known world, with a cursor to choose where to travel.

use super::journey::Journey;
use crate::content::{Colour, SiteKind, Terrain, key};
use crate::geometry::{Pos, Rect};
use crate::gfx::font::Glyph;
use crate::gfx::{Cell, Shade, widgets};
use crate::input::{CalcKey, Key};
use crate::rules::LocalEvent;
use crate::screens::kit::action::{Action, Binding};
use crate::screens::kit::keys::{BACK, arrows, bind, confirm};
use crate::screens::page::Page;
use crate::screens::widgets::happenings::{HAPPENINGS, look_of, state_of};
use crate::screens::widgets::looks;
use crate::screens::words::tasks::write_bearing;
use crate::screens::words::wording::site_name;
use crate::screens::{Context, Flow, Painter, View};
use crate::text::msg;
use crate::world::{Site, World};

/// Each cell shows two blocks of tiles, one above the other.
const CHART: Rect = Rect::new(1, 0, 50, 25);
const LEGEND: i16 = 53;
/// Ground that has a pattern, so that more than its hue tells it from the plains.
const PATTERNS: [(Terrain, char); 5] = [
    (Terrain::Forest, '♣'),
    (Terrain::DenseForest, '♠'),
    (Terrain::Hills, '∩'),
    (Terrain::Mountain, '^'),
    (Terrain::Desert, ','),
];

pub struct WorldMap {
    /// A tile of the overworld.
    cursor: Pos,
}

/// The tiles that one cell covers.
fn scale(world: &World) -> (i16, i16) {
    (world.bounds().width / CHART.width, world.bounds().height / CHART.height)
}

fn cell_of(pos: Pos, world: &World) -> Pos {
    let (across, down) = scale(world);
    CHART.corner().offset(pos.x / across, pos.y / down)
}

/// How much a site matters, when several share a cell.
fn weight(site: &Site, view: &View) -> u8 {
    match site.kind {
        _ if is_target(site, view) => 5,
        SiteKind::Village if view.game.local_event_at(site) == Some(LocalEvent::Invasion) => 4,
        SiteKind::Castle | SiteKind::Ashenfell | SiteKind::BossCave | SiteKind::Descent => 4,
        SiteKind::Village => 3,
        SiteKind::Harbour => 2,
        SiteKind::Cave | SiteKind::Camp => 1,
    }
}

fn is_target(site: &Site, view: &View) -> bool {
    let (game, world) = (view.game, &view.maps.world);
    let mut errands =
        game.side_quests.active.iter().filter_map(|errand| world.site(errand.destination()?));
    game.story.aim_at(site).is_some() || errands.any(|target| target == site)
}

fn known_sites<'a>(view: &'a View) -> impl Iterator<Item = &'a Site> + Clone {
    view.maps.world.sites().iter().filter(|site| view.maps.fog.is_seen(site.pos))
}

impl WorldMap {
    pub fn new(view: &View) -> Self {
        let goal = view.game.advised_goal(view.maps).map(|goal| goal.site.pos);
        Self { cursor: goal.filter(|&pos| view.maps.fog.is_seen(pos)).unwrap_or(view.game.pos) }
    }

    /// Moves to the foremost site in a cell, or else to its middle.
    fn point_at(&mut self, cell: Pos, view: &View) {
        let world = &view.maps.world;
        let (across, down) = scale(world);
        let sites = known_sites(view).filter(|site| cell_of(site.pos, world) == cell);
        let middle = Pos::new(
            (cell.x - CHART.x) * across + across / 2,
            (cell.y - CHART.y) * down + down / 2,
        );
        if CHART.contains(cell) {
            self.cursor =
                sites.max_by_key(|site| weight(site, view)).map_or(middle, |site| site.pos);
        }
    }

    /// Moves on through the known sites: quest targets first, then the rest, each nearest first.
    fn skip(&mut self, view: &View) {
        let order = |site: &Site| {
            (!is_target(site, view), site.pos.steps_to(view.game.pos), site.pos.y, site.pos.x)
        };
        let current = known_sites(view).find(|site| site.pos == self.cursor).map(order);
        let later = known_sites(view).map(order).filter(|&site| Some(site) > current).min();
        if let Some((.., y, x)) = later.or(known_sites(view).map(order).min()) {
            self.cursor = Pos::new(x, y);
        }
    }

    fn can_travel(&self, view: &View) -> bool {
        let is_land = view.maps.world.terrain(self.cursor) != Terrain::Ocean;
        view.game.visit.is_none()
            && is_land
            && view.maps.fog.is_seen(self.cursor)
            && self.cursor != view.game.pos
    }

    fn draw_caption(&self, view: &View, painter: &mut Painter) {
        let (game, world) = (view.game, &view.maps.world);
        let name = match world.site_on(self.cursor) {
            _ if !view.maps.fog.is_seen(self.cursor) => painter.line(key::WORLD_MAP_UNKNOWN),
            Some(site) => site_name(painter.text, game.seed, site),
            None => painter.line(world.terrain(self.cursor).look().name),
        };
        if let Some(site) = known_sites(view).find(|site| site.pos == self.cursor)
            && let Some(happening) = game.local_event_at(site)
        {
            let (words, ink) = (state_of(happening, site, game), look_of(happening).colour);
            painter.paragraph(Rect::new(LEGEND - 1, CHART.bottom() - 1, 13, 2), ink, words);
        }
        let mut pen = painter.at(2, CHART.bottom() + 1);
        pen.ink(Colour::White)
            .write(&name)
            .skip(2)
            .ink(Colour::Sand)
            .say(world.kingdom_at(self.cursor).name());
        let (x, y) = (self.cursor.x.into(), self.cursor.y.into());
        pen.skip(2).ink(Colour::Grey).say(msg::Coordinates { x, y });
        write_bearing(pen.to(48), game.pos, self.cursor);
    }
}

impl Page for WorldMap {
    fn keys(&self, view: &View) -> &'static [Binding] {
        const MOVE: Binding = arrows(key::DO_POINT);
        const NEXT: Binding =
            bind(Action::Next, Key::Tab, CalcKey::Function(1), key::DO_NEXT_PLACE);
        if self.can_travel(view) {
            const { &[MOVE, NEXT, confirm(key::DO_GO), BACK] }
        } else {
            &[MOVE, NEXT, BACK]
        }
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Flow {
        let (view, cell) = (&cx.view(), cell_of(self.cursor, &cx.maps().world));
        match action {
            Action::Back => return Flow::Close,
            Action::Click(clicked) if clicked != cell => self.point_at(clicked, view),
            Action::Confirm | Action::Click(_) if self.can_travel(view) => {
                return Journey::to(self.cursor, cx).instead();
            }
            Action::Go(way) => self.point_at(cell.step(way), view),
            Action::Next => self.skip(view),
            _ => {}
        }
        Flow::Stay
    }

    fn draw(&self, view: &View, painter: &mut Painter) {
        let world = &view.maps.world;
        draw_land(view, painter);
        let mut mark = |pos: Pos, glyph: char, ink: Colour| {
            let cell = cell_of(pos, world);
            painter.grid.span(cell, cell.x).fill(Cell::new(
                Glyph::of(glyph),
                ink.into(),
                Shade::BLACK,
            ));
        };
        // The largest world has more small sites than the chart has room for.
        let least = if world.sites().len() > 300 { 3 } else { 1 };
        for wanted in least..=5 {
            for site in known_sites(view).filter(|site| weight(site, view) == wanted) {
                let look = site.kind.look();
                match wanted {
                    5 => mark(site.pos, '★', Colour::Violet),
                    _ => mark(site.pos, look.glyph, look.colour),
                }
            }
        }
        for site in known_sites(view).filter(|site| !is_target(site, view)) {
            // A storm is of no account where the chart leaves harbours out.
            let happening = view.game.local_event_at(site);
            if let Some(happening) = happening.filter(|_| weight(site, view) >= least) {
                let look = look_of(happening);
                mark(site.pos, look.glyph, look.colour);
            }
        }
        let cursor = cell_of(self.cursor, world);
        painter.focus = cursor;
        for (dx, dy, glyph) in [(-1, 0, '►'), (1, 0, '◄'), (0, -1, '▼'), (0, 1, '▲')] {
            if CHART.contains(cursor.offset(dx, dy)) {
                painter.grid.put(cursor.offset(dx, dy), Glyph::of(glyph), Colour::White.into());
            }
        }
        painter.grid.set(cell_of(view.game.pos, world), looks::HERO);
        draw_legend(painter);
        self.draw_caption(view, painter);
    }
}

fn patterned((terrain, glyph): (Terrain, char)) -> Cell {
    let shade = Shade::of(terrain.look().colour);
    Cell::new(Glyph::of(glyph), shade.darker(1), shade.darker(2))
}

fn draw_land(view: &View, painter: &mut Painter) {
    let (world, fog) = (&view.maps.world, &view.maps.fog);
    let (across, down) = scale(world);
    let ground = |pos: Pos| fog.is_seen(pos).then(|| world.terrain(pos));
    let shade = |ground: Option<Terrain>| {
        Shade::of(ground.map_or(Colour::Charcoal, |terrain| terrain.look().colour)).darker(2)
    };
    let patterns = PATTERNS.map(|pattern| (Some(pattern.0), patterned(pattern)));
    let waves = looks::terrain(Terrain::Ocean, true)[1];
    for y in 0..CHART.height {
        let cells = painter.grid.span(CHART.corner().offset(0, y), CHART.right());
        for (x, cell) in (0..).zip(cells) {
            let upper = Pos::new(x * across + across / 2, y * down + down / 4);
            let halves = [ground(upper), ground(upper.offset(0, down / 2))];
            let is_land = |half: Option<Terrain>| half.is_some_and(|it| it != Terrain::Ocean);
            // A shore, or the edge of what is known, is worth more than a pattern.
            let is_inland = is_land(halves[0]) && is_land(halves[1]);
            let pattern = patterns.iter().find(|pattern| is_inland && pattern.0 == halves[0]);
            *cell = match pattern {
                Some(pattern) => pattern.1,
                None if halves == [Some(Terrain::Ocean); 2] => waves,
                None => Cell::new(const { Glyph::of('▀') }, shade(halves[0]), shade(halves[1])),
            };
        }
    }
}

fn draw_legend(painter: &mut Painter) {
    painter.grid.fill(Rect::new(LEGEND - 2, 0, 1, CHART.height), const { widgets::line('│') });
    let marks =
        [('@', Colour::White, key::WORLD_MAP_YOU), ('★', Colour::Violet, key::WORLD_MAP_QUEST)];
    let sites =
        SiteKind::ON_LAND.map(|kind| (kind.look().glyph, kind.look().colour, kind.look().name));
    let news = HAPPENINGS.map(look_of).map(|look| (look.glyph, look.colour, look.name));
    let mut y = 1;
    for (glyph, colour, name) in marks.into_iter().chain(sites).chain(news) {
        painter.at(LEGEND - 1, y).ink(colour).symbol(glyph);
        y = painter.paragraph(Rect::new(LEGEND + 1, y, 11, 2), Colour::Grey, name);
    }
    for pattern in PATTERNS {
        painter.grid.set(Pos::new(LEGEND - 1, y), patterned(pattern));
        y = painter.paragraph(Rect::new(LEGEND + 1, y, 11, 2), Colour::Grey, pattern.0.look().name);
    }
}
