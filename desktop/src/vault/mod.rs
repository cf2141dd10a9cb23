//! `vault check`, for the authors of puzzles.

mod collection;
mod solver;
mod summary;

use std::fmt::Write;
use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use caldoria_core::trials::vault::{
    Level, MAX_HEIGHT, MAX_LEVELS, MAX_PACK_BYTES, MAX_WIDTH, Problem, Reader,
};
pub use collection::{Collections, may_be_pack, shown};
use serde::Serialize;
use solver::{Solver, Verdict};
pub use summary::{Summary, pack_of, summarise};

use crate::output;

#[derive(Serialize)]
struct Report {
    levels: Vec<Finding>,
}

#[derive(Serialize)]
struct Finding {
    title: String,
    width: u16,
    height: u16,
    problems: Vec<String>,
    /// What the solver said, if it was asked.
    #[serde(skip_serializing_if = "Option::is_none")]
    solver: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    solution: Option<String>,
}

pub fn check(path: &Path, as_json: bool, solves: bool) -> Result<()> {
    let file = path.display();
    let levels = read(path).with_context(|| file.to_string())?;
    let mut solver = solves.then(Solver::new);
    let levels: Vec<_> = levels.iter().map(|level| examine(level, solver.as_mut())).collect();
    let (count, faulty) =
        (levels.len(), levels.iter().filter(|it| !it.problems.is_empty()).count());
    if as_json {
        output::print(serde_json::to_string(&Report { levels })?)?;
    } else {
        for (number, finding) in (1..).zip(&levels) {
            output::print(finding.describe(number))?;
        }
        output::print(format_args!("Levels: {count}. With problems: {faulty}."))?;
    }
    if count > MAX_LEVELS {
        output::warn(format_args!("warning: the game lists only the first {MAX_LEVELS} levels"));
    }
    ensure!(faulty == 0, "{file}: problems in {faulty} of {count} levels");
    Ok(())
}

/// Reads a pack as the game does.
fn read(path: &Path) -> Result<Vec<Level>> {
    caldoria_disk::refuse_special(path)?;
    let mut bytes = Vec::new();
    File::open(path)?.take(u64::from(MAX_PACK_BYTES) + 1).read_to_end(&mut bytes)?;
    let limit = MAX_PACK_BYTES / 1024;
    ensure!(bytes.len() <= MAX_PACK_BYTES as usize, "larger than the limit of {limit} KiB");
    let (levels, _) = levels_in(&collection::to_text(path, &bytes)?);
    ensure!(!levels.is_empty(), "no level found: a level is rows of # @ $ . * + and spaces");
    Ok(levels)
}

/// Also says whether the text is damaged.
fn levels_in(text: &[u8]) -> (Vec<Level>, bool) {
    let mut fetch = |at: u32, part: &mut [u8]| {
        part.copy_from_slice(&text[at as usize..][..part.len()]);
    };
    let mut reader = Reader::new(&mut fetch, text.len() as u32, 0);
    (reader.by_ref().collect(), reader.is_damaged())
}

fn examine(level: &Level, solver: Option<&mut Solver>) -> Finding {
    let mut problems: Vec<_> = level.problems().iter().map(|&it| explain(it, level)).collect();
    let verdict = solver.filter(|_| problems.is_empty()).map(|it| it.solve(&level.board));
    if verdict == Some(Verdict::Impossible) {
        problems.push("no solution".to_owned());
    }
    let (solver, solution) = match verdict {
        Some(Verdict::Solved(moves)) => (Some("solved"), Some(moves)),
        Some(Verdict::Impossible) => (Some("impossible"), None),
        Some(Verdict::Unknown) => (Some("unknown"), None),
        None => (None, None),
    };
    let (width, height) = (level.board.width, level.board.height);
    Finding { title: level.title.to_string(), width, height, problems, solver, solution }
}

fn explain(problem: Problem, level: &Level) -> String {
    let census = &level.census;
    match problem {
        Problem::TooLarge => format!("too large (the limit is {MAX_WIDTH}x{MAX_HEIGHT})"),
        Problem::UnknownSymbol => format!("unknown symbol {:?}", census.stray.unwrap_or_default()),
        Problem::OpenWall => "open wall".to_owned(),
        Problem::NotOnePlayer => format!("not one player ({})", census.players),
        Problem::BoxesUnequalToGoals => {
            format!("boxes unequal to goals ({} and {})", census.boxes, census.goals)
        }
        Problem::UnreachableBox => "unreachable box".to_owned(),
        Problem::UnreachableGoal => "unreachable goal".to_owned(),
        Problem::StuckBox => "box stuck from the start".to_owned(),
        Problem::NothingToPush => "nothing to push".to_owned(),
    }
}

impl Finding {
    fn describe(&self, number: u32) -> String {
        let Self { title, width, height, problems, solver, solution } = self;
        let size = format!("{width}x{height}");
        let mut line = format!("{number:>4}  {title:<24} {size:>5}  ");
        match solver {
            Some(verdict) => line += verdict,
            None if problems.is_empty() => line += "ok",
            None => line += &problems.join("; "),
        }
        if let Some(moves) = solution {
            write!(line, ": {moves}").expect("a string takes any text");
        }
        line
    }
}
