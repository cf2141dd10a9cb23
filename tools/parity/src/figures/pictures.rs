//! How long a key takes to show, in the simulator's modelled milliseconds.

use caldoria_sim::Cost;

use super::{Measures, budget};

/// From a key to its first picture.
pub struct Delay {
    pub name: String,
    pub cost: Cost,
    /// In milliseconds.
    pub budget: Option<f64>,
}

impl Measures {
    pub(super) fn add_delays(&mut self, title: &str, costs: &mut [Cost]) {
        costs.sort_by(|one, other| one.milliseconds().total_cmp(&other.milliseconds()));
        for (rank, percent, budget) in [
            ("median", 50, Some(budget::MEDIAN_PICTURE)),
            ("90th percentile", 90, None),
            ("99th percentile", 99, Some(budget::SLOW_PICTURE)),
        ] {
            let cost = costs[(costs.len() * percent).div_ceil(100) - 1];
            self.delays.push(Delay { name: format!("{title}, {rank}"), cost, budget });
        }
    }
}
