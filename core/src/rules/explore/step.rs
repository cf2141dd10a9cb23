//! What the world does each time the hero takes a step or waits.

use crate::rules::turn::Turn;

impl Turn<'_> {
    /// The world's answer to a step, or to anything else that takes as long.
    pub(super) fn end_step(&mut self) {
        if self.let_turn_pass(true) {
            self.roll_encounter();
        }
    }

    /// Keeping still draws no enemy, except in an infested room.
    pub fn wait(&mut self) {
        self.game.waits = self.game.waits.wrapping_add(1);
        if self.let_turn_pass(false) && self.game.is_in_infested_room(self.maps) {
            self.roll_encounter();
        }
    }

    /// Says whether the hero is still standing, and not yet in a fight.
    fn let_turn_pass(&mut self, has_stepped: bool) -> bool {
        self.game.meeting = None;
        if !self.pass_time() {
            return false;
        }
        self.bear_weapon();
        self.tend_devices();
        self.move_actors(has_stepped);
        if self.game.visit.is_none() {
            self.stock_wilds();
            self.show_rifts();
        }
        self.game.fight.is_none()
    }
}
