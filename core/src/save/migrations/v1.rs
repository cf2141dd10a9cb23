//! Version 1: the overworld alone, with no interiors, people or quests. These types never change.
//! Rows of the content tables keep their numbers, so their enums stand for themselves.

use serde::Deserialize;

use super::v2 as next;
use crate::content::{Class, Difficulty, Enemy, Gender, Item, WorldKind};
use crate::geometry::Pos;
use crate::random::{Purpose, Rng};
use crate::rules;
use crate::save::SaveError;

#[derive(Deserialize)]
pub struct Game {
    seed: u32,
    difficulty: Difficulty,
    world_kind: WorldKind,
    sight: (u8, u8),
    hero: Hero,
    pos: Pos,
    haven: Pos,
    fight: Option<Fight>,
    /// Only the living were saved: anything but 0 is impossible.
    fate: u8,
    steps: u32,
    fights: u32,
    kills: u32,
    ticks: u32,
    encounters: Rng,
    combat: Rng,
    loot: Rng,
}

#[derive(Deserialize)]
struct Hero {
    name: heapless::String<48>,
    gender: Gender,
    class: Class,
    level: u8,
    xp: u32,
    hp: u16,
    mp: u16,
    energy: u16,
    hydration: u16,
    gold: u32,
    weapon: Option<Item>,
    armour: Option<Item>,
    pack: [Option<(Item, u8)>; 8],
}

#[derive(Deserialize)]
struct Fight {
    enemy: Enemy,
    level: u8,
    wounds: u16,
    opening: bool,
    cooldown: u8,
    might: u16,
    ward: u16,
}

impl Game {
    /// The hero keeps everything, and the quest is yet to begin.
    pub fn upgrade(self) -> Result<next::Game, SaveError> {
        let Self { seed, difficulty, world_kind, sight, pos, haven, .. } = self;
        let Self { steps, fights, kills, ticks, encounters, combat, loot, .. } = self;
        let creatures = Rng::new(seed, Purpose::Creatures);
        let game = next::Game {
            seed,
            difficulty,
            world_kind,
            sight,
            hero: self.hero.upgrade(),
            pos,
            haven,
            visit: None,
            actors: rules::Actors::new(),
            piles: rules::Piles::new(),
            fight: self.fight.map(Fight::upgrade),
            meeting: None,
            story: rules::Story::default(),
            errands: rules::SideQuests::default(),
            knowledge: rules::Knowledge::default(),
            one_life: false,
            fate: rules::Fate::Alive,
            tally: rules::Tally { steps, fights, kills, ticks },
            dice: next::Dice { encounters, combat, loot, creatures },
        };
        if self.fate == 0 { Ok(game) } else { Err(SaveError::Impossible) }
    }
}

impl Hero {
    fn upgrade(self) -> next::Hero {
        let Self {
            name,
            gender,
            class,
            level,
            xp,
            hp,
            mp,
            energy,
            hydration,
            gold,
            weapon,
            armour,
            pack,
        } = self;
        next::Hero {
            name,
            gender,
            class,
            level,
            xp,
            hp,
            mp,
            energy,
            hydration,
            gold,
            weapon,
            armour,
            pack,
            sharpenings: 0,
            temperings: 0,
        }
    }
}

impl Fight {
    fn upgrade(self) -> next::Fight {
        let Self { enemy, level, wounds, opening, cooldown, might, ward } = self;
        next::Fight { enemy, level, wounds, actor: None, opening, cooldown, might, ward }
    }
}
