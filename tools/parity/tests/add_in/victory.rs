//! The bot's keys win a whole game on the add-in, as they do on the desktop, and quickly enough.

use anyhow::{Context, Result};
use caldoria_bot::{Bot, Console, Ending, Style};
use caldoria_core::content::{Enemy, SiteKind};
use caldoria_core::rules::{Actor, Being, Foe, Setup};
use caldoria_core::{Language, Machine};
use caldoria_headless::{Headless, MemoryStorage, forge};
use caldoria_parity::figures::{CPU_STACK_BUDGET, FLOOR_BUDGET, STEP_BUDGET};
use caldoria_script::{CalculatorKey, KeyName};
use caldoria_sim::Flash;

use crate::parity::assert_the_desktop_agrees;

const KEYS_PER_SNAPSHOT: usize = 500;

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
    let (mut steps, mut entries) = (Vec::new(), Vec::new());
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
    let step = median(steps);
    println!("Median step {step}; dearest floor {dearest:?}");
    assert!(step <= STEP_BUDGET && dearest.0 <= FLOOR_BUDGET);
    assert!(player.calculator.stats().cpu_stack <= CPU_STACK_BUDGET);
    Ok(())
}

#[test]
fn a_step_keeps_its_budget_with_forty_enemies_about() -> Result<()> {
    let crowded = forge(include_bytes!("../../../../saves/v3-catacomb.sav"), |game, maps| {
        let (floor, here) = (&maps.floor, game.here());
        // Near enough to stir, and too far to start a fight in six steps.
        let mut places: Vec<_> = floor.bounds().positions().collect();
        places.retain(|&pos| floor.tile(pos).info().walkable && pos.steps_to(here) > 8);
        places.sort_by_key(|pos| pos.steps_to(here));
        let ghoul = Being::Foe(Foe::new(Enemy::Ghoul, 11));
        game.actors = places[..40].iter().map(|&pos| Actor::new(pos, ghoul)).collect();
    });
    let mut player = crate::launch(Flash::default().with_file("CALD1A.SAV", &crowded))?;
    player.choose_language(Language::default())?;
    player.press(CalculatorKey::Exe)?;
    let mut steps = Vec::new();
    for key in [CalculatorKey::Left, CalculatorKey::Right].repeat(3) {
        steps.push(player.press(key)?.instructions);
        player.expect("map")?;
    }
    let step = median(steps);
    println!("Median step among 40 enemies {step}");
    assert!(step <= STEP_BUDGET);
    Ok(())
}
