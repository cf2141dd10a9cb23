//! The hints of the first minutes.

use caldoria_core::Machine;
use caldoria_core::rules::Setup;
use caldoria_headless::Headless;
use caldoria_headless::keys::*;

const FIRST_HINT: &str = "Your goal is in the panel";

#[test]
fn a_hint_shows_this_machines_key_and_comes_only_once() {
    for (machine, key) in [(Machine::Desktop, "T Travel"), (Machine::Calculator, "x² Travel")] {
        let mut player = Headless::new(machine);
        player.begin(Setup::new(7));
        let screen = player.screen();
        assert!(screen.contains(FIRST_HINT));
        assert_eq!(screen.matches(key).count(), 2, "in the hint, and in the panel");
        player.press(TRAVEL);
        assert!(!player.screen().contains(FIRST_HINT));

        let mut player = player.relaunch();
        player.begin(Setup::new(8));
        assert!(!player.screen().contains(FIRST_HINT));
    }
}

#[test]
fn hints_can_be_turned_off_for_good() {
    let mut player = Headless::new(Machine::Calculator);
    player.choose("Options");
    player.choose("Hints");
    let mut player = player.relaunch();
    player.begin(Setup::new(7));
    assert!(!player.screen().contains(FIRST_HINT));
}
