//! Whether a game grows dearer, or its save larger, the longer it is played.

use anyhow::{Result, ensure};
use caldoria_core::BUILT_IN_ASSETS;
use caldoria_core::Machine;
use caldoria_core::content::Difficulty;
use caldoria_core::geometry::Direction;
use caldoria_core::rules::{Command, FULL, Fate, Game, Maps, Move, Setup, apply};
use caldoria_headless::{Headless, forge};

use super::{Measures, WORLD_NUMBERS, budget, percentile, profiled, resume};
use crate::Player;

const STEPS: u32 = 100_000;
/// Two walks meet different creatures and news, so they never cost exactly the same.
const LEEWAY_PERCENT: u64 = 10;

impl Measures {
    /// The host plays the long game, since the save holds all that could grow.
    pub fn add_long_game(&mut self) -> Result<()> {
        let mut world = Headless::new(Machine::Calculator);
        world.begin(Setup { difficulty: Difficulty::Kids, ..Setup::new(WORLD_NUMBERS[0]) });
        let (start, mut fog) = (world.export(), Vec::new());
        let old = forge(&start, |game, maps| {
            wander(game, maps);
            (game.pos, game.visit) = (maps.world.start(), None);
            game.actors.clear();
            game.dilemmas = Default::default();
            fog = maps.fog.packed().to_vec();
        });
        // Both stand in one place and know the same land, since fog is cheaper to draw.
        let young = forge(&start, |_, maps| maps.fog.packed_mut().copy_from_slice(&fog));

        let first = percentile(&mut resume(&young)?.walk(100)?.steps, 50);
        let mut player = resume(&old)?;
        let status = player.status()?;
        ensure!(status["steps"] == STEPS, "the hero did not walk that far: {status}");
        let (mut walk, counts) = profiled(&mut player, |player| player.walk(100))?;
        let most = first.instructions * (100 + LEEWAY_PERCENT) / 100;
        self.add("Steps 1 to 100, median", first, None, None);
        let last = percentile(&mut walk.steps, 50);
        self.add("Steps from 100,000 on, median", last, Some(most), Some(counts));
        let (cost, _) = profiled(&mut player, Player::save)?;
        self.add("Save after 100,000 steps", cost, Some(budget::FILE), None);
        self.save_bytes = old.len();
        Ok(())
    }
}

/// Roams, fights all comers and litters, kept alive for the purpose.
fn wander(game: &mut Game, maps: &mut Maps) {
    let mut dice = fastrand::Rng::with_seed(1);
    let mut heading = Direction::North;
    for _ in 0..STEPS * 10 {
        (game.hero.hp, game.hero.energy, game.hero.hydration) = (game.hero.stats().hp, FULL, FULL);
        game.fate = Fate::Alive;
        let (command, before) = match game.fight {
            Some(_) => (Command::Fight(Move::Attack), None),
            None if game.tally.steps >= STEPS => return,
            None if game.dilemmas.facing.is_some() => (Command::Decide(dice.u8(..3)), None),
            None if dice.u8(..) == 0 => (Command::Drop(dice.u8(..4)), None),
            None => (Command::Walk(heading), Some(game.pos)),
        };
        apply(game, maps, command, &BUILT_IN_ASSETS);
        if before == Some(game.pos) || dice.u8(..20) == 0 {
            heading = Direction::ALL[dice.usize(..4)];
        }
    }
}
