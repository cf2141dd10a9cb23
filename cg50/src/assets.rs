//! Text and art, read from the add-in's image in flash so that they take no RAM.

use caldoria_core::Assets;

use crate::native;

pub struct FlashAssets;

impl Assets for FlashAssets {
    fn read(&self, offset: u32, buffer: &mut [u8]) {
        let offset = offset.min(native::assets_size());
        let available = (native::assets_size() - offset) as usize;
        let (inside, outside) = buffer.split_at_mut(available.min(buffer.len()));
        if !outside.is_empty() {
            outside.fill(0);
        }
        // SAFETY: `inside` is no longer than what follows `offset`.
        unsafe { native::copy_assets(inside.as_mut_ptr(), offset, inside.len()) }
    }
}
