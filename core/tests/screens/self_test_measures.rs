//! The part of the calculator's self-test that runs by itself: a world, a file and timings.

use std::collections::BTreeSet;

use caldoria_core::CalcKey::Exe;
use caldoria_core::gfx::SCREEN;
use caldoria_core::{Activity, Input, Language, Machine};
use caldoria_headless::{Headless, MemoryStorage};

use crate::self_test::{open_with, tap, words};
use crate::staging::{assert_has, hero};

/// Skips every question, and stops before the first slice of work.
fn begin(storage: MemoryStorage) -> Headless {
    let mut player = open_with(Language::ENGLISH, storage);
    tap(&mut player, &[Exe; 6]);
    player.with_host(|app, host| app.input(host, Input::Calc(Exe)));
    assert_eq!(player.app.activity(), Activity::Working);
    player
}

fn send(player: &mut Headless, input: Input) {
    player.with_host(|app, host| app.input(host, input));
}

fn finish(player: &mut Headless) -> String {
    player.input(Input::Work);
    words(player)
}

#[test]
fn the_expected_checksum_is_that_of_todays_generator() {
    let summary = finish(&mut begin(MemoryStorage::default()));
    assert!(summary.contains("World checksum OK"), "update EXPECTED_CHECKSUM from: {summary}");
}

#[test]
fn memory_that_changes_under_the_generator_fails_the_checksum() {
    let mut damaged = hero(Machine::Calculator).export();
    let middle = damaged.len() / 2;
    damaged[middle] ^= 1;
    let mut player = begin(MemoryStorage::default());
    (0..42).for_each(|_| send(&mut player, Input::Work));
    // Checking a file goes through the scratch memory, which holds the half-made world.
    assert!(player.import(&damaged).is_err());
    let summary = finish(&mut player);
    let (_, rest) = summary.split_once("World checksum FAILED ").expect(&summary);
    let rest: Vec<_> = rest.split(' ').take(3).collect();
    assert!(rest[1] == "expected" && rest[0] != rest[2], "{summary}");
}

#[test]
fn each_job_is_charged_the_time_that_passed_during_it() {
    let mut player = begin(MemoryStorage::default());
    send(&mut player, Input::Elapsed(1000));
    let (mut slices, mut redraws, mut picture) = (0, 0, Vec::new());
    while player.app.activity() == Activity::Working {
        let calls = player.storage.calls;
        send(&mut player, Input::Work);
        player.screen();
        let cells: Vec<_> = SCREEN.positions().map(|pos| player.app.grid().cell(pos)).collect();
        let is_all_new = slices > 0 && cells.iter().zip(&picture).all(|(new, old)| new != old);
        (slices, redraws, picture) = (slices + 1, redraws + u32::from(is_all_new), cells);
        let ticks = match player.storage.calls > calls {
            true => 320,
            false if is_all_new => 4,
            false => 16,
        };
        send(&mut player, Input::Elapsed(ticks));
    }
    assert!(redraws >= 32, "{redraws} full redraws");
    // The generator has 43 slices.
    let timings = [
        "world 5375 ms",
        "typical steps 4000 ms",
        "on average 31 ms",
        "The file's test 15000 ms",
        "creating it 2500 ms",
        "writing it 2500 ms",
        "deleting it 2500 ms",
    ];
    assert_has(&words(&mut player), &timings);
}

fn with_a_save() -> MemoryStorage {
    let mut storage = MemoryStorage::default();
    storage.files.insert("MINE.TST".into(), b"not the test's".to_vec());
    storage.files.insert("CALD1A.SAV".into(), hero(Machine::Calculator).export());
    storage
}

#[test]
fn a_storage_fault_is_named_with_its_step_and_leaves_nothing() {
    type Fault = fn(&mut MemoryStorage);
    let faults: [(Fault, &str); 4] = [
        (|_| {}, "File OK 5001 bytes"),
        (|it| it.capacity = Some(5000), "FAILED when writing The storage is full."),
        (|it| it.read_only = true, "FAILED when writing The folder is read-only"),
        (|it| it.is_worn = true, "FAILED when comparing The storage reported no error"),
    ];
    let storage = with_a_save();
    for (fault, report) in faults {
        let mut player = begin(storage.clone());
        fault(&mut player.storage);
        assert_has(&finish(&mut player), &[report, "World checksum OK"]);
        assert!(player.storage.files == storage.files, "{report}");
    }
}

#[test]
fn any_one_call_that_fails_is_reported_and_leaves_nothing() {
    let mut steps = BTreeSet::new();
    for calls in 0.. {
        let mut player = begin(MemoryStorage::default());
        (player.storage.calls_left, player.storage.recovers) = (Some(calls), true);
        let summary = finish(&mut player);
        assert!(player.storage.files.is_empty(), "after call {calls}");
        if !player.storage.lost_power() {
            break;
        }
        let (_, rest) = summary.split_once("File FAILED when ").expect(&summary);
        assert_has(rest, &["The storage could not be read or written."]);
        steps.extend(rest.split(' ').next().map(str::to_owned));
    }
    assert_eq!(Vec::from_iter(steps), ["deleting", "listing", "reading", "renaming", "writing"]);
}

#[test]
fn what_a_power_cut_left_is_cleared_by_the_next_test() {
    let mut storage = MemoryStorage::default();
    storage.files.extend(["CALDORI1.TST", "CALDORI2.TST"].map(|name| (name.into(), vec![1; 9])));
    let mut player = begin(storage);
    assert_has(&finish(&mut player), &["File OK"]);
    assert!(player.storage.files.is_empty());
}
