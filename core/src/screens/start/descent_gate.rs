//! The way into the Descent: the form of a new hero, with their best results beside it.

use super::creation::Creation;
use super::ranks::Ranks;
use crate::content::descent::Rank;
use crate::content::{Colour, key};
use crate::geometry::{Pos, Rect};
use crate::input::{CalcKey, Key};
use crate::rules::{Mode, Setup};
use crate::save::{Best, Bests, Entry, Whereabouts};
use crate::screens::kit::action::{Action, Binding, Typing};
use crate::screens::kit::keys::{bind, shortcut};
use crate::screens::page::{Layout, Page};
use crate::screens::saves::load::resume;
use crate::screens::{Context, Flow, Painter, TitleScreen, View};
use crate::text::msg;

const RANKS: Binding = bind(Action::Next, Key::Tab, CalcKey::Function(4), key::RANKS_TITLE);
const TODAY: Binding = shortcut(Action::Today, 't', 5, key::DO_TODAY);
const RESUME: Binding = shortcut(Action::Resume, 'r', 6, key::DO_RESUME_DESCENT);
const LEFT: i16 = 4;
const RIGHT: i16 = 38;

/// The session's first entry is the run under way, if there is one.
pub struct DescentGate {
    form: Creation,
    bests: Bests,
}

impl DescentGate {
    pub fn new(cx: &mut Context) -> Self {
        let setup = Setup { mode: Mode::Descent(Rank::Open), ..Creation::offer(cx) };
        let mut gate = Self::with(setup, cx);
        gate.offer_top_rank();
        gate
    }

    pub fn with(setup: Setup, cx: &mut Context) -> Self {
        // If storage cannot be listed, the title screen has said so.
        cx.find_descent().ok();
        let (bests, mut form) = (Bests::read(cx.storage), Creation::with(setup));
        form.open_ranks = bests.open_ranks(form.setup.class);
        Self { form, bests }
    }

    pub fn setup(&self) -> &Setup {
        self.form.setup()
    }

    fn offer_top_rank(&mut self) {
        self.form.open_ranks = self.bests.open_ranks(self.form.setup.class);
        self.form.setup.mode =
            Mode::Descent(self.form.open_ranks.last().copied().unwrap_or(Rank::Open));
    }
}

impl Page for DescentGate {
    fn keys(&self, view: &View) -> &'static [Binding] {
        match (view.session.today, view.session.entries.first()) {
            _ if self.typing() == Typing::Letters => self.form.keys(view),
            (Some(_), Some(_)) => &[RANKS, TODAY, RESUME],
            (Some(_), None) => &[RANKS, TODAY],
            (None, Some(_)) => &[RANKS, RESUME],
            (None, None) => &[RANKS],
        }
    }

    fn layout(&self) -> Layout {
        Layout::Own
    }

    fn typing(&self) -> Typing {
        self.form.typing()
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Flow {
        let class = self.form.setup.class;
        match action {
            Action::Back => Flow::restart(TitleScreen::new(cx)),
            Action::Next => Flow::open(Ranks::new(self.bests.clone(), self.form.rank())),
            Action::Resume => resume(0, cx),
            Action::Today => {
                self.form.set_number(cx.session.today.unwrap_or(self.form.setup.seed));
                Flow::Stay
            }
            _ => {
                let flow = self.form.act(action, cx);
                if self.form.setup.class != class {
                    self.offer_top_rank();
                }
                flow
            }
        }
    }

    fn draw(&self, view: &View, painter: &mut Painter) {
        self.form.draw(view, painter);
        painter.paragraph(Rect::new(LEFT, 2, 35, 2), Colour::Sand, key::DESCENT_TAGLINE);
        let Best { is_won, depth, score } = self.bests.of(self.form.setup.class, self.form.rank());
        let (mut pen, score) = (painter.at(LEFT, 14), score.into());
        match depth {
            _ if is_won => pen.ink(Colour::Lime).say(msg::BestWon { score }),
            0 => pen.ink(Colour::Grey).say(key::BEST_NONE),
            _ => pen.ink(Colour::Sky).say(msg::BestFloor { depth: depth.into(), score }),
        };
        let extras = self.keys(view).iter().filter(|_| self.typing() != Typing::Letters);
        for (y, binding) in (16..).zip(extras) {
            let x = painter.hint(Pos::new(LEFT, y), RIGHT, binding) + 1;
            let mut pen = painter.at(x, y);
            match (binding.action, view.session.entries.first()) {
                (Action::Today, _) => {
                    _ = pen.ink(Colour::White).number(view.session.today.unwrap_or(0))
                }
                (Action::Resume, Some(Entry { summary: Ok(run), .. })) => {
                    if let Whereabouts::Descent(_, depth) = run.place {
                        pen.ink(run.class.info().colour)
                            .say(msg::ResumeAt { hero: &run.hero, depth: depth.into() });
                    }
                }
                _ => {}
            }
        }
        painter.footer(self.form.keys(view));
    }
}
