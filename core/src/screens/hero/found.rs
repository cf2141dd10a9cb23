//! Gear that has just been found, beside what is worn, with the choice to put it on.

use crate::content::{Brand, Colour, Item, TextKey, key};
use crate::geometry::{Pos, Rect};
use crate::gfx::arms;
use crate::rules::{Command, Game, INVENTORY_SLOTS};
use crate::screens::kit::action::{Action, Binding};
use crate::screens::kit::cursor::Cursor;
use crate::screens::kit::keys::MENU_KEYS;
use crate::screens::page::{Layout, Page};
use crate::screens::widgets::arms::{draw_picture, full_name};
use crate::screens::words::narration::refusal_words;
use crate::screens::words::wording::{write_effect, write_figures};
use crate::screens::{Context, Flow, Painter, View};

const COLUMN: i16 = 29;
const ART_HEIGHT: i16 = 3;

pub struct Found {
    item: Item,
    cursor: Cursor,
}

impl Found {
    /// The next find that is still at hand. The cursor starts on wearing it only if it is better.
    pub fn next(cx: &mut Context) -> Option<Self> {
        while let Some(item) = cx.session.finds.pop() {
            let hero = &cx.game().hero;
            if cx.game().is_at_hand(item) && hero.displaced_by(item)[0] != Some(item) {
                let is_worse = hero.can_wear(item).is_ok() && !hero.is_upgrade(item);
                return Some(Self { item, cursor: Cursor(is_worse.into()) });
            }
        }
        None
    }

    fn choices(&self, game: &Game) -> heapless::Vec<(TextKey, Option<Command>), 3> {
        let (hero, item) = (&game.hero, self.item);
        let slot = (0..INVENTORY_SLOTS)
            .find(|&slot| hero.inventory.slot(slot).is_some_and(|stack| stack.item == item));
        let mut choices = heapless::Vec::new();
        choices.extend(
            hero.can_wear(item).ok().map(|()| (key::FOUND_WEAR, Some(Command::PutOn(item)))),
        );
        choices.extend(slot.map(|_| (key::FOUND_KEEP, None)));
        choices.push((key::FOUND_LEAVE, slot.map(Command::Drop))).ok();
        choices
    }
}

/// A picture in the rows of `area`, and under them its name and figures in three more.
fn draw_piece(item: Item, view: &View, painter: &mut Painter, area: Rect) {
    let caption = Rect { y: area.bottom() + 1, height: 2, ..area };
    match item.arm() {
        Some(arm) => {
            draw_picture(arm, view, painter, area.corner());
            painter.paragraph(caption, arm.quality().info().colour, full_name(arm));
        }
        None => {
            let place = Rect { width: item.info().art.width(), ..area };
            painter.picture(place, area.y + (area.height - ART_HEIGHT) / 2, item.info().art);
            painter.at(area.x, caption.bottom()).ink(Colour::White).say(item.info().name);
        }
    }
    let mut pen = painter.at(area.x, caption.bottom() + 1);
    write_figures(&mut pen, item, None);
    if let Some(brand) = item.arm().and_then(|arm| arm.brand).map(Brand::info) {
        pen.skip(1).ink(brand.colour).say(brand.name);
    }
}

impl Page for Found {
    fn keys(&self, _: &View) -> &'static [Binding] {
        MENU_KEYS
    }

    fn layout(&self) -> Layout {
        Layout::Dialog
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Flow {
        let choices = self.choices(cx.game());
        let Some(row) = self.cursor.steer(action, choices.len()) else {
            return Flow::close_if_dismissed(action);
        };
        choices[row].1.map(|command| cx.play(command));
        Flow::Close
    }

    fn draw(&self, view: &View, painter: &mut Painter) {
        let (hero, item, choices) = (&view.game.hero, self.item, self.choices(view.game));
        let [worn, shield] = hero.displaced_by(item);
        let has_arm = item.arm().or(worn.and_then(Item::arm)).is_some();
        let height = if has_arm { arms::HEIGHT } else { ART_HEIGHT };
        let warning = match hero.can_wear(item) {
            Err(refusal) => Some(refusal_words(refusal)),
            Ok(()) if shield.is_some() => Some(key::FOUND_NO_SHIELD),
            Ok(()) if worn.is_some() && hero.inventory.count(item) == 0 => Some(key::FOUND_NO_ROOM),
            Ok(()) => None,
        };
        let brand = item.arm().and_then(|arm| arm.brand).map(Brand::info);
        let rows = height
            + 7
            + 2 * i16::from(brand.is_some())
            + i16::from(warning.is_some())
            + choices.len() as i16;
        let room = painter.dialog(2 * COLUMN + 2, rows, key::FOUND_TITLE);
        let right = room.x + COLUMN + 2;
        for (x, heading, piece) in
            [(room.x, key::FOUND_NEW, Some(item)), (right, key::FOUND_WORN, worn)]
        {
            painter.at(x, room.y).ink(Colour::Sand).say(heading);
            match piece {
                Some(piece) => {
                    draw_piece(piece, view, painter, Rect::new(x, room.y + 1, COLUMN, height))
                }
                None => _ = painter.at(x, room.y + 2).ink(Colour::Grey).say(key::FOUND_NOTHING),
            }
        }
        let Pos { x, mut y } = room.corner().offset(0, height + 5);
        if let Some(brand) = brand {
            painter.paragraph(Rect { y: y - 1, height: 2, ..room }, brand.colour, brand.about);
            y += 2;
        }
        write_effect(painter.at(x, y).ink(Colour::Sand).say(key::FOUND_CHANGE).skip(1), item, hero);
        if let Some(warning) = warning {
            painter.at(x, y + 1).ink(Colour::Orange).say(warning);
        }
        let menu = Rect { y: room.bottom() + 1 - choices.len() as i16, ..room };
        painter.menu(menu, self.cursor, &mut choices.iter().map(|choice| choice.0));
    }
}
