//! What happens when the hero bumps into someone.

use crate::content::Person;
use crate::geometry::Pos;
use crate::rules::Event;
use crate::rules::turn::Turn;

const SCOUTED_RADIUS: i16 = 15;

impl Turn<'_> {
    pub fn meet(&mut self, person: Person, pos: Pos) {
        self.game.meeting = Some(person);
        self.report(Event::Met(person));
        self.alarm_villager();
        if person == Person::Scout {
            self.maps.fog.reveal(pos, SCOUTED_RADIUS);
            self.report(Event::LandRevealed);
        }
        self.speak_of_quests(person);
    }
}
