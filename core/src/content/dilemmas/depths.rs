//! The dilemmas under the ground.

use crate::content::table::rows;

rows! {
    Cage = 28 {
        ..row(key::DILEMMA_CAGE, art::PERSON_PRISONER, Depths, Only(Rogue), &[
            &[hp(-25), Hope(Dilemma::Locksmith)],
            &[Chest, gold(10)],
            &[xp(15), Hope(Dilemma::Locksmith)],
        ])
    }
    Locksmith = 29 {
        is_sequel: true,
        ..row(key::DILEMMA_LOCKSMITH, art::PERSON_VILLAGER, Depths, Nobody, &[
            &[RichChest, gold(15)],
            &[hp(100), mp(100), food(60), water(60)],
        ])
    }
    LiveChest = 30 {
        ..row(key::DILEMMA_LIVE_CHEST, art::ENEMY_MIMIC, Depths, Brings(Burn), &[
            &[Odds(50), Relic, Elite(Enemy::Mimic)],
            &[food(-30), gold(35)],
            &[RichChest],
        ])
    }
    Clerk = 31 {
        ..row(key::DILEMMA_CLERK, art::ENEMY_WRAITH, Depths, CursedRelic, &[
            &[food(-20), water(-20), Reveal, Chest],
            &[Chest, Fight(GraveFeast)],
            &[Reveal, RichChest],
        ])
    }
    Mushrooms = 32 {
        ..row(key::DILEMMA_MUSHROOMS, art::ENEMY_TOADSTOOL, Depths, Only(Elf), &[
            &[food(60), Odds(60), max_hp(5), Lot(Poison)],
            &[hp(-10), get(Item::PoisonDart), get(Item::Acid)],
            &[food(60), Lot(Regrowth)],
        ])
    }
    Cistern = 33 {
        ..row(key::DILEMMA_CISTERN, art::ENEMY_DROWNED, Depths, Only(Mage), &[
            &[hp(-40), RichChest],
            &[hp(25), water(100)],
            &[mp(-70), RichChest],
        ])
    }
    Stall = 34 {
        ..row(key::DILEMMA_STALL, art::ENEMY_KOBOLD, Depths, AnyRelic, &[
            &[gold(-20), Odds(50), Relic, get(Item::Potion)],
            &[Chest, Fight(Slingers)],
            &[GiveRelic, Relic, get(Item::Potion)],
        ])
    }
    Sergeant = 35 {
        ..row(key::DILEMMA_SERGEANT, art::ENEMY_SKELETON, Depths, Talents(3), &[
            &[hp(-45), xp(50)],
            &[food(-15), Lot(Momentum)],
            &[hp(-45), attack(1)],
        ])
    }
    Crack = 36 {
        ..row(key::DILEMMA_CRACK, art::ENEMY_VOID_EYE, Depths, Anyone, &[
            &[hp(100), mp(100), Dread(Dilemma::Pain)],
            &[attack(-1), max_hp(9)],
            &[],
        ])
    }
    Pain = 37 {
        is_sequel: true,
        ..row(key::DILEMMA_PAIN, art::ENEMY_NAME_EATER, Depths, Anyone, &[
            &[hp(-40)],
            &[Elite(Enemy::Wraith)],
            &[max_hp(-3)],
        ])
    }
}
