//! The hero's companions, where they may fight, and what comes of it.

use serde::{Deserialize, Serialize};

use crate::bounded::push_latest;
use crate::content::warband::{Bout, Companion, FIRST_RUNES, Runes, Venue};
use crate::content::{Faction, Kingdom, Person, Service, SiteKind};
use crate::geometry::Pos;
use crate::rules::seeded_rolls::Roll;
use crate::rules::turn::{Outcome, Turn};
use crate::rules::{Event, Game, Phase, Refusal};
use crate::world::World;

/// Experience for a bout, in percent of a level: with and without a prize.
const XP_PERCENT: (u32, u32) = (40, 10);
const CHAMPIONS_FAVOUR: i8 = 12;
const _: () = assert!(Bout::ALL.len() < 32, "more bouts need a new save version");

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Warband {
    /// The longest serving comes first.
    pub companions: heapless::Vec<Companion, 3>,
    /// A bit for each [`Bout`].
    pub won: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoutEnd {
    Won,
    Lost,
    Fled,
}

impl Warband {
    pub fn has_won(&self, bout: Bout) -> bool {
        self.won >> bout as u8 & 1 == 1
    }

    /// The runes that its arcane masters know.
    pub fn runes(&self) -> Runes {
        let won = Bout::ALL.iter().filter(|&&bout| self.has_won(bout));
        won.filter_map(|bout| bout.info().teaches).fold(FIRST_RUNES, |all, rune| all | rune.bit())
    }

    pub fn ladders_won(&self) -> u8 {
        [Bout::Iron5, Bout::Wood5, Bout::Sand5].iter().filter(|&&it| self.has_won(it)).count() as u8
    }
}

/// The camp nearest to a kingdom's lair.
pub fn haunted_camp(kingdom: Kingdom, world: &World) -> Option<Pos> {
    let of_kind = |kind| world.sites().iter().filter(move |site| site.kind == kind);
    let lair = of_kind(SiteKind::BossCave).find(|site| site.kingdom == kingdom)?;
    of_kind(SiteKind::Camp).map(|site| site.pos).min_by_key(|pos| pos.steps_to(lair.pos))
}

impl Game {
    /// The bout that can be fought here and now.
    pub fn challenge(&self, world: &World) -> Option<Bout> {
        let (site, band) = (self.site(world)?, &self.warband);
        let is_led = !band.companions.is_empty();
        Bout::ALL.iter().copied().find(|&bout| match (bout.info().venue, site.kind) {
            _ if band.has_won(bout) => false,
            (Venue::Arena(kingdom), SiteKind::Castle) => {
                kingdom == site.kingdom
                    && matches!(self.meeting, Some(Person::Guard | Person::EliteGuard))
            }
            (Venue::Village, SiteKind::Village) => {
                is_led && self.visit.is_some() && self.invasion_at(site.pos).is_some()
            }
            (Venue::Secret(kingdom), SiteKind::Camp) => {
                is_led
                    && self.phase() == Phase::Night
                    && haunted_camp(kingdom, world) == Some(site.pos)
            }
            _ => false,
        })
    }

    /// Guards keep the arena, and each inn has a master of each kind for hire.
    pub(in crate::rules) fn warband_services(
        &self,
        world: &World,
    ) -> impl Iterator<Item = Service> {
        let is_at_inn = self.meeting == Some(Person::Innkeeper);
        let for_hire = move |kind: u32| {
            let companion = Companion::ALL
                [(self.seeded_roll(Roll::Recruit, self.pos, kind) % 3 * 2 + kind) as usize];
            (is_at_inn && !self.warband.companions.contains(&companion))
                .then_some(Service::Recruit(companion))
        };
        let arena =
            self.challenge(world).filter(|bout| matches!(bout.info().venue, Venue::Arena(_)));
        [for_hire(0), for_hire(1), arena.map(|_| Service::Arena)].into_iter().flatten()
    }
}

impl Turn<'_> {
    /// A fourth companion takes the place of the longest serving.
    pub fn recruit(&mut self, companion: Companion) {
        push_latest(&mut self.game.warband.companions, companion);
    }

    /// A defeat takes half the hero's hit points, but never the last.
    pub fn end_bout(&mut self, end: BoutEnd) -> Outcome {
        let bout = self.game.challenge(&self.maps.world).ok_or(Refusal::NotNow)?;
        self.report(Event::BoutEnded(end));
        match (end, self.game.floor()) {
            (BoutEnd::Fled, _) => {}
            (BoutEnd::Lost, _) => self.game.hero.hp = self.game.hero.hp.div_ceil(2),
            (BoutEnd::Won, Some(floor)) if bout == Bout::Raid => self.free_village(floor.site),
            (BoutEnd::Won, _) => self.award(bout),
        }
        Ok(())
    }

    fn award(&mut self, bout: Bout) {
        let info = bout.info();
        self.game.warband.won |= 1 << bout as u8;
        let xp = if info.prize.is_some() { XP_PERCENT.0 } else { XP_PERCENT.1 };
        self.reward_quest(xp, info.gold.into());
        if let Some(prize) = info.prize {
            self.give(prize, 1);
            if let Venue::Arena(kingdom) = info.venue {
                self.change_reputation(Faction::of(kingdom), CHAMPIONS_FAVOUR);
            }
        }
    }
}
