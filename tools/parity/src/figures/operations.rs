//! Launching, walking, saving, and real-time frames.

use anyhow::Result;
use caldoria_core::CalcKey as Key;
use caldoria_core::content::{Enemy, WorldKind, WorldSize};
use caldoria_core::rules::{Actor, Being, Foe};
use caldoria_headless::forge;
use caldoria_sim::Flash;

use super::{
    LATE_GAME, Measures, WORLD_NUMBERS, budget, explored_game, launch, percentile, profiled, resume,
};
use crate::Player;
use crate::profile::Counts;

const STEPS: usize = 300;

impl Measures {
    pub fn add_operations(&mut self) -> Result<()> {
        self.play_a_game()?;
        self.walk_in_a_crowd()?;
        self.play_in_real_time()
    }

    fn play_a_game(&mut self) -> Result<()> {
        let mut player = launch(Flash::default())?;
        player.start_game(WorldKind::Continental, WorldSize::Standard, WORLD_NUMBERS[0])?;
        let (mut walk, counts) = profiled(&mut player, |player| player.walk(STEPS))?;
        self.add_steps("Overworld step", &mut walk.steps, Some(counts));

        self.note_stacks(&player);

        let mut player = resume(&explored_game())?;
        let (cost, counts) = profiled(&mut player, Player::save)?;
        self.add("Save 250x200, late and explored", cost, Some(budget::FILE), Some(counts));
        let (cost, counts) = profiled(&mut player, Player::load)?;
        self.add("Load 250x200, late and explored", cost, Some(budget::FILE), Some(counts));
        self.note_stacks(&player);

        let mut player = super::switch_on(player.calculator.flash().clone())?;
        let cost = player.calculator.stats().launch;
        let counts = Counts::of(&player.calculator);
        player.expect("title")?;
        self.add("Launch to the title, with a save", cost, Some(budget::LAUNCH), Some(counts));
        Ok(())
    }

    fn walk_in_a_crowd(&mut self) -> Result<()> {
        let crowded = forge(LATE_GAME, |game, maps| {
            let (floor, here) = (&maps.floor, game.here());
            // Near enough to stir, and too far to start a fight in six steps.
            let mut places: Vec<_> = floor.bounds().positions().collect();
            places.retain(|&pos| floor.tile(pos).info().walkable && pos.steps_to(here) > 8);
            places.sort_by_key(|pos| pos.steps_to(here));
            let ghoul = Being::Foe(Foe::new(Enemy::Ghoul, 11));
            game.actors = places[..40].iter().map(|&pos| Actor::new(pos, ghoul)).collect();
        });
        let (mut steps, counts) = profiled(&mut resume(&crowded)?, |player| {
            let step = |key| player.press(key).and_then(|cost| player.expect("map").map(|()| cost));
            [Key::Left, Key::Right].repeat(3).into_iter().map(step).collect::<Result<Vec<_>>>()
        })?;
        let median = percentile(&mut steps, 50);
        self.add("Step among 40 enemies, median", median, Some(budget::MEDIAN_STEP), Some(counts));
        Ok(())
    }

    /// The first second and a half of each of the maze's games.
    fn play_in_real_time(&mut self) -> Result<()> {
        let mut player = launch(Flash::default())?;
        player.go_to_the_maze()?;
        let (dearest, counts) = profiled(&mut player, |player| {
            let mut frames = Vec::new();
            for game in 1..=4 {
                player.play(&format!("key {game}\nkey EXE"))?;
                for _ in 0..48 {
                    let before = player.calculator.cost();
                    player.play("wait 4")?;
                    frames.push(player.calculator.cost() - before);
                }
                while player.screen_name()? != "maze_gate" {
                    player.press(Key::Exit)?;
                }
            }
            Ok(percentile(&mut frames, 100))
        })?;
        self.add("Real-time frame, worst", dearest, Some(budget::FRAME), Some(counts));
        Ok(())
    }
}
