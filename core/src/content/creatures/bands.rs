//! Who fights together. A band lives where its first member does, who stands for it on the map.

use super::Enemy::{self, *};
use super::Role::{self, *};
use crate::content::key::{self, TextKey};
use crate::content::table::table;

pub const LARGEST_BAND: usize = 3;

pub struct BandInfo {
    pub name: TextKey,
    /// The least level at which it is met.
    pub from: u8,
    size: u8,
    members: [(Enemy, Role); LARGEST_BAND],
}

const fn band(name: TextKey, from: u8, members: &[(Enemy, Role)]) -> BandInfo {
    let mut all = [members[0]; LARGEST_BAND];
    all.split_at_mut(members.len()).0.copy_from_slice(members);
    BandInfo { name, from, size: members.len() as u8, members: all }
}

impl Band {
    /// In the order that they act.
    pub fn members(self) -> &'static [(Enemy, Role)] {
        &self.info().members[..self.info().size.into()]
    }

    pub fn head(self) -> Enemy {
        self.info().members[0].0
    }
}

table! {
    Band: BandInfo;

    // Plains.
    RatPack = 0 { ..band(key::FOES_RAT_PACK, 1, &[(Rat, Fighter), (Rat, Fighter)]) }
    StrayDogs = 1 { ..band(key::FOES_STRAY_DOGS, 2, &[(WildDog, Fighter), (WildDog, Fighter)]) }
    GoblinHunters = 2 {
        ..band(key::FOES_GOBLIN_HUNTERS, 2, &[(WildDog, Fighter), (Goblin, Archer)])
    }
    Murder = 3 { ..band(key::FOES_MURDER, 4, &[(Scarecrow, Summoner), (Crow, Summoned)]) }
    HornetSwarm = 4 {
        ..band(key::FOES_HORNET_SWARM, 5,
            &[(Hornet, Fighter), (Hornet, Fighter), (Hornet, Fighter)])
    }
    Rustlers = 5 {
        ..band(key::FOES_RUSTLERS, 6, &[(Bull, ShieldBearer), (Goblin, Archer), (Goblin, Fighter)])
    }

    // Coast.
    RockPool = 6 { ..band(key::FOES_ROCK_POOL, 2, &[(Crab, Fighter), (Jellyfish, Fighter)]) }
    Beachcombers = 7 {
        ..band(key::FOES_BEACHCOMBERS, 3, &[(Crab, ShieldBearer), (Pirate, Archer)])
    }
    ShoreParty = 8 {
        ..band(key::FOES_SHORE_PARTY, 5, &[(Pirate, Leader), (Pirate, Fighter), (Crab, Fighter)])
    }
    SirensCall = 9 {
        ..band(key::FOES_SIRENS_CALL, 6, &[(Siren, Summoner), (Crab, Fighter), (Drowned, Summoned)])
    }
    DeepCourt = 10 { ..band(key::FOES_DEEP_COURT, 8, &[(Kraken, ShieldBearer), (Siren, Healer)]) }

    // Forest.
    WolfPair = 11 { ..band(key::FOES_WOLF_PAIR, 2, &[(Wolf, Fighter), (Wolf, Fighter)]) }
    Poachers = 12 { ..band(key::FOES_POACHERS, 3, &[(Wolf, Fighter), (Bandit, Archer)]) }
    FairyRing = 13 { ..band(key::FOES_FAIRY_RING, 4, &[(Toadstool, Fighter), (Pixie, Healer)]) }
    Highwaymen = 14 {
        ..band(key::FOES_HIGHWAYMEN, 5, &[(Bandit, Leader), (Wolf, Fighter), (Bandit, Archer)])
    }
    Brood = 15 {
        ..band(key::FOES_BROOD, 6, &[(Spider, Summoner), (Toadstool, Fighter), (Spider, Summoned)])
    }
    MoonPack = 16 {
        ..band(key::FOES_MOON_PACK, 7, &[(Werewolf, Leader), (Wolf, Fighter), (Wolf, Fighter)])
    }

    // Dense forest.
    MarshLights = 17 { ..band(key::FOES_MARSH_LIGHTS, 2, &[(Toad, Fighter), (Wisp, Fighter)]) }
    HoneyThieves = 18 { ..band(key::FOES_HONEY_THIEVES, 4, &[(Bear, Fighter), (Hornet, Archer)]) }
    OldGrove = 19 { ..band(key::FOES_OLD_GROVE, 5, &[(Treant, ShieldBearer), (Wisp, Healer)]) }
    TrollToll = 20 {
        ..band(key::FOES_TROLL_TOLL, 6, &[(Troll, Leader), (Toad, Fighter), (Toad, Fighter)])
    }
    HungryGarden = 21 {
        ..band(key::FOES_HUNGRY_GARDEN, 8,
            &[(Mantrap, Fighter), (Treant, ShieldBearer), (Toadstool, Healer)])
    }

    // Hills.
    RestlessDead = 22 {
        ..band(key::FOES_RESTLESS_DEAD, 2, &[(Skeleton, Fighter), (Skeleton, Fighter)])
    }
    BarrowWatch = 23 {
        ..band(key::FOES_BARROW_WATCH, 3, &[(Skeleton, ShieldBearer), (Skeleton, Archer)])
    }
    OrcScouts = 24 { ..band(key::FOES_ORC_SCOUTS, 4, &[(Orc, Fighter), (Shaman, Healer)]) }
    BoneCaller = 25 {
        ..band(key::FOES_BONE_CALLER, 5,
            &[(Shaman, Summoner), (Porcupine, Fighter), (Skeleton, Summoned)])
    }
    OgresGang = 26 {
        ..band(key::FOES_OGRES_GANG, 7, &[(Ogre, Leader), (Orc, Fighter), (Goblin, Archer)])
    }
    OrcWarParty = 27 {
        ..band(key::FOES_ORC_WAR_PARTY, 8, &[(Orc, ShieldBearer), (Shaman, Healer), (Orc, Archer)])
    }

    // Mountains.
    ImpMischief = 28 {
        ..band(key::FOES_IMP_MISCHIEF, 2, &[(FrostImp, Fighter), (FrostImp, Fighter)])
    }
    Eyrie = 29 { ..band(key::FOES_EYRIE, 4, &[(Harpy, Fighter), (Harpy, Archer)]) }
    Whiteout = 30 { ..band(key::FOES_WHITEOUT, 6, &[(Yeti, ShieldBearer), (FrostImp, Healer)]) }
    Skyhunt = 31 {
        ..band(key::FOES_SKYHUNT, 8, &[(Griffin, Leader), (Harpy, Fighter), (Harpy, Fighter)])
    }
    GiantsPets = 32 { ..band(key::FOES_GIANTS_PETS, 9, &[(Giant, ShieldBearer), (Wyvern, Archer)]) }

    // Desert.
    UnderStones = 33 {
        ..band(key::FOES_UNDER_STONES, 2, &[(Scorpion, Fighter), (Scarab, Fighter)])
    }
    Spitters = 34 { ..band(key::FOES_SPITTERS, 3, &[(Scarab, ShieldBearer), (Cobra, Archer)]) }
    OpenTomb = 35 { ..band(key::FOES_OPEN_TOMB, 5, &[(Mummy, Summoner), (Scarab, Summoned)]) }
    Sandstorm = 36 {
        ..band(key::FOES_SANDSTORM, 7,
            &[(Djinn, Leader), (DustDevil, Fighter), (Scorpion, Fighter)])
    }
    Procession = 37 {
        ..band(key::FOES_PROCESSION, 8, &[(Scarab, ShieldBearer), (Mummy, Healer), (Cobra, Archer)])
    }

    // Caves.
    Roost = 38 { ..band(key::FOES_ROOST, 1, &[(Bat, Fighter), (Bat, Fighter)]) }
    Slingers = 39 { ..band(key::FOES_SLINGERS, 2, &[(Slime, Fighter), (Kobold, Archer)]) }
    Ooze = 40 { ..band(key::FOES_OOZE, 3, &[(Slime, Summoner), (Slime, Summoned)]) }
    Diggers = 41 { ..band(key::FOES_DIGGERS, 4, &[(Golem, ShieldBearer), (Kobold, Healer)]) }
    Crawlers = 42 {
        ..band(key::FOES_CRAWLERS, 4, &[(Centipede, Fighter), (Slime, Fighter), (Bat, Fighter)])
    }
    Furnace = 43 {
        ..band(key::FOES_FURNACE, 6,
            &[(Golem, ShieldBearer), (Salamander, Archer), (Slime, Healer)])
    }
    FalseHoard = 44 {
        ..band(key::FOES_FALSE_HOARD, 7, &[(Mimic, Summoner), (Kobold, Fighter), (Bat, Summoned)])
    }
    MazeLord = 45 {
        ..band(key::FOES_MAZE_LORD, 7,
            &[(Minotaur, Leader), (Centipede, Fighter), (Kobold, Archer)])
    }

    // Catacombs.
    GraveFeast = 46 { ..band(key::FOES_GRAVE_FEAST, 1, &[(Ghoul, Fighter), (Ghoul, Fighter)]) }
    Pallbearers = 47 {
        ..band(key::FOES_PALLBEARERS, 5, &[(Ghoul, ShieldBearer), (Wraith, Archer)])
    }
    Necromancer = 48 { ..band(key::FOES_NECROMANCER, 6, &[(Lich, Summoner), (Skeleton, Summoned)]) }
    NightCourt = 49 {
        ..band(key::FOES_NIGHT_COURT, 7, &[(Vampire, Leader), (Bat, Fighter), (Ghoul, Fighter)])
    }
    Ossuary = 50 {
        ..band(key::FOES_OSSUARY, 9, &[(Ghoul, ShieldBearer), (Lich, Healer), (Wraith, Fighter)])
    }

    // Ashenfell.
    Kennel = 51 {
        ..band(key::FOES_KENNEL, 1,
            &[(VoidHound, Fighter), (VoidHound, Fighter), (Cultist, Healer)])
    }
    BlackMass = 52 {
        ..band(key::FOES_BLACK_MASS, 1, &[(BlackKnight, ShieldBearer), (Cultist, Healer)])
    }
    Invocation = 53 {
        ..band(key::FOES_INVOCATION, 1,
            &[(Cultist, Summoner), (VoidHound, Fighter), (VoidEye, Summoned)])
    }
    AshenGuard = 54 {
        ..band(key::FOES_ASHEN_GUARD, 1,
            &[(BlackKnight, Leader), (VoidHound, Fighter), (VoidEye, Archer)])
    }
    Constellation = 55 {
        ..band(key::FOES_CONSTELLATION, 1, &[(FallenStar, ShieldBearer), (VoidEye, Archer)])
    }
    Nameless = 56 {
        ..band(key::FOES_NAMELESS, 1,
            &[(NameEater, Fighter), (Gargoyle, ShieldBearer), (Cultist, Healer)])
    }

    // Raiders.
    WarlordsGuard = 57 {
        ..band(key::FOES_WARLORDS_GUARD, 3,
            &[(Warlord, Leader), (Marauder, Fighter), (Sapper, Archer)])
    }
    Firebrands = 58 { ..band(key::FOES_FIREBRANDS, 3, &[(Marauder, Fighter), (Goblin, Archer)]) }

    // The Dark Lord.
    VoidNexus = 59 { ..band(key::FOES_VOID_NEXUS, 1, &[(DarkLord, Summoner), (VoidEye, Summoned)]) }
}
