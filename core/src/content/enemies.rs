//! Every enemy.

use super::art::{self, ArtId};
use super::key::{self, TextKey};
use super::table::table;
use super::{Colour, Item, Terrain};

/// Where an enemy is met.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Home {
    Land(Terrain),
    Caves,
    Catacombs,
    Ashenfell,
    /// Placed to guard something.
    Post,
    /// A boss: there is one of it, and no running from it.
    Lair,
}

impl Home {
    pub const fn name(self) -> TextKey {
        match self {
            Self::Land(terrain) => terrain.look().name,
            Self::Caves => key::HOME_CAVES,
            Self::Catacombs => key::HOME_CATACOMBS,
            Self::Ashenfell => key::SITE_ASHENFELL,
            Self::Post => key::HOME_POST,
            Self::Lair => key::HOME_LAIR,
        }
    }
}

/// An enemy's figures follow from its level; these say how it differs from others of that level.
pub struct EnemyInfo {
    pub name: TextKey,
    pub about: TextKey,
    pub art: ArtId,
    pub glyph: char,
    pub colour: Colour,
    pub home: Home,
    /// Levels above the weakest enemies of its home.
    pub rank: u8,
    /// Hit points, in percent of the usual.
    pub vigour: u16,
    /// Damage, in percent of the usual.
    pub might: u16,
    /// Added to its defence.
    pub armour: u16,
    /// On the map, it moves on this many turns in three.
    pub speed: u8,
    /// The chance in percent that a blow does double damage.
    pub ferocity: u8,
    pub drops: Option<Item>,
}

