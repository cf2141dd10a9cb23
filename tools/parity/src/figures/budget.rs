//! What each operation may cost, in SH-4 instructions unless it says otherwise.

pub const LAUNCH: u64 = 5_000_000;
pub const MEDIAN_STEP: u64 = 250_000;
/// The 99th percentile.
pub const SLOW_STEP: u64 = 600_000;
/// Half of what plain C is known to need. The baseline that is measured may lower it further.
pub const REDRAW: u64 = 298_000;
pub const FILE: u64 = 6_000_000;
pub const FLOOR: u64 = 2_000_000;
pub const WORLD: u64 = 20_000_000;
/// No more for each tile.
pub const VAST_WORLD: u64 = WORLD * (600 * 600) / (250 * 200);
/// About a quarter of the cycles in 1/32 s.
pub const FRAME: u64 = 1_000_000;

/// What the build sets aside, less 16 KiB for the OS's file calls.
pub const CPU_STACK_BYTES: u32 = 8 * 1024;
/// For a 250x200 world.
pub const SAVE_BYTES: usize = 48_000;

/// From a key to its first picture, in modelled milliseconds.
pub const MEDIAN_PICTURE: f64 = 16.0;
/// The 99th percentile.
pub const SLOW_PICTURE: f64 = 25.0;

/// In any save of a 250x200 world, and of a 600x600 one.
pub const FILE_CALLS: u64 = 50;
pub const VAST_FILE_CALLS: u64 = 110;
/// Written by an autosave that needs no new file.
pub const REPEATED_BYTES: u64 = 16_000;
/// A branch's four autosaves, and the spare.
pub const NEW_FILES: u64 = 5;
