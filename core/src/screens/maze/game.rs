//! One of the maze's four games, from "ready" to its score.

use crate::content::{Colour, TextKey, key, tunes};
use crate::geometry::{Pos, Rect};
use crate::gfx::font::Glyph;
use crate::gfx::{Cell, SCREEN, Shade, digits};
use crate::random::{Purpose, Rng};
use crate::screens::kit::action::{Action, Binding};
use crate::screens::kit::keys::{CONTINUE, arrows, back, confirm, left_right};
use crate::screens::page::{Pace, Page, Reply};
use crate::screens::{Context, Flow, Painter, View};
use crate::text::msg;
use crate::trials::arcade::{Arcade, Block, Button, FIELD, Kind};
use crate::trials::under_way::{GameRun, Trial};

/// A block is two cells wide, which is about square.
const ORIGIN: Pos = Pos::new(1, 1);
/// The crash stays in view this many frames, and keys still being hammered do nothing.
const AFTERMATH: u8 = 20;

/// A game's name, and how it is played.
pub fn words(kind: Kind) -> (TextKey, TextKey) {
    match kind {
        Kind::Dodge => (key::ARCADE_DODGE, key::RULES_DODGE),
        Kind::Bomber => (key::ARCADE_BOMBER, key::RULES_BOMBER),
        Kind::Snake => (key::ARCADE_SNAKE, key::RULES_SNAKE),
        Kind::Flappy => (key::ARCADE_FLAPPY, key::RULES_FLAPPY),
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Ready,
    Playing,
    /// With the frames left.
    Ending(u8),
    Over,
}

pub struct ArcadeScreen {
    pub arcade: Arcade,
    stage: Stage,
    /// The points of a run that was cut short. They stand unless this one does better.
    kept: u16,
}

impl ArcadeScreen {
    pub fn new(kind: Kind, is_easy: bool, cx: &mut Context) -> Self {
        cx.sound(tunes::GAMES[kind as usize]);
        let rng = Rng::new(cx.session.random(), Purpose::Maze);
        Self { arcade: Arcade::new(kind, rng, is_easy), stage: Stage::Ready, kept: 0 }
    }

    /// A game that was running starts again from its door.
    pub fn resume(kind: Kind, is_easy: bool, run: GameRun, cx: &mut Context) -> Self {
        let stage = if run.is_over { Stage::Over } else { Stage::Ready };
        Self { stage, kept: run.points, ..Self::new(kind, is_easy, cx) }
    }

    fn points(&self) -> u16 {
        self.kept.max(self.arcade.run.points as u16)
    }

    fn cell(&self, block: Block) -> Cell {
        let wall =
            [Colour::Sky, Colour::Silver, Colour::Blue, Colour::Green][self.arcade.kind as usize];
        let (glyph, ink) = match block {
            Block::Player if self.arcade.run.is_over => {
                (const { Glyph::of('▒') }, Colour::Red.into())
            }
            Block::Player => (const { Glyph::of('█') }, Colour::Yellow.into()),
            Block::Tail => (const { Glyph::of('▓') }, Colour::Pink.into()),
            Block::Prize => (const { Glyph::of('♦') }, Colour::White.into()),
            Block::Wall(3) => (const { Glyph::of('▒') }, Shade::of(wall).darker(2)),
            Block::Wall(depth) => (const { Glyph::of('▓') }, Shade::of(wall).darker(depth)),
        };
        Cell::new(glyph, ink, Shade::BLACK)
    }
}

impl Page for ArcadeScreen {
    fn keys(&self, _: &View) -> &'static [Binding] {
        const PAUSE: Binding = back(key::DO_PAUSE);
        match (self.stage, self.arcade.kind) {
            (Stage::Ready, _) if self.kept > 0 => {
                const { &[confirm(key::DO_PLAY), back(key::DO_TAKE_POINTS)] }
            }
            (Stage::Ready, _) => const { &[confirm(key::DO_PLAY), back(key::DO_GIVE_UP)] },
            (Stage::Over, _) => &[CONTINUE],
            (_, Kind::Dodge) => const { &[left_right(key::DO_STEER), PAUSE] },
            (_, Kind::Snake) => const { &[arrows(key::DO_STEER), PAUSE] },
            (_, Kind::Bomber) => const { &[confirm(key::DO_BOMB), PAUSE] },
            (_, Kind::Flappy) => const { &[confirm(key::DO_FLAP), PAUSE] },
        }
    }

    fn pace(&self) -> Pace {
        if matches!(self.stage, Stage::Ready | Stage::Over) { Pace::Waits } else { Pace::Ticks }
    }

    fn tick(&mut self, _: &mut Context) -> Flow {
        self.arcade.tick();
        self.stage = match self.stage {
            Stage::Playing if self.arcade.run.is_over => Stage::Ending(AFTERMATH),
            Stage::Ending(0) => Stage::Over,
            Stage::Ending(frames) => Stage::Ending(frames - 1),
            stage => stage,
        };
        Flow::Stay
    }

    fn act(&mut self, action: Action, _: &mut Context) -> Flow {
        match (self.stage, action) {
            (Stage::Ready, Action::Confirm) => self.stage = Stage::Playing,
            (Stage::Ready, Action::Back) | (Stage::Over, Action::Confirm | Action::Back) => {
                return Flow::Reply(Reply::Scored(self.points()));
            }
            (_, Action::Release) => self.arcade.release(),
            (Stage::Playing, Action::Go(way)) => self.arcade.press(Button::Arrow(way)),
            (Stage::Playing, Action::Confirm) => self.arcade.press(Button::Fire),
            _ => {}
        }
        Flow::Stay
    }

    fn hear(&mut self, reply: Reply, _: &mut Context) -> Flow {
        match reply {
            Reply::GaveUp => self.stage = Stage::Over,
            _ => self.arcade.release(),
        }
        Flow::Stay
    }

    fn bookmark(&self, trial: &mut Option<Trial>, _: &View) {
        if let Some(Trial::Maze(run)) = trial {
            let is_over = matches!(self.stage, Stage::Ending(_) | Stage::Over);
            run.game = Some(GameRun { points: self.points(), is_over });
        }
    }

    fn draw(&self, _: &View, painter: &mut Painter) {
        let (name, rules) = words(self.arcade.kind);
        let points =
            if self.stage == Stage::Over { self.points().into() } else { self.arcade.run.points };
        painter.page(name);
        let mut pen = painter.at(61 - digits(points), 0);
        pen.ink(Colour::White).write(" ").number(points).write(" ");
        self.arcade.draw(&mut |pos, block| {
            if FIELD.contains(pos) {
                let first = ORIGIN.offset(2 * pos.x, pos.y);
                painter.grid.span(first, first.x + 1).fill(self.cell(block));
            }
        });
        match self.stage {
            Stage::Ready => {
                let room = painter.dialog(40, if self.kept > 0 { 9 } else { 4 }, name);
                let y = painter.paragraph(room, Colour::White, rules) + 1;
                if self.kept > 0 {
                    let kept = msg::ArcadeKept { points: self.kept.into() };
                    painter.paragraph(Rect { y, height: 4, ..room }, Colour::Gold, kept);
                }
            }
            Stage::Over => {
                let banner = Rect::new(18, 11, 30, 3);
                painter.grid.fill(banner, Cell::on(Colour::Navy));
                painter.centre(
                    SCREEN,
                    12,
                    Colour::White,
                    msg::ArcadeScore { points: self.points().into() },
                );
            }
            Stage::Playing | Stage::Ending(_) => {}
        }
    }
}
