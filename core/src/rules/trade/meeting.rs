//! What happens when the hero bumps into someone.

use crate::content::{Person, Service};
use crate::geometry::Pos;
use crate::rules::Event;
use crate::rules::turn::Turn;

const SCOUTED_RADIUS: i16 = 15;

impl Turn<'_> {
    pub fn meet(&mut self, person: Person, pos: Pos) {
        self.game.meeting = Some(person);
        self.report(Event::Met(person));
        self.alarm_villager();
        let kingdom = self.game.site(&self.maps.world).map(|site| site.kingdom);
        match (person, kingdom) {
            (Person::Elder, _) if !self.game.story.sworn => self.swear(),
            (Person::Scout, _) => {
                self.maps.fog.reveal(pos, SCOUTED_RADIUS);
                self.report(Event::LandRevealed);
            }
            (_, Some(kingdom)) if person == kingdom.ruler() && self.game.story.sworn => {
                self.attend_court(kingdom);
            }
            _ => {}
        }
        if person.info().services.contains(&Service::SideQuest) {
            self.settle_quests();
        }
    }
}
