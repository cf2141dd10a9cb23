//! The second step: WebAssembly, to C that runs on `cg50/native/wasm-rt.h`.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};

use crate::setup::cross::CrossTools;
use crate::shell::{Run, write};

/// Names are kept for the profiler, and inlining is left to GCC, which knows the registers.
/// Alignment is lowered last, so that no pass undoes it: the CPU faults on a misaligned access.
const WASM_OPT: &str = "rust.wasm -o lowered.wasm --debuginfo --enable-bulk-memory \
    --enable-sign-ext --enable-mutable-globals -O2 --one-caller-inline-max-function-size 0 \
    --alignment-lowering";

/// Writes `rust.c` and `rust.h` in `folder`, and gives the bytes of memory that they need.
pub fn to_c(tools: &CrossTools, module: &[u8], folder: &Path) -> Result<usize> {
    write(&folder.join("rust.wasm"), module)?;
    tools.command("wasm-opt", WASM_OPT).current_dir(folder).run_aside()?;
    let wasm2c = "lowered.wasm --module-name rust -o rust.c";
    tools.command("wasm2c", wasm2c).current_dir(folder).run_aside()?;

    let path = folder.join("rust.c");
    let source = fs::read_to_string(&path)?;
    let unexpected = "this wasm2c writes C of an unknown shape; wabt 1.0.36 and 1.0.40 are known";
    write(&path, adapt(&source).context(unexpected)?)?;
    memory_size(&source).context(unexpected)
}

/// Drops wasm2c's preamble, which `wasm-rt.h` replaces, and ties the code to the one instance
/// there is, which lets GCC remove the argument that every function takes for it.
fn adapt(source: &str) -> Option<String> {
    let is_preamble = |line: &&str| !(line.starts_with("static ") && line.contains(" w2c_rust_"));
    let code =
        source.lines().skip_while(is_preamble).map(split_address).collect::<Vec<_>>().join("\n");
    // One function lets a host look up types. None does, and it needs the rest of the run-time.
    let (before, rest) = code.split_once("wasm_rt_func_type_t wasm2c_rust_get_func_type(")?;
    let (_, after) = rest.split_once("\n}\n")?;
    // Warnings are for the C that we write.
    let code = format!("#pragma GCC system_header\n{before}{after}\n");
    Some(code.replace("instance->", "module."))
}

/// Turns `load(&instance->w2c_memory, (u64)(pointer) + 8u)` into `load(pointer, 8u)`, and stores
/// likewise. Given the offset apart, `wasm-rt.h` can make it part of the instruction.
fn split_address(line: &str) -> String {
    let parts = line.split_once("(&instance->w2c_memory, (u64)(");
    let Some((access, (pointer, rest))) = parts.and_then(|(a, b)| Some((a, b.split_once(')')?)))
    else {
        return line.to_owned();
    };
    let access = access.trim_end_matches("_default32");
    match rest.strip_prefix(" + ") {
        Some(offset_and_rest) => format!("{access}({pointer}, {offset_and_rest}"),
        None => format!("{access}({pointer}, 0{rest}"),
    }
}

/// Nothing allocates, so memory can end where the heap would start, and not at a 64 KiB page.
fn memory_size(source: &str) -> Option<usize> {
    let (_, rest) = source.split_once("_heap_base = ")?;
    let heap_start: usize = rest.split_once("u;")?.0.parse().ok()?;
    Some(heap_start.next_multiple_of(32))
}
