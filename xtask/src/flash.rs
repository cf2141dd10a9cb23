//! Copies the add-in and language packs to a calculator that is connected as a USB drive.

use std::fs::{self, File};
use std::io::Write;
use std::ops::Range;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use caldoria_langpack::layout::MAX_PACK_BYTES;
use caldoria_langpack::{Header, PackError};
use rustix::fs::{Advice, fadvise, statvfs};

use crate::shell::read;

/// The folder in which every calculator shows its main memory.
const LANDMARK: &str = "@MainMem";
/// An fx-CG50's drive holds 16 MiB, and an fx-CG100's 4.8 MB.
const CG50_BYTES: Range<u64> = 12 << 20..20 << 20;

#[derive(Debug, PartialEq)]
pub struct Drive(PathBuf);

impl Drive {
    /// The given folder, or else the one calculator among the mounted drives.
    pub fn find(folder: Option<PathBuf>) -> Result<Self> {
        let drive = match folder {
            Some(folder) => Self(folder),
            None => Self::among(&String::from_utf8_lossy(&read(Path::new("/proc/self/mounts"))?))?,
        };
        let name = drive.0.display();
        ensure!(drive.0.is_dir(), "{name} is not a folder");
        let space = statvfs(&drive.0)?;
        let doubt = doubt_about(drive.0.join(LANDMARK).is_dir(), space.f_blocks * space.f_frsize);
        if let Some(doubt) = doubt.with_context(|| format!("{name} is not an fx-CG50"))? {
            eprintln!("warning: {name} {doubt}");
        }
        Ok(drive)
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

    pub fn path(&self) -> &Path {
        &self.0
    }

    pub fn install(&self, source: &Path) -> Result<()> {
        let name = source.file_name().context("the add-in has no file name")?;
        self.write(&self.0.join(name), &read(source)?)
    }

    /// Replaces the drive's pack for the same language, whatever its name: the game reads only one.
    pub fn install_pack(&self, pack: &Pack) -> Result<()> {
        let mut files: Vec<_> = fs::read_dir(&self.0)?.flatten().map(|it| it.path()).collect();
        files.sort();
        let old = files.into_iter().find(|path| {
            path.extension().is_some_and(|it| it.eq_ignore_ascii_case("LNG"))
                && Pack::read(path).is_ok_and(|other| other.code == pack.code)
        });
        let usual = || self.0.join(format!("{:.8}.LNG", pack.code.to_ascii_uppercase()));
        self.write(&old.unwrap_or_else(usual), &pack.bytes)
    }

    /// Writes a file, makes sure that it has left the computer, and reads it back.
    fn write(&self, path: &Path, contents: &[u8]) -> Result<()> {
        let space = statvfs(&self.0)?;
        let replaced = fs::metadata(path).map_or(0, |old| old.len());

        let copy = || -> Result<()> {
            check_room(contents.len() as u64, space.f_bavail * space.f_frsize + replaced)?;
            let mut file = File::create(path)?;
            file.write_all(contents)?;
            file.sync_all()?;
            File::open(&self.0)?.sync_all()?;
            // So that reading back asks the drive, and not the kernel's cache.
            fadvise(&file, 0, None, Advice::DontNeed)?;
            ensure!(fs::read(path)? == contents, "it reads back differently");
            Ok(())
        };
        copy().with_context(|| format!("cannot write {}", path.display()))?;
        println!("Copied and verified {}", path.display());
        Ok(())
    }
}

/// A language pack that has passed the game's own checks.
pub struct Pack {
    code: String,
    bytes: Vec<u8>,
}

impl Pack {
    pub fn read(path: &Path) -> Result<Self> {
        let name = path.display();
        let found = fs::metadata(path).with_context(|| name.to_string())?;
        let not_a_pack = format!("{name} is not a language pack: `caldoria lang pack` makes one");
        ensure!(found.is_file() && found.len() <= MAX_PACK_BYTES.into(), not_a_pack);
        let bytes = read(path)?;
        match Header::validate(bytes.as_slice(), bytes.len() as u32) {
            Ok(header) => Ok(Self { code: header.code().to_owned(), bytes }),
            Err(PackError::NotAPack) => bail!(not_a_pack),
            Err(PackError::Damaged) => bail!("{name} is damaged"),
            Err(PackError::UnknownVersion(it)) => bail!("{name} is in the unknown format {it}"),
        }
    }
}

/// Why a drive of this size may not be an fx-CG50's. One on which the add-in would crash is refused.
fn doubt_about(has_landmark: bool, bytes: u64) -> Result<Option<String>> {
    let size = format!("{:.1} MB", bytes as f64 / 1e6);
    if !has_landmark {
        return Ok(Some(format!("has no {LANDMARK}, so it is no calculator")));
    }
    ensure!(
        bytes >= CG50_BYTES.start,
        "its drive holds only {size}, as does an fx-CG100 or Graph Math+, where Caldoria cannot run"
    );
    Ok((bytes >= CG50_BYTES.end).then(|| format!("is on a drive of {size}, so it is no fx-CG50")))
}

fn check_room(needed: u64, available: u64) -> Result<()> {
    let (needed_kib, available_kib) = (needed.div_ceil(1024), available / 1024);
    ensure!(
        needed <= available,
        "it needs {needed_kib} KiB, but the drive has room for {available_kib}"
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
    fn a_pack_is_checked_and_replaces_that_of_its_language() {
        let source = Path::new(env!("CARGO_MANIFEST_DIR"))
            .join("../core/tests/fixtures/pack-format-1/ES.LNG");
        let (pack, folder) = (Pack::read(&source).unwrap(), tempfile::tempdir().unwrap());
        let (usual, renamed) = (folder.path().join("ES.LNG"), folder.path().join("mine.lng"));
        let drive = Drive(folder.path().into());
        drive.install_pack(&pack).unwrap();
        assert_eq!(fs::read(&usual).unwrap(), pack.bytes);

        fs::remove_file(&usual).unwrap();
        fs::write(&renamed, [&pack.bytes[..], b"padding"].concat()).unwrap();
        drive.install_pack(&pack).unwrap();
        assert_eq!((fs::read(&renamed).unwrap(), usual.exists()), (pack.bytes.clone(), false));

        fs::write(&usual, &pack.bytes[..500]).unwrap();
        assert!(Pack::read(&usual).is_err_and(|it| it.to_string().ends_with("ES.LNG is damaged")));
    }

    #[test]
    fn tells_an_fx_cg50_by_the_size_of_its_drive() {
        assert_eq!(doubt_about(true, 16 << 20).unwrap(), None);
        let newer = doubt_about(true, 4_800_000).unwrap_err().to_string();
        assert!(newer.contains("4.8 MB") && newer.contains("fx-CG100"), "{newer}");
        assert!(doubt_about(true, 1 << 30).unwrap().unwrap().ends_with("no fx-CG50"));
        assert!(doubt_about(false, 4_800_000).unwrap().unwrap().ends_with("no calculator"));
    }

    #[test]
    fn refuses_a_missing_folder_or_a_full_drive() {
        let missing = Drive::find(Some("no/such/drive".into())).unwrap_err();
        assert_eq!(missing.to_string(), "no/such/drive is not a folder");
        assert!(check_room(4096, 4096).is_ok());
        let full = check_room(4097, 4096).unwrap_err();
        assert_eq!(full.to_string(), "it needs 5 KiB, but the drive has room for 4");
    }
}
