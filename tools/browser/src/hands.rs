//! What a player does to the page. The browser takes all of it for real input.

use std::fs;

use anyhow::{Context, Result, ensure};
use base64::prelude::{BASE64_STANDARD, Engine as _};
use serde_json::{Value, json};

use crate::Browser;

/// What the browser needs to act on a key itself, as when Tab moves the focus.
const KEY_CODES: [(&str, u8); 8] = [
    ("Tab", 9),
    ("Enter", 13),
    ("Escape", 27),
    ("ArrowLeft", 37),
    ("ArrowUp", 38),
    ("ArrowRight", 39),
    ("ArrowDown", 40),
    ("Backspace", 8),
];
const SHIFT: u8 = 8;

impl Browser {
    /// Presses keys by the browser's names for them, such as `ArrowUp Shift+Tab i`. `&/Digit1` also
    /// says where a key lies.
    pub fn press(&self, keys: &str) -> Result<()> {
        for name in keys.split(' ') {
            let plain = name.strip_prefix("Shift+");
            let (key, code) = name.split_once('/').unwrap_or((plain.unwrap_or(name), ""));
            let number = KEY_CODES.iter().find(|row| row.0 == key).map_or(0, |row| row.1);
            let text = match key {
                "Enter" => "\r",
                _ if key.chars().count() == 1 => key,
                _ => "",
            };
            for kind in ["keyDown", "keyUp"] {
                let event = json!({
                    "type": kind, "key": key, "code": code, "text": text,
                    "windowsVirtualKeyCode": number, "modifiers": plain.map_or(0, |_| SHIFT),
                });
                self.driver.devtools("Input.dispatchKeyEvent", event)?;
            }
            self.screen()?;
        }
        Ok(())
    }

    /// The path of an element, for WebDriver's commands.
    fn element(&self, selector: &str) -> Result<String> {
        let found =
            self.driver.post("/element", json!({ "using": "css selector", "value": selector }))?;
        let id = found.as_object().and_then(|it| it.values().next()?.as_str());
        Ok(format!("/element/{}", id.context("no element")?))
    }

    pub fn click(&self, selector: &str) -> Result<()> {
        self.driver.post(&(self.element(selector)? + "/click"), json!({})).map(drop)
    }

    /// Goes to one of the page's tabs.
    pub fn show(&self, view: &str) -> Result<()> {
        self.click(&format!("nav [href='#{view}']"))?;
        self.wait_until(&format!("document.body.dataset.view == '{view}'"))
    }

    /// Types over what a field holds.
    pub fn write(&self, selector: &str, text: &str) -> Result<()> {
        self.click(selector)?;
        self.evaluate("document.activeElement.select()")?;
        self.driver.devtools("Input.insertText", json!({ "text": text })).map(drop)
    }

    /// Where an element is, or the first place at which the game's screen has these words.
    fn place_of(&self, target: &str) -> Result<(Value, Value)> {
        let mut place = self.evaluate(&format!("standIns.placeOf({})", json!(target)))?;
        ensure!(place.is_array(), "no {target} to point at:\n{}", self.screen()?);
        Ok((place[0].take(), place[1].take()))
    }

    /// Clicks words of the game's screen.
    pub fn point_at(&self, words: &str) -> Result<()> {
        let (x, y) = self.place_of(words)?;
        for kind in ["mousePressed", "mouseReleased"] {
            let event = json!({ "type": kind, "x": x, "y": y, "button": "left", "clickCount": 1 });
            self.driver.devtools("Input.dispatchMouseEvent", event)?;
        }
        Ok(())
    }

    /// Taps a control, by a selector in square brackets, or else words of the game's screen.
    pub fn touch(&self, target: &str) -> Result<()> {
        let (x, y) = self.place_of(target)?;
        for (kind, fingers) in
            [("touchStart", json!([{ "x": x, "y": y }])), ("touchEnd", json!([]))]
        {
            let event = json!({ "type": kind, "touchPoints": fingers });
            self.driver.devtools("Input.dispatchTouchEvent", event)?;
        }
        Ok(())
    }

    /// Gives files to an input, as its dialog does.
    pub fn pick(&self, selector: &str, files: &[(&str, &[u8])]) -> Result<()> {
        let folder = tempfile::tempdir_in(self.folder.path())?.keep();
        let mut paths = Vec::new();
        for (name, bytes) in files {
            fs::write(folder.join(name), bytes)?;
            paths.push(folder.join(name).display().to_string());
        }
        let paths = json!({ "text": paths.join("\n") });
        self.driver.post(&(self.element(selector)? + "/value"), paths).map(drop)
    }

    /// Clicks a button, and gives the file of this name that it downloads.
    pub fn download(&self, selector: &str, name: &str) -> Result<Vec<u8>> {
        let path = self.downloads().join(name);
        fs::remove_file(&path).ok();
        self.click(selector)?;
        self.wait(name, || Ok(fs::read(&path).ok().filter(|bytes| !bytes.is_empty())))
    }

    /// Makes the next folder that the player picks one with these files. A name that ends in `/` is
    /// a folder.
    pub fn offer_drive(&self, files: &[(&str, &[u8])]) -> Result<()> {
        let files = files.iter().map(|(name, bytes)| (name, BASE64_STANDARD.encode(bytes)));
        let files = json!(Vec::from_iter(files));
        self.evaluate(&format!("standIns.offerDrive({files})")).map(drop)
    }
}
