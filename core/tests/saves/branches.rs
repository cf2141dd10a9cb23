//! Only the player removes progress: games that went different ways are all kept, within a bound.

use caldoria_core::content::key;
use caldoria_core::save::{MOST_BRANCHES, Role};
use caldoria_core::text::msg;
use caldoria_headless::keys::*;
use caldoria_headless::{Headless, MACHINES};

use crate::forgery::{encode, head_of};
use crate::parts::Parts;
use crate::player::{Player, State, hero, meanwhile};

/// A hero with level 1 in slot 1, and level 16 in the autosave.
fn veteran(machine: caldoria_core::Machine) -> (Headless, State) {
    let mut player = hero(machine, "Ann");
    player.save_in(1);
    player.rig(|game, _| game.hero.level = 16);
    player.advance();
    player.suspend();
    let state = player.state();
    (player, state)
}

fn load_slot_one(player: &Headless) -> Headless {
    let mut later = player.relaunch();
    later.browse(player.entries().iter().position(|it| it.file.starts_with("CALD1")).unwrap());
    later.press(CONFIRM);
    later
}

#[test]
fn playing_on_from_an_early_save_leaves_the_later_game_as_another_branch() {
    for machine in MACHINES {
        let (mut player, far) = veteran(machine);
        for waits in 1..=3 {
            player = load_slot_one(&player);
            (0..waits).for_each(|_| player.press(WAIT));
            player.suspend();
            assert!(player.loadable().contains(&Some(far.clone())));
            assert_eq!(player.continued().state(), player.state());
        }
        let mut player = player.relaunch();
        player.browse(0);
        player.expect(msg::SaveBranch { level: 16 });
    }
}

#[test]
fn the_branches_are_bounded_and_the_furthest_is_never_dropped() {
    let (mut player, far) = veteran(MACHINES[1]);
    for waits in 1..=20 {
        player = load_slot_one(&player);
        // Each has more steps than the furthest game, and none follows another.
        (0..2 + waits).for_each(|_| player.press(WAIT));
        player.suspend();
        assert!(player.storage.files.keys().filter(|name| name.starts_with('A')).count() <= 26);
    }
    let tips =
        player.entries().into_iter().filter(|it| matches!(it.role, Role::Latest | Role::Branch));
    assert_eq!(tips.count(), MOST_BRANCHES as usize);
    let games = player.loadable();
    assert!(games.contains(&Some(far)) && games.contains(&Some(player.state())));
}

#[test]
fn two_windows_on_one_hero_keep_both_games_however_they_save() {
    let ways: [fn(&mut Headless); 3] =
        [Headless::suspend, |it| it.press(QUICKSAVE), |it| it.save_in(1)];
    for (machine, save) in MACHINES.into_iter().flat_map(|it| ways.map(|way| (it, way))) {
        let mut first = hero(machine, "Ann");
        first.save_in(1);
        let mut second = first.continued();
        for _ in 0..3 {
            (0..4).for_each(|_| first.advance());
            save(&mut first);
            meanwhile(&mut first, &mut second, |second| {
                second.press(WAIT);
                save(second);
            });
            let games = first.loadable();
            assert!(games.contains(&Some(first.state())) && games.contains(&Some(second.state())));
        }
    }
}

#[test]
fn saving_an_earlier_game_over_a_later_one_says_that_it_is_kept() {
    for machine in MACHINES {
        let mut player = hero(machine, "Ann");
        player.save_in(1);
        player.advance();
        player.save_in(2);
        let (later, mut player) = (player.state(), load_slot_one(&player));
        player.pick_slot(2);
        player.expect(key::SAVE_KEEPS_BRANCH);
        player.press(CONFIRM);
        assert_eq!(player.in_slots(), [Some(player.state()), Some(player.state())]);
        assert!(player.loadable().contains(&Some(later)));
    }
}

#[test]
fn a_game_that_an_older_release_hid_behind_another_is_listed() {
    let [far, near] = [
        &include_bytes!("../../../saves/v2-won.sav")[..],
        include_bytes!("../../../saves/v2-village.sav"),
    ];
    for names in [["A123456A.SAV", "A123456B.SAV"], ["CALD1A.SAV", "CALD1B.SAV"]] {
        let mut player = Headless::new(MACHINES[0]);
        let mut head = head_of(near);
        (head.lineage.game_id, head.lineage.counter) = (head_of(far).lineage.game_id, 999);
        let near = Parts { head: encode(&head), ..Parts::of(near) };
        player
            .storage
            .files
            .extend([(names[0].into(), far.to_vec()), (names[1].into(), near.seal())]);
        let levels = player.loadable().into_iter().flatten().map(|it| it.game.hero.level);
        assert_eq!(levels.collect::<std::collections::BTreeSet<_>>(), [7, 16].into());
    }
}
