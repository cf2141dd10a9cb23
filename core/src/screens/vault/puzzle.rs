//! One puzzle being played, for practice or behind a rune door.

use super::tiles;
use crate::content::{Colour, TextKey, key, tunes};
use crate::geometry::{Pos, Rect};
use crate::save::SaveError;
use crate::screens::kit::action::{Action, Binding};
use crate::screens::kit::keys::{BACK, CONTINUE, arrows, shortcut};
use crate::screens::page::{Page, Reply};
use crate::screens::{Context, Flow, Painter, View, describe};
use crate::text::msg;
use crate::trials::under_way::{Trial, VaultRun};
use crate::trials::vault::{Attempt, Best, Board, Origin, Pack, Scores, Squares, Workspace};

const ROOM: Rect = Rect::new(1, 1, 48, 24);
const PANEL: Rect = Rect::new(50, 2, 15, 23);

const RESTART: Binding = shortcut(Action::Restart, 'r', 2, key::DO_RESTART);
const KEYS: &[Binding] =
    &[arrows(key::DO_PUSH), shortcut(Action::Undo, 'u', 1, key::DO_UNDO), RESTART, BACK];

/// What each of the game's first levels has to teach.
const LESSONS: [TextKey; 10] = [
    key::VAULT_LESSON_1,
    key::VAULT_LESSON_2,
    key::VAULT_LESSON_3,
    key::VAULT_LESSON_4,
    key::VAULT_LESSON_5,
    key::VAULT_LESSON_6,
    key::VAULT_LESSON_7,
    key::VAULT_LESSON_8,
    key::VAULT_LESSON_9,
    key::VAULT_LESSON_10,
];

#[derive(Clone, Copy, PartialEq)]
pub enum Setting {
    /// This level of the game's own list, from 0.
    Own(u16),
    /// This level of that list, which came from a player's pack.
    Guest(u16, Origin),
    /// A level that was left under way, and is in its pack no longer.
    Stray,
    /// This seal, from 0, of the rune door of this vault.
    Seal { vault: u8, seal: u8 },
}

/// Once it is solved, going on replies `Solved`.
pub struct Puzzle {
    attempt: Attempt,
    /// The boxes and the player at the start.
    start: (Squares, Pos),
    fingerprint: u32,
    setting: Setting,
    scores: Scores,
    unkept: Option<SaveError>,
    /// A level that has only been looked at is not kept.
    is_begun: bool,
}

impl Puzzle {
    pub fn new(board: Board, setting: Setting, scores: Scores) -> Self {
        let (start, fingerprint) = ((board.boxes, board.player), board.fingerprint());
        Self {
            attempt: Attempt::new(board),
            start,
            fingerprint,
            setting,
            scores,
            unkept: None,
            is_begun: false,
        }
    }

    pub fn resume(run: VaultRun, setting: Setting, cx: &mut Context) -> Self {
        let (storage, scratch) = cx.files();
        let fresh = Self::new(run.first_board(), setting, Scores::read(storage, scratch));
        Self { attempt: run.attempt, is_begun: true, ..fresh }
    }

    fn is_solved(&self) -> bool {
        self.attempt.is_solved()
    }

    fn is_seal(&self) -> bool {
        matches!(self.setting, Setting::Seal { .. })
    }

    fn finish(&mut self, cx: &mut Context) {
        let score = Best { moves: self.attempt.moves, pushes: self.attempt.pushes };
        let (storage, scratch) = cx.files();
        let kept = self.scores.record(storage, scratch, self.fingerprint, score);
        self.unkept = kept.err();
        cx.sound(tunes::TARGET);
    }

