//! The bot's keys win a whole game on the add-in, as they do on the desktop, and quickly enough.

use anyhow::Result;
use caldoria_parity::figures::Measures;

use crate::budgets::assert_within_budgets;
use crate::parity::assert_the_desktop_agrees;

#[test]
fn a_whole_victory_ends_on_the_same_pixels_within_its_budgets() -> Result<()> {
    let player = assert_within_budgets(Measures::add_victory)?;
    assert_the_desktop_agrees(&player)
}
