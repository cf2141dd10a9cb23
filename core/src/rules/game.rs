//! The state of a game, and how one begins.

use serde::{Deserialize, Serialize};

use super::{
    Actors, Fight, FloorId, Hero, Knowledge, Magic, Maps, Piles, RealmState, Setup, SideQuests,
    Story, Warband,
};
use crate::content::{Difficulty, Ending, Enemy, Person, SiteKind, WorldKind};
use crate::geometry::Pos;
use crate::platform::{Assets, SightRadius};
use crate::random::{Purpose, Rng};
use crate::world::{Site, SiteId, World};

/// All of a game but its [`Maps`]. A field marked `skip` is saved in a section of its own, and the
/// rest together, so a new one of those goes last.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Game {
    pub seed: u32,
    pub difficulty: Difficulty,
    pub world_kind: WorldKind,
    /// How far the hero sees in the open and indoors. It is set by the machine the game began on.
    pub sight: (u8, u8),
    #[serde(skip, default = "any_hero")]
    pub hero: Hero,
    /// Where the hero is on the overworld.
    pub pos: Pos,
    /// The last village visited, where a forgiven hero wakes.
    pub haven: Pos,
    pub visit: Option<Visit>,
    #[serde(skip)]
    pub actors: Actors,
    #[serde(skip)]
    pub piles: Piles,
    #[serde(skip)]
    pub fight: Option<Fight>,
    /// Whom the hero has just bumped into, and may ask things of.
    pub meeting: Option<Person>,
    #[serde(skip)]
    pub story: Story,
    #[serde(skip)]
    pub side_quests: SideQuests,
    #[serde(skip)]
    pub knowledge: Knowledge,
    /// Death ends the hero for good, saves and all.
    pub one_life: bool,
    pub fate: Fate,
    #[serde(skip)]
    pub tally: Tally,
    #[serde(skip, default = "any_dice")]
    pub dice: Dice,
    #[serde(skip)]
    pub realm: RealmState,
    #[serde(skip)]
    pub dilemmas: super::Dilemmas,
    #[serde(skip)]
    pub magic: Magic,
    /// What the hero chose to do with the beaten Dark Lord.
    pub ending: Option<Ending>,
    /// Which of the rifts to the Void maze have been sealed.
    pub rifts: [bool; 4],
    /// Turns spent waiting, which do not count towards the next encounter roll. It wraps.
    pub waits: u8,
    /// How many seals of each rune vault have been broken.
    pub seals: [u8; 4],
    #[serde(skip)]
    pub warband: Warband,
    #[serde(skip)]
    pub build: super::Build,
    /// The encounter rolls in the open that have brought only signs, since the last attack.
    pub signs: u8,
    #[serde(skip)]
    pub descent: Option<super::Descent>,
    /// What traps have left the hero with, for their next fight.
    pub ailments: super::Ailments,
}

/// Where the hero is, indoors.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Visit {
    pub floor: FloorId,
    pub pos: Pos,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Fate {
    Alive,
    SlainBy(Enemy),
    Starved,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub steps: u32,
    pub fights: u32,
    pub kills: u32,
    /// Time played, in 1/128 s.
    pub ticks: u32,
}

/// The random streams that move on as the game is played.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Dice {
    pub encounters: Rng,
    pub combat: Rng,
    pub loot: Rng,
    pub creatures: Rng,
}

impl Dice {
    pub(super) fn new(seed: u32) -> Self {
        let stream = |purpose: Purpose| Rng::new(seed, purpose);
        Self {
            encounters: stream(Purpose::Encounters),
            combat: stream(Purpose::Combat),
            loot: stream(Purpose::Loot),
            creatures: stream(Purpose::Creatures),
        }
    }
}

/// Stands in while a save is read, until its section comes.
fn any_hero() -> Hero {
    Hero::new(&Setup::new(0))
}

fn any_dice() -> Dice {
    Dice::new(0)
}

impl Game {
    /// A hero who has no world yet: [`Game::arrive`] puts them in one.
    pub fn new(setup: &Setup, sight: SightRadius) -> Self {
        let mut game = Self {
            seed: setup.seed,
            difficulty: setup.difficulty,
            world_kind: setup.world,
            sight: (sight.outdoors, sight.indoors),
            hero: Hero::new(setup),
            pos: Pos::default(),
            haven: Pos::default(),
            visit: None,
            actors: Actors::new(),
            piles: Piles::new(),
            fight: None,
            meeting: None,
            story: Story::default(),
            side_quests: SideQuests::default(),
            knowledge: Knowledge::default(),
            rifts: [false; 4],
            seals: [0; 4],
            waits: 0,
            signs: 0,
            ailments: Default::default(),
            warband: Warband::default(),
            build: Default::default(),
            realm: RealmState::default(),
            dilemmas: Default::default(),
            one_life: setup.one_life,
            fate: Fate::Alive,
            tally: Tally::default(),
            magic: Magic::default(),
            ending: None,
            dice: Dice::new(setup.seed),
            descent: None,
        };
        if let super::Mode::Descent(rank) = setup.mode {
            game.fit_out(rank);
        }
        game
    }

    /// Sets the hero down in a world that has just been generated.
    pub fn arrive(&mut self, maps: &mut Maps, assets: &dyn Assets) {
        if self.descent.is_some() {
            return self.go_under(maps, assets);
        }
        self.pos = maps.world.start();
        self.haven = self.pos;
        maps.fog.reset(maps.world.size());
        maps.fog.reveal(self.pos, self.sight.0.into());
        maps.reveal_camps();
        maps.visited.clear();
    }

    /// Where the hero is on the map that they are on.
    pub fn here(&self) -> Pos {
        self.visit.map_or(self.pos, |visit| visit.pos)
    }

    /// Whether a tile of the map that the hero is on is in sight.
    pub fn sees(&self, pos: Pos, maps: &Maps) -> bool {
        match self.visit {
            Some(_) => maps.sight.is_visible(pos),
            None => pos.distance_squared(self.pos) <= u32::from(self.sight.0).pow(2),
        }
    }

    /// Deeds, weighted by how hard they were.
    pub fn score(&self) -> u32 {
        if let Some(descent) = &self.descent {
            return self.score_below(descent);
        }
        let deeds = 500 * u32::from(self.story.step())
            + 500 * u32::from(self.story.count(|deeds| deeds.shard))
            + 100 * u32::from(self.hero.level)
            + 50 * u32::from(self.side_quests.finished_count.min(100))
            + 5 * self.tally.kills.min(1000)
            + if self.story.won { 3000 } else { 0 };
        deeds * u32::from(self.difficulty.info().renown) / 100 * if self.one_life { 3 } else { 2 }
            / 2
    }

    pub fn floor(&self) -> Option<FloorId> {
        self.visit.map(|visit| visit.floor)
    }

    /// The site that the hero stands on or is inside.
    pub fn site<'a>(&self, world: &'a World) -> Option<&'a Site> {
        world.site_on(self.pos)
    }

    pub fn is_at(&self, kind: SiteKind, world: &World) -> bool {
        self.site(world).is_some_and(|site| site.kind == kind)
    }

    /// The nearest suitable site within `reach` steps.
    pub(super) fn nearest_site(
        &self,
        world: &World,
        mut reach: u32,
        suits: &dyn Fn(SiteId, &Site) -> bool,
    ) -> Option<SiteId> {
        let mut nearest = None;
        for (id, site) in (0..).map(SiteId).zip(world.sites()) {
            let steps = site.pos.steps_to(self.pos);
            if steps < reach && suits(id, site) {
                (reach, nearest) = (steps, Some(id));
            }
        }
        nearest
    }
}
