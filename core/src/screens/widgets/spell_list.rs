//! The hero's spells: those known, and how to learn the rest.

use super::foe::write_outcome;
use crate::content::{Colour, Effect, Spell, Teacher, key};
use crate::geometry::Rect;
use crate::gfx::Pen;
use crate::rules::{Game, Move};
use crate::screens::Painter;
use crate::screens::kit::action::{Action, Binding};
use crate::screens::kit::cursor::Cursor;
use crate::screens::kit::keys::{BACK, SELECT, confirm};
use crate::screens::words::narration::refusal_words;
use crate::text::{Message, msg};

pub const KEYS: &[Binding] = &[SELECT, confirm(key::DO_CAST), BACK];
/// The spells, a gap, two rows on the one selected, and why it cannot be cast.
pub const HEIGHT: i16 = 12;

#[derive(Clone, Copy, Default)]
pub struct SpellList(Cursor);

impl SpellList {
    /// Opens at the first spell that can be cast.
    pub fn new(game: &Game) -> Self {
        let mut spells = game.hero.class.info().spells.iter();
        Self(Cursor(spells.position(|row| game.can_cast(row.0).is_ok()).unwrap_or(0)))
    }

    /// Follows the cursor. Gives the spell if the action chose one that can be cast.
    pub fn choose(&mut self, action: Action, game: &Game) -> Option<Spell> {
        let spells = &game.hero.class.info().spells;
        let action = match action {
            Action::Digit(digit @ 1..=8) => Action::Choose(digit - 1),
            action => action,
        };
        let spell = spells[self.0.steer(action, spells.len())?].0;
        game.can_cast(spell).is_ok().then_some(spell)
    }

    /// Says whether it has shown a cross.
    pub fn draw(self, room: Rect, game: &Game, painter: &mut Painter) -> bool {
        let mut has_cross = false;
        for (index, &(spell, teacher)) in game.hero.class.info().spells.iter().enumerate() {
            let is_selected = index == self.0.0;
            let mut pen = painter.row(room, room.y + index as i16, index, is_selected);
            has_cross |= write_row(
                pen.ink(Colour::Gold).number(index as u8 + 1).skip(1),
                spell,
                teacher,
                game,
            );
            if is_selected {
                let about = Rect { y: room.y + 9, height: 2, ..room };
                let y = painter.paragraph(about, Colour::Sand, about_words(spell, game));
                if let Some(share) = spell.splash().filter(|_| y <= about.bottom()) {
                    painter.at(room.x, y).ink(Colour::Cyan).say(match share {
                        100 => key::MAGIC_STRIKES_ALL.into(),
                        _ => Message::from(msg::MagicSplashes { percent: share.into() }),
                    });
                }
                if let Err(refusal) = game.can_cast(spell) {
                    painter.at(room.x, room.y + 11).ink(Colour::Orange).say(refusal_words(refusal));
                }
            }
        }
        has_cross
    }
}

fn write_row(pen: &mut Pen, spell: Spell, teacher: Teacher, game: &Game) -> bool {
    let (info, x) = (spell.info(), pen.column());
    let is_ready = game.can_cast(spell).is_ok();
    // Out of a fight the list is for reading, and what is known must stand out from what is not.
    let is_lit = is_ready || game.fight.is_none() && game.knows(spell);
    let ink = |colour| if is_lit { colour } else { Colour::Slate };
    pen.ink(ink(Colour::White)).say(info.name).to(x + 16);
    if !game.knows(spell) {
        pen.say(match teacher {
            Teacher::Level(level) => msg::TeacherLevel { level: level.into() }.into(),
            Teacher::Priest(_) => key::TEACHER_PRIEST.into(),
            Teacher::Book => key::TEACHER_BOOK.into(),
            Teacher::Guardian => Message::from(key::TEACHER_GUARDIAN),
        });
        return false;
    }
    pen.ink(ink(Colour::Sky)).padded(info.cost.into(), 2).skip(1).say(key::STAT_MP).to(x + 21);
    if let Some((element, power)) = spell.bolt() {
        let damage = match game.fight {
            Some(fight) => fight.damage_of(Move::Cast(spell), game).into(),
            None => (u32::from(game.hero.spell_damage()) * u32::from(power)).div_ceil(100),
        };
        pen.ink(ink(Colour::White)).padded(damage, 4).skip(1);
        pen.ink(ink(element.info().colour)).say(element.info().name);
    }
    if let Some(Effect::Inflict(condition) | Effect::Gain(condition)) = spell.chief_effect() {
        pen.to(x + 35).ink(ink(condition.info().colour)).say(condition.info().name);
    }
    let fight = game.fight.as_ref().filter(|_| is_ready);
    fight.is_some_and(|fight| {
        write_outcome(pen.to(x + 46).until(x + 57), &fight.preview(Move::Cast(spell), game), game)
    })
}

fn about_words(spell: Spell, game: &Game) -> Message<'static> {
    Message::from(match (spell.info().about, spell.chief_effect()) {
        (Some(about), _) => about,
        (_, Some(Effect::Inflict(condition) | Effect::Gain(condition))) => condition.info().about,
        (_, Some(Effect::Reveal(_))) => key::ABOUT_REVEAL,
        (_, Some(Effect::Recall)) => key::ABOUT_RECALL,
        (_, Some(Effect::Veil(steps))) => return msg::AboutVeil { steps: steps.into() }.into(),
        (_, Some(Effect::Restore(relief))) => {
            return msg::AboutFeed { amount: relief.energy.into() }.into();
        }
        (_, Some(effect @ Effect::Heal(_))) => {
            return msg::AboutHeal { hp: game.relief_of(effect).hp.into() }.into();
        }
        _ => key::ABOUT_BOLT,
    })
}
