//! A run: how it begins, how far it has come, and how it ends.

use serde::{Deserialize, Serialize};

use crate::content::descent::balance::{KITS, SIGHT, VAULT_GOLD};
use crate::content::descent::{Act, FLOORS, FLOORS_PER_ACT, Knob, Rank, Way};
use crate::content::vaults::{SEALS, Vault};
use crate::content::{Difficulty, SiteKind, Terrain, Usage, WorldSize};
use crate::geometry::Pos;
use crate::platform::Assets;
use crate::random::{Purpose, Rng};
use crate::rules::turn::Turn;
use crate::rules::{Event, Events, Fate, Game, Maps};
use crate::world::Site;

/// A win earns a point for each step short of this many.
const PAR_STEPS: u32 = 5_000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Descent {
    pub rank: Rank,
    /// What each floor has held, down to the hero's.
    pub route: heapless::Vec<Way, { FLOORS as usize }>,
    pub bosses_slain: u8,
}

/// What a roll decides. The numbers seed it, so they never change.
#[derive(Clone, Copy)]
pub(super) enum Roll {
    Stairs = 0,
    Unknown = 1,
    Homes = 2,
    Boss = 3,
    Seal = 4,
    Dice = 5,
    Chest = 6,
    Sequel = 7,
}

impl Descent {
    /// The hero's floor, from 1.
    pub fn depth(&self) -> u8 {
        self.route.len() as u8
    }

    pub fn act(&self) -> Act {
        Act::at(self.depth())
    }

    /// What the hero's floor holds.
    pub fn way(&self) -> Way {
        self.route.last().copied().unwrap_or(Way::Gate)
    }

    /// The act's boss is on this floor, and bars its stairs.
    pub fn is_barred(&self) -> bool {
        self.bosses_slain < self.depth() / FLOORS_PER_ACT
    }

    /// The choices of three relics that it has earned. The last boss leaves nothing to use one on.
    pub(in crate::rules) fn relic_choices(&self) -> u8 {
        self.rank.value_of(Knob::Heirlooms) + self.bosses_slain - u8::from(self.is_won())
    }

    pub fn is_won(&self) -> bool {
        usize::from(self.bosses_slain) == Act::ALL.len()
    }
}

/// Each act is a site, in a world that has nothing else.
pub(super) fn site_of(act: Act) -> Site {
    let (pos, info) = (Pos::new(act as i16, 0), act.info());
    Site { pos, kind: SiteKind::Descent, kingdom: info.kingdom, ground: info.ground }
}

impl Game {
    /// Makes a new hero one of the Descent, whatever else was chosen for them.
    pub(in crate::rules) fn fit_out(&mut self, rank: Rank) {
        self.descent = Some(Descent { rank, route: heapless::Vec::new(), bosses_slain: 0 });
        (self.difficulty, self.one_life, self.sight) = (Difficulty::Normal, true, (SIGHT, SIGHT));
        // Only the last seal of each vault is left.
        self.seals = [SEALS - 1; 4];
        let hero = &mut self.hero;
        for &(item, count) in KITS[hero.class as usize] {
            match item.info().usage {
                Usage::Weapon { .. } => hero.weapon = Some(item),
                Usage::Armour { .. } => hero.armour = Some(item),
                Usage::Shield { .. } => hero.shield = Some(item),
                _ => _ = hero.inventory.add(item, count),
            }
        }
    }

    /// Lays out the Descent's world, and sets the hero on its first floor.
    pub(in crate::rules) fn go_under(&mut self, maps: &mut Maps, assets: &dyn Assets) {
        maps.world.reset(WorldSize::Standard, Pos::default());
        maps.fog.reset(WorldSize::Standard);
        for site in Act::ALL.map(site_of) {
            maps.world.set_terrain(site.pos, Terrain::Site);
            maps.world.push_site(site);
        }
        Turn { game: self, maps, assets, events: Events::default() }.reach_floor(Way::Gate);
    }

    /// The rank's value of a knob, in the Descent.
    pub fn knob(&self, knob: Knob) -> Option<u8> {
        self.descent.as_ref().map(|descent| descent.rank.value_of(knob))
    }

    /// Dice that follow from the run's number, and from nothing that the hero has done.
    pub(super) fn dice_for(&self, roll: Roll, occasion: u8) -> Rng {
        Rng::salted(self.seed, Purpose::Descent, u32::from(occasion) << 8 | roll as u32)
    }

    /// In the Descent, a chest holds the same for all who open it.
    pub(in crate::rules) fn load_dice_for_chest(&mut self, ordinal: u8) {
        if let Some(descent) = &self.descent {
            self.dice.loot = self.dice_for(Roll::Chest, descent.depth() * 16 + ordinal % 16);
        }
    }

    /// How far the game has come, out of twelve: the steps of the story, or the Descent's floor.
    pub fn progress(&self) -> u8 {
        self.descent.as_ref().map_or_else(|| self.story.step(), Descent::depth)
    }

    /// Nothing more can be played: the hero is dead, or has come to the end of the Descent.
    pub fn is_over(&self) -> bool {
        self.fate != Fate::Alive || self.descent.as_ref().is_some_and(Descent::is_won)
    }

    pub(in crate::rules) fn vault_below(&self, act: Act) -> Vault {
        let level = self.dice_for(Roll::Seal, act as u8).pick(&act.info().seals).copied();
        let levels = [level.unwrap_or_default(); SEALS as usize];
        Vault { levels, prize: act.info().prize, gold: VAULT_GOLD }
    }

    /// Depth counts most. Between winners, steps decide.
    pub(in crate::rules) fn score_below(&self, descent: &Descent) -> u32 {
        let haste = PAR_STEPS.saturating_sub(self.tally.steps);
        let deeds = 200 * u32::from(descent.depth().saturating_sub(1))
            + 500 * u32::from(descent.bosses_slain)
            + 5 * self.tally.kills.min(200)
            + if descent.is_won() { 1000 + haste } else { 0 };
        deeds * (10 + descent.rank as u32) / 10
    }
}

impl Turn<'_> {
    pub fn note_boss_below(&mut self) {
        let Some(descent) = self.game.descent.as_mut().filter(|it| it.is_barred()) else { return };
        descent.bosses_slain += 1;
        self.game.story.won = descent.is_won();
        self.report(if self.game.story.won { Event::Won } else { Event::Unbarred });
    }
}
