//! The four games behind the maze's panels. Each moves on a frame at a time, on a field of blocks,
//! grows harder as it goes, and pays about 1,000 points for a good run.

mod bomber;
mod dodge;
mod flappy;
mod snake;

pub use bomber::Bomber;
pub use dodge::Dodge;
pub use flappy::Flappy;
pub use snake::Snake;

use serde::{Deserialize, Serialize};

use crate::geometry::{Direction, Pos, Rect};
use crate::random::Rng;

pub const FIELD: Rect = Rect::new(0, 0, 32, 24);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Kind {
    Dodge,
    Bomber,
    Snake,
    Flappy,
}

impl Kind {
    pub const ALL: [Self; 4] = [Self::Dodge, Self::Bomber, Self::Snake, Self::Flappy];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    Arrow(Direction),
    Fire,
}

/// What fills a block of the field.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Block {
    Player,
    Tail,
    Prize,
    /// With how deep it lies, from 0 to 3.
    Wall(u8),
}

/// What every game has.
pub struct Run {
    pub points: u32,
    pub is_over: bool,
    frame: u32,
    /// The button that is down, and for how many frames it has been.
    held: Option<(Button, u32)>,
    rng: Rng,
}

trait Rules {
    fn press(&mut self, button: Button, run: &mut Run);
    fn tick(&mut self, run: &mut Run);
    fn draw(&self, paint: &mut dyn FnMut(Pos, Block));
}

pub enum State {
    Dodge(Dodge),
    Bomber(Bomber),
    Snake(Snake),
    Flappy(Flappy),
}

impl State {
    fn rules(&mut self) -> &mut dyn Rules {
        match self {
            Self::Dodge(game) => game,
            Self::Bomber(game) => game,
            Self::Snake(game) => game,
            Self::Flappy(game) => game,
        }
    }
}

pub struct Arcade {
    pub kind: Kind,
    pub state: State,
    pub run: Run,
    /// In easy mode, the frames since one was last skipped.
    easy_beat: Option<u8>,
}

impl Arcade {
    pub fn new(kind: Kind, mut rng: Rng, is_easy: bool) -> Self {
        let state = match kind {
            Kind::Dodge => State::Dodge(Dodge::new()),
            Kind::Bomber => State::Bomber(Bomber::new(&mut rng)),
            Kind::Snake => State::Snake(Snake::new(&mut rng)),
            Kind::Flappy => State::Flappy(Flappy::new()),
        };
        let run = Run { points: 0, is_over: false, frame: 0, held: None, rng };
        Self { kind, state, run, easy_beat: is_easy.then_some(0) }
    }

    pub fn press(&mut self, button: Button) {
        if !self.run.is_over {
            self.run.held = Some((button, 0));
            self.state.rules().press(button, &mut self.run);
        }
    }

    pub fn release(&mut self) {
        self.run.held = None;
    }

    /// Easy mode sits out one frame in four.
    pub fn tick(&mut self) {
        self.easy_beat = self.easy_beat.map(|beat| (beat + 1) % 4);
        if self.run.is_over || self.easy_beat == Some(0) {
            return;
        }
        self.run.frame += 1;
        self.run.held = self.run.held.map(|(button, frames)| (button, frames + 1));
        self.state.rules().tick(&mut self.run);
    }

    /// Gives every block that is not empty. The player's comes last.
    pub fn draw(&self, paint: &mut dyn FnMut(Pos, Block)) {
        match &self.state {
            State::Dodge(game) => game.draw(paint),
            State::Bomber(game) => game.draw(paint),
            State::Snake(game) => game.draw(paint),
            State::Flappy(game) => game.draw(paint),
        }
    }
}
