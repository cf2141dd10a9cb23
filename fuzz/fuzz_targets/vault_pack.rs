//! Any file reads as a list of levels, each of which can be judged, found again, and played.

#![no_main]

use caldoria_core::geometry::Direction;
use caldoria_core::trials::vault::{Attempt, Reader};
use libfuzzer_sys::fuzz_target;

fuzz_target!(|file: &[u8]| {
    let mut fetch = |at: u32, part: &mut [u8]| {
        part.copy_from_slice(&file[at as usize..][..part.len()]);
    };
    let size = file.len() as u32;
    for level in Reader::new(&mut fetch, size, 0).collect::<Vec<_>>() {
        let again = Reader::new(&mut fetch, size, level.offset).next().unwrap();
        assert_eq!(again.board, level.board);
        if level.problems().is_empty() {
            let (mut attempt, mut ring) = (Attempt::new(level.board), [0; 64]);
            for byte in file.iter().take(ring.len()) {
                attempt.step(Direction::ALL[usize::from(byte % 4)], &mut ring);
                assert_eq!(attempt.board.boxes.count(), level.census.boxes);
            }
            (0..ring.len()).for_each(|_| attempt.undo(&ring));
            assert_eq!(attempt.board, again.board);
        }
    }
});
