//! The Mage's talents: fire that lingers, lightning that leaps, or cold that shields.

use crate::content::table::rows;

rows! {
    Kindling = 15 {
        name: key::TALENT_KINDLING, about: key::RULE_KINDLING, path: Path::Pyre,
        modifiers: &[React(Hits, Of(Fire), Inflict(Burn)), Adjust(Potency, Of(Fire), Add(1))],
    }
    Firestorm = 16 {
        name: key::TALENT_FIRESTORM, about: key::RULE_FIRESTORM, path: Path::Pyre,
        modifiers: &[
            Adjust(DamageDealt, Against(Skill, Burn), Scale(160)),
            Spread(Hits, Doing(Skill), Inflict(Burn)),
        ],
    }
    Bellows = 17 {
        name: key::TALENT_BELLOWS, about: key::RULE_BELLOWS, path: Path::Pyre,
        modifiers: &[Adjust(DamageDealt, Against(Spell, Burn), Scale(200))],
    }
    Embers = 18 {
        name: key::TALENT_EMBERS, about: key::RULE_EMBERS, path: Path::Pyre,
        modifiers: &[
            React(Hits, Doing(Attack), Inflict(Burn)),
            React(Hits, Fresh(Attack), RegainMp(4)),
        ],
    }
    Hearth = 19 {
        name: key::TALENT_HEARTH, about: key::RULE_HEARTH, path: Path::Pyre,
        modifiers: &[React(Festers, Facing(Burn), Heal(6))],
    }

    ForkedBolt = 20 {
        name: key::TALENT_FORKED_BOLT, about: key::RULE_FORKED_BOLT, path: Path::Tempest,
        modifiers: &[Adjust(Splash, Doing(Spell), Add(50))],
    }
    StaticCharge = 21 {
        name: key::TALENT_STATIC_CHARGE, about: key::RULE_STATIC_CHARGE, path: Path::Tempest,
        modifiers: &[React(Acts, Doing(Spell), Gain(Momentum))],
    }
    Overload = 22 {
        name: key::TALENT_OVERLOAD, about: key::RULE_OVERLOAD, path: Path::Tempest,
        modifiers: &[
            Adjust(DamageDealt, Combo(Skill, Spell), Scale(150)),
            React(Acts, Combo(Skill, Spell), RegainMp(3)),
        ],
    }
    Conduit = 23 {
        name: key::TALENT_CONDUIT, about: key::RULE_CONDUIT, path: Path::Tempest,
        modifiers: &[
            React(Hits, Combo(Spell, Attack), bolt(Storm, 80)),
            React(Hits, Combo(Spell, Attack), RegainMp(2)),
        ],
    }
    Thunderhead = 24 {
        name: key::TALENT_THUNDERHEAD, about: key::RULE_THUNDERHEAD, path: Path::Tempest,
        modifiers: &[Everyone(Acts, Fresh(Guard), bolt(Storm, 50))],
    }

    Rime = 25 {
        name: key::TALENT_RIME, about: key::RULE_RIME, path: Path::Winter,
        modifiers: &[React(Hits, Doing(Spell), Inflict(Chill)), Adjust(Potency, Of(Frost), Add(1))],
    }
    Shatter = 26 {
        name: key::TALENT_SHATTER, about: key::RULE_SHATTER, path: Path::Winter,
        modifiers: &[Adjust(DamageDealt, Against(Skill, Chill), Scale(180))],
    }
    IceMirror = 27 {
        name: key::TALENT_ICE_MIRROR, about: key::RULE_ICE_MIRROR, path: Path::Winter,
        modifiers: &[React(Struck, Under(Ward), Return(400))],
    }
    ColdComfort = 28 {
        name: key::TALENT_COLD_COMFORT, about: key::RULE_COLD_COMFORT, path: Path::Winter,
        modifiers: &[
            React(Struck, Doing(Guard), Inflict(Chill)),
            React(Acts, Fresh(Guard), RegainMp(4)),
        ],
    }
    Blizzard = 29 {
        name: key::TALENT_BLIZZARD, about: key::RULE_BLIZZARD, path: Path::Winter,
        modifiers: &[
            Adjust(DamageDealt, Of(Frost), Scale(200)),
            Everyone(Hits, Of(Frost), Inflict(Chill)),
        ],
    }
}
