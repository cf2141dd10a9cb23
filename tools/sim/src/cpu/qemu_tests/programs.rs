//! Writes random programs that use every instruction.
//!
//! A program is a series of cases. Each loads every register with random values, runs one
//! instruction and sometimes a few more, and stores every register.

use fastrand::Rng;

use crate::cpu::decode::Op::{self, *};
use crate::cpu::decode::{ENCODINGS, Pattern};
use crate::hardware::{ROM, STATIC_RAM};

const CASES_PER_OP: usize = 20;
/// RAM holds this much for the cases to read and write, and then their results.
const DATA_SIZE: u32 = 4096;
/// What a case stores, last first.
pub const STORED: [&str; 19] = [
    "r0", "r1", "r2", "r3", "r4", "r5", "r6", "r7", "r8", "r9", "r10", "r11", "mach", "macl", "pr",
    "gbr", "t", "div1", "div1 t",
];
pub const RESULT_SIZE: usize = 4 * STORED.len();
/// Points to the results. Instructions under test name only r0 to r11, leaving the rest as spares.
const RESULTS: u16 = 14;
/// A user-mode program cannot run these. `tests/add_ins/cpu.rs` checks them.
const PRIVILEGED: [Op; 2] = [LdcSr, StcSr];
pub const TRAP: u16 = 0xC317;

fn pattern(op: Op) -> &'static str {
    ENCODINGS.iter().find(|(known, _)| *known == op).unwrap().1
}

/// Encodes an instruction: `n` goes in bits 8 to 11, and `low` in bits 0 to 7, where they vary.
fn encode(op: Op, n: u16, low: u16) -> u16 {
    let Pattern { fixed, operands } = Pattern::of(pattern(op));
    fixed | (n << 8 | low) & operands
}

fn pair(op: Op, m: u16, n: u16) -> u16 {
    encode(op, n, m << 4)
}

fn family(op: Op, names: &[&str]) -> bool {
    names.iter().any(|name| format!("{op:?}").starts_with(name))
}

fn is_branch(op: Op) -> bool {
    matches!(op, Bt | Bts | Bf | Bfs | Bra | Braf | Jmp | Bsr | Bsrf | Jsr | Rts)
}

fn uses_memory(op: Op) -> bool {
    family(op, &["Load", "Store", "Pop", "Push", "Movua", "Mac", "Ocb", "Pref"])
        || matches!(op, Movca | Movli | Movco | AndB | OrB | XorB | TstB | TasB | Icbi)
}

/// Mostly values at which arithmetic changes its mind.
pub fn value(rng: &mut Rng) -> u32 {
    let edge = [0, 0x20, 0x80, 0x8000, 0x8000_0000, 0xFFFF_FFE0, 0x0100_0000][rng.usize(..7)];
    match rng.u8(..4) {
        0 => edge,
        1 => u32::wrapping_add_signed(edge, rng.i32(-2..=2)),
        _ => rng.u32(..),
    }
}

/// What QEMU runs in place of an instruction that its version 7.2 gets wrong.
#[rustfmt::skip]
fn stand_in(op: Op, m: u16, n: u16) -> Option<Vec<u16>> {
    Some(match op {
        // It clears T: take that from the bit that went round.
        Rotl => vec![encode(Rotl, n, 0), pair(Mov, n, 13), encode(Shlr, 13, 0)],
        Rotr => vec![encode(Rotr, n, 0), pair(Mov, n, 13), encode(Shll, 13, 0)],
        // It puts the sum in the wrong register: keep only its T.
        Addv => vec![
            pair(Mov, n, 13), pair(Add, m, 13), pair(Mov, m, 12), pair(Addv, 12, n),
            pair(Mov, 13, n),
        ],
        // Its T is wrong. There is overflow if the signs differ and the result's has changed.
        Subv => vec![
            pair(Mov, n, 13), pair(Xor, m, 13), pair(Mov, n, 12), pair(Sub, m, n),
            pair(Xor, n, 12), pair(And, 12, 13), encode(Shll, 13, 0),
        ],
        // It reads 32 bits where it should read 16: widen both, and use `mac.l`.
        MacW => vec![
            pair(PopW, n, 12), pair(PopW, m, 13), pair(PushL, 12, RESULTS), pair(Mov, RESULTS, 12),
            pair(PushL, 13, RESULTS), pair(MacL, 12, RESULTS), encode(AddImm, RESULTS, 4),
        ],
        _ => return None,
    })
}

