//! The pack, which takes the place of the log in the side panel, and the pouch beside it.

use crate::content::{Colour, key};
use crate::geometry::Rect;
use crate::gfx::{Cell, widgets};
use crate::input::{CalcKey, Key};
use crate::rules::{Command, INVENTORY_SLOTS, Pouch};
use crate::screens::combat::Combat;
use crate::screens::kit::action::{Action, Binding};
use crate::screens::kit::controls::INVENTORY;
use crate::screens::kit::cursor::Cursor;
use crate::screens::kit::keys::{BACK, bind, confirm};
use crate::screens::page::{Layout, Page};
use crate::screens::widgets::arms::draw_tall_card;
use crate::screens::widgets::panel::{draw_frame, draw_news, rule, write_slot};
use crate::screens::widgets::scenery::{self, VIEW};
use crate::screens::words::wording::write_effect;
use crate::screens::{Context, Flow, Painter, View};

/// The last is not shown: the key that opened the pack also closes it.
const KEYS: &[Binding] = &[
    confirm(key::DO_USE),
    bind(Action::Drop, Key::Char('d'), CalcKey::Del, key::DO_DROP),
    BACK,
    INVENTORY,
];

pub struct InventoryScreen(Cursor);

impl InventoryScreen {
    pub fn new(cx: &mut Context) -> Self {
        cx.session.log.begin_turn();
        Self(Cursor::default())
    }
}

impl Page for InventoryScreen {
    fn keys(&self, _: &View) -> &'static [Binding] {
        KEYS
    }

    fn layout(&self) -> Layout {
        Layout::Own
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Flow {
        cx.session.log.begin_turn();
        let use_of = |slot| cx.game().use_of(slot, cx.maps());
        let command = match action {
            Action::Back | Action::Inventory => return Flow::Close,
            Action::Drop | Action::Erase => Some(Command::Drop(self.0.0 as u8)),
            Action::Digit(digit @ 1..=INVENTORY_SLOTS) => Some(use_of(digit - 1)),
            _ => self.0.steer(action, INVENTORY_SLOTS.into()).map(|slot| use_of(slot as u8)),
        };
        command.map(|command| cx.play(command));
        match (command, cx.game().fight) {
            (_, Some(fight)) => Flow::replace(Combat::begin(fight, cx.game())),
            (Some(Command::Shoot(_)), _) => Flow::Close,
            _ => Flow::Stay,
        }
    }

    fn draw(&self, view: &View, painter: &mut Painter) {
        let hero = &view.game.hero;
        scenery::draw(view, painter, None);
        painter.grid.darken(VIEW);
        if view.session.log.entries().any(|(_, is_fresh)| is_fresh) {
            painter.grid.fill(Rect::new(0, 23, VIEW.width, 4), Cell::on(Colour::Charcoal));
            draw_news(view, painter, Rect::new(2, 24, VIEW.width - 4, 2));
        }
        let room = draw_frame(view, painter, key::DO_PACK, &KEYS[..3]);
        for (y, slot) in (room.y..).zip(0..INVENTORY_SLOTS) {
            let row = Rect { y, height: 1, ..room };
            if usize::from(slot) == self.0.0 {
                painter.grid.fill(row, Cell::on(Colour::Navy));
                painter.focus = row.corner();
            }
            painter.clickable(row, Action::Choose(slot));
            write_slot(&mut painter.at(room.x, y), hero, slot);
        }
        let below = room.y + i16::from(INVENTORY_SLOTS);
        rule(painter, below, None);
        let selected = hero.inventory.slot(self.0.0 as u8);
        if selected.is_none_or(|stack| stack.item.arm().is_none()) {
            draw_pouch(&hero.inventory.pouch, painter);
        }
        if let Some(stack) = selected {
            match stack.item.arm() {
                Some(arm) => draw_tall_card(arm, view, painter),
                None => painter.picture(room, below + 1, stack.item.info().art),
            }
            write_effect(&mut painter.at(room.x, room.bottom()), stack.item, hero);
        }
    }
}

/// In two columns, over the map.
fn draw_pouch(pouch: &Pouch, painter: &mut Painter) {
    let rows = (pouch.stacks().count() as i16 + 1) / 2;
    if rows == 0 {
        return;
    }
    widgets::frame(painter.grid, Rect::new(0, 2, VIEW.width, rows + 2));
    painter.at(1, 2).ink(Colour::Gold).write(" ").say(key::POUCH_TITLE).write(" ");
    for (index, stack) in (0..).zip(pouch.stacks()) {
        let mut pen = painter.at(2 + index / rows * 20, 3 + index % rows);
        pen.ink(Colour::Grey).padded(stack.count.into(), 2).skip(1);
        pen.ink(Colour::White).say(stack.item.info().name);
    }
}
