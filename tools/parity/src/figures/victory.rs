//! A whole game, played by the bot's keys from the first screen to the victory.

use anyhow::{Context, Result, bail, ensure};
use caldoria_bot::{Bot, Console, Ending, Style};
use caldoria_core::content::descent::{FLOORS_PER_ACT, Rank};
use caldoria_core::content::{SiteKind, WorldSize};
use caldoria_core::rules::{Mode, Setup};
use caldoria_core::save::PAGE_BYTES;
use caldoria_core::{KeyName, Machine};
use caldoria_headless::{Headless, MemoryStorage};
use caldoria_sim::Flash;

use super::{Measures, budget, percentile, switch_on};
use crate::Player;
use crate::profile::Counts;

const KEYS_PER_SNAPSHOT: usize = 500;

impl Measures {
    /// Gives the player, who has won.
    pub fn add_victory(&mut self) -> Result<Player> {
        self.add_win("Victory", Mode::Campaign, (SiteKind::Ashenfell, 2))
    }

    /// The same for the Descent.
    pub fn add_descent(&mut self) -> Result<Player> {
        self.add_win("Descent", Mode::Descent(Rank::Open), (SiteKind::Descent, FLOORS_PER_ACT - 1))
    }

    /// `last` is the kind of site and the level on which such a game is won.
    fn add_win(&mut self, title: &str, mode: Mode, last: (SiteKind, u8)) -> Result<Player> {
        let mut player = switch_on(Flash::default())?;
        let (mut delays, mut saves) = (Vec::new(), Vec::new());
        // The same engine on the host says what each key did.
        let mut twin = on_the_host();
        let (mut keys, mut steps, mut floors, mut went_deep) = (vec![], vec![], vec![], false);
        for key in winning_keys(mode).context("the bot won no game")? {
            let KeyName::Calculator(pressed) = key else { bail!("{key} is a desktop key") };
            let cost = player.press(pressed)?;
            if keys.len() % KEYS_PER_SNAPSHOT == 0 {
                player.snapshot()?;
            }
            keys.push(cost);
            delays.push(player.calculator.first_picture().context("a key showed nothing")?);
            saves.extend((cost.bytes_written >= PAGE_BYTES.into()).then_some(cost));
            let before = twin.app.game().map(|(game, _)| (game.floor(), game.tally.steps));
            Console::press(&mut twin, key);
            let Some(((floor, step), (game, maps))) = before.zip(twin.app.game()) else { continue };
            if let Some(entered) = game.floor().filter(|&now| Some(now) != floor) {
                went_deep |= entered.level == last.1 && game.is_at(last.0, &maps.world);
                floors.push(cost);
                if mode != Mode::Campaign {
                    player.snapshot()?;
                }
            } else if game.tally.steps > step {
                steps.push(cost);
            }
        }
        player.expect("victory")?;
        player.snapshot()?;
        ensure!(went_deep, "the hero won without entering the last floor");

        let counts = Counts::of(&player.calculator);
        self.add_steps(&format!("{title}, {} steps", steps.len()), &mut steps, Some(counts));
        for (rank, percent) in [("median", 50), ("99th percentile", 99), ("worst", 100)] {
            let (name, cost) =
                (format!("{title}, {} keys, {rank}", keys.len()), percentile(&mut keys, percent));
            self.add(&name, cost, None, None);
        }
        let name = format!("{title}, worst of {} floors", floors.len());
        self.add(&name, percentile(&mut floors, 100), Some(budget::FLOOR), None);
        self.add_delays(title, &mut delays);
        self.add_autosaves(title, &saves, WorldSize::Standard);
        self.note_stacks(&player);
        Ok(player)
    }
}

fn on_the_host() -> Headless {
    Headless::launch(Machine::Calculator, None, MemoryStorage::default())
}

/// The keys of the first game that the bot wins.
fn winning_keys(mode: Mode) -> Option<Vec<KeyName>> {
    (1..20).find_map(|seed| {
        let mut console = on_the_host();
        let mut bot = Bot::new(&mut console, Machine::Calculator);
        bot.create(&Setup { mode, ..Setup::new(seed) }).ok()?;
        (bot.play(Style::Sensible).ending == Ending::Won).then(|| bot.keys().to_vec())
    })
}
