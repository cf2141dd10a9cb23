//! Plays by reading the screen, so that a new menu row or screen breaks no test.

use std::ops::ControlFlow;

use caldoria_core::content::{Difficulty, TextKey, key};
use caldoria_core::rules::{FloorChanges, Game, Maps, Setup};
use caldoria_core::save::{self, Entry, Slot};
use caldoria_core::text::{Message, Text};
use caldoria_core::{App, BUILT_IN_ASSETS, Machine};
use caldoria_headless::Headless;
use caldoria_headless::keys::*;

use crate::forgery::head_of;
use crate::parts::checksum;

/// All that a game is, in a form that can be compared.
#[derive(Clone, Debug, PartialEq)]
pub struct State {
    pub game: Game,
    marks: Vec<FloorChanges>,
    /// Checksums of the terrain, the sites, the fog, the charts, the floor and the stamp of a save.
    maps: [u32; 6],
}

/// A hero on the map, whom nothing attacks.
pub fn hero(machine: Machine, name: &str) -> Headless {
    let mut player = Headless::new(machine);
    let name = name.try_into().unwrap();
    player.begin(Setup { name, difficulty: Difficulty::Peaceful, ..Setup::new(7) });
    player.settle();
    player.advance();
    // The first hint has written the settings and the first move an autosave, and these tests
    // count files.
    player.storage.files.clear();
    player
}

pub trait Player {
    /// Every file but the settings.
    fn saves(&self) -> Vec<(&String, &Vec<u8>)>;
    fn state(&mut self) -> State;
    /// Whether the words of `message` are on the screen, in order.
    fn says<'a>(&mut self, message: impl Into<Message<'a>>) -> bool;
    fn expect<'a>(&mut self, message: impl Into<Message<'a>>);
    /// Backs out of whatever stands over the game.
    fn settle(&mut self);
    /// Chooses from the menu over the game.
    fn menu(&mut self, label: TextKey);
    /// Plays until the game has changed.
    fn advance(&mut self);
    /// Stops short of the last key of saving in a slot.
    fn pick_slot(&mut self, slot: u8);
    fn save_in(&mut self, slot: u8);
    fn suspend(&mut self);
    /// From the title screen, opens the list of saves and goes to a row.
    fn browse(&mut self, row: usize);
    /// The program, started again, after Continue.
    fn continued(&self) -> Headless;
    /// What each row of the list gives, if the program starts again. A row that gives no game must
    /// give a notice.
    fn loadable(&self) -> Vec<Option<State>>;
    /// The same, less the autosaves.
    fn in_slots(&self) -> Vec<Option<State>>;
    /// The rows of the list.
    fn entries(&self) -> Vec<Entry>;
}

pub fn words<'a>(player: &Headless, message: impl Into<Message<'a>>) -> String {
    Text::new(&BUILT_IN_ASSETS, player.app.language()).format::<512>(message).replace('\u{A0}', " ")
}

fn floor_of(Maps { floor, sight, .. }: &Maps) -> Vec<u8> {
    let plan = (floor.entrance(), floor.stairs_down(), floor.rooms(), floor.gates());
    let tiles = floor.bounds().positions().flat_map(|pos| {
        [floor.tile(pos) as u8, sight.is_seen(pos).into(), sight.is_visible(pos).into()]
    });
    format!("{plan:?}").bytes().chain(tiles).collect()
}

impl Player for Headless {
    fn state(&mut self) -> State {
        let stamp = head_of(&self.export()).lineage.stamp().to_le_bytes();
        let (game, maps) = self.game();
        let sites = postcard::to_slice(maps.world.sites(), &mut [0; 8192]).unwrap().to_vec();
        let charts: Vec<u8> =
            maps.visited.seen_floors.iter().flat_map(|chart| chart.seen).collect();
        let floor = if game.visit.is_some() { floor_of(maps) } else { Vec::new() };
        let sums = [
            &Vec::from_iter(maps.world.packed())[..],
            &sites,
            maps.fog.packed(),
            &charts,
            &floor,
            &stamp,
        ];
        State { game: game.clone(), marks: maps.visited.floors.to_vec(), maps: sums.map(checksum) }
    }

    fn says<'a>(&mut self, message: impl Into<Message<'a>>) -> bool {
        let screen = self.screen();
        let mut shown = screen.split([' ', '\n', '│', '║']);
        words(self, message).split_whitespace().all(|word| shown.any(|other| other == word))
    }

    #[track_caller]
    fn expect<'a>(&mut self, message: impl Into<Message<'a>>) {
        let message = message.into();
        assert!(self.says(message), "no \"{}\" in\n{}", words(self, message), self.screen());
    }

    fn saves(&self) -> Vec<(&String, &Vec<u8>)> {
        self.storage.files.iter().filter(|(name, _)| *name != "CALDORIA.CFG").collect()
    }

    #[track_caller]
    fn settle(&mut self) {
        for _ in 0..8 {
            match self.screen_name() {
                "map" => return,
                "combat" if self.game().0.fight.is_some() => return,
                _ => self.press(BACK),
            }
        }
        panic!("no way back to the game from\n{}", self.screen());
    }

    fn menu(&mut self, label: TextKey) {
        self.settle();
        self.press(BACK);
        self.choose(label);
    }

    fn advance(&mut self) {
        let before = self.game().0.clone();
        for keys in ARROWS.into_iter().chain([CONFIRM, GUARD]) {
            self.settle();
            self.press(keys);
            if *self.game().0 != before {
                return self.settle();
            }
        }
        panic!("the hero is stuck in\n{}", self.screen());
    }

    fn pick_slot(&mut self, slot: u8) {
        self.menu(key::MENU_SAVE);
        self.press(digit(slot));
    }

    fn save_in(&mut self, slot: u8) {
        self.pick_slot(slot);
        self.press(CONFIRM);
    }

    fn suspend(&mut self) {
        self.with_host(App::suspend).unwrap();
    }

    fn browse(&mut self, row: usize) {
        self.choose(key::MENU_LOAD);
        (0..row).for_each(|_| self.press(DOWN));
    }

    #[track_caller]
    fn continued(&self) -> Headless {
        let mut player = self.relaunch();
        player.choose(key::MENU_CONTINUE);
        player
    }

    fn loadable(&self) -> Vec<Option<State>> {
        let load = |row| {
            let mut player = self.relaunch();
            player.browse(row);
            player.press(CONFIRM);
            if player.app.game().is_none() {
                player.expect(key::NOT_LOADED);
                return None;
            }
            Some(player.state())
        };
        (0..self.entries().len()).map(load).collect()
    }

    fn in_slots(&self) -> Vec<Option<State>> {
        let rows = self.entries().into_iter().zip(self.loadable());
        rows.filter(|(entry, _)| !matches!(entry.slot, Some(Slot::Auto(_))))
            .map(|row| row.1)
            .collect()
    }

    fn entries(&self) -> Vec<Entry> {
        let mut entries = Vec::new();
        let mut note = |entry| {
            entries.push(entry);
            ControlFlow::Continue(())
        };
        save::each_entry(&mut self.storage.rebooted(), &mut Box::default(), &mut note).unwrap();
        entries
    }
}

/// Lets `other` act on the folder of `player`, as a second window would.
pub fn meanwhile(player: &mut Headless, other: &mut Headless, act: impl FnOnce(&mut Headless)) {
    std::mem::swap(&mut player.storage, &mut other.storage);
    act(other);
    std::mem::swap(&mut player.storage, &mut other.storage);
}
