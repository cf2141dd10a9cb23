//! The deeds that move quests on, main and side alike.

use crate::content::{Person, Service};
use crate::rules::Foe;
use crate::rules::turn::Turn;

impl Turn<'_> {
    pub fn speak_of_quests(&mut self, person: Person) {
        let kingdom = self.game.site(&self.maps.world).map(|site| site.kingdom);
        match (self.game.story.sworn, kingdom) {
            (false, _) if person == Person::Elder => self.swear(),
            (true, Some(kingdom)) if person == kingdom.ruler() => self.attend_court(kingdom),
            _ => {}
        }
        if person.info().services.contains(&Service::SideQuest) {
            self.settle_quests();
        }
    }

    pub fn note_kill(&mut self, foe: Foe) {
        self.count_kill(foe);
        match self.game.descent {
            None => self.mark_victory(foe.kind),
            Some(_) if foe.kind.is_boss() => self.note_boss_below(),
            Some(_) => {}
        }
    }
}
