//! The lines at the foot of the map that offer a key.

use crate::content::{Colour, Usage, key};
use crate::geometry::{Pos, Rect};
use crate::gfx::Cell;
use crate::input::{CalcKey, Key};
use crate::rules::{Command, FULL, INVENTORY_SLOTS, Interaction, Missile};
use crate::screens::kit::action::{Action, Binding};
use crate::screens::kit::keys::{bind, confirm};
use crate::screens::kit::painter::width_of;
use crate::screens::widgets::looks;
use crate::screens::widgets::scenery::VIEW;
use crate::screens::words::wording::site_name;
use crate::screens::{Painter, View};
use crate::text::msg;

pub const ROW: i16 = 25;

pub(super) fn draw(view: &View, painter: &mut Painter) {
    draw_provision(view, painter);
    draw_throw(view, painter);
    match view.game.chief_command(view.maps) {
        Command::Shoot(missile) => {
            draw_shot(missile, confirm(key::DO_INTERACT), ROW, view, painter)
        }
        _ => draw_interaction(view, painter),
    }
}

fn slot_key(number: u8) -> Binding {
    let digit = Key::Char((b'0' + number).into());
    bind(Action::Digit(number), digit, CalcKey::Digit(number), key::DO_USE)
}

/// Offers the first dart or bomb in the pack. The others' keys work too.
fn draw_throw(view: &View, painter: &mut Painter) {
    let first = (0..INVENTORY_SLOTS).find(|&slot| view.game.can_shoot(Missile::Thrown(slot)));
    if let Some(slot) = first {
        draw_shot(Missile::Thrown(slot), slot_key(slot + 1), ROW - 1, view, painter);
    }
}

/// What would be shot, at whom, and for how much.
fn draw_shot(missile: Missile, binding: Binding, y: i16, view: &View, painter: &mut Painter) {
    let game = view.game;
    let Some(index) = game.mark(view.maps) else { return };
    let Some(fight) = game.fight_with(index, view.maps) else { return };
    let means = missile.item(game).map_or(key::SHOT_ARROW, |item| item.info().name);
    let (mut words, damage) = (painter.line(means), fight.after_shot(missile, game).0);
    if damage > 0 {
        words.push_str(", ").ok();
        words.push_str(&painter.line(msg::EffectDamage { damage: damage.into() })).ok();
    }
    words.push_str(" → ").ok();
    let end = draw_prompt(painter, y, Some(&binding), &words);
    painter.grid.set(end, looks::being(game.actors[index].being, painter.map_letters));
}

/// Offers food or drink from the pack while the hero is short of it, and medicine last.
fn draw_provision(view: &View, painter: &mut Painter) {
    let hero = &view.game.hero;
    if hero.energy.min(hero.hydration) > FULL / 4 {
        return;
    }
    let remedies = (0..INVENTORY_SLOTS).filter_map(|slot| {
        let info = hero.inventory.slot(slot)?.item.info();
        let Usage::Restore(relief) = info.usage else { return None };
        let quenches = relief.hydration > 0 && hero.hydration <= FULL / 4;
        let feeds = relief.energy > 0 && hero.energy <= FULL / 4;
        let left = if quenches { hero.hydration } else { hero.energy };
        (quenches || feeds).then_some((
            (left, relief.hp + relief.mp),
            slot + 1,
            info.name,
            quenches,
        ))
    });
    let Some((_, number, item, quenches)) = remedies.min_by_key(|remedy| remedy.0) else { return };
    let words = match quenches {
        true => painter.line(msg::PromptDrink { item }),
        false => painter.line(msg::PromptEat { item }),
    };
    draw_prompt(painter, ROW - 2, Some(&slot_key(number)), &words);
}

/// Says what the Enter key would do, when it is something to know about.
fn draw_interaction(view: &View, painter: &mut Painter) {
    let (game, world) = (view.game, &view.maps.world);
    let words = match game.interaction(world) {
        Interaction::PickUp(item) => painter.line(msg::PromptPickUp { item: item.info().name }),
        Interaction::Enter(id) => {
            let Some(site) = world.site(id) else { return };
            painter.line(msg::PromptEnter { place: &site_name(painter.text, game.seed, site) })
        }
        Interaction::Embark(_) => painter.line(key::PROMPT_EMBARK),
        Interaction::Fish => painter.line(key::DO_FISH),
        Interaction::Search | Interaction::Wait => return,
    };
    draw_prompt(painter, ROW, Some(&confirm(key::DO_INTERACT)), &words);
}

/// A line at the foot of the map, after the key that it is about. Gives its last cell,
/// which is blank.
pub(super) fn draw_prompt(
    painter: &mut Painter,
    y: i16,
    binding: Option<&Binding>,
    words: &str,
) -> Pos {
    let (machine, indent) = (painter.machine, if binding.is_some() { 8 } else { 1 });
    let width = indent + width_of(words) + 1;
    let area = Rect::new((VIEW.width - width) / 2, y, width, 1);
    painter.grid.fill(area, Cell::on(Colour::Navy));
    painter.at(area.x + indent, area.y).ink(Colour::White).write(words);
    if let Some(binding) = binding {
        painter.clickable(area, binding.action);
        painter.bound(binding).write_key(machine, &mut painter.at(area.x + 1, area.y));
    }
    Pos::new(area.right(), y)
}
