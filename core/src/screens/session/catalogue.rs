//! The few entries of the list of saves that the screen in front needs.

use core::ops::ControlFlow::{self, Break, Continue};

use super::context::Context;
use crate::rules::Footing;
use crate::save::{self, Entry, Listing, Role, SaveError, Slot, Summary, Whereabouts};

pub type Entries = heapless::Vec<Entry, 12>;

impl Context<'_> {
    /// Goes through the list, and lets `pick` fill the session's entries.
    fn pick_entries(
        &mut self,
        pick: &mut dyn FnMut(Entry, &mut Entries) -> ControlFlow<()>,
    ) -> Result<Listing, SaveError> {
        let entries = &mut self.session.entries;
        entries.clear();
        save::each_entry(self.storage, &mut self.maps.scratch, &mut |entry| pick(entry, entries))
    }

    /// The save that Continue loads.
    pub fn find_latest(&mut self) -> Result<(), SaveError> {
        self.find_first(|_| true)
    }

    /// The Descent that was played last, if one is under way.
    pub fn find_descent(&mut self) -> Result<(), SaveError> {
        self.find_first(|summary| matches!(summary.place, Whereabouts::Descent(..)))
    }

    fn find_first(&mut self, suits: fn(&Summary) -> bool) -> Result<(), SaveError> {
        let found = self.pick_entries(&mut |entry, entries| {
            if entry.summary.as_ref().is_ok_and(suits) && entries.push(entry).is_ok() {
                Break(())
            } else {
                Continue(())
            }
        });
        found.map(drop)
    }

    /// As many as fit from row `first` on. Gives the length of the whole list.
    pub fn find_rows(&mut self, first: usize) -> Result<(usize, Listing), SaveError> {
        let mut length = 0;
        let listing = self.pick_entries(&mut |entry, entries| {
            if length >= first {
                entries.push(entry).ok();
            }
            length += 1;
            Continue(())
        })?;
        Ok((length, listing))
    }

    /// What the numbered slots hold.
    pub fn find_slots(&mut self) {
        // If storage cannot be listed, saving will say why.
        _ = self.pick_entries(&mut |entry, entries| {
            if matches!(entry.slot, Some(Slot::Numbered(_))) && entry.role == Role::Chosen {
                entries.push(entry).ok();
            }
            Continue(())
        });
    }

    /// Where a dead hero can go back to: the last safe save, then the last from before a boss.
    /// Those that this game was played on from come before those of other branches.
    pub fn find_ways_back(&mut self) {
        let (game_id, ancestry) = (self.session.lineage.game_id, &self.session.annex.ancestry);
        let mut ways: [Option<(Merit, Entry)>; 2] = [None, None];
        let mut consider = |entry: Entry| {
            let (footing, boss) = (entry.situation.footing, entry.situation.boss_ahead);
            if entry.is_of_game(game_id) && footing.can_go_on() && !entry.situation.one_life {
                let is_own = ancestry.contains(entry.stamp);
                let merits = [Some((is_own, footing)), boss.map(|_| (is_own, Footing::Safe))];
                for (way, merit) in ways.iter_mut().zip(merits) {
                    if merit > way.as_ref().map(|(best, _)| *best) {
                        *way = merit.map(|merit| (merit, entry.clone()));
                    }
                }
            }
            Continue(())
        };
        _ = save::each_entry(self.storage, &mut self.maps.scratch, &mut consider);
        let entries = &mut self.session.entries;
        entries.clear();
        for (_, entry) in ways.into_iter().flatten() {
            if entries.first().is_none_or(|first| first.stamp != entry.stamp) {
                entries.push(entry).ok();
            }
        }
    }
}

/// Whether a save is of the running game's own past, and its footing.
type Merit = (bool, Footing);
