//! Summaries of finished games, high scores, and heroes with one life.

use caldoria_core::content::{Arm, ArmKind, Item, Kingdom, Quality};
use caldoria_core::rules::Setup;
use caldoria_core::{Machine, SaveError};
use caldoria_headless::keys::*;
use caldoria_headless::{Headless, MACHINES};

fn begin(player: &mut Headless, name: &str, one_life: bool) {
    player.begin(Setup { name: name.try_into().unwrap(), one_life, ..Setup::new(7) });
}

fn starve(player: &mut Headless, level: u8) {
    player.rig(|game, _| (game.hero.level, game.hero.hp, game.hero.energy) = (level, 1, 0));
    player.press(WAIT);
    assert_eq!(player.screen_name(), "death");
}

fn files_ending<'a>(player: &'a Headless, ending: &'a str) -> Vec<&'a Vec<u8>> {
    let files = player.storage.files.iter().filter(|(name, _)| name.ends_with(ending));
    files.map(|(_, bytes)| bytes).collect()
}

#[test]
fn a_finished_game_leaves_a_summary_that_the_screen_names() {
    let mut player = Headless::new(Machine::Calculator);
    begin(&mut player, "Zoé", false);
    starve(&mut player, 3);
    let screen = player.screen();
    let (name, summary) =
        player.storage.files.iter().find(|file| file.0.ends_with(".TXT")).unwrap();
    assert!(screen.contains(name.as_str()), "{screen}");
    let summary = str::from_utf8(summary).unwrap();
    assert!(
        summary.starts_with("#caldoria-record 300 0 3 1 0 1 Zoé\n\nHere lies Zoé"),
        "{summary}"
    );
    assert!(summary.contains("\n  World number            7\n"), "{summary}");
}

#[test]
fn the_summary_lists_all_that_is_worn_and_carried() {
    let mut player = Headless::new(Machine::Desktop);
    begin(&mut player, "Ann", false);
    player.rig(|game, _| {
        let hero = &mut game.hero;
        (hero.weapon, hero.armour) = (Some(Item::Dagger), Some(Item::ChainMail));
        hero.shield = Arm::new(ArmKind::Buckler, Kingdom::Ironhold, Quality::Low, 0).map(Item::Arm);
        hero.inventory.add(Item::Pearl, 2);
    });
    starve(&mut player, 3);
    let summary = str::from_utf8(files_ending(&player, ".TXT")[0]).unwrap();
    for name in ["Dagger", "Chain mail", "Buckler", "Potion", "Pearl"] {
        assert!(summary.contains(name), "no {name} in {summary}");
    }
}

#[test]
fn high_scores_rank_the_best_games_and_pass_over_other_text_files() {
    let mut player = Headless::new(Machine::Desktop);
    player.storage.files.insert("notes.txt".into(), b"#caldoria-record nonsense".to_vec());
    player.storage.files.insert("empty.txt".into(), Vec::new());
    for level in [4, 9, 1, 10, 2, 7, 3, 8, 6, 5] {
        begin(&mut player, &format!("Hero {level}"), false);
        starve(&mut player, level);
    }
    let mut player = player.relaunch();
    player.choose("High scores");
    let prose = player.prose();
    let ranked: Vec<_> =
        prose.split("Hero ").skip(1).map(|rest| rest.split(' ').next().unwrap()).collect();
    assert_eq!(ranked, ["10", "9", "8", "7", "6", "5", "4", "3"]);
}

#[test]
fn no_save_or_backup_revives_a_hero_with_one_life() {
    for machine in MACHINES {
        let mut player = Headless::new(machine);
        begin(&mut player, "Other", false);
        player.with_host(|app, host| app.suspend(host)).unwrap();
        begin(&mut player, "Brave", true);
        for _ in 0..2 {
            player.press(WAIT);
            player.press(SAVE);
            assert_eq!(player.screen_name(), "map", "there is no slot to choose");
        }
        let (backup, exported) = (player.storage.files.clone(), player.export());
        assert_eq!(files_ending(&player, ".SAV").len(), 3);
        starve(&mut player, 1);
        assert_eq!(files_ending(&player, ".SAV").len(), 1, "the other hero is left alone");

        player.storage.files.extend(backup);
        let mut player = player.relaunch();
        assert_eq!(player.import(&exported), Err(SaveError::Fallen));
        player.press(CONFIRM);
        assert!(player.prose().contains("had one life"), "{}", player.screen());

        // The same choices again make a new hero, who is not taken for the dead one.
        let mut player = player.relaunch();
        begin(&mut player, "Other", false);
        begin(&mut player, "Brave", true);
        let file = player.export();
        assert_eq!(player.import(&file), Ok(()));
    }
}
