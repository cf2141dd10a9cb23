//! The foot of the combat screen: each move, with what it would deal and what it would cost.

use crate::content::{Colour, Condition, EnemyMove, TextKey, key};
use crate::geometry::Rect;
use crate::gfx::Pen;
use crate::rules::{Carry, Fight, Game, INVENTORY_SLOTS, Move};
use crate::screens::Painter;
use crate::screens::kit::action::Action;
use crate::screens::kit::controls::FIGHT;
use crate::screens::kit::cursor::Cursor;
use crate::screens::kit::keys::is_named;
use crate::screens::widgets::foe::write_outcome;
use crate::screens::widgets::panel::write_slot;
use crate::screens::words::wording::write_effect;
use crate::text::msg;

pub const CHOICES: Rect = Rect::new(3, 19, 60, 6);
const OUTCOME_COLUMN: i16 = 53;

pub(super) fn draw_moves(fight: &Fight, game: &Game, painter: &mut Painter) {
    let mut keys = FIGHT.iter().map(|binding| painter.bound(binding).desktop);
    // The name of a key such as Space pushes the moves to the right.
    let x = CHOICES.x + 3 + 4 * i16::from(keys.any(is_named));
    for (y, binding) in (CHOICES.y..).zip(FIGHT) {
        let (binding, machine) = (painter.bound(binding), painter.machine);
        painter.clickable(Rect { y, height: 1, ..CHOICES }, binding.action);
        let mut pen = painter.at(CHOICES.x, y);
        binding.write_key(machine, &mut pen);
        let choice = if let Action::Fight(choice) = binding.action { Some(choice) } else { None };
        let is_allowed = choice.is_none_or(|choice| fight.allows(choice, game).is_ok());
        let (bright, plain) =
            if is_allowed { (Colour::White, Colour::Grey) } else { (Colour::Slate, Colour::Slate) };
        pen.to(x).ink(bright).say(binding.label).to(CHOICES.x + 15).ink(plain);
        let Some(choice) = choice else {
            pen.say(key::MOVE_ITEM_ABOUT);
            continue;
        };
        write_outlook(&mut pen, fight, choice, game);
        if is_allowed {
            write_outcome(pen.to(OUTCOME_COLUMN), fight, choice, game);
        }
    }
    if let Some(advice) = advice(fight, game) {
        let mut pen = painter.at(CHOICES.x - 1, CHOICES.y - 1);
        pen.ink(Colour::Orange).write(" ").say(advice).write(" ");
    }
}

/// How to answer the most pressing thing that is not a plain blow.
fn advice(fight: &Fight, game: &Game) -> Option<TextKey> {
    let intent = fight.intent(game).0;
    if intent != EnemyMove::Smash && fight.hero().is_under(Condition::Stun) {
        return Some(key::ADVICE_STUNNED);
    }
    intent.info().advice.or(fight.behaviour().quirk.and_then(|quirk| quirk.info().advice))
}

fn write_outlook(pen: &mut Pen, fight: &Fight, choice: Move, game: &Game) {
    let (spell, skill) = (game.hero.class.first_spell().info(), &game.hero.class.info().skill);
    let percent = game.difficulty.info().escape_chance.into();
    let x = pen.column();
    match choice {
        Move::Run if fight.foe().kind.is_boss() => pen.say(key::REFUSED_NO_ESCAPE),
        Move::Run => pen.say(msg::MoveRunAbout { percent }),
        Move::Guard => pen.say(key::MOVE_GUARD_ABOUT),
        _ => pen.say(msg::EffectDamage { damage: fight.damage_of(choice, game).into() }),
    };
    let (name, mp) = match choice {
        Move::Magic => (spell.name, spell.cost),
        Move::Skill => (skill.name, skill.mp_cost),
        Move::Attack => return write_knacks(pen.to(x + 12), fight, game),
        _ => return,
    };
    pen.to(x + 12).say(name).skip(2);
    if choice == Move::Skill && fight.hero().cooldown > 0 {
        pen.say(msg::MoveCooldown { turns: fight.hero().cooldown.into() });
    } else if mp > 0 {
        pen.number(mp).skip(1).say(key::STAT_MP);
    }
}

/// What the weapon, and the way it was carried, add to an attack.
fn write_knacks(pen: &mut Pen, fight: &Fight, game: &Game) {
    if let Some(family) = game.hero.family() {
        pen.ink(Colour::Cyan).say(family.info().knack).skip(2);
    }
    match game.hero.carry {
        Carry::Drawn | Carry::Brandished if fight.opening => {
            _ = pen.ink(Colour::Lime).say(key::KNACK_READY)
        }
        Carry::Wrapped if fight.opening => _ = pen.ink(Colour::Orange).say(key::KNACK_WRAPPED),
        _ => {}
    }
}

pub(super) fn draw_items(cursor: Cursor, game: &Game, painter: &mut Painter) {
    let room = painter.dialog(48, INVENTORY_SLOTS.into(), key::MOVE_ITEM);
    for slot in 0..INVENTORY_SLOTS {
        let index = usize::from(slot);
        let mut pen = painter.row(room, room.y + i16::from(slot), index, index == cursor.0);
        write_slot(&mut pen, &game.hero, slot);
        if let Some(stack) = game.hero.inventory.slot(slot) {
            write_effect(pen.to(room.x + 25), stack.item, &game.hero);
        }
    }
}
