//! An interpreter for the SH-4A's integer instructions: registers and the fetch loop.

mod arithmetic;
mod decode;
mod execute;
#[cfg(test)]
mod qemu_tests;

use crate::fault::{Cause, Checked};
use crate::hardware::{Bus, LINE_BITS, ROM};
use decode::Instruction;

/// The OS's code starts here. The interpreter stops on reaching it.
const OS_CODE: std::ops::Range<u32> = 0x8000_0000..0x8200_0000;

/// The CPU's registers.
#[derive(Clone, Default)]
pub struct Cpu {
    pub r: [u32; 16],
    pub pc: u32,
    pub pr: u32,
    pub gbr: u32,
    pub mach: u32,
    pub macl: u32,
    pub t: bool,
    s: bool,
    q: bool,
    m: bool,
    /// The rest of SR. Nothing depends on it, as there are no interrupts.
    mode: u32,
    /// Set by `movli.l` for `movco.l`.
    linked: bool,
}

/// The add-in's code, decoded once, and what running it has cost.
pub struct Program {
    code: Vec<Instruction>,
    pub executed: u64,
    /// For each instruction of `code`, if they are being counted.
    pub profile: Option<Vec<Tally>>,
}

/// How often an instruction ran, and how many lines it had to wait for from flash.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub runs: u64,
    pub flash_fills: u64,
}

/// Where execution goes after an instruction.
enum Flow {
    Next,
    Jump(u32),
    /// The next instruction, in the delay slot, runs first.
    Delayed(u32),
}

impl Program {
    pub fn new(image: &[u8], profile: bool) -> Self {
        let words = image.as_chunks().0.iter().copied().map(u16::from_be_bytes);
        let code: Vec<_> = words.map(Instruction::decode).collect();
        Self { profile: profile.then(|| vec![Tally::default(); code.len()]), code, executed: 0 }
    }
}

impl Cpu {
    /// Runs until the PC enters the OS, or to the first branch after `budget` instructions. After
    /// an error the PC is that of the guilty instruction.
    pub fn run(&mut self, program: &mut Program, bus: &mut Bus, budget: u64) -> Checked<()> {
        let Program { code, executed, profile } = program;
        // Two copies of the loop, so that a run without a profile does not pay for one.
        let Some(tallies) = profile else {
            return self.interpret(code, bus, budget, executed, |_, _| ());
        };
        // What has been filled since an instruction began is known only when the next one does.
        let (mut last, mut filled) = (0, bus.caches.flash_fills);
        let outcome = self.interpret(code, bus, budget, executed, |index, fills| {
            if fills != filled {
                tallies[last].flash_fills += fills - std::mem::replace(&mut filled, fills);
            }
            tallies[index].runs += 1;
            last = index;
        });
        tallies[last].flash_fills += bus.caches.flash_fills - filled;
        outcome
    }

    pub fn is_in_os(&self) -> bool {
        OS_CODE.contains(&self.pc)
    }

    #[inline(never)]
    fn interpret(
        &mut self,
        code: &[Instruction],
        bus: &mut Bus,
        budget: u64,
        executed: &mut u64,
        mut count: impl FnMut(usize, u64),
    ) -> Checked<()> {
        // Locals stay in the host's registers, which fields would not.
        let (mut pc, mut done, mut line) = (self.pc, 0, u32::MAX);
        let mut fetch = |pc: u32, bus: &mut Bus| {
            // Rotating sends an odd address out of range, with no test of its own.
            let index = pc.wrapping_sub(ROM).rotate_right(1) as usize;
            let Some(&instruction) = code.get(index) else { return fetch_from_ram(pc, bus) };
            count(index, bus.caches.flash_fills);
            if pc >> LINE_BITS != line {
                line = pc >> LINE_BITS;
                bus.caches.fetch(pc);
            }
            Ok(instruction)
        };
        macro_rules! check {
            ($result:expr) => {
                match $result {
                    Ok(value) => value,
                    Err(cause) => break Err(cause),
                }
            };
        }
        if self.is_in_os() {
            return Ok(());
        }
        let result = loop {
            let instruction = check!(fetch(pc, bus));
            done += 1;
            pc = match check!(self.execute(instruction, pc, bus)) {
                Flow::Next => {
                    check!(bus.stacks.watch_cpu(self.r[15]));
                    pc = pc.wrapping_add(2);
                    continue;
                }
                Flow::Jump(target) => target,
                Flow::Delayed(target) => {
                    pc = pc.wrapping_add(2);
                    let slot = check!(fetch(pc, bus));
                    if slot.op.is_illegal_in_slot() {
                        break Err(Cause::IllegalSlot.into());
                    }
                    done += 1;
                    check!(self.execute(slot, pc, bus));
                    check!(bus.stacks.watch_cpu(self.r[15]));
                    target
                }
            };
            if done >= budget || OS_CODE.contains(&pc) {
                break Ok(());
            }
        };
        self.pc = pc;
        *executed += done;
        result
    }

    fn sr(&self) -> u32 {
        let bit = |flag: bool, position: u32| u32::from(flag) << position;
        self.mode | bit(self.m, 9) | bit(self.q, 8) | bit(self.s, 1) | bit(self.t, 0)
    }

    pub fn set_sr(&mut self, value: u32) {
        [self.m, self.q, self.s, self.t] = [9, 8, 1, 0].map(|position| value >> position & 1 == 1);
        self.mode = value & 0x7000_00F0;
    }
}

#[cold]
fn fetch_from_ram(pc: u32, bus: &mut Bus) -> Checked<Instruction> {
    bus.caches.fetch(pc);
    match bus.memory.read(pc) {
        Some(word) => Ok(Instruction::decode(u16::from_be_bytes(word))),
        None => Err(Cause::NoCode.into()),
    }
}

#[cold]
fn refusal(pc: u32, bus: &Bus) -> Box<Cause> {
    let word = bus.memory.read(pc).map_or(0, u16::from_be_bytes);
    Box::new(if decode::needs_fpu(word) { Cause::Fpu(word) } else { Cause::Opcode(word) })
}
