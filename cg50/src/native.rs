//! The machine outside Rust's own memory, as `native/glue.c` offers it.
//!
//! Rust's memory is stored back to front, so its pointers mean nothing to the OS or the hardware.
//! Whatever they must see lives in the *shared area*, and is reached by native address.

use caldoria_core::gfx::{Cell, Colours};

/// An address on the calculator's bus.
pub type Address = u32;

#[link(wasm_import_module = "native")]
unsafe extern "C" {
    /// Calls the OS.
    pub fn syscall(a: u32, b: u32, c: u32, d: u32, number: u32) -> i32;

    /// Reads or writes plain memory. The compiler may merge and reorder these.
    pub fn load32(address: Address) -> u32;
    pub fn store16(address: Address, value: u32);
    pub fn store32(address: Address, value: u32);

    /// Reads or writes a hardware register.
    pub fn peek16(address: Address) -> u32;
    pub fn peek32(address: Address) -> u32;
    pub fn poke16(address: Address, value: u32);
    pub fn poke32(address: Address, value: u32);
    /// Waits until earlier accesses have reached the hardware.
    pub safe fn synchronise();

    pub fn copy_in(to: *mut u8, from: Address, length: usize);
    pub fn copy_out(to: Address, from: *const u8, length: usize);
    /// The same. It gives 0 if those bytes were there already.
    pub fn merge_out(to: Address, from: *const u8, length: usize) -> u32;

    /// Paints those of `count` cells that differ from `shown`, which it brings up to date. Gives 0
    /// if none did. The first is at `corner`, in a picture of `stride` bytes a line; both are
    /// multiples of 4, and `count` is not 0.
    pub fn paint_cells(
        cells: *const Cell,
        shown: *mut Cell,
        colours: &Colours,
        count: u32,
        corner: Address,
        stride: u32,
    ) -> u32;

    /// Tells `paint_cells` where the pixels of the slots of `Letters` are, from now on.
    pub fn lend_letters(bitmaps: *const [u8; 8]);

    /// Copies assets from flash. They must all lie within `assets_size`.
    pub fn copy_assets(to: *mut u8, offset: u32, length: usize);
    pub safe fn assets_size() -> u32;

    /// A function that the OS can call, and that calls [`crate::quit`].
    pub safe fn quit_handler() -> Address;
    safe fn shared_area() -> Address;
}

/// A part of the shared area.
#[derive(Clone, Copy)]
pub struct Buffer {
    offset: u32,
    pub size: u32,
}

impl Buffer {
    const fn followed_by(self, size: u32) -> Self {
        Self { offset: (self.offset + self.size).next_multiple_of(4), size }
    }

    /// Where it starts: a multiple of 4.
    pub fn address(self) -> Address {
        shared_area() + self.offset
    }
}

/// An `int` that an OS call takes by address.
pub const INTEGER: Buffer = Buffer { offset: 0, size: 4 };
pub const PATH: Buffer = INTEGER.followed_by(80);
/// One page of the calculator's storage.
pub const FILE_DATA: Buffer = PATH.followed_by(4096);

// The size of `shared_area` in `native/glue.c`.
const _: () = assert!(FILE_DATA.offset + FILE_DATA.size == 4180);
