//! The levels of a pack, with a picture of the chosen one or the reasons why it cannot be played.

use super::puzzle::{Puzzle, Setting};
use super::tiles;
use crate::content::{Colour, TextKey, key};
use crate::geometry::{Direction, Rect};
use crate::screens::kit::action::{Action, Binding};
use crate::screens::kit::cursor::Cursor;
use crate::screens::kit::keys::{BACK, SELECT, confirm, left_right};
use crate::screens::kit::painter::Line;
use crate::screens::page::{Page, Reply};
use crate::screens::{Context, Flow, Painter, View};
use crate::text::msg;
use crate::trials::under_way::VaultRun;
use crate::trials::vault::{self, Board, Entry, Origin, Pack, Problem, Scores, Workspace};
use crate::world::Scratch;

const LIST: Rect = Rect::new(2, 2, 39, 22);
const SIDE: Rect = Rect::new(43, 4, 22, 18);
const TITLE_WIDTH: usize = 22;
const KEYS: &[Binding] = &[SELECT, left_right(key::DO_TURN_PAGE), confirm(key::DO_PLAY), BACK];

pub struct VaultLevels {
    workspace: Workspace,
    origin: Origin,
    scores: Scores,
    cursor: Cursor,
    /// The level under the cursor, unless it could not be read.
    chosen: Option<(Board, heapless::Vec<Problem, 9>)>,
}

impl VaultLevels {
    pub fn new(workspace: Workspace, origin: Origin, cx: &mut Context) -> Self {
        let (assets, (storage, scratch)) = (cx.assets, cx.files());
        let workspace = workspace.list_levels(origin, storage, assets, scratch);
        let scores = Scores::read(storage, scratch);
        let mut this = Self { workspace, origin, scores, cursor: Cursor(0), chosen: None };
        let is_to_do = |&index: &usize| {
            Entry::at(scratch, index).is_playable && !this.is_solved(scratch, index)
        };
        this.cursor.0 = (0..workspace.levels).find(is_to_do).unwrap_or_default();
        this.fetch(cx);
        this
    }

    /// Puts the cursor on the level of `run`, wherever in the list it now is.
    pub fn find(&mut self, run: &VaultRun, cx: &mut Context) -> Option<Setting> {
        let (scratch, fingerprint) = (&cx.maps().scratch, run.first_board().fingerprint());
        let alike = (0..self.workspace.levels)
            .filter(|&it| Entry::at(scratch, it).fingerprint == fingerprint);
        self.cursor.0 = alike.min_by_key(|index| index.abs_diff(run.level.into()))?;
        self.fetch(cx);
        Some(self.setting(&cx.maps().scratch))
    }

    fn setting(&self, scratch: &Scratch) -> Setting {
        match Entry::at(scratch, self.cursor.0).origin {
            Origin::GAME => Setting::Own(self.cursor.0 as u16),
            _ => Setting::Guest(self.cursor.0 as u16, self.origin),
        }
    }

    fn fetch(&mut self, cx: &mut Context) {
        let index = Some(self.cursor.0).filter(|&index| index < self.workspace.levels);
        let (assets, (storage, scratch)) = (cx.assets, cx.files());
        let level = index.and_then(|it| vault::load(storage, assets, scratch, it));
        self.chosen = level.map(|level| (level.board.clone(), level.problems()));
    }

    fn is_solved(&self, scratch: &Scratch, index: usize) -> bool {
        self.scores.best(scratch, Entry::at(scratch, index).fingerprint).is_some()
    }

    /// Only the game's own levels lock or are locked, as another might have no solution.
    fn is_locked(&self, scratch: &Scratch, index: usize) -> bool {
        let is_own = |&index: &usize| Entry::at(scratch, index).origin == Origin::GAME;
        is_own(&index)
            && !self.is_solved(scratch, index)
            && (0..index).rfind(is_own).is_some_and(|before| !self.is_solved(scratch, before))
    }

    fn play(&self, scratch: &Scratch) -> Flow {
        let index = self.cursor.0;
        match &self.chosen {
            Some((board, problems)) if problems.is_empty() && !self.is_locked(scratch, index) => {
                Flow::open(Puzzle::new(board.clone(), self.setting(scratch), self.scores))
            }
            _ => Flow::Stay,
        }
    }

