//! The translator's tab.

use std::fs;
use std::path::Path;

use anyhow::Result;
use caldoria_browser::Browser;
use caldoria_core::CalcKey;
use caldoria_parity::Player;
use caldoria_sim::{Flash, Options};
use caldoria_web::archive::{self, Picked};

const FIELD: &str = "#text-menu-new-game";

fn edit(browser: &Browser, text: &str) -> Result<()> {
    browser.write("#search", "menu-new-game")?;
    browser.write(FIELD, text)
}

#[test]
fn a_line_of_a_new_language_shows_at_once_survives_a_reload_and_reaches_the_simulator() -> Result<()>
{
    let browser = Browser::at("#translate")?;
    browser.click("#starting summary")?;
    browser.write("#new-code", "ru")?;
    browser.write("#new-name", "Русский")?;
    browser.press("Enter")?;
    edit(&browser, "Новая игра")?;
    let row = browser.text("[data-name=menu-new-game]")?;
    assert!(row.contains("New game") && row.contains("room: "), "{row}");
    browser.wait_for("#screen", "Новая игра")?;

    browser.reload()?;
    browser.wait_for("#screen", "Новая игра")?;
    browser.wait_for("#progress", "2 of")?;
    let pack = browser.download("#export-pack", "RU.LNG")?;
    let mut player = Player::new(Flash::default().with_file("RU.LNG", &pack), &Options::default())?;
    player.seek(CalcKey::Down, "Русский")?;
    player.press(CalcKey::Exe)?;
    assert!(player.screen_text()?.contains("Новая игра"));
    Ok(())
}

#[test]
fn problems_show_as_they_are_typed_and_the_export_differs_by_the_edited_line() -> Result<()> {
    let browser = Browser::at("#translate")?;
    browser.click("#draft [value=fr]")?;
    edit(&browser, "Une partie { $nothing }")?;
    browser.wait_for("[data-name=menu-new-game] .problems", "$nothing")?;
    assert!(browser.screen()?.contains("Nouvelle partie"));
    browser.write(FIELD, "<b>En route")?;
    browser.wait_for("#screen", "<b>En route")?;
    assert_eq!(browser.text("[data-name=menu-new-game] .problems")?, "");

    let bytes = browser.download("#export-text", "caldoria-fr.zip")?;
    let files = archive::unpack_all(vec![Picked { path: String::new(), bytes }], &mut Vec::new());
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../lang");
    let mut changed = Vec::new();
    for Picked { path, bytes } in files {
        let (old, new) = (fs::read_to_string(source.join(path))?, String::from_utf8(bytes)?);
        assert_eq!(old.split('\n').count(), new.split('\n').count());
        changed.extend(
            old.lines().zip(new.lines()).filter(|(old, new)| old != new).map(|it| it.1.to_owned()),
        );
    }
    assert_eq!(changed, ["menu-new-game = <b>En route"]);
    Ok(())
}

#[test]
fn an_import_asks_before_it_replaces_work_and_a_wrong_file_loses_nothing() -> Result<()> {
    let browser = Browser::at("#translate")?;
    edit(&browser, "Mine")?;
    browser.wait_for("#screen", "Mine")?;
    let wrong =
        [("photo.png", &b"\x89PNG"[..]), ("<s>.ftl", b"= ="), ("big.ftl", &vec![b'#'; 600 << 10])];
    browser.pick("#import-text", &wrong)?;
    browser.wait_for("#translate-news", "<s>.ftl: Refused")?;
    assert_eq!(browser.evaluate("document.querySelectorAll('#translate-news .bad').length")?, 3);

    let theirs = [("menus.ftl", &b"\xEF\xBB\xBFmenu-new-game = Theirs\r\n"[..])];
    browser.evaluate("standIns.questions.answer = false")?;
    browser.pick("#import-text", &theirs)?;
    browser.wait_until("standIns.questions.asked.length")?;
    assert!(browser.screen()?.contains("Mine"));
    browser.evaluate("standIns.questions.answer = true")?;
    browser.pick("#import-text", &theirs)?;
    browser.wait_for("#screen", "Theirs")
}
