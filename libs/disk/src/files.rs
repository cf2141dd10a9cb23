//! Writes a file whole or not at all.

use std::fs::{self, File, Permissions};
use std::io::{self, ErrorKind, Write};
use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::thread;
use std::time::{Duration, Instant};

use rustix::fs::{FlockOperation, flock};
use rustix::io::Errno;

const LONGEST_WAIT: Duration = Duration::from_secs(10);

pub fn replace_making_folder(path: &Path, bytes: &[u8]) -> io::Result<()> {
    make_folder(parent(path)).and_then(|()| replace(path, bytes))
}

/// Puts `bytes` at `path`, so that a failure or a power cut leaves either the old file or the new.
pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    refuse_special(path)?;
    // Writing through a link must not break it.
    let path = path.canonicalize().unwrap_or_else(|_| path.to_owned());
    let folder = parent(&path);
    // First, so that a missing folder is reported without the temporary's name.
    let folder_handle = File::open(folder)?;
    // The temporary deletes itself unless it is renamed. The umask narrows its permissions.
    let mut temporary = tempfile::Builder::new()
        .prefix(".caldoria-")
        .permissions(Permissions::from_mode(0o666))
        .tempfile_in(folder)
        .map_err(|error| error.kind())?;
    temporary.as_file_mut().write_all(bytes)?;
    temporary.as_file().sync_all()?;
    temporary.persist(&path)?;
    sync_folder(&folder_handle)
}

/// Opening a pipe would block for ever, and renaming over a device would destroy it.
pub fn refuse_special(path: &Path) -> io::Result<()> {
    match path.metadata() {
        Ok(found) if found.is_dir() => Err(io::Error::other("this is a folder, not a file")),
        Ok(found) if !found.is_file() => Err(io::Error::other("this is not an ordinary file")),
        _ => Ok(()),
    }
}

pub fn make_folder(folder: &Path) -> io::Result<()> {
    if folder.is_dir() {
        return Ok(());
    }
    fs::create_dir_all(folder)?;
    sync_folder(&File::open(parent(folder))?)
}

/// Waits for any other window to finish saving, but not for one that was stopped in the middle.
/// The lock lasts as long as the file that is given.
pub(super) fn lock_folder(folder: &Path) -> io::Result<File> {
    make_folder(folder)?;
    let (file, start) = (File::open(folder)?, Instant::now());
    loop {
        match flock(&file, FlockOperation::NonBlockingLockExclusive) {
            Err(Errno::WOULDBLOCK) if start.elapsed() < LONGEST_WAIT => {
                thread::sleep(Duration::from_millis(2));
            }
            locked => return Ok(locked.map(|()| file)?),
        }
    }
}

pub(super) fn sync_folder(folder: &File) -> io::Result<()> {
    match folder.sync_all() {
        // Some network and FUSE file systems have no such call.
        Err(error) if matches!(error.kind(), ErrorKind::InvalidInput | ErrorKind::Unsupported) => {
            Ok(())
        }
        result => result,
    }
}

fn parent(path: &Path) -> &Path {
    path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}
