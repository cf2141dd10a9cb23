//! The five difficulties.

use crate::content::key::{self, TextKey};
use crate::content::table::table;

/// Rates are in percent.
pub struct DifficultyInfo {
    pub name: TextKey,
    pub about: TextKey,
    pub encounters: u16,
    /// Scales an enemy's hit points.
    pub enemy_strength: u16,
    /// Scales how far an enemy's attack exceeds a well-kept defence.
    pub enemy_might: u16,
    /// Scales the experience and gold that an enemy pays.
    pub spoils: u16,
    pub escape_chance: u16,
    /// Scales the score.
    pub renown: u16,
    pub starves: bool,
    /// A fallen hero wakes at the last village instead of dying.
    pub forgiving: bool,
}

table! {
    Difficulty: DifficultyInfo;

    Easy = 0 {
        name: key::DIFFICULTY_EASY, about: key::DIFFICULTY_EASY_ABOUT, renown: 75,
        encounters: 75, enemy_strength: 75, enemy_might: 75, spoils: 100,
        escape_chance: 50, starves: true, forgiving: false,
    }
    Normal = 1 {
        name: key::DIFFICULTY_NORMAL, about: key::DIFFICULTY_NORMAL_ABOUT, renown: 100,
        encounters: 100, enemy_strength: 100, enemy_might: 100, spoils: 100,
        escape_chance: 50, starves: true, forgiving: false,
    }
    Hard = 2 {
        name: key::DIFFICULTY_HARD, about: key::DIFFICULTY_HARD_ABOUT, renown: 200,
        encounters: 150, enemy_strength: 150, enemy_might: 105, spoils: 135,
        escape_chance: 35, starves: true, forgiving: false,
    }
    Kids = 3 {
        name: key::DIFFICULTY_KIDS, about: key::DIFFICULTY_KIDS_ABOUT, renown: 40,
        encounters: 50, enemy_strength: 50, enemy_might: 50, spoils: 100,
        escape_chance: 50, starves: true, forgiving: true,
    }
    Peaceful = 4 {
        name: key::DIFFICULTY_PEACEFUL, about: key::DIFFICULTY_PEACEFUL_ABOUT, renown: 25,
        encounters: 0, enemy_strength: 50, enemy_might: 50, spoils: 100,
        escape_chance: 50, starves: false, forgiving: false,
    }
}
