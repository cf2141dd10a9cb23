//! The cursed relics: strong, and with a price.

use crate::content::table::rows;

rows! {
    GlassDagger = 33 {
        name: key::RELIC_GLASS_DAGGER, about: key::RULE_GLASS_DAGGER, is_cursed: true,
        modifiers: &[
            Adjust(DamageDealt, Always, Scale(150)),
            Adjust(DamageTaken, NoneOf(&[In(Guarding)]), Scale(140)),
        ],
    }
    VampireTooth = 34 {
        name: key::RELIC_VAMPIRE_TOOTH, about: key::RULE_VAMPIRE_TOOTH, is_cursed: true,
        modifiers: &[React(Hits, Always, Drain(10)), NO_DRAUGHTS],
    }
    HollowCrown = 35 {
        name: key::RELIC_HOLLOW_CROWN, about: key::RULE_HOLLOW_CROWN, is_cursed: true,
        modifiers: &[React(Hits, Doing(Spell), Echo(100)), React(Acts, Doing(Spell), Pay(10))],
    }
    WolfTorc = 36 {
        name: key::RELIC_WOLF_TORC, about: key::RULE_WOLF_TORC, is_cursed: true,
        modifiers: &[
            Adjust(DamageDealt, Doing(Skill), Scale(160)),
            Adjust(BlowTaken, In(Guarding), Scale(300)),
        ],
    }
    JesterCap = 37 {
        name: key::RELIC_JESTER_CAP, about: key::RULE_JESTER_CAP, is_cursed: true,
        modifiers: &[
            Adjust(DamageDealt, Third, Scale(250)),
            Adjust(DamageDealt, Always, Scale(70)),
        ],
    }
    LeadHalo = 38 {
        name: key::RELIC_LEAD_HALO, about: key::RULE_LEAD_HALO, is_cursed: true,
        modifiers: &[Adjust(DamageTaken, Always, Scale(66)), Adjust(Cooldown, Always, Add(3))],
    }
    BlackCandle = 39 {
        name: key::RELIC_BLACK_CANDLE, about: key::RULE_BLACK_CANDLE, is_cursed: true,
        modifiers: &[
            Everyone(RoundEnds, Always, Blast(None, OfSpell(35))),
            React(RoundEnds, Always, Pay(3)),
        ],
    }
    WidowVeil = 40 {
        name: key::RELIC_WIDOW_VEIL, about: key::RULE_WIDOW_VEIL, is_cursed: true,
        modifiers: &[
            Everyone(Hits, Doing(Skill), Inflict(Poison)),
            Everyone(Hits, Doing(Skill), Inflict(Bleed)),
            React(Hits, Doing(Skill), Gain(Bleed)),
        ],
    }
    StarvedIdol = 41 {
        name: key::RELIC_STARVED_IDOL, about: key::RULE_STARVED_IDOL, is_cursed: true,
        modifiers: &[
            React(Kills, Always, Heal(30)),
            React(Kills, Always, RegainMp(4)),
            Adjust(DamageTaken, Alone, Scale(120)),
        ],
    }
    NullStone = 42 {
        name: key::RELIC_NULL_STONE, about: key::RULE_NULL_STONE, is_cursed: true,
        modifiers: &[
            React(Hits, Fresh(Attack), Echo(100)),
            Adjust(DamageDealt, Doing(Spell), Scale(40)),
        ],
    }
}
