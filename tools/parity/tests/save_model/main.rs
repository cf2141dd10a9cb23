//! Random play, saves, loads, quits, power cuts, syncs and a second window, with the promises
//! about progress checked after every action. `CALDORIA_LIVES` sets how many runs there are.

mod folder;
mod heroes;
mod model;
mod programs;

use model::Model;
use programs::Kind;

fn live(kind: Kind, usual_runs: u64, actions: u32) {
    let runs = std::env::var("CALDORIA_LIVES").map_or(usual_runs, |it| it.parse().unwrap());
    let mut met = std::collections::BTreeSet::new();
    for seed in 0..runs {
        let mut model = Model::new(kind, seed);
        (0..actions).for_each(|_| model.act());
        met.extend(model.met);
    }
    // A run that met none of these would prove nothing.
    for event in model::WORTH_MEETING {
        assert!(met.contains(event), "never met: {event}");
    }
}

#[test]
fn no_progress_is_lost_on_the_desktop() {
    live(Kind::Desktop, 8, 150);
}

#[test]
fn no_progress_is_lost_on_the_calculator() {
    live(Kind::Calculator, 3, 120);
}
