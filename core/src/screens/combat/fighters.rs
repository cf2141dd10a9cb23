//! The top of the combat screen: the hero and the target, their conditions, and its next act.

use super::outlook::{Intent, Outlook};
use crate::content::{Colour, Condition, Element, Role, TextKey, key};
use crate::geometry::{Pos, Rect};
use crate::gfx::Pen;
use crate::rules::{Combatant, Fate, Fight, Game, Slot};
use crate::screens::Painter;
use crate::screens::kit::painter::{pulled_left, width_of};
use crate::screens::widgets::foe::draw_affinities;
use crate::screens::widgets::panel::{write_meter, write_strength};
use crate::text::msg;

pub const HERO: Rect = Rect::new(2, 1, 21, 10);
const FOE: Rect = Rect::new(33, 1, 21, 10);

pub(super) fn draw_hero(fight: &Fight, game: &Game, painter: &mut Painter) {
    painter.picture(HERO, 1, game.hero.class.info().art(game.hero.gender));
    write_hero_name(&mut painter.at(HERO.x + 1, 7), game);
    draw_hero_figures(fight, game, painter);
    if game.fight.is_some() {
        draw_conditions(fight.hero(), Pos::new(HERO.right() - 1, 2), painter);
    }
}

pub(super) fn write_hero_name(pen: &mut Pen, game: &Game) {
    let hero = &game.hero;
    let name = msg::FighterName { name: &hero.name, level: hero.level.into() };
    pen.ink(hero.class.info().colour).say(name);
}

pub(super) fn draw_hero_figures(fight: &Fight, game: &Game, painter: &mut Painter) {
    let (hero, stats) = (&game.hero, game.hero.stats());
    for (y, label, value, most, colour) in [
        (8, key::STAT_HP, hero.hp, stats.hp, Colour::Red),
        (9, key::STAT_MP, hero.mp, stats.mp, Colour::Blue),
    ] {
        write_meter(&mut painter.at(HERO.x + 1, y), label, value.into(), most.into(), colour);
    }
    let (attack, defence) =
        (stats.attack + fight.hero().might, stats.defence + fight.hero().toughness);
    write_strength(&mut painter.at(HERO.x + 1, 10), attack, defence);
}

pub(super) fn draw_foe(
    fight: &Fight,
    outlook: &Outlook,
    has_fallen: bool,
    game: &Game,
    painter: &mut Painter,
) {
    let (foe, difficulty) = (fight.foe(), game.difficulty);
    let (info, behaviour) = (foe.kind.info(), fight.behaviour());
    painter.picture(
        FOE,
        2,
        foe.kind.stage(fight.target().stage).map_or(info.art, |stage| stage.art),
    );
    let name = &painter.line(info.name);
    let name = painter.line(msg::FighterName { name, level: foe.level.into() });
    painter.at(pulled_left(FOE.x, width_of(&name)), 7).ink(info.colour).write(&name);
    let (hp, most) = (if has_fallen { 0 } else { foe.hp(difficulty) }, foe.max_hp(difficulty));
    // Of a fight that was lost, only the HP before the last round is known.
    if has_fallen || game.fight.is_some() {
        write_meter(&mut painter.at(FOE.x, 8), key::STAT_HP, hp.into(), most.into(), Colour::Red);
    }
    if game.fight.is_none() {
        let loser = if game.fate == Fate::Alive {
            Rect { y: 2, height: 5, ..FOE }
        } else {
            Rect { height: 6, ..HERO }
        };
        return painter.grid.darken(loser);
    }
    let mut pen = painter.at(FOE.x, 9);
    write_strength(&mut pen, foe.attack(difficulty) + fight.target().might, foe.defence());
    if let Some(quirk) = behaviour.quirk {
        pen.skip(1).ink(Colour::Tan).say(quirk.info().name);
    }
    draw_affinities(Pos::new(FOE.x, 10), foe.kind, behaviour, game, painter);
    let mut pen = painter.at(FOE.x, 1);
    let intent @ (_, damage) = outlook.intents[usize::from(fight.target)];
    write_intent(pen.ink(Colour::Grey).say(key::ACT_NEXT).skip(1), intent);
    if let Some(element) = behaviour.element.filter(|_| damage > 0).map(Element::info) {
        pen.skip(1).ink(element.colour).say(element.name);
    }
    // What it is comes down the side, and then what it is under.
    let mut pos = Pos::new(FOE.right(), 2);
    each_trait(fight, fight.target.into(), &mut |word, ink| {
        let word = painter.line(word);
        painter.at(pulled_left(pos.x, width_of(&word)), pos.y).ink(ink).write(&word);
        pos.y += 1;
    });
    draw_conditions(fight.target(), pos, painter);
}

/// Visits the words for a foe's role, for what its fellows lend it, and for its twist or affixes.
pub(super) fn each_trait(fight: &Fight, slot: Slot, visit: &mut dyn FnMut(TextKey, Colour)) {
    let Some(foe) = fight.combatants[slot].foe() else { return };
    let is_in_play = fight.is_outnumbered() || foe.role() == Role::Summoner;
    if let Some(words) = foe.role().info().words.as_ref().filter(|_| is_in_play) {
        visit(words.name, Colour::Tan);
    }
    fight.each_loan(slot, &mut |_, word| visit(word, Colour::Sky));
    foe.twist.into_iter().for_each(|twist| visit(twist.info().name, Colour::Gold));
    foe.affixes().for_each(|affix| visit(affix.info().name, Colour::Gold));
}

fn draw_conditions(combatant: &Combatant, from: Pos, painter: &mut Painter) {
    for (y, (condition, turns)) in (from.y..7).zip(combatant.conditions.active()) {
        write_condition(&mut painter.at(from.x, y), condition, turns);
    }
}

fn write_condition(pen: &mut Pen, condition: Condition, turns: u8) {
    let info = condition.info();
    pen.ink(info.colour).say(info.name).skip(1).ink(Colour::Grey).number(turns);
}

pub(super) fn write_intent(pen: &mut Pen, (intent, damage): Intent) {
    pen.ink(intent.info().colour).say(intent.info().name);
    if damage > 0 {
        pen.skip(1).ink(Colour::White).number(damage);
    }
}
