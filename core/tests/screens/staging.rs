//! Sets a hero down where a test needs them, by way of a saved game.

use caldoria_core::content::SiteKind;
use caldoria_core::rules::Setup;
use caldoria_core::{Language, Machine};
use caldoria_headless::keys::*;
use caldoria_headless::{Headless, MemoryStorage};

pub fn hero_in(machine: Machine, language: Language) -> Headless {
    let mut storage = MemoryStorage::default();
    storage.files.insert("CALDORIA.CFG".into(), b"hints=no".to_vec());
    let mut player = Headless::launch(machine, Some(language), storage);
    player.begin(Setup::new(7));
    player
}

pub fn hero(machine: Machine) -> Headless {
    hero_in(machine, Language::ENGLISH)
}

/// Puts the hero on the nearest site of a kind.
pub fn stand_on(player: &mut Headless, kind: SiteKind) {
    player.rig(|game, maps| {
        let sites = maps.world.sites().iter().filter(|site| site.kind == kind);
        game.pos = sites.min_by_key(|site| site.pos.steps_to(game.pos)).unwrap().pos;
        game.visit = None;
        game.actors.clear();
        maps.fog.reveal(game.pos, 10);
    });
}

pub fn go_into(player: &mut Headless, kind: SiteKind) {
    stand_on(player, kind);
    player.press(CONFIRM);
    assert!(player.game().0.visit.is_some());
}

/// The words in some columns of the screen, run together. None may have been cut.
#[track_caller]
pub fn words_in(player: &mut Headless, columns: std::ops::Range<usize>) -> String {
    let screen = player.screen();
    assert!(!player.app.grid().clipped, "text is cut in\n{screen}");
    let part = |row: &str| row.chars().take(columns.end).skip(columns.start).collect::<String>();
    let rows: Vec<_> = screen.lines().map(part).collect();
    rows.join(" ").split_whitespace().collect::<Vec<_>>().join(" ")
}

#[track_caller]
pub fn assert_has(words: &str, wanted: &[&str]) {
    for wanted in wanted {
        assert!(words.contains(wanted), "no \"{wanted}\" in: {words}");
    }
}
