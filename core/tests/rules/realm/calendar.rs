//! Storms, festivals and invasions.

use caldoria_core::Machine;
use caldoria_core::content::{Difficulty, Faction, Person, RAIDERS, SiteKind, WorldSize};
use caldoria_core::geometry::Compass;
use caldoria_core::rules::{
    Being, Command, EARSHOT, Event, LocalEvent, Refusal, STORM_LENGTH, Setup,
};
use caldoria_core::world::Site;

use crate::play::Play;
use crate::refused;

impl Play {
    /// Stands in a harbour as a storm breaks, and gives a way to sail.
    fn await_storm(&mut self) -> Command {
        self.teleport(self.sites(SiteKind::Harbour)[0].pos);
        while self.game.storm_at(self.game.pos).is_none() {
            self.game.tally.steps += 1;
        }
        let routes = self.maps.world.routes(self.maps.world.site_at(self.game.pos).unwrap());
        Command::Sail(Compass::ALL[routes.iter().position(Option::is_some).unwrap()])
    }

    /// Lets days go by until a village is taken.
    fn await_invasion(&mut self, days: u32) -> Option<Site> {
        let id = (0..days).find_map(|_| {
            let events = self.see_in_the_day();
            self.game.fight = None;
            events.iter().find_map(|event| match event {
                Event::Invaded(id) => Some(*id),
                _ => None,
            })
        });
        self.maps.world.site(id?).copied()
    }

    fn raiders(&self) -> usize {
        self.find(|being| matches!(being, Being::Foe(_))).len()
    }

    fn slay_raider(&mut self) -> Vec<Event> {
        let mut events = self.bump(self.find(|being| matches!(being, Being::Foe(_)))[0]);
        events.extend(self.win_fight());
        events
    }
}

#[test]
fn a_hero_at_deaths_door_can_wait_out_a_storm_and_sail() {
    let mut play = Play::new(110, Difficulty::Hard);
    let sail = play.await_storm();
    let hero = &mut play.game.hero;
    (hero.hp, hero.energy, hero.hydration, hero.gold) = (1, 0, 0, 0);
    assert_eq!(play.run(sail), refused(Refusal::Storm));
    let began = play.game.tally.steps;
    assert!(play.run(Command::Shelter).contains(&Event::StormPassed));
    assert_eq!(play.game.tally.steps - began, STORM_LENGTH);
    assert!(play.game.hero.energy > 0 && play.game.hero.hydration > 0);
    assert_eq!(play.run(Command::Shelter), refused(Refusal::NoNeed));
    assert!(matches!(play.run(sail)[0], Event::Sailed { .. }));
}

#[test]
fn the_wayfarers_sail_through_a_storm_for_a_hero_they_honour() {
    let mut play = Play::new(110, Difficulty::Normal);
    let sail = play.await_storm();
    play.set_reputation(Faction::Wayfarers, 50);
    assert!(matches!(play.run(sail)[0], Event::Sailed { .. }));
}

#[test]
fn storms_come_now_and_then_and_always_pass() {
    let mut play = Play::new(111, Difficulty::Normal);
    let weather = Vec::from_iter((0..100_000).map(|steps| {
        play.game.tally.steps = steps;
        play.game.storm_at(play.game.pos).is_some()
    }));
    let storms = Vec::from_iter(weather.split(|stormy| !stormy).filter(|run| !run.is_empty()));
    assert!((90..160).contains(&storms.len()), "{}", storms.len());
    assert!(storms.iter().all(|storm| storm.len() == STORM_LENGTH as usize));
}

#[test]
fn a_village_stays_shut_until_its_last_raider_falls() {
    let mut play = Play::champion(112, Difficulty::Normal);
    play.call_on(Person::Elder);
    let village = play.await_invasion(40).expect("an invasion");
    (0..10).for_each(|_| _ = play.see_in_the_day());
    play.step_onto(village);
    assert_ne!(play.game.haven, village.pos);
    for left in (1..=RAIDERS.len()).rev() {
        // The dead stay dead when the hero leaves and comes back.
        play.enter(village, 0);
        assert_eq!((play.raiders(), play.game.actors.len()), (left, left));
        let is_freed = play.slay_raider().iter().any(|event| matches!(event, Event::Freed(_)));
        assert_eq!(is_freed, left == 1);
    }
    assert_eq!(play.talk_to(Person::Merchant), [Event::Met(Person::Merchant)]);
    assert!(play.game.reputation(Faction::of(village.kingdom)) > 0);
    assert!(play.game.invasion_at(village.pos).is_none() && play.maps.visited.floors.is_empty());
}

#[test]
fn no_village_is_taken_before_the_oath_after_the_victory_or_on_peaceful() {
    for (difficulty, sworn, won) in [
        (Difficulty::Normal, false, false),
        (Difficulty::Normal, true, true),
        (Difficulty::Peaceful, true, false),
    ] {
        let mut play = Play::champion(112, difficulty);
        (play.game.story.sworn, play.game.story.won) = (sworn, won);
        assert_eq!(play.await_invasion(60), None);
    }
}

#[test]
fn events_follow_the_hero_across_the_largest_world() {
    let setup = Setup { size: WorldSize::Vast, ..Setup::new(113) };
    let mut play = Play::with(&setup, Machine::Calculator);
    play.game.story.sworn = true;
    let (mut invasions, mut kinds) = (0, Vec::new());
    let stops = Vec::from_iter(play.sites(SiteKind::Village).into_iter().step_by(9));
    for stop in &stops {
        play.step_onto(*stop);
        play.game.fight = None;
        if let Some(village) = play.await_invasion(20) {
            assert!(village.pos.steps_to(stop.pos) < EARSHOT && village.pos != play.game.haven);
            assert!(play.maps.fog.is_seen(village.pos));
            invasions += 1;
        }
        for (kind, id) in play.game.news(&play.maps.world) {
            let site = play.maps.world.site(id).unwrap();
            assert_eq!(play.game.local_event_at(site), Some(kind));
            assert!(kind == LocalEvent::Invasion || site.pos.steps_to(stop.pos) < EARSHOT);
            kinds.push(kind);
        }
    }
    assert!(invasions * 3 > stops.len() * 2, "{invasions} at {} stops", stops.len());
    assert!(kinds.contains(&LocalEvent::Festival));
}
