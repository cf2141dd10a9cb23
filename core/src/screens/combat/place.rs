//! The edges of the combat screen: how much room there is, and what each side stands on.

use crate::content::{Colour, key};
use crate::rules::Fight;
use crate::screens::Painter;
use crate::screens::kit::painter::width_of;

const RIGHT: i16 = 63;
/// The rule under the target.
const GROUND_ROW: i16 = 11;
const GROUND_COLUMN: i16 = 31;

pub(super) fn draw(fight: &Fight, painter: &mut Painter) {
    let scene = fight.scene;
    if let Some(space) = scene.space.info().words.as_ref().filter(|_| fight.is_outnumbered()) {
        let name = painter.line(space.name);
        let mut pen = painter.at(RIGHT - width_of(&name) - 1, 0);
        pen.ink(space.colour).write(" ").write(&name).write(" ");
    }
    let sides = match scene.hero_ground == scene.foe_ground {
        true => [(key::PLACE_ALL, scene.hero_ground), (key::PLACE_FOES, None)],
        false => [(key::PLACE_HERO, scene.hero_ground), (key::PLACE_FOES, scene.foe_ground)],
    };
    let mut pen = painter.at(GROUND_COLUMN, GROUND_ROW);
    for (side, ground) in sides {
        if let Some(ground) = ground.map(|ground| ground.info()) {
            pen.ink(Colour::Grey).write(" ").say(side).write(" ");
            pen.ink(ground.colour).say(ground.name).write(" ");
        }
    }
}
