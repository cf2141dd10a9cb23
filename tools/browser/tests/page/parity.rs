//! The same keys give the desktop's pixels and the desktop's files.

use std::fs;
use std::io::Cursor;

use anyhow::Result;
use caldoria_bot::{Bot, Ending, Style};
use caldoria_browser::Browser;
use caldoria_core::content::descent::Rank;
use caldoria_core::rules::{Mode, Setup};
use caldoria_core::{Key, KeyName, Machine};
use caldoria_headless::Headless;
use caldoria_parity::built;
use serde_json::json;

const KEYS_PER_PICTURE: usize = 150;
const SECONDS_PER_KEY: u32 = 8;

fn browsers_name(key: KeyName) -> String {
    match key {
        KeyName::Desktop(Key::Char(character)) => character.into(),
        KeyName::Desktop(Key::Up | Key::Down | Key::Left | Key::Right) => format!("Arrow{key}"),
        _ => key.to_string(),
    }
}

fn winning_keys() -> Vec<KeyName> {
    let play = |seed| {
        let mut console = Headless::new(Machine::Desktop);
        let mut bot = Bot::new(&mut console, Machine::Desktop);
        bot.create(&Setup { mode: Mode::Descent(Rank::Open), ..Setup::new(seed) }).ok()?;
        (bot.play(Style::Sensible).ending == Ending::Won).then(|| bot.keys().to_vec())
    };
    (1..20).find_map(play).expect("the bot wins a Descent")
}

fn pixels_of(file: Vec<u8>) -> Result<Vec<u8>> {
    let mut reader = png::Decoder::new(Cursor::new(file)).read_info()?;
    let mut pixels = vec![0; 396 * 224 * 3];
    reader.next_frame(&mut pixels)?;
    Ok(pixels)
}

/// Gives the names of the files that both were left with.
fn assert_the_desktop_agrees(locale: &str, keys: &[KeyName]) -> Result<Vec<String>> {
    let browser = Browser::start(locale)?;
    browser.before_page("standIns.stopClock()")?;
    browser.open("")?;
    let (mut script, mut pictures) = (String::new(), Vec::new());
    for some in [&[][..]].into_iter().chain(keys.chunks(KEYS_PER_PICTURE)) {
        let names = json!(Vec::from_iter(some.iter().copied().map(browsers_name)));
        browser.evaluate(&format!("standIns.play({names}, {})", SECONDS_PER_KEY * 1000))?;
        script
            .extend(some.iter().map(|key| format!("wait {}\nkey {key}\n", SECONDS_PER_KEY * 128)));
        script += &format!("shot {}.png\n", pictures.len());
        pictures.push((browser.pixels()?, browser.screen()?));
    }

    let folder = tempfile::tempdir()?;
    let folder = folder.path();
    fs::write(folder.join("script"), script)?;
    let mut desktop = built::desktop_game()?;
    desktop.args(["--script", "script", "--saves", "saves"]).current_dir(folder);
    let output = desktop.args(["--lang", locale]).output()?;
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    for (index, (pixels, screen)) in pictures.iter().enumerate() {
        let theirs = pixels_of(fs::read(folder.join(format!("{index}.png")))?)?;
        assert!(*pixels == theirs, "picture {index} differs:\n{screen}");
    }

    let names = fs::read_dir(folder.join("saves"))?.flatten();
    let mut names = Vec::from_iter(names.filter_map(|it| it.file_name().into_string().ok()));
    // The engine's own files have upper-case names. The desktop keeps others beside them.
    names.retain(|name| *name == name.to_uppercase());
    names.sort();
    let stored = browser.stored()?;
    assert_eq!(Vec::from_iter(stored.keys().cloned()), names);
    for (name, bytes) in stored {
        assert!(bytes == fs::read(folder.join("saves").join(&name))?, "{name} differs");
    }
    Ok(names)
}

#[test]
fn a_whole_descent_gives_the_desktops_pixels_and_record() -> Result<()> {
    let names = assert_the_desktop_agrees("en", &winning_keys())?;
    assert!(names.iter().any(|name| name.ends_with(".TXT")), "{names:?}");
    Ok(())
}

#[test]
fn the_start_of_a_campaign_in_french_gives_the_desktops_pixels_and_saves() -> Result<()> {
    let mut console = Headless::new(Machine::Desktop);
    let mut bot = Bot::new(&mut console, Machine::Desktop);
    bot.create(&Setup { name: "Zoé".try_into().unwrap(), ..Setup::new(2026) })?;
    bot.play(Style::Sensible);
    let names = assert_the_desktop_agrees("fr", &bot.keys()[..1500])?;
    assert!(names.iter().filter(|name| name.ends_with(".SAV")).count() >= 2, "{names:?}");
    Ok(())
}
