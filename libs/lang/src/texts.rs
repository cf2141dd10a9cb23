//! Compiles a language whose files are in memory, as they are in a browser.

use std::collections::BTreeMap;
use std::iter::once;
use std::path::{Path, PathBuf};

use crate::lineage::{Lineage, wider_codes};
use crate::plural::Plurals;
use crate::problem::Log;
use crate::source::{self, Folders};
use crate::{ENGLISH, Game, PackFile, Problems, Severity, compile};

/// A language's `.ftl` files and its glyphs, by file name.
pub type Texts = BTreeMap<String, String>;

/// The usual spelling of a language's code, if it is one: `pt_br` gives `pt-BR`.
pub fn language_code(typed: &str) -> Option<String> {
    Plurals::of(typed.trim()).ok().map(|plurals| plurals.code)
}

/// What keeps one file from being read at all, whatever files are beside it.
pub fn refusals(name: &str, text: &str) -> Problems {
    let (mut log, texts) = (Log::default(), Texts::from([(name.to_owned(), text.to_owned())]));
    if let Some(lineage) = Lineage::of_texts(&[("", texts)], &mut log) {
        lineage.parse(&mut log);
    }
    log.down_to(Severity::Fatal)
}

impl Game<'_> {
    /// A language's pack, unless a problem is fatal, and its problems. `texts_of` gives the files
    /// of that language, and of those that it falls back on.
    pub fn pack_texts(
        &self,
        code: &str,
        texts_of: &dyn Fn(&str) -> Texts,
    ) -> (Option<PackFile>, Problems) {
        let mut log = Log::default();
        let pack = self.try_pack_texts(code, texts_of, &mut log);
        (log.unless(Severity::Fatal, pack).ok(), log.down_to(Severity::Flaw))
    }

    fn try_pack_texts(
        &self,
        code: &str,
        texts_of: &dyn Fn(&str) -> Texts,
        log: &mut Log,
    ) -> Option<PackFile> {
        let english = Lineage::alone(source::built_in(self.files, ENGLISH, log)?);
        let languages: Vec<_> =
            once(code).chain(wider_codes(code)).map(|it| (it, texts_of(it))).collect();
        let folders = Folders { root: PathBuf::new(), names: vec![code.to_owned()] };
        let read = &|_: &str, log: &mut Log| Lineage::of_texts(&languages, log);
        let compiled = compile::folders(&english, &folders, read, log)?;
        self.finish(compiled, Path::new(code), log)?.pop()
    }
}
