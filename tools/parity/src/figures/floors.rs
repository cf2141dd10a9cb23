//! Entering floors: every level of every kind of site, in several worlds.

use anyhow::{Context, Result, ensure};
use caldoria_core::content::SiteKind;
use caldoria_core::geometry::Direction;
use caldoria_core::rules::{Command, Game, Maps, Setup, apply};
use caldoria_core::world::interior::floor_count;
use caldoria_core::{BUILT_IN_ASSETS, CalcKey as Key, Machine};
use caldoria_headless::{Headless, forge};
use caldoria_sim::Cost;

use super::{Measures, WORLD_NUMBERS, budget, profiled, resume};
use crate::profile::Counts;

/// Of each kind, in each world.
const MOST_SITES: usize = 3;

impl Measures {
    pub fn add_floors(&mut self) -> Result<()> {
        let worlds = WORLD_NUMBERS.map(|number| {
            let mut world = Headless::new(Machine::Calculator);
            world.begin(Setup::new(number));
            (world.export(), world.game().1.world.sites().to_vec())
        });
        for kind in SiteKind::ON_LAND.into_iter().filter(|&kind| floor_count(kind) > 0) {
            let mut entries = Vec::new();
            for (start, sites) in &worlds {
                for site in sites.iter().filter(|site| site.kind == kind).take(MOST_SITES) {
                    let at_the_door = forge(start, |game, _| game.pos = site.pos);
                    entries.extend(descend(at_the_door, floor_count(kind))?);
                }
            }
            let name = format!("Floor of a {kind:?}, worst of {}", entries.len());
            let dearest = entries.into_iter().max_by_key(|(cost, _)| cost.instructions);
            let (cost, counts) = dearest.context("a world lacks a kind of site")?;
            self.add(&name, cost, Some(budget::FLOOR), Some(counts));
        }
        Ok(())
    }
}

/// Enters each floor in turn, from a save with the hero one key away from it.
fn descend(mut save: Vec<u8>, levels: u8) -> Result<Vec<(Cost, Counts)>> {
    let (mut entries, mut way) = (Vec::new(), None);
    for level in 0..levels {
        let mut player = resume(&save)?;
        let before = player.status()?;
        let arrow = |way: Direction| match way {
            Direction::North => Key::Up,
            Direction::East => Key::Right,
            Direction::South => Key::Down,
            Direction::West => Key::Left,
        };
        entries.push(profiled(&mut player, |player| player.press(way.map_or(Key::Exe, arrow)))?);
        ensure!(player.status()? != before, "the hero stayed outside floor {level}");
        let mut reached = None;
        save = forge(&save, |game, maps| {
            apply(game, maps, way.map_or(Command::Interact, Command::Walk), &BUILT_IN_ASSETS);
            reached = game.floor().map(|floor| floor.level);
            way = stand_by_the_stairs(game, maps);
        });
        ensure!(reached == Some(level), "that key does not lead to floor {level}");
    }
    Ok(entries)
}

/// Gives the way that they then lie.
fn stand_by_the_stairs(game: &mut Game, maps: &Maps) -> Option<Direction> {
    let stairs = maps.floor.stairs_down()?;
    let before = |way: Direction| stairs.offset(-way.delta().0, -way.delta().1);
    let is_open = |&way: &Direction| maps.floor.tile(before(way)).info().walkable;
    let way = Direction::ALL.into_iter().find(is_open)?;
    game.visit.as_mut()?.pos = before(way);
    game.actors.clear();
    Some(way)
}
