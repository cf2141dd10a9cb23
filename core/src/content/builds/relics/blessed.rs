//! The relics that ask no price.

use crate::content::table::rows;

rows! {
    EmberHeart = 0 {
        name: key::RELIC_EMBER_HEART, about: key::RULE_EMBER_HEART, is_cursed: false,
        modifiers: &[Everyone(Hits, Doing(Skill), Inflict(Burn))],
    }
    ViperFang = 1 {
        name: key::RELIC_VIPER_FANG, about: key::RULE_VIPER_FANG, is_cursed: false,
        modifiers: &[React(Hits, Doing(Skill), Inflict(Poison))],
    }
    WinterTear = 2 {
        name: key::RELIC_WINTER_TEAR, about: key::RULE_WINTER_TEAR, is_cursed: false,
        modifiers: &[Everyone(Hits, Doing(Skill), Inflict(Chill))],
    }
    CrackedBell = 3 {
        name: key::RELIC_CRACKED_BELL, about: key::RULE_CRACKED_BELL, is_cursed: false,
        modifiers: &[
            React(Hits, AllOf(&[Of(Frost), Opponent(&Under(Burn))]), Inflict(Stun)),
            React(Hits, Opponent(&AllOf(&[Under(Chill), Under(Burn)])), Inflict(Stun)),
            React(Hits, Of(Fire), Inflict(Burn)),
        ],
    }
    RedChalice = 4 {
        name: key::RELIC_RED_CHALICE, about: key::RULE_RED_CHALICE, is_cursed: false,
        modifiers: &[React(Kills, Always, Heal(15))],
    }
    SoulLantern = 5 {
        name: key::RELIC_SOUL_LANTERN, about: key::RULE_SOUL_LANTERN, is_cursed: false,
        modifiers: &[React(Kills, Always, RegainMp(5))],
    }
    BrambleCrown = 6 {
        name: key::RELIC_BRAMBLE_CROWN, about: key::RULE_BRAMBLE_CROWN, is_cursed: false,
        modifiers: &[React(Struck, Always, Return(100))],
    }
    Hourglass = 7 {
        name: key::RELIC_HOURGLASS, about: key::RULE_HOURGLASS, is_cursed: false,
        modifiers: &[
            React(Acts, Fresh(Guard), ReadySkill),
            Adjust(DamageDealt, Combo(Guard, Skill), Scale(130)),
        ],
    }
    WarDrum = 8 {
        name: key::RELIC_WAR_DRUM, about: key::RULE_WAR_DRUM, is_cursed: false,
        modifiers: &[React(Acts, Third, Gain(Momentum))],
    }
    EchoShell = 9 {
        name: key::RELIC_ECHO_SHELL, about: key::RULE_ECHO_SHELL, is_cursed: false,
        modifiers: &[React(Hits, Combo(Guard, Spell), Echo(100))],
    }
    StormGlass = 10 {
        name: key::RELIC_STORM_GLASS, about: key::RULE_STORM_GLASS, is_cursed: false,
        modifiers: &[Everyone(Hits, Doing(Skill), bolt(Storm, 40))],
    }
    PlagueMask = 11 {
        name: key::RELIC_PLAGUE_MASK, about: key::RULE_PLAGUE_MASK, is_cursed: false,
        modifiers: &[Adjust(Toll, Always, Scale(175))],
    }
    PhoenixFeather = 12 {
        name: key::RELIC_PHOENIX_FEATHER, about: key::RULE_PHOENIX_FEATHER, is_cursed: false,
        modifiers: &[Adjust(Lives, Always, Add(1)), Everyone(Rises, Always, Inflict(Burn))],
    }
    HuntingHorn = 13 {
        name: key::RELIC_HUNTING_HORN, about: key::RULE_HUNTING_HORN, is_cursed: false,
        modifiers: &[
            React(Hits, NewTarget, Inflict(Breach)),
            Adjust(DamageDealt, NewTarget, Scale(150)),
        ],
    }
    Gauntlet = 14 {
        name: key::RELIC_GAUNTLET, about: key::RULE_GAUNTLET, is_cursed: false,
        modifiers: &[Adjust(DamageDealt, AllOf(&[Alone, Varied]), Scale(130))],
    }
    TurtleCharm = 15 {
        name: key::RELIC_TURTLE_CHARM, about: key::RULE_TURTLE_CHARM, is_cursed: false,
        modifiers: &[Adjust(DamageTaken, Opening, Scale(25)), Adjust(Readiness, Always, Add(1))],
    }
    Whetstone = 16 {
        name: key::RELIC_WHETSTONE, about: key::RULE_WHETSTONE, is_cursed: false,
        modifiers: &[
            Adjust(DamageDealt, Combo(Skill, Attack), Scale(130)),
            React(Hits, Combo(Skill, Attack), Inflict(Bleed)),
            React(Hits, Combo(Skill, Attack), Inflict(Bleed)),
        ],
    }
    Bloodstone = 17 {
        name: key::RELIC_BLOODSTONE, about: key::RULE_BLOODSTONE, is_cursed: false,
        modifiers: &[
            React(Hits, Doing(Skill), Inflict(Bleed)),
            React(Festers, Facing(Bleed), Heal(2)),
        ],
    }
    Prism = 18 {
        name: key::RELIC_PRISM, about: key::RULE_PRISM, is_cursed: false,
        modifiers: &[Adjust(Potency, Always, Add(1)), React(Hits, Combo(Skill, Spell), Echo(40))],
    }
    HeadsmanCoin = 19 {
        name: key::RELIC_HEADSMAN_COIN, about: key::RULE_HEADSMAN_COIN, is_cursed: false,
        modifiers: &[Adjust(DamageDealt, Opponent(&Bloodied), Scale(135))],
    }
    OakKnot = 20 {
        name: key::RELIC_OAK_KNOT, about: key::RULE_OAK_KNOT, is_cursed: false,
        modifiers: &[Adjust(Immunity, Always, Add(1))],
    }
    AlchemistRing = 21 {
        name: key::RELIC_ALCHEMIST_RING, about: key::RULE_ALCHEMIST_RING, is_cursed: false,
        modifiers: &[
            React(Acts, Doing(Item), Heal(15)),
            React(Acts, Doing(Item), ReadySkill),
            React(Acts, Doing(Item), Gain(Momentum)),
            React(Acts, Doing(Item), Gain(Momentum)),
        ],
    }
    PrayerBeads = 22 {
        name: key::RELIC_PRAYER_BEADS, about: key::RULE_PRAYER_BEADS, is_cursed: false,
        modifiers: &[React(Acts, Third, Heal(5))],
    }
    PowderHorn = 23 {
        name: key::RELIC_POWDER_HORN, about: key::RULE_POWDER_HORN, is_cursed: false,
        modifiers: &[Spread(Kills, Always, bolt(Fire, 40)), Spread(Kills, Always, Inflict(Burn))],
    }
    RatSkull = 24 {
        name: key::RELIC_RAT_SKULL, about: key::RULE_RAT_SKULL, is_cursed: false,
        modifiers: &[
            Everyone(Hits, Opening, Inflict(Poison)),
            Spread(Kills, Always, Inflict(Bleed)),
        ],
    }
    GiantKnuckle = 25 {
        name: key::RELIC_GIANT_KNUCKLE, about: key::RULE_GIANT_KNUCKLE, is_cursed: false,
        modifiers: &[
            React(Hits, Surging, Inflict(Stun)),
            React(Acts, Fresh(Guard), Gain(Momentum)),
        ],
    }
    VigilLamp = 26 {
        name: key::RELIC_VIGIL_LAMP, about: key::RULE_VIGIL_LAMP, is_cursed: false,
        modifiers: &[Adjust(DamageDealt, Unhurt, Scale(160))],
    }
    EmptyFlask = 27 {
        name: key::RELIC_EMPTY_FLASK, about: key::RULE_EMPTY_FLASK, is_cursed: false,
        modifiers: &[
            Adjust(DamageDealt, Spent, Scale(135)),
            React(Hits, AllOf(&[Spent, Doing(Attack)]), RegainMp(1)),
        ],
    }
    IceNeedle = 28 {
        name: key::RELIC_ICE_NEEDLE, about: key::RULE_ICE_NEEDLE, is_cursed: false,
        modifiers: &[
            React(Hits, Doing(Spell), Inflict(Chill)),
            Adjust(DamageDealt, Against(Attack, Chill), Scale(150)),
        ],
    }
    SiegeWedge = 29 {
        name: key::RELIC_SIEGE_WEDGE, about: key::RULE_SIEGE_WEDGE, is_cursed: false,
        modifiers: &[
            React(Hits, Opening, Inflict(Breach)),
            React(Inflicts, Facing(Breach), Gain(Momentum)),
        ],
    }
    TornBanner = 30 {
        name: key::RELIC_TORN_BANNER, about: key::RULE_TORN_BANNER, is_cursed: false,
        modifiers: &[
            Spread(Kills, Always, Inflict(Stun)),
            Spread(Kills, Always, Inflict(Breach)),
        ],
    }
    WardStone = 31 {
        name: key::RELIC_WARD_STONE, about: key::RULE_WARD_STONE, is_cursed: false,
        modifiers: &[
            React(Acts, AllOf(&[Opening, Doing(Guard)]), Gain(Ward)),
            Adjust(DamageDealt, Under(Ward), Scale(125)),
        ],
    }
    MartyrNail = 32 {
        name: key::RELIC_MARTYR_NAIL, about: key::RULE_MARTYR_NAIL, is_cursed: false,
        modifiers: &[React(Struck, Bloodied, Gain(Momentum)), React(Struck, Bloodied, ReadySkill)],
    }
}
