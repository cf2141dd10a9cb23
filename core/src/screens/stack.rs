//! The stack of screens. The top one gets the keys; a dialog is drawn over the one beneath.

use super::help::actions::Actions;
use super::kit::action::{Action, Typing};
use super::kit::keymap::WALK;
use super::kit::painter::FOOTER_ROW;
use super::page::Layout;
use super::pause::paused::Paused;
use super::session::languages::protagonist;
use super::{Context, Flow, Pace, Painter, Screen, View};
use crate::content::{Colour, key};
use crate::geometry::Rect;
use crate::gfx::{Cell, SCREEN};
use crate::input::{Button, Input};
use crate::rules::Game;
use crate::text::Hero;
use crate::trials::TICKS_PER_FRAME;

/// A real-time screen left alone for half a minute pauses, so that a calculator can switch off.
const MOST_IDLE_FRAMES: u32 = 30 * 32;

/// Empty once the player has quit.
pub struct Stack {
    screens: heapless::Vec<Screen, 6>,
    /// On a real-time screen: the ticks short of a frame, and the frames since the last key.
    spare_ticks: u32,
    idle_frames: u32,
}

impl Stack {
    pub const fn new() -> Self {
        Self { screens: heapless::Vec::new(), spare_ticks: 0, idle_frames: 0 }
    }

    pub fn top(&self) -> Option<&Screen> {
        self.screens.last()
    }

