//! A phone, with no keyboard.

use anyhow::Result;
use caldoria_bot::{Bot, Console, Ending, Style};
use caldoria_browser::Browser;
use caldoria_core::content::descent::Rank;
use caldoria_core::rules::{Mode, Setup};
use caldoria_core::{App, Button, Input, Key, KeyName, Machine};
use caldoria_headless::Headless;
use serde_json::{Value, json};

fn phone(width: u32, height: u32) -> Result<Browser> {
    let browser = Browser::start("en")?;
    browser.resize(width, height, true).map(|()| browser)
}

/// Finds on the screen a way to do with a finger what the bot wants of a key.
struct Finger {
    game: Headless,
    touches: Vec<Value>,
}

impl Finger {
    fn push(&mut self, button: Button) {
        self.touches.push(json!(format!("[data-pad={button:?}]")));
        self.game.input(Input::Pad(button));
    }

    /// Taps the first place that has these words.
    fn tap(&mut self, words: &str) {
        let screen = self.game.screen();
        let before =
            |(row, text): (usize, &str)| Some((row, text.split_once(words)?.0.chars().count()));
        let found = screen.lines().enumerate().find_map(before);
        let (row, column) = found.unwrap_or_else(|| panic!("no {words:?} to tap:\n{screen}"));
        self.touches.push(json!([column + 1, row]));
        self.game.input(Input::Click { column: column as u8 + 1, row: row as u8 });
    }

    /// Where no numbered list shows, a digit means that row of the pack.
    fn choose(&mut self, digit: char) {
        let screen = self.game.screen_name();
        let is_for_pack = screen == "map" || self.game.screen().contains("or its number");
        if is_for_pack {
            self.push(Button::Pack);
        }
        let rows = ["│", "► ", "  "].map(|before| format!("{before}{digit} "));
        let shown = self.game.screen();
        self.tap(rows.iter().find(|it| shown.contains(*it)).unwrap_or(&rows[0]));
        if self.game.screen_name() == "inventory" {
            self.push(Button::Back);
        }
    }
}

impl Console for Finger {
    fn app(&self) -> &App {
        &self.game.app
    }

    fn press(&mut self, key: KeyName) {
        let KeyName::Desktop(key) = key else { unreachable!("the bot is at a desktop") };
        match key {
            Key::Up => self.push(Button::Up),
            Key::Down => self.push(Button::Down),
            Key::Left => self.push(Button::Left),
            Key::Right => self.push(Button::Right),
            Key::Enter => self.push(Button::Confirm),
            Key::Escape => self.push(Button::Back),
            Key::Char(digit @ '0'..='9') => self.choose(digit),
            Key::Backspace => self.tap("D Drop"),
            _ => {
                self.push(Button::Actions);
                let label =
                    if key == Key::Tab { key.to_string() } else { key.to_string().to_uppercase() };
                self.tap(&format!(" {label:<8}│"));
            }
        }
    }
}

#[test]
fn a_descent_is_won_by_touch_alone() -> Result<()> {
    let play = |seed| {
        let mut finger = Finger { game: Headless::new(Machine::Desktop), touches: Vec::new() };
        finger.game.begin(Setup { mode: Mode::Descent(Rank::Open), ..Setup::new(seed) });
        let ending = Bot::new(&mut finger, Machine::Desktop).play(Style::Sensible).ending;
        (ending == Ending::Won).then_some((seed, finger))
    };
    let (seed, mut finger) = (1..20).find_map(play).expect("the bot wins a Descent");
    let browser = phone(390, 760)?;
    browser.before_page("standIns.stopClock()")?;
    browser.open(&format!("#seed={seed}"))?;
    browser.evaluate("standIns.play(Array(2).fill('[data-pad=Confirm]'), 8000, true)")?;
    browser.evaluate(&format!("standIns.play({}, 8000, true)", json!(finger.touches)))?;
    assert_eq!(finger.game.screen_name(), "victory");
    assert_eq!(
        browser.screen()?.lines().take(6).collect::<Vec<_>>(),
        finger.game.screen().lines().take(6).collect::<Vec<_>>()
    );
    Ok(())
}

#[test]
fn the_screen_and_the_controls_are_in_view_and_answer_a_real_finger_either_way_up() -> Result<()> {
    for (width, height) in [(360, 640), (740, 340)] {
        let browser = phone(width, height)?;
        browser.open("")?;
        let misfits = browser.evaluate(
            "[...document.querySelectorAll('#screen, .pad button')].filter(it => {
                const box = it.getBoundingClientRect();
                return box.left < 0 || box.top < 0 || box.right > innerWidth + 1
                    || box.bottom > innerHeight + 1 || Math.min(box.width, box.height) < 44;
            }).map(it => it.outerHTML.slice(0, 60))",
        )?;
        assert_eq!(misfits, json!([]), "{width} by {height}");
        browser.touch("[data-pad=Down]")?;
        browser.wait_for("#screen", "► The Descent")?;
        browser.touch("New game")?;
        browser.wait_for("#screen", "Difficulty")?;
        browser.touch("[data-pad=Down]")?;
        browser.wait_until("!$('#typing').hidden")?;
        browser.write("#typed", "Zoé")?;
        browser.wait_for("#screen", "Zoé")?;
    }
    Ok(())
}
