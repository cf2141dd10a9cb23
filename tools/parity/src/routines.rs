//! What a [`Player`] knows how to do. This is the one place that knows the game's screens.

use anyhow::{Result, bail};
use caldoria_core::content::{Difficulty, TextKey, WorldKind, WorldSize, key};
use caldoria_core::{CalcKey as Key, Language};
use caldoria_sim::Cost;

use crate::Player;
use crate::player::label_in;

const ARROWS: [Key; 4] = [Key::Up, Key::Right, Key::Down, Key::Left];
const KEYS_PER_SNAPSHOT: usize = 12;

/// What happened on a walk.
#[derive(Default)]
pub struct Walk {
    /// Each step that began and ended on the map.
    pub steps: Vec<Cost>,
    pub fights: u32,
}

impl Player {
    /// Answers the add-in's first question.
    pub fn choose_language(&mut self, language: Language) -> Result<()> {
        self.expect("language")?;
        self.seek(Key::Down, &label_in(language, key::LANGUAGE_NAME))?;
        self.press(Key::Exe)?;
        self.expect("title")
    }

    /// From the title screen, fills in a new game. EXE then starts it.
    pub fn prepare_game(&mut self, kind: WorldKind, size: WorldSize, number: u32) -> Result<()> {
        self.select(key::MENU_NEW_GAME)?;
        self.press(Key::Exe)?;
        self.select(key::FIELD_NAME)?;
        self.play("text Zoé d'Arc")?;
        // The hero must outlive the walk, however the fights are tuned.
        self.set(key::FIELD_DIFFICULTY, Difficulty::Kids.info().name)?;
        self.set(key::FIELD_WORLD, kind.name())?;
        self.set(key::FIELD_SIZE, size.name())?;
        self.select(key::FIELD_NUMBER)?;
        self.play(&format!("text {number}"))?;
        self.press(Key::Exe)?;
        self.snapshot()
    }

    fn set(&mut self, field: TextKey, value: TextKey) -> Result<()> {
        self.select(field)?;
        let words = self.label(value)?;
        self.seek(Key::Right, &words)
    }

    /// From the title screen to the map. Gives the cost of making the world.
    pub fn start_game(&mut self, kind: WorldKind, size: WorldSize, number: u32) -> Result<Cost> {
        self.prepare_game(kind, size, number)?;
        let cost = self.press(Key::Exe)?;
        self.return_to_map()?;
        Ok(cost)
    }

    /// Wanders for this many steps, and fights whatever comes.
    pub fn walk(&mut self, steps: usize) -> Result<Walk> {
        let mut walk = Walk::default();
        let mut dice = fastrand::Rng::with_seed(self.script.len() as u64);
        let mut heading = Key::Right;
        for attempt in 0..steps * 4 + 20 {
            let before = self.status()?["steps"].clone();
            self.play(&format!("wait {}", dice.u32(0..40)))?;
            let cost = self.press(heading)?;
            let after = self.status()?;
            if after["screen"] == "map" && after["steps"] != before {
                walk.steps.push(cost);
            }
            if after["steps"] == before || dice.u8(..12) == 0 {
                heading = ARROWS[dice.usize(..4)];
            }
            walk.fights += u32::from(after["screen"] == "combat");
            if attempt % KEYS_PER_SNAPSHOT == 0 {
                self.snapshot()?;
            }
            self.return_to_map()?;
            if walk.steps.len() == steps {
                return Ok(walk);
            }
        }
        bail!("the hero is stuck:\n{}", self.screen_text()?)
    }

    /// Fights to the end, or backs out of anything else.
    fn return_to_map(&mut self) -> Result<()> {
        const MOVES: [Key; 4] = [Key::Function(3), Key::Function(1), Key::Function(2), Key::Exe];
        for &blow in MOVES.iter().cycle().take(400) {
            let key = match self.screen_name()?.as_str() {
                "map" => return Ok(()),
                // The list of spells stays up when the first cannot be cast.
                "combat" if blow == MOVES[0] && self.screen_text()?.contains("► 1") => Key::Exit,
                "combat" | "dilemma" => blow,
                _ => Key::Exit,
            };
            if key == MOVES[1] {
                self.snapshot()?;
            }
            self.press(key)?;
        }
        self.expect("map")
    }

    /// From the map, opens an entry of the game's menu.
    pub fn open_menu(&mut self, entry: TextKey) -> Result<()> {
        self.press(Key::Exit)?;
        self.select(entry)?;
        self.press(Key::Exe).map(drop)
    }

    /// From the map, saves in the slot and under the name offered. Gives the cost of the saving.
    pub fn save(&mut self) -> Result<Cost> {
        self.open_menu(key::MENU_SAVE)?;
        self.press(Key::Exe)?;
        self.snapshot()?;
        self.press(Key::Exe)
    }

    /// From a map with nothing unsaved, loads the latest save. Gives the cost of the loading.
    pub fn load(&mut self) -> Result<Cost> {
        self.open_menu(key::MENU_LOAD)?;
        self.expect("load")?;
        self.snapshot()?;
        let cost = self.press(Key::Exe)?;
        self.expect("map").map(|()| cost)
    }

    /// From the title screen to the gate of the Void maze, where 1 to 4 choose a game.
    pub fn go_to_the_maze(&mut self) -> Result<()> {
        for row in [key::MENU_TRIALS, key::MAZE_TITLE] {
            self.select(row)?;
            self.press(Key::Exe)?;
        }
        self.expect("maze_gate")
    }

    /// From the title screen, goes on with the latest save.
    pub fn resume(&mut self) -> Result<()> {
        self.select(key::MENU_CONTINUE)?;
        self.press(Key::Exe)?;
        self.expect("map")
    }
}
