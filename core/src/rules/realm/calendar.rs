//! Storms and festivals, which follow from the place and the time, and the news of what is afoot.

use crate::content::{Faction, SiteKind, Standing};
use crate::geometry::Pos;
use crate::rules::seeded_rolls::Roll;
use crate::rules::turn::{Outcome, Turn, require};
use crate::rules::{Event, FULL, Game, Refusal};
use crate::world::{Site, SiteId, World};

/// Squares of this many tiles share their weather.
const WEATHER_SQUARE: i16 = 64;
/// A storm can only fill the start of each spell of weather, so a calm always follows.
const WEATHER_SPELL: u32 = 200;
pub const STORM_LENGTH: u32 = 120;
const STORM_CHANCE: u32 = 25;
/// The energy and hydration that a harbour's charity leaves the hero with, at the least.
const CHARITY: u16 = 30;

const FESTIVAL_DAYS: u32 = 2;
const FESTIVAL_CHANCE: u32 = 12;
/// News of storms and festivals travels this many steps.
pub const EARSHOT: u32 = 70;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LocalEvent {
    Invasion,
    Festival,
    Storm,
}

pub type News = heapless::Vec<(LocalEvent, SiteId), 7>;

impl Game {
    /// The steps until the storm over a place ends, if there is one.
    pub fn storm_at(&self, pos: Pos) -> Option<u32> {
        self.storm_when(pos, self.tally.steps)
    }

    fn storm_when(&self, pos: Pos, steps: u32) -> Option<u32> {
        let (spell, elapsed) = (steps / WEATHER_SPELL, steps % WEATHER_SPELL);
        let square = Pos::new(pos.x / WEATHER_SQUARE, pos.y / WEATHER_SQUARE);
        (spell >= 2
            && elapsed < STORM_LENGTH
            && self.seeded_roll(Roll::Storm, square, spell) < STORM_CHANCE)
            .then(|| STORM_LENGTH - elapsed)
    }

    /// The steps until a ship will take the hero from here, if none will now.
    pub fn stormbound(&self) -> Option<u32> {
        self.storm_at(self.pos).filter(|_| self.standing(Faction::Wayfarers) < Standing::Honoured)
    }

    /// The days that a festival which is on still has to run, today included.
    pub fn festival_days_left(&self) -> u32 {
        FESTIVAL_DAYS - self.day() % FESTIVAL_DAYS
    }

    pub fn local_event_at(&self, site: &Site) -> Option<LocalEvent> {
        let season = self.day() / FESTIVAL_DAYS;
        match site.kind {
            SiteKind::Harbour => self.storm_at(site.pos).map(|_| LocalEvent::Storm),
            SiteKind::Village if self.invasion_at(site.pos).is_some() => Some(LocalEvent::Invasion),
            SiteKind::Village
                if season > 0
                    && self.seeded_roll(Roll::Festival, site.pos, season) < FESTIVAL_CHANCE =>
            {
                Some(LocalEvent::Festival)
            }
            _ => None,
        }
    }

    /// Every invasion, then the two nearest festivals and stormbound harbours within earshot.
    pub fn news(&self, world: &World) -> News {
        let taken = self.realm.invasions.iter().filter_map(|taken| world.site_at(taken.village));
        let mut news: News = taken.map(|id| (LocalEvent::Invasion, id)).collect();
        for kind in
            [LocalEvent::Festival, LocalEvent::Festival, LocalEvent::Storm, LocalEvent::Storm]
        {
            let nearest = self.nearest_site(world, EARSHOT, &|id, site| {
                self.local_event_at(site) == Some(kind) && !news.contains(&(kind, id))
            });
            news.extend(nearest.map(|id| (kind, id)));
        }
        news
    }
}

impl Turn<'_> {
    /// Waits out a storm in a harbour, whose people see that nobody goes hungry.
    pub fn shelter(&mut self) -> Outcome {
        require(self.game.is_at(SiteKind::Harbour, &self.maps.world), Refusal::NotNow)?;
        let steps = self.game.storm_at(self.game.pos).ok_or(Refusal::NoNeed)?;
        let hero = &mut self.game.hero;
        let kept = (hero.energy.max(CHARITY), hero.hydration.max(CHARITY));
        (hero.energy, hero.hydration) = (FULL, FULL);
        self.game.meeting = None;
        self.game.actors.clear();
        if (0..steps).all(|_| self.pass_time()) {
            (self.game.hero.energy, self.game.hero.hydration) = kept;
        }
        Ok(())
    }

    /// Tells of a storm that has broken or passed here since the clock stood at `steps`.
    pub(super) fn report_weather(&mut self, steps: u32) {
        let (game, now) = (&*self.game, self.game.tally.steps % WEATHER_SPELL);
        if now != 0 && now != STORM_LENGTH {
            return;
        }
        let is_stormy = game.storm_at(game.pos).is_some();
        let is_harbour = |_, site: &Site| site.kind == SiteKind::Harbour;
        if is_stormy != game.storm_when(game.pos, steps).is_some()
            && game.nearest_site(&self.maps.world, EARSHOT / 3, &is_harbour).is_some()
        {
            self.report(if is_stormy { Event::StormBroke } else { Event::StormPassed });
        }
    }

    pub(super) fn announce_festival(&mut self) {
        let game = &*self.game;
        let is_festive = |_, site: &Site| game.local_event_at(site) == Some(LocalEvent::Festival);
        if game.festival_days_left() == FESTIVAL_DAYS
            && let Some(village) = game.nearest_site(&self.maps.world, EARSHOT, &is_festive)
        {
            self.mark_site(village);
            self.report(Event::FestivalBegan(village));
        }
    }
}
