//! Carries saves each way between two folders, such as the desktop's and a calculator's drive.
//!
//! A file is only ever replaced by a save that was played on from it, or dropped by the game's own
//! rule for autosaves. Whatever has no such place is copied under a name of its own.

mod autosaves;
mod folder;
mod slots;

use caldoria_core::{SaveError, Storage};
use folder::{Folder, Save};

/// The folder in which every calculator's drive shows its main memory.
pub const LANDMARK: &str = "@MainMem";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Home,
    Drive,
}

/// A file that could not be read or written. The name is empty for the folder itself.
#[derive(Debug)]
pub struct Trouble {
    pub side: Side,
    pub name: String,
    pub error: SaveError,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    New,
    Newer,
    /// The hero was played separately on each side.
    Diverged,
    /// Its slot holds another hero there, or a file that does not load.
    SlotTaken,
}

#[derive(Debug)]
pub enum Note {
    /// The save `name` of the other side is now `copy` on this one.
    Copied {
        to: Side,
        name: String,
        copy: String,
        reason: Reason,
    },
    LeftAlone(Trouble),
}

/// Stops at the first file that cannot be written, which loses nothing.
pub fn sync(
    home: &mut dyn Storage,
    drive: &mut dyn Storage,
    tell: &mut dyn FnMut(Note),
) -> Result<(), Trouble> {
    home.lock();
    drive.lock();
    let outcome = carry_all(home, drive, tell);
    drive.unlock();
    home.unlock();
    outcome
}

fn carry_all(
    home: &mut dyn Storage,
    drive: &mut dyn Storage,
    tell: &mut dyn FnMut(Note),
) -> Result<(), Trouble> {
    let home = &mut Folder::read(Side::Home, home, tell)?;
    let drive = &mut Folder::read(Side::Drive, drive, tell)?;
    let (outward, homeward) = (slots::to_carry(home), slots::to_carry(drive));
    slots::carry(&outward, drive, tell)?;
    slots::carry(&homeward, home, tell)?;
    autosaves::merge([home, drive], tell)
}

fn copy(
    save: &Save,
    to: &mut Folder,
    (copy, reason): (String, Reason),
    tell: &mut dyn FnMut(Note),
) -> Result<(), Trouble> {
    to.put(&copy, save)?;
    tell(Note::Copied { to: to.side, name: save.name.clone(), copy, reason });
    Ok(())
}
