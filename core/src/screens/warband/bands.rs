//! The two bands face to face, and the combos that the active hero can use.

use crate::content::warband::Rune;
use crate::content::{Colour, TextKey, key};
use crate::geometry::Rect;
use crate::gfx::Pen;
use crate::screens::kit::painter::Line;
use crate::screens::{Painter, View};
use crate::trials::warband::{Battle, Button, FOES, Fighter, Icon, Order, PARTY, RUNE_COST, Who};

pub const COMBOS_ROW: i16 = 19;
const PORTRAIT: Rect = Rect::new(27, 2, 18, 5);
const PARTY_COLUMN: i16 = 47;

/// The signs for the three [`Icon`]s, then for a knock-out.
const ICONS: [(char, TextKey); 4] = [
    ('╱', key::WAR_ICON_FAILED),
    ('†', key::WAR_ICON_HIT),
    ('▼', key::WAR_ICON_MISSED),
    ('X', key::WAR_ICON_OUT),
];

pub(super) fn name_of(fighter: Option<&Fighter>, view: &View, painter: &Painter) -> Line {
    let name = match fighter.map(|fighter| fighter.who) {
        Some(Who::Troop(troop)) => return painter.line(troop.info().enemy.info().name),
        Some(Who::Companion(companion)) => companion.info().name,
        _ => &view.game.hero.name,
    };
    name.try_into().unwrap_or_default()
}

pub(super) fn write_button(pen: &mut Pen, button: Button) {
    pen.symbol(match button {
        Button::Arrow(way) => ['↑', '→', '↓', '←'][way as usize],
        Button::A => '●',
        Button::B => '■',
    });
}

/// Writes a combo, and leaves the pen with the ink for its label. Both are dim if it is of no use.
fn write_combo(pen: &mut Pen, order: Order, is_usable: bool, ink: Colour) {
    pen.ink(if is_usable { Colour::Gold } else { Colour::Slate });
    order.combo().into_iter().for_each(|button| write_button(pen, button));
    pen.skip(1).ink(if is_usable { ink } else { Colour::Slate });
}

/// The arrow of the active fighter, then the icon of what last befell them.
fn write_status(pen: &mut Pen, fighter: &Fighter, is_active: bool) {
    let icon = fighter.icon.map(|icon: Icon| icon as usize);
    let icon = if fighter.energy == 0 { Some(ICONS.len() - 1) } else { icon };
    pen.ink(Colour::White).symbol(if is_active { '►' } else { ' ' });
    pen.ink(Colour::Red).symbol(icon.map_or(' ', |icon| ICONS[icon].0)).skip(1);
}

/// A cross that reddens as a hero weakens. It is all red once they cannot cast.
fn cross_colour(hero: &Fighter) -> Colour {
    match hero.energy {
        ..=RUNE_COST => Colour::Red,
        energy if energy <= hero.most_energy / 2 => Colour::Pink,
        _ => Colour::Grey,
    }
}

pub(super) fn draw(battle: &Battle, view: &View, painter: &mut Painter) {
    for slot in PARTY.start..FOES.end {
        let Some(fighter) = battle.fighter(slot) else { continue };
        let name = name_of(Some(fighter), view, painter);
        let (is_active, is_up) =
            (slot == battle.active && battle.end.is_none(), fighter.energy > 0);
        if let Who::Troop(troop) = fighter.who {
            let (enemy, number) = (troop.info().enemy.info(), slot - FOES.start);
            let mut pen = painter.at(1, 1 + i16::from(number));
            write_status(&mut pen, fighter, is_active);
            write_combo(&mut pen, Order::Strike(number), is_up, enemy.colour);
            pen.until(PORTRAIT.x - 1).write(&name);
            if slot == battle.in_view {
                painter.picture(PORTRAIT, PORTRAIT.y, enemy.art);
                if !is_up {
                    painter.grid.darken(PORTRAIT);
                }
            }
        } else {
            let y = 1 + 2 * i16::from(slot);
            let mut pen = painter.at(PARTY_COLUMN, y);
            write_status(&mut pen, fighter, is_active);
            pen.ink(if is_up { role_of(fighter).1 } else { Colour::Slate }).write(&name);
            let (energy, most) = (fighter.energy.into(), fighter.most_energy.into());
            let mut pen = painter.at(PARTY_COLUMN + 1, y + 1);
            pen.ink(cross_colour(fighter)).write("+ ").gauge(10, energy, most, Colour::Green);
            pen.ink(Colour::Silver).padded(energy, 4);
        }
    }
    draw_combos(battle.fighter(battle.active).filter(|_| battle.awaits_orders()), painter);
}

pub fn role_of(hero: &Fighter) -> (TextKey, Colour) {
    match hero.runes {
        0 => (key::WAR_WEAPON_MASTER, Colour::Sky),
        _ => (key::WAR_ARCANE_MASTER, Colour::Violet),
    }
}

fn draw_combos(hero: Option<&Fighter>, painter: &mut Painter) {
    let column = |index: usize| 2 + 14 * (index as i16 % 4);
    let is_hurt = hero.is_some_and(|hero| hero.energy < hero.most_energy);
    let runes = hero.filter(|hero| hero.energy > RUNE_COST).map_or(0, |hero| hero.runes);
    let mut pen = painter.at(column(0), COMBOS_ROW);
    write_combo(&mut pen, Order::Recover, is_hurt, Colour::White);
    pen.say(key::WAR_RECOVER).to(column(1));
    write_combo(&mut pen, Order::Escape, hero.is_some(), Colour::White);
    pen.say(key::WAR_ESCAPE).to(column(2)).ink(Colour::Grey).say(key::WAR_STRIKE);
    for (index, &rune) in Rune::ALL.iter().enumerate() {
        let mut pen = painter.at(column(index), COMBOS_ROW + 1 + index as i16 / 4);
        write_combo(&mut pen, Order::Cast(rune), runes & rune.bit() != 0, rune.info().colour);
        pen.say(rune.info().name);
    }
    painter.at(column(0), COMBOS_ROW + 3).ink(Colour::Grey).say(key::WAR_RUNES_ABOUT);
    for (index, (sign, meaning)) in ICONS.into_iter().enumerate() {
        let mut pen = painter.at(column(index), COMBOS_ROW + 5);
        pen.ink(Colour::Red).symbol(sign).skip(1).ink(Colour::Grey).say(meaning);
    }
}
