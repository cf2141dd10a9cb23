//! The Warrior's talents: to hold, to rage, or to lead with spells.

use crate::content::table::rows;

rows! {
    Riposte = 0 {
        name: key::TALENT_RIPOSTE, about: key::RULE_RIPOSTE, path: Path::Bulwark,
        modifiers: &[React(Struck, Fresh(Guard), Return(200))],
    }
    ShoulderCharge = 1 {
        name: key::TALENT_SHOULDER_CHARGE, about: key::RULE_SHOULDER_CHARGE, path: Path::Bulwark,
        modifiers: &[React(Hits, Combo(Guard, Attack), Inflict(Stun))],
    }
    Braced = 2 {
        name: key::TALENT_BRACED, about: key::RULE_BRACED, path: Path::Bulwark,
        modifiers: &[React(Struck, Doing(Guard), Gain(Momentum))],
    }
    IronTide = 3 {
        name: key::TALENT_IRON_TIDE, about: key::RULE_IRON_TIDE, path: Path::Bulwark,
        modifiers: &[
            Adjust(DamageTaken, Combo(Guard, Skill), Scale(33)),
            Adjust(DamageDealt, Combo(Guard, Skill), Scale(125)),
        ],
    }
    Anvil = 4 {
        name: key::TALENT_ANVIL, about: key::RULE_ANVIL, path: Path::Bulwark,
        modifiers: &[React(Struck, Doing(Guard), Inflict(Breach))],
    }

    Bloodlust = 5 {
        name: key::TALENT_BLOODLUST, about: key::RULE_BLOODLUST, path: Path::Rage,
        modifiers: &[React(Kills, Always, ReadySkill), React(Kills, Always, Heal(15))],
    }
    Tireless = 6 {
        name: key::TALENT_TIRELESS, about: key::RULE_TIRELESS, path: Path::Rage,
        modifiers: &[Adjust(Cooldown, Always, Add(-1)), Adjust(Defence, In(Reckless), Scale(200)), NO_DRAUGHTS],
    }
    Whirlwind = 7 {
        name: key::TALENT_WHIRLWIND, about: key::RULE_WHIRLWIND, path: Path::Rage,
        modifiers: &[Adjust(Sweep, Doing(Skill), Add(75))],
    }
    LastStand = 8 {
        name: key::TALENT_LAST_STAND, about: key::RULE_LAST_STAND, path: Path::Rage,
        modifiers: &[Adjust(DamageDealt, Bloodied, Scale(125)), React(Hits, Bloodied, Drain(20))],
    }
    Rend = 9 {
        name: key::TALENT_REND, about: key::RULE_REND, path: Path::Rage,
        modifiers: &[
            React(Hits, Doing(Skill), Inflict(Bleed)),
            React(Hits, Combo(Skill, Attack), Inflict(Bleed)),
        ],
    }

    Cadence = 10 {
        name: key::TALENT_CADENCE, about: key::RULE_CADENCE, path: Path::Warlord,
        modifiers: &[
            React(Hits, Fresh(Attack), RegainMp(3)),
            React(Hits, Fresh(Attack), Gain(Momentum)),
        ],
    }
    Thunderclap = 11 {
        name: key::TALENT_THUNDERCLAP, about: key::RULE_THUNDERCLAP, path: Path::Warlord,
        modifiers: &[Adjust(Potency, Of(Storm), Add(1)), Everyone(Hits, Of(Storm), Inflict(Chill))],
    }
    Runeblade = 12 {
        name: key::TALENT_RUNEBLADE, about: key::RULE_RUNEBLADE, path: Path::Warlord,
        modifiers: &[Adjust(DamageDealt, Combo(Spell, Attack), Scale(300))],
    }
    Overawe = 13 {
        name: key::TALENT_OVERAWE, about: key::RULE_OVERAWE, path: Path::Warlord,
        modifiers: &[
            React(Inflicts, Facing(Stun), Inflict(Breach)),
            React(Inflicts, Facing(Stun), RegainMp(1)),
        ],
    }
    Rally = 14 {
        name: key::TALENT_RALLY, about: key::RULE_RALLY, path: Path::Warlord,
        modifiers: &[
            React(Acts, Doing(Spell), ReadySkill),
            React(Acts, Doing(Spell), Gain(Momentum)),
        ],
    }
}
