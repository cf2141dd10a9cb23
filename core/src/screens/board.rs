//! A village's notice board. Its eight rumours are fixed by the village's position.

use super::action::{Action, Binding};
use super::keys::BACK;
use super::stack::Page;
use super::{Context, Flow, Painter, View};
use crate::content::rumours::{CLUES, HISTORY, TIPS};
use crate::content::{Colour, TextKey, key};
use crate::geometry::Rect;
use crate::random::{Purpose, Rng};

/// Each kind of rumour, how many of it a board has, and its colour.
const KINDS: [(&[TextKey], usize, Colour); 3] =
    [(TIPS, 3, Colour::Silver), (HISTORY, 2, Colour::Sand), (CLUES, 3, Colour::Sky)];

pub struct Board;

impl Page for Board {
    fn keys(&self, _: &View) -> &'static [Binding] {
        &[BACK]
    }

    fn act(&mut self, action: Action, _: &mut Context) -> Flow {
        if matches!(action, Action::Confirm | Action::Back) { Flow::Close } else { Flow::Stay }
    }

    fn draw(&self, view: &View, painter: &mut Painter) {
        painter.page(key::THING_BOARD);
        let mut rng = Rng::at(view.game.seed, Purpose::Rumours, view.game.pos, 0);
        let mut y = 1;
        for (rumours, count, colour) in KINDS {
            // One from each share of the list, so that none comes twice.
            for share in rumours.chunks(rumours.len().div_ceil(count)) {
                let Some(&rumour) = rng.pick(share) else { continue };
                painter.at(3, y).ink(Colour::Gold).symbol('•');
                painter.paragraph(Rect::new(5, y, 58, 2), colour, rumour);
                y += 3;
            }
        }
    }
}
