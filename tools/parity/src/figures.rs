//! What the add-in's main operations cost, and what they may cost.

use anyhow::{Result, ensure};
use caldoria_core::content::{SiteKind, WorldKind, WorldSize};
use caldoria_core::rules::Setup;
use caldoria_core::world::interior::floor_count;
use caldoria_core::{Language, Machine};
use caldoria_headless::{Headless, forge};
use caldoria_script::CalculatorKey as Key;
use caldoria_sim::{Cost, Flash, Options};

use crate::Player;
use crate::profile::Counts;

/// These two hold over a whole victory, with its crowds and its deepest floors.
pub const STEP_BUDGET: u64 = 500_000;
pub const FLOOR_BUDGET: u64 = 3_000_000;
const LAUNCH_BUDGET: u64 = 5_000_000;
const OVERWORLD_STEP_BUDGET: u64 = 250_000;
const SLOW_STEP_BUDGET: u64 = 600_000;
const REDRAW_BUDGET: u64 = 480_000;
const FILE_BUDGET: u64 = 6_000_000;
const FIRST_FLOOR_BUDGET: u64 = 2_000_000;
const WORLD_BUDGET: u64 = 20_000_000;
/// No more for each tile.
const VAST_WORLD_BUDGET: u64 = WORLD_BUDGET * (600 * 600) / (250 * 200);
/// What the build sets aside, less 16 KiB for the OS's file calls.
pub const CPU_STACK_BUDGET: u32 = 8 * 1024;
/// About a quarter of the cycles in 1/32 s.
pub const FRAME_BUDGET: u64 = 1_000_000;
const WORLD_NUMBERS: [u32; 3] = [1, 2026, 987_654];
const STEPS: usize = 300;

pub struct Figure {
    pub name: String,
    pub cost: Cost,
    /// In instructions.
    pub budget: Option<u64>,
    /// Where the instructions went, for the whole routine that the figure comes from.
    pub counts: Option<Counts>,
}

/// The figures, and the deepest that the CPU's and Rust's stacks went.
#[derive(Default)]
pub struct Measures {
    pub figures: Vec<Figure>,
    pub cpu_stack: u32,
    pub rust_stack: u32,
}

impl Measures {
    pub fn take() -> Result<Self> {
        let mut measures = Self::default();
        measures.play_a_game()?;
        measures.enter_sites()?;
        measures.play_in_real_time()?;
        for kind in WorldKind::ALL {
            let worlds = WORLD_NUMBERS.map(|number| new_world(kind, WorldSize::Standard, number));
            let worlds = worlds.into_iter().collect::<Result<Vec<_>>>()?;
            let dearest = worlds.into_iter().max_by_key(|(cost, _)| cost.instructions);
            if let Some((cost, counts)) = dearest {
                let name = format!("New 250x200 {kind:?}, worst of {}", WORLD_NUMBERS.len());
                measures.add(&name, cost, Some(WORLD_BUDGET), Some(counts));
            }
        }
        let (cost, _) = new_world(WorldKind::Continental, WorldSize::Vast, WORLD_NUMBERS[0])?;
        measures.add("New 600x600 Continental", cost, Some(VAST_WORLD_BUDGET), None);
        Ok(measures)
    }

    fn add(&mut self, name: &str, cost: Cost, budget: Option<u64>, counts: Option<Counts>) {
        self.figures.push(Figure { name: name.to_owned(), cost, budget, counts });
    }

    /// The first second and a half of each of the maze's games.
    fn play_in_real_time(&mut self) -> Result<()> {
        let mut player = launch()?;
        player.go_to_the_maze()?;
        let (dearest, counts) = profiled(&mut player, |player| {
            let mut frames = Vec::new();
            for game in 1..=4 {
                player.play(&format!("key {game}\nkey EXE"))?;
                for _ in 0..48 {
                    let before = player.calculator.stats().total;
                    player.play("wait 4")?;
                    frames.push(player.calculator.stats().total - before);
                }
                while player.screen_name()? != "maze_gate" {
                    player.press(Key::Exit)?;
                }
            }
            Ok(frames.into_iter().max_by_key(|cost| cost.instructions).unwrap_or_default())
        })?;
        self.add("Real-time frame, worst", dearest, Some(FRAME_BUDGET), Some(counts));
        Ok(())
    }

