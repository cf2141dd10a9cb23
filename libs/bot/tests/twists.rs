//! The twists of bosses are about even. `CALDORIA_WORLDS=20` and `--nocapture` give a fuller table.

use caldoria_bot::{Toll, rematch};
use caldoria_core::content::{Class, Twist};
use caldoria_core::rules::Setup;

#[test]
fn no_twist_costs_much_more_or_less_than_a_plain_boss() {
    let worlds = std::env::var("CALDORIA_WORLDS").map_or(2, |it| it.parse().unwrap());
    let twists: Vec<_> = [None].into_iter().chain(Twist::ALL.iter().copied().map(Some)).collect();
    let by_class = Class::ALL.iter().map(|&class| {
        let mut tolls: Vec<_> = twists.iter().map(|&twist| (twist, Toll::default())).collect();
        (0..worlds).for_each(|seed| rematch(&Setup { class, ..Setup::new(seed) }, &mut tolls));
        tolls.into_iter().map(|it| it.1).collect::<Vec<_>>()
    });
    let by_class: Vec<_> = by_class.collect();
    let total = |row: usize| by_class.iter().map(|tolls| tolls[row].mean()).sum::<u32>();
    let shares: Vec<_> = (0..twists.len()).map(|row| total(row) * 100 / total(0)).collect();
    println!("{} fights each", by_class.iter().map(|it| it[0].fights).sum::<u32>());
    for (row, twist) in twists.iter().enumerate() {
        let cells: Vec<_> = by_class.iter().map(|it| (it[row].mean(), it[row].deaths)).collect();
        println!("{twist:?}: {}% of a plain boss; (% HP, deaths) by class {cells:?}", shares[row]);
    }
    assert!(shares.iter().all(|share| (75..=130).contains(share)), "{shares:?}");
}
