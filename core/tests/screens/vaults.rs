//! The rune vaults, played through their keys.

use caldoria_core::content::vaults::VAULTS;
use caldoria_core::content::{Item, SiteKind};
use caldoria_core::geometry::Pos;
use caldoria_core::rules::{Being, Setup};
use caldoria_core::trials::vault::{BUILT_IN_LEVELS, MAX_PACK_BYTES};
use caldoria_core::{CalcKey, Key, Language, Machine};
use caldoria_headless::keys::{ARROWS, BACK, CONFIRM, DOWN, ERASE, Keys, RIGHT, UP};
use caldoria_headless::{Headless, MACHINES, MemoryStorage};

use crate::staging::{assert_has, go_into, hero_in, words_in};

pub const UNDO: Keys = (Key::Char('u'), CalcKey::Function(1));
const RESTART: Keys = (Key::Char('r'), CalcKey::Function(2));

pub fn solutions() -> Vec<&'static str> {
    let lines = include_str!("../../../assets/vaults/levels.xsb").lines();
    lines.filter_map(|line| line.strip_prefix("; Solution: ")).collect()
}

pub fn walk(player: &mut Headless, moves: &str) {
    for letter in moves.to_lowercase().chars() {
        player.press(ARROWS["urdl".find(letter).unwrap()]);
    }
}

#[track_caller]
fn shows(player: &mut Headless, wanted: &[&str]) {
    assert_has(&words_in(player, 0..66), wanted);
}

pub fn at_the_packs(machine: Machine, storage: MemoryStorage) -> Headless {
    let mut player = Headless::launch(machine, Some(Language::ENGLISH), storage);
    player.choose("Trials");
    player.choose("The rune vaults");
    assert_eq!(player.screen_name(), "vault_packs");
    player
}

fn at_the_levels(storage: MemoryStorage) -> Headless {
    let mut player = at_the_packs(Machine::Desktop, storage);
    player.press(CONFIRM);
    player
}

pub fn holding(files: &[(&str, &str)]) -> MemoryStorage {
    let mut storage = MemoryStorage::default();
    storage.files.extend(files.iter().map(|&(name, text)| (name.into(), text.into())));
    storage
}

fn after_solving(count: usize, storage: MemoryStorage) -> Headless {
    let mut player = at_the_levels(storage);
    for moves in &solutions()[..count] {
        player.press(CONFIRM);
        walk(&mut player, moves);
    }
    player
}

#[test]
fn every_level_yields_to_its_solution_and_opens_the_next() {
    let count = solutions().len();
    assert!(count >= 40 && count == BUILT_IN_LEVELS as usize);
    for machine in MACHINES {
        let mut player = at_the_packs(machine, MemoryStorage::default());
        player.press(CONFIRM);
        for (number, moves) in (1..).zip(solutions()) {
            player.press(CONFIRM);
            for letter in moves.split_inclusive(|_| true) {
                assert!(!words_in(&mut player, 50..65).contains("stuck"), "level {number}");
                walk(&mut player, letter);
            }
            let pushes = moves.matches(char::is_uppercase).count();
            let counts = [format!("Moves {} ", moves.len()), format!("Pushes {pushes} ")];
            shows(&mut player, &[&format!("Level {number} "), "Solved!", &counts[0], &counts[1]]);
        }
        player.press(CONFIRM);
        shows(&mut player, &[&format!("Solved: {count}/{count}")]);
    }
}

#[test]
fn a_locked_level_does_not_open() {
    let mut player = at_the_levels(MemoryStorage::default());
    player.press(DOWN);
    player.press(CONFIRM);
    shows(&mut player, &["► Level 2 locked", "Solve the level before"]);
}

#[test]
fn undo_and_restart_bring_back_the_very_picture() {
    let mut player = after_solving(1, MemoryStorage::default());
    player.press(CONFIRM);
    let start = player.screen();
    walk(&mut player, "ur");
    let halfway = player.screen();
    walk(&mut player, "rr");
    assert_has(&words_in(&mut player, 50..65), &["Moves 3", "Pushes 2"]);
    player.press(UNDO);
    assert_eq!(player.screen(), halfway);
    (0..5).for_each(|_| player.press(ERASE));
    assert_eq!(player.screen(), start);
    walk(&mut player, "urdu");
    walk(&mut player, "urd");
    assert_has(&words_in(&mut player, 50..65), &["A stone is stuck"]);
    player.press(RESTART);
    assert_eq!(player.screen(), start);
}

#[test]
fn only_a_better_score_replaces_the_best() {
    let mut player = at_the_levels(MemoryStorage::default());
    for (moves, best) in [("rlrRR", "✓ 5/2"), ("rRR", "✓ 3/2"), ("rlrlrRR", "✓ 3/2")] {
        player.press(CONFIRM);
        walk(&mut player, moves);
        player.press(BACK);
        shows(&mut player, &[best]);
    }
}

#[test]
fn progress_outlives_damage_and_a_later_versions_additions() {
    let mut storage = after_solving(3, MemoryStorage::default()).storage.rebooted();
    storage.files.get_mut("VAULTS1.DAT").unwrap()[5] ^= 1;
    let second = storage.files.get_mut("VAULTS2.DAT").unwrap();
    second.truncate(30);
    second.splice(..0, *b"version 9");
    shows(&mut at_the_levels(storage.clone()), &["Solved: 3/", "► Level 4"]);
    storage.files.remove("VAULTS2.DAT");
    shows(&mut at_the_levels(storage), &["Solved: 2/"]);
}

