//! Builds and starts the test add-ins, with binutils for SuperH.

use std::fs;
use std::process::Command;

use caldoria_sim::{AddIn, Flash, Options, Simulator, WIDTH};

/// What lies after the last value that an add-in has reported.
const END_MARK: u32 = 0x5EED_F00D;

/// The image of an add-in that runs `code`, then waits for keys for ever. `data` comes after that.
pub fn assemble(code: &str, data: &str) -> Vec<u8> {
    let prelude = include_str!("prelude.s");
    // The gap after the first branch is the place for a probe table.
    let source = format!(
        "{prelude}
        .global start; start: bra main; nop; .org 16
        .ifdef PROBED; .ascii \"CALDPRB1\"; .endif; .long END_OF_STATICS, RAM + 16, 0x100, 0x1000, probe, 0
        main: li VRAM, r14
        {code}
        idle: li {END_MARK}, r0; mov.l r0, @r14; claim_screen; get_key; bra idle; nop
        .balign 4
        {data}
        .ifndef probe; .set probe, 0; .set END_OF_STATICS, 0; .endif
        "
    );
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("test.s"), source).unwrap();
    let probed = if data.contains("probe:") { "--defsym PROBED=1" } else { "" };
    for line in [
        &format!("sh-elf-as --big --isa=sh4a {probed} test.s -o test.o"),
        "sh-elf-ld -EB -Ttext=0x300000 test.o -o test.elf",
        "sh-elf-objcopy -O binary -j .text test.elf test.bin",
    ] {
        let words: Vec<_> = line.split_whitespace().collect();
        let output = Command::new(words[0]).args(&words[1..]).current_dir(&folder).output();
        let output = output.expect("the SuperH assembler is missing: install binutils-sh-elf");
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    }
    fs::read(folder.path().join("test.bin")).unwrap()
}

pub fn harsh() -> Options {
    Options { harsh: true, ..Options::default() }
}

pub fn start_with(code: &str, data: &str, flash: Flash, options: &Options) -> Simulator {
    Simulator::new(&AddIn::from_image(&assemble(code, data)), flash, options)
}

pub fn start(code: &str, data: &str) -> Simulator {
    start_with(code, data, Flash::default(), &Options::default())
}

/// Plays a script to an add-in that then goes idle, and gives the values that it reported.
pub fn reports(simulator: &mut Simulator, script: &str) -> Vec<i32> {
    simulator.play(script).unwrap();
    simulator.settle().unwrap();
    let panel = simulator.panel();
    let values =
        panel[6..WIDTH - 6].chunks(2).map(|two| u32::from(two[0]) << 16 | u32::from(two[1]));
    let values: Vec<_> = values.collect();
    let count = values.iter().position(|&value| value == END_MARK).expect("the add-in finishes");
    values[..count].iter().map(|&value| value as i32).collect()
}

/// Checks that the add-in is stopped, in or before `script`, with a message that contains `cause`.
#[track_caller]
pub fn assert_stopped(mut simulator: Simulator, script: &str, cause: &str) {
    let error = simulator.play(&format!("{script}\nwait 0")).expect_err(cause).to_string();
    assert!(error.contains(cause) && error.contains("PC 0x"), "`{error}` should say `{cause}`");
}
