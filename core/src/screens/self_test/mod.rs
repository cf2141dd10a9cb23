//! The self-test, by which the owner of a calculator finds out what works on it.

mod file;
mod keyboard;
mod measures;
mod patterns;
mod summary;

use self::keyboard::KeyTest;
use self::measures::Measures;
use crate::content::{Colour, Scheme, TextKey, key};
use crate::geometry::{Pos, Rect};
use crate::gfx::SCREEN;
use crate::screens::kit::action::{Action, Binding, Typing};
use crate::screens::kit::keys::{BACK, back, confirm, shortcut};
use crate::screens::page::{Layout, Pace, Page, Reply};
use crate::screens::{Context, Flow, Painter, View};
use crate::text::msg;

const YES: Action = Action::Choose(0);
const NO: Action = Action::Choose(1);
const ANSWERS: &[Binding] = &[
    shortcut(YES, 'y', 1, key::OPTION_YES),
    shortcut(NO, 'n', 2, key::OPTION_NO),
    confirm(key::SELF_TEST_SKIP),
    back(key::SELF_TEST_LEAVE),
];

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Edges,
    Colours,
    Keys,
    RealTime,
    System,
    Measuring,
    Summary,
}

/// Where a page leads.
enum Outcome {
    Stay,
    GoOn,
    Leave,
}

/// It makes a world in place of the game's, so it must not be opened while one is played.
pub struct SelfTest {
    stage: Stage,
    /// The owner's answers. `None` is a page that was skipped.
    edges: Option<bool>,
    colours: Option<bool>,
    system: Option<bool>,
    keys: KeyTest,
    real_time: KeyTest,
    measures: Measures,
}

impl SelfTest {
    pub fn new() -> Self {
        Self {
            stage: Stage::Edges,
            edges: None,
            colours: None,
            system: None,
            keys: KeyTest::new(false),
            real_time: KeyTest::new(true),
            measures: Measures::new(),
        }
    }

    fn go_on(&mut self) {
        self.stage = match self.stage {
            Stage::Edges => Stage::Colours,
            Stage::Colours => Stage::Keys,
            Stage::Keys => Stage::RealTime,
            Stage::RealTime => Stage::System,
            Stage::System => Stage::Measuring,
            Stage::Measuring | Stage::Summary => Stage::Summary,
        };
    }

    fn follow(&mut self, outcome: Outcome) -> Flow {
        match outcome {
            Outcome::Stay => {}
            Outcome::GoOn => self.go_on(),
            Outcome::Leave => return Flow::Close,
        }
        Flow::Stay
    }

    fn title(&self, name: TextKey) -> msg::SelfTestPage {
        msg::SelfTestPage { number: self.stage as i32 + 1, count: Stage::Summary as i32, name }
    }
}

fn ask(answer: &mut Option<bool>, action: Action) -> Outcome {
    *answer = match action {
        YES => Some(true),
        NO => Some(false),
        Action::Confirm => None,
        Action::Back => return Outcome::Leave,
        _ => return Outcome::Stay,
    };
    Outcome::GoOn
}

impl Page for SelfTest {
    fn keys(&self, _: &View) -> &'static [Binding] {
        match self.stage {
            Stage::Edges | Stage::Colours | Stage::System => ANSWERS,
            Stage::Keys => self.keys.bindings(),
            Stage::RealTime => self.real_time.bindings(),
            Stage::Measuring => &[],
            Stage::Summary => &[BACK],
        }
    }

    fn layout(&self) -> Layout {
        let is_bare = self.stage == Stage::Edges || self.measures.shows_map();
        if is_bare { Layout::Own } else { Layout::Page }
    }

    fn typing(&self) -> Typing {
        let tests_keys = matches!(self.stage, Stage::Keys | Stage::RealTime);
        if tests_keys { Typing::AnyKey } else { Typing::Nothing }
    }

    fn pace(&self) -> Pace {
        match self.stage {
            Stage::RealTime => Pace::Ticks,
            Stage::Measuring => Pace::Works,
            _ => Pace::Waits,
        }
    }

    fn act(&mut self, action: Action, _: &mut Context) -> Flow {
        let outcome = match self.stage {
            Stage::Edges => ask(&mut self.edges, action),
            Stage::Colours => ask(&mut self.colours, action),
            Stage::Keys => self.keys.act(action),
            Stage::RealTime => self.real_time.act(action),
            Stage::System => ask(&mut self.system, action),
            // Not EXE, which has just been pressed again and again.
            Stage::Summary if action == Action::Back => Outcome::Leave,
            Stage::Measuring | Stage::Summary => Outcome::Stay,
        };
        self.follow(outcome)
    }

    /// Only the real-time test can be paused.
    fn hear(&mut self, reply: Reply, cx: &mut Context) -> Flow {
        match reply {
            Reply::GaveUp => self.follow(Outcome::GoOn),
            _ => self.act(Action::Release, cx),
        }
    }

    fn tick(&mut self, _: &mut Context) -> Flow {
        let outcome = self.real_time.tick();
        self.follow(outcome)
    }

    fn work(&mut self, cx: &mut Context) -> Flow {
        let outcome = self.measures.work(cx);
        self.follow(outcome)
    }

    fn draw(&self, view: &View, painter: &mut Painter) {
        if matches!(self.stage, Stage::Edges | Stage::Colours) {
            // The words name colours, which the player's palette may have changed.
            painter.grid.scheme = Scheme::Default;
        }
        match self.stage {
            Stage::Edges => {
                patterns::draw_edges(painter);
                painter.centre(SCREEN, 0, Colour::Gold, self.title(key::SELF_TEST_NAME_EDGES));
                let mut x = 6;
                for binding in ANSWERS {
                    x = painter.hint(Pos::new(x, 23), 62, binding) + 2;
                }
            }
            Stage::Colours => {
                painter.page(self.title(key::SELF_TEST_NAME_COLOURS));
                patterns::draw_colours(painter);
            }
            Stage::Keys => {
                painter.page(self.title(key::SELF_TEST_NAME_KEYS));
                self.keys.draw(painter);
            }
            Stage::RealTime => {
                painter.page(self.title(key::SELF_TEST_NAME_REAL_TIME));
                self.real_time.draw(painter);
            }
            Stage::System => {
                painter.page(self.title(key::SELF_TEST_NAME_SYSTEM));
                painter.paragraph(Rect::new(6, 3, 54, 14), Colour::Silver, key::SELF_TEST_SYSTEM);
                painter.paragraph(
                    Rect::new(6, 17, 54, 2),
                    Colour::White,
                    key::SELF_TEST_SYSTEM_ASK,
                );
                painter.paragraph(Rect::new(6, 21, 54, 3), Colour::Grey, key::SELF_TEST_COMING);
            }
            Stage::Measuring => {
                self.measures.draw(self.title(key::SELF_TEST_NAME_MEASURES), view, painter)
            }
            Stage::Summary => summary::draw(self, painter),
        }
    }
}
