//! The Rogue's talents: one great stab, poison, or fencing.

use crate::content::table::rows;

rows! {
    SlipAway = 45 {
        name: key::TALENT_SLIP_AWAY, about: key::RULE_SLIP_AWAY, path: Path::Shade,
        modifiers: &[React(Kills, Always, Take(Hidden)), React(Kills, Always, ReadySkill)],
    }
    LowBlow = 46 {
        name: key::TALENT_LOW_BLOW, about: key::RULE_LOW_BLOW, path: Path::Shade,
        modifiers: &[Adjust(DamageDealt, AllOf(&[Doing(Skill), Opponent(&Dazed)]), Scale(200))],
    }
    Lurk = 47 {
        name: key::TALENT_LURK, about: key::RULE_LURK, path: Path::Shade,
        modifiers: &[Adjust(DamageDealt, Combo(Guard, Skill), Scale(200))],
    }
    Cutthroat = 48 {
        name: key::TALENT_CUTTHROAT, about: key::RULE_CUTTHROAT, path: Path::Shade,
        modifiers: &[React(Hits, Always, Finish(25))],
    }
    Nightfall = 49 {
        name: key::TALENT_NIGHTFALL, about: key::RULE_NIGHTFALL, path: Path::Shade,
        modifiers: &[
            React(Hits, Of(Shadow), ReadySkill),
            React(Hits, Combo(Spell, Skill), RegainMp(2)),
        ],
    }

    Envenom = 50 {
        name: key::TALENT_ENVENOM, about: key::RULE_ENVENOM, path: Path::Venom,
        modifiers: &[
            React(Hits, Fresh(Attack), Inflict(Poison)),
            Adjust(Potency, Of(Nature), Add(1)),
        ],
    }
    Virulence = 51 {
        name: key::TALENT_VIRULENCE, about: key::RULE_VIRULENCE, path: Path::Venom,
        modifiers: &[
            Adjust(Stacking, Facing(Poison), Add(1)),
            React(Hits, Doing(Skill), Inflict(Poison)),
        ],
    }
    NumbingVenom = 52 {
        name: key::TALENT_NUMBING_VENOM, about: key::RULE_NUMBING_VENOM, path: Path::Venom,
        modifiers: &[Adjust(DamageTaken, Opponent(&Under(Poison)), Scale(66))],
    }
    TwistTheKnife = 53 {
        name: key::TALENT_TWIST_THE_KNIFE, about: key::RULE_TWIST_THE_KNIFE, path: Path::Venom,
        modifiers: &[Adjust(DamageDealt, Doing(Skill), PerAilment(50))],
    }
    Leech = 54 {
        name: key::TALENT_LEECH, about: key::RULE_LEECH, path: Path::Venom,
        modifiers: &[
            React(Festers, Facing(Poison), Heal(3)),
            React(Festers, Facing(Poison), RegainMp(1)),
        ],
    }

    CounterThrust = 55 {
        name: key::TALENT_COUNTER_THRUST, about: key::RULE_COUNTER_THRUST, path: Path::Duel,
        modifiers: &[
            React(Hits, Combo(Guard, Attack), Echo(100)),
            React(Acts, Combo(Guard, Attack), Take(Guarding)),
        ],
    }
    Footwork = 56 {
        name: key::TALENT_FOOTWORK, about: key::RULE_FOOTWORK, path: Path::Duel,
        modifiers: &[
            React(Acts, Fresh(Attack), Gain(Momentum)),
            React(Acts, Fresh(Guard), Gain(Momentum)),
        ],
    }
    Lacerate = 57 {
        name: key::TALENT_LACERATE, about: key::RULE_LACERATE, path: Path::Duel,
        modifiers: &[React(Hits, Doing(Attack), Inflict(Bleed))],
    }
    Sidestep = 58 {
        name: key::TALENT_SIDESTEP, about: key::RULE_SIDESTEP, path: Path::Duel,
        modifiers: &[Adjust(BlowTaken, Fresh(Guard), Scale(0))],
    }
    Flourish = 59 {
        name: key::TALENT_FLOURISH, about: key::RULE_FLOURISH, path: Path::Duel,
        modifiers: &[
            React(Hits, Combo(Attack, Skill), Inflict(Breach)),
            Adjust(DamageDealt, Combo(Attack, Skill), Scale(160)),
        ],
    }
}
