//! What the add-in's operations cost, and what they may cost.

pub mod budget;
mod floors;
mod long_game;
mod operations;
mod pictures;
mod redraws;
mod traffic;
mod victory;
mod worlds;

use anyhow::Result;
use caldoria_core::Language;
use caldoria_headless::forge;
use caldoria_sim::{Cost, Flash, Options};

use crate::Player;
use crate::profile::Counts;

const WORLD_NUMBERS: [u32; 3] = [1, 2026, 987_654];
const LATE_GAME: &[u8] = include_bytes!("../../../../saves/v3-catacomb.sav");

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
    pub delays: Vec<pictures::Delay>,
    pub traffic: Vec<traffic::Traffic>,
    pub cpu_stack: u32,
    pub rust_stack: u32,
    /// The size of the long game's save.
    pub save_bytes: usize,
}

impl Measures {
    /// Each figure that is over its budget, in words.
    pub fn excesses(&self) -> Vec<String> {
        let figures = self.figures.iter().map(|it| (&*it.name, it.cost.instructions, it.budget));
        let sizes = [
            ("CPU stack", self.cpu_stack.into(), Some(budget::CPU_STACK_BYTES.into())),
            ("Save", self.save_bytes as u64, Some(budget::SAVE_BYTES as u64)),
        ];
        let excess = |(name, cost, budget): (&str, u64, Option<u64>)| {
            budget.filter(|&most| cost > most).map(|most| format!("{name}: {cost}, over {most}"))
        };
        let traffic = self.traffic.iter().map(|it| (&*it.name, it.count, it.budget));
        let delays = self.delays.iter().filter_map(|delay| {
            let time = delay.cost.milliseconds();
            let most = delay.budget.filter(|&most| time > most)?;
            Some(format!("{}: {time:.1} ms, over {most}", delay.name))
        });
        figures.chain(sizes).chain(traffic).filter_map(excess).chain(delays).collect()
    }

    fn add(&mut self, name: &str, cost: Cost, budget: Option<u64>, counts: Option<Counts>) {
        self.figures.push(Figure { name: name.to_owned(), cost, budget, counts });
    }

    fn add_steps(&mut self, name: &str, steps: &mut [Cost], counts: Option<Counts>) {
        let (median, slow) = (percentile(steps, 50), percentile(steps, 99));
        self.add(&format!("{name}, median"), median, Some(budget::MEDIAN_STEP), counts);
        self.add(&format!("{name}, 99th percentile"), slow, Some(budget::SLOW_STEP), None);
    }

    fn note_stacks(&mut self, player: &Player) {
        let stats = player.calculator.stats();
        self.cpu_stack = self.cpu_stack.max(stats.cpu_stack);
        self.rust_stack = self.rust_stack.max(stats.rust_stack.unwrap_or(0));
    }
}

/// The cost that `percent` of these stay within, by instructions. There must be some.
fn percentile(costs: &mut [Cost], percent: usize) -> Cost {
    costs.sort_by_key(|cost| cost.instructions);
    costs[(costs.len() * percent).div_ceil(100) - 1]
}

/// Under the worse reading of every doubt about the calculator.
fn switch_on(flash: Flash) -> Result<Player> {
    Player::new(flash, &Options { harsh: true, profile: true, ..Options::default() })
}

/// At the title screen.
fn launch(flash: Flash) -> Result<Player> {
    let mut player = switch_on(flash)?;
    player.choose_language(Language::default())?;
    Ok(player)
}

/// On the map of this save.
/// From an autosave, as Continue mostly is: the first move from any other file makes one.
fn resume(save: &[u8]) -> Result<Player> {
    let mut player = launch(Flash::default().with_file("A000000A.SAV", save))?;
    player.resume()?;
    Ok(player)
}

/// A late game, out in the open, with no fog left.
fn explored_game() -> Vec<u8> {
    forge(LATE_GAME, |game, maps| {
        (game.visit, game.pos) = (None, maps.world.start());
        game.actors.clear();
        maps.fog.packed_mut().fill(u8::MAX);
    })
}

fn profiled<T>(
    player: &mut Player,
    routine: impl FnOnce(&mut Player) -> Result<T>,
) -> Result<(T, Counts)> {
    let before = Counts::of(&player.calculator);
    let outcome = routine(player)?;
    Ok((outcome, Counts::of(&player.calculator).since(&before)))
}