/// The words for one instruction, as many in QEMU's program as in ours.
fn emit(op: Op, n: u16, low: u16, for_qemu: bool) -> Vec<u16> {
    let mut plain = vec![encode(op, n, low)];
    match stand_in(op, low >> 4, n) {
        Some(words) if for_qemu => return words,
        Some(words) => plain.resize(words.len(), encode(Nop, 0, 0)),
        None => {}
    }
    plain
}

/// A random instruction that needs no particular values.
fn filler(rng: &mut Rng, is_single: bool, for_qemu: bool) -> Vec<u16> {
    loop {
        let op = ENCODINGS[rng.usize(..ENCODINGS.len())].0;
        let words = emit(op, rng.u16(..12), rng.u16(..12 << 4), for_qemu);
        let fits = op != Div1 && (!is_single || words.len() == 1);
        if fits && !uses_memory(op) && !op.is_illegal_in_slot() && !PRIVILEGED.contains(&op) {
            return words;
        }
    }
}

/// Appends one case for `op`, whose results go just below `results_end`.
fn add_case(code: &mut Vec<u16>, op: Op, results_end: u32, rng: &mut Rng, for_qemu: bool) {
    // QEMU is also wrong when these name one register twice, for a divisor of zero, and in
    // saturating. `tests/add_ins/cpu.rs` checks those cases against the CPU's manual.
    let n = rng.u16(u16::from(op == MovuaPop)..12);
    let m = if matches!(op, Div1 | MacL) { (n + rng.u16(1..12)) % 12 } else { rng.u16(..12) };
    let mut low = if pattern(op).contains('m') { m << 4 | rng.u16(..16) } else { rng.u16(..256) };
    let mut r: [u32; 15] = std::array::from_fn(|_| value(rng));
    let [mach, macl, mut pr, mut gbr] = std::array::from_fn(|_| value(rng));
    let (rn, rm) = (usize::from(n), usize::from(m));
    if rng.u8(..4) == 0 {
        r[rm] = r[rn] ^ [0, !0xFF, !0xFF00, 0x00FF_FFFF][rng.usize(..4)];
    }
    if op == Div1 {
        r[rm] = r[rm].max(1);
    }
    if op == CmpEqImm && rng.bool() {
        r[0] = low as i8 as u32;
    }
    if uses_memory(op) {
        let mut pointer = || STATIC_RAM + 4 * rng.u32(16..DATA_SIZE / 8);
        gbr = pointer();
        let is_store = family(op, &["Store", "Push"]) && !matches!(op, StoreDispB | StoreDispW);
        let base = if is_store || !pattern(op).contains('m') { rn } else { rm };
        r[base] = pointer();
        match op {
            MacW | MacL => r[rn] = pointer(),
            Movua | MovuaPop => r[rn] += rng.u32(..4),
            AndB | OrB | XorB | TstB => r[0] = rng.u32(..256),
            _ if family(op, &["LoadR0", "StoreR0"]) && base == 0 => r[0] = r[0] / 4 * 2,
            _ if family(op, &["LoadR0", "StoreR0"]) => r[0] = 4 * rng.u32(..64),
            _ => {}
        }
    }
    let saturates = rng.bool() && !matches!(op, MacW | MacL);
    r[usize::from(RESULTS)] = results_end;

    // The table of values, which the code jumps over, is filled in last.
    code.resize(code.len().next_multiple_of(2), encode(Nop, 0, 0));
    code.extend([encode(Mova, 0, 1), pair(Mov, 0, 13), encode(Bra, 0, 38), encode(Nop, 0, 0)]);
    let table = code.len();
    code.resize(table + 38, 0);
    code.extend([PopMach, PopMacl, PopPr, PopGbr].map(|pop| encode(pop, 13, 0)));
    const ORDER: [u16; 15] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 14, 13];
    code.extend(ORDER.map(|n| pair(if n == 13 { LoadL } else { PopL }, 13, n)));
    let flags = [if rng.bool() { Sett } else { Clrt }, if saturates { Sets } else { Clrs }];
    code.push(pair(Div0s, rng.u16(..12), rng.u16(..12)));
    code.extend(flags.map(|flag| encode(flag, 0, 0)));
    // Half of the cases start off a multiple of 4, which matters to loads relative to the PC.
    code.extend(rng.bool().then(|| encode(Nop, 0, 0)));

    if is_branch(op) {
        // Each instruction that the branch skips would have counted in r11.
        let skipped = rng.u16(..4);
        let target = ROM + 2 * (code.len() as u32 + 2 + u32::from(skipped));
        match op {
            Jmp | Jsr => r[rn] = target,
            Braf | Bsrf => r[rn] = 2 * u32::from(skipped),
            Rts => pr = target,
            _ => low = skipped,
        }
        code.push(encode(op, if matches!(op, Bra | Bsr) { 0 } else { n }, low));
        code.extend(filler(rng, true, for_qemu));
        code.extend([encode(AddImm, 11, 1); 4]);
    } else {
        match op {
            Movco if n != 0 && rng.bool() => {
                code.extend([encode(Movli, n, 0), encode(AddImm, 0, 1)])
            }
            // Further on, the two programs differ.
            LoadPcW | LoadPcL => low %= 8,
            _ => {}
        }
        code.extend(emit(op, n, low, for_qemu));
        if op == Movli {
            code.push(encode(Movco, 12, 0));
            r[12] = r[rn];
        }
    }
    if !matches!(op, LoadPcW | LoadPcL) && rng.u8(..4) == 0 {
        (0..4).for_each(|_| code.extend(filler(rng, false, for_qemu)));
    }
    store_results(code);

    let values = [mach, macl, pr, gbr].into_iter().chain(ORDER.map(|n| r[usize::from(n)]));
    let words = values.flat_map(|value| [(value >> 16) as u16, value as u16]);
    code.splice(table..table + 38, words);
}

