//! Opens the page, and reads what it shows and stores.

use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;
use std::thread::sleep;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};
use base64::prelude::{BASE64_STANDARD, Engine as _};
use caldoria_parity::built;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::driver::Driver;

const STAND_INS: &str = include_str!("../stand-ins.js");
/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

pub struct Browser {
    pub(crate) driver: Driver,
    /// The profile, the downloads, and the files that are picked.
    pub(crate) folder: TempDir,
    locale: String,
}

impl Browser {
    /// With a new profile, and no page yet.
    pub fn start(locale: &str) -> Result<Self> {
        let folder = tempfile::tempdir()?;
        let driver = Driver::start(&folder.path().join("profile"), locale)?;
        let browser = Self { driver, folder, locale: locale.to_owned() };
        browser.prepare_tab().map(|()| browser)
    }

    /// In English, at this end of a link.
    pub fn at(end: &str) -> Result<Self> {
        let browser = Self::start("en-US")?;
        browser.open(end).map(|()| browser)
    }

    fn prepare_tab(&self) -> Result<()> {
        let downloads = json!({ "behavior": "allow", "downloadPath": self.downloads() });
        self.driver.devtools("Browser.setDownloadBehavior", downloads)?;
        self.before_page(STAND_INS)
    }

    pub(crate) fn downloads(&self) -> PathBuf {
        self.folder.path().join("downloads")
    }

    /// Runs a script before the page's own, whenever this tab loads it.
    pub fn before_page(&self, script: &str) -> Result<()> {
        let script = json!({ "source": script });
        self.driver.devtools("Page.addScriptToEvaluateOnNewDocument", script).map(drop)
    }

    /// A screen of this size, in the page's pixels. A phone's is dense, and feels a finger.
    pub fn resize(&self, width: u32, height: u32, is_phone: bool) -> Result<()> {
        let density = if is_phone { 3 } else { 1 };
        let screen = json!({
            "width": width, "height": height, "deviceScaleFactor": density, "mobile": is_phone,
        });
        self.driver.devtools("Emulation.setDeviceMetricsOverride", screen)?;
        let touch = json!({ "enabled": is_phone });
        self.driver.devtools("Emulation.setTouchEmulationEnabled", touch).map(drop)
    }

    pub fn open(&self, end: &str) -> Result<()> {
        let address = format!("file://{}{end}", built::page()?.display());
        self.driver.post("/url", json!({ "url": address }))?;
        self.wait_until("$('#screen').textContent")
    }

    pub fn reload(&self) -> Result<()> {
        self.driver.post("/refresh", json!({}))?;
        self.wait_until("$('#screen').textContent")
    }

    /// Ends the browser, in good order or not, and opens the page in another on the same profile.
    pub fn restart(&mut self, is_crash: bool) -> Result<()> {
        if !is_crash {
            self.driver.quit()?;
        }
        self.driver.kill();
        self.driver = Driver::start(&self.folder.path().join("profile"), &self.locale)?;
        self.prepare_tab()?;
        self.open("")
    }

    /// Opens the page in a new tab. Gives the old tab and the new.
    pub fn open_another(&self, end: &str) -> Result<[String; 2]> {
        let old = self.driver.current_tab()?;
        let new = self.driver.post("/window/new", json!({ "type": "tab" }))?;
        let new = new["handle"].as_str().context("no new tab")?.to_owned();
        self.switch_to(&new)?;
        self.prepare_tab()?;
        self.open(end).map(|()| [old, new])
    }

    pub fn switch_to(&self, tab: &str) -> Result<()> {
        self.driver.post("/window", json!({ "handle": tab })).map(drop)
    }

    /// The value of a script, in which `$` finds an element. It fails if the page has thrown anything.
    pub fn evaluate(&self, expression: &str) -> Result<Value> {
        let script = format!(
            "const $ = it => document.querySelector(it); return [await ({expression}), standIns.errors]"
        );
        let mut both =
            self.driver.post("/execute/sync", json!({ "script": script, "args": [] }))?;
        ensure!(both[1] == json!([]), "the page failed: {}", both[1]);
        Ok(both[0].take())
    }

    /// What a player sees of an element's text.
    pub fn text(&self, selector: &str) -> Result<String> {
        let text = self.evaluate(&format!("$({}).innerText", json!(selector)))?;
        Ok(text.as_str().unwrap_or_default().to_owned())
    }

    /// The game's 28 rows, once it has done its work.
    pub fn screen(&self) -> Result<String> {
        self.wait_until("$('#screen').ariaBusy == 'false'")?;
        Ok(self.evaluate("$('#screen').textContent")?.as_str().unwrap_or_default().to_owned())
    }

    pub fn wait_until(&self, condition: &str) -> Result<()> {
        let holds = || Ok((self.evaluate(&format!("Boolean({condition})"))? == true).then_some(()));
        self.wait(condition, holds)
    }

    /// Waits for an element to hold these words.
    pub fn wait_for(&self, selector: &str, words: &str) -> Result<()> {
        self.wait_until(&format!("$({})?.textContent.includes({})", json!(selector), json!(words)))
    }

    pub(crate) fn wait<T>(&self, what: &str, look: impl Fn() -> Result<Option<T>>) -> Result<T> {
        let start = Instant::now();
        while start.elapsed() < PATIENCE {
            match look()? {
                Some(found) => return Ok(found),
                None => sleep(Duration::from_millis(10)),
            }
        }
        let screen = self.evaluate("$('#screen').textContent")?;
        bail!(
            "never: {what}\n{}\n{:.2000}",
            screen.as_str().unwrap_or_default(),
            self.text("body")?
        )
    }

    /// The files in the browser's database.
    pub fn stored(&self) -> Result<BTreeMap<String, Vec<u8>>> {
        self.files("standIns.stored()")
    }

    /// The value of a script that gives Base64 by name.
    pub fn files(&self, expression: &str) -> Result<BTreeMap<String, Vec<u8>>> {
        let files: BTreeMap<String, String> = serde_json::from_value(self.evaluate(expression)?)?;
        files.into_iter().map(|(name, text)| Ok((name, BASE64_STANDARD.decode(text)?))).collect()
    }

    /// The game's pixels, as red, green and blue.
    pub fn pixels(&self) -> Result<Vec<u8>> {
        decode(&self.evaluate("standIns.pixels()")?)
    }

    /// Writes what the window shows as a PNG file.
    pub fn photograph(&self, path: PathBuf) -> Result<()> {
        let picture = self.driver.devtools("Page.captureScreenshot", json!({}))?;
        Ok(fs::write(path, decode(&picture["data"])?)?)
    }
}

fn decode(text: &Value) -> Result<Vec<u8>> {
    Ok(BASE64_STANDARD.decode(text.as_str().context("no bytes")?)?)
}
