//! What a screen must do, and where it can lead.

use crate::rules::BoutEnd;
use crate::screens::kit::action::{Action, Binding, Typing};
use crate::screens::kit::keys::CONTINUE;
use crate::screens::{Context, Painter, Screen, View};
use crate::trials::under_way::Trial;

pub trait Page {
    fn keys(&self, view: &View) -> &'static [Binding];

    fn act(&mut self, action: Action, cx: &mut Context) -> Flow;

    fn draw(&self, view: &View, painter: &mut Painter);

    /// Hears what came of the screen that stood over this one.
    fn hear(&mut self, _: Reply, _: &mut Context) -> Flow {
        Flow::Stay
    }

    /// Tells of a maze or vault under way, or adds to what the screen beneath has told.
    fn bookmark(&self, _: &mut Option<Trial>, _: &View) {}

    fn layout(&self) -> Layout {
        Layout::Page
    }

    fn typing(&self) -> Typing {
        Typing::Nothing
    }

    fn pace(&self) -> Pace {
        Pace::Waits
    }

    /// Does one slice of work, on a screen that does not wait.
    fn work(&mut self, _: &mut Context) -> Flow {
        Flow::Stay
    }

    /// Plays one frame, on a real-time screen.
    fn tick(&mut self, _: &mut Context) -> Flow {
        Flow::Stay
    }
}

/// A dialog that is only read, and then dismissed.
pub trait Popup {
    fn draw_box(&self, painter: &mut Painter);
}

impl<T: Popup> Page for T {
    fn keys(&self, _: &View) -> &'static [Binding] {
        &[CONTINUE]
    }

    fn layout(&self) -> Layout {
        Layout::Dialog
    }

    fn act(&mut self, action: Action, _: &mut Context) -> Flow {
        Flow::close_if_dismissed(action)
    }

    fn draw(&self, _: &View, painter: &mut Painter) {
        self.draw_box(painter);
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Pace {
    Waits,
    /// Works as fast as it can.
    Works,
    /// Works slowly enough to be watched, and stops at any key.
    Animates,
    /// Runs in real time. Back pauses it, and it then hears `Unpaused` or `GaveUp`.
    Ticks,
}

#[derive(PartialEq)]
pub enum Layout {
    /// Fills the screen, and has its keys shown at the foot.
    Page,
    /// Stands over the screen beneath, and has its keys shown at the foot.
    Dialog,
    /// Fills the screen, and shows its own keys.
    Own,
}

/// What a screen tells the one that opened it.
#[derive(Clone, Copy, PartialEq)]
pub enum Reply {
    /// The pause is over. Any key that was down has been let go.
    Unpaused,
    /// The player ends the real-time game that was paused.
    GaveUp,
    /// A game of the maze has ended with these points.
    Scored(u16),
    Solved,
    /// A warband battle has ended, and the fighter in slot `last` acted last.
    Fought {
        end: BoutEnd,
        last: u8,
    },
}

/// Where to go after an action.
pub enum Flow {
    Stay,
    Open(Screen),
    Close,
    Replace(Screen),
    /// Close this screen, and tell the one beneath what came of it.
    Reply(Reply),
    /// Close this screen, and press a key of the one beneath.
    Press(Action),
    /// Drop every screen, and show this one.
    Restart(Screen),
    /// Drop every screen, and show the game as it stands, with this screen over it.
    Resume(Option<Screen>),
    /// Go back to the title screen, and open over it the practice that was left under way.
    ResumePractice,
    Quit,
}

impl Flow {
    pub fn open(page: impl Into<Screen>) -> Self {
        Self::Open(page.into())
    }

    pub fn replace(page: impl Into<Screen>) -> Self {
        Self::Replace(page.into())
    }

    /// For a screen that is only read.
    pub fn close_if_dismissed(action: Action) -> Self {
        if matches!(action, Action::Confirm | Action::Back) { Self::Close } else { Self::Stay }
    }

    /// The same, in place of the screen that asks for it instead of over it.
    pub fn instead(self) -> Self {
        if let Self::Open(screen) = self { Self::Replace(screen) } else { self }
    }

    pub fn restart(page: impl Into<Screen>) -> Self {
        Self::Restart(page.into())
    }
}
