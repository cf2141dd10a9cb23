//! Heroes from earlier releases are offered their talents, and can still win.

use std::fs;
use std::path::Path;

use caldoria_bot::{Bot, Console, Ending, Report, Style};
use caldoria_core::content::Perk;
use caldoria_core::{App, KeyName, Machine};
use caldoria_headless::{Headless, forge};

/// The name and the bytes of each save from before there were talents.
fn old_saves() -> Vec<(String, Vec<u8>)> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../saves");
    let names = fs::read_dir(&folder).unwrap().map(|it| it.unwrap().file_name());
    let names = names.map(|name| name.into_string().unwrap());
    let old = names.filter(|name| ["v1-", "v2-", "v3-"].iter().any(|it| name.starts_with(it)));
    old.map(|name| (name.clone(), fs::read(folder.join(name)).unwrap())).collect()
}

fn open(save: &[u8]) -> Headless {
    let mut console = Headless::new(Machine::Desktop);
    console.import(save).unwrap();
    console
}

fn play(console: &mut dyn Console) -> Report {
    Bot::new(console, Machine::Desktop).play(Style::Sensible)
}

/// Keeps the game as it stands after the first round of a fight.
struct FightSaver(Headless, Option<Vec<u8>>);

impl Console for FightSaver {
    fn app(&self) -> &App {
        &self.0.app
    }

    fn press(&mut self, key: KeyName) {
        Console::press(&mut self.0, key);
        let fight = self.app().game().and_then(|(game, _)| game.fight);
        if self.1.is_none() && fight.is_some_and(|fight| !fight.opening) {
            self.1 = Some(self.0.export());
        }
    }
}

/// Some saves are on Normal, which is meant to be lost at times. Each try has other dice.
fn win(save: &[u8]) -> Option<Report> {
    let mut reports = (0..8).map(|luck| {
        play(&mut open(&forge(save, |game, _| {
            for dice in [&mut game.dice.combat, &mut game.dice.encounters] {
                (0..luck).for_each(|_| _ = dice.percent(50));
            }
        })))
    });
    reports.find(|it| it.ending != Ending::Died).filter(|it| it.ending == Ending::Won)
}

#[test]
fn each_takes_the_talents_of_their_level_and_wins() {
    let mut owed_in_fights = 0;
    for (name, save) in old_saves() {
        let game = open(&save).game().0.clone();
        let owed = usize::from(game.hero.level / 2);
        assert_eq!((game.build.talents.len(), game.talents_due()), (0, owed), "{name}");
        assert_eq!(game.talent_offer().len(), if owed > 0 { 3 } else { 0 }, "{name}");
        owed_in_fights += usize::from(game.fight.is_some() && owed > 0);

        let chronicle = win(&save).unwrap_or_else(|| panic!("{name} was not won")).chronicle;
        let talents = chronicle.taken.iter().filter(|it| matches!(it, Perk::Talent(_)));
        assert!(game.story.won || talents.count() >= owed, "{name}");
    }
    assert!(owed_in_fights > 0);
}

#[test]
fn each_wins_from_the_middle_of_their_next_fight() {
    let mut fights_met = 0;
    for (name, save) in old_saves() {
        let mut saver = FightSaver(open(&save), None);
        assert_ne!(play(&mut saver).ending, Ending::Stuck, "{name}");
        if let Some(save) = saver.1 {
            assert!(win(&save).is_some(), "{name}");
            fights_met += 1;
        }
    }
    assert!(fights_met >= 7);
}
