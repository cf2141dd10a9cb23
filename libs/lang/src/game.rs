//! Compiles a translator's folder for a game that is already built.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use crate::encode::Body;
use crate::problem::{Log, Place, Severity};
use crate::source::{self, Folders};
use crate::staleness::Ledger;
use crate::{
    Accepting, Compiled, ENGLISH, Language, Problems, Report, Sign, Signature, attributes, compile,
    fit, map_letters,
};

/// The message by which the game lists a language.
const LANGUAGE_NAME: &str = "language-name";

/// A file of `lang/`, as it was when the game was built.
pub struct SourceFile {
    pub language: &'static str,
    pub name: &'static str,
    pub bytes: &'static [u8],
}

/// What a translation is compiled against. Its methods take a folder of language folders, or one
/// language's folder.
pub struct Game<'a> {
    /// The English ones declare the messages and their variables.
    pub files: &'a [SourceFile],
    pub signs: Vec<Sign>,
}

/// A pack that stands alone.
pub struct PackFile {
    pub code: String,
    pub bytes: Vec<u8>,
}

impl Game<'_> {
    /// What is wrong, and what is left. An `en` folder there takes the place of the game's English.
    pub fn check(&self, folder: &Path) -> Report {
        let mut log = Log::default();
        let (compiled, game) = self.compile(folder, &mut log).unzip();
        let game = game.flatten();
        if let Some(compiled) = &compiled {
            let messages = &game.as_ref().unwrap_or(compiled).messages;
            map_letters::check(compiled, &self.signs, messages, &mut log);
            find_unused(compiled, messages, &mut log);
        }
        Report::of(compiled.as_ref(), game.as_ref(), game.is_some(), log)
    }

    /// For each language, the path and the new text of its record of what it was translated from.
    pub fn accept(
        &self,
        folder: &Path,
        accepting: Accepting,
    ) -> Result<Vec<(PathBuf, String)>, Problems> {
        let mut log = Log::default();
        let compiled = self.compile(folder, &mut log);
        if let (Some((compiled, _)), Accepting::Only(names)) = (&compiled, accepting) {
            for name in
                names.iter().filter(|&name| compiled.messages.iter().all(|it| it.name != *name))
            {
                log.fatal(Place::whole(folder), format!("there is no message `{name}`"));
            }
        }
        let (compiled, game) = log.unless(Severity::Fatal, compiled)?;
        let translations = compiled.languages.iter().filter(|it| it.code != ENGLISH);
        let ledgers = translations.map(|it| Ledger::read(&compiled, it, game.as_ref(), &mut log));
        Ok(ledgers.map(|ledger| ledger.rewritten(accepting)).collect())
    }

    /// The languages of a folder. If it has its own English, the game's comes second.
    fn compile(&self, folder: &Path, log: &mut Log) -> Option<(Compiled, Option<Compiled>)> {
        let folders = source::locate(folder, log)?;
        if !folders.root.join(ENGLISH).is_dir() {
            return Some((compile::with_english_of(self.files, &folders, log)?, None));
        }
        let none = Folders { root: PathBuf::new(), names: Vec::new() };
        let game = compile::with_english_of(self.files, &none, log)?;
        Some((compile::with_own_english(folders, self.files, log)?, Some(game)))
    }

    /// A pack for each language whose folder's name is `wanted`, and the flaws that they have.
    /// Nothing is made if there is a problem as grave as `refused`.
    pub fn pack(
        &self,
        folder: &Path,
        wanted: &dyn Fn(&str) -> bool,
        refused: Severity,
    ) -> Result<(Vec<PackFile>, Problems), Problems> {
        let mut log = Log::default();
        let packs = self.try_pack(folder, wanted, &mut log);
        Ok((log.unless(refused, packs)?, log.down_to(Severity::Flaw)))
    }

    fn try_pack(
        &self,
        folder: &Path,
        wanted: &dyn Fn(&str) -> bool,
        log: &mut Log,
    ) -> Option<Vec<PackFile>> {
        let mut folders = source::locate(folder, log)?;
        let all = folders.names.join(", ");
        folders.names.retain(|name| wanted(name));
        if folders.names.is_empty() {
            log.fatal(Place::whole(folder), format!("the languages here are only {all}"));
            return None;
        }
        self.finish(compile::with_english_of(self.files, &folders, log)?, folder, log)
    }

    /// Checks the translations, and packs them.
    pub(crate) fn finish(
        &self,
        compiled: Compiled,
        folder: &Path,
        log: &mut Log,
    ) -> Option<Vec<PackFile>> {
        fit::check(&compiled, log);
        attributes::check(&compiled, log);
        map_letters::check(&compiled, &self.signs, &compiled.messages, log);
        let Compiled { messages, languages } = compiled;
        let packs = languages.into_iter().skip(1).map(|language| alone(language, &messages));
        packs.collect::<Result<_, _>>().map_err(|it| log.fatal(Place::whole(folder), it)).ok()
    }
}

/// Reports the English messages that neither the game nor another message asks for.
fn find_unused(compiled: &Compiled, game: &[Signature], log: &mut Log) {
    let written = compiled.languages.iter().flat_map(|it| it.written.iter().flatten());
    let references =
        written.flat_map(|it| &it.usage.references).filter_map(|it| it.split('.').next());
    let used: HashSet<&str> = references.chain(game.iter().map(|it| it.name.as_str())).collect();
    for (Signature { name, .. }, written) in
        compiled.messages.iter().zip(&compiled.languages[0].written)
    {
        if let Some(written) = written.as_ref().filter(|_| !used.contains(name.as_str())) {
            log.flaw(
                written.place.clone(),
                format!("`{name}` is unused: the game has no such message"),
            );
        }
    }
}

/// A language with no name goes by its code, or it would be listed as English.
fn alone(mut language: Language, messages: &[Signature]) -> Result<PackFile, String> {
    if let Some(index) = messages.iter().position(|message| message.name == LANGUAGE_NAME) {
        language.bodies[index].1.get_or_insert(Body::plain(&language.code));
    }
    Ok(PackFile { bytes: language.file(messages)?, code: language.code })
}
