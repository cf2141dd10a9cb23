//! Version 2: the main adventure, before spells, factions, generated arms and the trials. These
//! types never change. One that is taken from the rules still has the encoding that it had then.

use serde::Deserialize;

use crate::content::{Class, Difficulty, Ending, Enemy, Gender, Item, Person, WorldKind};
use crate::geometry::Pos;
use crate::random::Rng;
use crate::rules as next;

#[derive(Deserialize)]
pub struct Game {
    pub seed: u32,
    pub difficulty: Difficulty,
    pub world_kind: WorldKind,
    pub sight: (u8, u8),
    pub hero: Hero,
    pub pos: Pos,
    pub haven: Pos,
    pub visit: Option<next::Visit>,
    pub actors: next::Actors,
    pub piles: next::Piles,
    pub fight: Option<Fight>,
    pub meeting: Option<Person>,
    pub story: next::Story,
    pub errands: next::SideQuests,
    pub knowledge: next::Knowledge,
    pub one_life: bool,
    pub fate: next::Fate,
    pub tally: next::Tally,
    pub dice: Dice,
}

#[derive(Deserialize)]
pub struct Dice {
    pub encounters: Rng,
    pub combat: Rng,
    pub loot: Rng,
    pub creatures: Rng,
}

#[derive(Deserialize)]
pub struct Hero {
    pub name: heapless::String<48>,
    pub gender: Gender,
    pub class: Class,
    pub level: u8,
    pub xp: u32,
    pub hp: u16,
    pub mp: u16,
    pub energy: u16,
    pub hydration: u16,
    pub gold: u32,
    pub weapon: Option<Item>,
    pub armour: Option<Item>,
    pub pack: [Option<(Item, u8)>; 8],
    pub sharpenings: u8,
    pub temperings: u8,
}

#[derive(Deserialize)]
pub struct Fight {
    pub enemy: Enemy,
    pub level: u8,
    pub wounds: u16,
    pub actor: Option<u8>,
    pub opening: bool,
    pub cooldown: u8,
    pub might: u16,
    pub ward: u16,
}

impl Game {
    pub fn upgrade(self) -> next::Game {
        let Dice { encounters, combat, loot, creatures } = self.dice;
        next::Game {
            seed: self.seed,
            difficulty: self.difficulty,
            world_kind: self.world_kind,
            sight: self.sight,
            hero: self.hero.upgrade(),
            pos: self.pos,
            haven: self.haven,
            visit: self.visit,
            actors: self.actors,
            piles: self.piles,
            fight: self.fight.map(Fight::upgrade),
            meeting: self.meeting,
            story: self.story,
            side_quests: self.errands,
            knowledge: self.knowledge,
            rifts: [false; 4],
            seals: [0; 4],
            waits: 0,
            warband: next::Warband::default(),
            realm: next::RealmState::default(),
            one_life: self.one_life,
            fate: self.fate,
            tally: self.tally,
            magic: next::Magic::default(),
            // The sword was the only end that version 2 knew.
            ending: self.story.won.then_some(Ending::Sword),
            dice: next::Dice { encounters, combat, loot, creatures },
        }
    }
}

impl Hero {
    fn upgrade(self) -> next::Hero {
        let slots = self.pack.map(|slot| slot.map(|(item, count)| next::Stack { item, count }));
        let mut hero = next::Hero {
            name: self.name,
            gender: self.gender,
            class: self.class,
            level: self.level,
            xp: self.xp,
            hp: self.hp,
            mp: self.mp,
            energy: self.energy,
            hydration: self.hydration,
            gold: self.gold,
            weapon: self.weapon,
            armour: self.armour,
            inventory: next::Inventory { slots },
            sharpenings: self.sharpenings,
            temperings: self.temperings,
            shield: None,
            carry: next::Carry::Sheathed,
        };
        // The classes gained more with each level in version 2.
        let most = hero.natural_stats();
        (hero.hp, hero.mp) = (hero.hp.min(most.hp), hero.mp.min(most.mp));
        hero
    }
}

impl Fight {
    fn upgrade(self) -> next::Fight {
        let Self { enemy: kind, level, wounds, actor, opening, cooldown, might, ward } = self;
        let foe = next::Foe { kind, level, wounds };
        next::Fight { opening, cooldown, might, ward, ..next::Fight::against(foe, actor) }
    }
}
