//! Saved games. `saves/README.md` describes the format, and how to change it.

mod bests;
mod catalogue;
mod family;
mod file;
mod folder;
mod head;
mod lineage;
mod migrations;
mod names;
mod plausible;
mod records;
mod rows;
mod sections;
mod settings;
mod slots;
mod stand_in;
mod stream;
mod summary;
mod survey;
mod text_file;

pub use bests::{Best, Bests};
pub use catalogue::{Entry, Listing, MOST_FILES, each_entry};
pub use family::{Family, MOST_BRANCHES, Role};
pub(crate) use file::load_into;
pub use file::{Loaded, load, verify, write};
pub(crate) use folder::each_file;
pub use folder::{SPARES, remove_saves_of, retire};
pub use head::{Head, peek, read_head, version_of};
pub use lineage::{Ancestry, Lineage};
pub use names::{FileName, SLOT_COUNT, Slot, SlotFile, name_for_original};
pub use records::{Record, has_fallen};
pub use sections::{Annex, TRIAL_AREA};
pub use settings::{MAX_SETTINGS_BYTES, Settings, SettingsTrouble};
pub(crate) use slots::Saving;
pub use stand_in::stand_in;
pub(crate) use stream::{CRC, decode_start, then_close};
pub use summary::{Summary, Title, Whereabouts};
pub use survey::Survey;
pub(crate) use text_file::{Fetch, TextFile};

use crate::platform::StorageError;

/// The format that this release writes.
pub const VERSION: u16 = 4;
/// The first format whose body is tagged sections.
const TAGGED_SINCE: u16 = 4;
/// What the calculator's storage rewrites at a time.
pub const PAGE_BYTES: u32 = 4096;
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
