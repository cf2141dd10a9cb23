//! A pilot for the Void maze. It plays through keys and time alone, and writes the script of it.

mod reflexes;

use std::collections::{HashSet, VecDeque};

use caldoria_core::geometry::{Direction, Pos};
use caldoria_core::random::{Purpose, Rng};
use caldoria_core::trials::TICKS_PER_FRAME;
use caldoria_core::trials::arcade::{self, Arcade};
use caldoria_core::trials::maze::{Maze, Panel};
use caldoria_core::{Activity, Input};
use caldoria_headless::Headless;

use crate::keyboard::Button;

/// A good player's fingers: a key every third frame at best, and now and then a moment's lapse.
pub struct Fingers {
    rng: Rng,
    busy_frames: u32,
}

impl Fingers {
    const FRAMES_PER_KEY: u32 = 3;
    const LAPSE_CHANCE: u32 = 2;
    const LAPSE_FRAMES: u32 = 3;

    pub fn new(seed: u32) -> Self {
        Self { rng: Rng::new(seed, Purpose::Maze), busy_frames: 0 }
    }

    /// Called once a frame.
    pub fn next_press(&mut self, arcade: &Arcade) -> Option<arcade::Button> {
        if self.busy_frames > 0 {
            self.busy_frames -= 1;
            return None;
        }
        if self.rng.percent(Self::LAPSE_CHANCE) {
            self.busy_frames = Self::LAPSE_FRAMES - 1;
            return None;
        }
        reflexes::next_press(arcade).inspect(|_| self.busy_frames = Self::FRAMES_PER_KEY - 1)
    }
}

struct Pilot<'a> {
    player: &'a mut Headless,
    fingers: Fingers,
    script: String,
    unwritten_ticks: u32,
}

/// Plays from inside a maze to the screen of its final score. Gives the script lines that did it.
pub fn play_maze(player: &mut Headless) -> String {
    let mut pilot =
        Pilot { player, fingers: Fingers::new(0), script: String::new(), unwritten_ticks: 0 };
    loop {
        let maze = pilot.player.app.maze().expect("the pilot starts in a maze, and stays there");
        match maze.faced_panel() {
            Some(Panel::Exit) => break,
            Some(Panel::Game(_)) => pilot.play_game(),
            _ => pilot.press(Button::arrow(next_key(maze))),
        }
    }
    pilot.press(Button::CONFIRM);
    pilot.script
}

impl Pilot<'_> {
    fn press(&mut self, button: Button) {
        if self.unwritten_ticks > 0 {
            self.script += &format!("wait {}\n", std::mem::take(&mut self.unwritten_ticks));
        }
        let key = button.on(self.player.machine);
        self.script += &format!("key {key}\n");
        self.player.input(key.into());
        self.player.input(Input::Release);
    }

    fn play_game(&mut self) {
        self.press(Button::CONFIRM);
        self.press(Button::CONFIRM);
        while self.player.app.activity() == Activity::Ticking {
            match self.player.app.arcade().and_then(|arcade| self.fingers.next_press(arcade)) {
                Some(arcade::Button::Arrow(way)) => self.press(Button::arrow(way)),
                Some(arcade::Button::Fire) => self.press(Button::CONFIRM),
                None => {}
            }
            self.unwritten_ticks += TICKS_PER_FRAME;
            self.player.input(Input::Elapsed(TICKS_PER_FRAME));
        }
        self.press(Button::CONFIRM);
    }
}

/// The arrow that leads towards the nearest live panel.
fn next_key(maze: &Maze) -> Direction {
    let is_live = |pos: Pos| maze.panel_at(pos).is_some_and(|panel| panel != Panel::Spent);
    let mut queue: VecDeque<_> = Direction::ALL.map(|way| (maze.pos.step(way), way)).into();
    let mut reached = HashSet::from([maze.pos]);
    while let Some((pos, first)) = queue.pop_front() {
        if is_live(pos) {
            return match (first as usize + 4 - maze.facing as usize) % 4 {
                0 => Direction::North,
                3 => Direction::West,
                _ => Direction::East,
            };
        } else if maze.layout.is_open(pos) && reached.insert(pos) {
            queue.extend(pos.neighbours().map(|next| (next, first)));
        }
    }
    unreachable!("every panel can be reached")
}
