//! Talents, relics and brands.

use caldoria_core::content::{Brand, Class, Path, Relic, Talent};

use super::{glyph, say, table};

pub fn talents() -> String {
    let rows = Talent::ALL.iter().map(|talent| {
        let info = talent.info();
        let class = Class::ALL.iter().find(|&&class| Path::of(class).contains(&info.path));
        let class = class.map_or("Any".to_owned(), |class| say(class.info().name));
        row![class, say(info.path.info().name), say(info.name), say(info.about)]
    });
    table("Class | Path | Talent | Rule", rows)
}

pub fn relics() -> String {
    let rows = Relic::ALL.iter().map(|relic| relic.info()).map(|info| {
        row![say(info.name), if info.is_cursed { "cursed" } else { "" }, say(info.about)]
    });
    table("Relic | Kind | Rule", rows)
}

pub fn brands() -> String {
    let rows = Brand::ALL.iter().map(|brand| brand.info()).map(|info| {
        let arm = if info.is_for_shields { "shields" } else { "weapons" };
        row![say(info.name), glyph(info.mark), arm, say(info.about)]
    });
    table("Brand | Mark | On | Rule", rows)
}
