//! What a probe table gives: answers for scripts, and a watch on both stacks.

use caldoria_sim::Simulator;

use crate::assembler::*;

/// Statics end 64 KiB into RAM. The probe answers `A` for the status and `B` for the screen.
const PROBE: &str = ".set END_OF_STATICS, RAM + 0x10000
    probe: add #-128, r15; add #65, r4; mov.b r4, @r5; add #64, r15; add #64, r15; rts; mov #1, r0";

/// Rust's stack pointer may go from 0x1000 down to 0x100. Start-up code zeroes it first.
fn probed(code: &str) -> Simulator {
    start(&format!("poke l, RAM + 16, 0; poke l, RAM + 16, 0x1000; {code}"), PROBE)
}

#[test]
fn the_probe_answers_and_is_not_counted() {
    let mut simulator = probed("");
    simulator.play("key EXE").unwrap();
    let before = simulator.stats();
    assert_eq!(simulator.play("status\nscreen").unwrap(), "A\nB\n");
    assert_eq!(simulator.stats(), before);
}

#[test]
fn a_missing_or_faulty_probe_is_explained() {
    let error = start("", "").play("\nscreen").unwrap_err().to_string();
    assert_eq!(error, "line 2: this add-in has no probe table; only `shot` shows it");
    let liar = start("", ".set END_OF_STATICS, RAM; probe: mov r6, r0; rts; add #1, r0");
    assert_stopped(liar, "status", "more than its buffer holds");
}

#[test]
fn both_stacks_are_measured() {
    let mut simulator = probed(
        "poke l, RAM + 16, 0x100; poke l, RAM + 16, 0x800
        mov r15, r8; li RAM_AS_STACK + 0x10000, r15; mov r8, r15",
    );
    simulator.settle().unwrap();
    let stats = simulator.stats();
    assert_eq!((stats.cpu_stack, stats.rust_stack), (0x70000, Some(0xF00)));
}

#[test]
fn neither_stack_may_overflow() {
    for (code, cause) in [
        ("li RAM_AS_STACK + 0xFFF8, r15", "CPU stack overflow: r15 is 8 bytes into static data"),
        ("li RAM_AS_STACK + 0x13000, r15; os 0x1DA4", "only 12288 bytes of stack are free"),
        ("poke l, RAM + 16, 0xF0", "Rust stack overflow: its pointer is 0xF0"),
        ("poke l, RAM + 16, -16", "Rust stack overflow: its pointer is 0xFFFFFFF0"),
    ] {
        assert_stopped(probed(code), "", cause);
    }
}

#[test]
fn long_work_runs_to_its_end_even_if_it_reads_the_clock() {
    let code = "mov #100, r8; 1: li 50000, r1; 2: dt r1; bf 2b; os 0x02C1; dt r8; bf 1b; report r8";
    assert_eq!(reports(&mut probed(code), ""), [0]);
}
