//! Keys, the mouse, a gamepad and links, and the page around the game.

use anyhow::Result;
use caldoria_browser::Browser;
use serde_json::json;

use crate::start_game;

#[test]
fn azerty_the_mouse_and_a_gamepad_work_and_the_page_sleeps_between_keys() -> Result<()> {
    let browser = Browser::at("")?;
    assert_eq!(browser.evaluate("standIns.isAsleep()")?, true);
    browser.point_at("The Descent")?;
    browser.wait_for("#screen", "Rank")?;
    browser.press("Escape")?;
    start_game(&browser, "Wren")?;
    assert_eq!(browser.evaluate("standIns.isAsleep()")?, true);
    // The top row gives digits, with no Shift.
    browser.press("&/Digit1")?;
    let by_azerty = browser.screen()?;
    assert!(by_azerty.contains("You have no need of"), "{by_azerty}");

    browser.evaluate("(standIns.plugInPad(), standIns.pad.buttons[2].pressed = true)")?;
    browser.wait_for("#screen", "Enter Use")
}

#[test]
fn the_screen_is_enlarged_a_whole_number_of_times() -> Result<()> {
    let browser = Browser::at("")?;
    for (width, height, scale) in [(1280, 800, 3), (1920, 1080, 4), (800, 600, 2)] {
        browser.resize(width, height, false)?;
        browser.wait_until(&format!("$('#screen').clientWidth == {}", 396 * scale))?;
        assert_eq!(browser.evaluate("$('#screen').clientHeight")?, 224 * scale);
    }
    Ok(())
}

#[test]
fn a_link_fills_in_a_descent_which_offers_the_same_link_and_a_bad_one_is_explained() -> Result<()> {
    let browser = Browser::at("#seed=20270131&class=rogue&rank=3")?;
    let form = browser.screen()?;
    assert!(form.contains("20270131") && form.contains("Rogue"), "{form}");
    browser.press("Enter Enter")?;
    let link = browser.evaluate("$('#link').value")?;
    assert_eq!(link, "caldoria.html#seed=20270131&class=rogue&rank=3");

    browser.open("#class=bard")?;
    browser.wait_for("#alert", "\"class=bard\"")
}

#[test]
fn every_control_has_a_name_and_the_keyboard_can_leave_the_game() -> Result<()> {
    let browser = Browser::start("fr-CA")?;
    browser.open("")?;
    assert!(browser.screen()?.contains("Nouvelle partie"));
    browser.press("Shift+Tab Shift+Tab Enter")?;
    browser.wait_until("document.body.dataset.view == 'translate'")?;
    browser.wait_for("#translate h2", "Traduire")?;
    let nameless = browser.evaluate(
        "[...document.querySelectorAll('a, button, input, select, textarea, canvas, summary')]
            .filter(it => !it.ariaLabel && !it.labels?.[0]?.textContent
                && !(it.matches('a, button, summary') && it.textContent))
            .map(it => it.outerHTML)",
    )?;
    assert_eq!(nameless, json!([]));
    assert_eq!(browser.evaluate("performance.getEntriesByType('resource').length")?, 0);
    Ok(())
}
