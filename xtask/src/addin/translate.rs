//! The second step: WebAssembly, to C that runs on `cg50/native/wasm-rt.h`.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};

use super::hot;
use crate::setup::cross::CrossTools;
use crate::shell::{Run, write};

/// Names are kept for the profiler.
const FEATURES: &str =
    "--debuginfo --enable-bulk-memory --enable-sign-ext --enable-mutable-globals";
/// Inlining is left to GCC, which knows the registers.
const OPTIMISE: &str = "rust.wasm -S -o marked.wat -O2 --one-caller-inline-max-function-size 0";
/// This comes last, so that no pass undoes it: the CPU faults on a misaligned access.
const LOWER: &str = "marked.wat -o lowered.wasm --alignment-lowering";
/// Added to an access's offset, since wasm2c passes that on but not the alignment. `wasm-rt.h`
/// has the same constant.
const MISALIGNED: u32 = 1 << 30;

/// Writes `rust.c`, `rust-hot.c` and `rust.h` in `folder`, and gives the bytes of memory that they need.
pub fn to_c(tools: &CrossTools, module: &[u8], folder: &Path) -> Result<usize> {
    let run = |program, arguments: &str| {
        tools.command(program, arguments).current_dir(folder).run_aside()
    };
    let read = |name: &str| fs::read_to_string(folder.join(name));
    write(&folder.join("rust.wasm"), module)?;
    run("wasm-opt", &format!("{OPTIMISE} {FEATURES}"))?;
    let text = read("marked.wat")?;
    write(
        &folder.join("marked.wat"),
        text.lines().map(mark_misaligned).collect::<Vec<_>>().join("\n"),
    )?;
    run("wasm-opt", &format!("{LOWER} {FEATURES}"))?;
    run("wasm2c", "lowered.wasm --module-name rust -o rust.c")?;
    write(&folder.join("rust.h"), drop_instance(&read("rust.h")?))?;
    let code = adapt(&read("rust.c")?).context(UNEXPECTED)?;
    let (hot, rest) = hot::split(&code);
    // Warnings are for the C that we write.
    write(&folder.join("rust-hot.c"), format!("#pragma GCC system_header\n{hot}"))?;
    write(&folder.join("rust.c"), format!("#pragma GCC system_header\n{rest}"))?;
    memory_size(&text).context(UNEXPECTED)
}

const UNEXPECTED: &str =
    "this wasm2c writes C of an unknown shape; wabt 1.0.36 and 1.0.40 are known";

/// Leaves to `wasm-rt.h` the wide accesses that wasm-opt would split into dozens of instructions.
fn mark_misaligned(line: &str) -> String {
    let line = line.trim_start();
    let (access, offset, align) = match line.splitn(4, ' ').collect::<Vec<_>>()[..] {
        [access, align] => (access, Some(0), align),
        [access, offset, align] => {
            (access, offset.strip_prefix("offset=").and_then(|it| it.parse::<u32>().ok()), align)
        }
        _ => return line.to_owned(),
    };
    match (access, offset, align) {
        ("(i32.load" | "(i64.load" | "(i64.store", Some(offset), "align=1" | "align=2")
        | ("(i32.store", Some(offset), "align=1") => {
            format!("{access} offset={}", offset + MISALIGNED)
        }
        _ => line.to_owned(),
    }
}

/// Drops wasm2c's preamble, which `wasm-rt.h` replaces, and fits the rest to that file.
fn adapt(source: &str) -> Option<String> {
    let is_preamble = |line: &&str| !(line.starts_with("static ") && line.contains(" w2c_rust_"));
    let lines = source
        .lines()
        .skip_while(is_preamble)
        .map(|line| table_entry(line).unwrap_or_else(|| split_address(line)));
    let code = lines.collect::<Vec<_>>().join("\n");
    // One function lets a host look up types. None does, and it needs the rest of the run-time.
    let (before, rest) = code.split_once("wasm_rt_func_type_t wasm2c_rust_get_func_type(")?;
    let (_, after) = rest.split_once("\n}\n")?;
    Some(drop_instance(&format!("{before}{after}\n")))
}

/// Ties the code to the one instance there is, and removes every function's argument for it.
fn drop_instance(code: &str) -> String {
    let mut code = code.replace("instance->", "module.");
    for parameter in ["w2c_rust* instance", "w2c_rust *instance", "w2c_rust*"] {
        code = code.replace(&format!("({parameter}, "), "(");
        code = code.replace(&format!("({parameter})"), "(void)");
    }
    let code = code.replace("(*)(void*, ", "(*)(").replace("(*)(void*)", "(*)(void)");
    code.replace("(instance, ", "(").replace("(instance)", "()")
}

/// Keeps only the function of an entry in the list of function pointers.
fn table_entry(line: &str) -> Option<String> {
    Some(format!("{},", line.strip_prefix("  {RefFunc, ")?.split(", ").nth(1)?))
}

/// Turns `load(&instance->w2c_memory, (u64)(pointer) + 8u)` into `load(pointer, 8u)`, and stores
/// likewise. Given the offset apart, `wasm-rt.h` can make it part of the instruction.
fn split_address(line: &str) -> String {
    let parts =
        line.split_once("(&instance->").and_then(|(a, b)| Some((a, b.split_once(", (u64)(")?.1)));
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
fn memory_size(text: &str) -> Option<usize> {
    let (_, rest) = text.split_once(r#"(export "__heap_base" (global "#)?;
    let (_, rest) =
        text.split_once(&format!("(global {} i32 (i32.const ", rest.split_once(')')?.0))?;
    let heap_start: usize = rest.split_once(')')?.0.parse().ok()?;
    Some(heap_start.next_multiple_of(32))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_wide_accesses_that_may_be_misaligned_are_marked() {
        assert_eq!(mark_misaligned("  (i64.load align=1"), "(i64.load offset=1073741824");
        assert_eq!(mark_misaligned("(i64.store offset=6 align=2"), "(i64.store offset=1073741830");
        for line in ["(i64.load offset=4 align=4", "(i32.load offset=4", "(i32.store16 align=1"] {
            assert_eq!(mark_misaligned(line), line);
        }
    }
}
