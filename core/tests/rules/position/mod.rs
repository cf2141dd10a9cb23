//! How the map sets up a fight, on floors drawn as text.

mod ground;
mod joining;
mod journeys;
mod senses;
mod shots;

use caldoria_core::content::{Band, Class, Difficulty, Enemy, SiteKind, Tile};
use caldoria_core::geometry::{Direction, Pos};
use caldoria_core::rules::{Actor, Alarm, Awareness, Being, Command, Event, Fight, Foe};

use crate::fight::hero;
use crate::play::Play;

const LEVEL: u8 = 8;
const NORTH: Command = Command::Walk(Direction::North);
const SOUTH: Command = Command::Walk(Direction::South);

/// It moves on every turn, and has no ambush.
fn hound() -> Foe {
    Foe::lone(Enemy::WildDog, LEVEL + 1)
}

fn band(band: Band) -> Foe {
    Foe::heading(band, LEVEL + 1)
}

impl Play {
    /// Puts a hero on a drawn floor. `z` sleeps, `w` is awake and unaware, and `h` hunts: they are
    /// `foes` in reading order, and then hounds. The rest are the map's own signs.
    fn on_floor(class: Class, rows: &[&str], foes: &[Foe]) -> Self {
        let mut play = hero(class, Difficulty::Normal);
        play.enter(play.sites(SiteKind::Cave)[0], 0);
        play.set_level(LEVEL);
        play.game.tally.fights = 10;
        play.game.actors.clear();
        play.maps.floor.reset(rows[0].len() as i16, rows.len() as i16, Pos::default(), None);
        let mut foes = foes.iter().copied();
        for (y, row) in (0..).zip(rows) {
            for (x, sign) in (0..).zip(row.chars()) {
                let pos = Pos::new(x, y);
                let tile = match sign {
                    '#' => Tile::Rock,
                    '\'' => Tile::Door,
                    '~' => Tile::Shallows,
                    ':' => Tile::Rubble,
                    'd' => Tile::DarkFloor,
                    _ => Tile::Floor,
                };
                play.maps.floor.set_tile(pos, tile);
                let mut foe = || Being::Foe(foes.next().unwrap_or_else(hound));
                match sign {
                    '@' => play.game.visit.as_mut().unwrap().pos = pos,
                    'z' => play.game.actors.push(Actor::asleep(pos, foe())).unwrap(),
                    'w' => play.game.actors.push(Actor::new(pos, foe())).unwrap(),
                    'h' => play.game.actors.push(Actor::hunting(pos, foe())).unwrap(),
                    _ => {}
                }
            }
        }
        play.maps.sight.forget();
        play.game.look_around(&mut play.maps);
        play
    }

    fn warrior_on(rows: &[&str]) -> Self {
        Self::on_floor(Class::Warrior, rows, &[])
    }

    fn awareness(&self, index: usize) -> Awareness {
        self.game.actors[index].awareness
    }

    fn fight_now(&self) -> Fight {
        self.game.fight.expect("a fight")
    }

    /// Lays a tile under the hero, and one under each foe.
    fn lay(&mut self, under_hero: Tile, under_foes: Tile) {
        self.maps.floor.set_tile(self.game.here(), under_hero);
        for actor in &self.game.actors {
            self.maps.floor.set_tile(actor.pos, under_foes);
        }
    }

    /// Waits until there is a fight, and gives all that happened.
    fn await_fight(&mut self) -> Vec<Event> {
        let mut events = Vec::new();
        for _ in 0..20 {
            events.extend(self.run(Command::Wait));
            if self.game.fight.is_some() {
                return events;
            }
        }
        panic!("nobody came: {events:?}");
    }
}

fn alarms(events: &[Event]) -> Vec<Alarm> {
    let alarm = |event: &Event| if let Event::Alarm(_, it) = *event { Some(it) } else { None };
    events.iter().filter_map(alarm).collect()
}

fn blows_taken(events: &[Event]) -> Vec<u16> {
    let blow =
        |event: &Event| if let Event::Hurt { damage, .. } = *event { Some(damage) } else { None };
    events.iter().filter_map(blow).collect()
}
