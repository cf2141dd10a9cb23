//! What is known of an enemy, and what a move against it would bring.

use crate::content::{Behaviour, Colour, Element, Enemy, key};
use crate::gfx::Pen;
use crate::rules::{End, Fight, Game, Move};

pub fn write_affinities(pen: &mut Pen, enemy: Enemy, behaviour: &Behaviour, game: &Game) {
    if !game.has_studied(enemy) {
        pen.ink(Colour::Slate).say(key::FOE_UNSTUDIED);
        return;
    }
    for (label, element) in
        [(key::FOE_WEAK_TO, behaviour.weak_to), (key::FOE_RESISTS, behaviour.resists)]
    {
        if let Some(element) = element.map(Element::info) {
            pen.ink(Colour::Grey).say(label).skip(1).ink(element.colour).say(element.name).skip(1);
        }
    }
}

/// Where the round would leave the hero, in 10 columns. A cross warns that a heavy blow would kill.
pub fn write_outcome(pen: &mut Pen, fight: &Fight, choice: Move, game: &Game) {
    let (preview, hp) = (fight.preview(choice, game), game.hero.hp);
    match preview.end {
        Some(End::Won) => pen.ink(Colour::Lime).say(key::OUTCOME_WINS),
        Some(End::Lost) => pen.ink(Colour::Red).say(key::OUTCOME_FATAL),
        _ if preview.hp == hp => pen.ink(Colour::Grey).say(key::OUTCOME_UNHURT),
        _ => {
            let (ink, sign) =
                if preview.hp > hp { (Colour::Lime, "+") } else { (Colour::Pink, "-") };
            pen.ink(ink).write(sign).number(preview.hp.abs_diff(hp)).skip(1).say(key::STAT_HP)
        }
    };
    if preview.worst_hp == 0 && preview.hp > 0 {
        pen.ink(Colour::Red).write(" †");
    }
}
