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
    for (y, &faction) in (2..).step_by(3).zip(Faction::ALL) {
        let (info, reputation) = (faction.info(), view.game.reputation(faction));
        let standing = Standing::at(reputation);
        let most = MOST_REPUTATION as u32;
        let mut pen = painter.at(3, y);
        pen.ink(info.colour).say(info.name).to(20);
        pen.gauge(8, most.saturating_add_signed(reputation.into()), 2 * most, colour_of(standing));
        pen.skip(1).ink(Colour::White).write(if reputation < 0 { "-" } else { "+" });
        pen.number(reputation.unsigned_abs()).to(34).ink(colour_of(standing)).say(standing.name());
        pen.to(45).ink(Colour::Pink).write("† ").ink(Colour::Grey).say(info.rival.info().name);
        for (x, perk, needs) in
            [(3, info.perks[0], Standing::Liked), (34, info.perks[1], Standing::Honoured)]
        {
            let (mark, ink) =
                if standing >= needs { ("✓ ", Colour::Green) } else { ("· ", Colour::Grey) };
            let least = needs.least().into();
            painter.at(x, y + 1).ink(ink).write(mark).say(msg::Perk { least, perk });
        }
    }
    painter.paragraph(Rect::new(3, 20, 60, 5), Colour::Silver, key::FACTIONS_ADVICE);
}
