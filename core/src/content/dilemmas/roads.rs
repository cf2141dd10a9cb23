//! The dilemmas of the open road. A sequel follows the one that leads to it.

use crate::content::table::rows;

rows! {
    TollGate = 0 {
        ..row(key::DILEMMA_TOLL_GATE, art::PERSON_GUARD, Road, Only(Rogue), &[
            &[gold(-12), Please(League)],
            &[Fight(Poachers)],
            &[gold(30), Offend(League)],
        ])
    }
    SureThing = 1 {
        ..row(key::DILEMMA_SURE_THING, art::PERSON_TRADER, Road, FriendOf(League), &[
            &[gold(-25), Hope(Dilemma::Dividend)],
            &[gold(-8), get(Item::Potion), food(30)],
            &[gold(-10), Hope(Dilemma::Dividend)],
        ])
    }
    Dividend = 2 {
        is_sequel: true,
        ..row(key::DILEMMA_DIVIDEND, art::PERSON_TRADER, Road, Anyone, &[
            &[gold(60)],
            &[Relic],
            &[Odds(50), gold(125), Nothing],
        ])
    }
    Snare = 3 {
        ..row(key::DILEMMA_SNARE, art::ENEMY_WOLF, Road, Only(Elf), &[
            &[hp(-30), Hope(Dilemma::SheWolf)],
            &[get(Item::Pelt), gold(15)],
            &[mp(-50), xp(15), Hope(Dilemma::SheWolf)],
        ])
    }
    SheWolf = 4 {
        is_sequel: true,
        ..row(key::DILEMMA_SHE_WOLF, art::ENEMY_WOLF, Road, Nobody, &[
            &[food(-30), RichChest],
            &[attack(1), Offend(Verdania)],
        ])
    }
    Deserter = 5 {
        ..row(key::DILEMMA_DESERTER, art::PERSON_PRISONER, Road, Follows(Path::Warlord), &[
            &[gold(30), Please(Ironhold), Dread(Dilemma::Sister)],
            &[Offend(Ironhold), Rumour, get(Item::StoneDraught)],
            &[Please(Ironhold), xp(25)],
        ])
    }
    Sister = 6 {
        is_sequel: true,
        ..row(key::DILEMMA_SISTER, art::ENEMY_BANDIT, Road, Anyone, &[
            &[Elite(Enemy::Bandit)],
            &[gold(-40), xp(25)],
            &[max_hp(-3)],
        ])
    }
    Seer = 7 {
        ..row(key::DILEMMA_SEER, art::PERSON_PRIEST, Road, FriendOf(Seers), &[
            &[gold(-8), Rumour, Reveal],
            &[max_hp(-6), defence(1)],
            &[Rumour, Lot(Ward)],
        ])
    }
    Footbridge = 8 {
        ..row(key::DILEMMA_FOOTBRIDGE, art::ENEMY_BLACK_KNIGHT, Road, Only(Warrior), &[
            &[Elite(Enemy::BlackKnight)],
            &[food(-25), water(-25)],
            &[hp(-35), xp(35)],
        ])
    }
    Pilgrims = 9 {
        ..row(key::DILEMMA_PILGRIMS, art::PERSON_REFUGEE, Road, Brings(Chill), &[
            &[water(-40), Please(Sandhaven), xp(15)],
            &[water(-40), gold(40), Offend(Sandhaven)],
            &[mp(-60), Please(Sandhaven), xp(15)],
        ])
    }
    Barn = 10 {
        ..row(key::DILEMMA_BARN, art::PERSON_VILLAGER, Road, Only(Mage), &[
            &[hp(-35), Please(Verdania), get(Item::Cheese)],
            &[hp(-35), gold(30)],
            &[mp(-80), Please(Verdania), gold(20)],
        ])
    }
    Ballad = 11 {
        ..row(key::DILEMMA_BALLAD, art::PERSON_BARD, Road, AnyRelic, &[
            &[xp(15)],
            &[Please(Wayfarers), Lot(Momentum), Dread(Dilemma::Champion)],
            &[gold(20), Offend(Seers)],
        ])
    }
    Champion = 12 {
        is_sequel: true,
        ..row(key::DILEMMA_CHAMPION, art::ENEMY_ORC, Road, Brings(Stun), &[
            &[Elite(Enemy::Orc)],
            &[Offend(Wayfarers)],
            &[hp(-15), xp(30)],
        ])
    }
    Apprentice = 13 {
        ..row(key::DILEMMA_APPRENTICE, art::PERSON_FORGEMASTER, Road, FriendOf(Ironhold), &[
            &[Odds(65), attack(1), attack(-1)],
            &[gold(-5), food(50)],
            &[gold(-35), attack(1)],
        ])
    }
    Parcel = 14 {
        ..row(key::DILEMMA_PARCEL, art::ENEMY_PIRATE, Road, FriendOf(Wayfarers), &[
            &[gold(35), Dread(Dilemma::Customs)],
            &[Please(League)],
            &[get(Item::FireBomb), get(Item::StormJar)],
        ])
    }
    Customs = 15 {
        is_sequel: true,
        ..row(key::DILEMMA_CUSTOMS, art::PERSON_GUARD, Road, Follows(Path::Shade), &[
            &[gold(-45)],
            &[Offend(League), Odds(50), Relic, Lot(Burn)],
            &[xp(20)],
        ])
    }
    Toothache = 16 {
        ..row(key::DILEMMA_TOOTHACHE, art::ENEMY_TROLL, Road, Brings(Poison), &[
            &[Odds(60), RichChest, Elite(Enemy::Troll)],
            &[pay(Item::Potion), get(Item::TrollBalm), gold(15)],
            &[hp(-15), RichChest],
        ])
    }
    Letter = 17 {
        ..row(key::DILEMMA_LETTER, art::PERSON_ELDER, Road, Nobody, &[
            &[Lot(Ward), Dread(Dilemma::Promise)],
            &[xp(10)],
        ])
    }
    Promise = 18 {
        is_sequel: true,
        ..row(key::DILEMMA_PROMISE, art::ENEMY_VOID_HOUND, Road, Anyone, &[
            &[food(-35), water(-35), xp(40)],
            &[Elite(Enemy::VoidHound)],
            &[max_hp(-4)],
        ])
    }
    Collector = 19 {
        ..row(key::DILEMMA_COLLECTOR, art::PERSON_MERCHANT, Road, CursedRelic, &[
            &[GiveRelic, gold(90)],
            &[Offend(League), xp(10)],
            &[gold(50), Lot(Breach)],
        ])
    }
}
