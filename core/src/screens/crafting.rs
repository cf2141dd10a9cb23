//! Crafting: the recipes, and the art of what each needs and makes.

use super::action::{Action, Binding};
use super::cursor::Cursor;
use super::keys::{BACK, SELECT, confirm};
use super::log::Entry;
use super::stack::Page;
use super::wording::{draw_news, write_effect};
use super::{Context, Flow, Painter, View};
use crate::content::{Colour, RECIPES, key};
use crate::geometry::Rect;
use crate::rules::{Command, Event, Refusal};

const LIST: Rect = Rect::new(2, 2, 21, 22);
const PICTURE: Rect = Rect::new(25, 0, 13, 3);
const WORDS: i16 = 40;

pub struct Crafting(Cursor);

impl Crafting {
    /// Opens on the first recipe that can be made.
    pub fn open(cx: &mut Context) -> Flow {
        cx.session.log.begin_turn();
        if cx.game.visit.is_some() {
            cx.note(Entry::Event(Event::Refused(Refusal::OnlyOutdoors)));
            return Flow::Stay;
        }
        let first = RECIPES.iter().position(|recipe| cx.game.hero.pack.holds(recipe.needs));
        Flow::open(Self(Cursor(first.unwrap_or(0))))
    }
}

impl Page for Crafting {
    fn keys(&self, _: &View) -> &'static [Binding] {
        const { &[SELECT, confirm(key::DO_MAKE), BACK] }
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Flow {
        cx.session.log.begin_turn();
        if let Some(recipe) = self.0.steer(action, RECIPES.len()) {
            cx.play(Command::Craft(recipe as u8));
        }
        if action == Action::Back { Flow::Close } else { Flow::Stay }
    }

    fn draw(&self, view: &View, painter: &mut Painter) {
        let hero = &view.game.hero;
        painter.page(key::CRAFTING_TITLE);
        let window = self.0.window(RECIPES.len(), LIST.height as usize);
        for (y, index) in (LIST.y..).zip(window.clone()) {
            let (recipe, mut pen) =
                (&RECIPES[index], painter.row(LIST, y, index, index == self.0.0));
            let can_make = hero.pack.holds(recipe.needs);
            pen.ink(if can_make { Colour::Lime } else { Colour::Grey })
                .say(recipe.makes.info().name);
            pen.to(LIST.right()).write(if can_make { "✓" } else { "" });
        }
        painter.scroll_marks(LIST, window, RECIPES.len());

        let recipe = &RECIPES[self.0.0];
        painter.picture(PICTURE, 2, recipe.makes.info().art);
        painter.at(WORDS, 2).ink(Colour::White).say(recipe.makes.info().name);
        write_effect(&mut painter.at(WORDS, 4), recipe.makes, hero);
        painter.at(PICTURE.x + 1, 7).ink(Colour::Gold).say(key::CRAFTING_NEEDS);
        for (y, &(item, needed)) in (9..).step_by(4).zip(recipe.needs) {
            let held = hero.pack.count(item);
            painter.picture(PICTURE, y, item.info().art);
            let mut pen = painter.at(WORDS, y + 1);
            pen.say(item.info().name).to(WORDS + 17);
            pen.ink(if held >= needed.into() { Colour::Lime } else { Colour::Orange });
            pen.number(held).write("/").number(needed);
        }
        draw_news(view, painter, Rect::new(PICTURE.x + 1, 21, 38, 3));
    }
}
