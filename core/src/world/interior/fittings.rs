//! What each kind of room holds. Pieces are placed in order, so those that matter come first.

use super::builder::Piece::{self, Fixture, Occupant};
use super::floor::SpawnKind;
use super::furnish::Place::{self, *};
use crate::content::Person::{self, *};
use crate::content::RoomKind;
use crate::content::Tile::*;

pub(super) const CHEST: Piece = Occupant(SpawnKind::Chest { rich: false });
pub(super) const RICH_CHEST: Piece = Occupant(SpawnKind::Chest { rich: true });
pub(super) const ENEMY: Piece = Occupant(SpawnKind::Enemy);
pub(super) const BOSS: Piece = Occupant(SpawnKind::Boss);
pub(super) const KEY: Piece = Occupant(SpawnKind::Key);
const ELITE: Piece = Occupant(SpawnKind::Elite);

pub(super) const fn person(who: Person) -> Piece {
    Occupant(SpawnKind::Person(who))
}

const COLONNADE: Place = Ranks { from: 3, every: 6, every_row: 2 };

#[rustfmt::skip]
pub(super) fn of(kind: RoomKind) -> &'static [(Piece, Place)] {
    match kind {
        RoomKind::Square => const { &[
            (Fixture(Well), Centre),
            (Fixture(NoticeBoard), Back(-2, 0)),
            (person(Bard), Front(2, 0)),
            (person(Villager), Back(2, 0)),
        ] },
        RoomKind::Shop => const { &[
            (person(Merchant), Front(0, 2)),
            (Fixture(Barrel), Corners),
            (Fixture(Barrel), Lining(40)),
        ] },
        RoomKind::Inn => const { &[
            (person(Innkeeper), Front(0, 2)),
            (Fixture(Bed), BackPair(2, 0)),
            (Fixture(Table), FrontPair(2, 1)),
        ] },
        RoomKind::Forge => const { &[
            (person(Forgemaster), Front(0, 2)),
            (Fixture(Brazier), Back(-2, 0)),
            (Fixture(Anvil), Front(-2, 1)),
            (Fixture(WeaponRack), Front(2, 0)),
        ] },
        RoomKind::EldersHouse => const { &[
            (person(Elder), Front(0, 2)),
            (Fixture(Carpet), Aisle),
            (Fixture(Bed), Back(2, 0)),
            (Fixture(Table), Back(-2, 0)),
        ] },
        RoomKind::HerbalistsHut => const { &[
            (person(Herbalist), Front(0, 2)),
            (Fixture(Flowers), Walls(2)),
            (Fixture(Mushrooms), Lining(50)),
        ] },
        RoomKind::Temple => const { &[
            (person(Priest), Front(0, 2)),
            (Fixture(Brazier), BackPair(2, 0)),
            (Fixture(Statue), Back(0, 0)),
            (Fixture(Bench), FrontPair(1, 0)),
        ] },
        RoomKind::Cottage => const { &[
            (person(Villager), Front(0, 2)),
            (Fixture(Bed), Back(-2, 0)),
            (Fixture(Table), Front(2, 0)),
        ] },

        RoomKind::Cavern => const { &[
            (Fixture(Stalagmite), Litter(5)),
            (Fixture(Rubble), Litter(10)),
        ] },
        RoomKind::Lair => const { &[
            (BOSS, Centre),
            (RICH_CHEST, BackPair(1, 0)),
            (Fixture(Brazier), FrontPair(2, 2)),
            (Fixture(Brazier), BackPair(2, 2)),
            (Fixture(Bones), Litter(15)),
        ] },

        RoomKind::EntryHall => const { &[
            (Fixture(Carpet), Aisle),
            (person(Guard), FrontPair(2, 0)),
            (Fixture(Pillar), Ranks { from: 3, every: 3, every_row: 2 }),
            (Fixture(Brazier), Corners),
        ] },
        RoomKind::Barracks => const { &[
            (Fixture(Bed), Walls(2)),
            (Fixture(Table), Centre),
            (person(Guard), Anywhere(2)),
        ] },
        RoomKind::Armory => const { &[
            (RICH_CHEST, Back(0, 0)),
            (CHEST, Nook),
            (Fixture(WeaponRack), Walls(2)),
            (Fixture(Anvil), Centre),
        ] },
        RoomKind::Chapel => const { &[
            (Fixture(Shrine), Back(0, 0)),
            (Fixture(Carpet), Aisle),
            (Fixture(Brazier), BackPair(2, 0)),
            (Fixture(Bench), Ranks { from: 1, every: 1, every_row: 2 }),
        ] },
        RoomKind::StoreRoom => const { &[
            (CHEST, Nook),
            (Fixture(Barrel), Lining(70)),
            (Fixture(Barrel), Litter(10)),
        ] },
        RoomKind::GreatHall => const { &[
            (Fixture(StairsDown), Back(0, 1)),
            (Fixture(Carpet), Aisle),
            (person(Guard), BackPair(2, 1)),
            (Fixture(Pillar), COLONNADE),
            (Fixture(Table), Ranks { from: 6, every: 9, every_row: 1 }),
            (Fixture(Bench), Ranks { from: 5, every: 2, every_row: 1 }),
            (Fixture(Brazier), Walls(4)),
        ] },
        RoomKind::Labyrinth => const { &[(CHEST, Nook)] },
        RoomKind::Kitchen => const { &[
            (Fixture(Brazier), Back(0, 0)),
            (Fixture(Table), Middle(2)),
            (Fixture(Barrel), Lining(25)),
        ] },
        RoomKind::Garden => const { &[
            (Fixture(Statue), Centre),
            (Fixture(Path), Aisle),
            (Fixture(Tree), Walls(2)),
            (Fixture(Flowers), Litter(30)),
            (Fixture(Grass), Middle(0)),
        ] },

        RoomKind::Landing => const { &[
            (Fixture(StairsUp), Back(0, 1)),
            (Fixture(Carpet), Aisle),
            (Fixture(Statue), BackPair(3, 0)),
            (Fixture(Brazier), Corners),
        ] },
        RoomKind::PrisonWing => const { &[
            (Fixture(StairsDown), Nook),
            (person(Guard), Front(2, 0)),
            (Fixture(Bones), Litter(4)),
        ] },
        RoomKind::TreasureVault => const { &[
            (RICH_CHEST, Back(0, 0)),
            (RICH_CHEST, BackPair(2, 0)),
            (ELITE, Centre),
            (Fixture(Statue), Corners),
        ] },
        RoomKind::ThroneRoom => const { &[
            (Fixture(Throne), Back(0, 1)),
            (person(King), Back(0, 2)),
            (person(EliteGuard), BackPair(2, 2)),
            (person(EliteGuard), BackPair(2, 4)),
            (RICH_CHEST, BackPair(2, 0)),
            (Fixture(Carpet), Aisle),
            (Fixture(Pillar), Ranks { from: 4, every: 4, every_row: 2 }),
            (Fixture(Brazier), Walls(4)),
        ] },
        RoomKind::Library => const { &[
            (Fixture(Bookshelf), Walls(1)),
            (Fixture(Table), Centre),
            (Fixture(Carpet), Middle(2)),
        ] },
        RoomKind::Bedchamber => const { &[
            (Fixture(Bed), Back(0, 0)),
            (Fixture(Bed), Back(0, 1)),
            (Fixture(Table), BackPair(2, 0)),
            (Fixture(Brazier), Corners),
            (Fixture(Carpet), Middle(2)),
        ] },
        RoomKind::CouncilChamber => const { &[
            (Fixture(Table), Middle(2)),
            (Fixture(Bench), Middle(1)),
            (Fixture(Statue), Corners),
        ] },

        RoomKind::Spine => const { &[(Fixture(Bones), Litter(5))] },
        RoomKind::Crypt => const { &[
            (Fixture(Tomb), Ranks { from: 1, every: 2, every_row: 2 }),
            (ENEMY, Anywhere(1)),
            (Fixture(Bones), Litter(8)),
        ] },
        RoomKind::Sanctum => const { &[
            (Fixture(Carpet), Aisle),
            (RICH_CHEST, BackPair(4, 0)),
            (Fixture(Brazier), BackPair(2, 0)),
            (Fixture(Pillar), Ranks { from: 3, every: 3, every_row: 2 }),
        ] },

        // Their generators or their drawings lay the others out.
        _ => &[],
    }
}
