//! Unpacks Debian 13 packages into a folder, without root and without touching the system.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Result, bail};

use crate::shell::{Run, command, write};

const SUITE: &str = "trixie";
const KEYRING: &str = "/usr/share/keyrings/debian-archive-keyring.gpg";

/// Unpacks `packages` and all that they depend on, the C library included, under `folder`.
pub fn unpack(packages: &[&str], folder: &Path) -> Result<()> {
    let state = folder.join("apt");
    for part in ["lists/partial", "archives/partial", "none"] {
        fs::create_dir_all(state.join(part))?;
    }
    // With nothing installed as far as it knows, apt fetches every dependency.
    write(&state.join("status"), "")?;
    read_lists(&state)?;
    apt_get(&state, "install --download-only --no-install-recommends -y")
        .args(packages)
        .run_aside()?;
    for entry in fs::read_dir(state.join("archives"))? {
        let path = entry?.path();
        if path.extension().is_some_and(|extension| extension == "deb") {
            command("dpkg-deb --extract").arg(path).arg(folder).run_aside()?;
        }
    }
    Ok(fs::remove_dir_all(state)?)
}

/// Reads the suite's package lists from the first of this machine's sources that has them,
/// signed by Debian.
fn read_lists(state: &Path) -> Result<()> {
    let sources = command("apt-get indextargets --no-release-info --format")
        .arg("$(RELEASE) $(COMPONENT) $(REPO_URI)")
        .text()?;
    for mirror in likely_mirrors(&sources) {
        let source = format!("deb [signed-by={KEYRING}] {mirror} {SUITE} main\n");
        write(&state.join("sources.list"), source)?;
        if apt_get(state, "update --error-on=any").run_aside().is_ok() {
            return Ok(());
        }
    }
    bail!("none of this machine's apt sources served Debian's {SUITE} suite; is the network up?")
}

/// The addresses of sources that look like Debian's main archive.
fn likely_mirrors(sources: &str) -> BTreeSet<&str> {
    let is_release = |suite: &str| {
        suite.ends_with("stable")
            || ["bookworm", "trixie", "forky", "testing", "sid"].contains(&suite)
    };
    let mirrors = sources.lines().filter_map(|line| line.split_once(" main "));
    mirrors.filter(|(suite, _)| is_release(suite)).map(|(_, address)| address).collect()
}

/// apt with its own state, but the system's proxies and credentials.
fn apt_get(state: &Path, arguments: &str) -> Command {
    let mut apt = command(&format!("apt-get {arguments} -qq"));
    for (option, place) in [
        ("Dir::Etc::sourcelist", "sources.list"),
        ("Dir::Etc::sourceparts", "none"),
        ("Dir::Etc::preferences", "none/preferences"),
        ("Dir::Etc::preferencesparts", "none"),
        ("Dir::State::lists", "lists"),
        ("Dir::State::status", "status"),
        ("Dir::State::extended_states", "extended_states"),
        ("Dir::Cache", ""),
        ("Dir::Cache::archives", "archives"),
    ] {
        apt.arg("-o").arg(format!("{option}={}", state.join(place).display()));
    }
    apt.args(["-o", "APT::Default-Release=", "-o", "Acquire::Languages=none"]);
    apt
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_sources_of_a_whole_release_are_tried() {
        let sources = "bookworm main http://mirror.example/debian/\n\
            bookworm main http://mirror.example/debian/\n\
            bookworm-security main http://security.example/\n\
            bookworm stable http://vendor.example/\n\
            nodistro main http://other.example/\n\
            stable main mirror+file:/etc/apt/mirrors/debian.list/\n";
        assert_eq!(
            Vec::from_iter(super::likely_mirrors(sources)),
            ["http://mirror.example/debian/", "mirror+file:/etc/apt/mirrors/debian.list/"]
        );
    }
}
