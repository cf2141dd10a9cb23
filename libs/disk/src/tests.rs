//! The storage contract, on real folders.

use super::*;

fn write(disk: &mut Disk, name: &str, bytes: &[u8]) -> Result<(), StorageError> {
    disk.create(name, bytes.len() as u32)?;
    disk.write(bytes)?;
    disk.close()
}

fn list(disk: &mut Disk) -> Vec<String> {
    let mut names = Vec::new();
    disk.list("SAV", &mut |name| names.push(name.to_owned())).unwrap();
    names
}

#[test]
fn the_folder_is_made_by_the_first_write() {
    let home = TempDir::new().unwrap();
    let mut disk = Disk::folder(&home.path().join("share/caldoria"));
    assert_eq!(disk.open("A.SAV"), Err(StorageError::NotFound));
    assert!(list(&mut disk).is_empty());
    assert!(!home.path().join("share").exists());

    write(&mut disk, "A.SAV", b"hello").unwrap();
    assert_eq!(disk.open("A.SAV"), Ok(5));
    let mut end = [0; 3];
    disk.read(2, &mut end).unwrap();
    assert_eq!(&end, b"llo");
    assert_eq!(disk.read(3, &mut end), Err(StorageError::Failed));
}

#[test]
fn an_unfinished_file_leaves_the_old_one_and_no_litter() {
    let mut disk = Disk::temporary().unwrap();
    write(&mut disk, "A.SAV", b"old").unwrap();
    disk.create("A.SAV", 8).unwrap();
    disk.write(b"half").unwrap();
    assert_eq!(disk.close(), Err(StorageError::Failed));
    assert_eq!(fs::read(disk.path().join("A.SAV")).unwrap(), b"old");
    assert_eq!(fs::read_dir(disk.path()).unwrap().count(), 1);
}

#[test]
fn only_files_with_the_extension_are_listed() {
    let mut disk = Disk::temporary().unwrap();
    for name in ["mine.sav", "B.SAV", "CALDORIA.CFG", "SAV", "GONE.SAV"] {
        write(&mut disk, name, b"").unwrap();
    }
    fs::create_dir(disk.path().join("FOLDER.SAV")).unwrap();
    disk.remove("GONE.SAV").unwrap();
    assert_eq!(list(&mut disk), ["B.SAV", "mine.sav"]);
}

#[test]
fn a_name_that_the_engine_cannot_hold_has_a_stand_in() {
    use std::os::unix::ffi::OsStrExt;

    let mut disk = Disk::temporary().unwrap();
    let long = |end: &str| format!("Before the dragon, on a rainy day {end}.sav").into_bytes();
    let names =
        [long("1"), long("2"), b"Zo\xE9.sav".into(), b"Zo\xE8.sav".into(), b"a\nb.SAV".into()];
    for name in names.iter().chain([&b"._A.SAV".to_vec()]) {
        fs::write(disk.path().join(std::ffi::OsStr::from_bytes(name)), name).unwrap();
    }
    let mut contents = Vec::new();
    for name in list(&mut disk) {
        assert!(name.len() <= 32 && name.to_uppercase().ends_with(".SAV"), "{name}");
        let mut bytes = vec![0; disk.open(&name).unwrap() as usize];
        disk.read(0, &mut bytes).and(disk.close()).and(disk.remove(&name)).unwrap();
        contents.push(bytes);
    }
    assert!(contents.len() == names.len() && names.iter().all(|name| contents.contains(name)));
    assert_eq!(fs::read_dir(disk.path()).unwrap().count(), 1);
}

#[test]
fn a_link_is_written_through() {
    let mut disk = Disk::temporary().unwrap();
    write(&mut disk, "REAL.SAV", b"old").unwrap();
    std::os::unix::fs::symlink("REAL.SAV", disk.path().join("LINK.SAV")).unwrap();
    write(&mut disk, "LINK.SAV", b"new").unwrap();
    assert_eq!(fs::read(disk.path().join("REAL.SAV")).unwrap(), b"new");
}

#[test]
fn the_systems_errors_keep_their_meaning() {
    let classified = |errno| classify(&io::Error::from_raw_os_error(errno));
    let (eio, eacces, enospc, erofs) = (5, 13, 28, 30);
    assert_eq!(classified(enospc), StorageError::Full);
    assert_eq!(classified(eacces), StorageError::ReadOnly);
    assert_eq!(classified(erofs), StorageError::ReadOnly);
    assert_eq!(classified(eio), StorageError::Failed);
}

#[test]
fn a_second_program_waits_until_the_first_has_saved() {
    let home = TempDir::new().unwrap();
    let (mut first, mut second) = (Disk::folder(home.path()), Disk::folder(home.path()));
    first.lock();
    let waiting = std::thread::spawn(move || {
        second.lock();
        list(&mut second)
    });
    for number in 0..20 {
        write(&mut first, &format!("{number}.SAV"), b"x").unwrap();
    }
    first.unlock();
    assert_eq!(waiting.join().unwrap().len(), 20);
}
