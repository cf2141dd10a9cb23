//! The paged help, and the lore, which is read the same way.

use super::keys::draw_summary;
use crate::content::lore::CHRONICLE;
use crate::content::{Colour, Enemy, SiteKind, Terrain, TextKey, key};
use crate::geometry::{Direction, Pos};
use crate::gfx::Cell;
use crate::screens::kit::action::{Action, Binding};
use crate::screens::kit::cursor::cycle;
use crate::screens::kit::keys::{BACK, left_right};
use crate::screens::kit::painter::PAGE;
use crate::screens::page::Page;
use crate::screens::widgets::looks;
use crate::screens::{Context, Flow, Painter, View};
use crate::text::msg;

#[derive(Clone, Copy)]
enum Body {
    Words(TextKey),
    Keys,
    Legend,
}

const PAGES: &[(TextKey, Body)] = &[
    (key::HELP_KEYS, Body::Keys),
    (key::HELP_MAP, Body::Legend),
    (key::HELP_QUEST, Body::Words(key::HELP_QUEST_BODY)),
    (key::HELP_TRAVEL, Body::Words(key::HELP_TRAVEL_BODY)),
    (key::HELP_PEOPLE, Body::Words(key::HELP_PEOPLE_BODY)),
    (key::HELP_REALM, Body::Words(key::HELP_REALM_BODY)),
    (key::HELP_INDOORS, Body::Words(key::HELP_INDOORS_BODY)),
    (key::HELP_FIGHTING, Body::Words(key::HELP_FIGHTING_BODY)),
    (key::HELP_FOES, Body::Words(key::HELP_FOES_BODY)),
    (key::HELP_BANDS, Body::Words(key::HELP_BANDS_BODY)),
    (key::HELP_STEALTH, Body::Words(key::HELP_STEALTH_BODY)),
    (key::HELP_POSITION, Body::Words(key::HELP_POSITION_BODY)),
    (key::DO_SEE_BUILD, Body::Words(key::HELP_BUILD_BODY)),
    (key::HELP_ARMS, Body::Words(key::HELP_ARMS_BODY)),
    (key::HELP_MAGIC, Body::Words(key::HELP_MAGIC_BODY)),
    (key::WAR_TITLE, Body::Words(key::HELP_WARBAND_BODY)),
    (key::HELP_SURVIVAL, Body::Words(key::HELP_SURVIVAL_BODY)),
    (key::MENU_DESCENT, Body::Words(key::HELP_DESCENT_BODY)),
];

pub struct Help {
    /// The chronicle of the realm, rather than the manual.
    is_lore: bool,
    page: usize,
}

impl Help {
    pub fn manual() -> Self {
        Self { is_lore: false, page: 0 }
    }

    pub fn lore() -> Self {
        Self { is_lore: true, page: 0 }
    }

    fn length(&self) -> usize {
        if self.is_lore { CHRONICLE.len() } else { PAGES.len() }
    }
}

impl Page for Help {
    fn keys(&self, _: &View) -> &'static [Binding] {
        const { &[left_right(key::DO_TURN_PAGE), BACK] }
    }

    fn act(&mut self, action: Action, _: &mut Context) -> Flow {
        let towards = match action {
            Action::Back => return Flow::Close,
            Action::Go(Direction::West | Direction::North) => Direction::West,
            Action::Go(_) | Action::Confirm => Direction::East,
            _ => return Flow::Stay,
        };
        self.page = cycle(self.page, self.length(), towards);
        Flow::Stay
    }

    fn draw(&self, _: &View, painter: &mut Painter) {
        let (title, body) = match CHRONICLE.get(self.page).filter(|_| self.is_lore) {
            Some(chapter) => (chapter.title, Body::Words(chapter.body)),
            None => PAGES[self.page],
        };
        let (page, pages) = (self.page as i32 + 1, self.length() as i32);
        painter.page(msg::PageTitle { title: &painter.line(title), page, pages });
        let words = match body {
            Body::Words(words) => words,
            Body::Keys => return draw_summary(painter),
            Body::Legend => return draw_legend(painter),
        };
        painter.tall_paragraph(
            PAGE,
            if self.is_lore { Colour::Sand } else { Colour::Silver },
            words,
        );
    }
}

fn draw_legend(painter: &mut Painter) {
    let goblin = looks::enemy(Enemy::Goblin, painter.map_letters);
    let mut entry = |pos: Pos, cell: Cell, name: TextKey| {
        painter.grid.set(pos, cell);
        painter.at(pos.x + 2, pos.y).say(name);
    };
    let terrains = Terrain::ALL.into_iter().filter(|&terrain| terrain != Terrain::Site);
    for (y, terrain) in (3..).step_by(2).zip(terrains) {
        entry(Pos::new(8, y), looks::terrain(terrain, false)[1], terrain.look().name);
    }
    for (y, kind) in (3..).step_by(2).zip(SiteKind::ON_LAND) {
        entry(Pos::new(32, y), looks::site(kind), kind.look().name);
    }
    entry(Pos::new(32, 17), looks::HERO, key::LEGEND_HERO);
    entry(Pos::new(32, 19), goblin, key::LEGEND_ENEMY);
    entry(Pos::new(32, 21), looks::PILE, key::LEGEND_PILE);
}
