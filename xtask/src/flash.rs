//! Copies the add-in to a calculator that is connected as a USB drive.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use rustix::fs::{Advice, fadvise, statvfs};

use crate::shell::read;

/// The folder in which every calculator shows its main memory.
const LANDMARK: &str = "@MainMem";

#[derive(Debug, PartialEq)]
pub struct Drive(PathBuf);

impl Drive {
    /// The given folder, or else the one calculator among the mounted drives.
    pub fn find(folder: Option<PathBuf>) -> Result<Self> {
        let Some(folder) = folder else {
            return Self::among(&String::from_utf8_lossy(&read(Path::new("/proc/self/mounts"))?));
        };
        ensure!(folder.is_dir(), "{} is not a folder", folder.display());
        if !folder.join(LANDMARK).is_dir() {
            eprintln!("warning: {} has no {LANDMARK}, so it is no calculator", folder.display());
        }
        Ok(Self(folder))
    }

    fn among(mounts: &str) -> Result<Self> {
        // Only FAT drives are looked into, since a dead network mount would hang.
        let mut calculators: Vec<String> = mounts
            .lines()
            .filter_map(|line| match line.split(' ').collect::<Vec<_>>()[..] {
                [_, folder, "vfat" | "msdos" | "fuseblk", ..] => Some(unescape(folder)),
                _ => None,
            })
            .filter(|folder| Path::new(folder).join(LANDMARK).is_dir())
            .collect();
        calculators.dedup();
        match &calculators[..] {
            [only] => Ok(Self(only.into())),
            [] => bail!(
                "no calculator found. Connect it, press F1 (USB Flash) on it, and open the drive \
                 in your file manager so that it is mounted; or name its folder"
            ),
            several => bail!("name one of these calculators: {}", several.join(", ")),
        }
    }

    /// Copies the file, makes sure that it has left the computer, and reads it back.
    pub fn install(&self, source: &Path) -> Result<()> {
        let contents = read(source)?;
        let path = self.0.join(source.file_name().context("the add-in has no file name")?);
        let space = statvfs(&self.0)?;
        let replaced = fs::metadata(&path).map_or(0, |old| old.len());
        check_room(contents.len() as u64, space.f_bavail * space.f_frsize + replaced)?;

        let copy = || -> Result<()> {
            let mut file = File::create(&path)?;
            file.write_all(&contents)?;
            file.sync_all()?;
            File::open(&self.0)?.sync_all()?;
            // So that reading back asks the drive, and not the kernel's cache.
            fadvise(&file, 0, None, Advice::DontNeed)?;
            ensure!(fs::read(&path)? == contents, "it reads back differently");
            Ok(())
        };
        copy().with_context(|| format!("cannot copy the add-in to {}", path.display()))?;
        println!("Copied and verified {}. Eject the drive before unplugging it.", path.display());
        Ok(())
    }
}

fn check_room(needed: u64, available: u64) -> Result<()> {
    let (needed_kib, available_kib) = (needed.div_ceil(1024), available / 1024);
    ensure!(
        needed <= available,
        "the add-in needs {needed_kib} KiB, but the drive has room for {available_kib}"
    );
    Ok(())
}

/// Undoes the escapes in the kernel's list of mounts.
fn unescape(field: &str) -> String {
    field.replace(r"\040", " ").replace(r"\011", "\t").replace(r"\012", "\n").replace(r"\134", r"\")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn finds_the_one_drive_with_a_main_memory_folder() {
        let media = tempfile::tempdir().unwrap();
        let mount = |name: &str, inside: &str| {
            let folder = media.path().join(name);
            fs::create_dir_all(folder.join(inside)).unwrap();
            format!("/dev/sdb1 {} vfat rw 0 0\n", folder.to_str().unwrap().replace(' ', r"\040"))
        };
        let (camera, calculator) = (mount("camera", "DCIM"), mount("NO NAME", LANDMARK));
        let refusal = |mounts: &str| Drive::among(mounts).unwrap_err().to_string();

        let found = Drive::among(&format!("{camera}{calculator}")).unwrap();
        assert_eq!(found, Drive(media.path().join("NO NAME")));
        assert!(refusal(&camera).starts_with("no calculator found"));
        assert!(refusal(&(calculator + &mount("second", LANDMARK))).starts_with("name one of"));
    }

    #[test]
    fn replaces_a_longer_add_in_and_leaves_the_saves() {
        let (build, drive) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
        let source = build.path().join("caldoria.g3a");
        fs::write(&source, "new").unwrap();
        fs::write(drive.path().join("caldoria.g3a"), "old and long").unwrap();
        fs::write(drive.path().join("CALD1A.SAV"), "hero").unwrap();

        Drive::find(Some(drive.path().into())).unwrap().install(&source).unwrap();
        assert_eq!(fs::read(drive.path().join("caldoria.g3a")).unwrap(), b"new");
        assert_eq!(fs::read(drive.path().join("CALD1A.SAV")).unwrap(), b"hero");
    }

    #[test]
    fn refuses_a_missing_folder_or_a_full_drive() {
        let missing = Drive::find(Some("no/such/drive".into())).unwrap_err();
        assert_eq!(missing.to_string(), "no/such/drive is not a folder");
        assert!(check_room(4096, 4096).is_ok());
        let full = check_room(4097, 4096).unwrap_err();
        assert_eq!(full.to_string(), "the add-in needs 5 KiB, but the drive has room for 4");
    }
}
