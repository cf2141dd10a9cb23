//! The main quest: an Elder; a castle, a boss and a pledge for each kingdom; Ashenfell; its lord.

use serde::{Deserialize, Serialize};

use super::Detour;
use crate::content::dialogue::Era;
use crate::content::{Ending, Enemy, Faction, Kingdom, SiteKind};
use crate::rules::turn::{Outcome, Turn, require};
use crate::rules::{Event, Game, Refusal};
use crate::world::{Site, World};

pub const QUEST_STEPS: u8 = 12;
/// What the name VORETHAL adds to the first blow against the Dark Lord.
const NAME_DAMAGE: u16 = 25;
/// The land this far round a quest's target is put on the map.
const MARKED_RADIUS: i16 = 2;

/// Experience in percent of a level, and gold.
const OATH_REWARD: (u32, u32) = (30, 50);
const AUDIENCE_REWARD: (u32, u32) = (40, 40);
const PLEDGE_REWARD: (u32, u32) = (60, 100);
const PLEDGE_FAVOUR: i8 = 24;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Story {
    /// An Elder has given the hero the quest.
    pub sworn: bool,
    /// In the order of [`Kingdom`].
    pub deeds: [Deeds; 3],
    pub reached_ashenfell: bool,
    pub name_spoken: bool,
    pub won: bool,
}

/// The hero's deeds in one kingdom. The boss may fall before the ruler has asked for it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Deeds {
    pub audience: bool,
    pub boss_slain: bool,
    pub pledged: bool,
    pub guardian_slain: bool,
    pub shard: bool,
}

/// The next step of the main quest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    FindElder,
    SeekAudience,
    SlayBoss,
    ClaimPledge,
    ReachAshenfell,
    SlayDarkLord,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Goal {
    pub aim: Aim,
    pub site: Site,
    /// The site is not the aim's own, but one to visit first.
    pub detour: Option<Detour>,
}

impl Story {
    pub fn deeds_in(&self, kingdom: Kingdom) -> Deeds {
        self.deeds[kingdom as usize]
    }

    pub fn count(&self, deed: fn(&Deeds) -> bool) -> u8 {
        self.deeds.iter().filter(|realm| deed(realm)).count() as u8
    }

    pub fn is_united(&self) -> bool {
        self.count(|deeds| deeds.pledged) == 3
    }

    /// The damage that the Dark Lord's true name adds to a blow. It works once.
    pub(in crate::rules) fn power_of_name(&self, enemy: Enemy) -> Option<u16> {
        (enemy == Enemy::DarkLord && self.is_united() && !self.name_spoken).then_some(NAME_DAMAGE)
    }

    /// How many of the twelve steps are done.
    pub fn step(&self) -> u8 {
        if self.won {
            return QUEST_STEPS;
        }
        let deeds =
            self.deeds.iter().flat_map(|realm| [realm.audience, realm.boss_slain, realm.pledged]);
        deeds.chain([self.sworn, self.reached_ashenfell]).filter(|&done| done).count() as u8
    }

    pub fn era(&self) -> Era {
        match self.count(|deeds| deeds.pledged) {
            _ if self.won => Era::Freed,
            _ if !self.sworn => Era::Unsworn,
            0 => Era::Divided,
            1 | 2 => Era::Rallying,
            _ => Era::United,
        }
    }

    /// What the quest wants of the hero at a site, if anything.
    pub fn aim_at(&self, site: &Site) -> Option<Aim> {
        let realm = self.deeds_in(site.kingdom);
        Some(match site.kind {
            _ if self.won => return None,
            SiteKind::Village if !self.sworn => Aim::FindElder,
            _ if !self.sworn => return None,
            SiteKind::Castle if realm.boss_slain && !realm.pledged => Aim::ClaimPledge,
            SiteKind::Castle if !realm.audience => Aim::SeekAudience,
            SiteKind::BossCave if realm.audience && !realm.boss_slain => Aim::SlayBoss,
            SiteKind::Ashenfell if self.is_united() && self.reached_ashenfell => Aim::SlayDarkLord,
            SiteKind::Ashenfell if self.is_united() => Aim::ReachAshenfell,
            _ => return None,
        })
    }
}

impl Game {
    /// The Dark Lord is beaten, and waits to hear what becomes of him.
    pub fn awaits_ending(&self) -> bool {
        self.story.won && self.ending.is_none() && self.descent.is_none()
    }

    pub fn can_choose(&self, ending: Ending) -> Result<(), Refusal> {
        require(self.awaits_ending(), Refusal::NotNow)?;
        let shards = self.story.count(|deeds| deeds.shard);
        require(shards >= ending.info().shards_needed, Refusal::MissingShards)
    }

    /// The step to point the hero at: a kingdom begun before a new one, then the nearest.
    pub fn goal(&self, world: &World) -> Option<Goal> {
        let sites = world.sites().iter().filter(|site| match site.kind {
            // Most sites are these, and this runs at every step.
            SiteKind::Harbour | SiteKind::Cave | SiteKind::Camp => false,
            kind => (kind == SiteKind::Village) != self.story.sworn,
        });
        let goals = sites
            .filter_map(|&site| Some(Goal { aim: self.story.aim_at(&site)?, site, detour: None }));
        goals.min_by_key(|goal| (goal.aim == Aim::SeekAudience, goal.site.pos.steps_to(self.pos)))
    }
}

impl Turn<'_> {
    pub(super) fn swear(&mut self) {
        self.game.story.sworn = true;
        self.advance(Event::Sworn, OATH_REWARD);
    }

    pub(super) fn attend_court(&mut self, kingdom: Kingdom) {
        let before = self.game.story.deeds_in(kingdom);
        let realm = &mut self.game.story.deeds[kingdom as usize];
        (realm.audience, realm.pledged) = (true, realm.boss_slain);
        if !before.audience {
            self.advance(Event::HeardPlea(kingdom), AUDIENCE_REWARD);
        }
        if before.boss_slain && !before.pledged {
            self.please(Faction::of(kingdom), PLEDGE_FAVOUR);
            self.advance(Event::Pledged(kingdom), PLEDGE_REWARD);
            if self.game.story.is_united() {
                self.report(Event::United);
            }
        }
    }

    fn advance(&mut self, event: Event, (xp_percent, gold): (u32, u32)) {
        self.report(event);
        self.reward_quest(xp_percent, gold);
        for site in self.maps.world.sites() {
            if self.game.story.aim_at(site).is_some() {
                self.maps.fog.reveal(site.pos, MARKED_RADIUS);
            }
        }
    }

    pub(super) fn mark_victory(&mut self, enemy: Enemy) {
        for (kingdom, realm) in Kingdom::ALL.into_iter().zip(&mut self.game.story.deeds) {
            realm.boss_slain |= enemy == kingdom.boss();
            realm.guardian_slain |= enemy == kingdom.guardian();
        }
        if enemy == Enemy::DarkLord {
            self.game.story.won = true;
            self.report(Event::Won);
        }
    }

    pub fn take_shard(&mut self) {
        if let Some(site) = self.game.site(&self.maps.world) {
            self.game.story.deeds[site.kingdom as usize].shard = true;
            self.report(Event::FoundShard);
        }
    }

    pub fn conclude(&mut self, ending: Ending) -> Outcome {
        self.game.can_choose(ending)?;
        self.game.ending = Some(ending);
        self.report(Event::Concluded(ending));
        Ok(())
    }
}
