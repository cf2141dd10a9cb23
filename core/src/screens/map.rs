//! The map screen: the land round the hero, under the day bar.

use super::action::{Action, Binding};
use super::combat::Combat;
use super::ending::Death;
use super::help::Help;
use super::keys::{back, bind, shortcut};
use super::menu::GameMenu;
use super::panel;
use super::saving::SaveDialog;
use super::stack::{Layout, Page};
use super::{Context, Flow, Painter, View};
use crate::content::{Colour, Terrain, key};
use crate::geometry::{Pos, Rect};
use crate::gfx::font::Glyph;
use crate::gfx::{Cell, Shade, digits};
use crate::input::{CalcKey, Key};
use crate::rules::{Command, DAY_LENGTH, Fate, Game, Phase};

const VIEW: Rect = Rect::new(0, 0, 43, 28);
const WIDTH: usize = VIEW.width as usize;

const KEYS: &[Binding] = &[
    shortcut(Action::Pack, 'i', 1, key::DO_PACK),
    shortcut(Action::Save, 's', 5, key::DO_SAVE),
    shortcut(Action::Help, 'h', 6, key::DO_HELP),
    back(key::DO_MENU),
    bind(Action::QuickSave, Key::Function(5), CalcKey::Sto, key::DO_QUICKSAVE),
];

#[derive(Default)]
pub struct MapScreen {
    shows_pack: bool,
}

fn play(command: Command, cx: &mut Context) -> Flow {
    cx.play(command);
    match cx.game.fight {
        Some(fight) => Flow::open(Combat::new(fight)),
        None if cx.game.fate != Fate::Alive => Flow::restart(Death),
        None => Flow::Stay,
    }
}

impl Page for MapScreen {
    fn keys(&self, _: &View) -> &'static [Binding] {
        KEYS
    }

    fn layout(&self) -> Layout {
        Layout::Own
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Flow {
        match action {
            Action::Go(direction) => play(Command::Walk(direction), cx),
            Action::Digit(digit @ 1..=8) => play(Command::Use(digit - 1), cx),
            Action::Pack => {
                self.shows_pack = !self.shows_pack;
                Flow::Stay
            }
            Action::Save => Flow::open(SaveDialog::new(cx)),
            Action::QuickSave => SaveDialog::quicksave(cx),
            Action::Help => Flow::open(Help::default()),
            Action::Back => Flow::open(GameMenu::default()),
            _ => Flow::Stay,
        }
    }

    fn draw(&self, view: &View, painter: &mut Painter) {
        draw_overworld(view, painter);
        let hero = Cell::new(const { Glyph::of('@') }, Colour::White.into(), Shade::BLACK);
        painter.grid.fill(Rect::new(VIEW.centre().x, VIEW.centre().y, 1, 1), hero);
        draw_day_bar(view.game, painter);
        draw_coordinates(view.game.pos, painter);
        panel::draw(view, painter, self.shows_pack, &KEYS[..4]);
    }
}

fn draw_overworld(view: &View, painter: &mut Painter) {
    let (game, world) = (view.game, &view.maps.world);
    let centre = VIEW.centre();
    let corner = game.pos.offset(-centre.x, -centre.y);
    let gloom = u8::from(game.phase() == Phase::Night);
    // Each terrain's cell out of sight, then in sight.
    let cells = Terrain::ALL.map(|terrain| {
        let (glyph, ink) = (Glyph::of(terrain.look().glyph), Shade::of(terrain.look().colour));
        [
            Cell::new(glyph, ink.darker(1 + gloom), Shade::BLACK),
            Cell::new(glyph, ink.darker(gloom), ink.faint()),
        ]
    });
    let radius = i32::from(game.sight.0);
    let (mut terrain, mut seen) = ([Terrain::Ocean; WIDTH], [false; WIDTH]);
    for y in 1..VIEW.height {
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

fn draw_day_bar(game: &Game, painter: &mut Painter) {
    const STEPS_PER_CELL: u32 = 10;
    let colour = |phase: Phase| match phase {
        Phase::Dawn => Colour::Pink,
        Phase::Day => Colour::Yellow,
        Phase::Dusk => Colour::Orange,
        Phase::Night => Colour::Blue,
    };
    let column = |time: u32| 1 + (time / STEPS_PER_CELL) as i16;
    let mut pen = painter.at(column(0), 0);
    let mut current = Phase::Night;
    for (next, time) in
        Phase::ALL.map(|phase| (Some(phase), phase.start())).into_iter().chain([(None, DAY_LENGTH)])
    {
        let length = column(time) - pen.column();
        pen.ink(Shade::of(colour(current)).darker(2)).repeat(const { Glyph::of('─') }, length);
        if let Some(next) = next {
            pen.ink(colour(next)).repeat(const { Glyph::of('┼') }, 1);
            current = next;
        }
    }
    let phase = game.phase();
    pen.to(column(game.time())).ink(Colour::White).symbol(if phase == Phase::Night {
        '☾'
    } else {
        '☼'
    });
}

fn draw_coordinates(pos: Pos, painter: &mut Painter) {
    let (x, y) = (pos.x as u32, pos.y as u32);
    let area =
        Rect::new(VIEW.centre().x - digits(x) - 1, VIEW.bottom(), digits(x) + digits(y) + 3, 1);
    painter.grid.fill(area, Cell::BLANK);
    painter.at(area.x + 1, area.y).ink(Colour::Grey).number(x).write(",").number(y);
}
