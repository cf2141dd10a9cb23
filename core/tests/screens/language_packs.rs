//! Language packs in storage.

use caldoria_core::content::{Difficulty, key};
use caldoria_core::rules::Setup;
use caldoria_core::text::{MAX_PACKS, OutsidePack, msg};
use caldoria_core::{BUILT_IN_ASSETS, Language, Machine};
use caldoria_headless::keys::*;
use caldoria_headless::{Headless, MACHINES, MemoryStorage};

/// Made by the first release, and never to be rebuilt.
const SPANISH: &[u8] = include_bytes!("../fixtures/pack-format-1/ES.LNG");
const SETTINGS: &str = "CALDORIA.CFG";

fn launch(machine: Machine, files: &[(&str, &[u8])]) -> Headless {
    let mut storage = MemoryStorage::default();
    storage.files.extend(files.iter().map(|&(name, bytes)| (name.to_owned(), bytes.to_vec())));
    Headless::launch(machine, None, storage)
}

fn in_spanish(machine: Machine) -> Headless {
    launch(machine, &[("ES.LNG", SPANISH), (SETTINGS, b"language=es")])
}

/// A whole language, as a file.
fn french() -> &'static [u8] {
    include_bytes!(concat!(env!("OUT_DIR"), "/fr.lng"))
}

/// The Spanish pack, under another code.
fn recoded(code: &[u8; 2]) -> Vec<u8> {
    let mut pack = SPANISH.to_vec();
    pack[16..18].copy_from_slice(code);
    sealed(pack)
}

fn sealed(mut pack: Vec<u8>) -> Vec<u8> {
    let checksum = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC).checksum(&pack[10..]);
    pack[6..10].copy_from_slice(&checksum.to_le_bytes());
    pack
}

#[track_caller]
fn expect(player: &mut Headless, language: &str, words: &str) {
    let screen = player.screen();
    assert!(screen.contains(words), "no \"{words}\" in\n{screen}");
    assert_eq!(player.app.language().code(), language);
}

fn set_out(player: &mut Headless) {
    player.begin(Setup { difficulty: Difficulty::Peaceful, ..Setup::new(7) });
    while player.screen_name() != "map" {
        player.press(BACK);
    }
}

#[test]
fn the_first_format_keeps_its_plurals_and_attributes() {
    let pack = OutsidePack::validate(&SPANISH, SPANISH.len() as u32).unwrap();
    pack.lend(&BUILT_IN_ASSETS, &SPANISH, |text| {
        assert_eq!(text.format::<32>(msg::Gold { gold: 1 }), "1 moneda");
        assert_eq!(text.format::<32>(msg::Gold { gold: 0 }), "0 monedas");
        let fight = text.format::<64>(msg::LogFight { enemy: key::ENEMY_WOLF });
        assert_eq!(fight, "¡Un lobo te cierra el paso!");
    });
}

#[test]
fn the_first_question_offers_a_pack_and_remembers_it_by_its_code() {
    let mut player = launch(Machine::Calculator, &[("ES.LNG", SPANISH), ("._ES.LNG", b"macOS")]);
    player.choose("Español");
    let mut later = launch(
        player.machine,
        &[("other.lng", SPANISH), (SETTINGS, &player.storage.files[SETTINGS])],
    );
    expect(&mut later, "es", "Nueva partida");
    // The pack lacks this one.
    expect(&mut later, "es", "Lore");
}

#[test]
fn the_options_offer_a_pack() {
    for machine in MACHINES {
        let mut player = launch(machine, &[("ES.LNG", SPANISH), (SETTINGS, b"language=en")]);
        player.choose("Options");
        player.press(LEFT);
        expect(&mut player, "es", "◄ Español ►");
        player.press(RIGHT);
        expect(&mut player, "en", "◄ English ►");
    }
}

#[test]
fn a_save_names_its_pack() {
    let mut player = in_spanish(Machine::Desktop);
    set_out(&mut player);
    let save = player.export();
    let mut friend = launch(Machine::Desktop, &[("ES.LNG", SPANISH)]);
    friend.import(&save).unwrap();
    expect(&mut friend, "es", "¡Hola de nuevo!");
    let mut stranger = launch(Machine::Desktop, &[]);
    stranger.import(&save).unwrap();
    expect(&mut stranger, "en", "\"es\" is missing");
    stranger.press(CONFIRM);
    assert_eq!(stranger.screen_name(), "map");
}

#[test]
fn a_pack_overrides_the_built_in_language_of_its_code() {
    let files = [("A.LNG", &recoded(b"fr")[..]), ("B.LNG", french()), (SETTINGS, b"language=fr")];
    let mut player = launch(Machine::Calculator, &files);
    expect(&mut player, "fr", "Nueva partida");
    assert!(player.app.languages().eq(Language::built_in()));
}

#[test]
fn a_pack_that_cannot_be_used_is_named_and_english_shows() {
    let altered = |at: usize| [&SPANISH[..at], &[SPANISH[at] ^ 2], &SPANISH[at + 1..]].concat();
    let cases = [
        ("ES.LNG", &SPANISH[..SPANISH.len() - 1], "ES.LNG is damaged"),
        ("ES.LNG", &altered(900), "ES.LNG is damaged"),
        ("ES.LNG", &altered(4), "ES.LNG is for a newer Caldoria (format 3)"),
        ("ES.LNG", b"", "ES.LNG is not a Caldoria language pack"),
        ("ES.TXT", SPANISH, "\"es\" is missing"),
    ];
    for machine in MACHINES {
        for (name, bytes, cause) in cases {
            let mut player = launch(machine, &[(name, bytes), (SETTINGS, b"language=es")]);
            expect(&mut player, "en", cause);
            player.press(CONFIRM);
            assert!(!player.screen().contains(cause));
        }
    }
}

