//! The character screen: the hero's gear, and where each figure comes from.

use super::{build, choice};
use crate::content::{Arm, Colour, Figure, Item, Perk, TextKey, key};
use crate::geometry::{Direction, Pos, Rect};
use crate::gfx::Cell;
use crate::rules::{Game, Hero, Marks};
use crate::screens::kit::action::{Action, Binding};
use crate::screens::kit::cursor::{Cursor, neighbour};
use crate::screens::kit::keys::{BACK, SELECT, confirm, left_right};
use crate::screens::kit::painter::{FOOTER_ROW, PAGE, width_of};
use crate::screens::page::Page;
use crate::screens::widgets::arms::{draw_card, draw_flag, write_name};
use crate::screens::widgets::panel::write_meter;
use crate::screens::widgets::perks::{kind_of, waiting_choice};
use crate::screens::words::dilemmas::{lot_words, shift_words};
use crate::screens::words::wording::write_figures;
use crate::screens::{Context, Flow, Painter, View};
use crate::text::msg;

const PORTRAIT: Rect = Rect::new(3, 2, 21, 12);
const RIGHT: i16 = 28;
const COLUMN_WIDTH: i16 = 8;

#[derive(Clone, Copy, Default, PartialEq)]
enum Leaf {
    #[default]
    Figures,
    /// Only a hero with generated arms has it.
    Arms,
    Build,
}

#[derive(Default)]
pub struct HeroSheet {
    leaf: Leaf,
    /// In the list of the build.
    cursor: Cursor,
}

fn arms_worn(hero: &Hero) -> impl Iterator<Item = Arm> {
    [hero.weapon, hero.shield].into_iter().flatten().filter_map(Item::arm)
}

impl HeroSheet {
    fn leaf_towards(&self, way: Direction, hero: &Hero) -> Leaf {
        let leaves: &[_] = match arms_worn(hero).next() {
            Some(_) => &[Leaf::Figures, Leaf::Arms, Leaf::Build],
            None => &[Leaf::Figures, Leaf::Build],
        };
        neighbour(self.leaf, leaves, way)
    }
}

impl Page for HeroSheet {
    fn keys(&self, view: &View) -> &'static [Binding] {
        match self.leaf_towards(Direction::East, &view.game.hero) {
            Leaf::Arms => const { &[left_right(key::DO_SEE_ARMS), BACK] },
            Leaf::Build => const { &[left_right(key::DO_SEE_BUILD), BACK] },
            Leaf::Figures => const { &[SELECT, left_right(key::DO_HERO), BACK] },
        }
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Flow {
        let game = cx.game();
        match action {
            Action::Confirm if game.has_choice() => return choice::open(game),
            Action::Go(way @ (Direction::East | Direction::West)) => {
                self.leaf = self.leaf_towards(way, &game.hero);
            }
            _ if self.leaf == Leaf::Build => _ = self.cursor.steer(action, game.perks().count()),
            _ => {}
        }
        Flow::close_if_dismissed(action)
    }

    fn draw(&self, view: &View, painter: &mut Painter) {
        let (game, hero) = (view.game, &view.game.hero);
        let (class, stats) = (hero.class.info(), hero.stats());
        painter.page(msg::FighterName { name: &hero.name, level: hero.level.into() });
        if let Some(words) = waiting_choice(game) {
            draw_waiting(words, painter);
        }
        if self.leaf == Leaf::Build {
            return build::draw(self.cursor, game, painter);
        }
        if self.leaf == Leaf::Arms {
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
        for (y, &relic) in (15..).zip(&game.build.relics) {
            let mut pen = painter.at(PORTRAIT.x, y);
            pen.ink(kind_of(Perk::Relic(relic)).0).write("♦ ").say(relic.info().name);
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
        draw_marks(game, painter);
        let (difficulty, day) = (game.difficulty.info().name, game.day() as i32);
        let mut pen = painter.at(3, 23);
        pen.ink(Colour::Grey).say(key::FIELD_NUMBER).skip(1).number(game.seed).skip(3);
        pen.say(msg::SheetGame { difficulty, day });
    }
}

/// What dilemmas have left on the hero.
fn draw_marks(game: &Game, painter: &mut Painter) {
    let Marks { hp, attack, defence } = game.hero.marks;
    let mut pen = painter.at(3, 22);
    for (figure, by) in [(Figure::MaxHp, hp), (Figure::Attack, attack), (Figure::Defence, defence)]
    {
        if by != 0 {
            let (words, ink) = shift_words(figure, by.into());
            pen.ink(ink).say(words).skip(1);
        }
    }
    if let Some((condition, fights)) = game.dilemmas.lot {
        let (words, ink) = lot_words(condition, fights);
        painter.at(3, 24).ink(ink).say(words);
    }
}

/// Above the keys, on every leaf.
fn draw_waiting(words: TextKey, painter: &mut Painter) {
    let width = width_of(&painter.line(words)) + 9;
    let area = Rect::new(PAGE.right() + 1 - width, FOOTER_ROW - 1, width, 1);
    painter.grid.fill(area, Cell::on(Colour::Navy));
    painter.clickable(area, Action::Confirm);
    let machine = painter.machine;
    let mut pen = painter.at(area.x + 1, area.y);
    confirm(words).write_key(machine, &mut pen);
    pen.skip(1).ink(Colour::Yellow).say(words);
}

fn draw_sources(hero: &Hero, painter: &mut Painter) {
    let (natural, total) = (hero.natural_stats(), hero.stats());
    let headings = [key::SHEET_CLASS, key::SHEET_FORGE, key::SHEET_GEAR, key::SHEET_TOTAL];
    let column = |index: i16| RIGHT + 5 + index * COLUMN_WIDTH;
    for (index, heading) in (0..).zip(headings) {
        painter.at(column(index), 2).ink(Colour::Grey).say(heading);
    }
    for (y, label, natural, forged, total) in [
        (3, key::STAT_ATTACK, natural.attack, hero.forge_gains()[0], total.attack),
        (4, key::STAT_DEFENCE, natural.defence, hero.forge_gains()[1], total.defence),
    ] {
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
