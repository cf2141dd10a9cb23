//! Saved games. `saves/README.md` describes the format, and how to change it.

mod file;
mod head;
mod lineage;
mod migrations;
mod plausible;
mod records;
mod rows;
mod sections;
mod settings;
mod shelf;
mod slots;
mod stream;
mod summary;

pub(crate) use file::load_into;
pub use file::{Loaded, load, read_situated, verify, write};
pub use head::{Head, peek, read_head, version_of};
pub use lineage::{Ancestry, Lineage};
pub use records::{Record, has_fallen};
pub use sections::{Annex, TRIAL_AREA};
pub use settings::Settings;
pub(crate) use shelf::each_file;
pub use shelf::{Entry, FileName, Shelf, remove_saves_of};
pub use slots::{SLOT_COUNT, Slot, name_for_original};
pub(crate) use stream::{CRC, decode_start, then_close};
pub use summary::{Summary, Title, Whereabouts};

use crate::platform::StorageError;

/// The format that this release writes.
pub const VERSION: u16 = 4;
/// The first format whose body is tagged sections.
const TAGGED_SINCE: u16 = 4;
/// No save comes near this size, so a larger file is refused unread.
pub const MAX_FILE_BYTES: u32 = 1024 * 1024;

/// Why a game was not saved or loaded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SaveError {
    /// There is no game to save.
    NoGame,
    /// The shell's storage failed.
    Storage(StorageError),
    /// The file does not begin as a save does.
    NotASave,
    /// The file is larger than any save.
    TooLarge,
    /// The file is cut short, or fails its checksum.
    Damaged,
    /// The checksum holds, but no game could have written these contents.
    Impossible,
    /// The hero had one life, and has lost it.
    Fallen,
    /// A later release wrote the file, in this version of the format.
    Newer(u16),
    /// The file passed its check, then could not be read again. The maps are half replaced.
    Interrupted,
}

impl From<StorageError> for SaveError {
    fn from(error: StorageError) -> Self {
        Self::Storage(error)
    }
}