    pub fn top_name(&self) -> Option<&'static str> {
        self.screens.last().map(Screen::name)
    }

    pub fn pace(&self) -> Pace {
        self.screens.last().map_or(Pace::Waits, |screen| screen.page().pace())
    }

    pub fn is_typing(&self) -> bool {
        matches!(self.typing(), Typing::Letters | Typing::Digits)
    }

    pub fn typing(&self) -> Typing {
        self.screens.last().map_or(Typing::Nothing, |screen| screen.page().typing())
    }

    pub fn work(&mut self, cx: &mut Context) {
        if matches!(self.pace(), Pace::Works | Pace::Animates)
            && let Some(screen) = self.screens.last_mut()
        {
            let flow = screen.page_mut().work(cx);
            self.follow(flow, cx);
        }
    }

    /// Plays the frames that fall due. Time may come in any pieces, and gives the same game.
    pub fn pass_time(&mut self, ticks: u32, cx: &mut Context) {
        self.spare_ticks = self.spare_ticks.saturating_add(ticks);
        while self.pace() == Pace::Ticks && self.spare_ticks >= TICKS_PER_FRAME {
            self.spare_ticks -= TICKS_PER_FRAME;
            self.idle_frames += 1;
            let flow = match self.screens.last_mut() {
                Some(screen) if self.idle_frames < MOST_IDLE_FRAMES => screen.page_mut().tick(cx),
                _ => Flow::open(Paused),
            };
            self.follow(flow, cx);
        }
        if self.pace() != Pace::Ticks {
            self.spare_ticks = 0;
        }
    }

    pub fn ticks_to_frame(&self) -> Option<u32> {
        (self.pace() == Pace::Ticks).then(|| TICKS_PER_FRAME.saturating_sub(self.spare_ticks))
    }

    pub fn while_ticking(&mut self, action: Action, cx: &mut Context) {
        if self.pace() == Pace::Ticks {
            self.act(action, cx);
        }
    }

    pub fn press(&mut self, input: Input, cx: &mut Context) {
        let Some(top) = self.screens.last() else { return };
        if input == Input::Pad(Button::Actions) && self.pace() == Pace::Waits {
            let menu = Actions::of(top.page().keys(&cx.view()));
            let is_open = matches!(top, Screen::Actions(_));
            self.follow(if is_open { Flow::Close } else { Flow::open(menu) }, cx);
        } else if let Some(action) = self.meaning(input, &cx.view()) {
            self.act(action, cx);
        } else if self.pace() == Pace::Animates {
            self.act(Action::Back, cx);
        }
    }

    /// A held key walks, scrolls and types, but never answers a question or spends an item.
    pub fn repeat(&mut self, input: Input, cx: &mut Context) {
        let is_on_map = matches!(self.screens.last(), Some(Screen::MapScreen(_)));
        let takes_combos = matches!(self.screens.last(), Some(Screen::BattleScreen(_)));
        let repeats = |action: &Action| match action {
            _ if takes_combos || self.pace() == Pace::Ticks => false,
            Action::Go(_) => true,
            Action::Type(_) | Action::Digit(_) | Action::Erase => self.is_typing(),
            Action::QuickSave | Action::Draw => false,
            _ => is_on_map,
        };
        if let Some(action) = self.meaning(input, &cx.view()).filter(repeats) {
            self.act(action, cx);
        }
    }

    fn meaning(&self, input: Input, view: &View) -> Option<Action> {
        let top = self.screens.last()?;
        let bound = |bindings| Action::bound(input, bindings, &view.session.keymap);
        // The keys for walking also move cursors, but there the usual keys come first.
        let (walk, usual) = (bound(WALK), Action::on_any_screen(input));
        let shared =
            if matches!(top, Screen::MapScreen(_)) { walk.or(usual) } else { usual.or(walk) };
        Action::typed(input, top.page().typing()).or(bound(top.page().keys(view))).or(shared)
    }

    pub fn act(&mut self, action: Action, cx: &mut Context) {
        self.idle_frames = 0;
        if action == Action::Back && self.pace() == Pace::Ticks {
            self.follow(Flow::open(Paused), cx);
        } else if let Some(screen) = self.screens.last_mut() {
            let flow = screen.page_mut().act(action, cx);
            self.follow(flow, cx);
        }
    }

    pub fn follow(&mut self, flow: Flow, cx: &mut Context) {
        let (keep, next) = match flow {
            Flow::Stay => (self.screens.len(), None),
            Flow::Open(screen) => (self.screens.len(), Some(screen)),
            Flow::Close => (self.screens.len().saturating_sub(1), None),
            Flow::Replace(screen) => (self.screens.len().saturating_sub(1), Some(screen)),
            Flow::Restart(screen) => (0, Some(screen)),
            Flow::Reply(reply) => {
                self.screens.pop();
                self.idle_frames = 0;
                let flow = self.screens.last_mut().map(|it| it.page_mut().hear(reply, cx));
                return self.follow(flow.unwrap_or(Flow::Stay), cx);
            }
            Flow::Press(action) => {
                self.screens.pop();
                return self.act(action, cx);
            }
            Flow::Quit => (0, None),
            Flow::Resume(screen) => {
                self.screens.clear();
                self.screens.push(super::explore::map::MapScreen.into()).ok();
                self.screens.extend(
                    cx.game().fight.map(|fight| super::combat::Combat::resume(fight).into()),
                );
                if cx.game().awaits_ending() {
                    self.screens.push(super::story::finale::LastChoice::default().into()).ok();
                }
                if self.screens.len() == 1 {
                    self.reopen_trial(cx);
                }
                (self.screens.len(), screen)
            }
            Flow::ResumePractice => {
                self.screens.truncate(1);
                self.reopen_trial(cx);
                (self.screens.len(), None)
            }
        };
        self.screens.truncate(keep.min(self.screens.capacity() - usize::from(next.is_some())));
        self.screens.extend(next);
        if let Some(Screen::MapScreen(_)) = self.screens.last() {
            if let Some(dilemma) = super::dilemma::DilemmaScreen::of(cx.game()) {
                self.screens.push(dilemma.into()).ok();
                return;
            }
            match super::hero::found::Found::next(cx) {
                Some(found) => _ = self.screens.push(found.into()),
                None => super::explore::hints::update(cx),
            }
        }
    }

    #[inline(never)]
    fn reopen_trial(&mut self, cx: &mut Context) {
        super::trials::resume::reopen(cx, &mut |screen| _ = self.screens.push(screen));
    }

    /// Tells the session how any maze or vault stands, for the saves to come.
    #[inline(never)]
    pub fn bookmark(&self, is_move: bool, cx: &mut Context) {
        let mut trial = None;
        self.screens.iter().for_each(|screen| screen.page().bookmark(&mut trial, &cx.view()));
        cx.note_trial(trial.as_ref(), is_move);
    }

    /// The hero being created, or else the game's.
    pub fn protagonist<'a>(&'a self, game: &'a Game) -> Hero<'a> {
        let form = self.screens.iter().find_map(|screen| match screen {
            Screen::Creation(form) => Some(form.setup()),
            Screen::DescentGate(gate) => Some(gate.setup()),
            _ => None,
        });
        match form {
            Some(setup) => protagonist(&setup.name, setup.gender),
            None => protagonist(&game.hero.name, game.hero.gender),
        }
    }

    pub fn draw(&self, view: &View, painter: &mut Painter) {
        let Some(top) = self.screens.last().map(Screen::page) else { return };
        if top.layout() == Layout::Dialog {
            let mut pages = self.screens.iter().map(Screen::page);
            if let Some(backdrop) = pages.rfind(|page| page.layout() != Layout::Dialog) {
                backdrop.draw(view, painter);
                painter.hotspots.clear();
            }
        }
        top.draw(view, painter);
        if top.layout() != Layout::Own {
            painter.footer(top.keys(view));
        }
        if view.session.trial.trouble.is_some() {
            let row = Rect::new(1, FOOTER_ROW - 1, SCREEN.width - 2, 1);
            painter.grid.fill(row, Cell::on(Colour::Charcoal));
            painter.centre(row, row.y, Colour::Orange, key::TRIAL_NOT_KEPT);
        }
    }
}
