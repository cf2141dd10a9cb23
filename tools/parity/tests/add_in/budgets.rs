//! The add-in is quick enough, counted in SH-4 instructions.

use std::collections::BTreeSet;

use anyhow::Result;
use caldoria_core::Language;
use caldoria_core::content::{WorldKind, WorldSize};
use caldoria_parity::figures::{CPU_STACK_BUDGET, Measures};
use caldoria_script::CalculatorKey as Key;
use caldoria_sim::Flash;

#[test]
fn steps_worlds_and_the_stack_stay_within_their_budgets() -> Result<()> {
    let measures = Measures::take()?;
    let over: Vec<_> = (measures.figures.iter())
        .filter(|figure| figure.budget.is_some_and(|budget| figure.cost.instructions > budget))
        .map(|figure| format!("{}: {}", figure.name, figure.cost.instructions))
        .collect();
    assert!(over.is_empty(), "over budget (`cargo xtask bench` shows where): {over:#?}");
    assert!(measures.cpu_stack <= CPU_STACK_BUDGET, "{} bytes of stack", measures.cpu_stack);
    Ok(())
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
