//! What every floor of the Descent guarantees, over many numbers and routes.

use std::collections::{BTreeSet, HashSet};

use caldoria_core::content::descent::{Act, FLOORS, FLOORS_PER_ACT, Rank, Way};
use caldoria_core::content::{Person, Tile};
use caldoria_core::geometry::Pos;
use caldoria_core::rules::{Being, Foe};

use crate::play::Play;

const LABELS: [Way; 5] = [Way::Unknown, Way::Elite, Way::Shop, Way::Shrine, Way::Vault];

/// `CALDORIA_WORLDS` sets how many runs.
fn each_floor(mut visit: impl FnMut(&Play)) {
    let runs = std::env::var("CALDORIA_WORLDS").map_or(100, |it| it.parse().expect("a number"));
    for seed in 0..runs {
        let mut play = Play::descent(seed, Rank::Open);
        visit(&play);
        for depth in 2..=FLOORS {
            play.take(LABELS[(seed * u32::from(depth) % 5) as usize]);
            visit(&play);
        }
    }
}

/// What can be stood on or bumped from the landing, with no step on a trap.
fn within_reach(play: &Play, has_key: bool) -> HashSet<(i16, i16)> {
    let is_open = |pos: Pos| {
        let tile = play.maps.floor.tile(pos);
        let is_fixed = matches!(play.game.being_at(pos), Some(it) if it.blocks() && !matches!(it, Being::Foe(_)));
        (tile.info().walkable && !tile.is_way_out() && !tile.is_hazard()
            || has_key && tile == Tile::LockedDoor)
            && !is_fixed
    };
    let (mut reached, mut next) = (HashSet::new(), vec![play.game.here()]);
    while let Some(pos) = next.pop() {
        if reached.insert((pos.x, pos.y)) && is_open(pos) {
            next.extend(pos.neighbours());
        }
    }
    reached
}

fn name_of(play: &Play) -> String {
    format!("number {}, {:?}", play.game.seed, play.below().route)
}

fn foes(play: &Play) -> impl Iterator<Item = Foe> {
    play.game.actors.iter().filter_map(|actor| actor.foe())
}

#[test]
fn the_stairs_the_boss_and_the_traders_can_be_reached_and_a_key_comes_before_its_lock() {
    each_floor(|play| {
        let (unkeyed, keyed) = (within_reach(play, false), within_reach(play, true));
        let keys = play.find(|being| being == Being::Key);
        let keys = keys.iter().filter(|pos| unkeyed.contains(&(pos.x, pos.y))).count();
        let reach = if keys > 0 { keyed } else { unkeyed };
        let stairs = play.game.stairs_on(&play.maps.floor).map(|stairs| stairs.0);
        let people = play.find(|being| matches!(being, Being::Person(_) | Being::RuneDoor));
        for pos in stairs.chain(play.boss()).chain(people) {
            assert!(reach.contains(&(pos.x, pos.y)), "{pos:?} in {}", name_of(play));
        }
    });
}

#[test]
fn each_floor_but_the_last_ends_in_two_or_three_different_labels() {
    let mut counts = BTreeSet::new();
    each_floor(|play| {
        let (stairs, is_last) = (play.game.stairs(), play.below().depth() == FLOORS);
        assert_eq!(play.tiles(Tile::StairsDown).len(), stairs.len(), "{}", name_of(play));
        assert_eq!(stairs.is_empty(), is_last);
        assert!(stairs.iter().all(|way| LABELS.contains(way) && *way != play.below().way()));
        assert_eq!(BTreeSet::from_iter(stairs.iter().map(|&way| way as u8)).len(), stairs.len());
        assert!(play.tiles(Tile::StairsUp).is_empty() && play.tiles(Tile::Exit).is_empty());
        counts.insert(stairs.len());
    });
    assert_eq!(counts, [0, 2, 3].into());
}

#[test]
fn a_floor_holds_what_its_stairs_promised_and_every_way_is_met() {
    let mut met = BTreeSet::new();
    each_floor(|play| {
        let has = |being: Being| !play.find(|it| it == being).is_empty();
        let is_kept = match play.below().way() {
            Way::Elite => foes(play).any(Foe::is_elite),
            Way::Shop => {
                has(Being::Person(Person::Merchant)) && has(Being::Person(Person::Forgemaster))
            }
            Way::Shrine => {
                !play.tiles(Tile::Shrine).is_empty() && !play.tiles(Tile::Well).is_empty()
            }
            Way::Vault => has(Being::RuneDoor),
            Way::Hoard => play.find(|it| it == Being::Chest { rich: true, open: false }).len() >= 3,
            Way::Forge => has(Being::Person(Person::Forgemaster)),
            Way::Library => {
                play.maps.sight.is_seen(play.game.goal_below(&play.maps.floor).unwrap())
            }
            Way::Hunt => play.game.actors.iter().all(|actor| !actor.is_asleep()),
            Way::Encounter => play.game.dilemmas.facing.is_some(),
            Way::Gate => true,
            Way::Unknown => false,
        };
        assert!(is_kept, "{}", name_of(play));
        met.insert(play.below().way() as u8);
    });
    assert_eq!(met.len(), Way::ALL.len() - 1);
}

#[test]
fn each_act_ends_in_the_boss_that_was_foretold_from_a_pool_of_three_of_its_own() {
    let mut pools = [(); 3].map(|()| BTreeSet::new());
    each_floor(|play| {
        let (act, boss) = (play.below().act(), foes(play).find(|foe| foe.kind.is_boss()));
        let is_last = play.below().depth() % FLOORS_PER_ACT == 0;
        assert_eq!(boss, is_last.then(|| play.game.boss_below(act)), "{}", name_of(play));
        pools[act as usize].extend(boss.map(|boss| boss.kind as u8));
    });
    assert_eq!(pools.each_ref().map(BTreeSet::len), [3; 3]);
    assert_eq!(pools.iter().flatten().collect::<BTreeSet<_>>().len(), 9);
}

#[test]
fn every_floor_has_an_elite_or_a_set_piece_that_is_new_to_the_run() {
    let mut seen = Vec::new();
    each_floor(|play| {
        if play.below().depth() == 1 {
            seen.clear();
        }
        let piece = play.maps.floor.set_piece().map(|room| room.kind);
        assert!(piece.is_some() || foes(play).any(Foe::is_elite), "{}", name_of(play));
        assert!(piece.is_none_or(|it| !seen.contains(&it)), "{}", name_of(play));
        seen.extend(piece);
    });
}

#[test]
fn each_act_has_ground_of_its_own() {
    let marks = [Tile::Infested, Tile::DryGrass, Tile::DarkFloor];
    let mut counts = [[0; 3]; 3];
    each_floor(|play| {
        for (count, mark) in counts[play.below().act() as usize].iter_mut().zip(marks) {
            *count += play.tiles(mark).len();
        }
    });
    for act in Act::ALL.map(|act| act as usize) {
        let elsewhere = counts.iter().map(|it| it[act]).sum::<usize>() - counts[act][act];
        assert!(counts[act][act] > elsewhere, "{counts:?}");
    }
}
