//! Draughts, bombs and the rest of what only works in a fight.

use crate::content::table::rows;

rows! {
    MightDraught = 6 {
        name: key::ITEM_MIGHT_DRAUGHT, about: key::ABOUT_ITEM_MIGHT_DRAUGHT,
        art: art::ITEM_MIGHT_DRAUGHT, price: 30,
        usage: Usage::InFight(Effect::Might(8)),
    }
    StoneDraught = 7 {
        name: key::ITEM_STONE_DRAUGHT, about: key::ABOUT_ITEM_STONE_DRAUGHT,
        art: art::ITEM_STONE_DRAUGHT, price: 30,
        usage: Usage::InFight(Effect::Toughen(4)),
    }
    FireBomb = 8 {
        name: key::ITEM_FIRE_BOMB, about: key::ABOUT_ITEM_FIRE_BOMB,
        art: art::ITEM_FIRE_BOMB, price: 28,
        usage: Usage::InFight(Effect::Blast(Some(Element::Fire), Fixed(45))),
    }
    SmokeBomb = 9 {
        name: key::ITEM_SMOKE_BOMB, about: key::ABOUT_ITEM_SMOKE_BOMB,
        art: art::ITEM_SMOKE_BOMB, price: 12,
        usage: Usage::InFight(Effect::Escape),
    }
    Antidote = 57 {
        name: key::ITEM_ANTIDOTE, about: key::ABOUT_ITEM_ANTIDOTE,
        art: art::ITEM_ANTIDOTE, price: 8,
        usage: Usage::InFight(Effect::Cure),
    }
    TrollBalm = 59 {
        name: key::ITEM_TROLL_BALM, about: key::ABOUT_ITEM_TROLL_BALM,
        art: art::ITEM_TROLL_BALM, price: 22,
        usage: Usage::InFight(Effect::Gain(Condition::Regrowth)),
    }
    VigilCandle = 60 {
        name: key::ITEM_VIGIL_CANDLE, about: key::ABOUT_ITEM_VIGIL_CANDLE,
        art: art::ITEM_VIGIL_CANDLE, price: 26,
        usage: Usage::InFight(Effect::Gain(Condition::Ward)),
    }
    WarHorn = 61 {
        name: key::ITEM_WAR_HORN, about: key::ABOUT_ITEM_WAR_HORN,
        art: art::ITEM_WAR_HORN, price: 70,
        usage: Usage::InFight(Effect::Might(14)),
    }
    PoisonDart = 62 {
        name: key::ITEM_POISON_DART, about: key::ABOUT_ITEM_POISON_DART,
        art: art::ITEM_POISON_DART, price: 18,
        usage: Usage::InFight(Effect::Inflict(Condition::Poison)),
    }
    Pitch = 63 {
        name: key::ITEM_PITCH, about: key::ABOUT_ITEM_PITCH,
        art: art::ITEM_PITCH, price: 18,
        usage: Usage::InFight(Effect::Inflict(Condition::Burn)),
    }
    FlashPowder = 64 {
        name: key::ITEM_FLASH_POWDER, about: key::ABOUT_ITEM_FLASH_POWDER,
        art: art::ITEM_FLASH_POWDER, price: 20,
        usage: Usage::InFight(Effect::Inflict(Condition::Stun)),
    }
    Acid = 65 {
        name: key::ITEM_ACID, about: key::ABOUT_ITEM_ACID,
        art: art::ITEM_ACID, price: 20,
        usage: Usage::InFight(Effect::Inflict(Condition::Breach)),
    }
    FrostBomb = 66 {
        name: key::ITEM_FROST_BOMB, about: key::ABOUT_ITEM_FROST_BOMB,
        art: art::ITEM_FROST_BOMB, price: 34,
        usage: Usage::InFight(Effect::Blast(Some(Element::Frost), Fixed(50))),
    }
    StormJar = 67 {
        name: key::ITEM_STORM_JAR, about: key::ABOUT_ITEM_STORM_JAR,
        art: art::ITEM_STORM_JAR, price: 34,
        usage: Usage::InFight(Effect::Blast(Some(Element::Storm), Fixed(50))),
    }
    ThornPod = 68 {
        name: key::ITEM_THORN_POD, about: key::ABOUT_ITEM_THORN_POD,
        art: art::ITEM_THORN_POD, price: 24,
        usage: Usage::InFight(Effect::Blast(Some(Element::Nature), Fixed(40))),
    }
    HolyWater = 69 {
        name: key::ITEM_HOLY_WATER, about: key::ABOUT_ITEM_HOLY_WATER,
        art: art::ITEM_HOLY_WATER, price: 44,
        usage: Usage::InFight(Effect::Blast(Some(Element::Light), Fixed(60))),
    }
    NightVial = 70 {
        name: key::ITEM_NIGHT_VIAL, about: key::ABOUT_ITEM_NIGHT_VIAL,
        art: art::ITEM_NIGHT_VIAL, price: 44,
        usage: Usage::InFight(Effect::Blast(Some(Element::Shadow), Fixed(60))),
    }
    Caltrops = 71 {
        name: key::ITEM_CALTROPS, about: key::ABOUT_ITEM_CALTROPS,
        art: art::ITEM_CALTROPS, price: 16,
        usage: Usage::InFight(Effect::Blast(None, Fixed(25))),
    }
}
