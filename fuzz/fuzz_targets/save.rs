//! Any file is listed, then refused or loaded. What loads can be played, and saved again.

#![no_main]

use caldoria_core::random::{Purpose, Rng};
use caldoria_core::{Input, Key, Language, Machine};
use caldoria_headless::{Headless, MemoryStorage};
use crc::{CRC_32_ISO_HDLC, Crc, Table};
use libfuzzer_sys::{fuzz_mutator, fuzz_target, fuzzer_mutate};

static CRC: Crc<u32, Table<16>> = Crc::<u32, Table<16>>::new(&CRC_32_ISO_HDLC);

const ARROWS: [Key; 4] = [Key::Up, Key::Down, Key::Left, Key::Right];
const COMMANDS: &[u8] = b"     aamsriqcf12345678";
/// The game and the floor lie about this near to a save's two ends. Between them is the overworld.
const END_BYTES: usize = 1024;

/// Puts the body's length and both checksums right, if the file is long enough to have them.
fn seal(file: &mut [u8]) -> Option<()> {
    let head_bytes = u16::from_le_bytes([*file.get(14)?, *file.get(15)?]);
    let (head, body) = file.split_at_mut_checked(16 + usize::from(head_bytes) + 4)?;
    head[10..14].copy_from_slice(&(body.len() as u32).to_le_bytes());
    let (covered, checksum) = body.split_last_chunk_mut()?;
    *checksum = CRC.checksum(covered).to_le_bytes();
    let (covered, head_checksum) = head.split_last_chunk_mut()?;
    if covered[8] >= 4 {
        // It is the last field, before the padding.
        let end = covered.iter().rposition(|&byte| byte != 0)? + 1;
        *covered[..end].last_chunk_mut()? = *checksum;
    }
    *head_checksum = CRC.checksum(covered).to_le_bytes();
    Some(())
}

fn play(player: &mut Headless, seed: u32) {
    let mut rng = Rng::new(seed, Purpose::Creatures);
    for turn in 0..24 {
        let command = Key::Char(char::from(*rng.pick(COMMANDS).unwrap()));
        let key = *rng.pick(&[command, command, Key::Escape]).unwrap();
        let arrow = *rng.pick(&ARROWS).unwrap();
        player.input(Input::Key(if rng.percent(50) { arrow } else { key }));
        if turn % 4 == 0 {
            player.screen();
        }
    }
}

fuzz_target!(|data: &[u8]| {
    let mut file = data.to_vec();
    seal(&mut file);
    let mut storage = MemoryStorage::default();
    storage.files.insert("CALD1A.SAV".into(), file.clone());
    let mut player = Headless::launch(Machine::Desktop, Some(Language::ENGLISH), storage);
    player.screen();
    if player.import(&file).is_err() {
        return;
    }
    player.screen();
    play(&mut player, CRC.checksum(data));
    if let Some((game, _)) = player.app.game() {
        let (game, saved) = (game.clone(), player.export());
        assert_eq!(player.import(&saved), Ok(()), "a game that was played could not be loaded");
        assert_eq!(*player.game().0, game);
    }
});

fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| {
    let start = match (size.checked_sub(END_BYTES), seed % 3) {
        (Some(_), 0) => 0,
        (Some(last), 1) => last,
        _ => return fuzzer_mutate(data, size, max_size),
    };
    fuzzer_mutate(&mut data[start..], END_BYTES, END_BYTES);
    size
});
