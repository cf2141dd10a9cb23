//! Crossing the overworld on foot and by sea, and gathering what lies near the way.

use caldoria_core::content::{Item, Terrain};
use caldoria_core::geometry::{Pos, Rect};
use caldoria_core::rules::{Actor, Being, Command, Game, fare};
use caldoria_core::world::World;
use caldoria_core::world::interior::floor_count;

use super::agenda::Agenda;
use super::belongings::{promised, reserve};
use super::route::{Ground, Route, STEP};

/// Something useful this many steps away is worth fetching.
const REACH: u32 = 5;
/// What boarding a ship, and each coin of its fare, are worth in walking.
const BOARDING: u32 = 5 * STEP;
const COIN: u32 = 3 * STEP;

pub struct Land<'a>(pub &'a World);

impl Ground for Land<'_> {
    fn bounds(&self) -> Rect {
        self.0.bounds()
    }

    fn toll(&self, pos: Pos) -> Option<u32> {
        match self.0.terrain(pos) {
            Terrain::Ocean => None,
            // Stepping on a cave enters it.
            Terrain::Site if self.0.site_on(pos)?.kind.is_cave() => Some(50 * STEP),
            Terrain::Site => Some(STEP),
            terrain => Some(STEP + terrain.info().encounter_chance / 2),
        }
    }

    fn crossings(&self, pos: Pos) -> Vec<(Pos, u32)> {
        let Some(id) =
            (self.0.terrain(pos) == Terrain::Site).then(|| self.0.site_at(pos)).flatten()
        else {
            return Vec::new();
        };
        let harbours = self.0.routes(id).into_iter().filter_map(|to| self.0.site(to?));
        harbours.map(|to| (to.pos, BOARDING + COIN * fare(pos, to.pos))).collect()
    }
}

pub fn travel(
    game: &Game,
    world: &World,
    agenda: &mut Agenda,
    route: &mut Route,
) -> Option<Command> {
    let mut stop = agenda.next_stop(game, world)?;
    while world.site(stop)?.pos == game.pos {
        if floor_count(world.site(stop)?.kind) > 0 {
            return Some(Command::Interact);
        }
        agenda.arrive(stop);
        // A camp that is needed again at once must be left and stepped on anew.
        match agenda.next_stop(game, world)? {
            next if next == stop => break,
            next => stop = next,
        }
    }

    let (land, site) = (Land(world), world.site(stop)?.pos);
    let is_wanted =
        |pos: Pos| game.actor_at(pos).is_some_and(|index| is_useful(&game.actors[index], game));
    let holds = route.holds(game, &land);
    if !(holds && route.goal().is_some_and(is_wanted)) {
        if let Some(detour) = detour(game, &land) {
            *route = detour;
        } else if !holds || route.goal() != Some(site) {
            let road = Some(&agenda.road).filter(|road| road.goal() == Some(site));
            let road = road.and_then(|road| road.rejoined(game, &land));
            *route = road.or_else(|| Route::plan(game, &land, &[site]))?;
            agenda.road = route.clone();
        }
    }
    route.command().map(|command| match command {
        Command::Sail(_) if game.stormbound().is_some() => Command::Shelter,
        command => command,
    })
}

fn is_useful(actor: &Actor, game: &Game) -> bool {
    let inventory = &game.hero.inventory;
    match actor.being {
        Being::Forage(item) => {
            inventory.has_room_for(item)
                && (inventory.count(item) < promised(item, game)
                    || matches!(item, Item::Herb | Item::Crystal))
        }
        // Game outruns a hero who follows it far, so only the slow and the near are hunted.
        Being::Animal(animal) => {
            animal.info().speed == 1
                && inventory.has_room_for(Item::Meat)
                && game.difficulty.info().starves
                && reserve(&game.hero, |relief| relief.energy) < 80
        }
        _ => false,
    }
}

/// A short, straight way to something useful.
fn detour(game: &Game, land: &Land) -> Option<Route> {
    let is_near = |actor: &&Actor| (1..=REACH).contains(&actor.pos.steps_to(game.pos));
    let prize = game.actors.iter().filter(is_near).find(|actor| is_useful(actor, game))?;
    Route::straight(game, land, prize.pos)
}
