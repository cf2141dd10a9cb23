//! Talents, relics and brands on screen: their names, what they do, and that a choice is waiting.

use crate::content::{Colour, Condition, Perk, TextKey, key};
use crate::geometry::Rect;
use crate::gfx::Pen;
use crate::rules::Game;
use crate::screens::Painter;
use crate::screens::kit::painter::width_of;

/// Its colour, and its path or what else it is.
pub fn kind_of(perk: Perk) -> (Colour, TextKey) {
    match perk {
        Perk::Talent(talent) => (talent.info().path.info().colour, talent.info().path.info().name),
        Perk::Relic(relic) if relic.info().is_cursed => (Colour::Pink, key::PERK_CURSED),
        Perk::Relic(_) => (Colour::Gold, key::PERK_RELIC),
        Perk::Brand(brand) => (brand.info().colour, key::PERK_BRAND),
    }
}

/// Its name and its kind, in 30 columns.
pub fn write_perk(pen: &mut Pen, perk: Perk) {
    let ((ink, kind), start) = (kind_of(perk), pen.column());
    pen.ink(Colour::White).say(perk.name()).to(start + 22).ink(ink).say(kind);
}

/// What the conditions that these bring about or feed on do, as far as `area` has room.
pub fn draw_glossary(perks: &[Perk], area: Rect, painter: &mut Painter) {
    let mut y = area.y;
    // The last of the table are those that only a build brings, and so the least known.
    for &condition in Condition::ALL.iter().rev() {
        let info = condition.info();
        let words = Rect::new(area.x + 11, y, area.width - 11, area.bottom() + 1 - y);
        if perks.iter().any(|perk| (perk.gives() | perk.wants()).has(condition))
            && painter.height_of(info.about, words.width) <= words.height
        {
            painter.at(area.x, y).ink(info.colour).say(info.name);
            y = painter.paragraph(words, Colour::Grey, info.about);
        }
    }
}

/// What is to be chosen first, if anything.
pub fn waiting_choice(game: &Game) -> Option<TextKey> {
    match game.talents_due() {
        0 => (game.relics_due() > 0).then_some(key::DO_CHOOSE_RELIC),
        _ => Some(key::DO_CHOOSE_TALENT),
    }
}

/// The names of a finished build, on either side of the picture at the top of a page.
pub fn draw_summary(game: &Game, painter: &mut Painter) {
    let on_left = game.build.talents.len().min(9);
    let left_out = game.perks().count().saturating_sub(18);
    // Of a long list, the earliest talents go.
    for (index, perk) in game.perks().skip(left_out).enumerate() {
        let name = painter.line(perk.name());
        let (x, row) = match index.checked_sub(on_left) {
            None => (2, index),
            Some(row) => (64 - width_of(&name), row),
        };
        painter.at(x, 1 + row as i16).ink(kind_of(perk).0).write(&name);
    }
}
