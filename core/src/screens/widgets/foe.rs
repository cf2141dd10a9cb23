//! What is known of an enemy, and what a move against it would bring.

use crate::content::{Behaviour, Colour, Element, Enemy, TextKey, Twist, key};
use crate::geometry::Pos;
use crate::gfx::Pen;
use crate::rules::{End, Foe, Game, Preview, Verdict};
use crate::screens::kit::painter::{Line, Painter, pulled_left, width_of};
use crate::text::msg;

/// An elite's own name and its kind.
pub fn elite_title(foe: Foe, game: &Game, painter: &Painter) -> Line {
    painter.line(msg::EliteTitle { name: &foe.own_name(game.seed), enemy: foe.kind.info().name })
}

/// Its name, and how to answer it.
pub fn twist_rule(twist: Twist) -> msg::BossRule {
    msg::BossRule { twist: twist.info().name }
}

pub fn verdict_words(verdict: Verdict) -> (TextKey, Colour) {
    match verdict {
        Verdict::Trivial => (key::VERDICT_TRIVIAL, Colour::Silver),
        Verdict::Easy => (key::VERDICT_EASY, Colour::Lime),
        Verdict::Fair => (key::VERDICT_FAIR, Colour::Yellow),
        Verdict::Dangerous => (key::VERDICT_DANGEROUS, Colour::Orange),
        Verdict::Deadly => (key::VERDICT_DEADLY, Colour::Red),
    }
}

pub fn draw_affinities(
    pos: Pos,
    enemy: Enemy,
    behaviour: &Behaviour,
    game: &Game,
    painter: &mut Painter,
) {
    if !game.has_studied(enemy) {
        painter.at(pos.x, pos.y).ink(Colour::Slate).say(key::FOE_UNSTUDIED);
        return;
    }
    let mut x = pos.x;
    if let Some((feared, resisted)) = behaviour.weak_to.zip(behaviour.resists) {
        let words = [key::FOE_WEAK_TO, feared.info().name, key::FOE_RESISTS, resisted.info().name];
        x = pulled_left(x, words.iter().fold(3, |sum, &word| sum + width_of(&painter.line(word))));
    }
    let mut pen = painter.at(x, pos.y);
    for (label, element) in
        [(key::FOE_WEAK_TO, behaviour.weak_to), (key::FOE_RESISTS, behaviour.resists)]
    {
        if let Some(element) = element.map(Element::info) {
            pen.ink(Colour::Grey).say(label).skip(1).ink(element.colour).say(element.name).skip(1);
        }
    }
}

/// Where the round would leave the hero, in 12 columns. A cross warns that a heavy blow would kill.
/// Says whether there is one.
pub fn write_outcome(pen: &mut Pen, preview: &Preview, game: &Game) -> bool {
    let hp = game.hero.hp;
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
    let has_cross = preview.worst_hp == 0 && preview.hp > 0;
    if has_cross {
        pen.ink(Colour::Red).write(" †");
    } else if preview.end == Some(End::Won) && preview.hp < hp {
        pen.ink(Colour::Pink)
            .write(if hp - preview.hp < 100 { " -" } else { "-" })
            .number(hp - preview.hp);
    }
    has_cross
}
