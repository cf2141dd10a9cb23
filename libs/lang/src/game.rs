//! Compiles a translator's folder for a game that is already built.

use std::path::Path;

use crate::encode::Body;
use crate::problem::{Log, Place, Severity};
use crate::program::encode_text;
use crate::source::{self, Folders};
use crate::{Compiled, ENGLISH, Language, Problems, Signature, compile, fit};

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
    pub has_glyph: &'a dyn Fn(char) -> bool,
}

/// A pack that stands alone.
pub struct PackFile {
    pub code: String,
    pub bytes: Vec<u8>,
}

impl Game<'_> {
    /// Everything that is wrong. An `en` folder there takes the place of the game's English.
    pub fn check(&self, folder: &Path) -> Problems {
        let mut log = Log::default();
        let compiled = source::locate(folder, &mut log).and_then(|folders| {
            if folders.root.join(ENGLISH).is_dir() {
                compile::with_own_english(folders, self.has_glyph, &mut log)
            } else {
                self.compile(&folders, &mut log)
            }
        });
        compiled.inspect(|compiled| fit::check(compiled, &mut log));
        log.into_problems()
    }

    /// A pack for each language whose folder's name is `wanted`, and the flaws that they have,
    /// other than missing messages.
    pub fn pack(
        &self,
        folder: &Path,
        wanted: &dyn Fn(&str) -> bool,
    ) -> Result<(Vec<PackFile>, Problems), Problems> {
        let mut log = Log::default();
        let packs = self.try_pack(folder, wanted, &mut log);
        let flaws = log.of_severity(Severity::Flaw);
        Ok((log.unless_fatal(packs)?, flaws))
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
        let compiled = self.compile(&folders, log)?;
        fit::check(&compiled, log);
        let Compiled { messages, languages } = compiled;
        let packs = languages.into_iter().skip(1).map(|language| alone(language, &messages));
        packs.collect::<Result<_, _>>().map_err(|it| log.fatal(Place::whole(folder), it)).ok()
    }

    fn compile(&self, folders: &Folders, log: &mut Log) -> Option<Compiled> {
        let english = self.files.iter().filter(|file| file.language == ENGLISH);
        let english = english.map(|file| source::built_in(file, log)).collect::<Option<Vec<_>>>();
        compile::folders(&english?, folders, self.has_glyph, log)
    }
}

/// A language with no name goes by its code, or it would be listed as English.
fn alone(mut language: Language, messages: &[Signature]) -> Result<PackFile, String> {
    if let Some(index) = messages.iter().position(|message| message.name == LANGUAGE_NAME) {
        let mut value = Vec::new();
        encode_text(&language.code, &mut value);
        language.bodies[index].1.get_or_insert(Body { value, attributes: Vec::new() });
    }
    Ok(PackFile { bytes: language.file(messages)?, code: language.code })
}
