//! The tools that take WebAssembly to SH-4 code.
//!
//! On Debian they are always Debian 13's, in a folder of our own, so that Debian 12 and 13 build
//! the same add-in. Elsewhere they come from `PATH`.

use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, ensure};

use super::{ask, is_debian, private_apt};
use crate::shell::{Run, cache_folder, lock, which, write};

const PACKAGES: [&str; 4] = ["gcc-sh-elf", "binutils-sh-elf", "wabt", "binaryen"];
const PROGRAMS: [&str; 7] =
    ["sh-elf-gcc", "sh-elf-as", "sh-elf-ld", "sh-elf-objcopy", "sh-elf-nm", "wasm-opt", "wasm2c"];

pub struct CrossTools {
    /// Holds a script for each program. `None` leaves it to `PATH`.
    scripts: Option<PathBuf>,
}

impl CrossTools {
    pub fn find() -> Result<Self> {
        if !is_debian() || env::var_os("CALDORIA_SYSTEM_TOOLS").is_some() {
            let missing: Vec<_> = PROGRAMS.into_iter().filter(|it| which(it).is_none()).collect();
            ensure!(
                missing.is_empty(),
                "the add-in needs {} on PATH. Install wabt, binaryen, and either gcc-sh-elf \
                 (Ubuntu) or the fxSDK's sh-elf-gcc",
                missing.join(", ")
            );
            return Ok(Self { scripts: None });
        }
        let cache = cache_folder()?;
        let _lock = lock(&cache)?;
        let folder = cache.join("debian-13");
        if !folder.exists() {
            let (names, place) = (PACKAGES.join(" "), folder.display());
            ask(&format!("unpack Debian 13's {names} in {place} (about 230 MB)"))?;
            // Under another name until complete, in case this is interrupted.
            let partial = cache.join("partial");
            if partial.exists() {
                fs::remove_dir_all(&partial)?;
            }
            private_apt::unpack(&PACKAGES, &partial)?;
            write_scripts(&partial)?;
            fs::rename(partial, &folder)?;
        }
        Ok(Self { scripts: Some(folder.join("scripts")) })
    }

    /// One of the programs, with arguments that contain no spaces.
    pub fn command(&self, program: &str, arguments: &str) -> Command {
        let mut command = Command::new(self.scripts.clone().unwrap_or_default().join(program));
        command.args(arguments.split_whitespace());
        command
    }

    /// Changes when any of the tools does.
    pub fn versions(&self) -> Result<String> {
        PROGRAMS.into_iter().map(|program| self.command(program, "--version").text()).collect()
    }
}

/// Writes a script for each program that starts it on the unpacked C library, which is newer
/// than Debian 12's.
fn write_scripts(folder: &Path) -> Result<()> {
    let loader = find_loader(folder).context("Debian's libc6 package has no dynamic loader")?;
    let libraries = loader.parent().unwrap_or(&loader).display();
    let loader = loader.display();
    let scripts = folder.join("scripts");
    fs::create_dir_all(&scripts)?;
    let script = |name: &str, command: &str| -> Result<()> {
        let path = scripts.join(name);
        write(&path, format!("#!/bin/sh\nroot=${{0%/*}}/..\nexec {command} \"$@\"\n"))?;
        Ok(fs::set_permissions(path, fs::Permissions::from_mode(0o755))?)
    };
    let load = format!(r#""$root/{loader}" --library-path "$root/{libraries}""#);
    script("load", &load)?;
    // GCC starts its own parts, and must be told where they are and how.
    let gcc_parts = concat!(
        r#" -wrapper "$root/scripts/load" -B "$root/usr/libexec/gcc/sh-elf/13/""#,
        r#" -B "$root/usr/lib/gcc/sh-elf/13/" -B "$root/usr/bin/sh-elf-""#,
    );
    PROGRAMS.into_iter().try_for_each(|program| {
        let more = if program == "sh-elf-gcc" { gcc_parts } else { "" };
        script(program, &format!(r#"{load} "$root/usr/bin/{program}"{more}"#))
    })
}

/// The dynamic loader's path within `folder`, such as `usr/lib/x86_64-linux-gnu/ld-linux….so.2`.
fn find_loader(folder: &Path) -> Option<PathBuf> {
    let entries = |path: PathBuf| fs::read_dir(path).into_iter().flatten().flatten();
    let loader = entries(folder.join("usr/lib"))
        .flat_map(|architecture| entries(architecture.path()))
        .find(|file| file.file_name().to_string_lossy().starts_with("ld-linux"))?;
    Some(loader.path().strip_prefix(folder).ok()?.to_owned())
}
