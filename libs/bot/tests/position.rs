//! The bot chooses where it fights, and the heedless one pays for not choosing.

use caldoria_bot::{Bout, Ending, Style, Trial};
use caldoria_core::Machine;
use caldoria_core::content::descent::Rank;
use caldoria_core::content::{Class, Difficulty, Ground, Space, WorldKind};
use caldoria_core::rules::{Mode, Setup};

fn bouts(style: Style) -> Vec<Bout> {
    let runs = (1..=12).zip(Class::ALL.iter().cycle()).map(|(seed, &class)| {
        let setup = Setup { class, mode: Mode::Descent(Rank::Open), ..Setup::new(seed) };
        let report = Trial { setup, machine: Machine::Calculator, style }.play();
        assert_ne!(report.ending, Ending::Stuck, "{style:?} on {seed}");
        report.chronicle.bouts
    });
    runs.flatten().filter(|bout| !bout.enemy.is_boss()).collect()
}

#[test]
fn it_takes_doorways_cover_and_sleepers_more_than_a_heedless_one_and_is_hurt_less() {
    let styles = [Style::Sensible, Style::Heedless].map(bouts);
    let [careful, heedless] = styles.each_ref().map(|bouts| {
        let share =
            |suits: fn(&&Bout) -> bool| bouts.iter().filter(suits).count() * 1000 / bouts.len();
        [
            share(|bout| bout.foes > 1 && bout.scene.space == Space::Narrow),
            share(|bout| bout.scene.hero_ground == Some(Ground::Rubble)),
            share(|bout| bout.scene.off_guard != 0),
            share(|bout| bout.toll() < 25),
        ]
    });
    assert!(
        careful.iter().zip(heedless).all(|(more, less)| *more > less),
        "{careful:?} {heedless:?}"
    );
}

#[test]
fn the_heedless_one_gets_through_a_room_of_creaking_boards() {
    // Each has a dormitory in a lair.
    for seed in [13, 15] {
        let world = WorldKind::ALL[1];
        let setup = Setup { difficulty: Difficulty::Kids, world, ..Setup::new(seed) };
        let report = Trial { setup, machine: Machine::Desktop, style: Style::Heedless }.play();
        assert_eq!(report.ending, Ending::Won, "{seed}");
    }
}
