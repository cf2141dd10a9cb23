//! Packs a release around a small stand-in for the game, and opens it as a user would.

use std::fs::Permissions;
use std::os::unix::fs::PermissionsExt;

use super::*;
use crate::shell::{read, which};

/// `echo` stands for the game. Its files have the modes that a strict umask gives.
fn release(folder: &Path) -> PathBuf {
    let file = |name: &str| {
        let path = folder.join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        write(&path, name).unwrap();
        fs::set_permissions(&path, Permissions::from_mode(0o600)).unwrap();
        path
    };
    file("share/man/man6/caldoria.6");
    file("share/zsh/site-functions/_caldoria");
    let contents = Contents {
        program: which("echo").unwrap(),
        page: "the page".to_owned(),
        addin: file("the add-in"),
        share: folder.join("share"),
        licences: "the licences".to_owned(),
    };
    pack(&contents, &folder.join("work")).unwrap()
}

fn named(release: &Path, ending: &str) -> PathBuf {
    let names = tree::files(release).unwrap();
    release.join(names.iter().find(|it| it.to_string_lossy().ends_with(ending)).expect(ending))
}

#[track_caller]
fn assert_installed(prefix: &Path) {
    let program = prefix.join("bin/caldoria");
    assert_eq!(std::process::Command::new(program).arg("played").text().unwrap(), "played\n");
    let addin = prefix.join("share/games/caldoria/caldoria.g3a");
    assert_eq!(read(&addin).unwrap(), b"the add-in");
    assert_eq!(addin.metadata().unwrap().permissions().mode() & 0o777, 0o644);
    let page = command("zcat").arg(prefix.join("share/man/man6/caldoria.6.gz")).text().unwrap();
    assert_eq!(page, "share/man/man6/caldoria.6");
    assert_eq!(read(&prefix.join("share/doc/caldoria/LICENSES.txt")).unwrap(), b"the licences");
    assert!(prefix.join("share/doc/caldoria/docs/gameplay.md").exists());
}

#[test]
fn the_tarball_installs_as_its_own_instructions_say() {
    let home = tempfile::tempdir().unwrap();
    let tarball = named(&release(home.path()), ".tar.gz");
    command("tar -xpf").arg(tarball).current_dir(&home).run().unwrap();
    let unpacked = home.path().join(format!("caldoria-{VERSION}-linux-{ARCH}"));
    let steps = fs::read_to_string(unpacked.join("INSTALL.txt")).unwrap();
    let (_, step) = steps.lines().find_map(|it| it.split_once("Install for yourself")).unwrap();
    let mut shell = command("sh -c");
    shell.arg(format!("umask 022; {step}")).env("HOME", home.path());
    shell.current_dir(unpacked).run().unwrap();
    assert_installed(&home.path().join(".local"));
    assert!(!home.path().join(".local/share/caldoria").exists(), "that is the folder of saves");
}

#[test]
fn the_deb_holds_the_game_and_depends_on_its_libraries() {
    if !deb::can_be_built() {
        return eprintln!("skipped: this system builds no .deb");
    }
    let folder = tempfile::tempdir().unwrap();
    let (file, unpacked) = (named(&release(folder.path()), ".deb"), folder.path().join("unpacked"));
    let field = |name| command("dpkg-deb --field").arg(&file).arg(name).text().unwrap();
    assert!(field("Depends").starts_with("libc6 (>= 2."), "{}", field("Depends"));
    assert_eq!(field("Version").trim(), deb::version(VERSION));
    let listing = command("dpkg-deb --contents").arg(&file).text().unwrap();
    assert!(listing.lines().all(|line| line.contains(" root/root ")), "{listing}");

    command("dpkg-deb --raw-extract").args([&file, &unpacked]).run().unwrap();
    assert_installed(&unpacked.join("usr"));
    assert!(unpacked.join("usr/share/zsh/vendor-completions/_caldoria").exists());
    assert!(command("md5sum --check DEBIAN/md5sums").current_dir(&unpacked).succeeds());
    let order = format!("dpkg --compare-versions {} lt 1.0.0", deb::version("1.0.0-rc.1"));
    assert!(command(&order).succeeds());
}

#[test]
fn the_checksums_cover_every_file_and_are_the_same_in_another_folder() {
    let folders = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let sums = folders.each_ref().map(|folder| {
        let release = release(folder.path());
        assert_eq!(read(&release.join(web::PAGE)).unwrap(), b"the page");
        let checked = command("sha256sum --check SHA256SUMS").current_dir(&release).text().unwrap();
        assert_eq!(checked.lines().count() + 1, tree::files(&release).unwrap().len());
        // Two packings may fall in the same second, so the dates are read too.
        let dates = command("tar --utc -tvf").arg(named(&release, ".tar.gz")).text().unwrap();
        assert!(dates.lines().all(|line| line.contains(" 2026-01-01 00:00 ")), "{dates}");
        fs::read_to_string(release.join("SHA256SUMS")).unwrap()
    });
    assert_eq!(sums[0], sums[1]);
}

#[test]
fn the_licences_are_those_of_the_crates_that_are_linked() {
    let text = licences::gather().unwrap();
    let lists = |name: &str| text.lines().any(|line| line.starts_with(&format!("{name} ")));
    assert!(lists("sdl2") && lists("postcard") && lists("toml_edit"));
    assert!(!lists("clap_derive") && !lists("vt100") && !lists("caldoria-core"));
    for notice in ["The Caldoria contributors", "UNICODE LICENSE V3", "Copyright © WHATWG"] {
        assert!(text.contains(notice), "{notice}");
    }
}
