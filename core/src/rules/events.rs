//! What came of one command. The list is for telling, and may lose its start; the facts beside it
//! never do, so whatever must happen after a command goes by those.

use core::ops::{Deref, DerefMut};

use super::{BoutEnd, End, Event};
use crate::content::Service;

type List = heapless::Vec<Event, 24>;

#[derive(Debug, Default)]
pub struct Events {
    list: List,
    /// The hero has achieved something that must not be lost.
    pub is_milestone: bool,
    /// The hero has died, or won, or made the last choice.
    pub is_ending: bool,
    /// How the fight ended, if one did.
    pub fight_end: Option<End>,
}

impl Events {
    /// When there are too many, the earliest blow of a fight goes, or else the earliest event.
    pub(super) fn report(&mut self, event: Event) {
        use Event::*;
        self.is_ending |= matches!(event, Died | Won | Concluded(_));
        self.is_milestone |= matches!(
            event,
            Sworn
                | HeardPlea(_)
                | Pledged(_)
                | FoundShard
                | Won
                | Concluded(_)
                | BoutEnded(BoutEnd::Won)
                | SealedRift
                | EmptiedVault
                | BrokeSeal
                | Served(Service::Lodging)
        ) || matches!(event, Slew { enemy, .. } if enemy.is_boss());
        if self.list.is_full() {
            let is_blow =
                |event: &Event| matches!(event, Struck { .. } | Hurt { .. } | InFight(..));
            self.list.remove(self.list.iter().position(is_blow).unwrap_or(0));
        }
        self.list.push(event).ok();
    }
}

impl Deref for Events {
    type Target = List;

    fn deref(&self) -> &List {
        &self.list
    }
}

impl DerefMut for Events {
    fn deref_mut(&mut self) -> &mut List {
        &mut self.list
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_flood_of_events_loses_blows_first_and_never_a_fact() {
        let mut events = Events::default();
        events.report(Event::Won);
        (0..100).for_each(|damage| events.report(Event::Struck { with: None, damage }));
        assert_eq!(events.first(), Some(&Event::Won));
        assert_eq!(events.last(), Some(&Event::Struck { with: None, damage: 99 }));

        (0..100).for_each(|_| events.report(Event::FoundKey));
        assert!(!events.contains(&Event::Won) && events.is_ending && events.is_milestone);
    }
}
