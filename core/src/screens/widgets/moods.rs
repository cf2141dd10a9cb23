//! Shows whether each foe sleeps, wanders or hunts: by a sign beside it, and in words.

use super::scenery::{LAND, is_shown, on_screen};
use crate::content::{Colour, TextKey, key};
use crate::geometry::{Pos, Rect};
use crate::gfx::font::Glyph;
use crate::gfx::{Cell, Shade};
use crate::rules::{Actor, Awareness, Game};
use crate::screens::{Painter, View};

/// Narrow places this near are picked out while several foes hunt.
const REFUGE_RANGE: i16 = 4;

pub struct Mood {
    pub sign: Option<char>,
    pub colour: Colour,
    pub name: TextKey,
    /// What the player can do about it.
    pub about: Option<TextKey>,
}

impl Mood {
    pub fn of(actor: &Actor, game: &Game) -> Option<Self> {
        use Colour::{Orange, Silver, Sky, White, Yellow};
        let foe = actor.foe()?;
        let (sign, colour, name, about) = match actor.awareness {
            Awareness::Asleep => (Some('z'), Sky, key::MOOD_ASLEEP, Some(key::ABOUT_ASLEEP)),
            Awareness::Stirring => {
                (Some('?'), Yellow, key::MOOD_STIRRING, Some(key::ABOUT_STIRRING))
            }
            Awareness::Aiming => (Some('»'), White, key::MOOD_AIMING, Some(key::ABOUT_AIMING)),
            _ if game.is_hunting(actor) => {
                (Some('!'), Orange, key::MOOD_HUNTING, game.visit.and(Some(key::ABOUT_HUNTING)))
            }
            _ if foe.kind.info().speed == 0 => (None, Silver, key::MOOD_WAITING, None),
            Awareness::Alert => (None, Silver, key::MOOD_AFRAID, None),
            Awareness::Unaware => {
                let name =
                    if foe.kind.keeps_its_post() { key::MOOD_WAITING } else { key::MOOD_WANDERING };
                (None, Silver, name, game.visit.and(Some(key::ABOUT_WANDERING)))
            }
        };
        Some(Self { sign, colour, name, about })
    }

    pub fn cell(&self) -> Option<Cell> {
        Some(Cell::new(Glyph::of(self.sign?), self.colour.into(), Shade::of(Colour::Charcoal)))
    }
}

/// Puts each sign at a corner of its foe, where it hides nothing that matters.
pub fn draw_signs(view: &View, painter: &mut Painter) {
    let game = view.game;
    let foes =
        game.actors.iter().filter(|it| it.awareness != Awareness::Unaware && is_shown(it, view));
    for actor in foes.filter(|actor| LAND.contains(on_screen(game, actor.pos))) {
        let Some(cell) = Mood::of(actor, game).and_then(|mood| mood.cell()) else { continue };
        let corners = [(1, -1), (-1, -1), (0, -1), (1, 1), (-1, 1), (0, 1), (1, 0), (-1, 0)];
        let mut places = corners.into_iter().map(|(dx, dy)| actor.pos.offset(dx, dy));
        if let Some(pos) = places.find(|&pos| is_spare(view, pos, painter)) {
            painter.grid.set(on_screen(game, pos), cell);
        }
    }
}

/// The map shows nothing there but bare ground or a wall.
fn is_spare(view: &View, pos: Pos, painter: &Painter) -> bool {
    let (maps, cell) = (view.maps, on_screen(view.game, pos));
    let (glyph, is_bare) = match view.game.visit {
        Some(_) => {
            // A secret door must not differ from the wall.
            let tile = maps.floor.tile(pos).info();
            (tile.glyph, tile.action.is_none() || tile.name == key::TILE_WALL)
        }
        None => (maps.world.terrain(pos).look().glyph, true),
    };
    is_bare
        && LAND.contains(cell)
        && [Glyph::of(glyph), Glyph::SPACE].contains(&painter.grid.cell(cell).glyph())
        && painter.grid.cell(cell).shape()[1] == 0
        && painter.grid.cell(cell).paper() != Shade::of(Colour::Crimson)
}

/// Several foes are after the hero, and in sight. A band counts for all who are in it.
pub fn is_outnumbered(view: &View) -> bool {
    let game = view.game;
    let hunters =
        game.actors.iter().filter(|it| game.is_hunting(it) && game.sees(it.pos, view.maps));
    game.visit.is_some()
        && hunters.filter_map(Actor::foe).map(|foe| foe.places()).sum::<usize>() > 1
}

/// Draws `=` on the plain narrow places nearby, while they are worth running for.
pub fn draw_refuges(view: &View, painter: &mut Painter) {
    if !is_outnumbered(view) {
        return;
    }
    let (game, maps, here) = (view.game, view.maps, view.game.here());
    for pos in Rect::new(here.x, here.y, 1, 1).inset(-REFUGE_RANGE, -REFUGE_RANGE).positions() {
        if maps.sight.is_seen(pos)
            && maps.floor.tile(pos).info().action.is_none()
            && game.is_narrow(pos, maps)
        {
            let glyph = match game.ground_at(pos, maps) {
                Some(_) => painter.grid.cell(on_screen(game, pos)).glyph(),
                None => const { Glyph::of('=') },
            };
            let cell = Cell::new(glyph, Colour::Lime.into(), Shade::of(Colour::Navy));
            painter.grid.set(on_screen(game, pos), cell);
        }
    }
}
