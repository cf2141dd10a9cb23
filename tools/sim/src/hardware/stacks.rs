//! Watches the CPU's stack and Rust's, neither of which the hardware guards.

use super::memory::{Memory, RAM_SIZE, STACK_RAM, STATIC_RAM};
use crate::fault::{Cause, Checked, require};
use crate::g3a::ProbeTable;

const TOP: u32 = STACK_RAM + RAM_SIZE;

#[derive(Clone)]
pub struct Stacks {
    /// The end of static data, as a stack address.
    floor: u32,
    lowest: u32,
    /// Where in memory Rust's stack pointer is kept; nowhere, without a probe table.
    pub rust_location: usize,
    rust_least: u32,
    rust_initial: u32,
    /// Known from the moment that start-up code has set the pointer.
    rust_lowest: Option<u32>,
}

impl Stacks {
    pub fn new(table: Option<ProbeTable>, memory: &Memory) -> Self {
        let statics = table.map_or(0, |table| table.end_of_statics.wrapping_sub(STATIC_RAM));
        Self {
            floor: STACK_RAM + statics.min(RAM_SIZE),
            lowest: TOP,
            rust_location: table.map_or(usize::MAX, |table| memory.locate(table.rust_pointer)),
            rust_least: table.map_or(0, |table| table.rust_least),
            rust_initial: table.map_or(0, |table| table.rust_initial),
            rust_lowest: None,
        }
    }

    #[inline(always)]
    pub fn watch_cpu(&mut self, pointer: u32) -> Checked<()> {
        if pointer < self.lowest { self.deepen(pointer) } else { Ok(()) }
    }

    #[cold]
    fn deepen(&mut self, pointer: u32) -> Checked<()> {
        self.lowest = pointer;
        require(pointer >= self.floor, Cause::CpuStack(self.floor.wrapping_sub(pointer)))
    }

    #[inline(never)]
    pub fn watch_rust(&mut self, pointer: u32) -> Checked<()> {
        let (least, most) = (self.rust_least, self.rust_initial);
        match &mut self.rust_lowest {
            None => self.rust_lowest = (pointer == most).then_some(most),
            Some(lowest) if (least..=most).contains(&pointer) => *lowest = pointer.min(*lowest),
            Some(_) => return Err(Cause::RustStack { pointer, least, most }.into()),
        }
        Ok(())
    }

    /// The bytes between `pointer` and static data.
    pub fn room_below(&self, pointer: u32) -> u32 {
        pointer.saturating_sub(self.floor)
    }

    pub fn cpu_depth(&self) -> u32 {
        TOP - self.lowest
    }

    pub fn rust_depth(&self) -> Option<u32> {
        self.rust_lowest.map(|lowest| self.rust_initial - lowest)
    }
}
