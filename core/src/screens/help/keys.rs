//! The help's page of keys: the map's actions, and beside them walking and fighting.

use crate::content::{Colour, TextKey, key};
use crate::geometry::Rect;
use crate::input::Keyboard;
use crate::screens::Painter;
use crate::screens::kit::action::Binding;
use crate::screens::kit::controls::{DRAW, FIGHT, MAP, WAY_OUT};
use crate::screens::kit::keymap::WALK;
use crate::screens::kit::keys::arrows;
use crate::screens::kit::painter::PAGE;

pub(super) fn draw_summary(painter: &mut Painter) {
    let side = Rect { x: 36, width: 29, ..PAGE };
    // The first column is full, so two of the map's keys go with walking.
    let mut on_the_map = MAP.iter().filter(|binding| ![DRAW, WAY_OUT].contains(binding));
    list(painter, 2, PAGE.y, key::KEYS_ON_THE_MAP, &mut on_the_map);
    let (walk, notes) = match painter.machine.keyboard {
        Keyboard::Desktop => (WALK, key::KEYS_NOTES),
        Keyboard::Calculator => {
            (const { &[arrows(key::DO_MOVE)] } as &[_], key::KEYS_NOTES_CALCULATOR)
        }
    };
    // Long notes take the blank rows above each list.
    let listed = (walk.len() + FIGHT.len()) as i16 + 5;
    let gap = i16::from(listed + painter.height_of(notes, side.width) <= PAGE.height);
    let y = list(
        painter,
        side.x,
        PAGE.y - 1 + gap,
        key::KEYS_WALKING,
        &mut walk.iter().chain([&WAY_OUT, &DRAW]),
    );
    let y = list(painter, side.x, y + gap, key::KEYS_IN_A_FIGHT, &mut FIGHT.iter());
    painter.paragraph(Rect { y, height: PAGE.bottom() + 1 - y, ..side }, Colour::Grey, notes);
}

/// Gives the row after the list.
fn list(
    painter: &mut Painter,
    x: i16,
    mut y: i16,
    title: TextKey,
    bindings: &mut dyn Iterator<Item = &Binding>,
) -> i16 {
    painter.at(x, y).ink(Colour::Sand).say(title);
    for binding in bindings {
        y += 1;
        let (binding, machine) = (painter.bound(binding), painter.machine);
        let mut pen = painter.at(x, y);
        binding.write_key(machine, &mut pen);
        pen.to(x + 7).ink(Colour::Silver).say(binding.label);
    }
    y + 1
}
