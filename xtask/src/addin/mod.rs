//! Builds the add-in: Rust, to WebAssembly, to C, to SH-4 code, to a `.g3a`.

mod budget;
mod glyphs;
mod hot;
mod native;
mod self_test;
mod translate;
mod wasm;

use std::fs;
use std::path::PathBuf;

use anyhow::{Result, anyhow};
use caldoria_g3a::{AddIn, Icons};

use self::budget::Budget;
use self::native::Compiler;
use crate::setup::cross::CrossTools;
use crate::setup::wasm_rust::WasmRust;
use crate::shell::{build_folder, lock, root, write};

/// Rust's stack, at the start of its memory.
const RUST_STACK_SIZE: usize = 28 * 1024;
/// The header wants a date. A fixed one keeps the build reproducible.
const DATE: &str = "2026.0101.0000";

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Variant {
    Game,
    /// Panics at the first key.
    CrashTest,
    /// Redraws a screen in plain C at each key.
    PlainBaseline,
    /// The same with embedded-graphics' `Text`.
    TextBaseline,
}

impl Variant {
    fn file_stem(self) -> &'static str {
        match self {
            Self::Game => "caldoria",
            Self::CrashTest => "crash-test",
            Self::PlainBaseline => "plain-baseline",
            Self::TextBaseline => "text-baseline",
        }
    }
}

/// Builds what has changed, prints flash and RAM use, and gives the `.g3a`'s path.
pub fn build(variant: Variant) -> Result<PathBuf> {
    let rust = WasmRust::find()?;
    let tools = CrossTools::find()?;
    let _lock = lock(&build_folder())?;
    let path = build_folder().join(variant.file_stem()).with_extension("g3a");
    // A failed build must not leave an older add-in to be mistaken for its result.
    let outcome = build_file(&rust, &tools, variant);
    match outcome {
        Ok(file) => {
            // Renamed into place, since a test may be reading the one before.
            let partial = path.with_extension("partial");
            write(&partial, file)?;
            fs::rename(partial, &path)?;
            eprintln!("Built {}", path.display());
            Ok(path)
        }
        Err(error) => {
            let _ = fs::remove_file(path);
            Err(error)
        }
    }
}

fn build_file(rust: &WasmRust, tools: &CrossTools, variant: Variant) -> Result<Vec<u8>> {
    self_test::run(tools)?;
    let compiler = Compiler::new(tools, build_folder().join(variant.file_stem()))?;
    write(&compiler.folder().join("glyphs.inc"), glyphs::list()?)?;
    if variant == Variant::PlainBaseline {
        let code = compiler.compile("../../tools/baselines/plain.c", "", &["glyphs.inc"])?;
        return pack(&compiler.link(&[compiler.compile("start.S", "", &[])?, code])?.code);
    }
    let module = wasm::compile(rust, variant)?;
    let memory_size = translate::to_c(tools, &module.code, compiler.folder())?;
    if variant == Variant::Game {
        hot::check(&fs::read_to_string(compiler.folder().join("rust-hot.c"))?)?;
    }
    let reversed: Vec<u8> = module.assets.iter().rev().copied().collect();
    write(&compiler.folder().join("assets-reversed.bin"), reversed)?;

    let sizes = format!("-DRUST_MEMORY_SIZE={memory_size} -DRUST_STACK_SIZE={RUST_STACK_SIZE}");
    eprintln!("Compiling what has changed for the SH-4, which can take a while");
    let for_speed = format!("{sizes} --param=max-inline-insns-auto=80");
    // A baseline is all hot.
    let for_size =
        if variant == Variant::TextBaseline { &for_speed } else { &format!("{sizes} -Os") };
    let (hot, rest) = std::thread::scope(|scope| {
        let hot = scope.spawn(|| compiler.compile("hot.c", &for_speed, &["rust.h", "rust-hot.c"]));
        let rest = compiler.compile("glue.c", for_size, &["rust.h", "rust.c"]);
        (hot.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)), rest)
    });
    let image = compiler.link(&[
        compiler.compile("start.S", "", &[])?,
        compiler.compile("memory.c", "", &[])?,
        compiler.compile("paint-cells.S", "", &["glyphs.inc"])?,
        compiler.compile("assets.S", "", &["assets-reversed.bin"])?,
        compiler.compile("wasm-rt.c", &sizes, &[])?,
        hot?,
        rest?,
    ])?;

    let file = pack(&image.code)?;
    let budget = Budget {
        file: file.len(),
        assets: module.assets.len(),
        static_ram: image.static_ram,
        rust_memory: memory_size,
    };
    eprintln!("{budget}");
    budget.check()?;
    Ok(file)
}

fn pack(code: &[u8]) -> Result<Vec<u8>> {
    let path = root().join("cg50/icon.txt");
    let icons = Icons::parse(&caldoria_textfile::read(&path, 64 * 1024)?)
        .map_err(|error| anyhow!("{}:{error}", path.display()))?;
    let version = [
        env!("CARGO_PKG_VERSION_MAJOR").parse()?,
        env!("CARGO_PKG_VERSION_MINOR").parse()?,
        env!("CARGO_PKG_VERSION_PATCH").parse()?,
    ];
    Ok(AddIn { name: "Caldoria", version, date: DATE, icons: &icons, code }.pack())
}
