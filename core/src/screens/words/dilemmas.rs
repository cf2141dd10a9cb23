//! The words of a dilemma, and of what it does to the hero.

use crate::content::{Colour, Condition, Dilemma, Figure, key};
use crate::text::{Message, msg};

pub fn choice_words(dilemma: Dilemma, choice: u8) -> Message<'static> {
    msg::TellChoice { dilemma: dilemma.info().words, number: i32::from(choice) + 1 }.into()
}

pub fn result_words(dilemma: Dilemma, choice: u8, has_failed: bool) -> Message<'static> {
    let number = if has_failed { 0 } else { i32::from(choice) + 1 };
    msg::TellResult { dilemma: dilemma.info().words, number }.into()
}

pub fn shift_words(figure: Figure, by: i32) -> (Message<'static>, Colour) {
    let (sign, points) = (if by < 0 { "-" } else { "+" }, by.abs());
    let (stat, is_lasting) = match figure {
        Figure::Gold => (key::STAKE_GOLD, false),
        Figure::Hp => (key::STAT_HP, false),
        Figure::Mp => (key::STAT_MP, false),
        Figure::Energy => (key::STAT_ENERGY, false),
        Figure::Hydration => (key::STAT_HYDRATION, false),
        Figure::Xp => (key::STAT_XP, false),
        Figure::MaxHp => (key::STAKE_MAX_HP, true),
        Figure::Attack => (key::STAT_ATTACK, true),
        Figure::Defence => (key::STAT_DEFENCE, true),
    };
    let words = match is_lasting {
        true => msg::StakeLasting { sign, points, stat }.into(),
        false => msg::StakeShift { sign, points, stat }.into(),
    };
    let ink = match by {
        ..0 => Colour::Pink,
        0 => Colour::Grey,
        _ => Colour::Lime,
    };
    (words, ink)
}

pub fn lot_words(condition: Condition, fights: u8) -> (Message<'static>, Colour) {
    let info = condition.info();
    let words = msg::StakeLot { condition: info.name, fights: fights.into() };
    (words.into(), if info.is_harmful { Colour::Pink } else { Colour::Lime })
}