table! {
    Enemy: EnemyInfo;

    Rat {
        name: key::ENEMY_RAT, about: key::ABOUT_ENEMY_RAT,
        art: art::ENEMY_RAT, glyph: 'r', colour: Colour::Tan,
        home: Home::Land(Terrain::Plains), drops: None,
        rank: 0, vigour: 70, might: 80, armour: 0, speed: 2, ferocity: 5,
    }
    Goblin {
        name: key::ENEMY_GOBLIN, about: key::ABOUT_ENEMY_GOBLIN,
        art: art::ENEMY_GOBLIN, glyph: 'g', colour: Colour::Lime,
        home: Home::Land(Terrain::Plains), drops: Some(Item::Bread),
        rank: 0, vigour: 100, might: 100, armour: 0, speed: 2, ferocity: 10,
    }
    WildDog {
        name: key::ENEMY_WILD_DOG, about: key::ABOUT_ENEMY_WILD_DOG,
        art: art::ENEMY_WILD_DOG, glyph: 'd', colour: Colour::Orange,
        home: Home::Land(Terrain::Plains), drops: Some(Item::Bone),
        rank: 1, vigour: 80, might: 100, armour: 0, speed: 3, ferocity: 10,
    }
    Scarecrow {
        name: key::ENEMY_SCARECROW, about: key::ABOUT_ENEMY_SCARECROW,
        art: art::ENEMY_SCARECROW, glyph: 's', colour: Colour::Gold,
        home: Home::Land(Terrain::Plains), drops: Some(Item::Wood),
        rank: 2, vigour: 110, might: 90, armour: 0, speed: 1, ferocity: 10,
    }
    Crab {
        name: key::ENEMY_CRAB, about: key::ABOUT_ENEMY_CRAB,
        art: art::ENEMY_CRAB, glyph: 'c', colour: Colour::Red,
        home: Home::Land(Terrain::Coast), drops: Some(Item::Fish),
        rank: 0, vigour: 80, might: 80, armour: 2, speed: 1, ferocity: 5,
    }
    Pirate {
        name: key::ENEMY_PIRATE, about: key::ABOUT_ENEMY_PIRATE,
        art: art::ENEMY_PIRATE, glyph: 'p', colour: Colour::Pink,
        home: Home::Land(Terrain::Coast), drops: Some(Item::Water),
        rank: 1, vigour: 100, might: 100, armour: 0, speed: 2, ferocity: 15,
    }
    Siren {
        name: key::ENEMY_SIREN, about: key::ABOUT_ENEMY_SIREN,
        art: art::ENEMY_SIREN, glyph: 'S', colour: Colour::Cyan,
        home: Home::Land(Terrain::Coast), drops: Some(Item::Crystal),
        rank: 2, vigour: 85, might: 120, armour: 0, speed: 1, ferocity: 15,
    }
    Wolf {
        name: key::ENEMY_WOLF, about: key::ABOUT_ENEMY_WOLF,
        art: art::ENEMY_WOLF, glyph: 'w', colour: Colour::Silver,
        home: Home::Land(Terrain::Forest), drops: Some(Item::Hide),
        rank: 0, vigour: 90, might: 110, armour: 0, speed: 3, ferocity: 10,
    }
    Spider {
        name: key::ENEMY_SPIDER, about: key::ABOUT_ENEMY_SPIDER,
        art: art::ENEMY_SPIDER, glyph: 'x', colour: Colour::Violet,
        home: Home::Land(Terrain::Forest), drops: Some(Item::Silk),
        rank: 1, vigour: 75, might: 110, armour: 0, speed: 2, ferocity: 15,
    }
    Bandit {
        name: key::ENEMY_BANDIT, about: key::ABOUT_ENEMY_BANDIT,
        art: art::ENEMY_BANDIT, glyph: 'b', colour: Colour::Red,
        home: Home::Land(Terrain::Forest), drops: Some(Item::Potion),
        rank: 1, vigour: 100, might: 100, armour: 1, speed: 2, ferocity: 15,
    }
    Bear {
        name: key::ENEMY_BEAR, about: key::ABOUT_ENEMY_BEAR,
        art: art::ENEMY_BEAR, glyph: 'B', colour: Colour::Brown,
        home: Home::Land(Terrain::DenseForest), drops: Some(Item::Hide),
        rank: 1, vigour: 130, might: 100, armour: 0, speed: 2, ferocity: 10,
    }
    Troll {
        name: key::ENEMY_TROLL, about: key::ABOUT_ENEMY_TROLL,
        art: art::ENEMY_TROLL, glyph: 't', colour: Colour::Teal,
        home: Home::Land(Terrain::DenseForest), drops: Some(Item::Fang),
        rank: 2, vigour: 140, might: 100, armour: 0, speed: 1, ferocity: 15,
    }
    Treant {
        name: key::ENEMY_TREANT, about: key::ABOUT_ENEMY_TREANT,
        art: art::ENEMY_TREANT, glyph: 'Y', colour: Colour::Lime,
        home: Home::Land(Terrain::DenseForest), drops: Some(Item::Wood),
        rank: 2, vigour: 140, might: 80, armour: 2, speed: 1, ferocity: 10,
    }
    Skeleton {
        name: key::ENEMY_SKELETON, about: key::ABOUT_ENEMY_SKELETON,
        art: art::ENEMY_SKELETON, glyph: 'z', colour: Colour::White,
        home: Home::Land(Terrain::Hills), drops: Some(Item::Bone),
        rank: 0, vigour: 80, might: 100, armour: 1, speed: 2, ferocity: 10,
    }
    Orc {
        name: key::ENEMY_ORC, about: key::ABOUT_ENEMY_ORC,
        art: art::ENEMY_ORC, glyph: 'o', colour: Colour::Green,
        home: Home::Land(Terrain::Hills), drops: Some(Item::IronOre),
        rank: 1, vigour: 110, might: 105, armour: 0, speed: 2, ferocity: 15,
    }
    Ogre {
        name: key::ENEMY_OGRE, about: key::ABOUT_ENEMY_OGRE,
        art: art::ENEMY_OGRE, glyph: 'O', colour: Colour::Tan,
        home: Home::Land(Terrain::Hills), drops: Some(Item::Meat),
        rank: 2, vigour: 140, might: 105, armour: 0, speed: 1, ferocity: 20,
    }
    Harpy {
        name: key::ENEMY_HARPY, about: key::ABOUT_ENEMY_HARPY,
        art: art::ENEMY_HARPY, glyph: 'h', colour: Colour::Pink,
        home: Home::Land(Terrain::Mountain), drops: Some(Item::Fang),
        rank: 1, vigour: 80, might: 115, armour: 0, speed: 3, ferocity: 10,
    }
    Wyvern {
        name: key::ENEMY_WYVERN, about: key::ABOUT_ENEMY_WYVERN,
        art: art::ENEMY_WYVERN, glyph: 'W', colour: Colour::Teal,
        home: Home::Land(Terrain::Mountain), drops: Some(Item::Scale),
        rank: 2, vigour: 110, might: 115, armour: 1, speed: 3, ferocity: 15,
    }
    Giant {
        name: key::ENEMY_GIANT, about: key::ABOUT_ENEMY_GIANT,
        art: art::ENEMY_GIANT, glyph: 'G', colour: Colour::Sky,
        home: Home::Land(Terrain::Mountain), drops: Some(Item::IronOre),
        rank: 3, vigour: 150, might: 105, armour: 0, speed: 1, ferocity: 20,
    }
    Scorpion {
        name: key::ENEMY_SCORPION, about: key::ABOUT_ENEMY_SCORPION,
        art: art::ENEMY_SCORPION, glyph: 'a', colour: Colour::Orange,
        home: Home::Land(Terrain::Desert), drops: Some(Item::Venom),
        rank: 0, vigour: 75, might: 100, armour: 2, speed: 2, ferocity: 15,
    }
    Cobra {
        name: key::ENEMY_COBRA, about: key::ABOUT_ENEMY_COBRA,
        art: art::ENEMY_COBRA, glyph: 'j', colour: Colour::Lime,
        home: Home::Land(Terrain::Desert), drops: Some(Item::Venom),
        rank: 1, vigour: 65, might: 125, armour: 0, speed: 2, ferocity: 20,
    }
    Mummy {
        name: key::ENEMY_MUMMY, about: key::ABOUT_ENEMY_MUMMY,
        art: art::ENEMY_MUMMY, glyph: 'm', colour: Colour::Sand,
        home: Home::Land(Terrain::Desert), drops: Some(Item::Bandage),
        rank: 1, vigour: 130, might: 90, armour: 0, speed: 1, ferocity: 10,
    }
    Djinn {
        name: key::ENEMY_DJINN, about: key::ABOUT_ENEMY_DJINN,
        art: art::ENEMY_DJINN, glyph: 'J', colour: Colour::Sky,
        home: Home::Land(Terrain::Desert), drops: Some(Item::Crystal),
        rank: 2, vigour: 100, might: 120, armour: 0, speed: 3, ferocity: 15,
    }
    Bat {
        name: key::ENEMY_BAT, about: key::ABOUT_ENEMY_BAT,
        art: art::ENEMY_BAT, glyph: 'v', colour: Colour::Grey,
        home: Home::Caves, drops: Some(Item::Fang),
        rank: 0, vigour: 55, might: 85, armour: 0, speed: 3, ferocity: 5,
    }
    Slime {
        name: key::ENEMY_SLIME, about: key::ABOUT_ENEMY_SLIME,
        art: art::ENEMY_SLIME, glyph: 'e', colour: Colour::Green,
        home: Home::Caves, drops: Some(Item::Herb),
        rank: 0, vigour: 110, might: 70, armour: 0, speed: 1, ferocity: 5,
    }
    Kobold {
        name: key::ENEMY_KOBOLD, about: key::ABOUT_ENEMY_KOBOLD,
        art: art::ENEMY_KOBOLD, glyph: 'k', colour: Colour::Orange,
        home: Home::Caves, drops: Some(Item::IronOre),
        rank: 0, vigour: 85, might: 100, armour: 0, speed: 2, ferocity: 10,
    }
    Golem {
        name: key::ENEMY_GOLEM, about: key::ABOUT_ENEMY_GOLEM,
        art: art::ENEMY_GOLEM, glyph: 'X', colour: Colour::Silver,
        home: Home::Caves, drops: Some(Item::Crystal),
        rank: 1, vigour: 110, might: 95, armour: 3, speed: 1, ferocity: 15,
    }
    Ghoul {
        name: key::ENEMY_GHOUL, about: key::ABOUT_ENEMY_GHOUL,
        art: art::ENEMY_GHOUL, glyph: 'u', colour: Colour::Olive,
        home: Home::Catacombs, drops: Some(Item::Bone),
        rank: 0, vigour: 110, might: 105, armour: 0, speed: 2, ferocity: 15,
    }
    Wraith {
        name: key::ENEMY_WRAITH, about: key::ABOUT_ENEMY_WRAITH,
        art: art::ENEMY_WRAITH, glyph: 'V', colour: Colour::Cyan,
        home: Home::Catacombs, drops: Some(Item::Ether),
        rank: 1, vigour: 85, might: 120, armour: 1, speed: 2, ferocity: 15,
    }
    Cultist {
        name: key::ENEMY_CULTIST, about: key::ABOUT_ENEMY_CULTIST,
        art: art::ENEMY_CULTIST, glyph: 'q', colour: Colour::Purple,
        home: Home::Ashenfell, drops: Some(Item::Ether),
        rank: 0, vigour: 90, might: 115, armour: 0, speed: 2, ferocity: 15,
    }
    VoidHound {
        name: key::ENEMY_VOID_HOUND, about: key::ABOUT_ENEMY_VOID_HOUND,
        art: art::ENEMY_VOID_HOUND, glyph: 'D', colour: Colour::Violet,
        home: Home::Ashenfell, drops: Some(Item::Fang),
        rank: 0, vigour: 95, might: 115, armour: 0, speed: 3, ferocity: 20,
    }
    BlackKnight {
        name: key::ENEMY_BLACK_KNIGHT, about: key::ABOUT_ENEMY_BLACK_KNIGHT,
        art: art::ENEMY_BLACK_KNIGHT, glyph: 'K', colour: Colour::Grey,
        home: Home::Ashenfell, drops: Some(Item::GreatPotion),
        rank: 1, vigour: 125, might: 105, armour: 3, speed: 2, ferocity: 15,
    }
    EliteGuard {
        name: key::ENEMY_ELITE_GUARD, about: key::ABOUT_ENEMY_ELITE_GUARD,
        art: art::ENEMY_ELITE_GUARD, glyph: 'E', colour: Colour::Gold,
        home: Home::Post, drops: Some(Item::Potion),
        rank: 1, vigour: 150, might: 110, armour: 2, speed: 2, ferocity: 15,
    }
    IronColossus {
        name: key::ENEMY_IRON_COLOSSUS, about: key::ABOUT_ENEMY_IRON_COLOSSUS,
        art: art::ENEMY_IRON_COLOSSUS, glyph: '&', colour: Colour::Silver,
        home: Home::Lair, drops: Some(Item::MightDraught),
        rank: 0, vigour: 550, might: 155, armour: 3, speed: 0, ferocity: 15,
    }
    ThornWitch {
        name: key::ENEMY_THORN_WITCH, about: key::ABOUT_ENEMY_THORN_WITCH,
        art: art::ENEMY_THORN_WITCH, glyph: '&', colour: Colour::Lime,
        home: Home::Lair, drops: Some(Item::Elixir),
        rank: 0, vigour: 500, might: 175, armour: 0, speed: 0, ferocity: 20,
    }
    SandWyrm {
        name: key::ENEMY_SAND_WYRM, about: key::ABOUT_ENEMY_SAND_WYRM,
        art: art::ENEMY_SAND_WYRM, glyph: '&', colour: Colour::Orange,
        home: Home::Lair, drops: Some(Item::StoneDraught),
        rank: 0, vigour: 600, might: 165, armour: 1, speed: 0, ferocity: 20,
    }
    BarrowKing {
        name: key::ENEMY_BARROW_KING, about: key::ABOUT_ENEMY_BARROW_KING,
        art: art::ENEMY_BARROW_KING, glyph: '&', colour: Colour::Cyan,
        home: Home::Lair, drops: Some(Item::GreatPotion),
        rank: 0, vigour: 500, might: 150, armour: 2, speed: 0, ferocity: 20,
    }
    HollowStag {
        name: key::ENEMY_HOLLOW_STAG, about: key::ABOUT_ENEMY_HOLLOW_STAG,
        art: art::ENEMY_HOLLOW_STAG, glyph: '&', colour: Colour::White,
        home: Home::Lair, drops: Some(Item::GreatPotion),
        rank: 0, vigour: 500, might: 160, armour: 0, speed: 0, ferocity: 20,
    }
    Sphinx {
        name: key::ENEMY_SPHINX, about: key::ABOUT_ENEMY_SPHINX,
        art: art::ENEMY_SPHINX, glyph: '&', colour: Colour::Gold,
        home: Home::Lair, drops: Some(Item::GreatPotion),
        rank: 0, vigour: 550, might: 150, armour: 1, speed: 0, ferocity: 20,
    }
    DarkLord {
        name: key::ENEMY_DARK_LORD, about: key::ABOUT_ENEMY_DARK_LORD,
        art: art::ENEMY_DARK_LORD, glyph: 'Ω', colour: Colour::Red,
        home: Home::Lair, drops: None,
        rank: 0, vigour: 1400, might: 165, armour: 2, speed: 0, ferocity: 20,
    }
}

impl Enemy {
    pub fn of(home: Home) -> impl Iterator<Item = Self> + Clone {
        Self::ALL.iter().copied().filter(move |enemy| enemy.info().home == home)
    }

    pub fn is_boss(self) -> bool {
        self.info().home == Home::Lair
    }
}
