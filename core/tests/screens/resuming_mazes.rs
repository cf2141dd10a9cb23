//! A maze outlives the program: left for another app, closed, or cut off.

use std::collections::{HashSet, VecDeque};

use caldoria_core::content::{Difficulty, SiteKind};
use caldoria_core::geometry::Direction;
use caldoria_core::rules::{Being, Setup};
use caldoria_core::trials::maze::{Maze, Panel};
use caldoria_core::{Activity, CalcKey, Input, Key, Language, Machine};
use caldoria_headless::keys::*;
use caldoria_headless::{Headless, MACHINES, MemoryStorage};

use crate::resuming::{after_closing, after_power_cut, has_practice_files, shows};
use crate::staging::words_in;

const EASY: u8 = 5;

pub fn in_a_maze(machine: Machine, has_hero: bool) -> Headless {
    let mut player = Headless::new(machine);
    if has_hero {
        player.begin(Setup { difficulty: Difficulty::Peaceful, ..Setup::new(7) });
        player.rig(|game, maps| {
            let mut sites = maps.world.sites().iter();
            game.pos = sites.find(|site| site.kind == SiteKind::Ashenfell).unwrap().pos;
        });
        player.press(WAIT);
        let game = player.game().0;
        let rift = game.actors.iter().find(|actor| actor.being == Being::Rift).unwrap().pos;
        let way = Direction::ALL.into_iter().find(|&way| game.pos.step(way).step(way) == rift);
        (0..2).for_each(|_| player.press(ARROWS[way.unwrap() as usize]));
    } else {
        player.choose("Trials");
        player.choose("The Void maze");
    }
    player.press(digit(EASY));
    player.press(CONFIRM);
    assert_eq!(player.screen_name(), "maze");
    player
}

fn everywhere() -> impl Iterator<Item = Headless> {
    MACHINES.into_iter().flat_map(|machine| [true, false].map(|hero| in_a_maze(machine, hero)))
}

fn maze(player: &Headless) -> &Maze {
    player.app.maze().expect("the maze is up")
}

/// Walks until the nearest live panel is ahead.
fn go_to_a_panel(player: &mut Headless) -> Panel {
    loop {
        let maze = maze(player);
        let live = |pos| maze.panel_at(pos).filter(|&panel| panel != Panel::Spent);
        if let Some(panel) = live(maze.pos.step(maze.facing)) {
            return panel;
        }
        let mut queue = VecDeque::from(Direction::ALL.map(|way| (maze.pos.step(way), way)));
        let mut reached = HashSet::from([maze.pos]);
        let way = loop {
            let (pos, first) = queue.pop_front().unwrap();
            if live(pos).is_some() {
                break first;
            } else if maze.layout.is_open(pos) && reached.insert(pos) {
                queue.extend(pos.neighbours().map(|next| (next, first)));
            }
        };
        player.press(if way == maze.facing { UP } else { RIGHT });
    }
}

/// Opens the panel ahead, and taps one key until the game is over or has `enough` points.
fn play(player: &mut Headless, enough: u32) -> u32 {
    player.press(CONFIRM);
    let points = |player: &Headless| player.app.arcade().unwrap().run.points;
    loop {
        player.press(CONFIRM);
        player.input(Input::Release);
        player.input(Input::Elapsed(32));
        if player.app.activity() != Activity::Ticking || points(player) >= enough {
            return points(player);
        }
    }
}

/// Plays games until one has some points, and leaves that one as `play` does.
fn score_in_a_game(player: &mut Headless, enough: u32) -> u32 {
    loop {
        go_to_a_panel(player);
        match play(player, enough) {
            0 => player.press(CONFIRM),
            points => return points,
        }
    }
}

#[test]
fn a_maze_closed_after_every_game_ends_as_one_that_never_was() {
    for mut player in everywhere() {
        let (mut points, mut games, mut ticks) = (0, 0, 0);
        while go_to_a_panel(&mut player) != Panel::Exit {
            player.input(Input::Elapsed(128));
            points += play(&mut player, u32::MAX);
            player.press(CONFIRM);
            (games, ticks) = (games + 1, ticks + 128);
            if games % 8 == 1 {
                let picture = player.screen();
                player = after_closing(player);
                assert_eq!(player.screen(), picture);
            }
        }
        let maze = maze(&player);
        assert_eq!((maze.points, maze.games, maze.is_easy), (points, games, true));
        assert!(maze.seconds.unwrap() >= ticks / 128);

        player.press(CONFIRM);
        let mut later = player.relaunch();
        assert!(!has_practice_files(&later) && !later.prose().contains("Resume"));
        if player.app.game().is_some() {
            later.press(CONFIRM);
            assert_eq!((later.screen_name(), later.game().0.sealed_rifts()), ("map", 1));
        }
    }
}

