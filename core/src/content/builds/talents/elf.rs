//! The Elf's talents: the bow, the poisons of the wood, or a dance of all moves.

use crate::content::table::rows;

rows! {
    SteadyAim = 30 {
        name: key::TALENT_STEADY_AIM, about: key::RULE_STEADY_AIM, path: Path::Hunt,
        modifiers: &[
            React(Acts, Fresh(Guard), ReadySkill),
            React(Acts, Fresh(Guard), Gain(Momentum)),
        ],
    }
    Ricochet = 31 {
        name: key::TALENT_RICOCHET, about: key::RULE_RICOCHET, path: Path::Hunt,
        modifiers: &[Spread(Hits, Doing(Attack), Echo(50)), Spread(Hits, Doing(Skill), Echo(50))],
    }
    Barbs = 32 {
        name: key::TALENT_BARBS, about: key::RULE_BARBS, path: Path::Hunt,
        modifiers: &[
            React(Hits, Doing(Skill), Inflict(Bleed)),
            React(Hits, Doing(Skill), Inflict(Bleed)),
        ],
    }
    PinningShot = 33 {
        name: key::TALENT_PINNING_SHOT, about: key::RULE_PINNING_SHOT, path: Path::Hunt,
        modifiers: &[
            React(Hits, AllOf(&[Doing(Skill), Opponent(&Smashing)]), Inflict(Stun)),
            React(Hits, Doing(Skill), Inflict(Chill)),
        ],
    }
    Quarry = 34 {
        name: key::TALENT_QUARRY, about: key::RULE_QUARRY, path: Path::Hunt,
        modifiers: &[Adjust(DamageDealt, AllOf(&[Doing(Skill), Opponent(&Bloodied)]), Scale(175))],
    }

    Hemlock = 35 {
        name: key::TALENT_HEMLOCK, about: key::RULE_HEMLOCK, path: Path::Grove,
        modifiers: &[React(Hits, Of(Nature), Inflict(Poison)), Adjust(Potency, Of(Nature), Add(1))],
    }
    Briars = 36 {
        name: key::TALENT_BRIARS, about: key::RULE_BRIARS, path: Path::Grove,
        modifiers: &[
            React(Struck, Doing(Guard), Inflict(Poison)),
            React(Struck, Under(Regrowth), Return(50)),
        ],
    }
    TakeRoot = 37 {
        name: key::TALENT_TAKE_ROOT, about: key::RULE_TAKE_ROOT, path: Path::Grove,
        modifiers: &[React(Acts, Combo(Spell, Guard), Gain(Regrowth))],
    }
    Spores = 38 {
        name: key::TALENT_SPORES, about: key::RULE_SPORES, path: Path::Grove,
        modifiers: &[
            Spread(Inflicts, Facing(Poison), Inflict(Poison)),
            React(Inflicts, Facing(Poison), RegainMp(2)),
        ],
    }
    Reaping = 39 {
        name: key::TALENT_REAPING, about: key::RULE_REAPING, path: Path::Grove,
        modifiers: &[React(Hits, Against(Skill, Poison), Burst(Poison))],
    }

    Moonstep = 40 {
        name: key::TALENT_MOONSTEP, about: key::RULE_MOONSTEP, path: Path::Moon,
        modifiers: &[Adjust(DamageTaken, Varied, Scale(75))],
    }
    Starlight = 41 {
        name: key::TALENT_STARLIGHT, about: key::RULE_STARLIGHT, path: Path::Moon,
        modifiers: &[React(Hits, Combo(Spell, Attack), bolt(Light, 80))],
    }
    Roundel = 42 {
        name: key::TALENT_ROUNDEL, about: key::RULE_ROUNDEL, path: Path::Moon,
        modifiers: &[React(Acts, Third, RegainMp(1)), React(Acts, Third, Gain(Momentum))],
    }
    Moonmark = 43 {
        name: key::TALENT_MOONMARK, about: key::RULE_MOONMARK, path: Path::Moon,
        modifiers: &[React(Hits, Combo(Skill, Spell), Inflict(Breach))],
    }
    Pirouette = 44 {
        name: key::TALENT_PIROUETTE, about: key::RULE_PIROUETTE, path: Path::Moon,
        modifiers: &[Adjust(DamageDealt, NewTarget, Scale(200))],
    }
}
