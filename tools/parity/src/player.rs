//! Someone at the simulated calculator, whose keys are recorded as a script.

use anyhow::{Context, Result, bail};
use caldoria_core::content::TextKey;
use caldoria_core::text::Text;
use caldoria_core::{BUILT_IN_ASSETS, CalcKey as Key, Language};
use caldoria_sim::{Cost, Flash, Options, Simulator};
use serde_json::Value;

use crate::built;

/// Marks the selected row of a list.
const CURSOR: char = '►';
const LONGEST_LIST: usize = 16;

/// All that could be seen at one point of the script.
#[derive(PartialEq)]
pub struct Snapshot {
    /// What `status` then `screen` print.
    pub text: String,
    /// The script writes these to `N.png`, where N counts snapshots from 0.
    pub pixels: Vec<u16>,
}

pub struct Player {
    pub calculator: Simulator,
    /// Everything done so far, for the desktop game to replay.
    pub script: String,
    pub snapshots: Vec<Snapshot>,
}

impl Player {
    /// Launches the add-in.
    pub fn new(flash: Flash, options: &Options) -> Result<Self> {
        let mut calculator = Simulator::new(&built::add_in()?, flash, options);
        calculator.settle()?;
        Ok(Self { calculator, script: String::new(), snapshots: Vec::new() })
    }

    /// Plays and records one line of script.
    pub fn play(&mut self, line: &str) -> Result<()> {
        self.script += &format!("{line}\n");
        self.calculator.play(line).map(drop).with_context(|| format!("at `{line}`"))
    }

    /// Presses a key, and gives the cost of the add-in's whole reaction.
    pub fn press(&mut self, key: Key) -> Result<Cost> {
        let before = self.calculator.cost();
        self.play(&format!("key {key}"))?;
        Ok(self.calculator.cost() - before)
    }

    pub fn snapshot(&mut self) -> Result<()> {
        self.script += &format!("status\nscreen\nshot {}.png\n", self.snapshots.len());
        let text = self.calculator.play("status\nscreen")?;
        self.snapshots.push(Snapshot { text, pixels: self.calculator.panel() });
        Ok(())
    }

    pub fn status(&mut self) -> Result<Value> {
        Ok(serde_json::from_str(&self.calculator.play("status")?)?)
    }

    pub fn screen_name(&mut self) -> Result<String> {
        Ok(self.status()?["screen"].as_str().unwrap_or_default().to_owned())
    }

    pub fn screen_text(&mut self) -> Result<String> {
        Ok(self.calculator.play("screen")?)
    }

    /// Fails unless this screen is showing.
    pub fn expect(&mut self, screen: &str) -> Result<()> {
        if self.screen_name()? != screen {
            bail!("expected the {screen} screen, not:\n{}", self.screen_text()?);
        }
        Ok(())
    }

    /// A label as the game now shows it.
    pub fn label(&mut self, label: TextKey) -> Result<String> {
        let language = self.status()?["lang"].as_str().and_then(Language::from_code);
        Ok(label_in(language.context("the status names no language")?, label))
    }

    /// Presses `key` until the selected row has these words.
    pub fn seek(&mut self, key: Key, words: &str) -> Result<()> {
        for _ in 0..LONGEST_LIST {
            let screen = self.screen_text()?;
            let mut selected = screen.lines().filter_map(|row| row.split_once(CURSOR));
            if selected.any(|(_, row)| row.contains(words)) {
                return Ok(());
            }
            self.press(key)?;
        }
        bail!("{key} never selects \"{words}\" in:\n{}", self.screen_text()?)
    }

    /// Moves down to the row with this label.
    pub fn select(&mut self, label: TextKey) -> Result<()> {
        let words = self.label(label)?;
        self.seek(Key::Down, &words)
    }
}

pub fn label_in(language: Language, label: TextKey) -> String {
    // The screen's text has plain forms of what the font draws alike.
    let words = Text::new(&BUILT_IN_ASSETS, language).format::<256>(label);
    words
        .chars()
        .map(|character| caldoria_core::gfx::font::Glyph::of(character).to_char())
        .collect()
}
