//! The first step: the add-in's Rust, to WebAssembly.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use super::{RUST_STACK_SIZE, Variant};
use crate::build_paths::BuildPaths;
use crate::setup::wasm_rust::{WASM_TARGET, WasmRust};
use crate::shell::{Run, read};

/// Even when it optimises for size, LLVM copies an `#[inline]` function of up to 325 of its units.
const INLINING: &str = "-Cllvm-args=-inlinehint-threshold=100";

pub struct Module {
    pub code: Vec<u8>,
    /// What the engine's build script compiled from `assets/` and `lang/`.
    pub assets: Vec<u8>,
}

pub fn compile(rust: &WasmRust, variant: Variant) -> Result<Module> {
    let package =
        if variant == Variant::TextBaseline { "caldoria-baselines" } else { "caldoria-cg50" };
    let mut cargo = rust.cargo("rustc --crate-type cdylib --profile cg50 --package");
    cargo.arg(package);
    cargo.args(["--target", WASM_TARGET, "--message-format", "json-render-diagnostics"]);
    if variant == Variant::CrashTest {
        cargo.args(["--features", "crash-test"]);
    }
    let mut flags = BuildPaths::find()?.rustc_flags();
    flags.push(INLINING.to_owned());
    cargo.env("CARGO_ENCODED_RUSTFLAGS", flags.join("\x1f"));

    cargo.arg("--").arg(format!("-Clink-arg=-zstack-size={RUST_STACK_SIZE}"));
    cargo.args(["-Clink-arg=--stack-first", "-Clink-arg=--export=__heap_base"]);
    let report = cargo.text()?;
    let messages: Vec<Value> = report.lines().flat_map(serde_json::from_str).collect();
    let path_from = |package: &str, pointer: &str| {
        let about = |message: &&Value| message["package_id"].to_string().contains(package);
        let path = messages.iter().filter(about).find_map(|it| it.pointer(pointer)?.as_str());
        path.map(Path::new).with_context(|| format!("Cargo reported no output for {package}"))
    };
    let code = read(path_from(package, "/filenames/0")?)?;
    let assets = read(&path_from("caldoria-core", "/out_dir")?.join("assets.bin"))?;
    ensure!(
        !code.windows(assets.len().max(1)).any(|window| window == assets),
        "the add-in uses BUILT_IN_ASSETS, which would copy them to RAM: read through `Assets`"
    );
    Ok(Module { code, assets })
}
