//! Who lives where, and at what level. The kingdoms can be won in any order, so levels follow how
//! far the story has come rather than the map.

use crate::content::balance::*;
use crate::content::rifts::RIFT_TOLL;
use crate::content::{Band, Difficulty, Enemy, Home, SiteKind};
use crate::geometry::Pos;
use crate::random::{Purpose, Rng};
use crate::rules::{Deeds, Foe, Game, MAX_LEVEL};
use crate::world::interior::SpawnKind;
use crate::world::{Site, World};

/// Each shard takes this percentage of the Dark Lord's hit points.
const SHARD_TOLL: u16 = 10;

impl Game {
    fn danger_of_land(&self, pos: Pos, start: Pos) -> u8 {
        let by_distance = (pos.steps_to(start) / STEPS_PER_LEVEL).min(MOST_LEVELS_BY_DISTANCE);
        let by_story = LEVELS_PER_BOSS * self.story.count(|deeds| deeds.boss_slain);
        (1 + by_distance as u8 + by_story).max(self.hero.level.min(LAND_KEEPS_PACE_TO))
    }

    /// The level of the boss, guardian or Dark Lord of a site. Its own death does not raise it, or
    /// the way out of its lair would be harder than the way in.
    pub fn level_of_master(&self, site: &Site) -> u8 {
        let nth = |levels: [u8; 3], is_slain: fn(&Deeds) -> bool| {
            let own = u8::from(is_slain(&self.story.deeds_in(site.kingdom)));
            levels[usize::from(self.story.count(is_slain) - own)]
        };
        let level = match site.kind {
            SiteKind::Ashenfell => DARK_LORD_LEVEL,
            SiteKind::Castle => nth(GUARDIAN_LEVELS, |deeds| deeds.guardian_slain),
            _ => nth(BOSS_LEVELS, |deeds| deeds.boss_slain),
        };
        // With no other fights to grow by, the story's must meet the hero where they are.
        let is_in_turn = site.kind != SiteKind::Ashenfell || self.story.is_united();
        if self.is_peaceful() && is_in_turn { level.min(self.hero.level) } else { level }
    }

    fn danger_of_floor(&self, site: &Site, floor: u8, start: Pos) -> u8 {
        if let Some(descent) = &self.descent {
            return descent.danger();
        }
        match site.kind {
            // The first cave that a young hero stumbles on must not be the last.
            SiteKind::Cave | SiteKind::Village => {
                let level = self.danger_of_land(site.pos, start).min(self.hero.level) + floor;
                level.min(self.most_roamer_level())
            }
            _ => (self.level_of_master(site) + floor).saturating_sub(LEVELS_BELOW_MASTER).max(1),
        }
    }

    /// The level of the weakest enemies where the hero is.
    pub fn danger_here(&self, world: &World) -> u8 {
        match self.floor().zip(self.site(world)) {
            Some((floor, site)) => self.danger_of_floor(site, floor.level, world.start()),
            None => self.danger_of_land(self.pos, world.start()),
        }
    }

    /// The level of the weakest enemies in a site, if it has any.
    pub fn danger_inside(&self, site: &Site, world: &World) -> Option<u8> {
        let is_safe = matches!(site.kind, SiteKind::Village | SiteKind::Harbour | SiteKind::Camp);
        (!is_safe && !self.is_peaceful()).then(|| self.danger_of_floor(site, 0, world.start()))
    }

    /// The level of the weakest enemies that the hero would meet at a place in the open.
    pub fn least_roamer_level(&self, pos: Pos, world: &World) -> u8 {
        self.danger_of_land(pos, world.start()).min(self.most_roamer_level())
    }

    pub(in crate::rules) fn is_peaceful(&self) -> bool {
        self.difficulty == Difficulty::Peaceful
    }

