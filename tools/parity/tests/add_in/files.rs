//! The add-in's storage driver, where things go wrong.

use anyhow::Result;
use caldoria_core::content::WorldSize;
use caldoria_core::text::Text;
use caldoria_core::{BUILT_IN_ASSETS, CalcKey as Key, Language, SaveError, StorageError, screens};
use caldoria_sim::Flash;

use crate::{launch, on_the_road};

#[test]
fn a_full_storage_memory_is_reported_and_the_game_goes_on() -> Result<()> {
    let mut player = on_the_road(Flash::default().with_capacity(500), WorldSize::Standard)?;
    player.save()?;
    let cause = screens::describe(SaveError::from(StorageError::Full));
    let cause = Text::new(&BUILT_IN_ASSETS, Language::default()).format::<20>(cause);
    let screen = player.screen_text()?;
    assert!(screen.contains(cause.as_str()), "no \"{cause}\" in:\n{screen}");
    while player.screen_name()? != "map" {
        player.press(Key::Exit)?;
    }
    player.walk(3).map(drop)
}

#[test]
fn a_save_copied_in_is_found_among_other_files_whatever_its_case() -> Result<()> {
    let mut player = on_the_road(Flash::default(), WorldSize::Standard)?;
    player.save()?;
    let mut flash = Flash::default().with_file("NOTES.TXT", b"x").with_file("EMPTY.SAV", b"");
    for (name, bytes) in player.calculator.flash().files() {
        flash = flash.with_file(if name.ends_with(".SAV") { "gift.sav" } else { name }, bytes);
    }
    let mut friend = launch(flash)?;
    friend.resume()?;
    assert_eq!(friend.status()?, player.status()?);
    Ok(())
}

#[test]
fn a_save_is_found_whatever_its_name() -> Result<()> {
    let old = include_bytes!("../../../../saves/v1-walking.sav");
    let resumed = |name: &str| {
        let mut player = launch(Flash::default().with_file(name, old).with_file("._A.SAV", b"x"))?;
        player.choose_language(Language::default())?;
        player.resume()?;
        player.status()
    };
    for name in ["Zoé.sav", "my game.sav", &format!("{}.SAV", "long ".repeat(50))] {
        assert_eq!(resumed(name)?, resumed("A.SAV")?, "{name}");
    }
    Ok(())
}

#[test]
fn an_old_save_is_renamed_and_kept_when_its_slot_needs_the_room() -> Result<()> {
    let old = include_bytes!("../../../../saves/v1-walking.sav");
    let flash = Flash::default().with_file("CALD1A.SAV", old);
    let mut player = launch(flash)?;
    player.choose_language(Language::default())?;
    player.resume()?;
    player.save()?;
    player.save()?;
    let mut files = player.calculator.flash().files();
    assert!(files.any(|(name, bytes)| name.ends_with(".V1") && bytes == old));
    Ok(())
}
