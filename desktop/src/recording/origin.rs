//! All that a session starts from, and the lines of a recording that carry it.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::{Read, Write};
use std::os::unix::fs::FileExt;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail, ensure};
use base64::prelude::{BASE64_STANDARD, Engine as _};
use caldoria_core::screens::Keymap;
use caldoria_core::trials::vault::MAX_PACK_BYTES;
use caldoria_core::{Keyboard, Language, Machine};
use caldoria_script::{Fact, MAX_BYTES, RELEASE};
use caldoria_shell::controls;

use super::OPENING;
use crate::cli::NewGame;
use crate::vault;

/// What fits a line of 76 characters.
const CHUNK_BYTES: usize = 57;

pub struct Origin {
    pub random: u32,
    pub language: Option<Language>,
    pub locales: Vec<Language>,
    pub date: Option<u32>,
    pub keymap: Keymap,
    pub load: Option<PathBuf>,
    pub new_game: Option<NewGame>,
}

impl Origin {
    pub fn blank() -> Self {
        let keymap = Keymap::STANDARD;
        Self {
            random: 0,
            language: None,
            locales: Vec::new(),
            date: None,
            keymap,
            load: None,
            new_game: None,
        }
    }

    /// The top of a recording. The files of the folder follow, as the game reads them.
    pub fn preamble(&self, machine: Machine) -> Result<String> {
        let (flag, machine) = match machine.keyboard {
            Keyboard::Desktop => ("", "desktop"),
            Keyboard::Calculator => (" --calculator", "calculator"),
        };
        let mut lines = vec![
            format!("{OPENING} To replay it: caldoria{flag} --script FILE"),
            format!("release {RELEASE}\nmachine {machine}\nrandom {}", self.random),
        ];
        lines.extend(self.language.map(|it| format!("language {}", it.code())));
        lines.extend(self.locales.iter().map(|it| format!("locale {}", it.code())));
        lines.extend(self.date.map(|it| format!("date {it}")));
        lines.extend(controls::choices(&self.keymap).map(|choice| format!("bind {choice}")));
        if let Some(path) = &self.load {
            let bytes = read(path).with_context(|| path.display().to_string())?;
            lines.extend(chunks(&bytes).map(|chunk| format!("load {chunk}")));
        } else if let Some(choices) = &self.new_game {
            lines.push(format!("new {}", serde_json::to_string(choices)?));
        }
        Ok(lines.join("\n"))
    }

    /// Takes in one line. Files go in `folder`, which is the replay's own, and `whole` has the names
    /// of those that are there in full.
    pub fn learn(
        &mut self,
        fact: Fact,
        value: &str,
        folder: &Path,
        whole: &mut HashSet<PathBuf>,
    ) -> Result<()> {
        let pair = || value.split_once(' ').context("this line takes two values");
        let language = || Language::named(value).context("this is not a language's code");
        match fact {
            // The parser has checked these.
            Fact::Release | Fact::Machine => {}
            Fact::Random => self.random = value.parse().context("the random number")?,
            Fact::Language => self.language = Some(language()?),
            Fact::Locale => self.locales.push(language()?),
            Fact::Date => self.date = Some(value.parse().context("the date")?),
            Fact::Bind => {
                let (action, key) = pair()?;
                controls::choose(&mut self.keymap, action, key).map_err(|cause| anyhow!(cause))?;
            }
            Fact::File => {
                let (chunk, name) = pair()?;
                let path = place(folder, name)?;
                if whole.insert(path.clone()) {
                    File::create(&path)?;
                }
                append(&path, chunk)?;
            }
            Fact::Part => {
                let [size, offset, bytes, name] = value.splitn(4, ' ').collect::<Vec<_>>()[..]
                else {
                    bail!("this line takes four values");
                };
                let size = size.parse::<u32>().context("the size")?;
                let offset = offset.parse::<u32>().context("the offset")?;
                let (path, bytes) = (place(folder, name)?, decode(bytes)?);
                if !whole.contains(&path) {
                    let file =
                        File::options().create(true).write(true).truncate(false).open(path)?;
                    file.write_all_at(&bytes, offset.into())?;
                    // The game refuses a file of this size as it does any larger one.
                    file.set_len(size.min(2 * MAX_PACK_BYTES).into())?;
                }
            }
            Fact::Levels => {
                let (count, name) = pair()?;
                let (count, path) = (count.parse().context("the count")?, place(folder, name)?);
                fs::write(&path, vault::pack_of(&path, count)?)?;
            }
            Fact::Load => append(self.load.insert(folder.join("loaded")), value)?,
            Fact::New => self.new_game = Some(serde_json::from_str(value).context("the new game")?),
        }
        Ok(())
    }
}

fn place(folder: &Path, name: &str) -> Result<PathBuf> {
    let is_plain = !name.contains(|it: char| it == '/' || it.is_control());
    ensure!(
        is_plain && Path::new(name).extension().is_some(),
        "{name:?} is not the name of one of the game's files"
    );
    Ok(folder.join(name))
}

/// The recorder refuses a preamble that reaches the limit.
fn read(path: &Path) -> Result<Vec<u8>> {
    ensure!(path.metadata()?.is_file(), "this is not an ordinary file");
    let mut bytes = Vec::new();
    File::open(path)?.take(MAX_BYTES).read_to_end(&mut bytes)?;
    Ok(bytes)
}

pub fn chunks(bytes: &[u8]) -> impl Iterator<Item = String> {
    bytes.chunks(CHUNK_BYTES).chain(bytes.is_empty().then_some(bytes)).map(encode)
}

/// In base64, where `-` stands for nothing.
pub fn encode(bytes: &[u8]) -> String {
    if bytes.is_empty() { "-".to_owned() } else { BASE64_STANDARD.encode(bytes) }
}

fn decode(chunk: &str) -> Result<Vec<u8>> {
    BASE64_STANDARD.decode(if chunk == "-" { "" } else { chunk }).context("the data is damaged")
}

fn append(path: &Path, chunk: &str) -> Result<()> {
    Ok(File::options().create(true).append(true).open(path)?.write_all(&decode(chunk)?)?)
}
