//! A constant for each picture in `assets/art/`. The cells themselves stay in the assets.

/// Where a picture lies in the assets, and its size in cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ArtId {
    offset: u16,
    width: u8,
    height: u8,
}

impl ArtId {
    pub const fn width(self) -> i16 {
        self.width as i16
    }

    pub const fn height(self) -> i16 {
        self.height as i16
    }

    pub(crate) const fn offset(self) -> u32 {
        self.offset as u32
    }
}

include!(concat!(env!("OUT_DIR"), "/art.rs"));
