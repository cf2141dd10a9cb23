//! The self-test, run on the add-in as its first owner would run it.

use anyhow::{Context, Error, Result};
use caldoria_core::content::{Scheme, key};
use caldoria_core::{CalcKey as Key, Language};
use caldoria_parity::Player;
use caldoria_sim::{Controller, Flash, Options, State};

use crate::launch;
use crate::parity::assert_the_desktop_agrees;

fn open(player: &mut Player, language: Language) -> Result<()> {
    player.choose_language(language)?;
    for label in [key::MENU_OPTIONS, key::OPTION_SELF_TEST] {
        player.select(label)?;
        player.press(Key::Exe)?;
    }
    player.expect("self_test")
}

/// At the last question, with the others skipped.
fn skip_to_the_end(flash: Flash) -> Result<Player> {
    let mut player = launch(flash)?;
    open(&mut player, Language::default())?;
    player.play("key EXE 6")?;
    Ok(player)
}

fn words(player: &mut Player) -> Result<String> {
    Ok(player.screen_text()?.split_whitespace().collect::<Vec<_>>().join(" "))
}

fn pass_every_page(player: &mut Player) -> Result<()> {
    for _ in 0..2 {
        player.snapshot()?;
        player.press(Key::Function(1))?;
    }
    for key in Key::all().filter(|key| ![Key::Menu, Key::Exe].contains(key)) {
        player.press(key)?;
        player.snapshot()?;
    }
    player.play("key EXE 2")?;
    for key in [Key::Up, Key::Down, Key::Left, Key::Right, Key::Exit, Key::Exe] {
        player.play(&format!("down {key}\nwait 130"))?;
        player.snapshot()?;
        player.play(&format!("up {key}"))?;
        player.snapshot()?;
    }
    player.press(Key::Exe)?;
    player.snapshot()?;

    // What this page asks for is the OS's doing, so it stays out of the desktop's script.
    let picture = player.calculator.panel();
    for (keys, state) in [("MENU", State::MainMenu), ("MENU\nkey UP", State::Running)] {
        player.calculator.play(&format!("key {keys}"))?;
        assert_eq!(player.calculator.state(), state);
    }
    assert!(player.calculator.panel() == picture);
    player.calculator.play("key SHIFT\nkey AC")?;
    assert_eq!(player.calculator.state(), State::Off);
    player.calculator.play("key AC")?;
    assert!(player.calculator.panel() == picture);

    player.press(Key::Function(1))?;
    player.snapshot()
}

#[test]
fn it_passes_on_both_lcds_with_the_pixels_of_the_desktop() -> Result<()> {
    let controllers = [Controller::R61524, Controller::Of2025];
    for (controller, language) in controllers.into_iter().zip(Language::built_in()) {
        for harsh in [false, true] {
            let options = Options { controller, harsh, ..Options::default() };
            let mut player = Player::new(Flash::default(), &options)?;
            open(&mut player, language)?;
            let files = player.calculator.flash().files().count();
            pass_every_page(&mut player)?;
            let summary = words(&mut player)?;
            assert_eq!(summary.matches(" OK ").count(), 7, "{summary}");
            assert_eq!(player.calculator.flash().files().count(), files);
            assert_the_desktop_agrees(&player)?;
        }
    }
    Ok(())
}

#[test]
fn the_pages_that_name_colours_look_the_same_in_every_palette() -> Result<()> {
    let pages_in = |scheme: Scheme| -> Result<[Vec<u16>; 3]> {
        let settings = format!("palette={}", scheme.info().id);
        let mut player = launch(Flash::default().with_file("CALDORIA.CFG", settings.as_bytes()))?;
        open(&mut player, Language::default())?;
        let mut pages = [const { Vec::new() }; 3];
        for page in &mut pages {
            *page = player.calculator.panel();
            player.press(Key::Exe)?;
        }
        Ok(pages)
    };
    let usual = pages_in(Scheme::Default)?;
    for &scheme in Scheme::ALL {
        let pages = pages_in(scheme)?;
        assert!(pages[..2] == usual[..2], "{}", scheme.info().id);
        assert!(pages[2] != usual[2] || !scheme.info().phosphor, "the palette should come back");
    }
    Ok(())
}

#[test]
fn a_full_storage_memory_is_named() -> Result<()> {
    let mut player = skip_to_the_end(Flash::default().with_capacity(3000))?;
    player.press(Key::Exe)?;
    let summary = words(&mut player)?;
    assert!(summary.contains("File FAILED when writing"), "{summary}");
    assert!(summary.contains("The storage is full."), "{summary}");
    Ok(())
}

/// A script's clock stands still while the add-in works, so this one moves it as the model says.
#[test]
fn the_timings_are_within_a_tenth_of_the_figures_shown_for_the_model() -> Result<()> {
    let mut player = skip_to_the_end(Flash::default())?;
    let (calculator, mut ticks) = (&mut player.calculator, 0);
    let start = calculator.cost();
    calculator.set_key(Key::Exe, true)?;
    while !calculator.is_idle() {
        calculator.run_for(1)?;
        let cost = calculator.cost() - start;
        // The model has no figure for a file call, so here each takes a tick.
        while ticks < (cost.milliseconds() * 0.128) as u64 + cost.file_calls {
            calculator.tick()?;
            ticks += 1;
        }
    }
    let summary = words(&mut player)?;
    let after = |label: &str| Ok::<_, Error>(summary.split_once(label).context("no such line")?.1);
    let time = |text: &str| Ok::<f64, Error>(text.split(' ').next().unwrap_or_default().parse()?);
    for label in ["200 world ", "typical steps ", "on average "] {
        let (_, model) = after(label)?.split_once("model ").context("no model")?;
        let (taken, model) = (time(after(label)?)?, time(model)?);
        assert!((taken / model - 1.0).abs() <= 0.1, "correct `MODEL_*` in summary.rs: {summary}");
    }
    let [whole, create, write, delete] =
        ["'s test ", "creating it ", "writing it ", "deleting it "].map(|it| time(after(it)?));
    let parts = [create?, write?, delete?];
    assert!(!parts.contains(&0.0) && parts.iter().sum::<f64>() < whole?, "{summary}");
    Ok(())
}
