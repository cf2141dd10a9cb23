//! The fight that is about to be, in a few rows: who would be in it, and what the place would do.

use super::looks;
use crate::content::{Colour, SHOT_RANGE, key};
use crate::geometry::{Pos, Rect};
use crate::rules::{Being, Fight};
use crate::screens::kit::painter::width_of;
use crate::screens::{Painter, View};

/// With the nearest foe in sight, and one that hunts before any other. In the open, only those do.
pub fn looming_fight(view: &View) -> Option<Fight> {
    let (game, here) = (view.game, view.game.here());
    let near = game.actors.iter().enumerate().filter(|(_, actor)| {
        actor.foe().is_some_and(|foe| actor.pos.steps_to(here) <= SHOT_RANGE && !game.awes(foe))
            && game.sees(actor.pos, view.maps)
            && (game.visit.is_some() || game.is_hunting(actor))
    });
    let (index, _) = near.min_by_key(|(_, it)| (!game.is_hunting(it), it.pos.steps_to(here)))?;
    game.fight_with(index, view.maps)
}

/// Takes up to three rows of `area`, and gives the row after them.
pub fn draw(fight: &Fight, area: Rect, painter: &mut Painter) -> i16 {
    let label = painter.line(key::LINEUP_HERE);
    painter.at(area.x, area.y).ink(Colour::White).write(&label);
    for (x, (_, foe)) in (area.x + width_of(&label) + 1..).step_by(2).zip(fight.foes()) {
        painter.grid.set(Pos::new(x, area.y), looks::being(Being::Foe(foe), painter.map_letters));
    }
    let space = fight.scene.space.info().words.as_ref().filter(|_| fight.is_outnumbered());
    let ground = fight.scene.hero_ground.or(fight.scene.foe_ground).map(|ground| ground.info());
    let surprise = (fight.scene.off_guard != 0).then_some((key::GIST_OFF_GUARD, Colour::Sky));
    let rows =
        [space.map(|it| (it.gist, it.colour)), surprise, ground.map(|it| (it.gist, it.colour))];
    rows.into_iter().flatten().take(2).fold(area.y + 1, |y, (words, ink)| {
        painter.at(area.x, y).ink(ink).say(words);
        y + 1
    })
}
