//! A world as a picture: shaded ground, sites with their names, and a legend.

use caldoria_core::content::{Colour, SiteKind, Terrain};
use caldoria_core::geometry::Pos;
use caldoria_core::gfx::font::Glyph;
use caldoria_core::rules::Setup;
use caldoria_core::text::Language;
use caldoria_core::world::{Site, World, place_name};
use caldoria_shell::{CELL, Canvas, ink};
use embedded_graphics::prelude::*;
use embedded_graphics::primitives::{Circle, PrimitiveStyleBuilder, Rectangle};

use super::relief::{Relief, brighten, colour, ground};
use crate::engine::say;

/// The side of a tile, in pixels.
const TILE: i32 = 6;
const LEGEND_HEIGHT: u32 = 72;
const LEGEND_MARGIN: i32 = 16;
const DARK: [u8; 3] = [16, 18, 28];
const HERO: (char, Colour) = ('@', Colour::White);

pub fn draw(world: &World, setup: &Setup, language: Language) -> Canvas {
    let map = Size::new(world.bounds().width as u32, world.bounds().height as u32) * TILE as u32;
    let canvas = Canvas::new(map + Size::new(0, LEGEND_HEIGHT));
    let mut page = Page { canvas, map: Rectangle::new(Point::zero(), map), taken: Vec::new() };
    page.paint_ground(world);
    page.mark_sites(world);
    page.name_sites(world, setup.seed, language);
    page.write_legend(setup, language);
    page.canvas
}

struct Page {
    canvas: Canvas,
    map: Rectangle,
    /// The badges and names so far, which a new name must not cover.
    taken: Vec<Rectangle>,
}

impl Page {
    fn paint_ground(&mut self, world: &World) {
        let relief = Relief::of(world);
        for pos in world.bounds().positions() {
            let tile = Rectangle::with_center(centre(pos), Size::new_equal(TILE as u32));
            self.fill(tile, relief.shade(world.terrain(pos), pos));
        }
        // A glyph is larger than a tile, so they stand in staggered rows, away from any edge.
        let staggered = |pos: &Pos| pos.y % 2 == 0 && (pos.x + pos.y / 2) % 2 == 0;
        for pos in world.bounds().positions().filter(staggered) {
            let terrain = world.terrain(pos);
            let is_inside = world.terrain(pos.offset(0, 1)) == terrain;
            if let Some((motif, brightness)) = ground(terrain).motif.filter(|_| is_inside) {
                let rgb = brighten(relief.shade(terrain, pos), brightness);
                self.write(&motif.to_string(), centre(pos) - Point::new(2, 2), 1, rgb);
            }
        }
    }

    fn mark_sites(&mut self, world: &World) {
        for site in world.sites() {
            let look = site.kind.look();
            self.badge(centre(site.pos), (look.glyph, look.colour), prominence(site.kind));
        }
        self.badge(centre(world.start()), HERO, 1);
    }

    fn name_sites(&mut self, world: &World, seed: u32, language: Language) {
        // The greatest places choose their room first.
        for kind in [SiteKind::Ashenfell, SiteKind::Castle, SiteKind::Village, SiteKind::Harbour] {
            for site in world.sites().iter().filter(|site| site.kind == kind) {
                let name = match kind {
                    SiteKind::Ashenfell => say(kind.look().name, language),
                    SiteKind::Castle => say(site.kingdom.name(), language),
                    _ => place_name(seed, site).to_string(),
                };
                self.label(site, &name);
            }
        }
    }

