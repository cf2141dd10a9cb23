//! The foot of the combat screen: each move, with what it would deal and what it would cost.

use super::outlook::Outlook;
use crate::content::balance::DRAUGHTS;
use crate::content::{Colour, Condition, EnemyMove, TextKey, key};
use crate::geometry::Rect;
use crate::gfx::font::Glyph;
use crate::gfx::{Pen, SCREEN, widgets};
use crate::rules::{Carry, Fight, Game, INVENTORY_SLOTS, MAX_COMBATANTS, Move, Refusal};
use crate::screens::Painter;
use crate::screens::kit::action::Action;
use crate::screens::kit::controls::FIGHT;
use crate::screens::kit::cursor::Cursor;
use crate::screens::kit::keys::is_named;
use crate::screens::widgets::foe::write_outcome;
use crate::screens::widgets::panel::write_slot;
use crate::screens::words::narration::Sentence;
use crate::screens::words::wording::write_effect;
use crate::text::{msg, wrap};

pub const CHOICES: Rect = Rect::new(3, 19, 60, 6);
const OUTCOME_COLUMN: i16 = 53;

type Spread = [u16; MAX_COMBATANTS];

/// Says whether it has shown a cross.
pub(super) fn draw_moves(
    fight: &Fight,
    outlook: &Outlook,
    game: &Game,
    painter: &mut Painter,
) -> bool {
    let (mut previews, mut has_cross) = (outlook.previews.iter(), false);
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
        let Some((choice, preview)) = choice.and_then(|it| Some((it, previews.next()?))) else {
            write_draughts(pen.say(key::MOVE_ITEM_ABOUT).to(OUTCOME_COLUMN), fight, game);
            continue;
        };
        write_details(&mut pen, fight, (choice, preview.spread), game);
        if is_allowed {
            has_cross |= write_outcome(pen.to(OUTCOME_COLUMN), preview, game);
        }
    }
    has_cross
}

/// The rule over the moves, with any advice on it. A second line lifts it. Gives its row.
pub(super) fn draw_advice(advice: Option<TextKey>, painter: &mut Painter) -> i16 {
    let words: Sentence = advice.map(|advice| painter.text.format(advice)).unwrap_or_default();
    let lines = wrap(&words, CHOICES.width as usize - 2);
    let top = CHOICES.y - lines.clone().count().max(1) as i16;
    widgets::divider(painter.grid, SCREEN, top);
    for (y, line) in (top..).zip(lines) {
        painter.at(CHOICES.x - 1, y).ink(Colour::Orange).write(" ").write(line).write(" ");
    }
    top
}

/// A heart for each healing draught that may still be drunk, and a dot for each that may not.
fn write_draughts(pen: &mut Pen, fight: &Fight, game: &Game) {
    let left = fight.draughts_left(game).min(5) as i16;
    pen.ink(Colour::Grey).say(key::COMBAT_DRAUGHTS).skip(1);
    pen.ink(Colour::Red).repeat(const { Glyph::of('♥') }, left);
    pen.ink(Colour::Grey).repeat(const { Glyph::of('·') }, DRAUGHTS as i16 - left);
}

/// How to answer the most pressing thing that is not a plain blow.
pub(super) fn advice(fight: &Fight, outlook: &Outlook) -> Option<TextKey> {
    let intents = fight.foes().map(|(slot, _)| outlook.intents[slot].0);
    let pressing = intents.filter(|it| it.info().advice.is_some()).max_by_key(|it| match it {
        EnemyMove::Smash => 4,
        EnemyMove::Startle => 3,
        EnemyMove::Tend | EnemyMove::Summon | EnemyMove::Flee => 2,
        // Beside another foe, a wind-up is no free turn.
        EnemyMove::WindUp => 0,
        _ => 1,
    });
    let (foe, is_outnumbered) = (fight.foe(), fight.is_outnumbered());
    let affixes = foe.affixes().map(|affix| affix.info().advice);
    let role = foe.role().info().words.as_ref().filter(|_| is_outnumbered).map(|it| it.advice);
    // The target's rules take turns, with those of the place.
    let place = fight.rules_of_place().into_iter().flatten();
    let rules: heapless::Vec<TextKey, 6> = affixes.chain(role).chain(place).collect();
    let rule = rules.get(usize::from(fight.rounds) % rules.len().max(1)).copied();
    let quirk = fight.behaviour().quirk.and_then(|quirk| quirk.info().advice);
    match pressing {
        Some(EnemyMove::Smash) => Some(key::ADVICE_SMASH),
        _ if fight.hero().is_under(Condition::Stun) => Some(key::ADVICE_STUNNED),
        Some(EnemyMove::Startle) => Some(key::ADVICE_STARTLE),
        _ if is_outnumbered && fight.rounds == 0 => Some(key::ADVICE_TARGET),
        Some(act @ (EnemyMove::Tend | EnemyMove::Summon | EnemyMove::Flee)) => act.info().advice,
        Some(EnemyMove::WindUp) if is_outnumbered => rule.or(quirk),
        _ => rule.or(pressing.and_then(|act| act.info().advice)).or(quirk),
    }
}

/// What the target would lose, and then each other foe that would be caught.
fn write_damage(pen: &mut Pen, fight: &Fight, mut spread: Spread) {
    let damage = core::mem::take(&mut spread[usize::from(fight.target)]);
    if spread == [0; MAX_COMBATANTS] {
        pen.say(msg::EffectDamage { damage: damage.into() });
        return;
    }
    pen.number(damage);
    for share in spread.into_iter().filter(|&share| share > 0) {
        pen.write(if damage < 100 { " +" } else { "+" }).number(share);
    }
}

fn write_details(pen: &mut Pen, fight: &Fight, (choice, spread): (Move, Spread), game: &Game) {
    let (spell, skill) = (game.hero.class.first_spell().info(), &game.hero.class.info().skill);
    let percent = game.difficulty.info().escape_chance.into();
    let x = pen.column();
    match choice {
        Move::Run if fight.has_boss() => pen.say(key::REFUSED_NO_ESCAPE),
        Move::Run => pen.say(msg::MoveRunAbout { percent }),
        Move::Guard => pen.say(key::MOVE_GUARD_ABOUT),
        _ => {
            write_damage(pen, fight, spread);
            &mut *pen
        }
    };
    let after = pen.column().max(x + 13);
    let (name, mp) = match choice {
        Move::Magic => (spell.name, spell.cost),
        Move::Skill => (skill.name, skill.mp_cost),
        Move::Attack => return write_knacks(pen.to(after), fight, game),
        _ => return,
    };
    pen.to(after).say(name).skip(2);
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

pub(super) fn draw_items(cursor: Cursor, fight: &Fight, game: &Game, painter: &mut Painter) {
    let room = painter.dialog(48, INVENTORY_SLOTS.into(), key::MOVE_ITEM);
    write_draughts(&mut painter.at(room.right() - 11, room.bottom() + 1), fight, game);
    for slot in 0..INVENTORY_SLOTS {
        let index = usize::from(slot);
        let mut pen = painter.row(room, room.y + i16::from(slot), index, index == cursor.0);
        write_slot(&mut pen, &game.hero, slot);
        if let Some(stack) = game.hero.inventory.slot(slot) {
            match fight.allows(Move::Use(slot), game) {
                Err(Refusal::NoFood | Refusal::NoDraughts | Refusal::NoEscape) => {
                    pen.to(room.x + 25).ink(Colour::Slate).say(key::COMBAT_NOT_NOW);
                }
                _ => write_effect(pen.to(room.x + 25), stack.item, &game.hero),
            }
        }
    }
}
