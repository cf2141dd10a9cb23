//! The character screen: the hero's gear, and where each figure comes from.

use crate::content::{Arm, Colour, Item, key};
use crate::geometry::{Pos, Rect};
use crate::rules::{FORGE_GAIN, Hero};
use crate::screens::kit::action::{Action, Binding};
use crate::screens::kit::keys::{BACK, left_right};
use crate::screens::kit::painter::PAGE;
use crate::screens::page::Page;
use crate::screens::widgets::arms::{draw_card, draw_flag, write_name};
use crate::screens::widgets::panel::write_meter;
use crate::screens::words::wording::write_figures;
use crate::screens::{Context, Flow, Painter, View};
use crate::text::msg;

const PORTRAIT: Rect = Rect::new(3, 2, 21, 12);
const RIGHT: i16 = 28;
const COLUMN_WIDTH: i16 = 8;

#[derive(Default)]
pub struct HeroSheet {
    /// The second page, which only a hero with generated arms has.
    shows_arms: bool,
}

fn arms_worn(hero: &Hero) -> impl Iterator<Item = Arm> {
    [hero.weapon, hero.shield].into_iter().flatten().filter_map(Item::arm)
}

impl Page for HeroSheet {
    fn keys(&self, view: &View) -> &'static [Binding] {
        match arms_worn(&view.game.hero).next() {
            Some(_) => const { &[left_right(key::DO_SEE_ARMS), BACK] },
            None => &[BACK],
        }
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Flow {
        self.shows_arms ^=
            matches!(action, Action::Go(_)) && arms_worn(&cx.game().hero).next().is_some();
        Flow::close_if_dismissed(action)
    }

    fn draw(&self, view: &View, painter: &mut Painter) {
        let (game, hero) = (view.game, &view.game.hero);
        let (class, stats) = (hero.class.info(), hero.stats());
        painter.page(msg::FighterName { name: &hero.name, level: hero.level.into() });
        if self.shows_arms {
            for (y, arm) in [3, 14].into_iter().zip(arms_worn(hero)) {
                draw_card(arm, view, painter, Rect { y, ..PAGE });
            }
            return;
        }
        painter.picture(PORTRAIT, PORTRAIT.y, class.art(hero.gender));
        painter.centre(
            PORTRAIT,
            9,
            class.colour,
            msg::NameOfClass { class: class.name, gender: hero.gender },
        );
        for (y, label, value, most, colour) in [
            (11, key::STAT_HP, hero.hp.into(), stats.hp.into(), Colour::Red),
            (12, key::STAT_MP, hero.mp.into(), stats.mp.into(), Colour::Blue),
            (13, key::STAT_XP, hero.xp, hero.xp_needed(), Colour::Violet),
        ] {
            write_meter(&mut painter.at(PORTRAIT.x, y), label, value, most, colour);
        }
        draw_sources(hero, painter);
        for (y, worn, bare) in [
            (9, hero.weapon, key::SHEET_NO_WEAPON),
            (12, hero.armour, key::SHEET_NO_ARMOUR),
            (15, hero.shield, key::SHEET_NO_SHIELD),
        ] {
            let Some(item) = worn else {
                painter.at(RIGHT + 13, y).ink(Colour::Grey).say(bare);
                continue;
            };
            write_name(painter.at(RIGHT + 13, y).ink(Colour::White), item);
            write_figures(&mut painter.at(RIGHT + 13, y + 1), item, None);
            match item.arm() {
                Some(arm) => draw_flag(arm.kingdom(), view, painter, Pos::new(RIGHT + 3, y)),
                None => painter.picture(Rect::new(RIGHT, y, 11, 3), y, item.info().art),
            }
        }
        let spell = hero.class.first_spell().info();
        let (damage, cost) = (hero.spell_damage().into(), spell.cost.into());
        painter
            .at(3, 19)
            .ink(Colour::Cyan)
            .say(spell.name)
            .to(19)
            .ink(Colour::Silver)
            .say(msg::SheetSpell { damage, cost });
        painter.at(3, 20).ink(Colour::Cyan).say(class.skill.name);
        painter.paragraph(Rect::new(19, 20, 44, 2), Colour::Silver, class.skill.about);
        let (difficulty, day) = (game.difficulty.info().name, game.day() as i32);
        let mut pen = painter.at(3, 23);
        pen.ink(Colour::Grey).say(key::FIELD_NUMBER).skip(1).number(game.seed).skip(3);
        pen.say(msg::SheetGame { difficulty, day });
    }
}

fn draw_sources(hero: &Hero, painter: &mut Painter) {
    let (natural, total) = (hero.natural_stats(), hero.stats());
    let headings = [key::SHEET_CLASS, key::SHEET_FORGE, key::SHEET_GEAR, key::SHEET_TOTAL];
    let column = |index: i16| RIGHT + 5 + index * COLUMN_WIDTH;
    for (index, heading) in (0..).zip(headings) {
        painter.at(column(index), 2).ink(Colour::Grey).say(heading);
    }
    for (y, label, natural, visits, total) in [
        (3, key::STAT_ATTACK, natural.attack, hero.sharpenings, total.attack),
        (4, key::STAT_DEFENCE, natural.defence, hero.temperings, total.defence),
    ] {
        let forged = FORGE_GAIN * u16::from(visits);
        let mut pen = painter.at(RIGHT, y);
        pen.ink(Colour::Grey).say(label).ink(Colour::White);
        for (index, figure) in (0..).zip([natural, forged, total - natural - forged, total]) {
            pen.to(column(index)).padded(figure.into(), 3);
        }
    }
    if hero.can_forge() {
        painter.paragraph(Rect::new(RIGHT, 6, 36, 2), Colour::Orange, key::SHEET_FORGE_DUE);
    }
}
