//! What a shell provides: files and read-only assets.

/// The font's companions: art and language packs. The desktop serves them from memory; the add-in
/// keeps a copy in flash, because a Rust constant would be loaded into its RAM.
pub const BUILT_IN_ASSETS: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/assets.bin"));

/// The machine the game plays as. It decides the keys, their labels and how far the hero sees.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Machine {
    /// A full keyboard, a mouse and a gamepad.
    Desktop,
    /// The fx-CG50's keys, and a shorter sight.
    Calculator,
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
    /// Appends to the file being created.
    fn write(&mut self, bytes: &[u8]) -> Result<(), StorageError>;
    /// Closes the open file. A file written in full is on the medium once this succeeds.
    fn close(&mut self) -> Result<(), StorageError>;
    /// Names each file with this upper-case extension, such as `SAV`, in any case and any order.
    /// No file is open meanwhile. Names of more than 32 bytes may be left out.
    fn list(&mut self, extension: &str, found: &mut dyn FnMut(&str)) -> Result<(), StorageError>;
    /// Deletes a file.
    fn remove(&mut self, name: &str) -> Result<(), StorageError>;
    /// Gives a file a name that no other has.
    fn rename(&mut self, name: &str, new_name: &str) -> Result<(), StorageError>;
}
