//! The page of what is afoot in the realm.

use crate::content::{Colour, key};
use crate::geometry::Rect;
use crate::screens::kit::painter::PAGE;
use crate::screens::widgets::happenings::{HAPPENINGS, look_of, state_of};
use crate::screens::words::tasks::write_bearing;
use crate::screens::words::wording::site_name;
use crate::screens::{Painter, View};

pub(super) fn draw(view: &View, painter: &mut Painter) {
    let (game, world) = (view.game, &view.maps.world);
    painter.page(key::NEWS_TITLE);
    let news = game.news(world);
    let mut y = PAGE.y;
    for happening in HAPPENINGS {
        let look = look_of(happening);
        painter.at(PAGE.x, y).ink(look.colour).symbol(look.glyph).skip(1).say(look.name);
        y += 1;
        let first_row = y;
        let reports = news.iter().filter(|report| report.0 == happening);
        for site in reports.filter_map(|report| world.site(report.1)) {
            let name = site_name(painter.text, game.seed, site);
            let mut pen = painter.at(PAGE.x + 2, y);
            pen.ink(Colour::White).write(&name).to(29);
            pen.ink(look.colour).say(state_of(happening, site, game));
            write_bearing(pen.to(48), game.pos, site.pos);
            y += 1;
        }
        if y == first_row {
            painter.at(PAGE.x + 2, y).say(key::NEWS_NONE);
            y += 1;
        }
        y = painter.paragraph(Rect::new(PAGE.x + 2, y, 58, 3), Colour::Grey, look.about) + 1;
    }
}
