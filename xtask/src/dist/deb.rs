//! The Debian package, from the templates in `packaging/debian/`.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};

use super::tree::{self, Contents, DOCUMENTS};
use super::{EPOCH, VERSION};
use crate::setup::packages::{DEB, Package};
use crate::shell::{Run, command, read, root, write};

/// The field demands an address, and the project has none: `.invalid` never resolves.
const MAINTAINER: &str = "The Caldoria contributors <noreply@caldoria.invalid>";

/// Only dpkg's own database can say which packages hold the program's libraries.
pub fn can_be_built() -> bool {
    Path::new("/etc/debian_version").exists()
}

pub fn tools() -> &'static [Package] {
    if can_be_built() { DEB } else { &[] }
}

pub(super) fn pack(contents: &Contents, work: &Path, out: &Path) -> Result<()> {
    let package = work.join("debian/caldoria");
    let usr = package.join("usr");
    contents.install(&usr)?;
    fs::rename(usr.join("share/zsh/site-functions"), usr.join("share/zsh/vendor-completions"))?;
    let templates = root().join("packaging/debian");
    tree::copy(
        &templates.join("lintian-overrides"),
        &usr.join("share/lintian/overrides/caldoria"),
    )?;
    let copyright = [read(&templates.join("copyright"))?, read(&root().join("LICENSE-MIT"))?];
    write(&usr.join(DOCUMENTS).join("copyright"), copyright.concat())?;

    let fill = |name: &str, blanks: &[(&str, &str)]| -> Result<String> {
        let text = String::from_utf8(read(&templates.join(name))?)?;
        let text = text.replace("@VERSION@", &version(VERSION)).replace("@MAINTAINER@", MAINTAINER);
        Ok(blanks.iter().fold(text, |text, (blank, value)| text.replace(blank, value.trim())))
    };
    let date = command(&format!("date --utc --rfc-email --date=@{EPOCH}")).text()?;
    let changelog = usr.join(DOCUMENTS).join("changelog");
    write(&changelog, fill("changelog", &[("@DATE@", &date)])?)?;
    tree::compress(&changelog)?;

    let files = tree::files(&package)?;
    let sizes = files.iter().map(|name| Ok(package.join(name).metadata()?.len().div_ceil(1024)));
    let size = sizes.sum::<Result<u64>>()?.to_string();
    let sums = command("md5sum").args(&files).current_dir(&package).text()?;
    fs::create_dir(package.join("DEBIAN"))?;
    write(&package.join("DEBIAN/md5sums"), sums)?;
    let architecture = command("dpkg --print-architecture").text()?;
    let depends = depends(work, &usr.join("bin/caldoria"))?;
    let blanks = [("@ARCHITECTURE@", &*architecture), ("@SIZE@", &size), ("@DEPENDS@", &depends)];
    write(&package.join("DEBIAN/control"), fill("control", &blanks)?)?;

    tree::set_modes(&package)?;
    let file = out.join(format!("caldoria_{VERSION}_{}.deb", architecture.trim()));
    command("dpkg-deb --root-owner-group -Zxz --build")
        .args([package, file])
        .env("SOURCE_DATE_EPOCH", EPOCH)
        .text()
        .map(drop)
}

/// To dpkg, it is `~` that puts a pre-release before its release.
pub(super) fn version(of_cargo: &str) -> String {
    of_cargo.replace('-', "~")
}

/// The packages that hold the libraries of `program`, each at the oldest version that will do.
fn depends(work: &Path, program: &Path) -> Result<String> {
    // dpkg-shlibdeps runs only in what looks like a source package.
    write(
        &work.join("debian/control"),
        "Source: caldoria\n\nPackage: caldoria\nArchitecture: any\n",
    )?;
    let report = command("dpkg-shlibdeps -O").arg(program).current_dir(work).text()?;
    let depends = report.lines().find_map(|line| line.strip_prefix("shlibs:Depends="));
    Ok(depends.context("dpkg-shlibdeps found no library in the program")?.to_owned())
}
