//! Random games that begin in the Descent, or at its gate.

#[path = "../rules/descent/below.rs"]
mod shortcuts;

use caldoria_core::content::descent::{FLOORS, Rank, Way};
use caldoria_core::content::{Class, Gender, key};
use caldoria_core::random::Rng;
use caldoria_core::rules::{MAX_LEVEL, Mode, Setup};
use caldoria_core::{CalcKey, Key, Language, Machine};
use caldoria_headless::keys::{QUESTS, WAIT};
use caldoria_headless::{Headless, MemoryStorage};

use crate::monkey::pick;
use crate::play::Play;
use crate::starts::file_of;

/// `turn` counts such games, and says where this one begins.
pub fn start(turn: u32, machine: Machine, storage: MemoryStorage, rng: &mut Rng) -> Headless {
    let mut player = Headless::launch(machine, rng.choose(Language::built_in()), storage);
    let mut play = Play::descent(rng.bits(), pick(rng, Rank::ALL));
    if turn % 2 == 1 {
        let setup = Setup {
            mode: Mode::Descent(play.below().rank),
            name: "Wwwwwwwwwwww".try_into().expect("a short name"),
            gender: Gender::Female,
            class: pick(rng, Class::ALL),
            ..Setup::new(play.game.seed)
        };
        play = Play::with(&setup, machine);
    }
    let depth = if turn % 4 == 2 { FLOORS } else { 1 + rng.below(u32::from(FLOORS) - 1) as u8 };
    play.go_down_to(depth, pick(rng, Way::ALL));
    play.set_level(depth + 2);
    match turn % 4 {
        1 => play.skip_floor(),
        2 => {
            play.set_level(MAX_LEVEL);
            play.stand_by(play.boss().expect("the last boss"));
        }
        _ => {}
    }
    player.import(&file_of(&mut play)).expect("a prepared game loads");
    match turn % 4 {
        0 => {
            // A first move makes the save that the gate offers to resume.
            player.press(WAIT);
            player = player.relaunch();
            player.choose(key::MENU_DESCENT);
            player.press((Key::Tab, CalcKey::Function(4)));
        }
        3 => player.press(QUESTS),
        _ => {}
    }
    player
}
