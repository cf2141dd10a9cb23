//! The dilemmas of the ruins that lie off the roads.

use crate::content::table::rows;

rows! {
    Orchard = 20 {
        ..row(key::DILEMMA_ORCHARD, art::ENEMY_TREANT, Ruins, Follows(Path::Grove), &[
            &[hp(100), food(100), water(50)],
            &[food(-40), defence(1), Offend(Verdania)],
            &[food(-20), max_hp(5)],
        ])
    }
    Legion = 21 {
        ..row(key::DILEMMA_LEGION, art::ENEMY_SKELETON, Ruins, Only(Warrior), &[
            &[RichChest, Fight(BarrowWatch)],
            &[water(-25), Please(Ironhold), xp(15)],
            &[xp(20), Lot(Ward)],
        ])
    }
    Crater = 22 {
        ..row(key::DILEMMA_CRATER, art::ENEMY_FALLEN_STAR, Ruins, Brings(Burn), &[
            &[max_hp(-4), Relic],
            &[gold(25), Please(League)],
            &[hp(-50), Relic],
        ])
    }
    Watchtower = 23 {
        ..row(key::DILEMMA_WATCHTOWER, art::ENEMY_GARGOYLE, Ruins, Only(Elf), &[
            &[Reveal, Odds(70), Rumour, hp(-35)],
            &[Chest, gold(15), Lot(Poison)],
            &[Reveal, Rumour],
        ])
    }
    Registry = 24 {
        ..row(key::DILEMMA_REGISTRY, art::PROP_BOOK, Ruins, Only(Mage), &[
            &[max_hp(5), Offend(Seers), Lot(Chill)],
            &[Please(Seers), Lot(Momentum)],
            &[hp(-30), xp(45)],
        ])
    }
}
