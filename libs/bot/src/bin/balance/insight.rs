//! Tables for whoever tunes the game. They have no target.

use std::collections::BTreeMap;

use caldoria_bot::{Bout, Deed, Ending, Report};
use caldoria_core::content::{Class, Perk, Relic, Talent};

use crate::depth::{bouts, share_of};
use crate::games::{percent, percent_won};
use crate::rows::{Row, Rows};

/// The rows that are played with care, at the difficulty that all is tuned on, or else any.
fn careful(rows: &Rows, class: Class) -> impl Iterator<Item = &Report> + Clone {
    let is_careful = |row: Row| row == Row::Normal || Row::PATHS.contains(&row);
    let has_any = rows.all().any(|it| is_careful(it.0));
    rows.all().filter(move |it| !has_any || is_careful(it.0)).flat_map(move |it| it.1.of(class))
}

fn kind_of(bout: &Bout) -> String {
    let stage = bout.hero_level / 4 * 4;
    match bout.foes {
        _ if bout.enemy.is_boss() => format!("{:?}", bout.enemy),
        _ if bout.is_elite => format!("Level {stage:2}+, an elite"),
        foes => format!("Level {stage:2}+, against {foes}"),
    }
}

/// How long each kind of fight is, what it costs, and how many it kills.
pub fn deaths(rows: &Rows) -> String {
    let reports = |class| careful(rows, class);
    let mut kinds = BTreeMap::<String, Vec<&Bout>>::new();
    for bout in bouts(Class::ALL.iter().copied().flat_map(reports)) {
        kinds.entry(kind_of(bout)).or_default().push(bout);
    }
    let deaths = |kind: Option<&String>| {
        let is_there = |report: &&Report| {
            let last = report.chronicle.bouts.last().filter(|_| report.was_slain);
            report.ending == Ending::Died && last.map(kind_of).as_ref() == kind
        };
        let count = |&class| format!(" {} |", reports(class).filter(is_there).count());
        String::from_iter(Class::ALL.iter().map(count))
    };
    let line = |(kind, bouts): (&String, &Vec<&Bout>)| {
        let mean = |of: fn(&Bout) -> u32| {
            bouts.iter().map(|it| f64::from(of(it))).sum::<f64>() / bouts.len() as f64
        };
        let (level, turns) = (mean(|it| it.hero_level.into()), mean(|it| it.deeds.len() as u32));
        let (count, toll, deaths) = (bouts.len(), mean(Bout::toll), deaths(Some(kind)));
        format!("| {kind} | {count} | {level:.1} | {turns:.1} | {toll:.0}% |{deaths}\n")
    };
    let classes = String::from_iter(Class::ALL.iter().map(|it| format!(" {it:?} deaths |")));
    format!(
        "\n| Fight | Count | Hero's level | Turns | Cost |{classes}\n|---|{}\n{}| None | | | | |{}\n",
        "---:|".repeat(4 + Class::ALL.len()),
        String::from_iter(kinds.iter().map(line)),
        deaths(None),
    )
}

pub fn moves(rows: &Rows) -> String {
    let Some(games) = rows.get(Row::Normal) else { return String::new() };
    let line = |(class, reports): (Class, &[Report])| {
        let shares = Deed::ALL.map(|deed| format!(" {:.0}% |", share_of(deed, reports)));
        format!("| {class:?} |{}\n", shares.concat())
    };
    format!(
        "\n| Class |{}\n|---|{}\n{}",
        Deed::ALL.map(|deed| format!(" {deed:?} |")).concat(),
        "---:|".repeat(Deed::ALL.len()),
        String::from_iter(games.by_class().map(line))
    )
}

/// Shows what is never worth taking, or always.
pub fn perks(rows: &Rows) -> String {
    let Some(games) = rows.get(Row::Normal) else { return String::new() };
    let talents = Talent::ALL.iter().map(|&it| (format!("{it:?}"), Perk::Talent(it)));
    let relics = Relic::ALL.iter().map(|&it| (format!("{it:?}"), Perk::Relic(it)));
    let line = |(name, perk): (String, Perk)| {
        let offers = games.all().filter(|report| report.chronicle.offered.contains(&perk));
        let count = |list: fn(&Report) -> &Vec<Perk>| {
            offers.clone().flat_map(list).filter(|&&it| it == perk).count()
        };
        let times = count(|report| &report.chronicle.offered);
        let taken = 100 * count(|report| &report.chronicle.taken) / times.max(1);
        let kept = percent(offers.clone(), |report| report.chronicle.build.contains(&perk));
        let takers = offers.filter(|report| report.chronicle.taken.contains(&perk));
        format!("| {name} | {times} | {taken}% | {kept:.0}% | {:.0}% |\n", percent_won(takers))
    };
    format!(
        "\n| Talent or relic | Offers | Taken | Had at the end, if offered | Wins when taken |\n\
         |---|---:|---:|---:|---:|\n{}",
        String::from_iter(talents.chain(relics).map(line))
    )
}
