//! The top of the combat screen: both fighters, their conditions, and the enemy's next act.

use crate::content::{Colour, Element, key};
use crate::geometry::Rect;
use crate::gfx::Pen;
use crate::rules::{Combatant, Fate, Fight, Game};
use crate::screens::Painter;
use crate::screens::widgets::foe::write_affinities;
use crate::screens::widgets::panel::{write_meter, write_strength};
use crate::text::msg;

const HERO: Rect = Rect::new(2, 1, 21, 10);
const FOE: Rect = Rect::new(33, 1, 21, 10);

pub(super) fn draw_hero(fight: &Fight, game: &Game, painter: &mut Painter) {
    let (hero, stats) = (&game.hero, game.hero.stats());
    let class = hero.class.info();
    painter.picture(HERO, 1, class.art(hero.gender));
    let name = msg::FighterName { name: &hero.name, level: hero.level.into() };
    painter.at(HERO.x + 1, 7).ink(class.colour).say(name);
    for (y, label, value, most, colour) in [
        (8, key::STAT_HP, hero.hp, stats.hp, Colour::Red),
        (9, key::STAT_MP, hero.mp, stats.mp, Colour::Blue),
    ] {
        write_meter(&mut painter.at(HERO.x + 1, y), label, value.into(), most.into(), colour);
    }
    let (attack, defence) =
        (stats.attack + fight.hero().might, stats.defence + fight.hero().toughness);
    write_strength(&mut painter.at(HERO.x + 1, 10), attack, defence);
    if game.fight.is_some() {
        draw_conditions(fight.hero(), HERO.right() - 1, painter);
    }
}

pub(super) fn draw_foe(fight: &Fight, has_fallen: bool, game: &Game, painter: &mut Painter) {
    let (foe, difficulty) = (fight.foe(), game.difficulty);
    let (info, behaviour) = (foe.kind.info(), fight.behaviour());
    painter.picture(
        FOE,
        2,
        foe.kind.stage(fight.target().stage).map_or(info.art, |stage| stage.art),
    );
    let name = &painter.line(info.name);
    painter.at(FOE.x, 7).ink(info.colour).say(msg::FighterName { name, level: foe.level.into() });
    let (hp, most) = (if has_fallen { 0 } else { foe.hp(difficulty) }, foe.max_hp(difficulty));
    write_meter(&mut painter.at(FOE.x, 8), key::STAT_HP, hp.into(), most.into(), Colour::Red);
    if game.fight.is_none() {
        let loser = if game.fate == Fate::Alive {
            Rect { y: 2, height: 5, ..FOE }
        } else {
            Rect { height: 6, ..HERO }
        };
        return painter.grid.darken(loser);
    }
    let mut pen = painter.at(FOE.x, 9);
    write_strength(&mut pen, foe.attack(difficulty), foe.defence());
    if let Some(quirk) = behaviour.quirk {
        pen.skip(1).ink(Colour::Tan).say(quirk.info().name);
    }
    write_affinities(&mut painter.at(FOE.x, 10), foe.kind, behaviour, game);
    write_intent(&mut painter.at(FOE.x, 1), fight, game);
    draw_conditions(fight.target(), FOE.right() + 1, painter);
}

fn draw_conditions(combatant: &Combatant, x: i16, painter: &mut Painter) {
    for (y, (condition, turns)) in (2..7).zip(combatant.conditions.active()) {
        let info = condition.info();
        painter.at(x, y).ink(info.colour).say(info.name).skip(1).ink(Colour::Grey).number(turns);
    }
}

fn write_intent(pen: &mut Pen, fight: &Fight, game: &Game) {
    let (intent, damage) = fight.intent(game);
    pen.ink(Colour::Grey)
        .say(key::ACT_NEXT)
        .skip(1)
        .ink(intent.info().colour)
        .say(intent.info().name);
    if damage > 0 {
        pen.skip(1).ink(Colour::White).number(damage);
    }
    if let Some(element) = fight.behaviour().element.filter(|_| damage > 0).map(Element::info) {
        pen.skip(1).ink(element.colour).say(element.name);
    }
}
