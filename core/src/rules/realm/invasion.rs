//! Raiders take a village near the hero, and hold it until it is freed.

use serde::{Deserialize, Serialize};

use crate::content::{Faction, RAIDERS, SiteKind};
use crate::geometry::Pos;
use crate::random::{Purpose, Rng};
use crate::rules::seeded_rolls::Roll;
use crate::rules::turn::Turn;
use crate::rules::{Actor, Being, EARSHOT, Event, FloorId, Game};
use crate::world::{Site, SiteId, World};

const FIRST_DAY: u32 = 3;
/// In percent, each day.
const CHANCE: u32 = 30;
/// No village is taken within this many steps of the hero, or of one that is already held.
const BERTH: u32 = 15;
const SPACING: u32 = 50;
/// Experience in percent of a level, and gold.
const REWARD: (u32, u32) = (25, 50);
const FAVOUR: i8 = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Invasion {
    pub village: Pos,
    /// How many still stand.
    pub raiders: u8,
}

impl Game {
    pub fn invasion_at(&self, village: Pos) -> Option<Invasion> {
        self.realm.invasions.iter().copied().find(|invasion| invasion.village == village)
    }

    pub(in crate::rules) fn is_near_invasion(&self, pos: Pos) -> bool {
        self.realm.invasions.iter().any(|invasion| invasion.village.steps_to(pos) < SPACING)
    }

    /// In a village that is held, the people hide and the raiders stand in their places.
    pub(in crate::rules) fn garrison(&mut self, world: &World) {
        let Some(invasion) = self.invasion_at(self.pos) else { return };
        self.actors.retain(|actor| matches!(actor.being, Being::Person(_)));
        self.actors.truncate(RAIDERS.len().min(invasion.raiders.into()));
        let rng = &mut Rng::at(self.seed, Purpose::Creatures, self.pos, 0);
        for (index, &kind) in RAIDERS.iter().enumerate().take(self.actors.len()) {
            let raider =
                Being::Foe(self.roamer(self.muster().headed_by(kind, self.hero.level, rng), world));
            self.actors[index] = Actor { being: raider, ..self.actors[index] };
        }
    }
}

impl Turn<'_> {
    /// Nothing is taken before the hero has found an Elder, nor ever the village they last saw.
    pub(super) fn roll_invasion(&mut self) {
        let (game, world) = (&*self.game, &self.maps.world);
        let is_war = game.story.sworn && !game.story.won && !game.is_peaceful();
        if !is_war
            || game.day() < FIRST_DAY
            || game.seeded_roll(Roll::Invasion, Pos::default(), game.day()) >= CHANCE
        {
            return;
        }
        let is_prey = |_, site: &Site| {
            site.kind == SiteKind::Village
                && site.pos != game.haven
                && site.pos.steps_to(game.pos) >= BERTH
                && !game.is_near_invasion(site.pos)
        };
        let Some(id) = game.nearest_site(world, EARSHOT, &is_prey) else { return };
        let Some(village) = world.site(id).map(|site| site.pos) else { return };
        let (here, invasions) = (game.pos, &mut self.game.realm.invasions);
        // In a wide world, old wars left far behind must not keep new ones from the hero.
        let is_far = |invasion: &Invasion| invasion.village.steps_to(here) > 2 * EARSHOT;
        if let Some(index) = invasions.iter().position(is_far).filter(|_| invasions.is_full())
            && let Some(relieved) = self.maps.world.site_at(invasions.remove(index).village)
        {
            self.report(Event::Relieved(relieved));
        }
        let invasion = Invasion { village, raiders: RAIDERS.len() as u8 };
        if self.game.realm.invasions.push(invasion).is_ok() {
            self.mark_site(id);
            self.report(Event::Invaded(id));
        }
    }

    /// Notes how many raiders are left round the hero, and frees the village if none is.
    pub(super) fn count_raiders(&mut self) {
        let Game { realm, actors, pos, visit: Some(visit), fight: None, .. } = &mut *self.game
        else {
            return;
        };
        let Some(invasion) = realm.invasions.iter_mut().find(|held| held.village == *pos) else {
            return;
        };
        let foes = actors.iter().filter(|actor| matches!(actor.being, Being::Foe(_)));
        match foes.count() as u8 {
            0 => {
                let village = visit.floor.site;
                self.free_village(village);
            }
            left => invasion.raiders = left.min(invasion.raiders),
        }
    }

    /// Ends the invasion of a village, if there is one, and rewards the hero for it.
    pub fn free_village(&mut self, id: SiteId) {
        let Some(&site) = self.maps.world.site(id) else { return };
        if self.game.invasion_at(site.pos).is_none() {
            return;
        }
        self.game.realm.invasions.retain(|invasion| invasion.village != site.pos);
        // There is room for the changes to every other floor only if villages keep none.
        self.maps.visited.floors.retain(|changes| changes.floor.site != id);
        if self.game.floor().is_some_and(|floor| floor.site == id) {
            self.game.haven = site.pos;
            self.enter_floor(FloorId { site: id, level: 0 }, false);
        }
        self.game.realm.villages_freed = self.game.realm.villages_freed.saturating_add(1);
        self.report(Event::Freed(id));
        self.change_reputation(Faction::of(site.kingdom), FAVOUR);
        self.reward_quest(REWARD.0, REWARD.1);
    }
}
