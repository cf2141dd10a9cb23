//! The rules, by commands in and events out, on generated worlds. Figures that balance may change
//! are read from the content; the rest are spelt out.

mod builds;
mod content;
mod descent;
mod devices;
mod dilemmas;
mod explore;
mod fight;
mod hero;
mod manual;
mod play;
mod position;
mod quests;
mod realm;
mod trade;

use caldoria_core::content::{Enemy, Terrain};
use caldoria_core::geometry::{Direction, Pos, Rect};
use caldoria_core::rules::{Actor, Being, Command, Event, Fight, Foe, Refusal};

use crate::play::Play;

const EAST: Command = Command::Walk(Direction::East);
const WEST: Command = Command::Walk(Direction::West);

fn refused(refusal: Refusal) -> [Event; 1] {
    [Event::Refused(refusal)]
}

/// Allows four standard deviations. The dice are seeded, so a pass is for good.
#[track_caller]
fn assert_rate(hits: u32, trials: u32, percent: f64, what: &str) {
    let expected = f64::from(trials) * percent / 100.0;
    let margin = 4.0 * (expected * (1.0 - percent / 100.0)).sqrt();
    let is_close = (f64::from(hits) - expected).abs() <= margin;
    assert!(is_close, "{what}: {hits} in {trials} is not {percent}%");
}

/// Staging.
impl Play {
    /// Puts the hero in the middle of a stretch of one terrain, with no site on it.
    fn pave(&mut self, terrain: Terrain) {
        let centre = self.maps.world.bounds().centre().offset(30, 0);
        for pos in Rect::new(centre.x - 20, centre.y - 20, 41, 41).positions() {
            self.maps.world.set_terrain(pos, terrain);
        }
        let is_free = |pos: &Pos| self.maps.world.site_at(*pos).is_none();
        self.teleport((0..).map(|dy| centre.offset(0, dy)).find(is_free).expect("a free tile"));
    }

    /// Makes this the only thing about, so many steps to the east.
    fn summon(&mut self, being: Being, steps: i16) {
        self.game.actors.clear();
        self.game.actors.push(Actor::new(self.game.here().offset(steps, 0), being)).unwrap();
    }

    fn attack(&mut self, kind: Enemy, level: u8) {
        self.game.fight = None;
        let foe = Foe::new(kind, level);
        self.summon(Being::Foe(foe), 1);
        // One that would flee is made to stand.
        if self.game.outclasses(foe) {
            self.game.fight = Some(Fight::against(foe, Some(0)));
        } else {
            assert_eq!(self.run(EAST), [Event::FightBegan(kind)]);
        }
    }

    /// Steps to and fro, by turns, and walks away unhurt from any fight that comes of it.
    fn pace(&mut self) -> Vec<Event> {
        self.game.actors.clear();
        let events = self.run(if self.game.tally.steps.is_multiple_of(2) { EAST } else { WEST });
        self.game.fight = None;
        for event in &events {
            if let Event::Hurt { damage, .. } = event {
                self.game.hero.hp += damage;
            }
        }
        events
    }
}