fn store_results(code: &mut Vec<u16>) {
    let push = |register| pair(PushL, register, RESULTS);
    code.extend((0..12).map(push));
    code.extend([PushMach, PushMacl, PushPr, PushGbr].map(|op| encode(op, RESULTS, 0)));
    // Q and M show only in what they do to a division.
    let movt = encode(Movt, 0, 0);
    code.extend([movt, push(0), pair(Div1, RESULTS, 2), push(2), movt, push(0)]);
}

/// The image, whose start is the program, and the instruction that each case tests.
pub fn generate(seed: u64, for_qemu: bool) -> (Vec<u8>, Vec<Op>) {
    let mut rng = Rng::with_seed(seed);
    let ops = ENCODINGS.iter().map(|&(op, _)| op).filter(|op| !PRIVILEGED.contains(op));
    let mut cases: Vec<_> = ops.flat_map(|op| [op; CASES_PER_OP]).collect();
    rng.shuffle(&mut cases);
    // QEMU starts as if `movli.l` had run, and this case ends that.
    cases.insert(0, Movli);
    let mut code = Vec::new();
    for (index, &op) in cases.iter().enumerate() {
        add_case(&mut code, op, STATIC_RAM + ram_size(index + 1), &mut rng, for_qemu);
    }
    // write(1, RAM, size), then exit(0).
    code.resize(code.len().next_multiple_of(2), encode(Nop, 0, 0));
    code.extend([encode(LoadPcL, 5, 3), encode(LoadPcL, 6, 4)]);
    for (call, argument) in [(4, 1), (1, 0)] {
        code.extend([encode(MovImm, 3, call), encode(MovImm, 4, argument), TRAP]);
    }
    let code = code.into_iter().flat_map(u16::to_be_bytes);
    let constants = [STATIC_RAM, ram_size(cases.len())].into_iter().flat_map(u32::to_be_bytes);
    (code.chain(constants).collect(), cases)
}

pub fn ram_size(cases: usize) -> u32 {
    DATA_SIZE + (cases * RESULT_SIZE) as u32
}
