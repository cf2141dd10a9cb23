//! The language compiler: turns folders of Fluent files into packs and typed keys, and checks
//! them. `docs/translating.md` describes the files.
//!
//! A language goes through `source` (read and tidy), `resource` (parse), `expand` (resolve terms
//! and references) and `encode` (write the pack). English also gives the `schema`, which says what
//! messages exist, and which `rust` turns into keys. `compact` shrinks the built-in packs,
//! and `paged` lays out those that are files.

mod alphabet;
mod attributes;
mod comment;
mod compact;
mod compile;
mod encode;
pub mod entries;
mod expand;
mod fit;
mod game;
mod lineage;
mod map_letters;
mod paged;
mod pairs;
mod plural;
mod problem;
mod program;
mod progress;
mod pseudo;
mod rank;
mod resource;
mod rust;
mod schema;
mod source;
mod staleness;
mod texts;
mod tidy;

use std::path::Path;

pub use comment::{Kind, Room, Variable};
pub use compile::Language;
pub use game::{Game, PackFile, SourceFile};
pub use lineage::GLYPHS;
pub use map_letters::Sign;
pub use problem::{Place, Problem, Problems, Severity};
pub use progress::{Progress, Report, Topic};
pub use pseudo::{PSEUDO_CODE, Pseudo, pseudo};
pub use schema::Signature;
pub use source::MAX_FILE_BYTES;
pub use staleness::Accepting;
pub use texts::{Texts, language_code, refusals};

use problem::Log;

const ENGLISH: &str = "en";

/// A folder of languages, compiled.
#[derive(Debug)]
pub struct Compiled {
    /// The English messages, in the order of every pack's index.
    pub messages: Vec<Signature>,
    /// English, then the others by their code.
    pub languages: Vec<Language>,
}

/// Compiles a folder of language folders, such as `lang/`. It fails only on what cannot be
/// compiled: a translation that is missing, or that no longer fits its English message, is left
/// out, so that English shows instead.
pub fn compile(root: &Path) -> Result<Compiled, Problems> {
    let mut log = Log::default();
    let compiled = compile::all(root, &mut log);
    log.unless(Severity::Fatal, compiled)
}

/// What is wrong in a folder of language folders, and what is left to translate. [`Game::check`]
/// adds what only a built game can know.
pub fn check(root: &Path) -> Report {
    let mut log = Log::default();
    let compiled = compile::all(root, &mut log);
    Report::of(compiled.as_ref(), None, true, log)
}

/// How a language pack begins.
pub const PACK_MAGIC: [u8; 4] = caldoria_langpack::layout::MAGIC;
