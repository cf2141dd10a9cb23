//! A Rust that can compile to WebAssembly: the user's own if possible, else conda-forge's.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};

use super::ask;
use crate::shell::{Run, build_folder, cache_folder, cargo, command, lock, root, which, write};

pub const WASM_TARGET: &str = "wasm32-unknown-unknown";
const CONDA_VERSION: &str = "1.96.0";

pub struct WasmRust {
    /// The programs of conda-forge's Rust, if that is the one in use.
    conda_programs: Option<PathBuf>,
}

impl WasmRust {
    pub fn find() -> Result<Self> {
        let own = Self { conda_programs: None };
        let cache = cache_folder()?;
        let _lock = lock(&cache)?;
        if has_target() {
            return Ok(own);
        }
        let folder = cache.join(format!("rust-{CONDA_VERSION}"));
        let complete = folder.join("complete");
        if !complete.exists() {
            if which("rustup").is_some() {
                ask(&format!("add the {WASM_TARGET} target with rustup"))?;
                if command("rustup target add").arg(WASM_TARGET).run_aside().is_ok() && has_target()
                {
                    return Ok(own);
                }
            }
            install_from_conda(&folder)?;
            write(&complete, "")?;
        }
        Ok(Self { conda_programs: Some(folder.join("bin")) })
    }

    /// Its Cargo, building in a folder apart from the desktop's.
    pub fn cargo(&self, arguments: &str) -> Command {
        let mut cargo = cargo(arguments);
        if let Some(programs) = &self.conda_programs {
            cargo = Command::new(programs.join("cargo"));
            let path = env::var("PATH").unwrap_or_default();
            cargo.args(arguments.split_whitespace());
            cargo.env("PATH", format!("{}:{path}", programs.display()));
            cargo.env("RUSTC", programs.join("rustc")).env_remove("CARGO");
        }
        cargo.current_dir(root()).env("CARGO_TARGET_DIR", build_folder().join("rust"));
        cargo
    }
}

fn has_target() -> bool {
    let folder = command("rustc --print target-libdir --target").arg(WASM_TARGET).text();
    folder.is_ok_and(|folder| Path::new(folder.trim()).is_dir())
}

fn install_from_conda(folder: &Path) -> Result<()> {
    let conda =
        ["micromamba", "mamba", "conda"].into_iter().find_map(which).with_context(|| {
            format!("your Rust lacks the {WASM_TARGET} target: install it, rustup or micromamba")
        })?;
    ask(&format!("install conda-forge's Rust {CONDA_VERSION} in {}", folder.display()))?;
    if folder.exists() {
        std::fs::remove_dir_all(folder)?;
    }
    Command::new(conda)
        .args(["create", "--yes", "--quiet", "--override-channels", "--channel", "conda-forge"])
        .arg("--prefix")
        .arg(folder)
        .args([format!("rust={CONDA_VERSION}"), format!("rust-std-{WASM_TARGET}={CONDA_VERSION}")])
        .run_aside()
}
