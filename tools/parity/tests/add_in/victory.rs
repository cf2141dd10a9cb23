//! The bot's keys win a whole game on the add-in, as they do on the desktop, and quickly enough.

use anyhow::{Context, Result};
use caldoria_bot::{Bot, Console, Ending, Style};
use caldoria_core::Machine;
use caldoria_core::content::SiteKind;
use caldoria_core::rules::{Being, Setup};
use caldoria_headless::{Headless, MemoryStorage};
use caldoria_parity::figures::{CPU_STACK_BUDGET, FLOOR_BUDGET, STEP_BUDGET};
use caldoria_script::KeyName;
use caldoria_sim::Flash;

use crate::parity::assert_the_desktop_agrees;

const KEYS_PER_SNAPSHOT: usize = 500;
/// A floor with this many enemies left on it is crowded.
const CROWD: usize = 12;

fn launch() -> Headless {
    Headless::launch(Machine::Calculator, None, MemoryStorage::default())
}

/// The keys of the first Normal game that the bot wins.
fn winning_keys() -> Option<Vec<KeyName>> {
    (1..20).find_map(|seed| {
        let mut console = launch();
        let mut bot = Bot::new(&mut console, Machine::Calculator);
        bot.create(&Setup::new(seed)).ok()?;
        (bot.play(Style::Sensible).ending == Ending::Won).then(|| bot.keys().to_vec())
    })
}

fn median(mut costs: Vec<u64>) -> u64 {
    costs.sort_unstable();
    costs[costs.len() / 2]
}

#[test]
fn a_whole_victory_ends_on_the_same_pixels_within_its_budgets() -> Result<()> {
    let mut player = crate::launch(Flash::default())?;
    // The same engine on the host says what each key did.
    let mut twin = launch();
    let (mut steps, mut crowded_steps, mut entries) = (Vec::new(), Vec::new(), Vec::new());
    for (index, key) in winning_keys().context("the bot won no game")?.into_iter().enumerate() {
        let KeyName::Calculator(calculator_key) = key else { panic!("{key} is a desktop key") };
        let cost = player.press(calculator_key)?.instructions;
        if index % KEYS_PER_SNAPSHOT == 0 {
            player.snapshot()?;
        }
        let before = twin.app.game().map(|(game, _)| (game.floor(), game.tally.steps));
        Console::press(&mut twin, key);
        let Some(((floor, step), (game, maps))) = before.zip(twin.app.game()) else { continue };
        if let Some(entered) = game.floor().filter(|&now| Some(now) != floor) {
            entries.push((cost, game.site(&maps.world).map(|site| site.kind), entered.level));
        } else if game.tally.steps > step {
            let foes = game.actors.iter().filter(|actor| matches!(actor.being, Being::Foe(_)));
            crowded_steps.extend((foes.count() >= CROWD).then_some(cost));
            steps.push(cost);
        }
    }
    player.expect("victory")?;
    player.snapshot()?;
    assert_the_desktop_agrees(&player)?;

    assert!(
        entries.iter().any(|&(_, kind, level)| (kind, level) == (Some(SiteKind::Ashenfell), 2))
    );
    let dearest = entries.iter().max_by_key(|entry| entry.0).context("no floor was entered")?;
    let (step, crowded_step) = (median(steps), median(crowded_steps));
    println!("Median step {step}, in a crowd {crowded_step}; dearest floor {dearest:?}");
    assert!(step.max(crowded_step) <= STEP_BUDGET && dearest.0 <= FLOOR_BUDGET);
    assert!(player.calculator.stats().cpu_stack <= CPU_STACK_BUDGET);
    Ok(())
}
