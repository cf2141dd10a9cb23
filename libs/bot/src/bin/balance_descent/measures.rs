//! What the Descent is held to.

use caldoria_core::content::descent::Rank;

use crate::runs::{Runs, median};

/// Neighbouring ranks are some 4 points apart, and 400 runs measure each to about 2.5. So one may
/// come out this far above the last, as long as it is below the one three before it.
const NOISE: f64 = 2.5;
const SPAN: usize = 3;

pub struct Measure {
    pub name: &'static str,
    pub measured: String,
    pub target: &'static str,
    pub holds: bool,
}

fn list(percentages: &[f64]) -> String {
    Vec::from_iter(percentages.iter().map(|it| format!("{it:.0}%"))).join(", ")
}

/// `ranks` begins with rank 0. What needs a rank that was not played is left out.
pub fn all(ranks: &[Runs], heedless: &Runs) -> Vec<Measure> {
    let open = &ranks[0];
    let (wins, deaths) = (open.wins_by_class(), open.deaths_by_floor());
    let fights = open.of_wins(|report| report.chronicle.bouts.len());
    let tenth = |nth: usize| fights.get(fights.len() * nth / 10).copied().unwrap_or(0);
    let floors = deaths.iter().filter(|&&share| share > 0.0).count();
    let worst = deaths.iter().copied().fold(0.0, f64::max);
    let gap = open.wins() - heedless.wins();
    let mut measures = vec![
        Measure {
            name: "Wins at rank 0, each class",
            measured: list(&wins),
            target: "30 to 55%",
            holds: wins.iter().all(|it| (30.0..=55.0).contains(it)),
        },
        Measure {
            name: "Fights in the median win",
            measured: format!("{} (four in five: {} to {})", median(&fights), tenth(1), tenth(9)),
            target: "40 to 70",
            holds: (40..=70).contains(&median(&fights)),
        },
        Measure {
            name: "Floors on which it dies",
            measured: floors.to_string(),
            target: "at least 8",
            holds: floors >= 8,
        },
        Measure {
            name: "Deaths on the worst floor",
            measured: format!("{worst:.0}%"),
            target: "at most 30%",
            holds: worst <= 30.0,
        },
        Measure {
            name: "Wins lost by ignoring sleepers, doorways, ground and traps",
            measured: format!("{gap:.0} points ({:.0}% to {:.0}%)", open.wins(), heedless.wins()),
            target: "at least 15",
            holds: gap >= 15.0,
        },
    ];
    if let Some(top) = ranks.last().filter(|runs| Some(&runs.rank) == Rank::ALL.last()) {
        let wins = top.wins_by_class();
        measures.push(Measure {
            name: "Wins at rank 10, each class",
            measured: list(&wins),
            target: "2 to 15%",
            holds: wins.iter().all(|it| (2.0..=15.0).contains(it)),
        });
    }
    if ranks.len() == Rank::ALL.len() {
        let wins = Vec::from_iter(ranks.iter().map(Runs::wins));
        let steps = Vec::from_iter(wins.windows(2).map(|pair| pair[0] - pair[1]));
        let least = steps.iter().copied().fold(f64::MAX, f64::min);
        let most = steps.iter().copied().fold(f64::MIN, f64::max);
        measures.push(Measure {
            name: "Wins lost from one rank to the next",
            measured: format!("{least:.1} to {most:.1} points"),
            target: "-2.5 to 10, and a fall over any three",
            holds: least >= -NOISE
                && most <= 10.0
                && wins.windows(SPAN + 1).all(|it| it[0] > it[SPAN]),
        });
    }
    measures
}
