//! `save sync`: carries saves each way between the desktop's folder and a calculator's drive.
//!
//! Nothing is deleted, and the only file ever replaced is a slot's backup, by a later save of the
//! same hero. Whatever has no such place is copied under a name of its own, which the game lists.

mod folder;

use std::path::Path;

use anyhow::{Result, ensure};
use caldoria_core::Language;
use caldoria_core::save::{self, Slot};
use unicode_normalization::UnicodeNormalization;

use crate::output;
use crate::storage::Disk;
use folder::{Folder, Save};

pub fn run(desktop: &Path, drive: &Path, language: Language) -> Result<()> {
    ensure!(drive.is_dir(), "{}: not a folder", drive.display());
    let mut desktop = Folder::read(desktop, language)?;
    let mut drive = Folder::read(drive, language)?;
    let (outward, homeward) = (desktop.listed(), drive.listed());
    let copied =
        carry(outward, &desktop.path, &mut drive)? + carry(homeward, &drive.path, &mut desktop)?;
    output::print(format_args!("Saves copied and verified: {copied}"))
}

/// Gives the number of saves that were copied.
fn carry(saves: Vec<Save>, from: &Path, to: &mut Folder) -> Result<usize> {
    let mut copied = 0;
    for save in saves {
        // A hero who had one life, and lost it on that side, could not be loaded there.
        if save::has_fallen(&mut Disk::folder(&to.path), save.head.lineage.game_id) {
            continue;
        }
        let Some((name, reason)) = destination(&save, to) else { continue };
        // A backup that is not simply an earlier state of this save may be worth having.
        let displaced =
            to.save(&name).filter(|old| old.version < save::VERSION || !save.follows(old));
        if let Some(old) = displaced.cloned() {
            let kept = save::name_for_original(old.version, &old.head);
            to.put(&kept, &old)?;
            output::print(format_args!("{}: kept as {kept}", to.path.join(&name).display()))?;
        }
        to.put(&name, &save)?;
        let (source, target) = (from.join(&save.name), to.path.join(name));
        output::print(format_args!("{} -> {} ({reason})", source.display(), target.display()))?;
        copied += 1;
    }
    Ok(copied)
}

/// The name that `save` should have in the other folder, and why, unless it is not needed there.
fn destination(save: &Save, to: &Folder) -> Option<(String, &'static str)> {
    let Some(slot) = save.slot() else {
        let is_needed = !to.saves.iter().any(|other| other.follows(save));
        return is_needed.then(|| (own_name(save, to), "new"));
    };
    let reason = match occupant(slot, save, to) {
        Occupant::Nobody => return Some((save.name.clone(), "new")),
        Occupant::Same { latest, .. } if latest.follows(save) => return None,
        Occupant::Same { latest, other_file } if save.supersedes(latest) => {
            return Some((other_file, "newer"));
        }
        Occupant::Same { .. } => "played on both sides: both are kept",
        Occupant::Stranger => "its slot holds something else",
    };
    let is_there = to.saves.iter().any(|other| other.follows(save) && save.follows(other));
    (!is_there).then(|| (own_name(save, to), reason))
}

enum Occupant<'a> {
    Nobody,
    /// The same hero, and the file that the slot's next save would go to.
    Same {
        latest: &'a Save,
        other_file: String,
    },
    /// Another hero, or a file that does not load.
    Stranger,
}

fn occupant<'a>(slot: Slot, save: &Save, folder: &'a Folder) -> Occupant<'a> {
    let files = slot.files();
    let own = |name: &str| folder.save(name).filter(|other| other.is_of_same_game(save));
    if files.iter().any(|name| folder.has(name) && own(name).is_none()) {
        return Occupant::Stranger;
    }
    match files.iter().filter_map(|name| own(name)).max_by_key(|it| it.head.lineage.counter) {
        Some(latest) => {
            let other_file = files[usize::from(files[0] == *latest.name)].to_string();
            Occupant::Same { latest, other_file }
        }
        None => Occupant::Nobody,
    }
}

/// A free 8.3 name that is no slot's, such as `ZOE-1.SAV`.
fn own_name(save: &Save, folder: &Folder) -> String {
    let letters = save.head.summary.hero.nfd().filter(char::is_ascii_alphanumeric);
    let hero: String = letters.map(|letter| letter.to_ascii_uppercase()).collect();
    let hero = if hero.is_empty() { "HERO" } else { &hero };
    let mut names = (1_u32..).map(|number| {
        let room = 7_usize.saturating_sub(number.to_string().len());
        format!("{hero:.room$}-{number}.SAV")
    });
    names.find(|name| !folder.has(name)).expect("a folder cannot hold every name")
}
