//! The shrines of the six Archelders.

use crate::content::table::rows;

rows! {
    Valdris = 38 {
        ..row(key::DILEMMA_VALDRIS, art::PROP_SHRINE, Shrine, AnyRelic, &[
            &[max_hp(-3), attack(1)],
            &[hp(-45), defence(1)],
            &[GiveRelic, attack(1), defence(1)],
        ])
    }
    Selenne = 39 {
        ..row(key::DILEMMA_SELENNE, art::PROP_SHRINE, Shrine, Only(Elf), &[
            &[hp(100), mp(100), water(100)],
            &[hp(-35), max_hp(6)],
            &[hp(50), Lot(Regrowth)],
        ])
    }
    Kharim = 40 {
        ..row(key::DILEMMA_KHARIM, art::PROP_SHRINE, Shrine, Only(Rogue), &[
            &[gold(-30), Relic],
            &[max_hp(-5), gold(70)],
            &[Odds(65), Relic, Lot(Breach)],
        ])
    }
    Lyren = 41 {
        ..row(key::DILEMMA_LYREN, art::PROP_SHRINE, Shrine, Anyone, &[
            &[food(60), water(60), Reveal],
            &[get(Item::SmokeBomb), Lot(Momentum)],
            &[food(-25), Odds(60), Relic, Nothing],
        ])
    }
    Oma = 42 {
        ..row(key::DILEMMA_OMA, art::PROP_SHRINE, Shrine, CursedRelic, &[
            &[xp(60), Lot(Breach)],
            &[Lot(Ward)],
            &[hp(-30), Relic],
        ])
    }
    Malachar = 43 {
        ..row(key::DILEMMA_MALACHAR, art::PROP_BOOK, Shrine, Only(Mage), &[
            &[max_hp(-4), Relic],
            &[xp(25), mp(100)],
            &[hp(-40), attack(1)],
        ])
    }
}
