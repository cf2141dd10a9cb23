//! Tries the C compiler on `cg50/native/self-test.c`, in the simulator, before trusting it.

use anyhow::{Context, Result, ensure};
use caldoria_sim::{AddIn, Flash, Options, Simulator, WIDTH};

use super::native::Compiler;
use super::pack;
use crate::setup::cross::CrossTools;
use crate::shell::{build_folder, write};

const PASSED: u16 = 0xFFFF;
/// The panel's pixel that shows the end of VRAM.
const OUTCOME_PIXEL: usize = 215 * WIDTH + 389;

pub fn run(tools: &CrossTools) -> Result<()> {
    ["-O2", "-Os"].into_iter().try_for_each(|level| run_at(tools, level))
}

fn run_at(tools: &CrossTools, level: &str) -> Result<()> {
    let compiler = Compiler::new(tools, build_folder().join(format!("self-test{level}")))?;
    let image = compiler.link(&[
        compiler.compile("start.S", "", &[])?,
        compiler.compile("memory.c", "", &[])?,
        compiler.compile("self-test.c", level, &[])?,
    ])?;
    let path = compiler.folder().join("self-test.g3a");
    write(&path, pack(&image.code)?)?;
    check(&AddIn::read(&path)?)
        .context("this sh-elf-gcc makes wrong code, so it is refused; GCC 13.3 is known to work")
}

fn check(add_in: &AddIn) -> Result<()> {
    let options = Options { instruction_limit: 50_000_000, ..Options::default() };
    let mut calculator = Simulator::new(add_in, Flash::default(), &options);
    calculator.settle()?;
    let outcome = calculator.panel()[OUTCOME_PIXEL];
    ensure!(outcome == PASSED, "cg50/native/self-test.c:{outcome}: the check failed");
    Ok(())
}
