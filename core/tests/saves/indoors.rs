//! Reloading after every key of a tour of a village, a cave and a castle.

use std::collections::{BTreeSet, HashSet, VecDeque};

use caldoria_core::Machine;
use caldoria_core::content::{Difficulty, Item, SiteKind, Tile};
use caldoria_core::geometry::{Direction, Pos};
use caldoria_core::random::{Purpose, Rng};
use caldoria_core::rules::{Being, FULL, FloorChanges, Setup};
use caldoria_headless::Headless;
use caldoria_headless::keys::*;

use crate::forgery::forge;
use crate::player::Player;
use crate::round_trip::reload_after_every_key;

/// A hero who has just gone into the nearest site of a kind, and is strong enough to come out.
pub fn inside(machine: Machine, kind: SiteKind) -> Headless {
    let mut player = Headless::new(machine);
    player.begin(Setup { difficulty: Difficulty::Easy, ..Setup::new(7) });
    let file = forge(&player.export(), |game, maps| {
        let sites = maps.world.sites().iter().filter(|site| site.kind == kind);
        game.pos = sites.min_by_key(|site| site.pos.steps_to(game.pos)).unwrap().pos;
        let hero = &mut game.hero;
        (hero.level, hero.gold, hero.energy) = (99, 500, FULL / 2);
        hero.hp = hero.stats().hp - 10;
    });
    player.import(&file).unwrap();
    player.press(CONFIRM);
    player.settle();
    assert!(player.game().0.visit.is_some());
    player
}

/// The first step towards the nearest tile that is wanted.
fn step_towards(player: &Headless, is_wanted: impl Fn(Pos) -> bool) -> Option<Direction> {
    let (game, maps) = player.game();
    let is_open = |pos: Pos| {
        let tile = maps.floor.tile(pos);
        let being = game.being_at(pos);
        (tile.info().walkable || tile == Tile::SecretDoor)
            && !tile.is_way_out()
            && !matches!(being, Some(Being::Person(_) | Being::Chest { .. } | Being::RuneDoor))
    };
    let mut queue = VecDeque::from(Direction::ALL.map(|way| (game.here().step(way), way)));
    let mut reached = HashSet::from([game.here()]);
    while let Some((pos, way)) = queue.pop_front() {
        if is_wanted(pos) {
            return Some(way);
        }
        if reached.insert(pos) && is_open(pos) {
            queue.extend(pos.neighbours().map(|next| (next, way)));
        }
    }
    None
}

/// Meets the people, takes the keys and opens the locks and chests of the first floor; then goes
/// down the stairs, back up, and out.
struct Tourist {
    rng: Rng,
    met: Vec<Being>,
    has_been_below: bool,
}

impl Tourist {
    fn next(&mut self, player: &Headless) -> Option<Keys> {
        let (game, maps) = player.game();
        let floor = game.floor()?;
        self.met.extend(game.meeting.map(Being::Person));
        self.has_been_below |= floor.level > 0;
        match player.screen_name() {
            "map" => {}
            "talk" => return self.rng.pick(&[CONFIRM, CONFIRM, DOWN, DOWN, BACK]).copied(),
            _ => return Some(CONFIRM),
        }
        let is_sight = |pos: Pos| match game.being_at(pos) {
            Some(being @ Being::Person(_)) => !self.met.contains(&being),
            Some(Being::Foe(_)) => game.tally.fights == 0 && game.hero.level == 1,
            Some(being) => matches!(being, Being::Key | Being::Chest { open: false, .. }),
            None => {
                maps.floor.tile(pos) == Tile::LockedDoor && maps.visited.of(floor).keys_held > 0
            }
        };
        let to = |tile: Tile| step_towards(player, |pos| maps.floor.tile(pos) == tile);
        let onwards = || step_towards(player, is_sight).or_else(|| to(Tile::StairsDown));
        let way = if self.has_been_below { None } else { onwards() };
        let way = way.or_else(|| to(Tile::StairsUp)).or_else(|| to(Tile::Exit));
        // Someone may be standing in a doorway.
        Some(way.map_or(CONFIRM, |way| ARROWS[way as usize]))
    }
}

/// Gives the player after the tour, and the screens met on it.
fn tour(machine: Machine, kind: SiteKind) -> (Headless, BTreeSet<&'static str>) {
    let mut player = inside(machine, kind);
    if kind == SiteKind::Cave {
        // Its creatures would flee from a hero of a high level.
        player.rig(|game, _| {
            game.difficulty = caldoria_core::content::Difficulty::Kids;
            let hero = &mut game.hero;
            (hero.level, hero.weapon, hero.armour) =
                (1, Some(Item::StarBlade), Some(Item::StarMail));
            (hero.hp, hero.mp) = (hero.stats().hp, 0);
        });
    }
    let rng = Rng::new(0, Purpose::Creatures);
    let (mut tourist, mut turns) = (Tourist { rng, met: Vec::new(), has_been_below: false }, 0);
    let screens = reload_after_every_key(&mut player, |player| {
        turns += 1;
        assert!(turns < 3000, "the tour does not end");
        tourist.next(player)
    });
    // Going in again makes the floor afresh from its marks and its chart.
    let mut keys = [CONFIRM].into_iter();
    reload_after_every_key(&mut player, |_| keys.next());
    assert!(player.game().0.visit.is_some());
    (player, screens)
}

fn mark(player: &Headless) -> FloorChanges {
    let (game, maps) = player.game();
    maps.visited.of(game.floor().unwrap())
}

#[test]
fn a_reload_in_a_village_changes_nothing_that_follows() {
    let (player, screens) = tour(Machine::Desktop, SiteKind::Village);
    let game = player.game().0;
    assert!(screens.contains("talk") && game.story.sworn && game.hero.gold != 500);
}

#[test]
fn a_reload_in_a_cave_changes_nothing_that_follows() {
    let (player, screens) = tour(Machine::Calculator, SiteKind::Cave);
    assert!(screens.contains("combat"));
    assert_ne!(mark(&player).looted, [0; 2]);
    assert!(player.game().1.visited.seen_floors.iter().any(|chart| chart.floor.level == 1));
}

#[test]
fn a_reload_in_a_castle_changes_nothing_that_follows() {
    let (player, _) = tour(Machine::Calculator, SiteKind::Castle);
    assert!(mark(&player).keys_found != [0] && mark(&player).gates_opened != [0; 2]);
    assert!(player.game().1.visited.seen_floors.iter().any(|chart| chart.floor.level == 1));
}
