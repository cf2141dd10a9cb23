//! Any file is refused as a language pack, or gives every message as text that can be wrapped.

#![no_main]

use caldoria_core::BUILT_IN_ASSETS;
use caldoria_core::content::key;
use caldoria_core::text::{OutsidePack, wrap};
use caldoria_langpack::layout::{CHECKSUM, CHECKSUM_AT, COUNT_AT, SIZE_AT};
use caldoria_langpack::{Argument, Formatter, Header};
use libfuzzer_sys::fuzz_target;

const WIDTH: usize = 21;
const ARGUMENTS: [Argument; 5] = [
    Argument::Number(1),
    Argument::Name(0),
    Argument::Text("Éloïse"),
    Argument::Number(i32::MIN),
    Argument::Text(""),
];

/// Puts the size and the checksum right, if the file is long enough to have them.
fn seal(file: &mut [u8]) -> Option<()> {
    let size = file.len() as u32;
    let (front, covered) = file.split_at_mut_checked(SIZE_AT as usize)?;
    *covered.first_chunk_mut()? = size.to_le_bytes();
    front[CHECKSUM_AT as usize..].copy_from_slice(&CHECKSUM.checksum(covered).to_le_bytes());
    Some(())
}

fuzz_target!(|data: &[u8]| {
    let mut file = data.to_vec();
    seal(&mut file);
    let file = file.as_slice();
    let Ok(validated) = OutsidePack::validate(&file, file.len() as u32) else { return };
    assert!(!validated.code().is_empty());
    validated.lend(&BUILT_IN_ASSETS, &file, |text| text.format::<8>(key::LANGUAGE_NAME));

    // The pack stands in for English too, so that each of its messages is reached by its own ID.
    let pack = Header::validate(file, file.len() as u32).unwrap().pack(file);
    let formatter = Formatter::by_id(pack, &pack);
    let count = u16::from_le_bytes([file[COUNT_AT as usize], file[COUNT_AT as usize + 1]]);
    let mut arguments = ARGUMENTS;
    for index in 0..count {
        for _ in 0..arguments.len() {
            arguments.rotate_left(1);
            let mut text = String::new();
            formatter.write(index, &arguments, &mut text).unwrap();
            assert!(wrap(&text, WIDTH).all(|line| line.chars().count() <= WIDTH));
        }
    }
});
