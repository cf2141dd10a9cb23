//! Saves in the browser, and out of it.

use anyhow::Result;
use caldoria_browser::Browser;
use caldoria_web::archive::{self, Picked};

use crate::{games_in, save_of, start_game, steps_stored};

#[test]
fn a_game_survives_a_reload_at_once_and_a_crash_of_the_browser() -> Result<()> {
    let mut browser = Browser::at("")?;
    start_game(&browser, "Wren")?;
    browser.press("ArrowRight ArrowDown ArrowDown")?;
    // A hint may cover the top.
    let map = |screen: String| {
        Vec::from_iter(screen.lines().skip(9).map(|row| row.chars().take(43).collect::<String>()))
    };
    let before = map(browser.screen()?);
    browser.reload()?;
    assert_eq!(steps_stored(&browser, "Wren")?, Some(5));
    browser.restart(true)?;
    browser.press("Enter")?;
    assert_eq!(map(browser.screen()?), before);
    Ok(())
}

#[test]
fn two_tabs_on_one_hero_keep_both_games() -> Result<()> {
    let browser = Browser::at("")?;
    start_game(&browser, "Wren")?;
    let [first, second] = browser.open_another("")?;
    browser.wait_for("#screen", "Wren")?;
    browser.press("Enter ArrowRight ArrowDown ArrowRight ArrowDown")?;
    browser.switch_to(&first)?;
    browser.press("ArrowLeft")?;
    for tab in [first, second] {
        browser.switch_to(&tab)?;
        browser.reload()?;
    }
    let steps = Vec::from_iter(games_in(&browser.stored()?).into_iter().map(|game| game.1));
    assert!(steps.contains(&3) && steps.contains(&6), "{steps:?}");
    Ok(())
}

#[test]
fn refused_storage_is_said_and_the_game_can_still_be_played_and_exported() -> Result<()> {
    let browser = Browser::start("en")?;
    browser.before_page("standIns.refuseStorage()")?;
    browser.open("")?;
    assert!(browser.text("#alert")?.contains("refuses to store"));
    start_game(&browser, "Wren")?;
    browser.show("saves")?;
    let bytes = browser.download("#export-saves", "caldoria-saves.zip")?;
    let files = archive::unpack_all(vec![Picked { path: String::new(), bytes }], &mut Vec::new());
    let files = files.into_iter().map(|it| (it.path, it.bytes)).collect();
    assert!(games_in(&files).contains(&("Wren".into(), 2)));
    Ok(())
}

#[test]
fn full_storage_is_said_keeps_the_old_save_and_takes_the_new_one_when_there_is_room() -> Result<()>
{
    let browser = Browser::at("")?;
    start_game(&browser, "Wren")?;
    browser.show("saves")?;
    browser.show("play")?;
    browser.evaluate("standIns.fillStorage(true)")?;
    browser.press("ArrowRight")?;
    browser.show("saves")?;
    browser.wait_for("#alert", "storage is full")?;
    assert_eq!(steps_stored(&browser, "Wren")?, Some(2));

    browser.evaluate("(standIns.fillStorage(false), dispatchEvent(new Event('focus')))")?;
    browser.wait_until("!$('#alert').textContent")?;
    assert_eq!(steps_stored(&browser, "Wren")?, Some(3));
    Ok(())
}

#[test]
fn saves_go_from_one_browser_to_another_and_wrong_files_are_named_and_harm_nothing() -> Result<()> {
    let old = Browser::at("")?;
    start_game(&old, "<i>Wren")?;
    old.show("saves")?;
    let zip = old.download("#export-saves", "caldoria-saves.zip")?;
    let games = games_in(&old.stored()?);

    let new = Browser::at("#saves")?;
    new.pick("#import-saves", &[("saves.zip", &zip)])?;
    new.wait_for("#files", "<i>Wren")?;
    assert_eq!(games_in(&new.stored()?).last(), games.last());

    let (before, save) = (new.stored()?, save_of("Idris", 8));
    let wrong = [
        ("<img src=x>.sav", &b"a letter"[..]),
        ("cut.sav", &save[..save.len() / 2]),
        ("film.sav", &vec![1; 17 << 20]),
    ];
    new.pick("#import-saves", &wrong)?;
    new.wait_for("#saves-news", "<img src=x>.sav: ")?;
    let news = new.text("#saves-news")?;
    assert!(news.contains("film.sav: It is larger than the limit of 16384 KiB"), "{news}");
    assert_eq!(new.evaluate("document.querySelectorAll('#saves-news .bad').length")?, 3, "{news}");
    assert_eq!(new.evaluate("$('img, i')")?, serde_json::Value::Null);
    assert!(new.stored()? == before);
    Ok(())
}
