//! Walking the maze, and coming out of it.

use super::game::{self, ArcadeScreen};
use super::vista;
use crate::content::{Colour, key, tunes};
use crate::geometry::Rect;
use crate::gfx::{Cell, SCREEN};
use crate::input::{CalcKey, Key};
use crate::random::{Purpose, Rng};
use crate::rules::Command;
use crate::screens::kit::action::{Action, Binding};
use crate::screens::kit::keys::{BACK, CONTINUE, arrows, back, bind, confirm};
use crate::screens::kit::painter::{Line, width_of};
use crate::screens::page::{Page, Reply};
use crate::screens::{Context, Flow, Painter, View};
use crate::text::msg;
use crate::trials::maze::{Maze, Panel, TOLL};
use crate::trials::under_way::{MazeRun, Trial};

#[derive(Clone, Copy, PartialEq)]
enum Mode {
    Walking,
    Map,
    /// Asking whether to give up.
    Leaving,
    Out,
}

pub struct MazeScreen {
    pub maze: Maze,
    mode: Mode,
    is_at_rift: bool,
    /// The session's clock when the maze began.
    began: u32,
}

impl MazeScreen {
    pub fn new(is_easy: bool, is_at_rift: bool, cx: &mut Context) -> Self {
        cx.sound(tunes::START);
        let maze = Maze::new(Rng::new(cx.session.random(), Purpose::Maze), is_easy);
        Self { maze, mode: Mode::Walking, is_at_rift, began: cx.session.clock }
    }

    /// A hero's maze is always behind a rift.
    pub fn resume(run: MazeRun, cx: &Context) -> Self {
        let began = cx.session.clock.wrapping_sub(run.ticks);
        Self { maze: run.maze, mode: Mode::Walking, is_at_rift: cx.session.playing, began }
    }

    fn open_panel(&mut self, cx: &mut Context) -> Flow {
        match self.maze.faced_panel() {
            Some(Panel::Game(kind)) => {
                return Flow::open(ArcadeScreen::new(kind, self.maze.is_easy, cx));
            }
            Some(Panel::Exit) => self.come_out(cx),
            _ => {}
        }
        Flow::Stay
    }

    fn come_out(&mut self, cx: &mut Context) {
        let score = self.maze.final_score() as u16;
        self.mode = Mode::Out;
        cx.sound(tunes::EXIT);
        if score > cx.session.settings.maze_best {
            cx.session.settings.maze_best = score;
            // The score is on the screen whether or not it can be kept.
            cx.keep_settings().ok();
        }
        if self.is_at_rift {
            cx.play(Command::SealRift(score));
        }
    }

    fn banner(&self, painter: &Painter) -> Option<Line> {
        match self.maze.faced_panel() {
            Some(Panel::Game(kind)) => Some(painter.line(game::words(kind).0)),
            Some(Panel::Exit) => Some(painter.line(key::MAZE_EXIT)),
            _ => self.maze.seconds.map(|_| painter.line(key::MAZE_EXIT_OPEN)),
        }
    }

    fn draw_result(&self, painter: &mut Painter) {
        let maze = &self.maze;
        let room = painter.dialog(40, 6, key::MAZE_OUT);
        let rows = [
            (key::MAZE_TARGET, maze.target()),
            (key::MAZE_GAMES_TOLL, maze.games * TOLL),
            (key::MAZE_MAP_TOLL, maze.map_uses * TOLL),
            (key::MAZE_TIME_TOLL, maze.time_toll()),
        ];
        for (y, (label, figure)) in (room.y..).zip(rows) {
            let sign = if y == room.y { " " } else { "-" };
            painter
                .at(room.x, y)
                .say(label)
                .to(room.right() - 7)
                .write(sign)
                .padded(figure.min(9_999_999), 7);
        }
        let mut pen = painter.at(room.x, room.bottom());
        pen.ink(Colour::Gold)
            .say(key::RECORD_SCORE)
            .to(room.right() - 6)
            .padded(maze.final_score(), 7);
    }
}

impl Page for MazeScreen {
    fn keys(&self, _: &View) -> &'static [Binding] {
        const WALK: Binding = arrows(key::DO_WALK);
        const MAP: Binding =
            bind(Action::WorldMap, Key::Char('m'), CalcKey::Function(1), key::DO_PAID_MAP);
        const LEAVE: Binding = back(key::DO_LEAVE);
        match (self.mode, self.maze.faced_panel()) {
            (Mode::Walking, None | Some(Panel::Spent)) => &[WALK, MAP, LEAVE],
            (Mode::Walking, _) => const { &[WALK, MAP, LEAVE, confirm(key::DO_OPEN)] },
            (Mode::Map, _) => &[BACK],
            (Mode::Leaving, _) => const { &[confirm(key::DO_GIVE_UP), BACK] },
            (Mode::Out, _) => &[CONTINUE],
        }
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Flow {
        match (self.mode, action) {
            (Mode::Walking, Action::Go(key)) => self.maze.steer(key),
            (Mode::Walking, Action::Confirm) => return self.open_panel(cx),
            (Mode::Walking, Action::WorldMap | Action::Digit(1)) => {
                (self.mode, self.maze.map_uses) = (Mode::Map, self.maze.map_uses.saturating_add(1));
            }
            (Mode::Walking, Action::Back) => self.mode = Mode::Leaving,
            (Mode::Leaving, Action::Confirm) | (Mode::Out, Action::Confirm | Action::Back) => {
                return Flow::Close;
            }
            (Mode::Map, _) | (Mode::Leaving, Action::Back) => self.mode = Mode::Walking,
            _ => {}
        }
        Flow::Stay
    }

    fn hear(&mut self, reply: Reply, cx: &mut Context) -> Flow {
        if let Reply::Scored(points) = reply {
            self.maze.finish_game(points.into(), cx.session.clock.wrapping_sub(self.began) / 128);
            if self.maze.seconds.is_some() {
                cx.sound(tunes::TARGET);
            }
        }
        Flow::Stay
    }

    fn bookmark(&self, trial: &mut Option<Trial>, view: &View) {
        if self.mode != Mode::Out {
            let ticks = view.session.clock.wrapping_sub(self.began);
            *trial = Some(Trial::Maze(MazeRun { maze: self.maze.clone(), ticks, game: None }));
        }
    }

    fn draw(&self, _: &View, painter: &mut Painter) {
        let (points, target) = (self.maze.points as i32, self.maze.target() as i32);
        painter.page(msg::MazePoints { points, target });
        if self.mode == Mode::Map {
            return vista::draw_map(&self.maze, painter);
        }
        vista::draw_ahead(&self.maze, painter);
        match (self.mode, self.banner(painter)) {
            (Mode::Out, _) => self.draw_result(painter),
            (Mode::Leaving, _) => {
                let room = painter.dialog(40, 2, key::DO_GIVE_UP);
                painter.paragraph(room, Colour::Orange, key::MAZE_LEAVE_QUESTION);
            }
            (_, Some(words)) => {
                let width = width_of(&words) + 2;
                painter.grid.fill(Rect::new((SCREEN.width - width) / 2, 22, width, 1), Cell::BLANK);
                painter.centre_text(SCREEN, 22, Colour::White, &words);
            }
            (_, None) => {}
        }
    }
}
