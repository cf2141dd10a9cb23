//! Each style of play differs as it says, and the chronicle tells what was done.

use caldoria_bot::{Bot, Ending, Report, Style};
use caldoria_core::Machine;
use caldoria_core::content::{Class, Difficulty, Path, Perk};
use caldoria_core::rules::{Game, Setup};
use caldoria_headless::Headless;

fn win(style: Style, machine: Machine) -> (Report, Game) {
    let mut console = Headless::new(machine);
    let mut bot = Bot::new(&mut console, machine);
    bot.create(&Setup { class: Class::Elf, difficulty: Difficulty::Kids, ..Setup::new(3) })
        .unwrap();
    let report = bot.play(style);
    assert_eq!(report.ending, Ending::Won, "{style:?}");
    (report, console.game().0.clone())
}

#[test]
fn it_takes_every_talent_of_the_path_that_it_favours() {
    for (path, machine) in Path::of(Class::Elf)
        .into_iter()
        .zip([Machine::Desktop, Machine::Calculator].into_iter().cycle())
    {
        let (report, game) = win(Style::Favouring(path), machine);
        let is_of_path = |perk: &Perk| matches!(perk, Perk::Talent(it) if it.info().path == path);
        let offered = report.chronicle.offered.iter().copied().filter(is_of_path).count();
        assert!(offered >= 3);
        assert_eq!(game.perks().filter(is_of_path).count(), offered);
    }
}

#[test]
fn the_chronicle_has_every_fight_and_every_talent() {
    let (report, game) = win(Style::Sensible, Machine::Desktop);
    let chronicle = report.chronicle;
    assert_eq!(chronicle.bouts.len(), game.tally.fights as usize);
    assert!(chronicle.bouts.iter().any(|bout| bout.foes == 2));
    assert!(chronicle.bouts.iter().all(|bout| !bout.deeds.is_empty()));
    assert_eq!(game.build.relics.len(), 3);
    assert!(game.build.talents.len() >= 6);
    assert!(game.build.talents.iter().all(|&it| chronicle.taken.contains(&Perk::Talent(it))));
}

#[test]
fn the_other_styles_choose_otherwise() {
    let [sensible, random, unforged] = [Style::Sensible, Style::Random, Style::NeverForges]
        .map(|style| win(style, Machine::Calculator).1);
    assert_ne!(random.build.talents, sensible.build.talents);
    assert_ne!(sensible.hero.forged, [0, 0]);
    assert_eq!(unforged.hero.forged, [0, 0]);
}
