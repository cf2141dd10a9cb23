//! Joins the CPU to the OS: runs the add-in, and calls its handlers as the OS would.

use crate::cpu::{Cpu, Program};
use crate::fault::{Cause, Checked, Fault, require};
use crate::hardware::{Bus, RAM_SIZE, ROM, STACK_RAM};
use crate::os::{self, Os};
use crate::pace::Usage;
use crate::{AddIn, Cost, Flash, Options, State};

/// Addresses in the OS to which the add-in, and a function called by the OS, return.
const AFTER_MAIN: u32 = 0x8002_C000;
const AFTER_CALLBACK: u32 = 0x8002_C010;
/// Privileged mode, with interrupts allowed.
const INITIAL_SR: u32 = 0x4000_0000;

pub struct Machine {
    pub program: Program,
    pub os: Os,
    cpu: Cpu,
    /// How much stack the OS has used when it calls the add-in.
    os_frames: u32,
    limit: u64,
    /// The instruction count at which the add-in is taken for a runaway.
    deadline: u64,
}

impl Machine {
    pub fn new(add_in: &AddIn, flash: Flash, options: &Options) -> Self {
        let mut machine = Self {
            program: Program::new(&add_in.image, options.profile),
            os: Os::new(Bus::new(add_in, options), flash, options),
            cpu: Cpu::default(),
            os_frames: if options.harsh { 1024 } else { 256 },
            limit: options.instruction_limit,
            deadline: options.instruction_limit,
        };
        machine.cpu.set_sr(INITIAL_SR);
        machine.cpu.r[15] = STACK_RAM + RAM_SIZE;
        // Started as an application, with no option chosen.
        machine.enter(ROM, &[1, 0], AFTER_MAIN);
        machine
    }

    /// Sets up a call from the OS. Whatever is not an argument is garbage.
    fn enter(&mut self, function: u32, arguments: &[u32], return_address: u32) {
        let Self { cpu, os, .. } = self;
        let registers = cpu.r[..15].iter_mut().chain([&mut cpu.gbr, &mut cpu.mach, &mut cpu.macl]);
        registers.for_each(|register| *register = os.bus.garbage.u32(..));
        cpu.r[4..4 + arguments.len()].copy_from_slice(arguments);
        cpu.r[15] = cpu.r[15].wrapping_sub(self.os_frames);
        (cpu.pc, cpu.pr) = (function, return_address);
    }

    /// Starts the count towards the instruction limit afresh.
    pub fn renew_limit(&mut self) {
        self.deadline = self.program.executed.saturating_add(self.limit);
    }

    /// Runs for about `budget` instructions, or until just after the next OS call.
    pub fn step(&mut self, budget: u64) -> Checked<()> {
        self.cpu.run(&mut self.program, &mut self.os.bus, budget)?;
        require(self.program.executed <= self.deadline, Cause::Runaway(self.limit))?;
        match self.cpu.pc {
            AFTER_MAIN => Err(Cause::Returned.into()),
            _ if self.cpu.is_in_os() && !self.has_called_back() => self.os.serve(&mut self.cpu),
            _ => Ok(()),
        }
    }

    /// Whether the add-in is waiting inside the OS.
    pub fn is_blocked(&self) -> bool {
        self.os.current.is_some()
    }

    fn has_called_back(&self) -> bool {
        self.cpu.pc == AFTER_CALLBACK
    }

    /// Interrupts the add-in to run one of its functions to the end, and gives its result.
    pub fn call_back(&mut self, function: u32, arguments: &[u32]) -> Checked<u32> {
        let (interrupted, call) = (self.cpu.clone(), self.os.current.take());
        self.enter(function, arguments, AFTER_CALLBACK);
        // GBR belongs to the add-in, which may have set it.
        self.cpu.gbr = interrupted.gbr;
        let before = self.cpu.clone();
        while !self.has_called_back() {
            self.step(1 << 20)?;
            if self.os.state == State::PowerCut {
                return Ok(0);
            }
            require(!self.is_blocked(), Cause::WaitInCallback)?;
        }
        let after = &self.cpu;
        if let Some(number) = (8..16).find(|&number| after.r[number] != before.r[number]) {
            return Err(Cause::Clobbered(format!("r{number}")).into());
        }
        // Casio's compiler expects these to be kept too, and GCC's usual convention does not.
        let kept_mac = (after.mach, after.macl) == (before.mach, before.macl);
        require(kept_mac, Cause::Clobbered("MACH and MACL".into()))?;
        let result = after.r[0];
        (self.cpu, self.os.current) = (interrupted, call);
        Ok(result)
    }

    /// Calls a function without counting it in any figure.
    pub fn call_unobserved(&mut self, function: u32, arguments: &[u32]) -> Checked<u32> {
        let Self { program, os, .. } = self;
        let counts = (program.executed, program.profile.take(), os.calls.clone());
        let (stacks, garbage) = (os.bus.stacks.clone(), os.bus.garbage.clone());
        let caches = os.bus.caches.clone();
        self.renew_limit();
        let result = self.call_back(function, arguments);
        (self.program.executed, self.program.profile, self.os.calls) = counts;
        (self.os.bus.stacks, self.os.bus.garbage, self.os.bus.caches) = (stacks, garbage, caches);
        result
    }

    /// Says where the add-in was when `cause` arose.
    pub fn fault(&self, cause: Cause) -> Fault {
        let Cpu { pc, pr, .. } = self.cpu;
        Fault { cause, pc: if pc == os::ENTRY { pr } else { pc }, pr, call: self.os.current }
    }

    pub fn cost(&self) -> Cost {
        let Os { bus, files, calls, .. } = &self.os;
        Cost {
            instructions: self.program.executed,
            flash_fills: bus.caches.flash_fills,
            ram_fills: bus.caches.ram_fills,
            uncached: bus.caches.uncached,
            os_calls: calls.values().sum(),
            lcd_bytes: bus.lcd.bytes_sent,
            file_calls: files.calls,
            file_reads: files.reads,
            large_files_created: files.large_files_created,
            bytes_read: files.bytes_read,
            bytes_written: files.bytes_written,
        }
    }

    pub fn usage(&self) -> Usage {
        Usage {
            instructions: self.program.executed,
            lcd_bytes: self.os.bus.lcd.bytes_sent,
            delayed_micros: self.os.clock.delayed,
        }
    }
}
