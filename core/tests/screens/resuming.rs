//! A half-done vault outlives the program, and no kept trial can be forged into a panic.

use caldoria_core::content::SiteKind;
use caldoria_core::content::vaults::VAULTS;
use caldoria_core::random::{Purpose, Rng};
use caldoria_core::save::TRIAL_AREA;
use caldoria_core::trials::practice_file::{self, PRACTICE_FILES};
use caldoria_core::world::Scratch;
use caldoria_core::{Input, Language, Machine};
use caldoria_headless::keys::*;
use caldoria_headless::{Headless, MACHINES, MemoryStorage, forge};

use crate::resuming_mazes::in_a_maze;
use crate::staging::{assert_has, go_into, hero, words_in};
use crate::vaults::{UNDO, at_the_packs, holding, rune_door, solutions, walk};

const YARD: &str = "; Yard\n9#|#7-#|#@$4-.#|#7-#|9#\n";
const OTHER: &str = "; Other\n5#|#@$.#|5#\n\n";

/// Starts again with what is in storage, and takes the title screen's first offer.
pub fn after_power_cut(player: &Headless) -> Headless {
    let mut later = player.relaunch();
    later.press(CONFIRM);
    later
}

pub fn after_closing(mut player: Headless) -> Headless {
    player.with_host(|app, host| app.suspend(host)).unwrap();
    after_power_cut(&player)
}

pub fn has_practice_files(player: &Headless) -> bool {
    PRACTICE_FILES.iter().any(|&name| player.storage.files.contains_key(name))
}

#[track_caller]
pub fn shows(player: &mut Headless, wanted: &[&str]) {
    assert_has(&words_in(player, 0..66), wanted);
}

fn in_the_yard(machine: Machine) -> Headless {
    let mut player = at_the_packs(machine, holding(&[("MINE.XSB", YARD)]));
    [DOWN, CONFIRM, CONFIRM].into_iter().for_each(|key| player.press(key));
    player
}

/// At the first seal of a rune door, with its solution.
fn behind_a_door(machine: Machine) -> (Headless, &'static str) {
    let mut player = hero(machine);
    go_into(&mut player, SiteKind::Castle);
    let door = rune_door(&player).unwrap();
    player.rig(|game, _| game.visit.as_mut().unwrap().pos = door.offset(0, 1));
    let (game, maps) = player.game();
    let level = VAULTS[game.site(&maps.world).unwrap().kingdom as usize].levels[0];
    [UP, CONFIRM].into_iter().for_each(|key| player.press(key));
    (player, solutions()[usize::from(level) - 1])
}

fn moves(player: &mut Headless) -> usize {
    let panel = words_in(player, 50..65);
    panel.split("Moves ").nth(1).unwrap().split(' ').next().unwrap().parse().unwrap()
}

#[test]
fn a_vault_resumes_with_every_move_to_undo() {
    for machine in MACHINES {
        for (mut player, solution) in [behind_a_door(machine), (in_the_yard(machine), "udRRRRR")] {
            let mut pictures = Vec::new();
            for letter in solution[..solution.len() - 1].split_inclusive(|_| true) {
                pictures.push(player.screen());
                walk(&mut player, letter);
            }
            let last = player.screen();
            let mut later = after_closing(player);
            assert_eq!((later.screen_name(), later.screen()), ("vault", last));
            for picture in pictures.iter().rev() {
                later.press(UNDO);
                assert_eq!(&later.screen(), picture);
            }
            walk(&mut later, solution);
            assert!(
                words_in(&mut later, 0..66).contains("Continue") && !has_practice_files(&later)
            );
        }
    }
}

#[test]
fn a_seal_that_is_solved_is_broken_once_whenever_the_power_goes() {
    let (mut player, solution) = behind_a_door(Machine::Calculator);
    walk(&mut player, solution);
    let broken = |player: &Headless| player.game().0.seals.iter().sum::<u8>();
    for calls in 0.. {
        let mut later = after_power_cut(&player);
        later.storage.calls_left = Some(calls);
        later.press(CONFIRM);
        let mut last = after_power_cut(&later);
        if last.screen_name() == "notice" {
            last.press(CONFIRM);
        }
        if broken(&last) == 0 {
            last.press(CONFIRM);
        }
        assert_eq!(broken(&last), 1);
        if last.screen_name() == "map" {
            [UP, CONFIRM].into_iter().for_each(|key| last.press(key));
        }
        shows(&mut last, &["Seal 2 of 3", "Moves 0"]);
        if !later.storage.lost_power() {
            break;
        }
    }
}

#[test]
fn a_power_cut_takes_under_300_moves_even_during_a_save() {
    let (behind_a_door, solution) = behind_a_door(Machine::Calculator);
    let first = "urdl".find(&solution[..1].to_lowercase()).unwrap();
    for (mut player, way) in [(behind_a_door, first), (in_the_yard(Machine::Desktop), 0)] {
        let mut saves = 0;
        for made in 1..=700 {
            let (before, key) = (player.storage.rebooted(), ARROWS[(way + (made + 1) % 2 * 2) % 4]);
            player.press(key);
            if player.storage.files == before.files || made == 1 {
                continue;
            }
            saves += 1;
            let mut cut = Headless::launch(player.machine, Some(Language::ENGLISH), before);
            cut.press(CONFIRM);
            let kept = moves(&mut cut);
            assert!(made - kept < 300 && moves(&mut after_power_cut(&player)) == made);
            for calls in 0.. {
                let mut torn = after_power_cut(&cut);
                torn.press(ARROWS[(way + kept % 2 * 2) % 4]);
                torn.storage.calls_left = Some(calls);
                torn.with_host(|app, host| app.suspend(host)).ok();
                assert!((kept..=kept + 1).contains(&moves(&mut after_power_cut(&torn))));
                if !torn.storage.lost_power() {
                    break;
                }
            }
        }
        assert!((2..=4).contains(&saves), "{saves}");
    }
}