    fn play_a_game(&mut self) -> Result<()> {
        let mut player = launch()?;
        self.add(
            "Launch to the first screen",
            player.calculator.stats().launch,
            Some(LAUNCH_BUDGET),
            None,
        );
        player.start_game(WorldKind::Continental, WorldSize::Standard, WORLD_NUMBERS[0])?;

        let (mut walk, counts) = profiled(&mut player, |player| player.walk(STEPS))?;
        walk.steps.sort_by_key(|cost| cost.instructions);
        self.add("Step, median", walk.steps[STEPS / 2], Some(OVERWORLD_STEP_BUDGET), Some(counts));
        self.add(
            "Step, 99th percentile",
            walk.steps[STEPS * 99 / 100 - 1],
            Some(SLOW_STEP_BUDGET),
            None,
        );

        self.add("A key that changes nothing", player.press(Key::Alpha)?, None, None);
        // The harsh OS draws over the picture after its menu, so the next key repaints it all.
        player.play("key MENU 2")?;
        let (cost, counts) = profiled(&mut player, |player| player.press(Key::Alpha))?;
        self.add("Full redraw of the map", cost, Some(REDRAW_BUDGET), Some(counts));

        let (cost, counts) = profiled(&mut player, Player::save)?;
        self.add("Save 250x200", cost, Some(FILE_BUDGET), Some(counts));
        let (cost, counts) = profiled(&mut player, Player::load)?;
        self.add("Load 250x200", cost, Some(FILE_BUDGET), Some(counts));

        let stats = player.calculator.stats();
        (self.cpu_stack, self.rust_stack) = (stats.cpu_stack, stats.rust_stack.unwrap_or(0));
        Ok(())
    }

    /// The first floor of each kind of site, from a save with the hero at its door.
    fn enter_sites(&mut self) -> Result<()> {
        let mut game = Headless::new(Machine::Calculator);
        game.begin(Setup::new(WORLD_NUMBERS[0]));
        let start = game.export();
        for kind in SiteKind::ALL.into_iter().filter(|&kind| floor_count(kind) > 0) {
            let save = forge(&start, |game, maps| {
                let site = maps.world.sites().iter().find(|site| site.kind == kind);
                game.pos = site.map_or(game.pos, |site| site.pos);
            });
            let flash = Flash::default().with_file("DOOR.SAV", &save[..]);
            let mut player = launch_with(flash.with_file("CALDORIA.CFG", &b"language=en"[..]))?;
            player.resume()?;
            let (cost, counts) = profiled(&mut player, |player| player.press(Key::Exe))?;
            ensure!(player.status()?["place"] == kind.id(), "the hero entered no {kind:?}");
            self.add(
                &format!("First floor: {kind:?}"),
                cost,
                Some(FIRST_FLOOR_BUDGET),
                Some(counts),
            );
        }
        Ok(())
    }
}

fn launch_with(flash: Flash) -> Result<Player> {
    Player::new(flash, &Options { harsh: true, profile: true, ..Options::default() })
}

fn launch() -> Result<Player> {
    let mut player = launch_with(Flash::default())?;
    player.choose_language(Language::default())?;
    Ok(player)
}

fn new_world(kind: WorldKind, size: WorldSize, number: u32) -> Result<(Cost, Counts)> {
    let mut player = launch()?;
    player.prepare_game(kind, size, number)?;
    profiled(&mut player, |player| player.press(Key::Exe))
}

fn profiled<T>(
    player: &mut Player,
    routine: impl FnOnce(&mut Player) -> Result<T>,
) -> Result<(T, Counts)> {
    let before = Counts::of(&player.calculator);
    let outcome = routine(player)?;
    Ok((outcome, Counts::of(&player.calculator).since(&before)))
}
