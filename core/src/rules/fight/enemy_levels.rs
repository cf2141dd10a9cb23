//! Who lives where, and at what level. The kingdoms can be won in any order, so levels follow how
//! far the story has come rather than the map.

use crate::content::rifts::RIFT_TOLL;
use crate::content::{Difficulty, Enemy, Home, SiteKind};
use crate::geometry::Pos;
use crate::random::Rng;
use crate::rules::{Foe, Game, MAX_LEVEL};
use crate::world::{Site, World};

/// The open land grows a level more dangerous with each stretch of this length from the start.
const STEPS_PER_LEVEL: u32 = 30;
const MOST_LEVELS_BY_DISTANCE: u32 = 2;
/// What each boss slain adds to the level of the open land.
const LEVELS_PER_BOSS: u8 = 2;

/// The levels of the first, second and third boss or guardian to be faced.
const BOSS_LEVELS: [u8; 3] = [5, 8, 11];
const GUARDIAN_LEVELS: [u8; 3] = [7, 10, 13];
const DARK_LORD_LEVEL: u8 = 15;
/// How far below its master a first floor is. Each floor down is a level nearer.
const LEVELS_BELOW_MASTER: u8 = 2;
/// Each shard takes this percentage of the Dark Lord's hit points.
const SHARD_TOLL: u16 = 10;

impl Game {
    fn danger_of_land(&self, pos: Pos, start: Pos) -> u8 {
        let by_distance = (pos.steps_to(start) / STEPS_PER_LEVEL).min(MOST_LEVELS_BY_DISTANCE);
        1 + by_distance as u8 + LEVELS_PER_BOSS * self.story.count(|deeds| deeds.boss_slain)
    }

    /// The level of the boss, guardian or Dark Lord of a site.
    pub fn level_of_master(&self, site: &Site) -> u8 {
        let nth = |levels: [u8; 3], slain: u8| levels[usize::from(slain.min(2))];
        let level = match site.kind {
            SiteKind::Ashenfell => DARK_LORD_LEVEL,
            SiteKind::Castle => {
                nth(GUARDIAN_LEVELS, self.story.count(|deeds| deeds.guardian_slain))
            }
            _ => nth(BOSS_LEVELS, self.story.count(|deeds| deeds.boss_slain)),
        };
        // With no other fights to grow by, the story's must meet the hero where they are.
        let is_in_turn = site.kind != SiteKind::Ashenfell || self.story.is_united();
        if self.is_peaceful() && is_in_turn { level.min(self.hero.level) } else { level }
    }

    fn danger_of_floor(&self, site: &Site, floor: u8, start: Pos) -> u8 {
        match site.kind {
            // The first cave that a young hero stumbles on must not be the last.
            SiteKind::Cave | SiteKind::Village => {
                self.danger_of_land(site.pos, start).min(self.hero.level) + floor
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
        self.danger_of_land(pos, world.start()).min(self.hero.level + 1)
    }

    pub(in crate::rules) fn is_peaceful(&self) -> bool {
        self.difficulty == Difficulty::Peaceful
    }

    /// An enemy of the open land. None is more than a level above the hero, who did not choose it.
    pub(in crate::rules) fn roamer(&self, kind: Enemy, world: &World) -> Foe {
        let danger = self.danger_here(world);
        let level = danger + kind.info().rank.min(danger - 1);
        Foe::new(kind, level.min(self.hero.level + 1))
    }

    /// An enemy placed on a floor.
    pub(in crate::rules) fn dweller(
        &self,
        site: &Site,
        floor: u8,
        is_elite: bool,
        start: Pos,
        rng: &mut Rng,
    ) -> Option<Foe> {
        let home = match site.kind {
            _ if is_elite => Home::Post,
            SiteKind::Ashenfell => Home::Ashenfell,
            SiteKind::Castle => Home::Catacombs,
            _ => Home::Caves,
        };
        let danger = self.danger_of_floor(site, floor, start);
        let kind = match site.kind {
            SiteKind::Castle if is_elite => Enemy::EliteGuard,
            _ => rng.choose(Enemy::met_in(home, danger))?,
        };
        (!self.is_peaceful()).then(|| Foe::new(kind, danger + kind.info().rank))
    }

    /// The master of a site, while it lives.
    pub fn boss_of(&self, site: &Site) -> Option<Foe> {
        let realm = self.story.deeds_in(site.kingdom);
        let (kind, is_slain) = match site.kind {
            SiteKind::Ashenfell => (Enemy::DarkLord, self.story.won),
            SiteKind::Castle => (site.kingdom.guardian(), realm.guardian_slain),
            _ => (site.kingdom.boss(), realm.boss_slain),
        };
        let mut foe = Foe::new(kind, self.level_of_master(site));
        if kind == Enemy::DarkLord {
            let toll = u32::from(
                SHARD_TOLL * u16::from(self.story.count(|deeds| deeds.shard))
                    + RIFT_TOLL * u16::from(self.sealed_rifts()),
            );
            foe.wounds = (u32::from(foe.max_hp(self.difficulty)) * toll / 100) as u16;
        }
        (!is_slain).then_some(foe)
    }

    /// The level of an outlaw with a price on their head.
    pub(in crate::rules) fn outlaw_level(&self) -> u8 {
        (self.hero.level + 1).min(MAX_LEVEL)
    }
}
