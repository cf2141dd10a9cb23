//! Compiles `assets/` and `lang/` into one blob, and into Rust that names its parts.

mod art;
mod lang;
mod rooms;
mod vaults;

use std::path::{Path, PathBuf};
use std::{env, fs, process};

type Outcome = Result<(), Box<dyn std::error::Error>>;

fn main() {
    if let Err(error) = build() {
        eprintln!("{error}");
        process::exit(1);
    }
}

fn build() -> Outcome {
    let root = Path::new("..");
    let out_dir = PathBuf::from(env::var("OUT_DIR")?);
    println!("cargo::rerun-if-changed=../assets");
    println!("cargo::rerun-if-changed=../lang");

    let mut blob = Vec::new();
    art::build(&root.join("assets"), &out_dir, &mut blob)?;
    lang::build(&root.join("lang"), &out_dir, &mut blob)?;
    rooms::build(&root.join("assets/rooms/set-pieces.txt"), &out_dir, &mut blob)?;
    vaults::build(&root.join("assets/vaults/levels.xsb"), &out_dir, &mut blob)?;
    Ok(fs::write(out_dir.join("assets.bin"), blob)?)
}
