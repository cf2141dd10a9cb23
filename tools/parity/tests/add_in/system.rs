//! The add-in behaves like one of Casio's: MENU, power-off, another app, and a crash.

use anyhow::Result;
use caldoria_core::CalcKey as Key;
use caldoria_core::content::WorldSize;
use caldoria_core::gfx::font::Glyph;
use caldoria_parity::built;
use caldoria_sim::{Flash, Options, Simulator, State, WIDTH};

use crate::{launch, on_the_road};

#[test]
fn it_sleeps_in_the_os_until_a_key_comes() -> Result<()> {
    let mut player = on_the_road(Flash::default(), WorldSize::Standard)?;
    let before = player.calculator.cost().instructions;
    player.play("wait 1280")?;
    assert_eq!(player.calculator.cost().instructions, before);
    Ok(())
}

#[test]
fn menu_leaves_and_returns_and_the_next_key_repairs_the_picture() -> Result<()> {
    let mut player = on_the_road(Flash::default(), WorldSize::Standard)?;
    let (status, picture) = (player.status()?, player.calculator.panel());
    player.press(Key::Menu)?;
    assert_eq!(player.calculator.state(), State::MainMenu);
    player.press(Key::Menu)?;
    assert!(player.calculator.panel() != picture, "the harsh OS should have drawn over it");
    player.press(Key::Alpha)?;
    assert!(player.calculator.panel() == picture);
    assert_eq!(player.status()?, status);
    Ok(())
}

#[test]
fn shift_then_ac_switches_off_and_on_comes_back_to_the_same_picture() -> Result<()> {
    let mut player = on_the_road(Flash::default(), WorldSize::Standard)?;
    let picture = player.calculator.panel();
    player.play("key AC\nkey SHIFT\nkey ALPHA\nkey AC\nkey SHIFT 2\nkey AC")?;
    assert_eq!(player.calculator.state(), State::Running);
    player.play("key SHIFT\nkey AC")?;
    assert_eq!(player.calculator.state(), State::Off);
    player.press(Key::Ac)?;
    assert!(player.calculator.panel() == picture);
    player.walk(3).map(drop)
}

#[test]
fn shift_then_ac_saves_first_so_that_the_batteries_can_be_changed() -> Result<()> {
    let mut player = on_the_road(Flash::default(), WorldSize::Standard)?;
    let status = player.status()?;
    player.play("key SHIFT\nkey AC")?;
    let mut later = launch(player.calculator.flash().clone())?;
    later.resume()?;
    assert_eq!(later.status()?, status);
    Ok(())
}

#[test]
fn starting_another_app_keeps_the_game() -> Result<()> {
    let mut player = on_the_road(Flash::default(), WorldSize::Standard)?;
    let status = player.status()?;
    player.play("key MENU\nkey 1")?;
    assert_eq!(player.calculator.state(), State::Quit);

    let mut later = launch(player.calculator.flash().clone())?;
    later.resume()?;
    assert_eq!(later.status()?, status);
    Ok(())
}

/// Reads the ASCII on a VRAM of one background colour, since a crashed game answers no probe.
fn read_panel(panel: &[u16]) -> String {
    let read_cell = |cell: usize| {
        let corner = cell / 66 * 8 * WIDTH + cell % 66 * 6;
        let rows: [u8; 8] = std::array::from_fn(|y| {
            let pixels = &panel[corner + y * WIDTH..][..6];
            pixels.iter().fold(0, |bits, &pixel| bits << 1 | u8::from(pixel != panel[6]))
        });
        (' '..='~').find(|&character| *Glyph::of(character).rows() == rows).unwrap_or('?')
    };
    (0..66 * 28).map(read_cell).collect()
}

#[test]
fn a_panic_shows_its_place_leaves_menu_working_and_saves_nothing() -> Result<()> {
    let options = Options { harsh: true, ..Options::default() };
    let mut calculator = Simulator::new(&built::crashing_add_in()?, Flash::default(), &options);
    calculator.press(Key::Exe)?;
    let picture = calculator.panel();
    let message = read_panel(&picture);
    assert!(message.contains("cg50/src/lib.rs") && message.contains("MENU"), "{message}");

    calculator.play("key MENU 2\nkey EXE")?;
    assert!(calculator.panel() == picture);
    let file_calls = calculator.file_calls();
    calculator.play("key MENU\nkey 1")?;
    assert_eq!((calculator.state(), calculator.file_calls()), (State::Quit, file_calls));
    Ok(())
}
