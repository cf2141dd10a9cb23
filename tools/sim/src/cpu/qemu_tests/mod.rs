//! Runs seeded random programs here and under `qemu-sh4eb`, and compares what they leave in RAM.

mod programs;

use std::os::unix::fs::PermissionsExt;
use std::process::Command;

use fastrand::Rng;

use super::decode::{ENCODINGS, Instruction, Pattern};
use super::{Cpu, Program};
use crate::hardware::{Bus, ROM, STACK_RAM, STATIC_RAM};
use crate::{AddIn, Cause, Options};
use programs::{RESULT_SIZE, STORED, TRAP, generate, ram_size, value};

const SEEDS: u64 = 12;

/// A Linux program with the image and the RAM at the calculator's addresses.
fn elf(image: &[u8], ram: &[u8]) -> Vec<u8> {
    const PAGE: usize = 4096;
    let ram_at = PAGE + image.len().next_multiple_of(PAGE);
    let segment = |at: usize, address: u32, size: usize, access: u32| {
        [1, at as u32, address, address, size as u32, size as u32, access, PAGE as u32]
    };
    // Big-endian, executable, SuperH; two segments, described straight after this header.
    let header = [0x7F45_4C46, 0x0102_0100, 0, 0, 0x0002_002A, 1, ROM, 52, 0, 0, 0x0034_0020];
    let words = header.into_iter().chain([2 << 16, 0]);
    let words = words.chain(segment(PAGE, ROM, image.len(), 5));
    let words = words.chain(segment(ram_at, STATIC_RAM, ram.len(), 6));
    let mut file: Vec<_> = words.flat_map(u32::to_be_bytes).collect();
    for (at, bytes) in [(PAGE, image), (ram_at, ram)] {
        file.resize(at, 0);
        file.extend(bytes);
    }
    file
}

fn run_in_qemu(image: &[u8], ram: &[u8]) -> Vec<u8> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("program");
    std::fs::write(&path, elf(image, ram)).unwrap();
    std::fs::set_permissions(&path, PermissionsExt::from_mode(0o755)).unwrap();
    let mut qemu = Command::new("timeout");
    qemu.args(["-s", "KILL", "60", "qemu-sh4eb", "-cpu", "sh7785"]).arg(&path);
    let output = qemu.current_dir(&folder).output().unwrap();
    assert_ne!(output.status.code(), Some(127), "qemu-sh4eb is missing: install qemu-user");
    assert!(output.status.success(), "qemu-sh4eb: {}", String::from_utf8_lossy(&output.stderr));
    output.stdout
}

fn run_here(image: &[u8], ram: &[u8]) -> Vec<u8> {
    let mut bus = Bus::new(&AddIn::from_image(image), &Options::default());
    let area = STATIC_RAM..STATIC_RAM + ram.len() as u32;
    bus.memory.area(area.clone()).copy_from_slice(ram);
    let mut cpu = Cpu { pc: ROM, ..Cpu::default() };
    cpu.r[15] = STACK_RAM;
    let end = cpu.run(&mut Program::new(image, false), &mut bus, 10_000_000);
    assert_eq!(end, Err(Cause::Opcode(TRAP).into()), "at {:#x}", cpu.pc);
    bus.memory.area(area).to_vec()
}

#[test]
fn random_programs_leave_the_same_ram_as_under_qemu() {
    for seed in 0..SEEDS {
        let (image, cases) = generate(seed, false);
        let mut rng = Rng::with_seed(seed);
        let words = (0..ram_size(cases.len()) / 4).map(|_| value(&mut rng));
        let ram: Vec<_> = words.flat_map(u32::to_be_bytes).collect();
        let (ours, theirs) = (run_here(&image, &ram), run_in_qemu(&generate(seed, true).0, &ram));
        assert_eq!(ours.len(), theirs.len());

        let stored = |ram: &[u8], case: usize| {
            let words = ram[ram_size(case) as usize..][..RESULT_SIZE].as_chunks().0.iter().rev();
            STORED.into_iter().zip(words.copied().map(u32::from_be_bytes)).collect::<Vec<_>>()
        };
        for (case, op) in cases.iter().enumerate() {
            for (ours, theirs) in stored(&ours, case).into_iter().zip(stored(&theirs, case)) {
                assert!(ours == theirs, "seed {seed}, {op:?}: {ours:x?}, but QEMU has {theirs:x?}");
            }
        }
        assert!(ours == theirs, "seed {seed}: a store went astray");
    }
}

#[test]
fn no_two_patterns_overlap() {
    for &(op, pattern) in ENCODINGS {
        let Pattern { fixed, operands } = Pattern::of(pattern);
        assert_eq!(pattern.len(), 16, "{op:?}");
        let decoded = (0..=u16::MAX).filter(|&word| Instruction::decode(word).op == op).count();
        assert_eq!(decoded, 1 << operands.count_ones(), "{op:?}, from {fixed:#06x}");
    }
}
