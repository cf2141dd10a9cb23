//! Checks a .g3a file as the calculator would, and finds its code and its probe table.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

const HEADER_SIZE: usize = 0x7000;
const TRAILER_SIZE: usize = 4;
const MAX_SIZE: usize = 2 << 20;
const SIGNATURE: &[u8] = b"\xAA\xAC\xBD\xAF\x90\x88\x9A\x8D\xD3\xFF\xFE\xFF\xFE\xFF";
const CHECKSUM_AT: usize = 0x20;
const PROBE_TABLE_AT: usize = 0x10;

/// An add-in, ready to run any number of times.
#[derive(Clone)]
pub struct AddIn {
    pub(crate) image: Vec<u8>,
}

/// What an add-in may tell the simulator about itself. The calculator ignores it.
#[derive(Clone, Copy)]
pub(crate) struct ProbeTable {
    /// The CPU's stack may not grow below this.
    pub end_of_statics: u32,
    /// Where Rust's stack pointer is kept.
    pub rust_pointer: u32,
    pub rust_least: u32,
    pub rust_initial: u32,
    /// `u32 probe(u32 what, u8 *buffer, u32 capacity)`
    pub function: u32,
}

/// Why a file is not an add-in that a calculator would load.
#[derive(Debug, thiserror::Error)]
pub enum LoadError {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error("not a .g3a add-in: it does not start with the signature")]
    Signature,
    #[error("larger than the limit of 2 MiB")]
    TooLarge,
    #[error("cut short: it ends before its code begins")]
    NoCode,
    #[error("damaged: its {field} is {found:#X} and should be {expected:#X}")]
    Field { field: &'static str, found: u32, expected: u32 },
}

impl AddIn {
    /// Reads and checks a .g3a file.
    pub fn read(path: &Path) -> Result<Self, LoadError> {
        let mut file = Vec::new();
        File::open(path)?.take(MAX_SIZE as u64 + 1).read_to_end(&mut file)?;
        Self::from_g3a(&file)
    }

    /// Checks the contents of a .g3a file.
    pub fn from_g3a(file: &[u8]) -> Result<Self, LoadError> {
        if !file.starts_with(SIGNATURE) {
            return Err(LoadError::Signature);
        } else if file.len() > MAX_SIZE {
            return Err(LoadError::TooLarge);
        } else if file.len() <= HEADER_SIZE + TRAILER_SIZE {
            return Err(LoadError::NoCode);
        }
        check_fields(file)?;
        Ok(Self::from_image(&file[HEADER_SIZE..]))
    }

    /// Takes bare code, linked at 0x00300000. Whatever lies beyond 2 MiB is left out.
    pub fn from_image(image: &[u8]) -> Self {
        Self { image: image[..image.len().min(MAX_SIZE)].to_vec() }
    }

    pub(crate) fn probe_table(&self) -> Option<ProbeTable> {
        let table = self.image.get(PROBE_TABLE_AT..)?.strip_prefix(b"CALDPRB1")?;
        let [end_of_statics, rust_pointer, rust_least, rust_initial, function] =
            table.as_chunks().0.first_chunk()?.map(u32::from_be_bytes);
        Some(ProbeTable { end_of_statics, rust_pointer, rust_least, rust_initial, function })
    }
}

fn check_fields(file: &[u8]) -> Result<(), LoadError> {
    let number = |at: usize, length: usize| {
        let byte = |index| file.get(index).copied().map_or(0, u32::from);
        (at..at + length).fold(0, |number, index| number << 8 | byte(index))
    };
    let sum = |bytes: &[u8]| bytes.iter().copied().map(u32::from).sum::<u32>();
    let size = file.len() as u32;
    let trailer_at = file.len() - TRAILER_SIZE;
    let checksum = sum(&file[..CHECKSUM_AT]) + sum(&file[CHECKSUM_AT + 4..trailer_at]);
    // Some packers leave this one at zero, and the calculator loads their files.
    let code_sum = match number(0x16, 2) {
        0 => 0,
        _ => !(0..8).map(|word| number(0x7100 + 2 * word, 2)).sum::<u32>() & 0xFFFF,
    };
    let fields = [
        ("size", 0x5C, 4, size),
        ("inverted size", 0x10, 4, !size),
        ("code size", 0x2E, 4, size - (HEADER_SIZE + TRAILER_SIZE) as u32),
        ("first control byte", 0x0E, 1, !(size + 0x41) & 0xFF),
        ("second control byte", 0x14, 1, !(size + 0xB8) & 0xFF),
        ("marker at 0x0F", 0x0F, 1, 0xFE),
        ("marker at 0x24", 0x24, 2, 0x0101),
        ("internal name's first character", 0x60, 1, b'@'.into()),
        ("code sum", 0x16, 2, code_sum),
        ("checksum", CHECKSUM_AT, 4, checksum),
        ("trailing checksum", trailer_at, 4, checksum),
    ];
    fields.into_iter().try_for_each(|(field, at, length, expected)| match number(at, length) {
        found if found == expected => Ok(()),
        found => Err(LoadError::Field { field, found, expected }),
    })
}