#[test]
fn the_time_spent_before_closing_still_counts_and_the_time_away_does_not() {
    let seconds = |is_closed: bool| {
        let mut player = in_a_maze(Machine::Desktop, false);
        player.input(Input::Elapsed(200 * 128));
        if is_closed {
            player.with_host(|app, host| app.suspend(host)).unwrap();
            player = player.relaunch();
            player.input(Input::Elapsed(100 * 128));
            player.press(CONFIRM);
        }
        let mut ticks = 200 * 128;
        while go_to_a_panel(&mut player) != Panel::Exit {
            (0..2).for_each(|_| player.press(CONFIRM));
            while player.app.activity() == Activity::Ticking {
                player.press(CONFIRM);
                player.input(Input::Release);
                player.input(Input::Elapsed(32));
                ticks += 32;
            }
            player.press(CONFIRM);
        }
        (maze(&player).seconds.unwrap(), ticks / 128)
    };
    for (counted, spent) in [seconds(false), seconds(true)] {
        assert_eq!(counted, spent);
    }
}

#[test]
fn a_running_game_is_never_saved_in_and_resumes_at_its_door_with_its_points() {
    for mut player in everywhere() {
        let points = score_in_a_game(&mut player, 1);
        let calls = player.storage.calls;
        player.press(CONFIRM);
        player.input(Input::Elapsed(4));
        assert_eq!((player.app.activity(), player.storage.calls), (Activity::Ticking, calls));
        let points = points.max(player.app.arcade().unwrap().run.points);

        let mut later = after_closing(player);
        assert_eq!((later.screen_name(), later.app.activity()), ("arcade", Activity::Waiting));
        shows(&mut later, &[&format!("score of {points}."), "Take the points"]);
        let french = Language::built_in().nth(1);
        let mut other = Headless::launch(later.machine, french, later.storage.rebooted());
        other.press(CONFIRM);
        assert!(words_in(&mut other, 0..66).contains("Garder ce score"));

        // A worse run takes nothing away.
        [CONFIRM, BACK, BACK, CONFIRM].into_iter().for_each(|key| later.press(key));
        assert_eq!(maze(&later).points, points);
    }
}

#[test]
fn a_power_cut_takes_no_points_once_a_game_is_over_or_paused() {
    for mut player in everywhere() {
        let points = score_in_a_game(&mut player, u32::MAX);
        let mut later = after_power_cut(&player);
        shows(&mut later, &[&format!("{points} points")]);
        later.press(CONFIRM);
        assert_eq!(maze(&later).points, points);

        let more = score_in_a_game(&mut later, 1);
        later.input(Input::Pause);
        let mut last = after_power_cut(&later);
        last.press(BACK);
        assert_eq!(maze(&last).points, points + more);
    }
}

#[test]
fn a_maze_that_is_given_up_is_gone() {
    for mut player in everywhere() {
        let has_hero = player.app.game().is_some();
        [RIGHT, BACK, CONFIRM].into_iter().for_each(|key| player.press(key));
        assert!(!has_practice_files(&player));
        let later = after_closing(player);
        assert_eq!(later.screen_name(), if has_hero { "map" } else { "creation" });
    }
}

#[test]
fn another_trial_begins_only_once_the_one_that_waits_is_given_up() {
    for machine in MACHINES {
        let mut player = in_a_maze(machine, false);
        let picture = player.screen();
        let asked = || {
            let mut later = player.relaunch();
            shows(&mut later, &["► Resume the maze"]);
            later.choose("Trials");
            later.choose("The rune vaults");
            shows(&mut later, &["You left a trial unfinished", "Give up"]);
            later
        };
        let (mut resuming, mut leaving, mut giving_up) = (asked(), asked(), asked());
        resuming.press(CONFIRM);
        assert_eq!(resuming.screen(), picture);

        // A hero's game leaves it where it is.
        (0..2).for_each(|_| leaving.press(BACK));
        leaving.begin(Setup::new(7));
        leaving.press(WAIT);
        leaving.with_host(|app, host| app.suspend(host)).unwrap();
        let mut later = leaving.relaunch();
        shows(&mut later, &["► Continue Resume the maze New game"]);
        later.choose("Resume the maze");
        assert_eq!(later.screen(), picture);

        giving_up.press((Key::Char('d'), CalcKey::Del));
        assert!(giving_up.screen_name() == "vault_packs" && !has_practice_files(&giving_up));
        (0..2).for_each(|_| giving_up.press(BACK));
        shows(&mut giving_up, &["► Trials"]);
    }
}

#[test]
fn storage_that_refuses_is_told_and_play_goes_on() {
    for language in Language::built_in() {
        let mut storage = MemoryStorage::default();
        storage.read_only = true;
        let mut player = Headless::launch(Machine::Desktop, Some(language), storage);
        [DOWN, DOWN, DOWN, CONFIRM, CONFIRM, CONFIRM].into_iter().for_each(|key| player.press(key));
        let (words, facing) = (words_in(&mut player, 0..66), maze(&player).facing);
        assert!(words.contains("cannot be saved") || words.contains("impossible"), "{words}");
        player.press(RIGHT);
        assert_ne!(maze(&player).facing, facing);
    }
}
