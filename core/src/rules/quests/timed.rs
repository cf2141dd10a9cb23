//! Timed quests, of one stage or several: side quests that pay on arrival, and that can fail.

use serde::{Deserialize, Serialize};

use super::escort::nerve_for;
use super::side::usual_pay;
use crate::content::{Faction, Hazard, SiteKind, Stage, Terrain, TimedQuestKind};
use crate::geometry::Pos;
use crate::random::{Purpose, Rng};
use crate::rules::turn::Turn;
use crate::rules::{Event, Game, SideQuest, Task};
use crate::world::{Site, SiteId, World};

/// A parcel or a pilgrim goes no farther than this.
const LONGEST_LEG: u32 = 70;
/// Far inland, a trail that would begin at a harbour is not offered.
const FARTHEST_START: u32 = 100;
const DISGRACE: i8 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TimedQuest {
    pub kind: TimedQuestKind,
    /// Where the present stage ends.
    pub to: SiteId,
    /// The last step of the game at which it may be reached.
    pub due: u32,
    /// A companion leaves at the fight that brings this to nothing.
    pub nerve: u8,
}

impl TimedQuest {
    /// The stage that follows `done` others, or else the last.
    pub fn stage(&self, done: u8) -> &'static Stage {
        let stages = self.kind.info().stages;
        &stages[usize::from(done).min(stages.len() - 1)]
    }

    pub fn steps_left(&self, game: &Game) -> u32 {
        self.due.saturating_sub(game.tally.steps)
    }
}

impl SideQuest {
    pub fn timed(&self) -> Option<TimedQuest> {
        if let Task::TimedQuest(timed) = self.task { Some(timed) } else { None }
    }

    /// An outlaw waits where this side quest now leads.
    pub(super) fn ends_in_fight(&self) -> bool {
        self.timed().is_some_and(|timed| timed.kind.info().hazard == Hazard::Outlaw)
            && self.done + 1 == self.needed
    }
}

/// The straightest walk between two places crosses no sea, so it is as short as it looks.
fn is_overland(from: Pos, to: Pos, world: &World) -> bool {
    let (across, down) = (to.x - from.x, to.y - from.y);
    let steps = across.abs() + down.abs();
    (1..steps).all(|step| {
        let sideways = across.abs() * step / steps;
        let pos = from.offset(sideways * across.signum(), (step - sideways) * down.signum());
        world.terrain(pos) != Terrain::Ocean
    })
}

impl Game {
    /// The timed quest of this kind on offer here, whether or not the hero is trusted with it.
    pub(super) fn timed_quest_on_offer(
        &self,
        kind: TimedQuestKind,
        world: &World,
    ) -> Option<SideQuest> {
        let info = kind.info();
        let is_taken = |quest: &SideQuest| quest.timed().is_some_and(|it| it.kind == kind);
        let is_open = self.story.sworn
            && self.visit.is_some()
            && self.is_at(SiteKind::Village, world)
            && !(info.hazard == Hazard::Outlaw && self.is_peaceful());
        if !is_open
            || self.side_quests.active.is_full()
            || self.side_quests.active.iter().any(is_taken)
        {
            return None;
        }
        let (xp, gold) = usual_pay(self.hero.level);
        Some(SideQuest {
            giver: world.site_at(self.pos)?,
            task: Task::TimedQuest(self.plan_stage(kind, 0, world)?),
            needed: info.stages.len() as u8,
            done: 0,
            xp: xp * info.pay / 100,
            gold: gold * info.pay / 100,
        })
    }

    /// Picks where a stage leads from here. A timed quest of one stage needs no ship.
    fn plan_stage(&self, kind: TimedQuestKind, stage: u8, world: &World) -> Option<TimedQuest> {
        let info = kind.info();
        let place = info.stages.get(usize::from(stage))?.place;
        let is_handy = |to: Pos| match info.stages.len() {
            1 => to.steps_to(self.pos) <= LONGEST_LEG && is_overland(self.pos, to, world),
            _ => stage > 0 || to.steps_to(self.pos) <= FARTHEST_START,
        };
        let suits = |site: &Site| site.kind == place && is_handy(site.pos);
        let mut rng = Rng::at(self.seed ^ self.day(), Purpose::Quests, self.pos, 2 + kind as u8);
        let to = self.pick_site(world, &mut rng, &suits)?;
        let steps = world.site(to)?.pos.steps_to(self.pos);
        Some(TimedQuest {
            kind,
            to,
            due: self.tally.steps.saturating_add(steps * 3 / 2 + info.slack),
            nerve: nerve_for(steps, self.difficulty),
        })
    }

    pub fn timed_quests(&self) -> impl Iterator<Item = TimedQuest> {
        self.side_quests.active.iter().filter_map(SideQuest::timed)
    }

    /// Whom a timed quest is done for.
    pub fn patron_of(&self, quest: &SideQuest, world: &World) -> Option<Faction> {
        let guild = quest.timed().and_then(|timed| timed.kind.info().giver.info().guild);
        guild.or(world.site(quest.giver).map(|site| Faction::of(site.kingdom)))
    }
}

impl Turn<'_> {
    /// Ends the stages that lead here: by the hero's coming, or else by an outlaw's fall.
    pub(super) fn advance_timed_quests(&mut self, site: SiteId, by_fight: bool) {
        for index in (0..self.game.side_quests.active.len()).rev() {
            let mut quest = self.game.side_quests.active[index];
            let is_here = |timed: &TimedQuest| {
                timed.to == site
                    && quest.ends_in_fight() == by_fight
                    && self.game.tally.steps <= timed.due
            };
            let Some(timed) = quest.timed().filter(is_here) else { continue };
            quest.done += 1;
            match self.game.plan_stage(timed.kind, quest.done, &self.maps.world) {
                Some(next) => {
                    self.game.side_quests.active[index] =
                        SideQuest { task: Task::TimedQuest(next), ..quest };
                    self.mark_site(next.to);
                    self.report(Event::StageDone(next.to));
                }
                None => {
                    self.report(Event::TimedQuestDone);
                    self.pay_quest(index, timed.kind.info().favour);
                }
            }
        }
    }

    /// Fails the timed quests that are late, or whose companion has seen one fight too many.
    pub fn watch_timed_quests(&mut self, has_fight_begun: bool) {
        for index in (0..self.game.side_quests.active.len()).rev() {
            let Task::TimedQuest(timed) = &mut self.game.side_quests.active[index].task else {
                continue;
            };
            if has_fight_begun {
                timed.frighten();
            }
            if timed.nerve == 0 || self.game.tally.steps > timed.due {
                let kind = timed.kind;
                let quest = self.game.side_quests.close(index);
                self.report(Event::TimedQuestFailed(kind));
                if let Some(patron) = self.game.patron_of(&quest, &self.maps.world) {
                    self.change_reputation(patron, -DISGRACE);
                }
            }
        }
    }
}
