//! The line of JSON that a script's `status` prints.

use core::fmt;

use crate::rules::{Game, Maps};
use crate::text::Language;

pub fn write(
    out: &mut dyn fmt::Write,
    screen: &str,
    language: Language,
    game: Option<(&Game, &Maps)>,
) -> fmt::Result {
    write!(out, r#"{{"screen":"{screen}","lang":"{}""#, language.code())?;
    if let Some((game, maps)) = game {
        let hero = &game.hero;
        let numbers: [(&str, u32); 13] = [
            ("seed", game.seed),
            ("steps", game.tally.steps),
            ("x", game.here().x as u32),
            ("y", game.here().y as u32),
            ("level", hero.level.into()),
            ("xp", hero.xp),
            ("hp", hero.hp.into()),
            ("max_hp", hero.stats().hp.into()),
            ("mp", hero.mp.into()),
            ("gold", hero.gold),
            ("energy", hero.energy.into()),
            ("hydration", hero.hydration.into()),
            ("quest_step", game.story.step().into()),
        ];
        for (name, number) in numbers {
            write!(out, r#","{name}":{number}"#)?;
        }
        let place = game.site(&maps.world).filter(|_| game.visit.is_some());
        let place = place.map_or("overworld", |site| site.kind.id());
        write!(out, r#","place":"{place}","won":{}"#, game.story.won)?;
        match &game.descent {
            Some(run) => write!(
                out,
                r#","mode":"descent","rank":{},"depth":{}"#,
                run.rank as u8,
                run.depth()
            )?,
            None => out.write_str(r#","mode":"campaign""#)?,
        }
        write_names(out, "talents", &mut game.build.talents.iter().map(|it| it.variant_name()))?;
        write_names(out, "relics", &mut game.build.relics.iter().map(|it| it.variant_name()))?;
        if let Some(fight) = &game.fight {
            write!(out, r#","foes":{}"#, fight.first_count())?;
        }
    }
    out.write_char('}')
}

/// `IronTide` is written `iron_tide`.
fn write_names(
    out: &mut dyn fmt::Write,
    list: &str,
    names: &mut dyn Iterator<Item = &'static str>,
) -> fmt::Result {
    write!(out, r#","{list}":["#)?;
    for (index, name) in names.enumerate() {
        out.write_str(if index > 0 { ",\"" } else { "\"" })?;
        for (place, letter) in name.bytes().enumerate() {
            if place > 0 && letter.is_ascii_uppercase() {
                out.write_char('_')?;
            }
            out.write_char(letter.to_ascii_lowercase().into())?;
        }
        out.write_char('"')?;
    }
    out.write_char(']')
}
