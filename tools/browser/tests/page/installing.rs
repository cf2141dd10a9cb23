//! Putting the add-in on a stand-in for the calculator's drive.

use std::fs;

use anyhow::Result;
use caldoria_browser::Browser;
use caldoria_parity::built;

use crate::{games_in, save_of, start_game, steps_stored};

const ADD_IN: &str = "caldoria.g3a";
const LANDMARK: (&str, &[u8]) = ("@MainMem/", b"");

fn add_in() -> Result<Vec<u8>> {
    Ok(fs::read(built::page()?.with_file_name("../cg50").join(ADD_IN))?)
}

#[test]
fn one_button_copies_the_add_in_and_carries_saves_each_way() -> Result<()> {
    let browser = Browser::at("")?;
    start_game(&browser, "Wren")?;
    browser.show("install")?;
    let (save, notes) = (save_of("Idris", 8), b"homework");
    browser.offer_drive(&[
        LANDMARK,
        (ADD_IN, b"old"),
        ("CALD1A.SAV", &save),
        ("notes.txt", notes),
    ])?;
    browser.click("#pick-drive")?;
    browser.wait_for("#install-news", "All done")?;

    let drive = browser.files("standIns.drive()")?;
    assert!(drive[ADD_IN] == add_in()?);
    assert_eq!(drive["notes.txt"], notes);
    let games = games_in(&drive);
    assert!(
        games.contains(&("Wren".into(), 2)) && games.contains(&("Idris".into(), 0)),
        "{games:?}"
    );
    assert_eq!(steps_stored(&browser, "Idris")?, Some(0));
    Ok(())
}

#[test]
fn another_folder_is_left_alone_and_a_bad_copy_is_said() -> Result<()> {
    let browser = Browser::at("#install")?;
    browser.offer_drive(&[("notes.txt", b"homework")])?;
    browser.click("#pick-drive")?;
    browser.wait_for("#install-news", "<b>E:: This is no calculator")?;
    assert_eq!(browser.files("standIns.drive()")?.len(), 1);

    browser.offer_drive(&[LANDMARK])?;
    browser.evaluate("standIns.faults.isGarbling = true")?;
    browser.click("#pick-drive")?;
    browser.wait_for("#install-news", "caldoria.g3a: The copy failed")
}

#[test]
fn a_browser_that_opens_no_folder_gets_the_download_and_its_systems_steps() -> Result<()> {
    let browser = Browser::start("en")?;
    browser.before_page("window.showDirectoryPicker = undefined")?;
    browser.open("#install")?;
    browser.click("#system option:nth-child(2)")?;
    let steps = browser.text("#install")?;
    assert!(steps.contains("Finder") && steps.contains("No real calculator"), "{steps}");
    assert!(!steps.contains("File Explorer") && !steps.contains("Pick"), "{steps}");
    assert!(browser.download("#get-add-in", ADD_IN)? == add_in()?);
    Ok(())
}
