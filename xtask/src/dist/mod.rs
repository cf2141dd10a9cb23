//! Builds a release in `target/dist`: the page, the add-in, a tarball, a Debian package and their checksums.

pub mod deb;
pub mod licences;
#[cfg(test)]
mod tests;
mod tree;

use std::env::consts::ARCH;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;

use self::tree::Contents;
use crate::addin::{self, Variant};
use crate::build_paths::BuildPaths;
use crate::setup::packages::{self, DESKTOP};
use crate::shell::{Run, cargo, command, lock, root, write};
use crate::web;

const VERSION: &str = env!("CARGO_PKG_VERSION");
/// The date of every packed file. Like the add-in's, it is fixed to keep the build reproducible.
const EPOCH: &str = "1767225600";

pub fn build() -> Result<()> {
    packages::require(&[DESKTOP, deb::tools()].concat())?;
    let (work, dist) = (root().join("target/packaging"), root().join("target/dist"));
    let _lock = lock(&work)?;
    // A failed build must not leave an older release to be mistaken for its result.
    remove(&dist)?;

    let paths = BuildPaths::find()?;
    let (addin, licences) = (addin::build(Variant::Game)?, licences::gather()?);
    let contents = Contents {
        page: web::build(&addin, &licences)?,
        addin,
        program: build_program(&paths, &work.join("rust"))?,
        share: write_share(&work.join("share"))?,
        licences,
    };
    paths.check_absent_from(&contents.addin)?;
    paths.check_absent_from(&contents.program)?;

    fs::rename(pack(&contents, &work.join("packing"))?, &dist)?;
    for name in tree::files(&dist)? {
        let path = dist.join(name);
        println!("{:>6} KiB  {}", path.metadata()?.len().div_ceil(1024), path.display());
    }
    Ok(())
}

/// Builds in a `target` of its own, since other flags would make `play` compile everything again.
fn build_program(paths: &BuildPaths, target: &Path) -> Result<PathBuf> {
    cargo("build --locked --release --package caldoria --target-dir")
        .arg(target)
        .env("CARGO_ENCODED_RUSTFLAGS", paths.rustc_flags().join("\x1f"))
        .env("CARGO_PROFILE_RELEASE_STRIP", "symbols")
        .run()?;
    Ok(target.join("release/caldoria"))
}

fn write_share(folder: &Path) -> Result<PathBuf> {
    remove(folder)?;
    cargo("run --locked --package caldoria-packaging --").arg(folder).run()?;
    Ok(folder.to_owned())
}

/// Makes the files of a release, and gives the folder within `work` that holds them.
fn pack(contents: &Contents, work: &Path) -> Result<PathBuf> {
    remove(work)?;
    let out = work.join("out");
    tree::copy(&contents.addin, &out.join("caldoria.g3a"))?;
    write(&out.join(web::PAGE), &contents.page)?;
    write(&out.join("LICENSES.txt"), &contents.licences)?;
    pack_tarball(contents, work, &out)?;
    if deb::can_be_built() {
        deb::pack(contents, work, &out)?;
    } else {
        eprintln!("warning: there is no .deb, which only Debian and its derivatives can build");
    }
    let sums = command("sha256sum").args(tree::files(&out)?).current_dir(&out).text()?;
    write(&out.join("SHA256SUMS"), sums)?;
    Ok(out)
}

fn pack_tarball(contents: &Contents, work: &Path, out: &Path) -> Result<()> {
    let name = format!("caldoria-{VERSION}-linux-{ARCH}");
    let folder = work.join(&name);
    contents.install(&folder)?;
    tree::copy(&root().join("packaging/INSTALL.txt"), &folder.join("INSTALL.txt"))?;
    tree::set_modes(&folder)?;
    command("tar --create --format=ustar --sort=name --owner=0 --group=0 --numeric-owner")
        .args([&format!("--mtime=@{EPOCH}"), "--use-compress-program=gzip -9n", "--file"])
        .arg(out.join(format!("{name}.tar.gz")))
        .arg(name)
        .current_dir(work)
        .run()
}

fn remove(folder: &Path) -> Result<()> {
    if folder.exists() {
        fs::remove_dir_all(folder)?;
    }
    Ok(())
}
