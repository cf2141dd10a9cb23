//! Random keys, with all the text in a language pack.

use caldoria_core::Language;
use caldoria_headless::Headless;

use crate::{Findings, key_count, translator};

const MOST_READS: usize = 12;

/// Puts the pack in the place of every built-in language.
pub fn install(pack: &[u8], player: &mut Headless) {
    for language in Language::built_in() {
        let (code, mut pack) = (language.code(), pack.to_vec());
        pack[16..32].fill(0);
        pack[16..][..code.len()].copy_from_slice(code.as_bytes());
        let checksum = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC).checksum(&pack[10..]);
        pack[6..10].copy_from_slice(&checksum.to_le_bytes());
        player.storage.files.insert(format!("{code}.LNG"), pack);
    }
    player.with_host(|app, host| app.reload_languages(host, true));
}

fn assert_few_reads(findings: &Findings) {
    let most: Vec<_> = findings.reads.iter().map(|(screen, most)| (screen, most.0)).collect();
    println!("the most reads that led to each screen: {most:?}");
    assert!(most.iter().any(|it| it.1 > 0), "the pack was never read");
    let dear = findings.reads.values().filter(|most| most.0 > MOST_READS);
    let dear: Vec<_> = dear.map(|(reads, picture)| format!("{reads} reads:\n{picture}")).collect();
    assert!(dear.is_empty(), "{}", dear.concat());
}

#[test]
fn no_screen_takes_over_twelve_reads_of_french() {
    let french = include_bytes!(concat!(env!("OUT_DIR"), "/fr.lng"));
    assert_few_reads(&Findings::of(key_count() / 2, Some(french.to_vec())));
}

#[test]
fn every_screen_has_room_for_a_longer_language_in_another_alphabet() {
    let pseudo = caldoria_lang::pseudo(&translator::english()).unwrap();
    let files: Vec<_> = pseudo.files.iter().map(|(name, text)| (&**name, &**text)).collect();
    let (pack, flaws) = translator::pack(caldoria_lang::PSEUDO_CODE, &files);

    let findings = Findings::of(key_count(), Some(pack));
    findings.assert_all_fits_on_every_screen();
    assert_few_reads(&findings);
    assert_eq!(flaws, "");
}

#[test]
fn every_message_has_room_to_grow_by_a_third() {
    let cramped = caldoria_lang::pseudo(&translator::english()).unwrap().cramped;
    assert!(cramped.is_empty(), "widen the room, or tighten the English, of {cramped:?}");
}
