//! The add-in is quick enough, in instructions, modelled time and file calls.

use std::collections::BTreeSet;

use anyhow::Result;
use caldoria_core::content::{WorldKind, WorldSize};
use caldoria_core::{CalcKey as Key, Language};
use caldoria_parity::figures::Measures;
use caldoria_sim::Flash;

pub fn assert_within_budgets<T>(measure: fn(&mut Measures) -> Result<T>) -> Result<T> {
    let mut measures = Measures::default();
    let outcome = measure(&mut measures)?;
    let has_budget = measures.figures.iter().any(|figure| figure.budget.is_some());
    assert!(has_budget || measures.traffic.iter().any(|line| line.budget.is_some()));
    let excesses = measures.excesses();
    assert!(excesses.is_empty(), "`cargo xtask bench` shows where: {excesses:#?}");
    Ok(outcome)
}

#[test]
fn steps_files_and_frames_stay_within_their_budgets() -> Result<()> {
    assert_within_budgets(Measures::add_operations)
}

#[test]
fn saves_make_few_file_calls_and_write_few_pages() -> Result<()> {
    assert_within_budgets(Measures::add_traffic)
}

#[test]
fn new_worlds_stay_within_their_budgets() -> Result<()> {
    assert_within_budgets(|measures| measures.add_worlds(10))
}

#[test]
fn a_full_redraw_costs_half_of_plain_c() -> Result<()> {
    assert_within_budgets(Measures::add_redraws)
}

#[test]
fn any_floor_stays_within_its_budget() -> Result<()> {
    assert_within_budgets(Measures::add_floors)
}

#[test]
fn a_long_game_grows_no_dearer_and_its_save_stays_small() -> Result<()> {
    assert_within_budgets(Measures::add_long_game)
}

#[test]
fn progress_reaches_the_lcd_while_a_world_is_made() -> Result<()> {
    for kind in WorldKind::ALL {
        let mut player = crate::launch(Flash::default())?;
        player.choose_language(Language::default())?;
        player.prepare_game(kind, WorldSize::Standard, 1)?;
        let calculator = &mut player.calculator;
        calculator.set_key(Key::Exe, true)?;
        let mut pictures = BTreeSet::new();
        while !calculator.is_idle() {
            calculator.run_for(500_000)?;
            pictures.insert(calculator.panel());
        }
        assert!(pictures.len() >= 8, "only {} pictures were seen", pictures.len());
    }
    Ok(())
}