    /// Writes `name` on the first free side of the site, if there is one.
    fn label(&mut self, site: &Site, name: &str) {
        let scale = prominence(site.kind);
        let size = text_size(name, scale);
        let reach =
            Point::zero() + (size + Size::new_equal(badge_diameter(scale))) / 2 + Point::new(3, 3);
        let sides = [reach.y_axis(), -reach.y_axis(), reach.x_axis(), -reach.x_axis()];
        let is_free = |area: &Rectangle| {
            self.map.intersection(area) == *area
                && self.taken.iter().all(|taken| taken.intersection(area).is_zero_sized())
        };
        let mut areas =
            sides.into_iter().map(|side| Rectangle::with_center(centre(site.pos) + side, size));
        let Some(area) = areas.find(is_free) else { return };
        for halo in Rectangle::with_center(area.top_left, Size::new(3, 3)).points() {
            self.write(name, halo, scale, DARK);
        }
        let tint = if site.kind == SiteKind::Harbour { Colour::Cyan } else { Colour::White };
        self.write(name, area.top_left, scale, tint.rgb());
        self.taken.push(area.offset(1));
    }

    fn write_legend(&mut self, setup: &Setup, language: Language) {
        let top = self.map.size.height as i32;
        self.fill(
            Rectangle::new(Point::new(0, top), Size::new(self.map.size.width, LEGEND_HEIGHT)),
            DARK,
        );
        let title = format!("Caldoria {} · {}", setup.seed, say(setup.world.name(), language));
        self.write(&title, Point::new(LEGEND_MARGIN, top + 10), 2, Colour::Gold.rgb());

        let mut pen = Point::new(LEGEND_MARGIN + 6, top + 40);
        for look in SiteKind::ON_LAND.map(SiteKind::look) {
            self.badge(pen, (look.glyph, look.colour), 1);
            pen = self.caption(&say(look.name, language), pen);
        }
        self.badge(pen, HERO, 1);
        self.caption(&setup.name, pen);

        let mut pen = Point::new(LEGEND_MARGIN + 6, top + 58);
        for terrain in Terrain::ALL.into_iter().filter(|&terrain| terrain != Terrain::Site) {
            self.fill(Rectangle::with_center(pen, Size::new_equal(11)), ground(terrain).rgb);
            pen = self.caption(&say(terrain.look().name, language), pen);
        }
    }

    /// Names the sample drawn at `sample`, and gives the place of the next.
    fn caption(&mut self, text: &str, sample: Point) -> Point {
        self.write(text, sample + Point::new(12, -3), 1, Colour::Silver.rgb());
        sample + text_size(text, 1).x_axis() + Point::new(36, 0)
    }

    fn badge(&mut self, at: Point, (glyph, tint): (char, Colour), scale: u32) {
        let style = PrimitiveStyleBuilder::new()
            .fill_color(colour(DARK))
            .stroke_color(colour(tint.rgb()))
            .stroke_width(scale)
            .build();
        let disc = Circle::with_center(at, badge_diameter(scale));
        let Ok(()) = disc.into_styled(style).draw(&mut self.canvas);
        let corner = Rectangle::with_center(at, Size::new(5, 7) * scale).top_left;
        self.write(&glyph.to_string(), corner, scale, tint.rgb());
        self.taken.push(disc.bounding_box());
    }

    fn write(&mut self, text: &str, corner: Point, scale: u32, rgb: [u8; 3]) {
        for (column, character) in (0..).zip(text.chars()) {
            for dot in ink(Glyph::of(character)) {
                let at = corner + (dot + CELL.x_axis() * column) * scale as i32;
                self.fill(Rectangle::new(at, Size::new_equal(scale)), rgb);
            }
        }
    }

    fn fill(&mut self, area: Rectangle, rgb: [u8; 3]) {
        let Ok(()) = self.canvas.fill_solid(&area, colour(rgb));
    }
}

fn centre(pos: Pos) -> Point {
    Point::new(pos.x.into(), pos.y.into()) * TILE + Point::new_equal((TILE - 1) / 2)
}

/// The scale of a site's badge and name: the main quest's are larger.
fn prominence(kind: SiteKind) -> u32 {
    if matches!(kind, SiteKind::Castle | SiteKind::Ashenfell | SiteKind::BossCave) { 2 } else { 1 }
}

fn badge_diameter(scale: u32) -> u32 {
    13 * scale
}

fn text_size(text: &str, scale: u32) -> Size {
    Size::new(CELL.width * text.chars().count() as u32, CELL.height) * scale
}
