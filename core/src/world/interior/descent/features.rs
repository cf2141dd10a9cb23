//! What the rooms of the Descent hold: the one that the stairs promised, and the plain ones.

use crate::content::Person::{Forgemaster, Merchant};
use crate::content::RoomKind;
use crate::content::Tile::*;
use crate::content::descent::{Layout, Way};
use crate::world::interior::SpawnKind;
use crate::world::interior::builder::Builder;
use crate::world::interior::builder::Piece::{self, Fixture, Occupant};
use crate::world::interior::fittings::{CHEST, RICH_CHEST, person};
use crate::world::interior::furnish::Frame;
use crate::world::interior::furnish::Place::{self, *};

type Fittings = &'static [(Piece, Place)];

const SLEEPER: Piece = Occupant(SpawnKind::Sleeper { elite: false });

#[rustfmt::skip]
pub fn of(way: Way) -> Fittings {
    match way {
        Way::Elite => &[(Occupant(SpawnKind::Elite), Centre), (RICH_CHEST, Nook), (Fixture(Bones), Litter(15))],
        Way::Shop => const { &[
            (person(Merchant), Back(-1, 1)),
            (person(Forgemaster), Back(1, 1)),
            (Fixture(Barrel), Corners),
            (Fixture(Carpet), Middle(1)),
        ] },
        Way::Shrine => &[
            (Fixture(Shrine), Back(-1, 1)),
            (Fixture(Well), Back(1, 1)),
            (Fixture(Brazier), Corners),
            (Fixture(Carpet), Middle(1)),
        ],
        Way::Vault => &[(Occupant(SpawnKind::RuneDoor), Centre), (Fixture(Statue), Corners)],
        Way::Hoard => &[(RICH_CHEST, BackPair(2, 0)), (RICH_CHEST, Centre), (SLEEPER, Anywhere(2))],
        Way::Hunt => &[(RICH_CHEST, Nook), (CHEST, Nook), (Fixture(Barrel), Lining(40))],
        Way::Library => &[(RICH_CHEST, Centre), (Fixture(Bookshelf), Walls(2))],
        Way::Forge => const { &[
            (person(Forgemaster), Centre),
            (RICH_CHEST, Nook),
            (Fixture(Anvil), Back(0, 1)),
            (Fixture(WeaponRack), Walls(3)),
        ] },
        Way::Gate | Way::Unknown | Way::Encounter => &[],
    }
}

/// Gives a plain room the ground and the furniture of its act.
pub fn dress(builder: &mut Builder, frame: &Frame, layout: Layout) {
    let (kind, choices): (_, [Fittings; 3]) = match layout {
        Layout::Caverns => (
            RoomKind::Cavern,
            [
                &[(Fixture(Rubble), Litter(45)), (Fixture(Stalagmite), Litter(6))],
                &[(Fixture(Rails), Aisle), (Fixture(Cart), Nook), (Fixture(Rubble), Litter(15))],
                &[
                    (Fixture(Ore), Lining(20)),
                    (Fixture(Mushrooms), Litter(20)),
                    (Fixture(Rubble), Litter(15)),
                ],
            ],
        ),
        Layout::Glades => (
            RoomKind::Garden,
            [
                &[(Fixture(Tree), Litter(6)), (Fixture(Shallows), Middle(0))],
                &[(Fixture(Tree), Litter(6)), (Fixture(DryGrass), Middle(0))],
                &[
                    (Fixture(Statue), Nook),
                    (Fixture(Flowers), Litter(30)),
                    (Fixture(Tree), Litter(12)),
                    (Fixture(Rubble), Litter(20)),
                ],
            ],
        ),
        Layout::Halls => (
            RoomKind::Crypt,
            [
                &[(Fixture(Tomb), Walls(2)), (Fixture(DarkFloor), Middle(0))],
                &[(Fixture(Carpet), Aisle), (Fixture(Brazier), Corners)],
                &[
                    (Fixture(Pillar), Ranks { from: 1, every: 2, every_row: 2 }),
                    (Fixture(DarkFloor), Litter(60)),
                ],
            ],
        ),
    };
    builder.name(frame.rect, kind);
    let fittings = choices[builder.rng.below(3) as usize];
    builder.furnish(frame, fittings);
}
