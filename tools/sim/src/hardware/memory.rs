//! The address map: every memory is a stretch of one array, found through a page table.

use std::ops::Range;

/// Where the add-in's image appears, and its entry point.
pub const ROM: u32 = 0x0030_0000;
/// The add-in's RAM, as its static data sees it.
pub const STATIC_RAM: u32 = 0x0810_0000;
/// The same RAM, as the stack sees it.
pub const STACK_RAM: u32 = 0x8C16_0000;
pub const RAM_SIZE: u32 = 512 << 10;
/// The OS's 384x216 picture.
pub const VRAM: Range<u32> = 0xAC00_0000..0xAC00_0000 + 384 * 216 * 2;
/// A little of the OS's own RAM, which it lends to the probe.
pub const PROBE_BUFFER: Range<u32> = 0x8C10_0000..0x8C10_4000;
/// IL, X and Y RAM.
pub const ON_CHIP: [Range<u32>; 3] =
    [0xE520_0000..0xE520_1000, 0xE500_7000..0xE500_9000, 0xE501_7000..0xE501_9000];

/// Main RAM appears both cached, at 0x8C…, and uncached, at 0xAC….
const UNCACHED_BIT: u32 = 0x2000_0000;
/// Small enough for every memory to end exactly on a page, so that any overrun is caught.
const PAGE: usize = 2048;

pub struct Memory {
    /// The RAMs, then the ROM.
    bytes: Vec<u8>,
    /// How much of `bytes` is RAM.
    writable: usize,
    /// For each page of the address space, its page in `bytes` counted from 1, or else 0.
    pages: Box<[u16; (1 << 32) / PAGE]>,
}

impl Memory {
    pub fn new(image: &[u8], garbage: &mut fastrand::Rng) -> Self {
        let pages = vec![0; (1 << 32) / PAGE].try_into().expect("the length is the array's");
        let mut memory = Self { bytes: Vec::new(), writable: 0, pages };
        memory.add(&[STATIC_RAM, STACK_RAM, STACK_RAM ^ UNCACHED_BIT], RAM_SIZE as usize);
        memory.add(&[VRAM.start, VRAM.start ^ UNCACHED_BIT], VRAM.len());
        for area in ON_CHIP.into_iter().chain([PROBE_BUFFER]) {
            memory.add(&[area.start], area.len());
        }
        garbage.fill(&mut memory.bytes);
        memory.writable = memory.bytes.len();
        memory.add(&[ROM], image.len());
        memory.bytes[memory.writable..].copy_from_slice(image);
        memory
    }

    /// Adds a memory that appears at each of `addresses`.
    fn add(&mut self, addresses: &[u32], size: usize) {
        let first = self.bytes.len() / PAGE + 1;
        for &address in addresses {
            for page in 0..size.div_ceil(PAGE) {
                self.pages[address as usize / PAGE + page] = (first + page) as u16;
            }
        }
        self.bytes.resize(self.bytes.len() + size, 0);
    }

    /// Where `address` lies in the array. An unmapped one lies beyond it.
    #[inline(always)]
    pub fn locate(&self, address: u32) -> usize {
        let page = self.pages[address as usize / PAGE].wrapping_sub(1);
        usize::from(page) * PAGE + address as usize % PAGE
    }

    /// Reads an aligned value from RAM or ROM.
    #[inline(always)]
    pub fn read<const SIZE: usize>(&self, address: u32) -> Option<[u8; SIZE]> {
        let at = self.locate_aligned::<SIZE>(address)?;
        self.bytes.get(at..at + SIZE)?.try_into().ok()
    }

    /// The place of an aligned value in RAM.
    #[inline(always)]
    pub fn place<const SIZE: usize>(&mut self, address: u32) -> Option<&mut [u8]> {
        let at = self.locate_aligned::<SIZE>(address).filter(|at| at + SIZE <= self.writable)?;
        self.bytes.get_mut(at..at + SIZE)
    }

    #[inline(always)]
    fn locate_aligned<const SIZE: usize>(&self, address: u32) -> Option<usize> {
        (address as usize).is_multiple_of(SIZE).then(|| self.locate(address))
    }

    /// The `length` bytes at `address`, if they all lie in one RAM.
    pub fn ram(&mut self, address: u32, length: usize) -> Option<&mut [u8]> {
        let last = address.checked_add(u32::try_from(length).ok()?.saturating_sub(1))?;
        let start = self.locate(address);
        let is_whole = self.locate(last) == start + (last - address) as usize;
        self.bytes[..self.writable].get_mut(start..start + length).filter(|_| is_whole)
    }

    /// An area that is known to be RAM.
    pub fn area(&mut self, area: Range<u32>) -> &mut [u8] {
        self.ram(area.start, area.len()).expect("the area is in the address map")
    }
}
