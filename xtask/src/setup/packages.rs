//! System packages: installed on Debian, named elsewhere.

use std::process::Command;

use anyhow::{Result, bail};

use super::{ask, is_debian, is_root};
use crate::shell::{Run, command, which};

#[derive(Clone, Copy)]
pub struct Package {
    /// A command that succeeds once it is installed.
    check: &'static str,
    debian: &'static str,
    elsewhere: &'static str,
}

/// For any window.
pub const DESKTOP: &[Package] = &[
    Package { check: "pkg-config --version", debian: "pkg-config", elsewhere: "pkgconf" },
    Package {
        check: "pkg-config --exists sdl2",
        debian: "libsdl2-dev",
        elsewhere: "SDL2-devel on Fedora and openSUSE, sdl2-compat on Arch",
    },
];

/// The window is tested with real keys, on several layouts.
pub const WINDOW_TESTS: &[Package] = &[
    Package {
        check: "Xvfb -help",
        debian: "xvfb",
        elsewhere: "xorg-x11-server-Xvfb on Fedora, xorg-server-xvfb on Arch",
    },
    Package { check: "which xdotool", debian: "xdotool", elsewhere: "xdotool" },
    Package { check: "setxkbmap -version", debian: "x11-xkb-utils", elsewhere: "setxkbmap" },
];

/// The simulator's CPU is tested against QEMU's.
pub const SIMULATOR_TESTS: &[Package] = &[
    Package { check: "qemu-sh4eb --version", debian: "qemu-user", elsewhere: "qemu-user" },
    Package {
        check: "sh-elf-as --version",
        debian: "binutils-sh-elf",
        elsewhere: "the fxSDK's sh-elf-binutils",
    },
];

/// The page is tested in a browser, and its scripts are checked.
pub const PAGE_TESTS: &[Package] = &[
    Package { check: "chromium --version", debian: "chromium", elsewhere: "chromium" },
    Package {
        check: "chromedriver --version",
        debian: "chromium-driver",
        elsewhere: "chromedriver",
    },
    Package { check: "tsc --version", debian: "node-typescript", elsewhere: "typescript" },
    Package { check: "which eslint", debian: "eslint", elsewhere: "eslint, before version 9" },
];

/// For building a .deb.
pub const DEB: &[Package] =
    &[Package { check: "dpkg-shlibdeps --version", debian: "dpkg-dev", elsewhere: "dpkg-dev" }];

/// The desktop entry and the completions are tested with programs that read them.
pub const PACKAGING_TESTS: &[Package] = &[
    Package {
        check: "desktop-file-validate --help",
        debian: "desktop-file-utils",
        elsewhere: "desktop-file-utils",
    },
    Package { check: "fish --version", debian: "fish", elsewhere: "fish" },
];

pub fn require(packages: &[Package]) -> Result<()> {
    let missing: Vec<_> = packages.iter().filter(|it| !command(it.check).succeeds()).collect();
    if missing.is_empty() {
        return Ok(());
    }
    if !is_debian() {
        let lines = missing.iter().map(|it| format!("\n  {} ({})", it.debian, it.elsewhere));
        bail!("install these packages, named as on Ubuntu:{}", lines.collect::<String>());
    }
    let names = missing.iter().map(|it| it.debian).collect::<Vec<_>>().join(" ");
    ask(&format!("install {names} with apt"))?;
    // A broken third-party source fails the update, yet Debian's own lists still arrive.
    if let Err(error) = as_root("apt-get update -qq").run_aside() {
        eprintln!("warning: {error}");
    }
    as_root(&format!("apt-get install -y -qq --no-install-recommends {names}")).run_aside()
}

fn as_root(line: &str) -> Command {
    let unattended = format!("env DEBIAN_FRONTEND=noninteractive {line}");
    if is_root() {
        command(&unattended)
    } else if which("sudo").is_some() {
        command(&format!("sudo {unattended}"))
    } else {
        let mut su = command("su root -c");
        su.arg(unattended);
        su
    }
}
