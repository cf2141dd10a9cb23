//! Whom each ruler sends after a thief.

use crate::content::table::rows;

rows! {
    HadrecsNote = 25 {
        is_sequel: true,
        ..row(key::DILEMMA_HADRECS_NOTE, art::ENEMY_ELITE_GUARD, Road, Anyone, &[
            &[gold(-50), Please(Ironhold)],
            &[Offend(Ironhold), Elite(Enemy::EliteGuard)],
            &[hp(-40), food(-40), water(-40)],
        ])
    }
    YsalinesList = 26 {
        is_sequel: true,
        ..row(key::DILEMMA_YSALINES_LIST, art::PERSON_SCOUT, Road, Anyone, &[
            &[gold(-50), Please(Verdania)],
            &[Offend(Verdania), Lot(Poison)],
            &[max_hp(-4), Please(Verdania)],
        ])
    }
    NassirsBill = 27 {
        is_sequel: true,
        ..row(key::DILEMMA_NASSIRS_BILL, art::PERSON_MERCHANT, Road, AnyRelic, &[
            &[gold(-60), Please(Sandhaven)],
            &[Offend(Sandhaven), Fight(Spitters)],
            &[GiveRelic, Please(Sandhaven)],
        ])
    }
}
