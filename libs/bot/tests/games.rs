//! The bot finishes whole games, and what it records can be played again.

use caldoria_bot::{Bot, Console, Ending, Style, Trial, sweep};
use caldoria_core::content::{Class, Difficulty, Gender, Item, WorldKind, WorldSize};
use caldoria_core::rules::{Game, Mode, Setup, Stack};
use caldoria_core::{KeyName, Keyboard, Machine};
use caldoria_headless::{Headless, MACHINES, MemoryStorage};
use caldoria_script::Command;

/// How three worlds end for each class on each machine.
fn endings(difficulty: Difficulty, style: Style) -> Vec<Ending> {
    let heroes = Class::ALL.iter().flat_map(|&class| MACHINES.map(|machine| (class, machine)));
    let games = heroes.flat_map(|hero| [hero; 3]).zip(0..).map(|((class, machine), seed)| {
        let world = WorldKind::ALL[seed as usize % 2];
        Trial { setup: Setup { class, difficulty, world, ..Setup::new(seed) }, machine, style }
    });
    sweep(&Vec::from_iter(games)).into_iter().map(|report| report.ending).collect()
}

fn count(endings: &[Ending], ending: Ending) -> usize {
    endings.iter().filter(|&&other| other == ending).count()
}

/// The keys of a win on For Kids.
fn winning_keys(setup: &Setup, machine: Machine) -> Vec<KeyName> {
    let mut console = Headless::new(machine);
    let mut bot = Bot::new(&mut console, machine);
    bot.create(&Setup { difficulty: Difficulty::Kids, ..setup.clone() }).unwrap();
    assert_eq!(bot.play(Style::Sensible).ending, Ending::Won);
    bot.keys().to_vec()
}

fn take_over(save: &[u8], machine: Machine) -> Ending {
    let mut console = Headless::new(machine);
    console.import(save).unwrap();
    Bot::new(&mut console, machine).play(Style::Sensible).ending
}

#[test]
fn every_class_wins_the_gentle_games_on_both_machines() {
    for difficulty in [Difficulty::Peaceful, Difficulty::Kids] {
        assert_eq!(endings(difficulty, Style::Sensible), [Ending::Won; 24], "{difficulty:?}");
    }
}

#[test]
fn normal_is_mostly_won_by_tactics_and_mostly_lost_without() {
    let sensible = endings(Difficulty::Normal, Style::Sensible);
    let attacking = endings(Difficulty::Normal, Style::OnlyAttacks);
    assert!(count(&sensible, Ending::Won) >= 12, "{sensible:?}");
    assert!(count(&attacking, Ending::Died) > 18, "{attacking:?}");
    assert_eq!(count(&[sensible, attacking].concat(), Ending::Stuck), 0);
}

#[test]
fn a_recording_sets_every_field_and_replays_to_the_same_save() {
    let setup = Setup {
        mode: Mode::Campaign,
        name: "Éliane d'Or".try_into().unwrap(),
        gender: Gender::Female,
        class: Class::Rogue,
        difficulty: Difficulty::Peaceful,
        world: WorldKind::Archipelago,
        size: WorldSize::Vast,
        seed: u32::MAX,
        one_life: true,
    };
    for (machine, keyboard) in MACHINES.into_iter().zip([Keyboard::Desktop, Keyboard::Calculator]) {
        let launch = || Headless::launch(machine, None, MemoryStorage::default());
        let mut played = launch();
        let mut bot = Bot::new(&mut played, machine);
        bot.create(&setup).unwrap();
        assert_eq!(bot.play(Style::Sensible).ending, Ending::Won);
        let recording = bot.recording();

        let mut replayed = launch();
        for line in caldoria_script::parse(&recording, keyboard).unwrap() {
            let Command::Key(key, count) = line.command else { panic!("{line:?} is no key") };
            (0..count).for_each(|_| Console::press(&mut replayed, key));
        }
        assert_eq!(replayed.screen_name(), "victory");
        assert!(replayed.export() == played.export());
        let (game, maps) = replayed.game();
        let made = Setup {
            mode: Mode::Campaign,
            name: game.hero.name.clone(),
            gender: game.hero.gender,
            class: game.hero.class,
            difficulty: game.difficulty,
            world: game.world_kind,
            size: maps.world.size(),
            seed: game.seed,
            one_life: game.one_life,
        };
        assert_eq!(made, setup);
    }
}

#[test]
fn it_goes_on_without_what_no_village_will_give_it() {
    type Plight = (Difficulty, fn(&mut Game));
    let plights: [Plight; 2] = [
        // With no hunger it buys no food, however little energy the hero has.
        (Difficulty::Peaceful, |game| (game.hero.energy, game.hero.hydration) = (50, 50)),
        // Its pack has no room for a potion, and holds nothing that it would sell.
        (Difficulty::Kids, |game| {
            game.hero.inventory = Default::default();
            for item in [[Item::Bread, Item::Water]; 4].concat() {
                game.hero.inventory.add(item, Stack::MOST);
            }
        }),
    ];
    for (difficulty, befall) in plights {
        let mut console = Headless::new(Machine::Desktop);
        console.begin(Setup { difficulty, ..Setup::new(5) });
        console.rig(|game, _| {
            game.hero.gold = 1000;
            befall(game);
        });
        let report = Bot::new(&mut console, Machine::Desktop).play(Style::Sensible);
        assert_eq!(report.ending, Ending::Won, "{difficulty:?}");
        assert!(report.keys < 15_000, "{difficulty:?}: {} keys", report.keys);
    }
}

#[test]
fn it_takes_over_a_game_at_any_point() {
    let mut console = Headless::new(Machine::Desktop);
    for (index, key) in winning_keys(&Setup::new(11), Machine::Desktop).into_iter().enumerate() {
        Console::press(&mut console, key);
        if index % 797 == 796 {
            let ending = take_over(&console.export(), MACHINES[index % 2]);
            assert_eq!(ending, Ending::Won, "after {index} keys: {}", console.status());
        }
    }
}