#[test]
fn the_last_8192_moves_of_a_longer_attempt_can_be_undone() {
    let mut player = in_the_yard(Machine::Desktop);
    walk(&mut player, &("ud".repeat(4200) + "R"));
    let mut later = after_closing(player);
    (0..9000).for_each(|_| later.press(UNDO));
    assert_eq!(moves(&mut later), 8401 - 8192);
    shows(&mut later, &["Pushes 0"]);
}

#[test]
fn a_level_is_finished_whatever_has_become_of_its_pack() {
    let reordered = format!("{OTHER}{YARD}");
    for (pack, title, beneath) in [
        (Some(YARD), "Yard", "► Yard ✓"),
        (Some(&reordered), "Yard", "► Yard ✓"),
        (Some(OTHER), "changed or gone", "► MINE.XSB"),
        (Some(""), "changed or gone", "► MINE.XSB"),
        (None, "changed or gone", "The rune vaults"),
    ] {
        let mut player = in_the_yard(Machine::Calculator);
        walk(&mut player, "RR");
        player.storage.files.remove("MINE.XSB");
        player.storage.files.extend(pack.map(|text| ("MINE.XSB".into(), text.into())));
        let mut later = after_closing(player);
        assert!(
            words_in(&mut later, 0..66).contains(title)
                || words_in(&mut later, 50..65).contains(title)
        );
        walk(&mut later, "RRR");
        shows(&mut later, &["Solved!", "Moves 5"]);
        later.press(CONFIRM);
        shows(&mut later, &[beneath]);
        assert!(!has_practice_files(&later));
    }
}

#[test]
fn a_level_that_is_only_looked_at_or_is_left_is_not_kept() {
    let mut player = in_the_yard(Machine::Desktop);
    assert!(!has_practice_files(&player));
    player.press(UP);
    shows(&mut player.relaunch(), &["► Resume the vault"]);
    player.press(BACK);
    assert!(!has_practice_files(&player));
}

/// Presses keys at random, and says whether it began in a trial.
fn survives(mut player: Headless, rng: &mut Rng) -> bool {
    let has_resumed = ["maze", "vault"].contains(&player.screen_name());
    for _ in 0..if has_resumed { 40 } else { 0 } {
        player.press(*rng.pick(&[UP, UP, DOWN, LEFT, RIGHT, ERASE, ERASE, CONFIRM]).unwrap());
        player.input(Input::Elapsed(8));
        player.screen();
    }
    has_resumed
}

/// Changes a few bytes of a trial's record, or of a vault's first moves.
fn spoil(scratch: &mut Scratch, rng: &mut Rng) {
    for _ in 0..=rng.below(3) {
        let at = if rng.percent(90) { rng.below(220) } else { 384 + rng.below(8) };
        let byte = &mut scratch.bytes()[TRIAL_AREA][at as usize];
        *byte = [0, 0xFF, *byte ^ 1 << rng.below(8), rng.bits() as u8][rng.below(4) as usize];
    }
}

#[test]
fn a_forged_trial_is_played_or_dropped_and_never_takes_the_hero_with_it() {
    let (rng, machine) = (&mut Rng::new(1, Purpose::Maze), Machine::Desktop);
    let (mut door, solution) = behind_a_door(machine);
    walk(&mut door, &solution[..solution.len() - 1]);
    let mut yard = in_the_yard(machine);
    walk(&mut yard, "udRRuld");
    for mut player in [door, yard, in_a_maze(machine, true), in_a_maze(machine, false)] {
        player.with_host(|app, host| app.suspend(host)).unwrap();
        let save = player.app.game().is_some().then(|| player.export());
        let (tries, mut resumed) = (if save.is_some() { 40 } else { 400 }, 0);
        for _ in 0..tries {
            let mut later = Headless::new(machine);
            if let Some(save) = &save {
                later.import(&forge(save, |_, maps| spoil(&mut maps.scratch, rng))).unwrap();
            } else {
                let (mut storage, mut scratch): (MemoryStorage, _) =
                    (player.storage.rebooted(), Scratch::new());
                let length = practice_file::read(&mut storage, &mut scratch).unwrap();
                spoil(&mut scratch, rng);
                practice_file::write(&mut storage, &mut scratch, length).unwrap();
                later.storage = storage;
                later = after_power_cut(&later);
            }
            resumed += usize::from(survives(later, rng));
        }
        assert!((1..tries).contains(&resumed), "{resumed} of {tries}");
    }
}

#[test]
fn a_long_file_of_scores_is_read_whole_and_spares_the_moves() {
    let mut solved = in_the_yard(Machine::Desktop);
    walk(&mut solved, "RRRRR");
    let mut player = in_the_yard(Machine::Desktop);
    // The one record lies near the end of the file, or across the end of its first part.
    let scores = [vec![7; 2 * TRIAL_AREA.start - 600], solved.storage.files["VAULTS1.DAT"].clone()];
    let across = [vec![7; TRIAL_AREA.start - 5], scores[1].clone(), vec![7; 11_000]];
    let start = player.screen();
    walk(&mut player, "uRRd");
    player.with_host(|app, host| app.suspend(host)).unwrap();
    for file in [scores.concat(), across.concat()] {
        player.storage.files.insert("VAULTS1.DAT".into(), file);
        let mut later = after_power_cut(&player);
        shows(&mut later, &["best 5"]);
        (0..4).for_each(|_| later.press(UNDO));
        let board = |picture: &str| {
            picture.lines().map(|row| row.chars().take(49).collect()).collect::<Vec<String>>()
        };
        assert_eq!(board(&later.screen()), board(&start));
    }
}
