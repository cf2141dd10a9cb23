//! What tiles do, indoors and out, when they are stepped on or bumped into.

use crate::content::lore::BOOKS;
use crate::content::{TileAction, key};
use crate::geometry::Pos;
use crate::rules::turn::{Outcome, Turn};
use crate::rules::{Event, FULL};

impl Turn<'_> {
    pub(super) fn use_tile(&mut self, action: Option<&TileAction>, pos: Pos) -> Outcome {
        let Some(&action) = action else { return Ok(()) };
        match action {
            TileAction::Apply(effects, words) => {
                self.report(Event::Felt(words));
                self.apply_on_map(effects);
            }
            TileAction::Work(device) => return self.approach(&device, pos),
            TileAction::Sip => self.sip(),
            TileAction::ReachSite => self.reach_site(),
            TileAction::GoOutside => self.go_outside(),
            TileAction::GoUp => self.take_stairs(false),
            TileAction::GoDown if self.game.descent.is_some() => return self.read_stairs(pos),
            TileAction::GoDown => self.take_stairs(true),
            TileAction::Unlock => return self.unlock(pos),
            TileAction::RevealPassage => self.open_gate(pos, Event::FoundPassage),
            TileAction::ReadBoard => {
                self.game.knowledge.read_board(self.game.seed, self.game.pos);
                self.report(Event::ReadBoard);
                if let Some((boss, _)) = self.game.boss_on_board(&self.maps.world) {
                    self.hear_of_twist(boss);
                }
            }
            TileAction::ReadBook => {
                let shelf = pos.x.unsigned_abs() + 3 * pos.y.unsigned_abs();
                let book = (usize::from(shelf) % BOOKS.len()) as u8;
                self.game.knowledge.read_book(book);
                self.report(Event::Read(book));
            }
        }
        Ok(())
    }

    fn sip(&mut self) {
        // A sip at every step along a river is not worth a line each.
        if self.game.hero.hydration < FULL - 5 {
            self.report(Event::Felt(key::LOG_DRANK));
        }
        self.game.hero.hydration = FULL;
    }
}
