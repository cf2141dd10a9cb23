//! Crafting: the recipes, and the art of what each needs and makes.

use crate::content::{Colour, RECIPES, Recipe, key};
use crate::geometry::Rect;
use crate::rules::{Command, Event, Refusal};
use crate::screens::kit::action::{Action, Binding};
use crate::screens::kit::cursor::Cursor;
use crate::screens::kit::keys::{BACK, SELECT, confirm};
use crate::screens::page::Page;
use crate::screens::widgets::panel::draw_news;
use crate::screens::words::log::Entry;
use crate::screens::words::wording::write_effect;
use crate::screens::{Context, Flow, Painter, View};

const LIST: Rect = Rect::new(2, 2, 21, 22);
const PICTURE: Rect = Rect::new(25, 0, 13, 3);
const WORDS: i16 = 40;

pub struct Crafting {
    cursor: Cursor,
    /// Fixed on opening, so that a second press never makes something else.
    order: [u8; RECIPES.len()],
}

impl Crafting {
    pub fn open(cx: &mut Context) -> Flow {
        cx.session.log.begin_turn();
        if !cx.game().can_craft(&cx.maps().world) {
            cx.note(Entry::Event(Event::Refused(Refusal::OnlyOutdoors)));
            return Flow::Stay;
        }
        Flow::open(Self {
            cursor: Cursor(0),
            order: cx.game().hero.inventory.recipes_by_readiness(),
        })
    }

    fn recipe(&self, row: usize) -> &'static Recipe {
        &RECIPES[usize::from(self.order[row])]
    }
}

impl Page for Crafting {
    fn keys(&self, _: &View) -> &'static [Binding] {
        const { &[SELECT, confirm(key::DO_MAKE), BACK] }
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Flow {
        cx.session.log.begin_turn();
        if let Some(row) = self.cursor.steer(action, RECIPES.len()) {
            cx.play(Command::Craft(self.order[row]));
        }
        if action == Action::Back { Flow::Close } else { Flow::Stay }
    }

    fn draw(&self, view: &View, painter: &mut Painter) {
        let hero = &view.game.hero;
        painter.page(key::CRAFTING_TITLE);
        let window = self.cursor.window(RECIPES.len(), LIST.height as usize);
        for (y, index) in (LIST.y..).zip(window.clone()) {
            let (recipe, mut pen) =
                (self.recipe(index), painter.row(LIST, y, index, index == self.cursor.0));
            let can_make = hero.inventory.holds(recipe.needs);
            let is_begun = recipe.needs.iter().any(|&(item, _)| hero.inventory.count(item) > 0);
            let unmade = if is_begun { Colour::Silver } else { Colour::Grey };
            pen.ink(if can_make { Colour::Lime } else { unmade }).say(recipe.makes.info().name);
            pen.to(LIST.right()).write(if can_make { "✓" } else { "" });
        }
        painter.scroll_marks(LIST, window, RECIPES.len());

        let recipe = self.recipe(self.cursor.0);
        painter.picture(PICTURE, 2, recipe.makes.info().art);
        painter.at(WORDS, 2).ink(Colour::White).say(recipe.makes.info().name);
        write_effect(&mut painter.at(WORDS, 4), recipe.makes, hero);
        painter.at(PICTURE.x + 1, 7).ink(Colour::Gold).say(key::CRAFTING_NEEDS);
        for (y, &(item, needed)) in (9..).step_by(4).zip(recipe.needs) {
            let held = hero.inventory.count(item);
            painter.picture(PICTURE, y, item.info().art);
            let mut pen = painter.at(WORDS, y + 1);
            pen.say(item.info().name).to(WORDS + 19);
            pen.ink(if held >= needed.into() { Colour::Lime } else { Colour::Orange });
            pen.number(held).write("/").number(needed);
        }
        draw_news(view, painter, Rect::new(PICTURE.x + 1, 21, 38, 3));
    }
}
