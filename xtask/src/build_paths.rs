//! Keeps the folders of the machine that builds a program out of it. Panics name their source file.

use std::env;
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use crate::shell::{Run, command, read, root};

pub struct BuildPaths {
    repository: PathBuf,
    /// Holds a folder of crates' sources for each registry.
    registries: PathBuf,
    /// The standard library's sources. rustc names them here only if `rust-src` is installed.
    library: PathBuf,
    rust_commit: String,
}

impl BuildPaths {
    pub fn find() -> Result<Self> {
        let cargo_home = env::var_os("CARGO_HOME").map(PathBuf::from);
        let cargo_home = cargo_home.or_else(|| Some(env::home_dir()?.join(".cargo")));
        let sysroot = command("rustc --print sysroot").text()?;
        let version = command("rustc --version --verbose").text()?;
        let commit = version.lines().find_map(|line| line.strip_prefix("commit-hash: "));
        Ok(Self {
            repository: root().to_owned(),
            registries: cargo_home.context("HOME is not set")?.join("registry/src"),
            library: Path::new(sysroot.trim()).join("lib/rustlib/src/rust"),
            rust_commit: commit.unwrap_or_default().to_owned(),
        })
    }

    /// The flags that make rustc name each source file in the same way on any machine.
    pub fn rustc_flags(&self) -> Vec<String> {
        let remap = |from: &Path, to: &str| format!("--remap-path-prefix={}={to}", from.display());
        // The last match wins, and the others may be inside the repository.
        let mut flags = vec![
            remap(&self.repository, ""),
            remap(&self.library, &format!("/rustc/{}", self.rust_commit)),
        ];
        let registries = self.registries.read_dir().into_iter().flatten().flatten();
        flags.extend(registries.map(|folder| remap(&folder.path(), "")));
        flags
    }

    /// Fails if `file` names one of the folders, forwards or, as the add-in stores text, backwards.
    pub fn check_absent_from(&self, file: &Path) -> Result<()> {
        let bytes = read(file)?;
        // The repository's own path can be as common as `/src`, so its folders are sought.
        let inside = self.repository.read_dir()?.flatten().map(|entry| entry.path());
        let folders = inside.filter(|path| path.is_dir());
        for folder in folders.chain([self.registries.clone(), self.library.clone()]) {
            let forwards = folder.as_os_str().as_bytes();
            let backwards: Vec<u8> = forwards.iter().rev().copied().collect();
            ensure!(
                !bytes.windows(forwards.len()).any(|it| it == forwards || it == backwards),
                "{} names {}, a folder of this machine",
                file.display(),
                folder.display()
            );
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::shell::write;

    #[test]
    fn a_source_path_is_found_in_a_program_unless_the_flags_hide_it() {
        let folder = tempfile::tempdir().unwrap();
        let paths = BuildPaths {
            repository: folder.path().join("clone"),
            registries: folder.path().join("clone/cargo/registry/src"),
            ..BuildPaths::find().unwrap()
        };
        let program = folder.path().join("program");
        for (base, name) in [("clone", "target/out.rs"), ("clone/cargo/registry/src/x", "a/lib.rs")]
        {
            let source = folder.path().join(base).join(name);
            std::fs::create_dir_all(source.parent().unwrap()).unwrap();
            write(&source, "fn main() { print!(\"{}\", file!()) }").unwrap();
            let build = |flags: &[String]| {
                command("rustc -o").args([&program, &source]).args(flags).run().unwrap();
                paths.check_absent_from(&program)
            };
            assert!(build(&[]).unwrap_err().to_string().contains("a folder of this machine"));
            build(&paths.rustc_flags()).unwrap();
            assert_eq!(std::process::Command::new(&program).text().unwrap(), name);

            let backwards = source.as_os_str().as_bytes().iter().rev().copied();
            write(&program, Vec::from_iter(backwards)).unwrap();
            assert!(paths.check_absent_from(&program).is_err());
        }
    }
}
