//! The one block of working memory that generators and searches take turns to use.

const BYTES: usize = 96 * 1024;

/// Working memory. It holds whatever its last user left, so write before reading.
pub struct Scratch([u16; BYTES / 2]);

impl Scratch {
    pub const fn new() -> Self {
        Self([0; BYTES / 2])
    }

    pub fn bytes(&mut self) -> &mut [u8] {
        bytemuck::cast_slice_mut(&mut self.0)
    }

    /// [`Self::bytes`], only to read.
    pub fn view(&self) -> &[u8] {
        bytemuck::cast_slice(&self.0)
    }

    /// The same memory as [`Self::bytes`]. Byte order differs between machines, so read a value
    /// through the view that wrote it.
    pub fn words(&mut self) -> &mut [u16] {
        &mut self.0
    }
}

impl Default for Scratch {
    fn default() -> Self {
        Self::new()
    }
}
