//! In the Descent: what to see to on a floor, when to rest, and which stairs to take.

mod shop;
mod stairs;

use caldoria_core::content::descent::Way;
use caldoria_core::content::{Teacher, Tile};
use caldoria_core::geometry::Pos;
use caldoria_core::rules::{Being, Command, Game, Maps};
pub use shop::next_deal;

use super::belongings::reserve;
use super::upkeep::health_percent;

/// The steps of food and water that are kept for walking, once the way to the stairs is paid.
const SPARE_STEPS: u32 = 60;
/// The percentage of the hero's points below which they rest, if they can spare the time.
const RESTED: u32 = 90;

/// How many steps the hero could take before starving, with all that they carry.
pub fn range(game: &Game) -> u32 {
    let hero = &game.hero;
    let energy = u32::from(hero.energy) + reserve(hero, |relief| relief.energy);
    let hydration = u32::from(hero.hydration) + reserve(hero, |relief| relief.hydration);
    (energy * 5).min(hydration * 4)
}

fn spare_steps(game: &Game, maps: &Maps) -> u32 {
    let way = game.goal_below(&maps.floor).map_or(0, |goal| goal.steps_to(game.here()));
    range(game).saturating_sub(way * 3 / 2)
}

fn beings(game: &Game, suits: impl Fn(Being) -> bool) -> Vec<Pos> {
    game.actors.iter().filter(|actor| suits(actor.being)).map(|actor| actor.pos).collect()
}

fn tiles(maps: &Maps, tile: Tile, is_wanted: bool) -> Vec<Pos> {
    let rooms = maps.floor.rooms().iter().filter(|_| is_wanted);
    rooms
        .flat_map(|room| room.rect.positions())
        .filter(|&pos| maps.floor.tile(pos) == tile)
        .collect()
}

fn is_foe(being: Being) -> bool {
    matches!(being, Being::Foe(foe) if !foe.kind.is_boss())
}

fn magic_percent(game: &Game) -> u32 {
    u32::from(game.hero.mp) * 100 / u32::from(game.hero.stats().mp)
}

/// The places worth going to on this floor. Each list is seen to before the next. A hero who is fit
/// fights all that they can: shunning what looks deadly leaves them too weak for the boss.
pub fn wishes(game: &Game, maps: &Maps, set_piece: Option<Pos>) -> Vec<Vec<Pos>> {
    let (hero, health) = (&game.hero, health_percent(&game.hero));
    let has_time = spare_steps(game, maps) > SPARE_STEPS / 2;
    let is_unread =
        hero.class.info().spells.iter().any(|row| row.1 == Teacher::Book && !game.knows(row.0));
    let mut errands = beings(game, |being| match being {
        Being::Foe(foe) => is_foe(being) && health >= if foe.is_elite() { 75 } else { 55 },
        Being::Chest { open, .. } => !open,
        _ => being == Being::RuneDoor,
    });
    let is_in_nest = |pos: Pos| game.odds_inside(pos, maps).is_some();
    errands.retain(|&pos| has_time && (health >= 70 || !is_in_nest(pos)));
    errands.extend(beings(game, |being| being == Being::Key));
    errands.extend(set_piece.filter(|_| has_time));
    errands.extend(tiles(maps, Tile::Bookshelf, is_unread && has_time));
    let seller = next_deal(game, maps).map(|deal| Being::Person(deal.0));
    let shop = beings(game, |being| Some(being) == seller);
    let is_in_need = !has_time || health < 55;
    vec![
        tiles(maps, Tile::Shrine, health.min(magic_percent(game) + 30) < 65),
        shop.iter().copied().filter(|_| is_in_need).collect(),
        errands,
        shop,
        tiles(maps, Tile::Shrine, health < 85 && has_time),
        tiles(maps, Tile::Well, hero.hydration < 30),
        Vec::from_iter(game.goal_below(&maps.floor)),
    ]
}

/// Rests while supplies allow, since the next landing cannot fill what is already full.
pub fn rest(game: &Game, maps: &Maps) -> Option<Command> {
    let descent = game.descent.as_ref()?;
    let (hero, here) = (&game.hero, game.here());
    let is_watched = game
        .actors
        .iter()
        .any(|it| is_foe(it.being) && game.sees(it.pos, maps) && it.pos.steps_to(here) <= 3);
    let is_watched = is_watched || game.actors.iter().any(|actor| game.is_hunting(actor));
    let has_shrine = descent.way() == Way::Shrine;
    let is_worn =
        health_percent(hero).min(magic_percent(game) + 30) < if has_shrine { 0 } else { RESTED };
    let is_fed = hero.energy.min(hero.hydration) > 5;
    let errands = beings(game, is_foe).len() as u32;
    let can_spare = spare_steps(game, maps) > SPARE_STEPS + 20 * errands;
    (is_worn && is_fed && can_spare && !is_watched && !game.is_in_infested_room(maps))
        .then_some(Command::Wait)
}

/// What a step onto the stairs or into a rune door really asks for.
pub fn follow_through(command: Command, game: &Game, maps: &Maps) -> Command {
    let (Command::Walk(way), Some(_)) = (command, &game.descent) else { return command };
    match (game.being_at(game.here().step(way)), maps.floor.tile(game.here().step(way))) {
        (Some(Being::RuneDoor), _) => Command::BreakSeal,
        (None, Tile::StairsDown) => Command::Descend(stairs::choose(game)),
        _ => command,
    }
}
