//! The language compiler: turns folders of Fluent files into packs and typed keys, and checks
//! them. `docs/translating.md` describes the files.
//!
//! A language goes through `source` (read and tidy), `resource` (parse), `expand` (resolve terms
//! and references) and `encode` (write the pack). English also gives the `schema`, which says what
//! messages exist, and which `rust` turns into keys. `compact` shrinks the built-in packs,
//! and `paged` lays out those that are files.

mod comment;
mod compact;
mod compile;
mod encode;
mod expand;
mod fit;
mod game;
mod paged;
mod pairs;
mod plural;
mod problem;
mod program;
mod rank;
mod resource;
mod rust;
mod schema;
mod source;
mod tidy;

use std::path::Path;

pub use comment::{Kind, Room, Variable};
pub use compile::Language;
pub use game::{Game, PackFile, SourceFile};
pub use problem::{Problem, Problems};
pub use schema::Signature;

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
    let compiled = compile::all(root, &|_| true, &mut log);
    log.unless_fatal(compiled)
}

/// Everything that is wrong in a folder of language folders. `has_glyph` stands for the font.
pub fn check(root: &Path, has_glyph: &dyn Fn(char) -> bool) -> Problems {
    let mut log = Log::default();
    if let Some(compiled) = compile::all(root, has_glyph, &mut log) {
        fit::check(&compiled, &mut log);
    }
    log.into_problems()
}

/// How a language pack begins.
pub const PACK_MAGIC: [u8; 4] = caldoria_langpack::layout::MAGIC;
