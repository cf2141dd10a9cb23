//! A stand-in for Casio's operating system: the calls that add-ins make, and their dispatch.

mod clock;
mod display;
mod files;
mod keys;
mod menu;
mod search;

use std::collections::BTreeMap;

pub use clock::TICKS_PER_SECOND;
pub use files::PowerCut;

use crate::cpu::Cpu;
use crate::fault::{Cause, Checked, require};
use crate::hardware::{Bus, VRAM};
use crate::{Flash, Options, State};

/// Add-ins jump here, with the number of a call in r0.
pub const ENTRY: u32 = 0x8002_0070;
/// How much of the caller's stack an ordinary call is taken to use.
const CALL_STACK: u32 = 256;

pub struct Os {
    pub bus: Bus,
    pub state: State,
    pub flash: Flash,
    pub clock: clock::Clock,
    pub keys: keys::Keys,
    pub files: files::Files,
    pub quit_handler: Option<u32>,
    /// How often each call was made.
    pub calls: BTreeMap<&'static str, u64>,
    /// The call under way, if it has blocked or broken a rule.
    pub current: Option<&'static str>,
    pub in_timer: bool,
    /// Set when any of VRAM is sent to the LCD.
    pub has_shown_vram: bool,
    pub harsh: bool,
    display: display::Display,
    absence: Option<menu::Absence>,
}

/// One of the OS's calls.
struct Call {
    number: u32,
    name: &'static str,
    run: fn(&mut Os, Arguments) -> Checked<Reply>,
}

/// r4 to r7, and the stack that holds any more.
#[derive(Clone, Copy)]
struct Arguments {
    registers: [u32; 4],
    stack: u32,
}

enum Reply {
    Value(i32),
    Nothing,
    /// The call is made again after each event, until it has an answer.
    Blocked,
}

impl Os {
    pub fn new(bus: Bus, flash: Flash, options: &Options) -> Self {
        let mut os = Self {
            bus,
            state: State::Running,
            flash,
            clock: clock::Clock::default(),
            keys: keys::Keys::default(),
            files: files::Files::default(),
            quit_handler: None,
            calls: BTreeMap::new(),
            current: None,
            in_timer: false,
            has_shown_vram: false,
            harsh: options.harsh,
            display: display::Display::default(),
            absence: None,
        };
        os.release_lcd();
        // Some published add-ins count on a white VRAM at launch.
        if !os.harsh {
            os.bus.memory.area(VRAM).fill(0xFF);
        }
        os
    }

    /// Serves the call that `cpu` has made. Unless it blocks, the CPU returns to the caller.
    pub fn serve(&mut self, cpu: &mut Cpu) -> Checked<()> {
        require(cpu.pc == ENTRY, Cause::OsAddress(cpu.pc))?;
        let [number, _, _, _, r4, r5, r6, r7, .., stack] = cpu.r;
        let tables = [keys::CALLS, display::CALLS, clock::CALLS, files::CALLS, search::CALLS];
        let mut calls = tables.into_iter().flatten().chain(menu::CALLS);
        let call = calls.find(|call| call.number == number).ok_or(Cause::UnknownCall(number))?;
        if self.current.replace(call.name).is_none() {
            *self.calls.entry(call.name).or_default() += 1;
        }
        self.bus.dma.require_idle()?;
        self.use_stack(stack, CALL_STACK)?;
        let result = match (call.run)(self, Arguments { registers: [r4, r5, r6, r7], stack })? {
            Reply::Blocked => return Ok(()),
            Reply::Value(value) => value as u32,
            Reply::Nothing => self.bus.garbage.u32(..),
        };
        cpu.r[0] = result;
        cpu.r[1..8].fill_with(|| self.bus.garbage.u32(..));
        cpu.t = self.bus.garbage.bool();
        cpu.pc = cpu.pr;
        self.current = None;
        Ok(())
    }

    /// The OS runs on the add-in's stack, and leaves nothing intact below its pointer.
    fn use_stack(&mut self, pointer: u32, bytes: u32) -> Checked<()> {
        let room = self.bus.stacks.room_below(pointer);
        require(room >= bytes, Cause::CpuStack(bytes.saturating_sub(room)))?;
        self.bus.spoil(pointer - bytes, bytes as usize);
        Ok(())
    }
}

impl Arguments {
    /// The argument at `index`, counted from 0, which is 4 or more.
    fn on_stack(self, index: u32, bus: &mut Bus) -> Checked<u32> {
        bus.load::<4>(self.stack.wrapping_add(4 * (index - 4)))
    }
}

/// Builds a table of calls from lines of `number Name => function`.
macro_rules! calls {
    ($($number:literal $name:ident => $run:expr,)*) => {
        pub(super) const CALLS: &[super::Call] =
            &[$(super::Call { number: $number, name: stringify!($name), run: $run },)*];
    };
}
use calls;
