//! Packs SH-4 code and two icons as a `.g3a`, the add-in file of the Casio fx-CG50.
//!
//! The file is a header of 0x7000 bytes, the code, and a copy of the header's checksum. Numbers
//! are big-endian.

mod icon;

pub use icon::{IconError, Icons};

const HEADER_SIZE: usize = 0x7000;
const CHECKSUM_AT: usize = 0x20;
const SIGNATURE: [u8; 14] = *b"USBPower\x2C\x00\x01\x00\x01\x00";
const LANGUAGES: usize = 8;

/// What goes into an add-in. Text is ASCII, and is cut to the room that the header has for it.
pub struct AddIn<'a> {
    /// Shown under the icon.
    pub name: &'a str,
    /// Major, minor and patch numbers, shown in the OS's version list.
    pub version: [u8; 3],
    /// `YYYY.MMDD.HHMM`.
    pub date: &'a str,
    pub icons: &'a Icons,
    /// What the OS maps at 0x00300000, and calls there.
    pub code: &'a [u8],
}

impl AddIn<'_> {
    /// The whole file. The calculator loads one of up to 2 MiB.
    pub fn pack(&self) -> Vec<u8> {
        let mut file = File([&[0; HEADER_SIZE], self.code].concat());
        // The OS sums the code's first bytes by words, and reads the trailer as one.
        file.0.resize(file.0.len().next_multiple_of(4).max(HEADER_SIZE + 0x110), 0);
        let size = file.0.len() as u32 + 4;

        file.put_storage_header(size);
        file.put(0x24, &[1, 1]);
        file.put(0x2E, &(size - HEADER_SIZE as u32 - 4).to_be_bytes());
        file.put_text(0x40, 16, self.name);
        file.put(0x5C, &size.to_be_bytes());
        file.put_text(0x60, 9, &format!("@{}", self.name.to_ascii_uppercase()));
        for language in 0..LANGUAGES {
            file.put_text(0x6B + language * 24, 24, self.name);
        }
        let [major, minor, patch] = self.version;
        file.put_text(0x130, 12, &format!("{major:02}.{minor:02}.{patch:04}"));
        file.put_text(0x13C, 15, self.date);
        file.put_text(0xEBC, 324, &format!("{}.g3a", self.name.to_ascii_lowercase()));
        for (at, pixels) in [(0x1000, self.icons.plain()), (0x4000, self.icons.selected())] {
            file.put(at, &pixels.iter().flat_map(|pixel| pixel.to_be_bytes()).collect::<Vec<_>>());
        }

        let checksum = file.0.iter().fold(0u32, |sum, &byte| sum.wrapping_add(byte.into()));
        file.put(CHECKSUM_AT, &checksum.to_be_bytes());
        file.0.extend(checksum.to_be_bytes());
        file.0
    }
}

struct File(Vec<u8>);

impl File {
    fn put(&mut self, at: usize, bytes: &[u8]) {
        self.0[at..at + bytes.len()].copy_from_slice(bytes);
    }

    /// `room` includes the zero that ends the text.
    fn put_text(&mut self, at: usize, room: usize, text: &str) {
        self.put(at, &text.as_bytes()[..text.len().min(room - 1)]);
    }

    /// The first 32 bytes, which all of Casio's file types share. Its fields are stored inverted.
    fn put_storage_header(&mut self, size: u32) {
        let sample = self.0[HEADER_SIZE + 0x100..][..16].chunks(2);
        let sum =
            sample.fold(0u16, |sum, two| sum.wrapping_add(u16::from_be_bytes([two[0], two[1]])));
        self.put(0, &SIGNATURE.map(|byte| !byte));
        self.put(0x0E, &[!(size + 0x41) as u8, !1]);
        self.put(0x10, &(!size).to_be_bytes());
        self.put(0x14, &[!(size + 0xB8) as u8]);
        self.put(0x16, &(!sum).to_be_bytes());
    }
}
