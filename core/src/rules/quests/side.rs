//! Side quests and bounties. Elders and rulers give them, and any of them pays for any.

use serde::{Deserialize, Serialize};

use super::timed::FUGITIVE;
use crate::bounded::push_latest;
use crate::content::{Enemy, Home, Item, Service, SiteKind, Terrain};
use crate::random::{Purpose, Rng};
use crate::rules::hero::xp_step;
use crate::rules::turn::Turn;
use crate::rules::{Event, Foe, Game, Venture};
use crate::world::{Site, SiteId, World};

/// A place to explore is at least this many steps away.
const NEAREST_TARGET: u32 = 12;
/// One of this many nearest suitable sites is picked.
const TARGETS: u32 = 3;
const MARKED_RADIUS: i16 = 1;
/// What an errand wins with the kingdom that gave it.
const FAVOUR: i8 = 6;
const OUTLAWS: [Enemy; 5] =
    [Enemy::Giant, Enemy::Troll, Enemy::BlackKnight, Enemy::Ogre, Enemy::EliteGuard];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Task {
    Kill(Enemy),
    Fetch(Item),
    Explore(SiteId),
    /// An outlaw who holds a camp.
    Bounty(Enemy, SiteId),
    Venture(Venture),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Errand {
    pub giver: SiteId,
    pub task: Task,
    pub needed: u8,
    /// Kills, visits or stages so far. Items count while they are in the pack.
    pub done: u8,
    pub xp: u32,
    pub gold: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Errands {
    pub active: heapless::Vec<Errand, 6>,
    /// The last few that were paid for or failed, latest last.
    pub finished: heapless::Vec<Errand, 12>,
    pub finished_count: u16,
    /// How many errands and bounties have been taken, which decides the next of each.
    pub taken: (u16, u16),
}

impl Errand {
    pub fn progress(&self, game: &Game) -> u8 {
        match self.task {
            Task::Fetch(item) => game.hero.pack.count(item).min(self.needed.into()) as u8,
            _ => self.done,
        }
    }

    pub fn is_fulfilled(&self, game: &Game) -> bool {
        self.progress(game) >= self.needed
    }

    /// The site that it sends the hero to, until they have done what it asks there.
    pub fn destination(&self) -> Option<SiteId> {
        match self.task {
            Task::Explore(site) | Task::Bounty(_, site) if self.done == 0 => Some(site),
            Task::Venture(venture) => Some(venture.to),
            _ => None,
        }
    }

    /// Of a finished errand: it was never paid for.
    pub fn has_failed(&self) -> bool {
        self.venture().is_some() && self.done < self.needed
    }
}

/// Experience and gold for a hero of this level.
pub(in crate::rules) fn usual_pay(level: u8) -> (u32, u32) {
    (xp_step(level) / 3, 24 + 2 * u32::from(level))
}

impl Errands {
    /// Moves an errand to the finished ones.
    pub(in crate::rules) fn close(&mut self, index: usize) -> Errand {
        let errand = self.active.remove(index);
        push_latest(&mut self.finished, errand);
        errand
    }

    pub(in crate::rules) fn is_hunting(&self, enemy: Enemy) -> bool {
        self.active
            .iter()
            .any(|errand| errand.task == Task::Kill(enemy) && errand.done < errand.needed)
    }
}

impl Game {
    /// The errand or bounty that is on offer here. Each giver has one of each out at a time.
    pub fn offer(&self, service: Service, world: &World) -> Option<Errand> {
        if let Service::Venture(kind) = service {
            return self.venture_on_offer(kind, world);
        }
        let (giver, site) = (world.site_at(self.pos)?, self.site(world)?);
        let is_bounty = service == Service::Bounty;
        let is_taken = self.errands.active.iter().any(|errand| {
            errand.giver == giver
                && errand.venture().is_none()
                && matches!(errand.task, Task::Bounty(..)) == is_bounty
        });
        let is_open = if is_bounty { self.story.is_united() } else { self.story.sworn };
        if is_taken || !is_open || self.errands.active.is_full() {
            return None;
        }
        let number = if is_bounty { self.errands.taken.1 } else { self.errands.taken.0 };
        let mut rng =
            Rng::at(self.seed ^ u32::from(number), Purpose::Quests, site.pos, is_bounty.into());
        let (task, needed) = match number % 3 {
            _ if is_bounty => {
                let camp = self.pick_site(world, &mut rng, &|site| site.kind == SiteKind::Camp)?;
                (Task::Bounty(*rng.pick(&OUTLAWS)?, camp), 1)
            }
            0 if !self.is_peaceful() => {
                let locals = Enemy::met_in(Home::Land(surroundings(site)), self.hero.level);
                (Task::Kill(rng.choose(locals)?), rng.between(2, 3) as u8)
            }
            1 => (Task::Fetch(*rng.pick(surroundings(site).forage())?), rng.between(2, 3) as u8),
            _ => {
                let is_safe =
                    |site: &Site| !matches!(site.kind, SiteKind::Ashenfell | SiteKind::BossCave);
                (Task::Explore(self.pick_site(world, &mut rng, &is_safe)?), 1)
            }
        };
        let ((xp, gold), factor) = (usual_pay(self.hero.level), if is_bounty { 2 } else { 1 });
        Some(Errand { giver, task, needed, done: 0, xp: xp * factor, gold: gold * factor })
    }

    /// One of the nearest suitable sites that no errand points at yet.
    pub(in crate::rules) fn pick_site(
        &self,
        world: &World,
        rng: &mut Rng,
        suits: &dyn Fn(&Site) -> bool,
    ) -> Option<SiteId> {
        let is_free =
            |id: SiteId| self.errands.active.iter().all(|errand| errand.destination() != Some(id));
        let (mut least, mut picked) = (NEAREST_TARGET, None);
        for _ in 0..=rng.below(TARGETS) {
            let is_next = |id: SiteId, site: &Site| {
                site.pos.steps_to(self.pos) >= least && suits(site) && is_free(id)
            };
            let Some(id) = self.nearest_site(world, u32::MAX, &is_next) else { break };
            (least, picked) = (world.site(id)?.pos.steps_to(self.pos) + 1, Some(id));
        }
        picked
    }
}

/// The ground round a site, as far as its enemies and forage go.
fn surroundings(site: &Site) -> Terrain {
    if site.ground.forage().is_empty() { Terrain::Plains } else { site.ground }
}

impl Turn<'_> {
    pub fn accept_errand(&mut self, service: Service) {
        let Some(errand) = self.game.offer(service, &self.maps.world) else { return };
        let errands = &mut self.game.errands;
        match service {
            Service::Errand => errands.taken.0 = errands.taken.0.wrapping_add(1),
            Service::Bounty => errands.taken.1 = errands.taken.1.wrapping_add(1),
            _ => {}
        }
        errands.active.push(errand).ok();
        if let Some(site) = errand.destination() {
            self.mark_site(site);
        }
        // The hero may already carry what is asked for.
        if errand.venture().is_none() {
            self.settle_errands();
        }
    }

    /// Puts a site on the hero's map.
    pub fn mark_site(&mut self, id: SiteId) {
        if let Some(site) = self.maps.world.site(id) {
            self.maps.fog.reveal(site.pos, MARKED_RADIUS);
        }
    }

    pub fn settle_errands(&mut self) {
        while let Some(index) =
            self.game.errands.active.iter().position(|errand| errand.is_fulfilled(self.game))
        {
            self.pay_errand(index, FAVOUR);
        }
    }

    pub fn pay_errand(&mut self, index: usize, favour: i8) {
        let errands = &mut self.game.errands;
        errands.active[index].done = errands.active[index].needed;
        let errand = errands.close(index);
        errands.finished_count = errands.finished_count.saturating_add(1);
        if let Task::Fetch(item) = errand.task {
            self.game.hero.pack.spend(item, errand.needed);
        }
        if let Some(patron) = self.game.patron_of(&errand, &self.maps.world) {
            self.please(patron, favour);
        }
        self.report(Event::Rewarded { xp: errand.xp, gold: errand.gold });
        self.reward(errand.xp, errand.gold);
    }

    fn count(&mut self, deed: Task) {
        let mut fulfilled = false;
        for errand in &mut self.game.errands.active {
            if errand.task == deed && errand.done < errand.needed {
                errand.done += 1;
                fulfilled |= errand.done == errand.needed;
            }
        }
        if fulfilled {
            self.report(Event::ErrandFulfilled);
        }
    }

    pub fn count_kill(&mut self, foe: Foe) {
        self.count(Task::Kill(foe.kind));
        if let Some(camp) = self.maps.world.site_at(self.game.pos) {
            self.count(Task::Bounty(foe.kind, camp));
            if foe.kind == FUGITIVE {
                self.advance_ventures(camp, true);
            }
        }
    }

    pub fn count_arrival(&mut self, site: SiteId) {
        self.count(Task::Explore(site));
        self.advance_ventures(site, false);
    }

    /// Starts the fight with the outlaw who holds this camp, if one does.
    pub fn face_outlaw(&mut self, camp: SiteId) -> bool {
        let outlaw = self.game.errands.active.iter().find_map(|errand| match errand.task {
            Task::Bounty(enemy, _) if errand.destination() == Some(camp) => Some(enemy),
            Task::Venture(venture) if venture.to == camp && errand.ends_in_fight() => {
                Some(FUGITIVE)
            }
            _ => None,
        });
        if let Some(enemy) = outlaw {
            self.begin_fight(Foe::new(enemy, self.game.outlaw_level()), None);
        }
        outlaw.is_some()
    }
}
