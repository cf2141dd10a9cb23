//! Starting a game: its hero, then its world a slice at a time, then the arrival.

use super::autosave::Kept;
use super::context::Context;
use crate::content::key;
use crate::random::mix;
use crate::rules::{Game, Setup};
use crate::save::{Annex, Lineage, has_fallen};
use crate::screens::words::log::Entry;
use crate::world::Generator;

impl Context<'_> {
    /// Puts a new hero in the place of any other. Nobody plays until [`Self::arrive`].
    pub fn new_game(&mut self, setup: &Setup) {
        self.session.playing = false;
        self.drop_trial();
        *self.game = Game::new(setup, self.session.machine.sight);
        // Scripts have no randomness, and their heroes must still tell their autosaves apart.
        let choices = [setup.class as u8, setup.difficulty as u8, setup.world as u8];
        let traits = setup.name.bytes().chain(choices).chain([setup.size as u8]);
        let mut game_id =
            traits.fold(self.session.random() ^ setup.seed, |id, byte| mix(id ^ u32::from(byte)));
        while has_fallen(self.storage, game_id) {
            game_id = mix(game_id).wrapping_add(1);
        }
        (self.session.destination, self.session.annex) = (None, Annex::new());
        (self.session.lineage, self.session.last_save) = (Lineage::new(game_id), None);
    }

    /// Makes one more slice of a world, which ends any game in the old one.
    pub fn generate(&mut self, generator: &mut Generator) {
        self.session.playing = false;
        generator.step(&mut self.maps.world, &mut self.maps.scratch);
    }

    /// Sets the new hero down in the finished world.
    pub fn arrive(&mut self) {
        self.game.arrive(self.maps, self.assets);
        (self.session.playing, self.session.unsaved) = (true, true);
        self.session.kept = Kept::NOTHING;
        self.survey_saves();
        self.session.log.clear();
        self.session.log.begin_turn();
        let is_below = self.game.descent.is_some();
        self.note(Entry::Note(if is_below { key::ABOUT_WAY_GATE } else { key::LOG_WELCOME }));
    }
}
