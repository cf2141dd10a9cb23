//! The one key that does whatever makes sense where the hero stands.

use crate::content::{Item, SiteKind};
use crate::rules::turn::{Outcome, Turn};
use crate::rules::{Event, Game};
use crate::world::interior::floor_count;
use crate::world::{SiteId, World};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Interaction {
    PickUp(Item),
    Enter(SiteId),
    Embark(SiteId),
    Fish,
    Search,
    Wait,
}

impl Game {
    pub fn interaction(&self, world: &World) -> Interaction {
        let underfoot = self.items_underfoot().next();
        if let Some(item) = underfoot.and_then(|_| self.first_to_pick_up()) {
            return Interaction::PickUp(item);
        }
        // What does not fit must not stand between the hero and a door or a ship.
        let site = world.site_at(self.pos).zip(self.site(world)).filter(|_| self.visit.is_none());
        match (site, underfoot) {
            (Some((id, site)), _) if floor_count(site.kind) > 0 => Interaction::Enter(id),
            (Some((id, site)), _) if site.kind == SiteKind::Harbour => Interaction::Embark(id),
            (_, Some(item)) => Interaction::PickUp(item),
            _ if self.visit.is_some() => Interaction::Search,
            _ if self.can_fish(world) => Interaction::Fish,
            _ => Interaction::Wait,
        }
    }
}

impl Turn<'_> {
    pub fn interact(&mut self) -> Outcome {
        match self.game.interaction(&self.maps.world) {
            Interaction::PickUp(_) => return self.pick_up(),
            Interaction::Fish => return self.fish(),
            Interaction::Enter(site) => self.go_inside(site),
            Interaction::Embark(harbour) => self.report(Event::Reached(harbour)),
            Interaction::Search => self.search(),
            Interaction::Wait => self.wait(),
        }
        Ok(())
    }
}
