//! The left of the combat screen against several foes: those who are not the target, over the hero.

use super::fighters::{HERO, draw_hero_figures, each_trait, write_hero_name, write_intent};
use super::outlook::{Intent, Outlook};
use crate::content::{Colour, TextKey};
use crate::geometry::{Pos, Rect};
use crate::gfx::Cell;
use crate::gfx::font::Glyph;
use crate::gfx::widgets::line;
use crate::rules::{Fight, Foe, Game, Slot};
use crate::screens::Painter;
use crate::screens::kit::action::Action;
use crate::screens::kit::painter::{PAGE, width_of};

const CARD: Rect = Rect::new(1, 1, 30, 3);
/// The rules over and under the hero's figures.
const NAME_ROW: i16 = 7;
const CONDITIONS_ROW: i16 = 11;

pub(super) fn draw(fight: &Fight, outlook: &Outlook, game: &Game, painter: &mut Painter) {
    let others = fight.foes().filter(|&(slot, _)| slot != fight.target.into());
    for (y, (slot, foe)) in (CARD.y..).step_by(CARD.height as usize).zip(others) {
        draw_card(Rect { y, ..CARD }, (slot, foe, outlook.intents[slot]), fight, game, painter);
    }
    draw_hero(fight, game, painter);
}

fn draw_card(
    card: Rect,
    (slot, foe, intent): (Slot, Foe, Intent),
    fight: &Fight,
    game: &Game,
    painter: &mut Painter,
) {
    painter.clickable(card, Action::Choose(slot as u8));
    let (info, x) = (foe.kind.info(), card.x + 2);
    let arrow = if fight.next_target(true) == slot { '→' } else { '←' };
    painter
        .at(card.x, card.y)
        .ink(Colour::Gold)
        .symbol(arrow)
        .to(x)
        .ink(info.colour)
        .say(info.name);

    let (hp, most) = (foe.hp(game.difficulty), foe.max_hp(game.difficulty));
    let mut pen = painter.at(x, card.y + 1);
    pen.gauge(5, hp.into(), most.into(), Colour::Red).skip(1).ink(Colour::White).number(hp);
    // Past three digits, the gauge alone says how much that is of the whole.
    if most < 1_000 {
        pen.ink(Colour::Grey).write("/").number(most);
    }
    write_intent(pen.to(x + 14).write("» "), intent);

    let mut tags = heapless::Vec::<(TextKey, Colour, u8), 16>::new();
    each_trait(fight, slot, &mut |word, ink| _ = tags.push((word, ink, 0)));
    for (condition, turns) in fight.combatants[slot].conditions.active() {
        tags.push((condition.info().name, condition.info().colour, turns)).ok();
    }
    draw_tags(&tags, Rect::new(x, card.y + 2, card.right() + 1 - x, 1), painter);
}

/// Words, each with the turns that it has left if any. The longest are cut until all fit.
fn draw_tags(tags: &[(TextKey, Colour, u8)], row: Rect, painter: &mut Painter) {
    let widths: heapless::Vec<(i16, i16), 16> = tags
        .iter()
        .map(|tag| (width_of(&painter.line(tag.0)), 1 + i16::from(tag.2 > 0) * 2))
        .collect();
    let fits =
        |most: &i16| widths.iter().map(|it| it.0.min(*most) + it.1).sum::<i16>() <= row.width + 1;
    let (most, mut x) = ((3..=12).rev().find(fits).unwrap_or(3), row.x);
    for (&(word, ink, turns), (width, more)) in tags.iter().zip(widths) {
        if x + width.min(most) + more > row.right() + 2 {
            break;
        }
        painter.grid.fill(Rect::new(x - 1, row.y, width.min(most) + more + 1, 1), Cell::BLANK);
        let word = painter.line(word);
        let mut pen = painter.at(x, row.y);
        word.chars().take(most as usize).for_each(|letter| _ = pen.ink(ink).symbol(letter));
        if turns > 0 {
            pen.skip(1).ink(Colour::Grey).number(turns.min(9));
        }
        x += width.min(most) + more;
    }
}

/// A box in the corner, with the hero's name on its top and their conditions on its foot.
fn draw_hero(fight: &Fight, game: &Game, painter: &mut Painter) {
    let right = CARD.right();
    let mut pen = painter.at(0, NAME_ROW);
    write_hero_name(pen.ink(Colour::Slate).write("├─ "), game);
    let rest = right - pen.skip(1).column();
    pen.ink(Colour::Slate).repeat(const { Glyph::of('─') }, rest).write("┐");
    for y in NAME_ROW + 1..CONDITIONS_ROW {
        painter.grid.set(Pos::new(right, y), const { line('│') });
    }
    painter.grid.set(Pos::new(right, CONDITIONS_ROW), const { line('┴') });
    draw_hero_figures(fight, game, painter);
    let conditions = fight.hero().conditions.active().take(5);
    let tags: heapless::Vec<_, 5> =
        conditions.map(|(it, turns)| (it.info().name, it.info().colour, turns)).collect();
    // They may run on under the target, unless the ground is named there.
    let has_ground = fight.scene.hero_ground.or(fight.scene.foe_ground).is_some();
    let width = if has_ground { right - HERO.x - 2 } else { PAGE.width };
    draw_tags(&tags, Rect::new(HERO.x + 1, CONDITIONS_ROW, width, 1), painter);
}
