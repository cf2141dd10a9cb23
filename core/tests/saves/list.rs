//! Load reaches every save, hero by hero, and deletes a save or a hero.

use caldoria_core::content::key;
use caldoria_core::save::MOST_FILES;
use caldoria_core::text::msg;
use caldoria_headless::keys::*;
use caldoria_headless::{Headless, MACHINES};

use crate::player::{Player, State, hero, meanwhile};

/// Ann and Bob by turns, in 30 copied files each. Gives their games as Load should list them.
fn crowded(machine: caldoria_core::Machine) -> (Headless, Vec<Option<State>>) {
    let (mut ann, mut bob) = (hero(machine, "Ann"), hero(machine, "Bob"));
    let mut games = [Vec::new(), Vec::new()];
    for number in 0..60 {
        let mut save = |player: &mut Headless| {
            player.press(WAIT);
            player.save_in(2);
            let file = player.storage.files.remove("CALD2A.SAV").unwrap();
            player.storage.files.insert(format!("{number:02}.SAV"), file);
            games[1 - number % 2].insert(0, Some(player.state()));
        };
        if number % 2 == 0 { save(&mut ann) } else { meanwhile(&mut ann, &mut bob, save) }
    }
    (ann, games.concat())
}

#[test]
fn a_long_list_is_grouped_by_hero_and_every_row_loads() {
    let (player, games) = crowded(MACHINES[1]);
    assert_eq!(player.loadable(), games);
    let mut player = player.relaunch();
    player.browse(0);
    player.press(UP);
    assert!(player.screen().lines().any(|row| row.contains('►') && row.contains("00.SAV")));
}

#[test]
fn a_long_list_can_be_deleted_row_by_row_from_its_end() {
    let mut player = crowded(MACHINES[0]).0.relaunch();
    player.browse(59);
    for left in (0..60).rev() {
        [ERASE, CONFIRM].into_iter().for_each(|keys| player.press(keys));
        assert_eq!(player.storage.files.len(), left);
    }
    player.expect(key::LOAD_NOTHING);
}

#[test]
fn deleting_a_hero_takes_all_of_their_saves_and_nobody_elses() {
    for machine in MACHINES {
        let (mut ann, games) = crowded(machine);
        ann.save_in(1);
        ann.advance();
        ann.suspend();
        let mut player = ann.relaunch();
        player.browse(0);
        player.press(ERASE);
        player.expect(msg::LoadDeleteHero { hero: "Ann" });
        [DOWN, CONFIRM].into_iter().for_each(|keys| player.press(keys));
        assert_eq!((player.saves().len(), &player.loadable()[..]), (30, &games[..30]));
    }
}

#[test]
fn past_the_limit_the_latest_are_listed_with_a_note() {
    let mut player = hero(MACHINES[0], "Ann");
    player
        .storage
        .files
        .extend((0..MOST_FILES).map(|number| (format!("{number}.SAV"), Vec::new())));
    player.save_in(1);
    assert_eq!(player.continued().state(), player.state());
    let mut player = player.relaunch();
    player.browse(0);
    player.expect(key::LOAD_OVERFLOW);
}

#[test]
fn the_companions_that_macos_leaves_are_not_listed() {
    let mut player = hero(MACHINES[1], "Ann");
    player.save_in(1);
    player.storage.files.insert("._CALD1A.SAV".into(), vec![0, 5, 22, 7]);
    assert_eq!(player.loadable(), [Some(player.state())]);
}