#[test]
fn a_failed_write_is_told_and_loses_no_earlier_score() {
    let storage = after_solving(2, MemoryStorage::default()).storage;
    for calls in 0..6 {
        let mut player = at_the_levels(storage.rebooted());
        player.press(CONFIRM);
        let (first, rest) = solutions()[2].split_at(1);
        walk(&mut player, first);
        player.storage.calls_left = Some(calls);
        walk(&mut player, rest);
        shows(&mut player, &["the score was not kept"]);
        // The level whose score was lost is still there to be finished.
        let mut later = crate::resuming::after_power_cut(&player);
        shows(&mut later, &["Level 3", "Moves 1"]);
        later.press(BACK);
        shows(&mut later, &["Level 1 ✓", "Level 2 ✓"]);
    }
}

#[test]
fn packs_are_found_and_their_good_levels_play() {
    let huge = " ".repeat(MAX_PACK_BYTES as usize + 1);
    let storage = holding(&[
        ("mine.sok", "Wide\n30#|#@$.25-#|30#\n\nLeaky\n5#|#@$.|5#\n\nFine\n5#|#@$.#|5#"),
        ("NOTES.TXT", "Nothing here."),
        ("empty.xsb", ""),
        ("huge.xsb", &huge),
    ]);
    let mut player = at_the_packs(Machine::Calculator, storage);
    shows(&mut player, &["mine.sok 3 levels", "empty.xsb No level", "huge.xsb Larger than 1024"]);
    assert!(!player.prose().contains("NOTES"));
    player.press(DOWN);
    player.press(CONFIRM);
    player.press(CONFIRM);
    player.press(RIGHT);
    shows(&mut player, &["Fine", "Solved!"]);
    player.press(BACK);
    for reason in ["The outer wall has a", "Larger than 20x17."] {
        player.press(UP);
        player.press(CONFIRM);
        shows(&mut player, &["unplayable", reason]);
    }
}

#[test]
fn a_title_replaces_or_adds_a_level_of_the_games_own_list() {
    let pack = "; Vault 1: mine\n5#|#@$.#|5#\n\n; vault 900\n5#|#.$@#|5#\n\n; Other\n6#|#.$-@#|6#";
    let mut player = at_the_levels(holding(&[("EXTRA.TXT", pack)]));
    shows(&mut player, &["► Vault 1: mine", &format!("Solved: 0/{}", BUILT_IN_LEVELS + 1)]);
    player.press(UP);
    player.press(CONFIRM);
    walk(&mut player, "L");
    shows(&mut player, &["vault 900", "Solved!"]);
}

#[test]
fn a_long_pack_is_cut_and_one_that_changes_is_not_played() {
    let pack = "5#|#@$.#|5#\n\n".repeat(1_001);
    let mut player = at_the_packs(Machine::Desktop, holding(&[("A.XSB", &pack)]));
    [DOWN, CONFIRM, UP].into_iter().for_each(|key| player.press(key));
    shows(&mut player, &["► Level 1000", "The list cannot"]);
    player.storage.files.insert("A.XSB".into(), b"5#|#.$@#|5#".into());
    [DOWN, CONFIRM].into_iter().for_each(|key| player.press(key));
    shows(&mut player, &["Cannot be read"]);
}

pub fn rune_door(player: &Headless) -> Option<Pos> {
    player.game().0.actors.iter().find(|it| it.being == Being::RuneDoor).map(|it| it.pos)
}

#[test]
fn every_castle_has_a_rune_door() {
    let mut player = Headless::new(Machine::Desktop);
    for seed in 0..6 {
        player.begin(Setup::new(seed));
        let sites = player.game().1.world.sites().to_vec();
        for site in
            sites.iter().filter(|it| matches!(it.kind, SiteKind::Castle | SiteKind::Ashenfell))
        {
            player.rig(|game, _| (game.pos, game.visit, game.fight) = (site.pos, None, None));
            player.press(CONFIRM);
            assert!(rune_door(&player).is_some(), "world {seed}: {site:?}");
        }
    }
}

#[test]
fn three_puzzles_open_a_vault_once() {
    for (machine, language) in MACHINES.into_iter().zip(Language::built_in()) {
        let mut player = hero_in(machine, language);
        go_into(&mut player, SiteKind::Castle);
        let door = rune_door(&player).unwrap();
        player.rig(|game, _| game.visit.as_mut().unwrap().pos = door.offset(0, 1));
        let (game, maps) = player.game();
        let vault = &VAULTS[game.site(&maps.world).unwrap().kingdom as usize];
        let gold = game.hero.gold;
        for (seal, number) in (1..).zip(vault.levels) {
            assert_eq!(player.game().0.hero.gold, gold);
            player.press(UP);
            assert_eq!(player.screen_name(), "rune_door");
            player.press(CONFIRM);
            shows(&mut player, &[&format!(" {seal} ")]);
            walk(&mut player, solutions()[usize::from(number) - 1]);
            player.press(CONFIRM);
            // The seals that are broken stay so in a saved game.
            (0..2).filter(|_| seal < 3).for_each(|_| player.press(BACK));
            player.rig(|_, _| {});
        }
        let hero = &player.game().0.hero;
        let holds = |item| hero.inventory.slots.iter().flatten().any(|stack| stack.item == item);
        assert!(hero.gold == gold + vault.gold && holds(vault.prize) && holds(Item::Elixir));
        assert_eq!(rune_door(&player), None);
        go_into(&mut player, SiteKind::Castle);
        assert_eq!(rune_door(&player), None);
    }
}
