//! The page that shows what each faction thinks of the hero, and what that brings.

use crate::content::{Colour, Faction, Standing, key};
use crate::geometry::Rect;
use crate::rules::MOST_REPUTATION;
use crate::screens::{Painter, View};
use crate::text::msg;

fn colour_of(standing: Standing) -> Colour {
    [Colour::Red, Colour::Orange, Colour::Silver, Colour::Lime, Colour::Gold][standing as usize]
}

pub(super) fn draw(view: &View, painter: &mut Painter) {
    painter.page(key::FACTIONS_TITLE);
    let height = painter.height_of(key::FACTIONS_ADVICE, 60).clamp(5, 6);
    for (y, &faction) in (7 - height..).step_by(3).zip(Faction::ALL) {
        let (info, reputation) = (faction.info(), view.game.reputation(faction));
        let standing = Standing::at(reputation);
        let most = MOST_REPUTATION as u32;
        let mut pen = painter.at(2, y);
        pen.ink(info.colour).say(info.name).to(19);
        pen.gauge(8, most.saturating_add_signed(reputation.into()), 2 * most, colour_of(standing));
        pen.skip(1).ink(Colour::White).write(if reputation < 0 { "-" } else { "+" });
        pen.number(reputation.unsigned_abs()).to(33).ink(colour_of(standing)).say(standing.name());
        pen.to(47).ink(Colour::Pink).write("† ").ink(Colour::Grey).say(info.rival.info().name);
        for (x, perk, needs) in
            [(2, info.perks[0], Standing::Liked), (33, info.perks[1], Standing::Honoured)]
        {
            let (mark, ink) =
                if standing >= needs { ("✓ ", Colour::Green) } else { ("· ", Colour::Grey) };
            let least = needs.least().into();
            painter.at(x, y + 1).ink(ink).write(mark);
            painter.paragraph(Rect::new(x + 2, y + 1, 28, 2), ink, msg::Perk { least, perk });
        }
    }
    painter.paragraph(Rect::new(2, 25 - height, 60, height), Colour::Silver, key::FACTIONS_ADVICE);
}
