//! Journeys go round sleepers, and leave every choice of position to the player.

use caldoria_core::BUILT_IN_ASSETS;
use caldoria_core::content::{Band, Class};
use caldoria_core::geometry::Pos;
use caldoria_core::rules::{AutoTravel, Awareness, Halt, apply};

use super::band;
use crate::play::Play;

impl Play {
    /// Gives why it stopped, or nothing if a fight began.
    fn journey(&mut self, mut travel: AutoTravel) -> Option<Halt> {
        while self.game.fight.is_none() {
            let step = match travel.next_step(&self.game, &mut self.maps) {
                Ok(step) => step,
                Err(halt) => return Some(halt),
            };
            let mut events = apply(&mut self.game, &mut self.maps, step.command, &BUILT_IN_ASSETS);
            travel.review(&step, &mut events, &self.game, &self.maps);
            if let (None, Some(halt)) = (self.game.fight, travel.halt(&self.game, &self.maps)) {
                return Some(halt);
            }
        }
        None
    }

    fn go_to(&mut self, x: i16, y: i16) -> Option<Halt> {
        self.maps.sight.reveal_all();
        self.journey(AutoTravel::to(Pos::new(x, y), &self.game, &self.maps))
    }

    fn explore(&mut self) -> Option<Halt> {
        self.journey(AutoTravel::explore(&self.game, &self.maps))
    }
}

#[test]
fn exploring_stops_once_for_a_sleeper_and_then_goes_round_it() {
    let wall = "####################";
    let rows = [wall, "#@.........z.......#", "#..................#", "#..................#", wall];
    let mut play = Play::warrior_on(&rows);
    assert_eq!(play.explore(), Some(Halt::Sleeper));
    assert_eq!((play.explore(), play.awareness(0)), (Some(Halt::Explored), Awareness::Asleep));
    assert!(play.game.here().x > 11);
}

#[test]
fn a_way_keeps_off_loud_ground_near_a_sleeper() {
    let mut play = Play::warrior_on(&["....z....", ".........", "@.~~~~~..", "........."]);
    assert_eq!((play.go_to(8, 2), play.game.here()), (Some(Halt::Done), Pos::new(8, 2)));
    assert_eq!(play.awareness(0), Awareness::Asleep);
}

#[test]
fn with_no_quiet_way_it_asks_and_can_then_creep_up_and_strike() {
    let (mut play, sleeper) = (Play::warrior_on(&["....z....", "@........"]), Pos::new(4, 0));
    assert_eq!(
        (play.go_to(8, 1), play.awareness(0)),
        (Some(Halt::Asks(sleeper)), Awareness::Asleep)
    );
    let mut travel = AutoTravel::to(sleeper, &play.game, &play.maps);
    travel.is_resolved = true;
    assert_eq!(play.journey(travel), None);
    assert!(play.fight_now().scene.is_off_guard(1));
}

#[test]
fn it_stops_when_the_hero_is_noticed_and_never_walks_into_a_hunter() {
    let mut play = Play::warrior_on(&["@....w...", "........."]);
    assert_eq!((play.go_to(8, 0), play.awareness(0)), (Some(Halt::Done), Awareness::Alert));
    assert!(matches!(play.go_to(8, 0), Some(Halt::Asks(pos)) if pos == play.game.actors[0].pos));
}

#[test]
fn it_stops_when_an_archer_takes_aim() {
    let mut play =
        Play::on_floor(Class::Warrior, &["@.....h..", "........."], &[band(Band::Slingers)]);
    assert_eq!((play.go_to(8, 0), play.awareness(0)), (Some(Halt::Done), Awareness::Aiming));
    assert!(matches!(play.go_to(8, 0), Some(Halt::Asks(_))));
}

#[test]
fn the_hero_can_rest_in_sight_of_a_sleeper() {
    let mut play = Play::warrior_on(&["@..z"]);
    play.game.hero.hp -= 2;
    assert_eq!(play.journey(AutoTravel::rest(&play.game, &play.maps)), Some(Halt::Rested));
}
