//! All that a session starts from, and the lines at the top of a recording that carry it.

use std::fs::{self, File};
use std::io::{Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use base64::prelude::{BASE64_STANDARD, Engine as _};
use caldoria_core::screens::{Control, Keymap};
use caldoria_core::text::PACK_EXTENSION;
use caldoria_core::trials::practice_file::PRACTICE_FILES;
use caldoria_core::trials::vault::{MAX_PACK_BYTES, SCORE_FILES};
use caldoria_core::{Keyboard, Language, Machine};
use caldoria_script::{Fact, MAX_BYTES, RELEASE};

use crate::cli::NewGame;
use crate::config::keys;
use crate::vault;

/// What fits a line of 76 characters.
const CHUNK_BYTES: usize = 57;

pub struct Origin {
    pub random: u32,
    pub language: Option<Language>,
    pub locale: Option<Language>,
    pub keymap: Keymap,
    pub load: Option<PathBuf>,
    pub new_game: Option<NewGame>,
}

impl Origin {
    pub fn blank() -> Self {
        let keymap = Keymap::STANDARD;
        Self { random: 0, language: None, locale: None, keymap, load: None, new_game: None }
    }

    /// The top of a recording, with the game's files as they are now in `folder`.
    pub fn preamble(&self, machine: Machine, folder: &Path) -> Result<String> {
        let (flag, machine) = match machine.keyboard {
            Keyboard::Desktop => ("", "desktop"),
            Keyboard::Calculator => (" --calculator", "calculator"),
        };
        let mut lines = vec![
            format!("# A recording of Caldoria. To replay it: caldoria{flag} --script FILE"),
            format!("release {RELEASE}\nmachine {machine}\nrandom {}", self.random),
        ];
        lines.extend(self.language.map(|it| format!("language {}", it.code())));
        lines.extend(self.locale.map(|it| format!("locale {}", it.code())));
        for control in Control::all().filter(|&it| self.keymap.key(it) != it.binding.desktop) {
            let key = self.keymap.key(control);
            lines.push(format!("bind {} {key}", keys::full_name(control)));
        }
        for name in game_files(folder) {
            // The game cannot read such a file either.
            if let Ok(Some(bytes)) = carried(&folder.join(&name)) {
                lines.extend(chunks(&bytes).map(|chunk| format!("file {chunk} {name}")));
            }
        }
        if let Some(path) = &self.load {
            let bytes = read(path).with_context(|| path.display().to_string())?;
            lines.extend(chunks(&bytes).map(|chunk| format!("load {chunk}")));
        } else if let Some(choices) = &self.new_game {
            lines.push(format!("new {}", serde_json::to_string(choices)?));
        }
        Ok(lines.join("\n"))
    }

    /// Takes in one line of a preamble. Files go in `folder`, which is the replay's own.
    pub fn learn(&mut self, fact: Fact, value: &str, folder: &Path) -> Result<()> {
        let pair = || value.split_once(' ').context("this line takes two values");
        let language = || Language::named(value).context("this is not a language's code");
        match fact {
            // The parser has checked these.
            Fact::Release | Fact::Machine => {}
            Fact::Random => self.random = value.parse().context("the random number")?,
            Fact::Language => self.language = Some(language()?),
            Fact::Locale => self.locale = Some(language()?),
            Fact::Bind => {
                let (action, key) = pair()?;
                let control = Control::all().find(|&it| keys::full_name(it) == action);
                let control = control.with_context(|| format!("unknown action {action:?}"))?;
                let key = keys::key_named(key, control.scope).map_err(|cause| anyhow!(cause))?;
                self.keymap.bind(control, key);
            }
            Fact::File => {
                let (chunk, name) = pair()?;
                ensure!(
                    role_of(name).is_some(),
                    "{name:?} is not the name of one of the game's files"
                );
                append(&folder.join(name), chunk)?;
            }
            Fact::Load => append(self.load.insert(folder.join("loaded")), value)?,
            Fact::New => self.new_game = Some(serde_json::from_str(value).context("the new game")?),
        }
        Ok(())
    }
}

/// What the game may make of a file. A bug report must carry nothing else of a folder.
enum Role {
    /// A save, a language pack, the settings or a score.
    Own,
    Puzzles,
    /// Puzzles if it holds a level, and else none of the game's business.
    Text,
}

fn role_of(name: &str) -> Option<Role> {
    let is_plain = !name.contains(|it: char| it == '/' || it.is_control());
    let (stem, extension) = name.rsplit_once('.').filter(|_| is_plain)?;
    let is_score = stem.len() == 8
        && stem
            .strip_prefix(['D', 'R'])
            .is_some_and(|id| id.bytes().all(|it| it.is_ascii_hexdigit()));
    match extension.to_ascii_uppercase().as_str() {
        "SAV" | PACK_EXTENSION => Some(Role::Own),
        "TXT" if is_score => Some(Role::Own),
        "TXT" => Some(Role::Text),
        "SLC" | "SOK" | "XSB" => Some(Role::Puzzles),
        _ => (name == "CALDORIA.CFG"
            || SCORE_FILES.contains(&name)
            || PRACTICE_FILES.contains(&name))
        .then_some(Role::Own),
    }
}

/// What a recording holds of a file, if anything.
fn carried(path: &Path) -> Result<Option<Vec<u8>>> {
    let role = path.file_name().and_then(|name| role_of(name.to_str()?));
    let bytes = read(path)?;
    let limit = MAX_PACK_BYTES as usize;
    Ok(match role {
        // The game refuses it unread, so blank lines replay as well as its contents would.
        Some(Role::Puzzles | Role::Text) if bytes.len() > limit => Some(vec![b'\n'; limit + 1]),
        Some(Role::Text) if vault::levels_in(&bytes).is_empty() => None,
        _ => Some(bytes),
    })
}

fn game_files(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let names =
        entries.filter(|it| it.path().is_file()).filter_map(|it| it.file_name().into_string().ok());
    let mut names: Vec<_> = names.filter(|name| role_of(name).is_some()).collect();
    names.sort();
    names
}

/// The recorder refuses a preamble that reaches the limit.
fn read(path: &Path) -> Result<Vec<u8>> {
    ensure!(path.metadata()?.is_file(), "this is not an ordinary file");
    let mut bytes = Vec::new();
    File::open(path)?.take(MAX_BYTES).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// In base64, where `-` stands for an empty file.
fn chunks(bytes: &[u8]) -> impl Iterator<Item = String> {
    let empty = bytes.is_empty().then(|| "-".to_owned());
    bytes.chunks(CHUNK_BYTES).map(|chunk| BASE64_STANDARD.encode(chunk)).chain(empty)
}

fn append(path: &Path, chunk: &str) -> Result<()> {
    let chunk = if chunk == "-" { "" } else { chunk };
    let bytes = BASE64_STANDARD.decode(chunk).context("the data is damaged")?;
    Ok(File::options().create(true).append(true).open(path)?.write_all(&bytes)?)
}
