//! The bot's keys win a whole Descent on the add-in, with the desktop's pixels on every floor.

use anyhow::Result;
use caldoria_parity::figures::Measures;

use crate::budgets::assert_within_budgets;
use crate::parity::assert_the_desktop_agrees;

#[test]
fn a_whole_descent_shows_the_same_pixels_and_no_floor_is_over_its_budget() -> Result<()> {
    let player = assert_within_budgets(Measures::add_descent)?;
    assert_the_desktop_agrees(&player)
}
