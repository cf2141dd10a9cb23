//! What the add-in's main operations cost, and what they may cost.

use anyhow::Result;
use caldoria_core::Language;
use caldoria_core::content::{WorldKind, WorldSize};
use caldoria_script::CalculatorKey as Key;
use caldoria_sim::{Cost, Flash, Options};

use crate::Player;
use crate::profile::Counts;

pub const STEP_BUDGET: u64 = 500_000;
pub const FLOOR_BUDGET: u64 = 3_000_000;
const WORLD_BUDGET: u64 = 40_000_000;
/// Half of what the build sets aside. The other half is for the OS's file calls.
pub const CPU_STACK_BUDGET: u32 = 16 * 1024;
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
        measures.add("New 600x600 Continental", cost, None, None);
        Ok(measures)
    }

    fn add(&mut self, name: &str, cost: Cost, budget: Option<u64>, counts: Option<Counts>) {
        self.figures.push(Figure { name: name.to_owned(), cost, budget, counts });
    }

    fn play_a_game(&mut self) -> Result<()> {
        let mut player = launch()?;
        self.add("Launch to the first screen", player.calculator.stats().launch, None, None);
        player.start_game(WorldKind::Continental, WorldSize::Standard, WORLD_NUMBERS[0])?;

        let (mut walk, counts) = profiled(&mut player, |player| player.walk(STEPS))?;
        walk.steps.sort_by_key(|cost| cost.instructions);
        self.add("Step, median", walk.steps[STEPS / 2], Some(STEP_BUDGET), Some(counts));
        self.add("Step, 99th percentile", walk.steps[STEPS * 99 / 100 - 1], None, None);

        self.add("A key that changes nothing", player.press(Key::Alpha)?, None, None);
        // The harsh OS draws over the picture after its menu, so the next key repaints it all.
        player.play("key MENU 2")?;
        let (cost, counts) = profiled(&mut player, |player| player.press(Key::Alpha))?;
        self.add("Full redraw of the map", cost, None, Some(counts));

        let (cost, counts) = profiled(&mut player, Player::save)?;
        self.add("Save 250x200", cost, None, Some(counts));
        let (cost, counts) = profiled(&mut player, Player::load)?;
        self.add("Load 250x200", cost, None, Some(counts));

        let stats = player.calculator.stats();
        (self.cpu_stack, self.rust_stack) = (stats.cpu_stack, stats.rust_stack.unwrap_or(0));
        Ok(())
    }
}

fn launch() -> Result<Player> {
    let options = Options { harsh: true, profile: true, ..Options::default() };
    let mut player = Player::new(Flash::default(), &options)?;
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
