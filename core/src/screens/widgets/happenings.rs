//! How invasions, festivals and storms are shown, and the banner over the map.

use super::scenery::VIEW;
use crate::content::{Colour, Look, key};
use crate::geometry::Rect;
use crate::gfx::Cell;
use crate::rules::{Game, LocalEvent};
use crate::screens::kit::painter::width_of;
use crate::screens::words::tasks::limit_words;
use crate::screens::{Painter, View};
use crate::text::{Message, msg};
use crate::world::Site;

pub const HAPPENINGS: [LocalEvent; 3] =
    [LocalEvent::Invasion, LocalEvent::Festival, LocalEvent::Storm];

pub fn look_of(happening: LocalEvent) -> Look {
    let (glyph, colour, name, about) = match happening {
        LocalEvent::Invasion => ('†', Colour::Red, key::NEWS_INVASION, key::ADVICE_INVASION),
        LocalEvent::Festival => ('♥', Colour::Pink, key::NEWS_FESTIVAL, key::ADVICE_FESTIVAL),
        LocalEvent::Storm => ('≈', Colour::Sky, key::NEWS_STORM, key::ADVICE_STORM),
    };
    Look { name, about, glyph, colour }
}

/// What is happening at a site, and how much of it is left.
pub fn state_of(happening: LocalEvent, site: &Site, game: &Game) -> Message<'static> {
    match happening {
        LocalEvent::Invasion => {
            let count = game.invasion_at(site.pos).map_or(0, |invasion| invasion.raiders.into());
            msg::StateInvasion { count }.into()
        }
        LocalEvent::Festival => {
            msg::StateFestival { days: game.festival_days_left() as i32 }.into()
        }
        LocalEvent::Storm => {
            msg::StateStorm { steps: game.storm_at(site.pos).unwrap_or(0) as i32 }.into()
        }
    }
}

fn draw_tag(painter: &mut Painter, x: i16, glyph: char, ink: Colour, words: &str) {
    painter.grid.fill(Rect::new(x, 1, width_of(words) + 2, 1), Cell::on(Colour::Charcoal));
    painter.at(x, 1).ink(ink).symbol(glyph).skip(1).write(words);
}

/// Under the day bar: what is happening here, what will open the next fight, and the ventures.
pub fn draw_banner(view: &View, painter: &mut Painter) {
    let (game, mut x) = (view.game, 1);
    if let Some(site) = game.site(&view.maps.world)
        && let Some(happening) = game.local_event_at(site)
    {
        let (look, words) = (look_of(happening), painter.line(state_of(happening, site, game)));
        draw_tag(painter, 1, look.glyph, look.colour, &words);
        x += width_of(&words) + 3;
    }
    let urgent = game.timed_quests().min_by_key(|venture| venture.due);
    let limit = urgent.map(|venture| painter.line(limit_words(venture, game)));
    let end = VIEW.width - limit.as_ref().map_or(0, |words| width_of(words) + 3);
    let lot = game.dilemmas.lot.filter(|_| x == 1).map(|lot| ('♦', lot.0));
    for (glyph, condition) in game.ailments.iter().map(|it| ('^', it)).chain(lot).take(3) {
        let name = painter.line(condition.info().name);
        if x + width_of(&name) + 2 > end {
            break;
        }
        draw_tag(painter, x, glyph, condition.info().colour, &name);
        x += width_of(&name) + 3;
    }
    if let Some(words) = limit {
        draw_tag(painter, end.max(x - 1), '★', Colour::Cyan, &words);
    }
}