    fn draw_row(&self, view: &View, painter: &mut Painter, row: usize, index: usize) {
        let (scratch, name) = (&view.maps.scratch, name_of(index, view, painter));
        let (entry, is_locked) = (Entry::at(scratch, index), self.is_locked(scratch, index));
        let mut pen = painter.row(LIST, LIST.y + row as i16, row, index == self.cursor.0);
        if is_locked && index != self.cursor.0 {
            pen.ink(Colour::Slate);
        }
        let is_long = name.chars().count() > TITLE_WIDTH;
        for (column, character) in name.chars().take(TITLE_WIDTH).enumerate() {
            pen.symbol(if is_long && column == TITLE_WIDTH - 1 { '…' } else { character });
        }
        pen.to(LIST.x + 3 + TITLE_WIDTH as i16);
        match self.scores.best(scratch, entry.fingerprint) {
            _ if !entry.is_playable => pen.ink(Colour::Orange).say(key::VAULT_BROKEN),
            Some(best) => {
                pen.ink(Colour::Lime).symbol('✓').padded(best.moves.into(), 6);
                pen.write("/").number(best.pushes)
            }
            None if is_locked => pen.say(key::VAULT_LOCKED),
            None => &mut pen,
        };
    }

    fn draw_chosen(&self, view: &View, painter: &mut Painter) {
        let Some((board, problems)) = &self.chosen else {
            painter.paragraph(SIDE, Colour::Orange, key::VAULT_PACK_UNREADABLE);
            return;
        };
        let mut y = SIDE.y;
        for &problem in problems {
            y = painter.paragraph(Rect { y, height: 2, ..SIDE }, Colour::Orange, words(problem));
        }
        if self.is_locked(&view.maps.scratch, self.cursor.0) {
            painter.paragraph(SIDE, Colour::Sand, key::VAULT_UNLOCK);
        } else if problems.is_empty() {
            tiles::draw(painter.grid, SIDE, board);
        }
    }
}

/// A level's title, or else its number.
pub(super) fn name_of(index: usize, view: &View, painter: &Painter) -> Line {
    match Entry::at(&view.maps.scratch, index).title {
        "" => painter.line(msg::VaultLevel { number: index as i32 + 1 }),
        title => title.try_into().unwrap_or_default(),
    }
}

fn words(problem: Problem) -> TextKey {
    match problem {
        Problem::TooLarge => key::VAULT_TOO_LARGE,
        Problem::UnknownSymbol => key::VAULT_UNKNOWN_SYMBOL,
        Problem::OpenWall => key::VAULT_OPEN_WALL,
        Problem::NotOnePlayer => key::VAULT_NOT_ONE_PLAYER,
        Problem::BoxesUnequalToGoals => key::VAULT_UNEQUAL,
        Problem::UnreachableBox => key::VAULT_UNREACHABLE_BOX,
        Problem::UnreachableGoal => key::VAULT_UNREACHABLE_GOAL,
        Problem::StuckBox => key::VAULT_STUCK_BOX,
        Problem::NothingToPush => key::VAULT_NOTHING_TO_PUSH,
    }
}

impl Page for VaultLevels {
    fn keys(&self, _: &View) -> &'static [Binding] {
        KEYS
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Flow {
        let (count, page, before) = (self.workspace.levels, LIST.height as usize, self.cursor.0);
        self.cursor.0 = match action {
            Action::Back => return Flow::Close,
            Action::Go(Direction::West) => before.saturating_sub(page),
            Action::Go(Direction::East) => before + page,
            // A click names a row of the window, as a list may be longer than a byte can count.
            Action::Choose(row) => self.cursor.window(count, page).start + usize::from(row),
            _ => before,
        };
        let goes_on = matches!(action, Action::Choose(_));
        let plays = self.cursor.steer(if goes_on { Action::Confirm } else { action }, count);
        if self.cursor.0 != before {
            self.fetch(cx);
        }
        plays.map_or(Flow::Stay, |_| self.play(&cx.maps().scratch))
    }

    fn hear(&mut self, reply: Reply, cx: &mut Context) -> Flow {
        if reply != Reply::Solved || self.cursor.0 + 1 == self.workspace.levels {
            return Flow::Stay;
        }
        self.cursor.0 += 1;
        self.fetch(cx);
        self.play(&cx.maps().scratch)
    }

    fn draw(&self, view: &View, painter: &mut Painter) {
        let (scratch, count) = (&view.maps.scratch, self.workspace.levels);
        match self.origin {
            Origin::GAME => painter.page(key::VAULT_OWN_PACK),
            origin => painter.page_named(Pack::at(scratch, origin).name),
        }
        let window = self.cursor.window(count, LIST.height as usize);
        for (row, index) in window.clone().enumerate() {
            self.draw_row(view, painter, row, index);
        }
        painter.scroll_marks(LIST, window, count);
        let solved = (0..count).filter(|&index| self.is_solved(scratch, index)).count() as i32;
        let progress = msg::VaultProgress { solved, count: count as i32 };
        painter.centre(SIDE, LIST.y, Colour::Gold, progress);
        self.draw_chosen(view, painter);
        let note = if self.workspace.overflows { key::VAULT_LIST_FULL } else { key::VAULT_COLUMNS };
        painter.paragraph(Rect { y: SIDE.bottom() + 2, height: 2, ..SIDE }, Colour::Grey, note);
    }
}
