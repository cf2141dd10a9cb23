//! The same keys give the same pixels, text and files on the calculator and on the desktop.

use std::collections::BTreeMap;
use std::fs;

use anyhow::Result;
use caldoria_core::content::{WorldKind, WorldSize, key};
use caldoria_core::save::SPARES;
use caldoria_core::{CalcKey as Key, Language};
use caldoria_parity::{Player, built};
use caldoria_sim::{Controller, Flash, HEIGHT, Options, WIDTH};

/// The spares are the calculator's own affair.
fn files_of(player: &Player) -> BTreeMap<String, Vec<u8>> {
    let files = player.calculator.flash().files().filter(|(name, _)| !SPARES.contains(name));
    files.map(|(name, bytes)| (name.into(), bytes.into())).collect()
}

pub fn assert_the_desktop_agrees(player: &Player) -> Result<()> {
    assert_the_desktop_agrees_given(player, &Flash::default())
}

/// Replays the player's script on the desktop, from the same files, and compares all that the two left.
pub fn assert_the_desktop_agrees_given(player: &Player, first_files: &Flash) -> Result<()> {
    let folder = tempfile::tempdir()?;
    let folder = folder.path();
    fs::create_dir(folder.join("saves"))?;
    for (name, bytes) in first_files.files() {
        fs::write(folder.join("saves").join(name), bytes)?;
    }
    fs::write(folder.join("script"), &player.script)?;
    let mut desktop = built::desktop_game()?;
    desktop.args(["--calculator", "--script", "script", "--saves", "saves"]).current_dir(folder);
    let output = desktop.output()?;
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));

    let printed = String::from_utf8(output.stdout)?;
    let mut printed = printed.split_inclusive('\n');
    for (index, snapshot) in player.snapshots.iter().enumerate() {
        let (ours, lines) = (&snapshot.text, snapshot.text.lines().count());
        let theirs: String = printed.by_ref().take(lines).collect();
        assert!(*ours == theirs, "snapshot {index}, calculator:\n{ours}desktop:\n{theirs}");
        let picture = folder.join("calculator.png");
        caldoria_script::write_png(&picture, WIDTH as u32, HEIGHT as u32, &snapshot.pixels)?;
        let same = fs::read(picture)? == fs::read(folder.join(format!("{index}.png")))?;
        assert!(same, "the pixels differ at snapshot {index}:\n{ours}");
    }

    let mut theirs = BTreeMap::new();
    for entry in fs::read_dir(folder.join("saves"))? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        // The engine's own files have upper-case names. The desktop keeps others beside them.
        if name == name.to_uppercase() || first_files.files().any(|(first, _)| first == name) {
            theirs.insert(name, fs::read(entry.path())?);
        }
    }
    let ours = files_of(player);
    assert_eq!(Vec::from_iter(ours.keys()), Vec::from_iter(theirs.keys()));
    for (name, bytes) in &ours {
        // A save written over a longer one leaves its end, which nothing reads.
        let is_longer_save = name.ends_with(".SAV") && bytes.starts_with(&theirs[name]);
        assert!(is_longer_save || *bytes == theirs[name], "{name} differs");
    }
    Ok(())
}

fn adventure(language: Language, kind: WorldKind, options: &Options) -> Result<Player> {
    let mut player = Player::new(Flash::default(), options)?;
    player.snapshot()?;
    player.choose_language(language)?;
    player.snapshot()?;
    player.start_game(kind, WorldSize::Standard, 2026)?;
    let mut fights = player.walk(200)?.fights;
    player.save()?;
    let saved = player.status()?;
    player.load()?;
    assert_eq!(player.status()?, saved);
    // Twice more, so that a file is replaced.
    for _ in 0..2 {
        fights += player.walk(60)?.fights;
        player.save()?;
    }
    for _ in 0..20 {
        fights += if fights < 2 { player.walk(20)?.fights } else { 0 };
    }
    player.open_menu(key::MENU_HELP)?;
    player.snapshot()?;
    assert!(fights >= 2, "only {fights} fights");
    assert!(files_of(&player).keys().any(|name| name.ends_with(".SAV")));
    Ok(player)
}

fn check_adventure(language: &str, kind: WorldKind) -> Result<()> {
    let language = Language::from_code(language).unwrap();
    let reference = adventure(language, kind, &Options::default())?;
    assert_the_desktop_agrees(&reference)?;
    for (controller, harsh) in
        [(Controller::R61524, true), (Controller::Of2025, false), (Controller::Of2025, true)]
    {
        let other =
            adventure(language, kind, &Options { controller, harsh, ..Options::default() })?;
        let same =
            other.snapshots == reference.snapshots && files_of(&other) == files_of(&reference);
        assert!(same, "the game differs with {controller:?}, harsh {harsh}");
    }
    Ok(())
}

#[test]
fn an_adventure_in_english() -> Result<()> {
    check_adventure("en", WorldKind::Continental)
}

#[test]
fn an_adventure_in_french() -> Result<()> {
    check_adventure("fr", WorldKind::Archipelago)
}

#[test]
fn a_600x600_world_is_made_saved_and_loaded() -> Result<()> {
    let mut player = crate::on_the_road(Flash::default(), WorldSize::Vast)?;
    player.save()?;
    let saved = player.status()?;
    player.load()?;
    player.snapshot()?;
    assert_the_desktop_agrees(&player)?;

    let mut next_day = crate::launch(player.calculator.flash().clone())?;
    next_day.resume()?;
    assert_eq!(next_day.status()?, saved);
    next_day.walk(10).map(drop)
}

/// The name field tells every key with a letter from every other, and the map the rest.
#[test]
fn every_key_means_the_same_after_shift_or_alpha() -> Result<()> {
    let mut player = crate::launch(Flash::default())?;
    player.choose_language(Language::default())?;
    player.prepare_game(WorldKind::Continental, WorldSize::Standard, 1)?;
    player.select(key::FIELD_NAME)?;
    let elsewhere = [Key::Menu, Key::Ac, Key::Exe, Key::Exit, Key::Up, Key::Down];
    let keys = || Key::all().filter(|key| !elsewhere.contains(key));
    for modifier in [None, Some(Key::Shift), Some(Key::Alpha)] {
        for key in keys() {
            player.play("key DEL 3\ntext e")?;
            modifier.into_iter().chain([key]).try_for_each(|key| player.press(key).map(drop))?;
            player.snapshot()?;
        }
    }
    player.play("key DOWN\nkey EXE")?;
    for key in keys() {
        player.press(key)?;
        player.snapshot()?;
        player.walk(1)?;
    }
    assert_the_desktop_agrees(&player)
}