    /// Gives a foe of the open land its level. The hero did not choose it, so it is never more than
    /// a level above them, nor at all while they are new.
    pub(in crate::rules) fn roamer(&self, foe: Foe, world: &World) -> Foe {
        let danger = self.danger_here(world);
        let level = danger + foe.kind.info().rank.min(danger - 1);
        Foe { level: level.min(self.most_roamer_level()), ..foe }
    }

    fn most_roamer_level(&self) -> u8 {
        self.hero.level + u8::from(self.hero.level >= OUTMATCHED_FROM)
    }

    /// The enemy that has a place on a floor, if any does. `ordinal` counts those places.
    pub(in crate::rules) fn dweller(
        &self,
        site: &Site,
        floor: u8,
        (spawn, ordinal): (SpawnKind, u8),
        start: Pos,
    ) -> Option<Foe> {
        let (muster, danger) = (self.muster(), self.danger_of_floor(site, floor, start));
        // Each has dice of its own, so that it stays the same whatever becomes of the others.
        let rng = &mut Rng::at(self.seed, Purpose::Creatures, site.pos, floor * 64 + ordinal);
        let ranked = |foe: Foe| Foe { level: danger + foe.kind.info().rank, ..foe };
        let home = match site.kind {
            _ if self.is_peaceful() => return None,
            SiteKind::Descent => return self.dweller_below(spawn, rng),
            SiteKind::Castle if spawn == SpawnKind::Elite => {
                return Some(muster.elite(ranked(Foe::new(Enemy::EliteGuard, danger)), rng));
            }
            _ if spawn == SpawnKind::Elite => {
                let kind = rng.choose(Enemy::met_in(Home::Post, danger))?;
                return Some(muster.elite(ranked(Foe::new(kind, danger)), rng));
            }
            _ if spawn == SpawnKind::Enemy && u32::from(ordinal) * DWELLERS % 100 >= DWELLERS => {
                return None;
            }
            SiteKind::Ashenfell => Home::Ashenfell,
            SiteKind::Castle => Home::Catacombs,
            _ => Home::Caves,
        };
        let mut foe = ranked(muster.any(home, danger, rng)?);
        if site.kind == SiteKind::Cave {
            foe.level = foe.level.min(self.most_roamer_level());
        }
        if spawn == (SpawnKind::Sleeper { elite: true }) {
            return Some(muster.elite(foe, rng));
        }
        // Each floor below the first has one elite.
        Some(muster.by_chance(foe, if floor > 0 && ordinal == 0 { 100 } else { 0 }, rng))
    }

    /// The master of a site, while it lives.
    pub fn boss_of(&self, site: &Site) -> Option<Foe> {
        if let Some(descent) = &self.descent {
            return descent.is_barred().then(|| self.boss_below(descent.act()));
        }
        let realm = self.story.deeds_in(site.kingdom);
        let (kind, is_slain) = match site.kind {
            SiteKind::Ashenfell => (Enemy::DarkLord, self.story.won),
            SiteKind::Castle => (site.kingdom.guardian(), realm.guardian_slain),
            _ => (site.kingdom.boss(), realm.boss_slain),
        };
        let mut foe = self.twisted(Foe::new(kind, self.level_of_master(site)));
        if kind == Enemy::DarkLord {
            foe = Foe::heading(Band::VoidNexus, foe.level);
            let toll = u32::from(
                SHARD_TOLL * u16::from(self.story.count(|deeds| deeds.shard))
                    + RIFT_TOLL * u16::from(self.sealed_rifts()),
            );
            foe.wounds = (u32::from(foe.max_hp(self.difficulty)) * toll / 100) as u16;
        }
        (!is_slain).then_some(foe)
    }

    /// An outlaw with a price on their head, at their camp.
    pub(in crate::rules) fn outlaw(&self, kind: Enemy) -> Foe {
        let rng = &mut Rng::at(self.seed, Purpose::Creatures, self.pos, kind.into());
        let foe = Foe::new(kind, (self.hero.level + 1).min(MAX_LEVEL));
        self.muster().elite(foe, rng)
    }
}
