//! A game that is saved and loaded is the same game.

use std::collections::BTreeSet;

use caldoria_core::content::{Class, Difficulty, SiteKind, WorldSize};
use caldoria_core::geometry::Pos;
use caldoria_core::random::{Purpose, Rng};
use caldoria_core::rules::{FloorId, MAX_CHANGED_FLOORS, SeenTiles, Setup};
use caldoria_core::world::SiteId;
use caldoria_core::{Input, Machine};
use caldoria_headless::keys::*;
use caldoria_headless::{Headless, MACHINES};

use crate::forgery::forge;
use crate::indoors::inside;
use crate::player::{Player, hero};

/// Presses the keys of play at random, and tends to walk straight on.
pub struct Monkey {
    rng: Rng,
    heading: Keys,
}

impl Monkey {
    pub fn new(seed: u32) -> Self {
        Self { rng: Rng::new(seed, Purpose::Creatures), heading: ARROWS[0] }
    }

    pub fn next(&mut self, player: &Headless) -> Keys {
        let moves = [ATTACK, ATTACK, MAGIC, SKILL, FLEE];
        if self.rng.percent(20) {
            self.heading = *self.rng.pick(&ARROWS).unwrap();
        }
        match player.screen_name() {
            "map" | "combat" if self.rng.percent(5) => digit(self.rng.between(1, 8) as u8),
            "map" if self.rng.percent(5) => CONFIRM,
            "map" => self.heading,
            "combat" => *self.rng.pick(&moves).unwrap(),
            _ => *self.rng.pick(&[CONFIRM, CONFIRM, DOWN, BACK]).unwrap(),
        }
    }
}

#[test]
fn a_game_of_either_size_comes_back_whole_on_either_machine() {
    for (machine, other) in MACHINES.into_iter().zip(MACHINES.into_iter().rev()) {
        for size in WorldSize::ALL {
            let mut player = Headless::new(machine);
            player.begin(Setup { size, ..Setup::new(11) });
            let mut monkey = Monkey::new(1);
            for in_fight in [false, true] {
                while player.game().0.fight.is_some() != in_fight {
                    player.press(monkey.next(&player));
                }
                player.input(Input::Elapsed(1000));
                player.save_in(1);
                for machine in [machine, other] {
                    let mut later = Headless { machine, ..player.relaunch() }.continued();
                    assert_eq!(later.state(), player.state());
                    assert_eq!(later.screen_name(), if in_fight { "combat" } else { "map" });
                }
            }
        }
    }
}

#[test]
fn loading_leaves_nothing_of_a_larger_world() {
    let mut small = hero(Machine::Desktop, "Ann");
    let mut player = Headless::new(Machine::Desktop);
    player.begin(Setup { size: WorldSize::Vast, ..Setup::new(11) });
    player.import(&small.export()).unwrap();
    assert_eq!(player.state(), small.state());
}

/// Plays the same keys in `steady` and in a game that is suspended and continued after each of
/// them. Gives the screens on which that happened.
pub fn reload_after_every_key(
    steady: &mut Headless,
    mut next: impl FnMut(&Headless) -> Option<Keys>,
) -> BTreeSet<&'static str> {
    steady.save_in(1);
    let mut restless = steady.continued();
    let mut screens = BTreeSet::new();
    while let Some(keys) = next(steady) {
        steady.press(keys);
        restless.press(keys);
        assert_eq!(restless.status(), steady.status());
        if steady.app.game().is_none() {
            break;
        }
        restless.suspend();
        let mut reloaded = restless.continued();
        assert_eq!(reloaded.state(), steady.state());
        screens.insert(steady.screen_name());
        // A save holds the game but not the dialog over it, which the next key is meant for.
        let keys_shown = |player: &mut Headless| player.screen().lines().nth(26).map(String::from);
        if reloaded.screen_name() == steady.screen_name()
            && keys_shown(&mut reloaded) == keys_shown(steady)
        {
            restless = reloaded;
        }
    }
    screens
}

#[test]
fn a_reload_at_any_moment_changes_nothing_that_follows() {
    let mut screens = BTreeSet::new();
    for (seed, &class) in (0..).zip(Class::ALL) {
        let mut player = Headless::new(MACHINES[seed as usize % 2]);
        let difficulty = [Difficulty::Kids, Difficulty::Normal][seed as usize / 2 % 2];
        player.begin(Setup { class, difficulty, ..Setup::new(seed) });
        let mut monkey = Monkey::new(seed);
        let mut turns = 0..200;
        let next = |player: &Headless| turns.next().map(|_| monkey.next(player));
        screens.extend(reload_after_every_key(&mut player, next));
    }
    assert!(screens.is_superset(&["map", "combat"].into()), "{screens:?}");
}

#[test]
fn a_fully_explored_world_is_small() {
    for (size, limit) in [(WorldSize::Standard, 48_000), (WorldSize::Vast, 200_000)] {
        let mut player = Headless::new(Machine::Calculator);
        player.begin(Setup { size, ..Setup::new(11) });
        let castle = inside(Machine::Calculator, SiteKind::Castle);
        let file = forge(&player.export(), |_, maps| {
            // Every floor has a mark, and each chart is of a castle's walls.
            let floor = &castle.game().1.floor;
            let mut seen = [0; SeenTiles::BYTES];
            for pos in floor.bounds().positions().filter(|&pos| floor.tile(pos).info().walkable) {
                let (x, y) = (pos.x as usize, pos.y as usize);
                seen[y * SeenTiles::ROW_BYTES + x / 8] |= 1 << (x % 8);
            }
            for site in 0..MAX_CHANGED_FLOORS as u16 {
                let floor = FloorId { site: SiteId(site), level: 0 };
                maps.visited.floors.push(maps.visited.of(floor)).unwrap();
                maps.visited.seen_floors.push(SeenTiles { floor, seen }).ok();
            }
            // Ragged fog compresses worse than none.
            let mut rng = Rng::new(0, Purpose::Terrain);
            for _ in 0..i32::from(size.width()) * i32::from(size.height()) / 150 {
                let pos = Pos::new(rng.between(0, size.width()), rng.between(0, size.height()));
                maps.fog.reveal(pos, 7);
            }
        });
        println!("{size:?}: {} bytes", file.len());
        assert!(file.len() <= limit);
    }
}
