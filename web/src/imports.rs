//! Brings files into the game's folder. Nothing that is there is lost by it.

use caldoria_core::content::key;
use caldoria_core::save::{self, FileName, SlotFile};
use caldoria_core::text::{OutsidePack, PACK_EXTENSION, PackError};
use caldoria_core::trials::vault::{MAX_PACK_BYTES, Reader};
use caldoria_core::{Language, SaveError};
use caldoria_lang::PACK_MAGIC;
use caldoria_sync::{Note, Side};

use crate::archive::{self, Picked};
use crate::folder::{Folder, extension_of};
use crate::news::{News, Report};

const KNOWN: News = News::Good(key::PAGE_ALREADY_HERE);
/// The game's other files: records, settings, a practice or vault scores, and retired saves.
const OWN_EXTENSIONS: [&str; 7] = ["TXT", "CFG", "DAT", "V1", "V2", "V3", "V4"];
const LEVEL_EXTENSIONS: [&str; 3] = ["TXT", "XSB", "SOK"];

/// The files that the player can take away: not the page's own, nor a draft's pack.
pub fn exports(home: &Folder) -> impl Iterator<Item = (&str, &[u8])> {
    let all = home.files.iter().map(|(name, bytes)| (name.as_str(), &**bytes));
    all.filter(|(name, _)| !name.contains('/') && !name.starts_with(' '))
}

/// Whether the player brought this file, and the game has no way to delete it.
pub fn is_addition(name: &str, bytes: &[u8]) -> bool {
    let extension = extension_of(name);
    extension == PACK_EXTENSION || LEVEL_EXTENSIONS.contains(&&*extension) && has_levels(bytes)
}

/// The name under which the calculator gets a language.
pub fn short_name(code: &str) -> String {
    format!("{:.8}.{PACK_EXTENSION}", code.to_ascii_uppercase())
}

/// The code of a sound pack.
fn code_of_pack(bytes: &[u8]) -> Result<String, PackError> {
    OutsidePack::validate(&bytes, bytes.len() as u32).map(|pack| pack.code().to_owned())
}

pub fn import(home: &mut Folder, files: Vec<Picked>) -> Vec<Report> {
    let (mut reports, mut saves) = (Vec::new(), Vec::new());
    for file in archive::unpack_all(files, &mut reports) {
        let extension = extension_of(file.name());
        let news = if file.bytes.starts_with(&PACK_MAGIC) || extension == PACK_EXTENSION {
            add_pack(home, &file.bytes)
        } else if is_addition(file.name(), &file.bytes) {
            add_levels(home, &file)
        } else if matches!(&*extension, "XSB" | "SOK") {
            News::Bad(key::PAGE_NO_LEVELS)
        } else if file.folder().is_some() && OWN_EXTENSIONS.contains(&&*extension) {
            add_if_absent(home, file.name(), &file.bytes)
        } else {
            saves.push(file);
            continue;
        };
        reports.push(news.about(file.name()));
    }
    reports.extend(add_saves(home, &saves));
    reports
}

/// By the rules of a sync, which never overwrites a save but with one played on from it.
fn add_saves(home: &mut Folder, saves: &[Picked]) -> Vec<Report> {
    let (mut visitors, mut names) = (Folder::default(), Vec::new());
    for (index, file) in saves.iter().enumerate() {
        let own = file.name().to_ascii_uppercase();
        let keeps_name = SlotFile::named(&own).is_some() && !names.contains(&own);
        names.push(if keeps_name { own } else { format!("PICKED-{index}.SAV") });
        visitors.put(&names[index], &file.bytes);
    }
    let has_fallen = |name: &String| {
        let head = save::read_head(&mut visitors, name);
        head.is_ok_and(|it| save::has_fallen(home, it.lineage.game_id))
    };
    let verdict = |has_fallen| if has_fallen { News::BadSave(SaveError::Fallen) } else { KNOWN };
    let mut news: Vec<News> = names.iter().map(has_fallen).map(verdict).collect();
    let outcome = caldoria_sync::sync(home, &mut visitors, &mut |note| {
        let (name, latest) = match note {
            Note::Copied { to: Side::Home, name, .. } => (name, News::IMPORTED),
            Note::LeftAlone(it) if it.side == Side::Drive => (it.name, News::BadSave(it.error)),
            _ => return,
        };
        if let Some(index) = names.iter().position(|it| *it == name) {
            news[index] = latest;
        }
    });
    if let Err(trouble) = outcome {
        news.iter_mut()
            .filter(|it| **it == KNOWN)
            .for_each(|it| *it = News::BadSave(trouble.error));
    }
    saves.iter().zip(news).map(|(file, news)| news.about(file.name())).collect()
}

/// It takes the place of the pack of the same language.
fn add_pack(home: &mut Folder, bytes: &[u8]) -> News {
    match code_of_pack(bytes) {
        Ok(code) if Language::named(&code).is_some() => {
            home.put(&format!("{}.{PACK_EXTENSION}", code.to_ascii_uppercase()), bytes);
            News::IMPORTED
        }
        Err(PackError::UnknownVersion(_)) => News::Bad(key::PAGE_NEWER_PACK),
        _ => News::Bad(key::PAGE_BAD_PACK),
    }
}

fn has_levels(bytes: &[u8]) -> bool {
    let mut fetch = |at: u32, part: &mut [u8]| {
        part.copy_from_slice(&bytes[at as usize..][..part.len()]);
    };
    Reader::new(&mut fetch, bytes.len() as u32, 0).next().is_some()
}

fn add_levels(home: &mut Folder, file: &Picked) -> News {
    if file.bytes.len() > MAX_PACK_BYTES as usize {
        return News::TooLarge(u64::from(MAX_PACK_BYTES) / 1024);
    }
    match caldoria_textfile::decode_legacy(&file.bytes) {
        Ok(text) => add_if_absent(home, file.name(), text.as_bytes()),
        Err(error) => News::Refused(error.to_string()),
    }
}

fn add_if_absent(home: &mut Folder, name: &str, bytes: &[u8]) -> News {
    let name = name.trim_start();
    match home.files.get(name) {
        _ if FileName::try_from(name).is_err() => News::Bad(key::PAGE_LONG_NAME),
        _ if bytes.len() > save::MAX_FILE_BYTES as usize => {
            News::TooLarge(u64::from(save::MAX_FILE_BYTES) / 1024)
        }
        Some(old) if **old == *bytes => KNOWN,
        Some(_) => News::Bad(key::PAGE_NAME_TAKEN),
        None => {
            home.put(name, bytes);
            News::IMPORTED
        }
    }
}