    fn draw_panel(&self, view: &View, painter: &mut Painter) {
        let Attempt { board, moves, pushes, .. } = &self.attempt;
        let best = self.scores.best(&view.maps.scratch, self.fingerprint);
        let counts = [
            (key::VAULT_MOVES, *moves, best.map(|best| best.moves)),
            (key::VAULT_PUSHES, *pushes, best.map(|best| best.pushes)),
        ];
        for ((label, count, best), y) in counts.into_iter().zip([PANEL.y, PANEL.y + 3]) {
            let mut pen = painter.at(PANEL.x, y);
            pen.say(label).to(PANEL.x + 9).ink(Colour::White).padded(count.into(), 5);
            if let Some(best) = best {
                let mut pen = painter.at(PANEL.x, y + 1);
                pen.ink(Colour::Grey).say(key::VAULT_BEST).to(PANEL.x + 9).padded(best.into(), 5);
            }
        }
        let legend = [
            (&tiles::BOX, key::VAULT_STONE),
            (&tiles::GOAL, key::VAULT_RUNE),
            (&tiles::PLACED_BOX, key::VAULT_PLACED),
        ];
        for ((tile, name), y) in legend.into_iter().zip((PANEL.y + 6..).step_by(2)) {
            tile.draw_small(painter.grid, Pos::new(PANEL.x, y));
            painter.at(PANEL.x + 3, y).say(name);
        }
        let (colour, words) = match self.setting {
            Setting::Seal { .. } if self.is_solved() => (Colour::Lime, key::VAULT_SEAL_BROKEN),
            _ if self.is_solved() => (Colour::Lime, key::VAULT_SOLVED),
            _ if board.is_solved() => (Colour::Sand, key::VAULT_OUT_AND_BACK),
            _ if board.has_stuck_box() => (Colour::Orange, key::VAULT_STUCK),
            Setting::Own(index) => {
                (Colour::Sand, *LESSONS.get(usize::from(index)).unwrap_or(&key::VAULT_AIM))
            }
            Setting::Stray => (Colour::Sand, key::VAULT_STRAY),
            _ => (Colour::Sand, key::VAULT_AIM),
        };
        painter.paragraph(Rect { y: PANEL.y + 13, height: 10, ..PANEL }, colour, words);
    }
}

impl Page for Puzzle {
    fn keys(&self, _: &View) -> &'static [Binding] {
        match self.is_solved() {
            true if self.is_seal() => &[CONTINUE],
            true => &[CONTINUE, RESTART, BACK],
            false => KEYS,
        }
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Flow {
        let ring = Workspace::ring(cx.scratch());
        match (action, self.is_solved()) {
            (Action::Confirm, true) => return Flow::Reply(Reply::Solved),
            (Action::Back, true) if self.is_seal() => return Flow::Reply(Reply::Solved),
            (Action::Back, _) => return Flow::Close,
            (Action::Restart, _) => {
                let (boxes, player) = self.start;
                self.attempt = Attempt::new(Board { boxes, player, ..self.attempt.board });
                self.unkept = None;
            }
            (Action::Undo | Action::Erase, false) => self.attempt.undo(ring),
            (Action::Go(direction), false) => {
                self.attempt.step(direction, ring);
                self.is_begun |= self.attempt.moves > 0;
                if self.is_solved() {
                    self.finish(cx);
                }
            }
            _ => {}
        }
        Flow::Stay
    }

    fn bookmark(&self, trial: &mut Option<Trial>, view: &View) {
        let (door, list, level) = match self.setting {
            // A solved seal is kept until it is broken.
            Setting::Seal { vault, .. } => (Some(vault), None, 0),
            _ if self.is_solved() || !self.is_begun => return,
            Setting::Own(level) => (None, None, level),
            Setting::Guest(level, list) => (None, Some(list), level),
            Setting::Stray => (None, None, 0),
        };
        let name = list.map_or("", |list| Pack::at(&view.maps.scratch, list).name);
        let (attempt, pack) = (self.attempt.clone(), name.try_into().unwrap_or_default());
        *trial = Some(Trial::Vault(VaultRun { attempt, start: self.start, door, pack, level }));
    }

    fn draw(&self, view: &View, painter: &mut Painter) {
        match self.setting {
            Setting::Own(index) | Setting::Guest(index, _) => {
                painter.page_named(&super::levels::name_of(index.into(), view, painter));
            }
            Setting::Stray => painter.page(key::VAULTS_TITLE),
            Setting::Seal { seal, .. } => {
                painter.page(msg::VaultSeal { number: i32::from(seal) + 1 })
            }
        }
        painter.focus = tiles::draw(painter.grid, ROOM, &self.attempt.board);
        self.draw_panel(view, painter);
        if let Some(error) = self.unkept {
            let room = painter.dialog(46, 5, key::VAULT_SCORE_NOT_KEPT);
            painter.paragraph(room, Colour::White, describe(error));
        }
    }
}
