//! The Void maze and its games, played by the pilot.

use caldoria_bot::maze::{Fingers, play_maze};
use caldoria_core::content::{Difficulty, SiteKind};
use caldoria_core::geometry::Direction;
use caldoria_core::random::{Purpose, Rng};
use caldoria_core::rules::{Being, Setup};
use caldoria_core::trials::arcade::{Arcade, Kind};
use caldoria_core::trials::maze::{Maze, Panel, TOP_THIRD};
use caldoria_core::{Activity, Input, Machine};
use caldoria_headless::Headless;
use caldoria_headless::keys::*;

/// Points, and frames played.
fn run(kind: Kind, seed: u32, is_easy: bool, mut fingers: Option<Fingers>) -> (u32, u32) {
    let (mut arcade, mut frames) = (Arcade::new(kind, Rng::new(seed, Purpose::Maze), is_easy), 0);
    while !arcade.run.is_over {
        if let Some(button) = fingers.as_mut().and_then(|fingers| fingers.next_press(&arcade)) {
            arcade.press(button);
            arcade.release();
        }
        arcade.tick();
        frames += 1;
    }
    (arcade.run.points, frames)
}

fn median(kind: Kind, has_fingers: bool) -> u32 {
    let runs =
        (0..61).map(|seed| run(kind, seed, false, has_fingers.then(|| Fingers::new(seed))).0);
    let mut points: Vec<_> = runs.collect();
    points.sort_unstable();
    points[30]
}

fn at_the_gate(machine: Machine) -> Headless {
    let mut player = Headless::new(machine);
    player.choose("Trials");
    player.choose("The Void maze");
    player
}

#[test]
fn a_good_run_gives_about_a_thousand_and_doing_nothing_does_not() {
    let medians = Kind::ALL.map(|kind| (median(kind, true), median(kind, false)));
    assert!(
        medians.iter().all(|(good, idle)| (850..=1150).contains(good) && *idle < 350),
        "{medians:?}"
    );
}

#[test]
fn easy_mode_runs_at_three_quarters_of_the_speed() {
    let (usual, easy) = (run(Kind::Bomber, 1, false, None).1, run(Kind::Bomber, 1, true, None).1);
    assert!(easy.abs_diff(usual * 4 / 3) <= 1, "{usual} and {easy}");
}

#[test]
fn panels_follow_the_placement_rules_round_after_round() {
    for seed in 0..60 {
        let mut maze = Maze::new(Rng::new(seed, Purpose::Maze), false);
        assert!(maze.layout.is_open(maze.pos.step(maze.facing)));
        assert!(
            maze.panels().map(|panel| panel.0).chain([maze.pos]).all(|pos| TOP_THIRD.contains(pos))
        );
        for game in 0..50 {
            let live: Vec<_> = maze.panels().filter(|panel| panel.1 != Panel::Spent).collect();
            assert_eq!(live.len(), 4 - game % 4);
            for (pos, _) in maze.panels() {
                let [north, east, south, west] =
                    pos.neighbours().map(|pos| maze.layout.is_open(pos));
                assert!(!maze.layout.is_open(pos) && (north || south) != (east || west));
                assert_eq!(
                    maze.panels().filter(|other| other.0.distance_squared(pos) <= 2).count(),
                    1
                );
            }
            let way = Direction::ALL
                .into_iter()
                .find(|&way| maze.layout.is_open(live[0].0.step(way)))
                .unwrap();
            (maze.pos, maze.facing) = (live[0].0.step(way), way.opposite());
            assert!(maze.senses(maze.facing));
            maze.finish_game(200, 100);
        }
        let live: Vec<_> =
            maze.panels().map(|panel| panel.1).filter(|&panel| panel != Panel::Spent).collect();
        assert_eq!(live, [Panel::Exit]);
        assert_eq!(maze.final_score(), 10_000 - 50 * 100 - 4 * 100);
    }
}

#[test]
fn practice_is_played_to_its_end_and_the_best_score_is_kept() {
    let mut player = at_the_gate(Machine::Calculator);
    player.press(CONFIRM);
    play_maze(&mut player);
    let score = player.app.maze().unwrap().final_score();
    assert!(
        player.prose().contains(&format!("Score {score}")) && (5000..9000).contains(&score),
        "{score}"
    );

    let mut player = player.relaunch();
    player.choose("Trials");
    player.choose("The Void maze");
    assert!(player.prose().contains(&format!("Best score: {score}")));
}

#[test]
fn coming_out_of_a_rift_seals_it_and_pays() {
    let mut player = Headless::new(Machine::Desktop);
    player.begin(Setup { difficulty: Difficulty::Peaceful, ..Setup::new(7) });
    player.rig(|game, maps| {
        game.pos =
            maps.world.sites().iter().find(|site| site.kind == SiteKind::Ashenfell).unwrap().pos;
    });
    player.press(WAIT);
    let game = player.game().0;
    let rift = game.actors.iter().find(|actor| actor.being == Being::Rift).unwrap().pos;
    let way = Direction::ALL.into_iter().find(|&way| game.pos.step(way).step(way) == rift).unwrap();
    player.press(ARROWS[way as usize]);
    player.press(ARROWS[way as usize]);
    player.press(digit(5));
    player.press(CONFIRM);
    play_maze(&mut player);
    player.press(CONFIRM);
    player.press(WAIT);
    let game = player.game().0;
    assert!(game.sealed_rifts() == 1 && game.hero.gold > 120 && game.actor_at(rift).is_none());
}

#[test]
fn a_game_pauses_when_told_or_left_alone_and_time_in_any_pieces_is_the_same() {
    let start = || {
        let mut player = at_the_gate(Machine::Desktop);
        player.press(digit(2));
        player.press(CONFIRM);
        player
    };
    let (mut whole, mut pieces) = (start(), start());
    whole.input(Input::Elapsed(301));
    (0..43).for_each(|_| pieces.input(Input::Elapsed(7)));
    assert_eq!(whole.screen(), pieces.screen());

    let before = whole.screen();
    whole.input(Input::Pause);
    whole.input(Input::Elapsed(5000));
    assert_eq!(whole.screen_name(), "paused");
    whole.press(CONFIRM);
    assert_eq!(whole.screen(), before);
    whole.input(Input::Elapsed(31 * 128));
    assert_eq!(whole.app.activity(), Activity::Waiting);
}
