//! `save sync`: carries saves each way between the desktop's folder and a calculator's drive.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};
use caldoria_core::{Language, SaveError, screens};
use caldoria_disk::Disk;
use caldoria_sync::{LANDMARK, Note, Reason, Side, Trouble};

use crate::engine::say;
use crate::output;

pub fn run(home: &Path, drive: &Path, is_any_folder: bool, language: Language) -> Result<()> {
    ensure!(drive.is_dir(), "{}: not a folder", drive.display());
    ensure!(
        is_any_folder || is_calculator_or_has_saves(drive)?,
        "{}: this is no calculator, as it has no @MainMem folder. Is the drive connected and \
         mounted? To carry saves to a plain folder, add --folder",
        drive.display()
    );
    let path = |side: Side, name: &str| if side == Side::Home { home } else { drive }.join(name);
    let explain = |trouble: Trouble, system: Option<String>| {
        let system = system.filter(|_| matches!(trouble.error, SaveError::Storage(_)));
        let cause = system.unwrap_or_else(|| say(screens::describe(trouble.error), language));
        anyhow!("{}: {cause}", path(trouble.side, &trouble.name).display())
    };
    let (mut disks, mut notes) = ([Disk::folder(home), Disk::folder(drive)], Vec::new());
    let [home_disk, drive_disk] = &mut disks;
    let outcome = caldoria_sync::sync(home_disk, drive_disk, &mut |note| notes.push(note));
    let mut copied = 0;
    for note in notes {
        match note {
            Note::LeftAlone(it) => output::warn(format_args!("left alone: {}", explain(it, None))),
            Note::Copied { to, name, copy, reason } => {
                let from = if to == Side::Home { Side::Drive } else { Side::Home };
                let (source, target, reason) = (path(from, &name), path(to, &copy), words(reason));
                output::print(format_args!(
                    "{} -> {} ({reason})",
                    source.display(),
                    target.display()
                ))?;
                copied += 1;
            }
        }
    }
    outcome.map_err(|trouble| {
        let system = disks[trouble.side as usize].failure();
        explain(trouble, system)
    })?;
    output::print(format_args!("Saves copied and verified: {copied}"))
}

/// The place where a drive would be mounted is a folder too, and has neither.
fn is_calculator_or_has_saves(folder: &Path) -> Result<bool> {
    let entries = fs::read_dir(folder).with_context(|| folder.display().to_string())?;
    Ok(entries.flatten().any(|entry| {
        let path = entry.path();
        let is_save = || caldoria_core::save::peek(&mut Disk::file(&path), "").is_ok();
        entry.file_name().eq_ignore_ascii_case(LANDMARK)
            || path.extension().is_some_and(|it| it.eq_ignore_ascii_case("sav")) && is_save()
    }))
}

fn words(reason: Reason) -> &'static str {
    match reason {
        Reason::New => "new",
        Reason::Newer => "newer",
        Reason::Diverged => "played on both sides: both are kept",
        Reason::SlotTaken => "its slot holds something else",
    }
}
