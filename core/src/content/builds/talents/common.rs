//! The talents that any class may be offered.

use crate::content::table::rows;

rows! {
    Diehard = 60 {
        name: key::TALENT_DIEHARD, about: key::RULE_DIEHARD, path: Path::Common,
        modifiers: &[Adjust(Lives, Always, Add(1))],
    }
    Composure = 61 {
        name: key::TALENT_COMPOSURE, about: key::RULE_COMPOSURE, path: Path::Common,
        modifiers: &[React(Acts, Fresh(Guard), RegainMp(4))],
    }
    Onslaught = 62 {
        name: key::TALENT_ONSLAUGHT, about: key::RULE_ONSLAUGHT, path: Path::Common,
        modifiers: &[
            React(Kills, Always, ReadySkill), React(Kills, Always, Gain(Momentum)),
            React(Kills, Always, Take(Guarding)),
        ],
    }
    Tactics = 63 {
        name: key::TALENT_TACTICS, about: key::RULE_TACTICS, path: Path::Common,
        modifiers: &[Adjust(DamageDealt, Third, Scale(140))],
    }
    CoolHead = 64 {
        name: key::TALENT_COOL_HEAD, about: key::RULE_COOL_HEAD, path: Path::Common,
        modifiers: &[React(Acts, Doing(Item), Take(Guarding))],
    }
    SingleCombat = 65 {
        name: key::TALENT_SINGLE_COMBAT, about: key::RULE_SINGLE_COMBAT, path: Path::Common,
        modifiers: &[
            Adjust(Cooldown, Alone, Add(-1)),
            Adjust(DamageDealt, AllOf(&[Alone, Doing(Skill)]), Scale(125)),
        ],
    }
    Watchful = 66 {
        name: key::TALENT_WATCHFUL, about: key::RULE_WATCHFUL, path: Path::Common,
        modifiers: &[Adjust(DamageTaken, Bystander, Scale(60))],
    }
    FirstBlood = 67 {
        name: key::TALENT_FIRST_BLOOD, about: key::RULE_FIRST_BLOOD, path: Path::Common,
        modifiers: &[Adjust(DamageDealt, Opponent(&Unhurt), Scale(150))],
    }
    ShakeItOff = 68 {
        name: key::TALENT_SHAKE_IT_OFF, about: key::RULE_SHAKE_IT_OFF, path: Path::Common,
        modifiers: &[React(Acts, Fresh(Guard), Cure), React(Acts, Fresh(Guard), Heal(6))],
    }
    FollowThrough = 69 {
        name: key::TALENT_FOLLOW_THROUGH, about: key::RULE_FOLLOW_THROUGH, path: Path::Common,
        modifiers: &[Spread(Kills, Always, Echo(60))],
    }
    Interrupt = 70 {
        name: key::TALENT_INTERRUPT, about: key::RULE_INTERRUPT, path: Path::Common,
        modifiers: &[Adjust(DamageDealt, Opponent(&Busy), Scale(175))],
    }
    Spellblade = 71 {
        name: key::TALENT_SPELLBLADE, about: key::RULE_SPELLBLADE, path: Path::Common,
        modifiers: &[
            Adjust(DamageDealt, Combo(Attack, Spell), Scale(200)),
            React(Acts, Combo(Attack, Spell), RegainMp(2)),
        ],
    }
}
