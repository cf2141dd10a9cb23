//! Reads and stores the settings.

use super::context::Context;
use crate::save::{SaveError, Settings};

/// The file passes through the scratch area, so the vaults and the generator must not be using it.
impl Context<'_> {
    pub fn read_settings(&mut self) {
        self.session.settings = Settings::read(self.storage, &mut self.maps.scratch);
    }

    pub fn keep_settings(&mut self) -> Result<(), SaveError> {
        self.announce_writing();
        self.storage.lock();
        let written = self.session.settings.write(self.storage, &mut self.maps.scratch);
        self.storage.unlock();
        written
    }

    /// Hints are noted in the middle of a step, and stored when play stops.
    pub fn keep_hints_seen(&mut self) {
        if core::mem::take(&mut self.session.has_new_hints) {
            // At worst they are shown again another day.
            self.keep_settings().ok();
        }
    }
}
