//! Dilemmas: scenes on the road and in ruins that end in two or three choices.

mod depths;
mod roads;
mod ruins;
mod rulers;
mod shrines;
mod stakes;

pub use stakes::{FAVOUR_AT_STAKE, Figure, Gate, LOT_FIGHTS, Stake, Stakes};

use Setting::*;
use stakes::{Gate::*, Stake::*, *};

use super::Band::*;
use super::Class::*;
use super::Condition::*;
use super::Faction::*;
use super::art::{self, ArtId};
use super::key::{self, TextKey};
use super::table::{gather, table};
use super::{Enemy, Item, Kingdom, Path};

pub const MOST_CHOICES: usize = 3;

/// Where a dilemma is met.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    /// Anywhere in the open.
    Road,
    /// In the open, off the roads.
    Ruins,
    /// Under the ground. Like a shrine's, its stakes need no overworld.
    Depths,
    Shrine,
}

pub struct DilemmaInfo {
    /// Its title. The scene, the choices and their results are attributes of this message.
    pub words: TextKey,
    pub art: ArtId,
    pub setting: Setting,
    /// It comes only once something has led to it.
    pub is_sequel: bool,
    /// Who may make the third choice. The first two are for all who can pay.
    pub third: Gate,
    choices: [Stakes; MOST_CHOICES],
}

const fn row(
    words: TextKey,
    art: ArtId,
    setting: Setting,
    third: Gate,
    stakes: &[&[Stake]],
) -> DilemmaInfo {
    assert!(stakes.len() + matches!(third, Nobody) as usize == MOST_CHOICES);
    let (mut choices, mut index) = ([Stakes::of(&[]); MOST_CHOICES], 0);
    while index < stakes.len() {
        choices[index] = Stakes::of(stakes[index]);
        index += 1;
    }
    DilemmaInfo { words, art, setting, is_sequel: false, third, choices }
}

gather! { [table Dilemma: DilemmaInfo;] [roads ruins rulers depths shrines] }

impl Dilemma {
    pub fn choices(self) -> &'static [Stakes] {
        let info = self.info();
        &info.choices[..MOST_CHOICES - usize::from(info.third == Nobody)]
    }

    pub fn gate(self, choice: usize) -> Gate {
        if choice + 1 < MOST_CHOICES { Anyone } else { self.info().third }
    }

    /// Whom a ruler sends after a thief.
    pub fn reckoning(kingdom: Kingdom) -> Self {
        [Self::HadrecsNote, Self::YsalinesList, Self::NassirsBill][kingdom as usize]
    }
}
