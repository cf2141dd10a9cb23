//! Runs an unmodified fx-CG50 add-in without a calculator, and more strictly than one would.
//!
//! It interprets the SH-4A's instructions, models the screen and the keyboard, and stands in for
//! the OS calls that Caldoria may use. It shares no code with the game or with the packer, so that
//! it cannot share their mistakes. `docs/simulator.md` lists its rules and its limits.
//!
//! ```no_run
//! use caldoria_sim::{AddIn, Flash, Options, Simulator};
//!
//! let add_in = AddIn::read("target/cg50/caldoria.g3a".as_ref())?;
//! let mut calculator = Simulator::new(&add_in, Flash::default(), &Options::default());
//! print!("{}", calculator.play("key EXE\nscreen")?);
//! println!("{} instructions", calculator.stats().keys[0].instructions);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod cost;
mod cpu;
mod fault;
mod flash;
mod g3a;
mod hardware;
mod machine;
mod os;
mod pace;
mod script;
mod simulator;
mod stats;

pub use cost::Cost;
pub use cpu::Tally;
pub use fault::{Cause, Fault};
pub use flash::Flash;
pub use g3a::{AddIn, LoadError};
pub use hardware::{Controller, HEIGHT, WIDTH};
pub use os::{PowerCut, TICKS_PER_SECOND};
pub use simulator::{Probe, Simulator};
pub use stats::Stats;

/// Which calculator to simulate, and what to measure.
#[derive(Clone, Debug)]
pub struct Options {
    pub controller: Controller,
    /// Takes the worse reading wherever the calculator's behaviour is in doubt.
    pub harsh: bool,
    /// An add-in that runs for longer than this after one key is stopped as a runaway.
    pub instruction_limit: u64,
    /// Counts each instruction's runs and misses, for [`Simulator::profile`].
    pub profile: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            controller: Controller::default(),
            harsh: false,
            instruction_limit: 1_000_000_000,
            profile: false,
        }
    }
}

/// Where the calculator's user is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum State {
    /// In the add-in.
    Running,
    /// In the main menu. MENU or EXE goes back, and a digit starts another app.
    MainMenu,
    /// Switched off. AC goes back.
    Off,
    /// In another app: the quit handler has run, and the add-in is over.
    Quit,
    /// The power failed, as a test arranged. Keys do nothing.
    PowerCut,
}
