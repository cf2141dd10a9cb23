//! The tables of the classes, their spells and the difficulties.

use caldoria_core::content::{Class, Difficulty, Effect, Teacher, key};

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
        let times = |strength: u16| format!("×{}", f64::from(strength * skill.hits) / 100.0);
        let effects = [
            Some(times(skill.strength)),
            (skill.opening_strength != skill.strength)
                .then(|| format!("{} as the first move", times(skill.opening_strength))),
            skill.reckless.then(|| "half DEF for a turn".to_owned()),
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
        let bolt = info.bolt.map(|(element, power)| format!("{power}% {element:?}"));
        let effect = match info.effect {
            Effect::Nothing => String::new(),
            Effect::Cast(condition) => say(condition.info().name),
            Effect::Drain => say(key::ABOUT_DRAIN),
            Effect::Finish => say(key::ABOUT_FINISH),
            Effect::Avenge => say(key::ABOUT_AVENGE),
            Effect::Vanish => say(key::ABOUT_VANISH),
            Effect::Recall => say(key::ABOUT_RECALL),
            Effect::Reveal(_) => say(key::ABOUT_REVEAL),
            Effect::Heal(share) => format!("Heals {share}% and cures, in a fight or on the map"),
            Effect::Veil(steps) => format!("No random encounter for {steps} steps"),
            Effect::Feed(amount) => format!("+{amount} EN and HY"),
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
