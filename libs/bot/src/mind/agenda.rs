//! Where to go next: the story when the hero is ready for it, and errands and caves until then.

use caldoria_core::content::SiteKind;
use caldoria_core::geometry::Pos;
use caldoria_core::rules::{Aim, FloorId, Game};
use caldoria_core::world::{Site, SiteId, World};

use super::outdoors::Land;
use super::route::Route;
use super::shopping::{is_poor, must_restock, needs_village};
use super::upkeep::is_short_of_rations;

/// A place that an errand names is worth this many steps at any time.
const DETOUR: usize = 150;
const CAVES_PER_BOSS: usize = 4;
/// After this many villages have failed to meet a need, the hero goes on without.
const MOST_VAIN_VISITS: usize = 2;

#[derive(Default)]
pub struct Agenda {
    /// The sites to go to, the next one last.
    stops: Vec<SiteId>,
    /// The last route made to a stop, to come back to after a detour.
    pub road: Route,
    /// The cave that the hero means to search.
    training: Option<SiteId>,
    /// The caves that have been searched.
    caves: Vec<SiteId>,
    /// The villages that it has set out to free. Each gets one try.
    sieges: Vec<SiteId>,
    /// The villages that the hero left as needy as they came, since they were last anywhere else.
    vain_visits: Vec<SiteId>,
    /// Nothing is left to do in this site but to leave it.
    pub is_leaving: bool,
    /// The hero has a use for the forge.
    pub forges: bool,
}

impl Agenda {
    pub fn new(forges: bool) -> Self {
        Self { forges, ..Self::default() }
    }

    pub fn change_floor(&mut self, from: Option<FloorId>, game: &Game, world: &World) {
        if let (Some(left), None) = (from, game.floor()) {
            match world.site(left.site).map(|site| site.kind) {
                Some(SiteKind::Village) if needs_village(game, world, self.forges) => {
                    self.vain_visits.push(left.site);
                }
                _ => self.vain_visits.clear(),
            }
            self.arrive(left.site);
            self.training.take_if(|cave| *cave == left.site);
            self.is_leaving = false;
        }
    }

    /// There is no use in turning back for supplies.
    pub fn is_resigned(&self) -> bool {
        self.vain_visits.len() >= MOST_VAIN_VISITS
    }

    pub fn arrive(&mut self, site: SiteId) {
        self.stops.pop_if(|stop| *stop == site);
    }

    /// The hero came here to search it, not in passing.
    pub fn means_to_search(&self, cave: SiteId) -> bool {
        self.training == Some(cave)
    }

    /// There is nothing more to be had on a floor.
    pub fn exhaust(&mut self, floor: FloorId) {
        if !self.is_leaving && self.training == Some(floor.site) {
            self.caves.push(floor.site);
        }
        self.is_leaving = true;
    }

    /// Whether to face the master of a site. Only so much training is allowed before each boss.
    pub fn dares(&self, site: &Site, game: &Game) -> bool {
        let bosses = usize::from(game.story.count(|realm| realm.boss_slain));
        let has_trained = self.caves.len() >= CAVES_PER_BOSS * (bosses + 1);
        has_trained || game.hero.level >= game.level_of_master(site)
    }

    pub fn wants_shard(&self, castle: &Site, game: &Game) -> bool {
        let realm = game.story.deeds_in(castle.kingdom);
        realm.pledged && !realm.shard && (realm.guardian_slain || self.dares(castle, game))
    }