#[test]
fn packs_past_the_limit_are_reported() {
    let mut player = launch(Machine::Calculator, &[]);
    for letter in (b'a'..).take(MAX_PACKS + 1) {
        player.storage.files.insert(format!("{letter:03}.LNG"), recoded(&[b'q', letter]));
    }
    let mut player = Headless::launch(player.machine, None, player.storage);
    expect(&mut player, "en", "too many");
    assert_eq!(player.app.languages().count(), Language::built_in().len() + MAX_PACKS);
}

#[test]
fn a_pack_that_goes_or_changes_during_play_is_noticed() {
    for (replacement, cause) in [(None, "\"es\" is missing"), (Some(b"CLNG\x01\0"), "is damaged")] {
        let mut player = in_spanish(Machine::Desktop);
        set_out(&mut player);
        expect(&mut player, "es", "Busca al Anciano");
        player.storage.files.remove("ES.LNG");
        player.storage.files.extend(replacement.map(|it| ("ES.LNG".to_owned(), it.to_vec())));
        player.press(BACK);
        expect(&mut player, "en", cause);
        player.press(CONFIRM);
        player.press(BACK);
        expect(&mut player, "en", "Find the Elder");
    }
}

#[test]
fn a_failure_of_any_storage_call_gives_the_pack_or_a_notice() {
    let mut sound = in_spanish(Machine::Desktop);
    let expected = sound.screen();
    for calls in 0..sound.storage.calls {
        let mut storage = sound.storage.rebooted();
        (storage.calls_left, storage.recovers) = (Some(calls), true);
        let mut player = Headless::launch(sound.machine, Language::named("es"), storage);
        let screen = player.screen();
        let is_told = player.screen_name().ends_with("-notice") || screen.contains("storage");
        assert!(screen == expected || is_told, "call {calls}:\n{screen}");
    }
}

/// Storage panics if a file is left open.
#[test]
fn a_whole_pack_reads_as_it_does_built_in_and_few_steps_touch_storage() {
    // Another release ranks its messages otherwise, so its pages are not where they are expected.
    let mut foreign = french().to_vec();
    let count = |at: usize| usize::from(u16::from_le_bytes([french()[at], french()[at + 1]]));
    foreign[854] ^= 1;
    foreign[862 + 8 * count(14) + 10 * count(860)..][..4 * count(858)].rotate_left(4);
    let first_format = include_bytes!(concat!(env!("OUT_DIR"), "/fr.format-1"));
    for pack in [french(), &sealed(foreign), first_format] {
        compare_with_built_in(pack);
    }
}

fn compare_with_built_in(pack: &[u8]) {
    let settings: (&str, &[u8]) = (SETTINGS, b"language=fr\nhints=no");
    let mut built_in = launch(Machine::Calculator, &[settings]);
    // Under this code, what is not found shows in English.
    let pack = sealed([&pack[..16], b"oc", &pack[18..]].concat());
    let files = [(SETTINGS, &b"language=oc\nhints=no"[..]), ("OC.LNG", &pack)];
    let mut stored = launch(Machine::Calculator, &files);
    set_out(&mut built_in);
    set_out(&mut stored);
    let mut calls_for = |keys| {
        let before = stored.storage.calls;
        built_in.press(keys);
        stored.press(keys);
        assert_eq!(stored.screen(), built_in.screen());
        stored.storage.calls - before
    };
    assert!(calls_for(RIGHT) > 0);
    let pacing = [LEFT, LEFT, RIGHT, RIGHT].into_iter().cycle().take(100);
    let slow_steps = pacing.filter(|&keys| calls_for(keys) > 0).count();
    assert!(slow_steps <= 10, "{slow_steps} of 100 steps read the pack");
    // Each page of the help is about as long as the cache.
    for keys in [HELP, RIGHT, RIGHT, RIGHT, RIGHT, BACK] {
        calls_for(keys);
    }
}

/// A right checksum can cover nonsense.
#[test]
fn no_damage_to_a_pack_of_pages_stops_the_game() {
    let glyphs = format!("ა\n{}", "#....\n".repeat(8));
    let text = "menu-new-game = Новая игра ა\nperson-elder = x\n .letter = ж\nmenu-help = {$hero}";
    let (sound, _) = crate::translator::pack("ru", &[("a.ftl", text), ("glyphs.txt", &glyphs)]);
    let mut player = launch(Machine::Calculator, &[("RU.LNG", &sound), (SETTINGS, b"language=ru")]);
    for at in (14..16).chain(840..1100).chain(4096..4250) {
        let mut damaged = sound.clone();
        damaged[at] = [0xFF, 0x89, 0, 0xD8, 7][at % 5];
        player.storage.files.insert("RU.LNG".to_owned(), sealed(damaged));
        player.with_host(|app, host| {
            app.start(host, caldoria_core::Launch::new(Machine::Calculator, 0));
        });
        assert!(player.screen().lines().all(|row| row.chars().count() == 66), "byte {at}");
    }
}
