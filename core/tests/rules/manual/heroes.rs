//! The tables of the classes, their spells and the difficulties.

use caldoria_core::content::modifier::{Change, Modifier, Quantity, When};
use caldoria_core::content::{Class, Damage, Difficulty, Effect, Stance, Teacher, key};

use super::{list, percent, say, table};

pub fn classes() -> String {
    let rows = Class::ALL.iter().map(|class| {
        let (info, start, gain) = (class.info(), class.info().start, class.info().growth);
        let both = |start: u16, per_ten: u16| format!("{start} (+{})", f64::from(per_ten) / 10.0);
        row![
            say(info.name),
            both(start.hp, gain.hp),
            both(start.mp, gain.mp),
            both(start.attack, gain.attack),
            both(start.defence, gain.defence),
        ]
    });
    table("Class | HP | MP | ATK | DEF", rows)
}

pub fn powers() -> String {
    let rows = Class::ALL.iter().map(|class| {
        let (spell, skill) = (&class.info().spell, &class.info().skill);
        let strength = skill.effects.iter().find_map(|&effect| match effect {
            Effect::Blow { strength, hits } => Some(strength * hits),
            Effect::Blast(_, Damage::OfBlow(strength)) => Some(strength),
            _ => None,
        });
        let times =
            |more: i16| format!("×{}", (f64::from(strength.unwrap()) + f64::from(more)) / 100.0);
        let bonus = |suits: fn(When) -> bool| {
            skill.modifiers.iter().find_map(|modifier| match *modifier {
                Modifier::Adjust(Quantity::Strength, when, Change::Add(more)) if suits(when) => {
                    Some(more)
                }
                _ => None,
            })
        };
        let opening = bonus(|when| matches!(when, When::Opening));
        let off_guard = bonus(|when| matches!(when, When::Opponent(When::OffGuard)));
        let effects = [
            Some(times(0)),
            opening.map(|more| format!("{} as the first move", times(more))),
            opening
                .zip(off_guard)
                .map(|(first, more)| format!("{} on a sleeper", times(first + more))),
            skill
                .effects
                .contains(&Effect::Take(Stance::Reckless))
                .then(|| "half DEF for a turn".to_owned()),
            (skill.mp_cost > 0).then(|| format!("{} MP", skill.mp_cost)),
        ];
        row![
            say(class.info().name),
            say(class.first_spell().info().name),
            format!("{} + {} × level", spell.damage, spell.damage_per_level),
            say(skill.name),
            list(effects.into_iter().flatten()),
            skill.cooldown,
        ]
    });
    table("Class | Spell | Damage | Skill | Effect | Turns to recover", rows)
}

pub fn spells() -> String {
    let lessons = Class::ALL.iter().flat_map(|class| class.info().spells.map(|row| (class, row)));
    let rows = lessons.map(|(class, (spell, teacher))| {
        let info = spell.info();
        let bolt = spell.bolt().map(|(element, power)| format!("{power}% {element:?}"));
        let effect = match (info.about, spell.chief_effect()) {
            (Some(about), _) => say(about),
            (_, None) => String::new(),
            (_, Some(Effect::Inflict(it) | Effect::Gain(it))) => say(it.info().name),
            (_, Some(Effect::Recall)) => say(key::ABOUT_RECALL),
            (_, Some(Effect::Reveal(_))) => say(key::ABOUT_REVEAL),
            (_, Some(Effect::Heal(share))) => {
                format!("Heals {share}% and cures, in a fight or on the map")
            }
            (_, Some(Effect::Veil(steps))) => format!("No random encounter for {steps} steps"),
            (_, Some(Effect::Restore(relief))) => format!("+{} EN and HY", relief.energy),
            (_, Some(effect)) => panic!("{spell:?} has no words for {effect:?}"),
        };
        let teacher = match teacher {
            Teacher::Level(level) => format!("Level {level}"),
            Teacher::Priest(_) => "Priest".to_owned(),
            teacher => format!("{teacher:?}"),
        };
        row![say(class.info().name), say(info.name), teacher, info.cost, list(bolt), effect]
    });
    table("Class | Spell | Learnt from | MP | Damage | Effect", rows)
}

pub fn difficulties() -> String {
    let rows = Difficulty::ALL.iter().map(|difficulty| {
        let info = difficulty.info();
        row![
            say(info.name),
            percent(info.encounters),
            percent(info.enemy_strength),
            percent(info.enemy_might),
            percent(info.spoils),
            percent(info.escape_chance),
            if info.starves { "yes" } else { "no" },
            if info.forgiving { "wake at the last village" } else { "death" },
        ]
    });
    let enemies = "Encounters | Enemy HP | Enemy damage | Their XP and gold";
    table(&format!("Difficulty | {enemies} | Escape | Hunger and thirst | At 0 HP"), rows)
}
