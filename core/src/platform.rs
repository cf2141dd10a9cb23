//! What a shell provides: a description of its machine, files and read-only assets.

use caldoria_keys::Keyboard;

/// The font's companions: art and language packs. The desktop serves them from memory; the add-in
/// keeps a copy in flash, because a Rust constant would be loaded into its RAM.
pub const BUILT_IN_ASSETS: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/assets.bin"));

/// What a shell has. Each part is chosen apart from the others:
///
/// ```
/// use caldoria_core::{Abilities, Machine};
///
/// let abilities = Abilities { quitting: false, ..Machine::Desktop.abilities };
/// let browser = Machine { abilities, ..Machine::Desktop };
/// assert_eq!(browser.keyboard, Machine::Desktop.keyboard);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Machine {
    /// Whose keys it sends, and screens name.
    pub keyboard: Keyboard,
    /// How far a new hero sees. A save keeps its own.
    pub sight: SightRadius,
    pub abilities: Abilities,
}

/// In tiles, from 1 to 12.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SightRadius {
    pub outdoors: u8,
    pub indoors: u8,
}

/// What the game may offer, because the shell can do it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Abilities {
    /// It plays tunes, so Options can mute them.
    pub sound: bool,
    /// It keeps a keymap, so Options lets the player choose keys.
    pub rebinding: bool,
    /// It can end. Otherwise Quit leads to a blank screen.
    pub quitting: bool,
    /// It knows the player's language. Otherwise the first screen asks.
    pub locale: bool,
    /// It is an fx-CG50, or plays one, so Options offers the self-test.
    pub self_test: bool,
}

#[allow(non_upper_case_globals, reason = "they name machines, as an enum's variants would")]
impl Machine {
    /// A PC, in a window or a terminal.
    pub const Desktop: Self = Self {
        keyboard: Keyboard::Desktop,
        sight: SightRadius { outdoors: 10, indoors: 7 },
        abilities: Abilities {
            sound: true,
            rebinding: true,
            quitting: true,
            locale: true,
            self_test: false,
        },
    };
    /// The fx-CG50.
    pub const Calculator: Self = Self {
        keyboard: Keyboard::Calculator,
        sight: SightRadius { outdoors: 7, indoors: 5 },
        abilities: Abilities {
            sound: false,
            rebinding: false,
            quitting: false,
            locale: false,
            self_test: true,
        },
    };
}

/// Read-only bytes: [`BUILT_IN_ASSETS`], wherever the shell keeps them.
pub trait Assets {
    /// Fills `buffer` from `offset`. Bytes past the end read as zero.
    fn read(&self, offset: u32, buffer: &mut [u8]);
}

impl Assets for &[u8] {
    fn read(&self, offset: u32, buffer: &mut [u8]) {
        let rest = self.get(offset as usize..).unwrap_or_default();
        let (inside, outside) = buffer.split_at_mut(rest.len().min(buffer.len()));
        inside.copy_from_slice(&rest[..inside.len()]);
        outside.fill(0);
    }
}

/// Why a [`Storage`] call failed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum StorageError {
    /// No file has that name.
    NotFound,
    /// There is no room for the file.
    Full,
    /// The folder or the file may not be written.
    ReadOnly,
    /// Any other cause.
    Failed,
}

/// One flat folder of files. Those that the engine writes have upper-case 8.3 names, such as
/// `CALD1A.SAV`; it also reads files that the player has put there under other names.
///
/// One file is open at a time, and the engine closes it before it returns to the shell, after a
/// failure too. No call needs to be atomic: the engine never overwrites its only good copy.
pub trait Storage {
    /// Opens a file for reading, and gives its size.
    fn open(&mut self, name: &str) -> Result<u32, StorageError>;
    /// Fills `buffer` from `offset` of the open file. Reading past its end is an error.
    fn read(&mut self, offset: u32, buffer: &mut [u8]) -> Result<(), StorageError>;
    /// Starts a file of exactly `size` bytes, in place of any with that name.
    fn create(&mut self, name: &str, size: u32) -> Result<(), StorageError>;
    /// The same, but an old file's place may be reused, and its last bytes may then stay after the
    /// new ones. It is for storage where writing is slow, and can skip what has not changed.
    fn overwrite(&mut self, name: &str, size: u32) -> Result<(), StorageError> {
        self.create(name, size)
    }
    /// Appends to the file being created.
    fn write(&mut self, bytes: &[u8]) -> Result<(), StorageError>;
    /// Closes the open file. A file written in full is on the medium once this succeeds.
    fn close(&mut self) -> Result<(), StorageError>;
    /// Names each file with this upper-case extension, such as `SAV`, in any case and any order.
    /// No file is open meanwhile. A file whose name is over 32 bytes goes by a stand-in, which the
    /// other calls accept. The `._*` files of macOS are left out.
    fn list(&mut self, extension: &str, found: &mut dyn FnMut(&str)) -> Result<(), StorageError>;
    /// Deletes a file.
    fn remove(&mut self, name: &str) -> Result<(), StorageError>;
    /// Gives a file a name that no other has.
    fn rename(&mut self, name: &str, new_name: &str) -> Result<(), StorageError>;
    /// Keeps other programs that share the folder from saving until [`Self::unlock`]. A storage
    /// that nothing shares need not.
    fn lock(&mut self) {}
    /// Lets them save again.
    fn unlock(&mut self) {}
    /// Whether nothing but this game can change the folder while it runs. The engine then
    /// remembers what is there, and keeps a spare file to [overwrite](Self::overwrite).
    fn is_private(&self) -> bool {
        false
    }
    /// Files are about to be written. A storage that is slow shows these glyphs meanwhile.
    fn announce_writing(&mut self, _words: &[[u8; 8]]) {}
    /// Whether a file being created leaves the old one of that name alone until it is whole.
    fn replaces_whole(&self) -> bool {
        false
    }
}
