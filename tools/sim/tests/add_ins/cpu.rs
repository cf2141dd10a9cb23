//! The CPU's rules, and the few behaviours for which QEMU is no reference.

use caldoria_sim::{AddIn, Cause, Flash, Options, Simulator};

use crate::assembler::*;

#[test]
fn what_the_cpu_cannot_do_is_named() {
    for (code, cause) in [
        ("peek l, RAM + 2", "misaligned 4-byte access at 0x08100002"),
        ("poke w, RAM + 1, 0", "misaligned 2-byte access at 0x08100001"),
        ("fadd fr0, fr1", "FPU instruction 0xF100"),
        ("lds r0, fpscr", "FPU instruction"),
        ("sleep", "illegal or unsupported instruction 0x001B"),
        ("bra idle; rts", "illegal instruction in a delay slot"),
        ("bra idle; .word 0xD000", "illegal instruction in a delay slot"),
        ("peek b, 0", "1-byte read of unmapped address 0x00000000"),
        ("peek l, RAM + 0x80000", "unmapped address 0x08180000"),
        ("poke w, 0xA8000000, 0", "unmapped or read-only address 0xa8000000"),
        ("poke w, VRAM + 384 * 216 * 2, 0", "unmapped or read-only address 0xac028800"),
        ("poke l, start, 0", "unmapped or read-only address 0x00300000"),
        ("li idle + 1, r0; jmp @r0; nop", "jump to an odd or unmapped address"),
        ("li 0x80020074, r0; jmp @r0; nop", "0x80020074, which is not its entry point"),
        ("os 0x1DB7", "unknown OS call 0x1DB7"),
        ("1: bra 1b; add #-4, r15", "CPU stack overflow: r15 is 4 bytes into static data"),
        ("li RAM_AS_STACK + 8, r15; os 0x02C1", "CPU stack overflow"),
    ] {
        assert_stopped(start(code, ""), "", cause);
    }
}

fn bare(words: &[u16], options: &Options) -> Simulator {
    let image: Vec<_> = words.iter().flat_map(|word| word.to_be_bytes()).collect();
    Simulator::new(&AddIn::from_image(&image), Flash::default(), options)
}

const NOP: u16 = 0x0009;
const RTS: u16 = 0x000B;

#[test]
fn a_fault_gives_the_address_of_the_instruction_and_stays() {
    let mut simulator = bare(&[NOP, RTS, 0xF100], &Options::default());
    let fault = simulator.settle().unwrap_err();
    assert_eq!((fault.pc, &fault.cause), (0x30_0004, &Cause::Fpu(0xF100)));
    assert_eq!(simulator.wait(1), Err(fault));
}

#[test]
fn an_add_in_may_not_return() {
    assert_eq!(bare(&[RTS, NOP], &Options::default()).settle().unwrap_err().cause, Cause::Returned);
}

#[test]
fn the_instruction_limit_is_for_each_key() {
    let options = Options { instruction_limit: 100_000, ..Options::default() };
    let work = |turns: u32| {
        let code = format!("1: get_key; li {turns}, r1; 2: dt r1; bf 2b; bra 1b; nop");
        start_with(&code, "", Flash::default(), &options)
    };
    work(40_000).play("key EXE 10").unwrap();
    assert_stopped(work(60_000), "key EXE", "within the limit of 100000 instructions");
}

#[test]
fn instructions_are_counted_by_key_and_by_address() {
    let options = Options { profile: true, ..Options::default() };
    let code = "1: get_key; 2: dt r0; bf 2b; bra 1b; nop";
    let mut simulator = start_with(code, "", Flash::default(), &options);
    // The add-in loops as many times as the key's code, at two instructions a turn.
    simulator.play("key 0\nkey 9").unwrap();
    let stats = simulator.stats();
    assert_eq!(stats.keys[1].instructions - stats.keys[0].instructions, 2 * 9);
    assert_eq!((stats.keys[0].os_calls, stats.keys[0].lcd_bytes), (1, 384 * 216 * 2));
    // The first has fewer instructions, but must wait for them to come from flash.
    assert_eq!(stats.key_percentile(50), stats.keys[1]);
    assert_eq!(stats.key_percentile(99), stats.keys[0]);
    assert_eq!(
        simulator.profile().map(|(_, tally)| tally.runs).sum::<u64>(),
        stats.total.instructions
    );
    assert_eq!(simulator.profile().filter(|(_, tally)| tally.runs == 0x30 + 0x39).count(), 2);
}

#[test]
fn nothing_is_zero_or_kept_by_luck() {
    let code = "peek l, RAM + 64; report
        mov #1, r7; mov #1, r8; mov.l r8, @-r15; add #4, r15
        os 0x01E6; report r7; report r8
        mov #-4, r0; mov.l @(r0, r15), r0; report";
    let [ram, scratch, saved, below_stack] = reports(&mut start(code, ""), "")[..] else {
        panic!()
    };
    assert!(ram != 0 && scratch != 1 && saved == 1 && below_stack != 1);
}

#[test]
fn static_ram_and_the_stack_are_one_memory_and_can_hold_code() {
    let code = "poke l, RAM + 8, 0x000BE02A; li RAM_AS_STACK + 8, r0; jsr @r0; nop; report";
    assert_eq!(reports(&mut start(code, ""), ""), [42]);
}

/// The expected values follow the SH-4A software manual.
#[test]
fn cases_that_qemu_gets_wrong_or_cannot_run() {
    let data = "big: .long 0x7FFFFFFF, 0x80000000; small: .long 3, 5";
    let mac = "sts mach, r0; report; sts macl, r0; report";
    for (code, expected) in [
        (
            "li 0x400003F3, r0; ldc r0, sr; movt r0; report; clrs; stc sr, r0; report",
            [1, 0x4000_03F1],
        ),
        ("mov #5, r1; mov #0, r2; div0u; div1 r2, r1; report r1; movt r0; report", [10, 1]),
        ("mov #5, r1; div0u; div1 r1, r1; report r1; movt r0; report", [5, 1]),
        ("li small + 1, r0; movua.l @r0+, r0; report; report", [0x300, 0x300]),
        (&format!("clrmac; clrs; li small, r1; mac.l @r1+, @r1+; {mac}"), [0, 15]),
        (&format!("clrmac; sets; li big, r1; mac.l @r1+, @r1+; {mac}"), [-0x8000, 0]),
        (&format!("clrmac; sets; li big, r1; mov r1, r2; mac.l @r1+, @r2+; {mac}"), [0x7FFF, -1]),
        (
            &format!(
                "clrmac; sets; li big, r1; lds.l @r1+, macl; mov r1, r2; mac.w @r1+, @r2+; {mac}"
            ),
            [1, i32::MAX],
        ),
    ] {
        assert_eq!(reports(&mut start(code, data), ""), expected, "{code}");
    }
}
