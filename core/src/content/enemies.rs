//! Enemies, and the first half of their table.

use super::art::{self, ArtId};
use super::conduct::{Act::*, Quirk::*, *};
use super::key::{self, TextKey};
use super::rare_enemies::with_rare_enemies;
use super::table::table;
use super::{Colour, Condition::*, Element::*, Item, Terrain};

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
    /// Among the raiders who take villages.
    Warband,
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
            Self::Warband => key::HOME_WARBAND,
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
    /// Levels above the weakest enemies of its home, up to 3. Higher ranks are met later.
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
    pub conduct: Conduct,
}

with_rare_enemies! {
    Enemy: EnemyInfo;

    Rat {
        name: key::ENEMY_RAT, about: key::ABOUT_ENEMY_RAT,
        art: art::ENEMY_RAT, glyph: 'r', colour: Colour::Tan,
        home: Home::Land(Terrain::Plains), drops: None,
        rank: 0, vigour: 70, might: 80, armour: 0, speed: 2, ferocity: 5,
        conduct: PLAIN,
    }
    Goblin {
        name: key::ENEMY_GOBLIN, about: key::ABOUT_ENEMY_GOBLIN,
        art: art::ENEMY_GOBLIN, glyph: 'g', colour: Colour::Lime,
        home: Home::Land(Terrain::Plains), drops: Some(Item::Bread),
        rank: 0, vigour: 100, might: 100, armour: 0, speed: 2, ferocity: 10,
        conduct: Conduct { routine: THIEF, ..PLAIN },
    }
    WildDog {
        name: key::ENEMY_WILD_DOG, about: key::ABOUT_ENEMY_WILD_DOG,
        art: art::ENEMY_WILD_DOG, glyph: 'd', colour: Colour::Orange,
        home: Home::Land(Terrain::Plains), drops: Some(Item::Bone),
        rank: 1, vigour: 80, might: 100, armour: 0, speed: 3, ferocity: 10,
        conduct: Conduct { routine: NIMBLE, ..PLAIN },
    }
    Scarecrow {
        name: key::ENEMY_SCARECROW, about: key::ABOUT_ENEMY_SCARECROW,
        art: art::ENEMY_SCARECROW, glyph: 's', colour: Colour::Gold,
        home: Home::Land(Terrain::Plains), drops: Some(Item::Wood),
        rank: 2, vigour: 110, might: 90, armour: 0, speed: 1, ferocity: 10,
        conduct: Conduct {
            quirk: Some(Ambush), weak_to: Some(Fire), resists: Some(Nature), ..PLAIN
        },
    }
    Crab {
        name: key::ENEMY_CRAB, about: key::ABOUT_ENEMY_CRAB,
        art: art::ENEMY_CRAB, glyph: 'c', colour: Colour::Red,
        home: Home::Land(Terrain::Coast), drops: Some(Item::Fish),
        rank: 0, vigour: 60, might: 80, armour: 0, speed: 1, ferocity: 5,
        conduct: Conduct {
            quirk: Some(Shell), weak_to: Some(Storm), resists: Some(Frost), ..PLAIN
        },
    }
    Pirate {
        name: key::ENEMY_PIRATE, about: key::ABOUT_ENEMY_PIRATE,
        art: art::ENEMY_PIRATE, glyph: 'p', colour: Colour::Pink,
        home: Home::Land(Terrain::Coast), drops: Some(Item::Water),
        rank: 1, vigour: 100, might: 100, armour: 0, speed: 2, ferocity: 15,
        conduct: Conduct { routine: THIEF, ..PLAIN },
    }
    Siren {
        name: key::ENEMY_SIREN, about: key::ABOUT_ENEMY_SIREN,
        art: art::ENEMY_SIREN, glyph: 'S', colour: Colour::Cyan,
        home: Home::Land(Terrain::Coast), drops: Some(Item::Crystal),
        rank: 2, vigour: 85, might: 120, armour: 0, speed: 1, ferocity: 15,
        conduct: Conduct {
            routine: DAZING, element: Some(Frost), weak_to: Some(Storm), resists: Some(Frost),
            ..PLAIN
        },
    }
    Wolf {
        name: key::ENEMY_WOLF, about: key::ABOUT_ENEMY_WOLF,
        art: art::ENEMY_WOLF, glyph: 'w', colour: Colour::Silver,
        home: Home::Land(Terrain::Forest), drops: Some(Item::Hide),
        rank: 0, vigour: 90, might: 110, armour: 0, speed: 3, ferocity: 10,
        conduct: Conduct { quirk: Some(Fury), weak_to: Some(Fire), ..PLAIN },
    }
    Spider {
        name: key::ENEMY_SPIDER, about: key::ABOUT_ENEMY_SPIDER,
        art: art::ENEMY_SPIDER, glyph: 'x', colour: Colour::Violet,
        home: Home::Land(Terrain::Forest), drops: Some(Item::Silk),
        rank: 1, vigour: 75, might: 110, armour: 0, speed: 2, ferocity: 15,
        conduct: Conduct {
            routine: VENOMOUS, quirk: Some(Ambush), element: Some(Nature), weak_to: Some(Fire),
            resists: Some(Nature),
        },
    }
    Bandit {
        name: key::ENEMY_BANDIT, about: key::ABOUT_ENEMY_BANDIT,
        art: art::ENEMY_BANDIT, glyph: 'b', colour: Colour::Red,
        home: Home::Land(Terrain::Forest), drops: Some(Item::Potion),
        rank: 1, vigour: 100, might: 100, armour: 1, speed: 2, ferocity: 15,
        conduct: Conduct { routine: THIEF, quirk: Some(Ambush), ..PLAIN },
    }
    Bear {
        name: key::ENEMY_BEAR, about: key::ABOUT_ENEMY_BEAR,
        art: art::ENEMY_BEAR, glyph: 'B', colour: Colour::Brown,
        home: Home::Land(Terrain::DenseForest), drops: Some(Item::Hide),
        rank: 1, vigour: 130, might: 100, armour: 0, speed: 2, ferocity: 10,
        conduct: Conduct { routine: BRAWLER, quirk: Some(Fury), resists: Some(Frost), ..PLAIN },
    }
    Troll {
        name: key::ENEMY_TROLL, about: key::ABOUT_ENEMY_TROLL,
        art: art::ENEMY_TROLL, glyph: 't', colour: Colour::Teal,
        home: Home::Land(Terrain::DenseForest), drops: Some(Item::Fang),
        rank: 2, vigour: 140, might: 100, armour: 0, speed: 1, ferocity: 15,
        conduct: Conduct { routine: HEALER, weak_to: Some(Fire), ..PLAIN },
    }
    Treant {
        name: key::ENEMY_TREANT, about: key::ABOUT_ENEMY_TREANT,
        art: art::ENEMY_TREANT, glyph: 'Y', colour: Colour::Lime,
        home: Home::Land(Terrain::DenseForest), drops: Some(Item::Wood),
        rank: 2, vigour: 140, might: 80, armour: 2, speed: 1, ferocity: 10,
        conduct: Conduct {
            routine: REGROWING, quirk: Some(Spines), element: Some(Nature), weak_to: Some(Fire),
            resists: Some(Nature),
        },
    }
    Skeleton {
        name: key::ENEMY_SKELETON, about: key::ABOUT_ENEMY_SKELETON,
        art: art::ENEMY_SKELETON, glyph: 'z', colour: Colour::White,
        home: Home::Land(Terrain::Hills), drops: Some(Item::Bone),
        rank: 0, vigour: 80, might: 100, armour: 1, speed: 2, ferocity: 10,
        conduct: Conduct { weak_to: Some(Light), resists: Some(Shadow), ..PLAIN },
    }
    Orc {
        name: key::ENEMY_ORC, about: key::ABOUT_ENEMY_ORC,
        art: art::ENEMY_ORC, glyph: 'o', colour: Colour::Green,
        home: Home::Land(Terrain::Hills), drops: Some(Item::IronOre),
        rank: 1, vigour: 110, might: 105, armour: 0, speed: 2, ferocity: 15,
        conduct: Conduct { routine: BRAWLER, ..PLAIN },
    }
    Ogre {
        name: key::ENEMY_OGRE, about: key::ABOUT_ENEMY_OGRE,
        art: art::ENEMY_OGRE, glyph: 'O', colour: Colour::Tan,
        home: Home::Land(Terrain::Hills), drops: Some(Item::Meat),
        rank: 2, vigour: 140, might: 105, armour: 0, speed: 1, ferocity: 20,
        conduct: Conduct { routine: BRUTE, weak_to: Some(Shadow), ..PLAIN },
    }
    Harpy {
        name: key::ENEMY_HARPY, about: key::ABOUT_ENEMY_HARPY,
        art: art::ENEMY_HARPY, glyph: 'h', colour: Colour::Pink,
        home: Home::Land(Terrain::Mountain), drops: Some(Item::Fang),
        rank: 1, vigour: 80, might: 115, armour: 0, speed: 3, ferocity: 10,
        conduct: Conduct {
            routine: NIMBLE, quirk: Some(Ambush), element: Some(Storm), weak_to: Some(Nature),
            resists: Some(Storm),
        },
    }
    Wyvern {
        name: key::ENEMY_WYVERN, about: key::ABOUT_ENEMY_WYVERN,
        art: art::ENEMY_WYVERN, glyph: 'W', colour: Colour::Teal,
        home: Home::Land(Terrain::Mountain), drops: Some(Item::Scale),
        rank: 2, vigour: 110, might: 115, armour: 1, speed: 3, ferocity: 15,
        conduct: Conduct {
            routine: FIERY, element: Some(Fire), weak_to: Some(Frost), resists: Some(Fire), ..PLAIN
        },
    }
    Giant {
        name: key::ENEMY_GIANT, about: key::ABOUT_ENEMY_GIANT,
        art: art::ENEMY_GIANT, glyph: 'G', colour: Colour::Sky,
        home: Home::Land(Terrain::Mountain), drops: Some(Item::IronOre),
        rank: 3, vigour: 150, might: 105, armour: 0, speed: 1, ferocity: 20,
        conduct: Conduct { routine: BRUTE, weak_to: Some(Shadow), resists: Some(Storm), ..PLAIN },
    }
    Scorpion {
        name: key::ENEMY_SCORPION, about: key::ABOUT_ENEMY_SCORPION,
        art: art::ENEMY_SCORPION, glyph: 'a', colour: Colour::Orange,
        home: Home::Land(Terrain::Desert), drops: Some(Item::Venom),
        rank: 0, vigour: 75, might: 100, armour: 2, speed: 2, ferocity: 15,
        conduct: Conduct {
            routine: VENOMOUS, element: Some(Nature), weak_to: Some(Frost), ..PLAIN
        },
    }
    Cobra {
        name: key::ENEMY_COBRA, about: key::ABOUT_ENEMY_COBRA,
        art: art::ENEMY_COBRA, glyph: 'j', colour: Colour::Lime,
        home: Home::Land(Terrain::Desert), drops: Some(Item::Venom),
        rank: 1, vigour: 65, might: 125, armour: 0, speed: 2, ferocity: 20,
        conduct: Conduct {
            routine: VENOMOUS, quirk: Some(Ambush), element: Some(Nature), weak_to: Some(Frost),
            resists: Some(Nature),
        },
    }
    Mummy {
        name: key::ENEMY_MUMMY, about: key::ABOUT_ENEMY_MUMMY,
        art: art::ENEMY_MUMMY, glyph: 'm', colour: Colour::Sand,
        home: Home::Land(Terrain::Desert), drops: Some(Item::Bandage),
        rank: 1, vigour: 130, might: 90, armour: 0, speed: 1, ferocity: 10,
        conduct: Conduct {
            routine: CURSING, element: Some(Shadow), weak_to: Some(Fire), resists: Some(Shadow),
            ..PLAIN
        },
    }
    Djinn {
        name: key::ENEMY_DJINN, about: key::ABOUT_ENEMY_DJINN,
        art: art::ENEMY_DJINN, glyph: 'J', colour: Colour::Sky,
        home: Home::Land(Terrain::Desert), drops: Some(Item::Crystal),
        rank: 2, vigour: 100, might: 120, armour: 0, speed: 3, ferocity: 15,
        conduct: Conduct {
            routine: SHIELDED, element: Some(Storm), weak_to: Some(Frost), resists: Some(Storm),
            ..PLAIN
        },
    }
    Bat {
        name: key::ENEMY_BAT, about: key::ABOUT_ENEMY_BAT,
        art: art::ENEMY_BAT, glyph: 'v', colour: Colour::Grey,
        home: Home::Caves, drops: Some(Item::Fang),
        rank: 0, vigour: 55, might: 85, armour: 0, speed: 3, ferocity: 5,
        conduct: Conduct { routine: LEECH, weak_to: Some(Light), ..PLAIN },
    }
    Slime {
        name: key::ENEMY_SLIME, about: key::ABOUT_ENEMY_SLIME,
        art: art::ENEMY_SLIME, glyph: 'e', colour: Colour::Green,
        home: Home::Caves, drops: Some(Item::Herb),
        rank: 0, vigour: 110, might: 70, armour: 0, speed: 1, ferocity: 5,
        conduct: Conduct {
            routine: REGROWING, weak_to: Some(Frost), resists: Some(Nature), ..PLAIN
        },
    }
    Kobold {
        name: key::ENEMY_KOBOLD, about: key::ABOUT_ENEMY_KOBOLD,
        art: art::ENEMY_KOBOLD, glyph: 'k', colour: Colour::Orange,
        home: Home::Caves, drops: Some(Item::IronOre),
        rank: 0, vigour: 85, might: 100, armour: 0, speed: 2, ferocity: 10,
        conduct: Conduct { routine: THIEF, weak_to: Some(Light), ..PLAIN },
    }
    Golem {
        name: key::ENEMY_GOLEM, about: key::ABOUT_ENEMY_GOLEM,
        art: art::ENEMY_GOLEM, glyph: 'X', colour: Colour::Silver,
        home: Home::Caves, drops: Some(Item::Crystal),
        rank: 1, vigour: 100, might: 95, armour: 1, speed: 1, ferocity: 15,
        conduct: Conduct {
            routine: BRUTE, quirk: Some(Shell), weak_to: Some(Nature), resists: Some(Fire), ..PLAIN
        },
    }
    Ghoul {
        name: key::ENEMY_GHOUL, about: key::ABOUT_ENEMY_GHOUL,
        art: art::ENEMY_GHOUL, glyph: 'u', colour: Colour::Olive,
        home: Home::Catacombs, drops: Some(Item::Bone),
        rank: 0, vigour: 110, might: 105, armour: 0, speed: 2, ferocity: 15,
        conduct: Conduct { routine: VENOMOUS, weak_to: Some(Light), ..PLAIN },
    }
    Wraith {
        name: key::ENEMY_WRAITH, about: key::ABOUT_ENEMY_WRAITH,
        art: art::ENEMY_WRAITH, glyph: 'V', colour: Colour::Cyan,
        home: Home::Catacombs, drops: Some(Item::Ether),
        rank: 1, vigour: 85, might: 120, armour: 1, speed: 2, ferocity: 15,
        conduct: Conduct {
            routine: SAPPER, element: Some(Frost), weak_to: Some(Light), resists: Some(Shadow),
            ..PLAIN
        },
    }
    Cultist {
        name: key::ENEMY_CULTIST, about: key::ABOUT_ENEMY_CULTIST,
        art: art::ENEMY_CULTIST, glyph: 'q', colour: Colour::Purple,
        home: Home::Ashenfell, drops: Some(Item::Ether),
        rank: 0, vigour: 90, might: 115, armour: 0, speed: 2, ferocity: 15,
        conduct: Conduct { routine: HEALER, element: Some(Shadow), weak_to: Some(Light), ..PLAIN },
    }
    VoidHound {
        name: key::ENEMY_VOID_HOUND, about: key::ABOUT_ENEMY_VOID_HOUND,
        art: art::ENEMY_VOID_HOUND, glyph: 'D', colour: Colour::Violet,
        home: Home::Ashenfell, drops: Some(Item::Fang),
        rank: 0, vigour: 95, might: 115, armour: 0, speed: 3, ferocity: 20,
        conduct: Conduct {
            routine: FIERY, quirk: Some(Ambush), element: Some(Fire), weak_to: Some(Frost),
            resists: Some(Shadow),
        },
    }
    BlackKnight {
        name: key::ENEMY_BLACK_KNIGHT, about: key::ABOUT_ENEMY_BLACK_KNIGHT,
        art: art::ENEMY_BLACK_KNIGHT, glyph: 'K', colour: Colour::Grey,
        home: Home::Ashenfell, drops: Some(Item::GreatPotion),
        rank: 1, vigour: 125, might: 105, armour: 3, speed: 2, ferocity: 15,
        conduct: Conduct { routine: BRAWLER, element: Some(Shadow), weak_to: Some(Storm), ..PLAIN },
    }
    EliteGuard {
        name: key::ENEMY_ELITE_GUARD, about: key::ABOUT_ENEMY_ELITE_GUARD,
        art: art::ENEMY_ELITE_GUARD, glyph: 'E', colour: Colour::Gold,
        home: Home::Post, drops: Some(Item::Potion),
        rank: 1, vigour: 150, might: 110, armour: 2, speed: 2, ferocity: 15,
        conduct: Conduct { routine: SHIELDED, weak_to: Some(Shadow), ..PLAIN },
    }
    IronColossus {
        name: key::ENEMY_IRON_COLOSSUS, about: key::ABOUT_ENEMY_IRON_COLOSSUS,
        art: art::ENEMY_IRON_COLOSSUS, glyph: '&', colour: Colour::Silver,
        home: Home::Lair, drops: Some(Item::MightDraught),
        rank: 0, vigour: 385, might: 210, armour: 1, speed: 0, ferocity: 20,
        conduct: Conduct {
            routine: &[Strike, WindUp, Smash, Strike], quirk: Some(Shell), weak_to: Some(Storm),
            resists: Some(Nature), ..PLAIN
        },
    }
    ThornWitch {
        name: key::ENEMY_THORN_WITCH, about: key::ABOUT_ENEMY_THORN_WITCH,
        art: art::ENEMY_THORN_WITCH, glyph: '&', colour: Colour::Lime,
        home: Home::Lair, drops: Some(Item::Elixir),
        rank: 0, vigour: 350, might: 230, armour: 0, speed: 0, ferocity: 25,
        conduct: Conduct {
            routine: &[Cast(Poison), Strike, Strike, Heal, Strike, Strike], element: Some(Nature),
            weak_to: Some(Fire), resists: Some(Nature), ..PLAIN
        },
    }
    SandWyrm {
        name: key::ENEMY_SAND_WYRM, about: key::ABOUT_ENEMY_SAND_WYRM,
        art: art::ENEMY_SAND_WYRM, glyph: '&', colour: Colour::Orange,
        home: Home::Lair, drops: Some(Item::StoneDraught),
        rank: 0, vigour: 420, might: 220, armour: 1, speed: 0, ferocity: 25,
        conduct: Conduct {
            routine: &[Strike, Flurry, WindUp, Smash], weak_to: Some(Frost), resists: Some(Fire),
            ..PLAIN
        },
    }
    BarrowKing {
        name: key::ENEMY_BARROW_KING, about: key::ABOUT_ENEMY_BARROW_KING,
        art: art::ENEMY_BARROW_KING, glyph: '&', colour: Colour::Cyan,
        home: Home::Lair, drops: Some(Item::GreatPotion),
        rank: 0, vigour: 350, might: 205, armour: 2, speed: 0, ferocity: 25,
        conduct: Conduct {
            routine: &[Strike, Cast(Ward), Strike, Strike, WindUp, Smash], element: Some(Frost),
            weak_to: Some(Light), resists: Some(Shadow), ..PLAIN
        },
    }
    HollowStag {
        name: key::ENEMY_HOLLOW_STAG, about: key::ABOUT_ENEMY_HOLLOW_STAG,
        art: art::ENEMY_HOLLOW_STAG, glyph: '&', colour: Colour::White,
        home: Home::Lair, drops: Some(Item::GreatPotion),
        rank: 0, vigour: 350, might: 215, armour: 0, speed: 0, ferocity: 25,
        conduct: Conduct {
            routine: &[WindUp, Smash, Flurry, Strike], element: Some(Nature), weak_to: Some(Fire),
            resists: Some(Nature), ..PLAIN
        },
    }
    Sphinx {
        name: key::ENEMY_SPHINX, about: key::ABOUT_ENEMY_SPHINX,
        art: art::ENEMY_SPHINX, glyph: '&', colour: Colour::Gold,
        home: Home::Lair, drops: Some(Item::GreatPotion),
        rank: 0, vigour: 385, might: 205, armour: 1, speed: 0, ferocity: 25,
        conduct: Conduct {
            routine: &[Sap, Strike, Cast(Stun), Strike, Strike], element: Some(Light),
            weak_to: Some(Shadow), resists: Some(Light), ..PLAIN
        },
    }
    DarkLord {
        name: key::ENEMY_DARK_LORD, about: key::ABOUT_ENEMY_DARK_LORD,
        art: art::ENEMY_DARK_LORD, glyph: 'Ω', colour: Colour::Red,
        home: Home::Lair, drops: None,
        rank: 0, vigour: 900, might: 240, armour: 2, speed: 0, ferocity: 35,
        conduct: Conduct {
            routine: &[Strike, Sap, Cast(Breach), Strike, Strike], element: Some(Shadow),
            weak_to: Some(Light), resists: Some(Shadow), ..PLAIN
        },
    }
}

/// For each rank, the least level at which it is met.
const LEAST_LEVELS: [u8; 4] = [1, 2, 4, 6];

impl Enemy {
    pub fn least_level(self) -> u8 {
        LEAST_LEVELS[usize::from(self.info().rank)]
    }

    /// Those of a home that come out at a level: the hero's in the open, the floor's indoors.
    pub fn met_in(home: Home, level: u8) -> impl Iterator<Item = Self> + Clone {
        Self::of(home).filter(move |enemy| enemy.least_level() <= level)
    }

    pub fn of(home: Home) -> impl Iterator<Item = Self> + Clone {
        Self::ALL.iter().copied().filter(move |enemy| enemy.info().home == home)
    }

    pub fn is_boss(self) -> bool {
        self.info().home == Home::Lair
    }
}
