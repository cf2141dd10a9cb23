//! Side quests and bounties. Elders and rulers give them, and any of them pays for any.

use serde::{Deserialize, Serialize};

use crate::bounded::push_latest;
use crate::content::{Enemy, FUGITIVE, Home, Item, OUTLAWS, Service, SiteKind, Terrain};
use crate::random::{Purpose, Rng};
use crate::rules::hero::xp_step;
use crate::rules::turn::Turn;
use crate::rules::{Event, Foe, Game, TimedQuest};
use crate::world::{Site, SiteId, World};

/// A place to explore is at least this many steps away.
const NEAREST_TARGET: u32 = 12;
/// One of this many nearest suitable sites is picked.
const TARGETS: u32 = 3;
const MARKED_RADIUS: i16 = 1;
/// What a side quest wins with the kingdom that gave it.
const FAVOUR: i8 = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Task {
    Kill(Enemy),
    Fetch(Item),
    Explore(SiteId),
    /// An outlaw who holds a camp.
    Bounty(Enemy, SiteId),
    TimedQuest(TimedQuest),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SideQuest {
    pub giver: SiteId,
    pub task: Task,
    pub needed: u8,
    /// Kills, visits or stages so far. Items count while they are in the inventory.
    pub done: u8,
    pub xp: u32,
    pub gold: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct SideQuests {
    pub active: heapless::Vec<SideQuest, 6>,
    /// The last few that were paid for or failed, latest last.
    pub finished: heapless::Vec<SideQuest, 12>,
    pub finished_count: u16,
    /// How many side quests and bounties have been taken, which decides the next of each.
    pub taken: (u16, u16),
}

impl SideQuest {
    pub fn progress(&self, game: &Game) -> u8 {
        match self.task {
            Task::Fetch(item) => game.hero.inventory.count(item).min(self.needed.into()) as u8,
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
            Task::TimedQuest(timed) => Some(timed.to),
            _ => None,
        }
    }

    /// Of a finished side quest: it was never paid for.
    pub fn has_failed(&self) -> bool {
        self.timed().is_some() && self.done < self.needed
    }
}

/// Experience and gold for a hero of this level.
pub(in crate::rules) fn usual_pay(level: u8) -> (u32, u32) {
    (xp_step(level) / 3, 24 + 2 * u32::from(level))
}

impl SideQuests {
    /// Moves a side quest to the finished ones.
    pub(super) fn close(&mut self, index: usize) -> SideQuest {
        let quest = self.active.remove(index);
        push_latest(&mut self.finished, quest);
        quest
    }

    pub(in crate::rules) fn is_hunting(&self, enemy: Enemy) -> bool {
        self.active.iter().any(|quest| quest.task == Task::Kill(enemy) && quest.done < quest.needed)
    }
}

impl Game {
    /// The side quest or bounty that is on offer here. Each giver has one of each out at a time.
    pub fn offer(&self, service: Service, world: &World) -> Option<SideQuest> {
        if let Service::TimedQuest(kind) = service {
            return self.timed_quest_on_offer(kind, world);
        }
        let (giver, site) = (world.site_at(self.pos)?, self.site(world)?);
        let is_bounty = service == Service::Bounty;
        let is_taken = self.side_quests.active.iter().any(|quest| {
            quest.giver == giver
                && quest.timed().is_none()
                && matches!(quest.task, Task::Bounty(..)) == is_bounty
        });
        let is_open = if is_bounty { self.story.is_united() } else { self.story.sworn };
        if is_taken || !is_open || self.side_quests.active.is_full() {
            return None;
        }
        let number = if is_bounty { self.side_quests.taken.1 } else { self.side_quests.taken.0 };
        let mut rng =
            Rng::at(self.seed ^ u32::from(number), Purpose::Quests, site.pos, is_bounty.into());
        let (task, needed) = match number % 3 {
            _ if is_bounty => {
                let camp = self.pick_site(world, &mut rng, &|site| site.kind == SiteKind::Camp)?;
                (Task::Bounty(*rng.pick(OUTLAWS)?, camp), 1)
            }
            0 if !self.is_peaceful() => {
                let locals = Enemy::met_in(Home::Land(surroundings(site)), self.hero.level);
                (Task::Kill(rng.choose(locals)?), rng.between(2, 3) as u8)
            }
            1 => {
                (Task::Fetch(*rng.pick(surroundings(site).info().forage)?), rng.between(2, 3) as u8)
            }
            _ => {
                let is_safe =
                    |site: &Site| !matches!(site.kind, SiteKind::Ashenfell | SiteKind::BossCave);
                (Task::Explore(self.pick_site(world, &mut rng, &is_safe)?), 1)
            }
        };
        let ((xp, gold), factor) = (usual_pay(self.hero.level), if is_bounty { 2 } else { 1 });
        Some(SideQuest { giver, task, needed, done: 0, xp: xp * factor, gold: gold * factor })
    }

    /// One of the nearest suitable sites that no side quest points at yet.
    pub(super) fn pick_site(
        &self,
        world: &World,
        rng: &mut Rng,
        suits: &dyn Fn(&Site) -> bool,
    ) -> Option<SiteId> {
        let is_free = |id: SiteId| {
            self.side_quests.active.iter().all(|quest| quest.destination() != Some(id))
        };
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
    if site.ground.info().forage.is_empty() { Terrain::Plains } else { site.ground }
}

impl Turn<'_> {
    pub fn accept_quest(&mut self, service: Service) {
        let Some(quest) = self.game.offer(service, &self.maps.world) else { return };
        let side_quests = &mut self.game.side_quests;
        match service {
            Service::SideQuest => side_quests.taken.0 = side_quests.taken.0.wrapping_add(1),
            Service::Bounty => side_quests.taken.1 = side_quests.taken.1.wrapping_add(1),
            _ => {}
        }
        side_quests.active.push(quest).ok();
        if let Some(site) = quest.destination() {
            self.mark_site(site);
        }
        // The hero may already carry what is asked for.
        if quest.timed().is_none() {
            self.settle_quests();
        }
    }

    /// Puts a site on the hero's map.
    pub fn mark_site(&mut self, id: SiteId) {
        if let Some(site) = self.maps.world.site(id) {
            self.maps.fog.reveal(site.pos, MARKED_RADIUS);
        }
    }

    pub(super) fn settle_quests(&mut self) {
        while let Some(index) =
            self.game.side_quests.active.iter().position(|quest| quest.is_fulfilled(self.game))
        {
            self.pay_quest(index, FAVOUR);
        }
    }

    pub(super) fn pay_quest(&mut self, index: usize, favour: i8) {
        let side_quests = &mut self.game.side_quests;
        side_quests.active[index].done = side_quests.active[index].needed;
        let quest = side_quests.close(index);
        side_quests.finished_count = side_quests.finished_count.saturating_add(1);
        if let Task::Fetch(item) = quest.task {
            self.game.hero.inventory.spend(item, quest.needed);
        }
        if let Some(patron) = self.game.patron_of(&quest, &self.maps.world) {
            self.please(patron, favour);
        }
        self.report(Event::Rewarded { xp: quest.xp, gold: quest.gold });
        self.reward(quest.xp, quest.gold);
    }

    fn count(&mut self, deed: Task) {
        let mut fulfilled = false;
        for quest in &mut self.game.side_quests.active {
            if quest.task == deed && quest.done < quest.needed {
                quest.done += 1;
                fulfilled |= quest.done == quest.needed;
            }
        }
        if fulfilled {
            self.report(Event::SideQuestFulfilled);
        }
    }

    pub(super) fn count_kill(&mut self, foe: Foe) {
        self.count(Task::Kill(foe.kind));
        if let Some(camp) = self.maps.world.site_at(self.game.pos) {
            self.count(Task::Bounty(foe.kind, camp));
            if foe.kind == FUGITIVE {
                self.advance_timed_quests(camp, true);
            }
        }
    }

    pub fn count_arrival(&mut self, site: SiteId) {
        self.count(Task::Explore(site));
        self.advance_timed_quests(site, false);
    }

    /// Starts the fight with the outlaw who holds this camp, if one does.
    pub fn face_outlaw(&mut self, camp: SiteId) -> bool {
        let outlaw = self.game.side_quests.active.iter().find_map(|quest| match quest.task {
            Task::Bounty(enemy, _) if quest.destination() == Some(camp) => Some(enemy),
            Task::TimedQuest(timed) if timed.to == camp && quest.ends_in_fight() => Some(FUGITIVE),
            _ => None,
        });
        if let Some(enemy) = outlaw {
            self.begin_fight(self.game.outlaw(enemy), None);
        }
        outlaw.is_some()
    }
}