    pub fn next_stop(&mut self, game: &Game, world: &World) -> Option<SiteId> {
        if self.stops.is_empty() {
            self.plan(game, world);
        }
        // A venture of one stage cannot wait for the rest of the plan.
        let pressing = game.timed_quests().find(|timed| timed.kind.info().stages.len() == 1);
        self.stops.extend(pressing.map(|it| it.to).filter(|to| !self.stops.contains(to)));
        let hero = &game.hero;
        let refuge = match game.story.sworn {
            _ if is_short_of_rations(game) && is_poor(hero) => Some(SiteKind::Camp),
            true if self.is_resigned() || !needs_village(game, world, self.forges) => None,
            _ => Some(SiteKind::Village),
        };
        let is_open = |site: &Site| game.invasion_at(site.pos).is_none();
        let heading_for = self.stops.last().and_then(|&stop| world.site(stop));
        let heading_for = heading_for.filter(|site| is_open(site)).map(|site| site.kind);
        if let Some(kind) =
            refuge.filter(|_| !matches!(heading_for, Some(SiteKind::Camp | SiteKind::Village)))
        {
            let may_help = |id, site: &Site| {
                site.kind == kind && is_open(site) && !self.vain_visits.contains(&id)
            };
            let refuge = nearest(game, world, game.pos, may_help);
            self.stops.extend(refuge.map(|(id, _)| id));
        }
        self.stops.last().copied()
    }

    fn plan(&mut self, game: &Game, world: &World) {
        let find = |suits: &dyn Fn(SiteId, &Site) -> bool| nearest(game, world, game.pos, suits);
        let quest = find(&|id, site| {
            let mut side_quests = game.side_quests.active.iter();
            site.pos != game.pos && side_quests.any(|quest| quest.destination() == Some(id))
        });
        let invasion = || {
            find(&|id, site| {
                game.invasion_at(site.pos).is_some()
                    && !self.sieges.contains(&id)
                    && !must_restock(game)
            })
        };
        if let Some((place, _)) = quest.filter(|&(_, steps)| steps <= DETOUR) {
            return self.stops.push(place);
        }
        if let Some((village, _)) = invasion().filter(|&(_, steps)| steps <= DETOUR / 2) {
            self.sieges.push(village);
            return self.stops.push(village);
        }

        let aim = |site: &Site| game.story.aim_at(site);
        let has_work = |site: &Site| {
            let realm = game.story.deeds_in(site.kingdom);
            site.kind == SiteKind::Castle && realm.audience && !realm.shard
        };
        // One kingdom is seen through before the next, and all before Ashenfell.
        let is_free = !world.sites().iter().any(has_work);
        let quest = find(&|_, site| match aim(site) {
            Some(Aim::ClaimPledge) => true,
            Some(Aim::SeekAudience) => is_free,
            Some(Aim::SlayBoss) => self.dares(site, game),
            Some(Aim::ReachAshenfell | Aim::SlayDarkLord) => is_free && self.dares(site, game),
            Some(Aim::FindElder) => false,
            None => site.kind == SiteKind::Castle && self.wants_shard(site, game),
        });
        let cave = || {
            find(&|id, site| {
                game.story.sworn && site.kind == SiteKind::Cave && !self.caves.contains(&id)
            })
        };
        let Some((next, _)) = quest.or_else(cave) else { return };
        let Some(site) = world.site(next) else { return };
        self.training = quest.is_none().then_some(next);
        self.stops.push(next);
        if aim(site) != Some(Aim::SeekAudience) {
            let last_village =
                nearest(game, world, site.pos, |_, site| site.kind == SiteKind::Village);
            self.stops.extend(last_village.map(|(id, _)| id));
        }
    }
}

/// The suitable site that is easiest to reach, and how many steps away it is.
fn nearest(
    game: &Game,
    world: &World,
    from: Pos,
    suits: impl Fn(SiteId, &Site) -> bool,
) -> Option<(SiteId, usize)> {
    let sites = (0..).map(SiteId).zip(world.sites()).filter(|&(id, site)| suits(id, site));
    let goals: Vec<_> = sites.map(|(_, site)| site.pos).collect();
    if goals.contains(&from) {
        return Some((world.site_at(from)?, 0));
    }
    let route = Route::find(game, &Land(world), from, &goals)?;
    Some((world.site_at(route.goal()?)?, route.steps()))
}
