//! Language packs in the calculator's storage memory.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::Result;
use caldoria_core::content::{WorldKind, WorldSize, key};
use caldoria_core::{CalcKey as Key, Language};
use caldoria_parity::Player;
use caldoria_parity::built::desktop_game;
use caldoria_sim::Flash;

use crate::launch;
use crate::parity::assert_the_desktop_agrees_given;

const SPANISH: &[u8] = include_bytes!("../../../../core/tests/fixtures/pack-format-1/ES.LNG");

#[test]
fn the_frozen_pack_and_a_damaged_one_look_as_on_the_desktop() -> Result<()> {
    let flash = Flash::default().with_file("ES.LNG", SPANISH).with_file("DE.LNG", &SPANISH[..600]);
    let mut player = launch(flash.clone())?;
    player.snapshot()?;
    assert!(player.screen_text()?.contains("DE.LNG is damaged"));
    player.press(Key::Exe)?;
    player.seek(Key::Down, "Español")?;
    player.snapshot()?;
    player.press(Key::Exe)?;
    player.snapshot()?;
    assert!(player.screen_text()?.contains("Nueva partida"));
    assert_the_desktop_agrees_given(&player, &flash)
}

/// A calculator with the pack that `lang pack` makes of a folder.
fn flash_with(source: &Path) -> Result<Flash> {
    let folder = tempfile::tempdir()?;
    let pack = folder.path().join("X.LNG");
    let packing =
        desktop_game()?.args(["lang", "pack"]).arg(source).arg("--out").arg(&pack).output()?;
    assert!(packing.status.success(), "{}", String::from_utf8_lossy(&packing.stderr));
    Ok(Flash::default().with_file("X.LNG", &std::fs::read(pack)?[..]))
}

fn flash_with_french() -> Result<Flash> {
    flash_with(concat!(env!("CARGO_MANIFEST_DIR"), "/../../lang/fr").as_ref())
}

#[test]
fn a_change_of_screen_reads_a_pack_at_most_twelve_times() -> Result<()> {
    use Key::*;
    let mut player = launch(flash_with_french()?)?;
    player.choose_language(Language::from_code("fr").unwrap())?;
    player.start_game(WorldKind::Continental, WorldSize::Standard, 2026)?;
    player.walk(40)?;
    let mut most = BTreeMap::new();
    for opener in (1..=6).map(Function).chain([Optn, Vars, Xot, Exit, Log, Ln]) {
        for (place, key) in [opener, Right, Down, Exit, Exit, Exit].into_iter().enumerate() {
            if place > 0 && player.screen_name()? == "map" {
                break;
            }
            let reads = player.press(key)?.file_reads;
            let most = most.entry(player.screen_name()?).or_insert(0);
            *most = reads.max(*most);
        }
    }
    println!("the most reads that led to each screen: {most:?}");
    assert!(most.len() >= 9 && most.values().any(|&reads| reads > 0), "{most:?}");
    assert!(most.values().all(|&reads| reads <= 12), "{most:?}");
    Ok(())
}

#[test]
fn a_whole_pack_plays_as_on_the_desktop_and_a_step_seldom_reads_it() -> Result<()> {
    let flash = flash_with_french()?;
    let mut player = launch(flash.clone())?;
    let start = player.calculator.stats().launch;
    player.choose_language(Language::from_code("fr").unwrap())?;
    player.start_game(WorldKind::Continental, WorldSize::Standard, 2026)?;
    let mut steps = player.walk(150)?.steps;
    // The pack's pages are on the stack, and these are its deepest uses.
    player.save()?;
    player.load()?;
    println!("{:?} bytes of stack", player.calculator.stats().rust_stack);
    player.open_menu(key::MENU_HELP)?;
    player.snapshot()?;

    steps.sort_by_key(|step| step.os_calls);
    let (least, median, most) = (steps[0], steps[steps.len() / 2], steps[steps.len() - 1]);
    let quiet = steps.iter().filter(|step| step.os_calls == least.os_calls).count();
    println!("launch: {start:?}\nsteps: {quiet} quiet, median {median:?}, most {most:?}");
    assert!(most.os_calls > least.os_calls, "the pack was never read");
    assert_eq!(median.os_calls, least.os_calls);
    assert_the_desktop_agrees_given(&player, &flash)
}

/// It has redrawn a letter of the main font too.
#[test]
fn a_longer_language_in_another_alphabet_has_the_desktops_pixels() -> Result<()> {
    use Key::*;
    let folder = tempfile::tempdir()?;
    assert!(desktop_game()?.args(["lang", "pseudo"]).arg(folder.path()).output()?.status.success());
    let source = folder.path().join("ru-XA");
    std::fs::write(source.join("glyphs.txt"), format!("1\n{}", "#..#.#\n.####.\n".repeat(4)))?;
    let flash = flash_with(&source)?.with_file("CALDORIA.CFG", b"language=ru-XA");
    let mut player = launch(flash.clone())?;
    let mut most_reads = 0;
    let mut press = |player: &mut Player, key| {
        most_reads = player.press(key)?.file_reads.max(most_reads);
        player.snapshot()
    };
    // A name is typed in Cyrillic, and the game begins.
    for key in [Exe, Down, Log, Function(2), Function(2), Ln, Exe, Exe, Exe] {
        press(&mut player, key)?;
    }
    assert!(player.screen_text()?.contains("│Бц "), "{}", player.screen_text()?);
    let steps = player.walk(40)?.steps;
    for opener in (1..=6).map(Function).chain([Optn, Vars, Xot, Exit, Log, Ln, Sin, Cos]) {
        for (place, key) in [opener, Right, Down, Exit, Exit, Exit].into_iter().enumerate() {
            if place == 0 || player.screen_name()? != "map" {
                press(&mut player, key)?;
            }
        }
    }
    let (stats, cheapest) =
        (player.calculator.stats(), steps.iter().map(|it| it.instructions).min());
    println!(
        "{most_reads} reads at most, {cheapest:?} instructions for a step, {:?} of stack",
        stats.rust_stack
    );
    assert!(most_reads <= 12, "{most_reads} reads");
    assert_the_desktop_agrees_given(&player, &flash)
}
