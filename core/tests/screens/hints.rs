//! The hints of the first minutes.

use caldoria_core::Machine;
use caldoria_core::content::SiteKind;
use caldoria_core::rules::Setup;
use caldoria_headless::Headless;
use caldoria_headless::keys::*;

use crate::staging::go_into;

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

        player.with_host(caldoria_core::App::suspend).unwrap();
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

#[test]
fn the_forge_is_hinted_at_as_soon_as_the_elder_has_spoken() {
    let mut player = Headless::new(Machine::Calculator);
    player.begin(Setup::new(990_822));
    while !player.game().0.story.sworn {
        player.press(TRAVEL);
    }
    while player.screen_name() != "map" {
        player.press(BACK);
    }
    assert!(player.screen().contains("see the Forgemaster"), "{}", player.screen());
}

#[test]
fn a_warning_of_thirst_does_not_wait_for_another_hint() {
    let mut player = Headless::new(Machine::Desktop);
    player.begin(Setup::new(7));
    player.rig(|game, _| (game.story.sworn, game.hero.hydration, game.tally.steps) = (true, 41, 3));
    assert!(player.screen().contains("points to your goal"), "{}", player.screen());
    player.press(WAIT);
    assert!(player.screen().contains("Walking uses energy"), "{}", player.screen());
}

#[test]
fn a_hint_does_not_outlast_a_long_journey() {
    let mut player = Headless::new(Machine::Desktop);
    player.begin(Setup::new(7));
    player.rig(|game, _| (game.story.sworn, game.tally.steps) = (true, 121));
    go_into(&mut player, SiteKind::Castle);
    (0..5).for_each(|_| player.press(WAIT));
    assert!(player.screen().contains("One menu lists"), "{}", player.screen());
    player.press(TRAVEL);
    assert!(!player.screen().contains("One menu lists"), "{}", player.screen());
}

#[test]
fn a_hero_sent_to_a_lair_is_warned_only_while_far_below_its_master() {
    for (level, is_warned) in [(2, true), (4, false)] {
        let mut player = Headless::new(Machine::Calculator);
        player.begin(Setup::new(7));
        player.rig(|game, _| {
            (game.story.sworn, game.story.deeds[0].audience, game.hero.level) = (true, true, level)
        });
        assert_eq!(player.screen().contains("master is stronger"), is_warned, "level {level}");
    }
}
